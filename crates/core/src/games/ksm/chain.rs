//! The maximum chain, by the rule of K-Shoot MANIA v2.

use std::ops::Range;

use super::{Laser, LaserPoint, Objects, PULSES_PER_BEAT};
use crate::games::ComboRun;
use crate::model::{Beat, Note, Timing};

/// From this tempo up, holds tick half as often.
const HALF_RATE_BPM: f64 = 256.0;
const SIXTEENTH: u32 = PULSES_PER_BEAT / 4;
/// A laser segment that leaves a slam starts ticking this many pulses later.
const SLAM_PULSES: u32 = PULSES_PER_BEAT / 8;

impl Objects {
    /// The longest possible combo.
    pub fn max_chain(&self, timing: &Timing) -> u64 {
        let mut chain = 0;
        self.for_each_link(timing, &mut |run| chain += run.count);
        chain
    }

    pub(super) fn for_each_link(&self, timing: &Timing, visit: &mut dyn FnMut(ComboRun)) {
        for note in self.buttons.iter().flatten() {
            visit(if note.is_hold() { count_hold_ticks(note, timing) } else { ComboRun::one(note.beat) });
        }
        for Laser { points, .. } in self.lasers.iter().flatten() {
            for slam in points.iter().filter(|point| point.is_slam()) {
                visit(ComboRun::one(slam.beat));
            }
            for [start, end] in points.array_windows() {
                visit(count_segment_ticks(start, end, timing));
            }
        }
    }
}

fn count_hold_ticks(hold: &Note, timing: &Timing) -> ComboRun {
    let interval = get_tick_interval(timing.bpm_at(hold.beat));
    let (start, end) = (pulse(hold.beat), pulse(hold.end));
    let pulses = match end - start {
        length if length < 2 * interval => start..start + 1,
        length if length <= 3 * interval => start + interval..start + interval + 1,
        _ => (start.div_ceil(interval) + 1) * interval..end - interval,
    };
    create_run(pulses, interval)
}

/// A segment ticks at each multiple of the interval from its start up to, but not at, its end.
fn count_segment_ticks(start: &LaserPoint, end: &LaserPoint, timing: &Timing) -> ComboRun {
    let delay = if start.is_slam() { SLAM_PULSES } else { 0 };
    let first = pulse(start.beat) + delay;
    // The later of the two, since rounding must not move the start before a tempo change at the same point.
    let interval = get_tick_interval(timing.bpm_at(beat_of(first).max(start.beat)));
    create_run(first.next_multiple_of(interval)..pulse(end.beat), interval)
}

/// In pulses.
fn get_tick_interval(bpm: f64) -> u32 {
    if bpm >= HALF_RATE_BPM { 2 * SIXTEENTH } else { SIXTEENTH }
}

fn create_run(pulses: Range<u32>, interval: u32) -> ComboRun {
    let count = pulses.end.saturating_sub(pulses.start).div_ceil(interval).into();
    ComboRun { step: beat_of(interval), count, ..ComboRun::one(beat_of(pulses.start)) }
}

/// Rounded down as the game does, with slack for thirds that a float holds inexactly.
fn pulse(beat: Beat) -> u32 {
    (beat.0 * f64::from(PULSES_PER_BEAT) + 1e-6) as u32
}

fn beat_of(pulse: u32) -> Beat {
    Beat(f64::from(pulse) / f64::from(PULSES_PER_BEAT))
}
