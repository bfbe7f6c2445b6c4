//! A chart's tempos as a player would list them: those that differ only by rounding count as one.

use serde::Serialize;

use super::{Beat, Seconds, SortByNumber, Tempo};

/// Editors that store `f32`, or that derive a tempo from a length, write one tempo in forms up to this fraction apart.
const ROUNDING_TOLERANCE: f64 = 0.001;

/// The slowest and the fastest of some tempos.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BpmRange {
    /// Above 0.
    pub min: f64,
    /// At least `min`.
    pub max: f64,
}

/// Tempos that differ only by rounding.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct TempoGroup {
    /// The member that lasts longest.
    pub bpm: f64,
    /// The total of all members.
    pub duration: Seconds,
    max_bpm: f64,
}

/// A chart's [`TempoGroup`]s, from the slowest. Never empty.
#[derive(Debug, Clone, PartialEq)]
pub struct TempoGroups(Vec<TempoGroup>);

impl BpmRange {
    /// Takes the two ends in either order. `None` unless both are above 0, and neither is instant.
    pub(crate) fn new(first: f64, second: f64) -> Option<Self> {
        let range = Self { min: first.min(second), max: first.max(second) };
        (range.min > 0.0 && !Tempo { beat: Beat::ZERO, bpm: range.max }.is_instant()).then_some(range)
    }

    /// Whether its ends differ only by rounding.
    pub fn is_constant(self) -> bool {
        is_same_tempo(self.min, self.max)
    }

    /// Whether its ends differ from those of `other` only by rounding.
    pub fn is_same_as(self, other: Self) -> bool {
        is_same_tempo(self.min, other.min) && is_same_tempo(self.max, other.max)
    }
}

impl TempoGroups {
    /// `durations` holds at least one tempo, and may repeat one.
    pub(super) fn new(durations: impl Iterator<Item = (f64, Seconds)>) -> Self {
        let mut tempos: Vec<TempoGroup> =
            durations.map(|(bpm, duration)| TempoGroup { bpm, duration, max_bpm: bpm }).collect();
        tempos.sort_by_number(|tempo| tempo.bpm);
        tempos.dedup_by(|later, kept| {
            let is_equal = later.bpm == kept.bpm;
            if is_equal {
                kept.duration = kept.duration + later.duration;
            }
            is_equal
        });

        // The longest tempo absorbs its neighbours first, so that a gradual change does not merge into one group.
        let mut order: Vec<usize> = (0..tempos.len()).collect();
        order.sort_by_number(|index| -tempos[*index].duration.0);
        let mut is_grouped = vec![false; tempos.len()];
        let mut groups = Vec::new();
        for index in order {
            if is_grouped[index] {
                continue;
            }
            let bpm = tempos[index].bpm;
            let joins = |other: &usize| !is_grouped[*other] && is_same_tempo(bpm, tempos[*other].bpm);
            let first = (0..index).rev().take_while(joins).last().unwrap_or(index);
            let last = (index..tempos.len()).take_while(joins).last().unwrap_or(index);
            is_grouped[first..=last].fill(true);
            let duration = Seconds(tempos[first..=last].iter().map(|tempo| tempo.duration.0).sum());
            groups.push(TempoGroup { bpm, duration, max_bpm: tempos[last].bpm });
        }
        groups.sort_by_number(|group| group.bpm);
        Self(groups)
    }

    /// From the slowest.
    pub fn iter(&self) -> impl Iterator<Item = &TempoGroup> {
        self.0.iter()
    }

    /// The tempo of the group that lasts longest.
    pub fn main_bpm(&self) -> f64 {
        self.iter().max_by(|a, b| a.duration.0.total_cmp(&b.duration.0)).unwrap_or(&self.0[0]).bpm
    }

    /// From the slowest group's tempo to the fastest's.
    pub fn range(&self) -> BpmRange {
        BpmRange { min: self.0[0].bpm, max: self.0[self.0.len() - 1].bpm }
    }

    /// The tempo of the group that `bpm` is a member of.
    pub fn get_nominal_bpm(&self, bpm: f64) -> f64 {
        self.0.get(self.0.partition_point(|group| group.max_bpm < bpm)).map_or(bpm, |group| group.bpm)
    }
}

fn is_same_tempo(first: f64, second: f64) -> bool {
    (first - second).abs() <= ROUNDING_TOLERANCE * first.max(second)
}
