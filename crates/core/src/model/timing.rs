use super::clock::{Clock, is_warped, last_reached};
use super::{
    Beat, Delay, Limit, Measure, Seconds, Signature, SortByNumber, Stop, Tempo, TempoGroups, TimingParts,
    Warp,
};

/// The tempo map and the measures: what ties beats to the audio and to the page.
#[derive(Debug, Clone, PartialEq)]
pub struct Timing {
    tempos: Vec<Tempo>,
    measures: Vec<Measure>,
    stops: Vec<Stop>,
    delays: Vec<Delay>,
    warps: Vec<Warp>,
    end: Beat,
    clock: Clock,
}

impl Timing {
    pub(crate) const DEFAULT_BPM: f64 = 120.0;

    pub(crate) fn new(parts: TimingParts) -> Result<Self, Limit> {
        let TimingParts { mut tempos, measures, mut stops, mut delays, mut warps, end, offset } = parts;
        Limit::Objects.check((tempos.len() + stops.len() + delays.len() + warps.len()) as f64)?;
        Limit::Measures.check(measures.len() as f64)?;
        Limit::Beats.check(end.0)?;

        keep_last_at_each_beat(&mut tempos, |tempo| tempo.beat);
        tempos.dedup_by_key(|tempo| tempo.bpm);
        match tempos.first_mut() {
            Some(first) => first.beat = Beat::ZERO,
            None => tempos.push(Tempo { beat: Beat::ZERO, bpm: Self::DEFAULT_BPM }),
        }
        keep_last_at_each_beat(&mut stops, |stop| stop.beat);
        stops.retain(|stop| stop.length > Beat::ZERO);

        delays.dedup_by(|later, kept| {
            let same_beat = (later.beat, later.after_notes) == (kept.beat, kept.after_notes);
            kept.seconds = kept.seconds + if same_beat { later.seconds } else { Seconds::ZERO };
            same_beat
        });
        delays.retain(|delay| delay.seconds != Seconds::ZERO);

        warps.retain(|warp| warp.beat < end);
        warps.iter_mut().for_each(|warp| warp.end = warp.end.min(end));

        let clock = Clock::new(&tempos, &delays, &warps, offset);
        let timing = Self { tempos, measures, stops, delays, warps, end, clock };
        Limit::Seconds.check(timing.clock.reach(end))?;
        Ok(timing)
    }

    /// Adds measures of 4/4 until the chart ends after `beat`.
    pub fn lengthen_past(&mut self, beat: Beat) {
        while self.end <= beat {
            self.measures.push(Measure::new(self.end, Signature::COMMON));
            self.end = self.end + Signature::COMMON.length();
        }
    }

    /// Every change of tempo. The first is at beat 0.
    pub fn tempos(&self) -> &[Tempo] {
        &self.tempos
    }

    /// Never empty.
    pub fn measures(&self) -> &[Measure] {
        &self.measures
    }

    /// The first measure, and each whose signature differs from the one before.
    pub fn signature_changes(&self) -> impl Iterator<Item = Measure> {
        self.measures.chunk_by(|a, b| a.signature == b.signature).map(|run| run[0])
    }

    /// In order of beat. They may overlap.
    pub fn stops(&self) -> &[Stop] {
        &self.stops
    }

    /// In order of beat.
    pub fn delays(&self) -> &[Delay] {
        &self.delays
    }

    /// In order of beat, and never touching.
    pub fn warps(&self) -> &[Warp] {
        &self.warps
    }

    /// Whether a beat is never played: it is within a warp, and no delay is on it.
    pub fn is_skipped(&self, beat: Beat) -> bool {
        let next_delay = || self.delays.get(self.delays.partition_point(|delay| delay.beat < beat));
        is_warped(&self.warps, beat) && next_delay().is_none_or(|delay| delay.beat != beat)
    }

    /// Whether a beat takes no time.
    pub fn is_warped(&self, beat: Beat) -> bool {
        is_warped(&self.warps, beat)
    }

    /// The end of the last measure. No object starts after it.
    pub fn end(&self) -> Beat {
        self.end
    }

    /// From beat 0 to the end of the last measure.
    pub fn duration(&self) -> Seconds {
        // Never zero, even if the chart is all warps or negative delays, since callers divide by it.
        (self.time_at(self.end) - self.time_at(Beat::ZERO)).max(Seconds(1e-9))
    }

