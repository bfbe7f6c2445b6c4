//! Charts for pads that end by stopping the track for good, with a stop or a tempo near zero.

use lanesheet_locales::message;

use crate::games::panel::Step;
use crate::model::{Beat, Code, Place, Report, TimingParts};

/// No song goes on after a wait of this many seconds.
const ENDLESS: f64 = 180.0;
/// A section that lasts that long at a tempo above this is just a long chart.
const CRAWL_BPM: f64 = 1.0;

/// Removes the first such freeze and all later timing, and marks the unreachable steps as fakes. Returns its beat.
pub(super) fn remove_endless(
    timing: &mut TimingParts,
    steps: &mut [Step],
    line: u32,
    report: &mut Report,
) -> Option<Beat> {
    let ends = timing.tempos.iter().skip(1).map(|next| next.beat.min(timing.end)).chain([timing.end]);
    let crawls =
        timing.tempos.iter().zip(ends).skip(1).filter(|(tempo, end)| {
            tempo.bpm < CRAWL_BPM && (*end - tempo.beat).0 * 60.0 / tempo.bpm > ENDLESS
        });
    let waits = timing.delays.iter().filter(|delay| delay.seconds.0 > ENDLESS && delay.beat < timing.end);
    let beat = crawls.map(|(tempo, _)| tempo.beat).chain(waits.map(|delay| delay.beat)).reduce(Beat::min)?;
    timing.tempos.retain(|tempo| tempo.beat < beat || tempo.beat == Beat::ZERO && tempo.bpm >= CRAWL_BPM);
    timing.delays.retain(|delay| delay.beat < beat);
    steps.iter_mut().for_each(|step| step.is_fake |= step.beat > beat);
    report.add(Code::EndlessFreeze, Place::line(line).at(beat), message!("endless-freeze"));
    Some(beat)
}
