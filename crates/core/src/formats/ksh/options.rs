//! The `key=value` lines of a chart's body.

use lanesheet_locales::message;

use super::body::{Body, GraphCurve};
use super::row::UNITS_PER_BEAT;
use crate::formats::ksm_rules::rounded_bpm;
use crate::formats::number::{finite, positive_whole, read_prefix};
use crate::games::ksm::{Curve, GRAPH_NAMES};
use crate::model::{Beat, Code, Marker, Place, Report, Signature, Stop, Tempo, quote};

pub(super) fn set(body: &mut Body, key: &str, value: &str, line: u32, beat: Beat) {
    let (place, report) = (Place::line(line).at(beat), &mut body.report);
    let side = usize::from(key.starts_with("fx-r") || key.starts_with("laser_r") || key.ends_with("_r"));
    let graph_named = |key: &str| GRAPH_NAMES.into_iter().find(|name| *name == key);
    match key {
        "t" => body.timing.tempos.extend(tempo(value, place, report).map(|bpm| Tempo { beat, bpm })),
        "stop" => {
            let length = number(key, value, place, report, |length| (length >= 0.0).then_some(length));
            body.timing
                .stops
                .extend(length.map(|length| Stop { beat, length: Beat(length / UNITS_PER_BEAT) }));
        }
        "fx-l" | "fx-r" => body.buttons.set_effect(side, value),
        "fx-l_param1" | "fx-r_param1" => body.buttons.set_parameter(side, value),
        "fx-l_se" | "fx-r_se" => body.buttons.set_key_sound(side, value),
        "laserrange_l" | "laserrange_r" => body.knobs[side].set_range(value, line, beat, report),
        "laser_l_curve" | "laser_r_curve" => body.knobs[side].set_curve(curve(value, place, report)),
        "filtertype" => body.objects.effects.filters.push(Marker::new(beat, value)),
        "tilt" if value.starts_with(|first: char| first.is_ascii_alphabetic()) => {
            body.objects.effects.tilt_modes.push(Marker::new(beat, value));
        }
        _ => {
            if let Some(graph) = key.strip_suffix("_curve").and_then(graph_named) {
                body.graph_curves.push(GraphCurve { graph, line, beat, curve: curve(value, place, report) });
            } else if let Some(graph) = graph_named(key)
                && let Some(value) = number(key, value, place, report, Some)
            {
                body.objects.effects.plot(graph, beat, value);
            }
        }
    }
}

pub(super) fn signature(value: &str, place: Place<'_>, report: &mut Report) -> Option<Signature> {
    let mut part = |text: &str| read_prefix("beat", text, place, report).and_then(positive_whole);
    let parts = value.split_once('/').and_then(|(above, below)| part(above).zip(part(below)));
    if parts.is_none() {
        report.add(Code::BadSignature, place, message!("bad-signature", value = quote(value)));
    }
    parts.map(|(numerator, denominator)| Signature { numerator, denominator })
}

/// Reports a value that is no number, or that `accept` finds out of range.
pub(super) fn number<T>(
    key: &str,
    value: &str,
    place: Place<'_>,
    report: &mut Report,
    accept: impl FnOnce(f64) -> Option<T>,
) -> Option<T> {
    let number = read_prefix(key, value, place, report).and_then(accept);
    if number.is_none() {
        report.add(Code::BadNumber, place, message!("bad-value", name = key, value = quote(value)));
    }
    number
}

/// Charters write `180?` for a tempo that they are unsure of, so a question mark is not reported.
fn tempo(value: &str, place: Place<'_>, report: &mut Report) -> Option<f64> {
    let bpm = read_prefix("t", value.trim_end_matches('?'), place, report).and_then(rounded_bpm);
    if bpm.is_none() {
        report.add(Code::BadTempo, place, message!("ksh-bad-tempo", value = quote(value)));
    }
    bpm
}

fn curve(value: &str, place: Place<'_>, report: &mut Report) -> Option<Curve> {
    let (time, travel) = value.split_once(';').unwrap_or((value, ""));
    let control = finite(time).zip(finite(travel));
    if control.is_none() {
        report.add(Code::BadNumber, place, message!("bad-curve", value = quote(value)));
    }
    control.and_then(|(time, travel)| Curve::new(time, travel))
}