    /// Where a beat falls in the audio.
    pub fn time_at(&self, beat: Beat) -> Seconds {
        self.clock.time_at(beat)
    }

    /// The inverse of [`Self::time_at`]. The beat stands still during a delay.
    pub fn beat_at(&self, time: Seconds) -> Beat {
        self.clock.beat_at(time)
    }

    /// The tempo at a beat.
    pub fn bpm_at(&self, beat: Beat) -> f64 {
        self.tempos[last_reached(&self.tempos, |tempo| tempo.beat <= beat)].bpm
    }

    /// The index, from 0, of the measure that holds `beat`.
    pub fn measure_at(&self, beat: Beat) -> usize {
        last_reached(&self.measures, |measure| measure.beat <= beat)
    }

    /// Where the measure with this index ends.
    pub fn measure_end(&self, index: usize) -> Beat {
        self.measures.get(index + 1).map_or(self.end, |next| next.beat)
    }

    /// The measure and the beat within it, both counted from 1.
    pub fn measure_and_beat(&self, beat: Beat) -> (u32, f64) {
        let index = self.measure_at(beat);
        (index as u32 + 1, self.measures[index].beats_until(beat) + 1.0)
    }

    /// The coarsest division of a whole note that a beat falls on: 4, 8, 12, 16 and so on.
    pub fn rhythm_at(&self, beat: Beat) -> Option<u32> {
        /// In beats. Beat Saber's editors write a third as 0.333.
        const TOLERANCE: f64 = 0.002;
        let beats = self.measures[self.measure_at(beat)].beats_until(beat);
        [4, 8, 12, 16, 20, 24, 32, 48, 64, 96, 192].into_iter().find(|division| {
            let per_beat = f64::from(*division) / 4.0;
            (beats - (beats * per_beat).round() / per_beat).abs() < TOLERANCE
        })
    }

    /// A beat as a measure number from 1 and the fraction of that measure gone by: 2.5 is halfway through the second.
    pub fn measure_position(&self, beat: Beat) -> f64 {
        let index = self.measure_at(beat);
        let start = self.measures[index].beat;
        index as f64 + 1.0 + ((beat - start).0 / (self.measure_end(index) - start).0).clamp(0.0, 1.0)
    }

    /// The inverse of [`Self::measure_position`], clamped to the chart.
    pub fn beat_of_measure(&self, position: f64) -> Beat {
        let index = ((position - 1.0) as usize).min(self.measures.len() - 1);
        let (start, fraction) = (self.measures[index].beat, (position - 1.0 - index as f64).clamp(0.0, 1.0));
        start + Beat(fraction * (self.measure_end(index) - start).0)
    }

    /// Each tempo that takes any time, and the first, with how long it lasts. An instant one is left out.
    pub fn tempo_durations(&self) -> impl Iterator<Item = (Tempo, Seconds)> {
        let ends = self.tempos.iter().skip(1).map(|next| next.beat.min(self.end)).chain([self.end]);
        let moving = |beat: Beat| self.clock.moving_time_at(beat);
        let durations =
            self.tempos.iter().zip(ends).map(move |(&tempo, end)| (tempo, moving(end) - moving(tempo.beat)));
        durations.filter(|(tempo, duration)| {
            !tempo.is_instant() && (*duration > Seconds::ZERO || tempo.beat == Beat::ZERO)
        })
    }

    /// The tempos of [`Self::tempo_durations`], with those that differ only by rounding merged.
    pub fn group_tempos(&self) -> TempoGroups {
        let mut durations = self.tempo_durations().map(|(tempo, duration)| (tempo.bpm, duration));
        let first = durations.next().unwrap_or((self.tempos[0].bpm, Seconds::ZERO));
        TempoGroups::new([first].into_iter().chain(durations))
    }

    /// The tempo that lasts longest in total.
    pub fn main_bpm(&self) -> f64 {
        self.group_tempos().main_bpm()
    }
}

/// Sorts by beat and keeps only the last of the items that share one.
fn keep_last_at_each_beat<T: Copy>(items: &mut Vec<T>, beat: impl Fn(&T) -> Beat) {
    items.sort_by_number(&beat);
    items.dedup_by(|later, kept| {
        let same_beat = beat(later) == beat(kept);
        if same_beat {
            *kept = *later;
        }
        same_beat
    });
}
