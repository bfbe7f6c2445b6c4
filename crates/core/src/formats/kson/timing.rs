use serde_json::Value;

use lanesheet_locales::message;

use super::values::{beat, pulses, read_events, read_list, setting};
use crate::formats::json::{lookup, number};
use crate::formats::ksm_rules::rounded_bpm;
use crate::formats::number::positive_whole;
use crate::games::ksm::{Laser, Objects, PULSES_PER_BEAT};
use crate::model::{
    Beat, Code, Limit, Measure, Place, Report, Seconds, Signature, SortByNumber, Stop, Tempo, Timing,
    TimingParts,
};

pub(super) fn read(root: &Value, objects: &Objects, report: &mut Report) -> Result<TimingParts, Limit> {
    let stops = read_events(lookup(root, "beat.stop"), &"beat.stop", report, |stop| {
        Some(Stop { beat: beat(pulses(&stop[0])?), length: beat(pulses(&stop[1])?) })
    });
    let offset = Seconds(setting(root, "audio.bgm.offset", report, Some).unwrap_or(0.0) / 1000.0);
    let (measures, end) = measures(&signatures(root, report), objects)?;
    Ok(TimingParts { tempos: tempos(root, report), measures, stops, end, offset, ..TimingParts::default() })
}

fn tempos(root: &Value, report: &mut Report) -> Vec<Tempo> {
    let written = read_events(lookup(root, "beat.bpm"), &"beat.bpm", report, |tempo| {
        Some((beat(pulses(&tempo[0])?), rounded_bpm(number(&tempo[1])?)))
    });
    let valid = |(beat, bpm): (Beat, Option<f64>)| {
        if bpm.is_none() {
            let message = message!("kson-bad-tempo");
            report.add(Code::BadTempo, Place::path(&"beat.bpm").at(beat), message);
        }
        Some(Tempo { beat, bpm: bpm? })
    };
    let tempos: Vec<Tempo> = written.into_iter().filter_map(valid).collect();
    if tempos.is_empty() {
        report.add(Code::BadTempo, Place::path(&"beat.bpm"), message!("no-tempo", bpm = Timing::DEFAULT_BPM));
    }
    tempos
}

/// Each signature with the index of its first measure, in order.
fn signatures(root: &Value, report: &mut Report) -> Vec<(f64, Signature)> {
    let part = |value: &Value| number(value).and_then(positive_whole);
    let mut signatures = read_list(
        lookup(root, "beat.time_sig"),
        &"beat.time_sig",
        report,
        |_| None,
        |change| {
            Some((
                number(&change[0])?,
                Signature { numerator: part(&change[1][0])?, denominator: part(&change[1][1])? },
            ))
        },
    );
    signatures.sort_by_number(|signature| signature.0);
    signatures
}

/// The file stores no end, so measures run until they hold the last object.
fn measures(signatures: &[(f64, Signature)], objects: &Objects) -> Result<(Vec<Measure>, Beat), Limit> {
    let last_notes =
        objects.buttons.iter().filter_map(|lane| lane.last()).map(|note| (note.end, note.is_hold()));
    let last_lasers =
        objects.lasers.iter().filter_map(|knob| knob.last().map(Laser::end)).map(|end| (end, false));
    let ends: Vec<(Beat, bool)> = last_notes.chain(last_lasers).collect();
    Limit::Beats.check(ends.iter().fold(0.0, |latest, (end, _)| end.0.max(latest)))?;

    let mut changes = signatures.iter().peekable();
    let (mut measures, mut signature, mut start) = (Vec::new(), Signature::COMMON, 0.0);
    loop {
        while let Some((_, next)) = changes.next_if(|(index, _)| *index <= measures.len() as f64) {
            signature = *next;
        }
        measures.push(Measure::new(beat(start), signature));
        Limit::Measures.check(measures.len() as f64)?;
        start += f64::from(4 * PULSES_PER_BEAT) * f64::from(signature.numerator)
            / f64::from(signature.denominator);
        // Only a hold may end on the last bar line; anything else there begins a measure.
        if ends.iter().all(|&(end, is_hold)| end < beat(start) || is_hold && end == beat(start)) {
            return Ok((measures, beat(start)));
        }
    }
}
