//! The small shapes that KSON is made of, and lists of them.

use std::fmt::Display;

use lanesheet_locales::message;
use serde_json::Value;

use crate::formats::json::{items, lookup, number};
use crate::games::ksm::{Curve, PULSES_PER_BEAT};
use crate::model::{Beat, Code, Marker, Place, Report, quote};

/// A position or a length, which the file gives in pulses.
pub(super) fn pulses(value: &Value) -> Option<f64> {
    number(value).filter(|pulses| *pulses >= 0.0)
}

pub(super) fn beat(pulses: f64) -> Beat {
    Beat(pulses / f64::from(PULSES_PER_BEAT))
}

/// Where an event is: a bare pulse, or the first element of a list.
pub(super) fn start(event: &Value) -> Option<f64> {
    pulses(event).or_else(|| pulses(&event[0]))
}

/// A graph's value: one number, or the two ends of a jump.
pub(super) fn jump(value: &Value) -> Option<(f64, f64)> {
    number(value).map(|only| (only, only)).or_else(|| number(&value[0]).zip(number(&value[1])))
}

pub(super) fn marker(event: &Value) -> Option<Marker> {
    Some(Marker::new(beat(start(event)?), event[1].as_str()?))
}

pub(super) fn curve(value: &Value) -> Option<Curve> {
    Curve::new(number(&value[0])?, number(&value[1])?)
}

/// A single number. One that is given but cannot be used, as `accept` decides, is reported.
pub(super) fn setting<T>(
    root: &Value,
    path: &str,
    report: &mut Report,
    accept: fn(f64) -> Option<T>,
) -> Option<T> {
    let value = lookup(root, path);
    let accepted = number(value).and_then(accept);
    if accepted.is_none() && !value.is_null() {
        let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        report.add(
            Code::BadNumber,
            Place::path(&path),
            message!("bad-value", name = path, value = quote(&written)),
        );
    }
    accepted
}

/// Reads each event of a list, reporting and skipping those that make no sense.
pub(super) fn read_events<T>(
    list: &Value,
    path: &dyn Display,
    report: &mut Report,
    read: impl Fn(&Value) -> Option<T>,
) -> Vec<T> {
    read_list(list, path, report, |event| start(event).map(beat), read)
}

/// As [`read_events`], for a list whose elements are placed by `beat_of`.
pub(super) fn read_list<T>(
    list: &Value,
    path: &dyn Display,
    report: &mut Report,
    beat_of: fn(&Value) -> Option<Beat>,
    read: impl Fn(&Value) -> Option<T>,
) -> Vec<T> {
    if !list.is_array() && !list.is_null() {
        report.add(Code::BadObject, Place::path(path), message!("not-a-list"));
    }
    let read_or_report = |(index, item): (usize, &Value)| {
        let value = read(item);
        if value.is_none() {
            let message = match first_non_number(item) {
                Some(field) if !field.is_empty() => message!("malformed-field", field = field),
                _ => message!("malformed-object"),
            };
            report.add(
                Code::BadObject,
                Place::path(&format_args!("{path}[{index}]")).at(beat_of(item)),
                message,
            );
        }
        value
    };
    items(list).iter().enumerate().filter_map(read_or_report).collect()
}

/// The path, such as `[1][0]`, of the first value in nested lists that is not a number.
fn first_non_number(value: &Value) -> Option<String> {
    let Some(elements) = value.as_array() else { return number(value).is_none().then(String::new) };
    elements
        .iter()
        .enumerate()
        .find_map(|(index, element)| Some(format!("[{index}]{}", first_non_number(element)?)))
}
