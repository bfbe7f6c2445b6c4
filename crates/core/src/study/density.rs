use std::ops::Range;

use crate::chart::Chart;
use crate::model::{Beat, Seconds, SortByNumber, Timing};

/// Hits closer than this are one chord.
pub(super) const SAME_MOMENT: Seconds = Seconds(0.001);
const ONE_SECOND: Seconds = Seconds(1.0 - 1e-6);

/// The time of everything that the player hits, in order.
pub struct Hits(Vec<Seconds>);

impl Chart {
    /// When the player must act.
    pub fn hits(&self) -> Hits {
        self.hits_of(None)
    }

    /// The hits of one player, or of all.
    pub(super) fn hits_of(&self, player: Option<usize>) -> Hits {
        let mut times = Vec::new();
        self.objects.game().for_each(&mut |object| {
            if object.kind().is_hit && player.is_none_or(|player| player == object.player()) {
                times.push(self.timing.time_at(object.beat()));
            }
        });
        times.sort_by_number(|time| *time);
        Hits(times)
    }
}

impl Hits {
    /// A chord counts once.
    pub fn moments(&self) -> impl Iterator<Item = Seconds> {
        self.0.chunk_by(|a, b| *b - *a < SAME_MOMENT).map(|chord| chord[0])
    }

    /// Hits per second in each of `count` equal parts of the chart's duration.
    pub fn density(&self, timing: &Timing, count: usize) -> Vec<f32> {
        let (start, width) = (timing.time_at(Beat::ZERO), timing.duration().0 / count as f64);
        // A window of a second or so keeps the outline from following single notes.
        let reach = Seconds(width.max(1.0) / 2.0);
        let middles = (0..count).map(|part| start + Seconds((part as f64 + 0.5) * width));
        middles
            .map(|middle| (self.between(middle - reach..middle + reach) as f64 / (2.0 * reach.0)) as f32)
            .collect()
    }

    pub(super) fn mean(&self) -> f64 {
        self.0
            .first()
            .zip(self.0.last())
            .map_or(0.0, |(first, last)| self.0.len() as f64 / (*last - *first).0.max(1.0))
    }

    /// The most in any second, and when the first such second starts.
    pub(super) fn peak(&self) -> (u32, Seconds) {
        let (mut best, mut end) = ((0, Seconds::ZERO), 0);
        for (index, &start) in self.0.iter().enumerate() {
            end += self.0[end..].iter().take_while(|time| **time - start < ONE_SECOND).count();
            if (end - index) as u32 > best.0 {
                best = ((end - index) as u32, start);
            }
        }
        best
    }

    /// How many hits fall within a range of time.
    pub fn between(&self, times: Range<Seconds>) -> usize {
        let before = |end: Seconds| self.0.partition_point(|time| *time < end);
        before(times.end).saturating_sub(before(times.start))
    }

    pub(super) fn densest(&self, timing: &Timing, count: usize) -> Range<usize> {
        let total = timing.measures().len();
        let count = count.min(total);
        // Without this, a burst in a run of tiny measures would win.
        let least_duration = timing.duration().0 * count as f64 / total as f64;
        let density = |first: usize| {
            let times = timing.time_at(timing.measures()[first].beat)
                ..timing.time_at(timing.measure_end(first + count - 1));
            self.between(times.clone()) as f64 / (times.end - times.start).0.max(least_duration)
        };
        let firsts = (0..=total - count).map(|first| (first, density(first)));
        let (first, _) = firsts.fold((0, 0.0), |best, next| if next.1 > best.1 + 1e-9 { next } else { best });
        first..first + count
    }
}
