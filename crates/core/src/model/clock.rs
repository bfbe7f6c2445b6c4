//! From beats to seconds, and back.

use super::{Beat, Delay, Seconds, SortByNumber, Tempo, Warp};

/// Never empty.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Clock(Vec<Span>);

/// A section at one tempo.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Span {
    beat: Beat,
    /// The time of the notes on its first beat.
    time: Seconds,
    /// The pause after those notes.
    pause: Seconds,
    /// The time up to its start, less pauses.
    moving: Seconds,
    /// Zero in a warp.
    seconds_per_beat: f64,
}

impl Span {
    fn time_at(&self, beat: Beat) -> Seconds {
        self.time + self.travel(beat) + if beat > self.beat { self.pause } else { Seconds::ZERO }
    }

    fn travel(&self, beat: Beat) -> Seconds {
        Seconds((beat - self.beat).0 * self.seconds_per_beat)
    }
}

impl Clock {
    /// Each list is in order, and the first tempo is at beat 0, which falls at `offset`.
    pub fn new(tempos: &[Tempo], delays: &[Delay], warps: &[Warp], offset: Seconds) -> Self {
        let mut beats: Vec<Beat> = tempos[1..].iter().map(|tempo| tempo.beat).collect();
        beats.extend(delays.iter().map(|delay| delay.beat));
        beats.extend(warps.iter().flat_map(|warp| [warp.beat, warp.end]));
        beats.sort_by_number(|beat| *beat);
        beats.dedup();

        let (zero, seconds_per_beat) = (Seconds::ZERO, 60.0 / tempos[0].bpm);
        let mut spans =
            vec![Span { beat: Beat::ZERO, time: offset, pause: zero, moving: zero, seconds_per_beat }];
        let mut delays = delays.iter().peekable();
        for beat in beats {
            let last = spans[spans.len() - 1];
            let mut pause = |after_notes: bool| {
                let delay = delays.next_if(|delay| delay.beat <= beat && delay.after_notes == after_notes);
                delay.map_or(zero, |delay| delay.seconds)
            };
            let bpm = tempos[last_reached(tempos, |tempo| tempo.beat <= beat)].bpm;
            spans.push(Span {
                beat,
                time: last.time_at(beat) + pause(false),
                pause: pause(true),
                moving: last.moving + last.travel(beat),
                seconds_per_beat: if is_warped(warps, beat) { 0.0 } else { 60.0 / bpm },
            });
        }
        Self(spans)
    }

    pub fn time_at(&self, beat: Beat) -> Seconds {
        self.span_at(beat).time_at(beat)
    }

    /// The time from beat 0, less the delays.
    pub fn moving_time_at(&self, beat: Beat) -> Seconds {
        let span = self.span_at(beat);
        span.moving + span.travel(beat)
    }

    pub fn beat_at(&self, time: Seconds) -> Beat {
        let index = last_reached(&self.0, |span| span.time <= time);
        let (span, next) = (self.0[index], self.0.get(index + 1));
        let elapsed = (time - span.time - span.pause).0;
        let is_held = index > 0 && elapsed <= 0.0 || span.seconds_per_beat == 0.0;
        let beat = span.beat + Beat(if is_held { 0.0 } else { elapsed / span.seconds_per_beat });
        next.map_or(beat, |next| beat.min(next.beat))
    }

    /// The largest distance from the start of the audio, in seconds, up to a beat.
    pub fn reach(&self, end: Beat) -> f64 {
        let times = self.0.iter().take_while(|span| span.beat <= end).map(|span| span.time);
        times.chain([self.time_at(end)]).map(|time| time.0.abs()).max_by(f64::total_cmp).unwrap_or(0.0)
    }

    fn span_at(&self, beat: Beat) -> &Span {
        &self.0[last_reached(&self.0, |span| span.beat <= beat)]
    }
}

pub(super) fn is_warped(warps: &[Warp], beat: Beat) -> bool {
    warps[..warps.partition_point(|warp| warp.beat <= beat)].last().is_some_and(|warp| beat < warp.end)
}

/// The index of the last item that has been reached, or of the first if none has.
pub(super) fn last_reached<T>(items: &[T], reached: impl FnMut(&T) -> bool) -> usize {
    items.partition_point(reached).saturating_sub(1)
}
