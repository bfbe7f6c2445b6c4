use lanesheet_core::{Beat, Seconds, SortByNumber, Timing};

use super::Span;
use crate::view::AxisKind;

/// On the time axis no beat is longer than this many of the main tempo, or 1 BPM would fill pages.
const MAX_BEAT: f64 = 8.0;
/// No beat is shorter than this, so that distance maps back to one beat.
const MIN_BEAT: f64 = 1e-3;
/// A delay is spread over this many beats before its own, which keeps the axis continuous.
const DELAY_INSTANT: f64 = 1e-4;

/// The beat axis is the default if this share of a chart's time and beats is near its main tempo.
const EVEN_SHARE: f64 = 0.95;

/// Maps beats to distance along the unbroken track, measured in beats of the main tempo.
#[derive(Clone)]
pub(crate) struct Axis {
    pub kind: AxisKind,
    /// Never empty. Distance grows evenly between them.
    knots: Vec<Knot>,
}

#[derive(Clone, Copy)]
struct Knot {
    beat: Beat,
    distance: f64,
    per_beat: f64,
}

impl Axis {
    pub fn new(kind: AxisKind, timing: &Timing) -> Self {
        if kind == AxisKind::Beat {
            return Self { kind, knots: vec![Knot { beat: Beat::ZERO, distance: 0.0, per_beat: 1.0 }] };
        }
        let main_bpm = timing.main_bpm();
        let per_beat = |beat: Beat| match timing.is_warped(beat) {
            true => MIN_BEAT,
            false => (main_bpm / timing.bpm_at(beat)).clamp(MIN_BEAT, MAX_BEAT),
        };
        let mut changes: Vec<(Beat, f64)> = Vec::new();
        for delay in timing.delays() {
            let beat = delay.beat + Beat(if delay.after_notes { 2.0 * DELAY_INSTANT } else { 0.0 });
            changes.push((beat, (delay.seconds.0 * main_bpm / 60.0).clamp(0.0, MAX_BEAT)));
        }
        changes.extend(timing.tempos().iter().map(|tempo| (tempo.beat, 0.0)));
        changes.extend(timing.warps().iter().flat_map(|warp| [(warp.beat, 0.0), (warp.end, 0.0)]));
        changes.sort_by_number(|change| change.0);

        let mut knots = vec![Knot { beat: Beat::ZERO, distance: 0.0, per_beat: per_beat(Beat::ZERO) }];
        for (beat, pause) in changes {
            let last = knots[knots.len() - 1];
            if beat <= last.beat {
                continue;
            }
            if pause > 0.0 {
                let instant = DELAY_INSTANT.min((beat - last.beat).0 / 2.0);
                let before = beat - Beat(instant);
                knots.push(Knot {
                    beat: before,
                    distance: last.distance_at(before),
                    per_beat: last.per_beat + pause / instant,
                });
            }
            knots.push(Knot { beat, distance: last.distance_at(beat) + pause, per_beat: per_beat(beat) });
        }
        Self { kind, knots }
    }

    /// A beat axis that follows the game's scroll rates. Where the game scrolls backward, this stands still.
    pub fn scrolling(changes: &[(Beat, f64)]) -> Self {
        let mut knots = vec![Knot { beat: Beat::ZERO, distance: 0.0, per_beat: 1.0 }];
        for &(beat, per_beat) in changes {
            let beat = beat.max(Beat::ZERO);
            let distance = knots[knots.len() - 1].distance_at(beat);
            knots.push(Knot { beat, distance, per_beat: per_beat.clamp(MIN_BEAT, 1.0 / MIN_BEAT) });
        }
        Self { kind: AxisKind::Beat, knots }
    }

    /// The distance at a time. On the time axis it keeps growing through a delay.
    pub fn distance_at_time(&self, timing: &Timing, time: Seconds, main_bpm: f64) -> f64 {
        let beat = timing.beat_at(time);
        let delayed =
            if self.kind == AxisKind::Time { (time - timing.time_at(beat)).0 * main_bpm / 60.0 } else { 0.0 };
        self.distance(beat) + delayed.clamp(-MAX_BEAT, MAX_BEAT)
    }

    /// The default axis: time, if tempo gimmicks would crush or stretch much of the chart by beat.
    pub fn default_kind(timing: &Timing) -> AxisKind {
        let (main_bpm, duration) = (timing.main_bpm(), timing.duration().0);
        let even = timing.tempo_durations().filter(|(tempo, _)| (0.6..1.7).contains(&(tempo.bpm / main_bpm)));
        let (seconds, beats) = even.fold((0.0, 0.0), |(seconds, beats), (tempo, lasts)| {
            (seconds + lasts.0, beats + lasts.0 * tempo.bpm / 60.0)
        });
        if seconds < EVEN_SHARE * duration || beats < EVEN_SHARE * timing.end().0 {
            AxisKind::Time
        } else {
            AxisKind::Beat
        }
    }

    #[inline]
    pub fn distance(&self, beat: Beat) -> f64 {
        self.knot_before(beat).distance_at(beat)
    }

    pub fn length(&self, span: Span) -> f64 {
        self.distance(span.end) - self.distance(span.start)
    }

    pub fn beat(&self, distance: f64) -> Beat {
        let knot = self.knots[self.knots.partition_point(|knot| knot.distance <= distance).saturating_sub(1)];
        knot.beat + Beat((distance - knot.distance) / knot.per_beat)
    }

    /// The last bend at or before `beat`, or beat 0.
    pub fn last_bend(&self, beat: Beat) -> Beat {
        self.knot_before(beat).beat
    }

    /// The first bend at or after `beat`, or infinity.
    pub fn next_bend(&self, beat: Beat) -> Beat {
        self.knots
            .get(self.knots.partition_point(|knot| knot.beat < beat))
            .map_or(Beat(f64::INFINITY), |knot| knot.beat)
    }

    /// The beats strictly inside `span` at which a straight line bends.
    pub fn bends(&self, span: Span) -> impl Iterator<Item = Beat> {
        let later = &self.knots[self.knots.partition_point(|knot| knot.beat <= span.start)..];
        later.iter().map(|knot| knot.beat).take_while(move |beat| *beat < span.end)
    }

    #[inline]
    fn knot_before(&self, beat: Beat) -> &Knot {
        match self.knots.as_slice() {
            [only] => only,
            knots => &knots[knots.partition_point(|knot| knot.beat <= beat).saturating_sub(1)],
        }
    }
}

impl Knot {
    fn distance_at(&self, beat: Beat) -> f64 {
        self.distance + (beat - self.beat).0 * self.per_beat
    }
}
