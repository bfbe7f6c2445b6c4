//! How close together a chart's notes usually are.

use super::Axis;
use lanesheet_core::Beat;

/// The share of gaps between notes that may be tighter than the "common" one.
const RARE_SHARE: f64 = 0.05;

/// Tallies the distances between successive notes, to find the tightest that is common.
pub(crate) struct Gaps {
    counts: [u32; Self::BINS_PER_BEAT + 1],
    unit: f64,
}

impl Gaps {
    const BINS_PER_BEAT: usize = 48;

    /// Gaps are measured in this `unit` of the axis's distance.
    pub fn per(unit: f64) -> Self {
        Self { counts: [0; Self::BINS_PER_BEAT + 1], unit }
    }

    /// `beats` are in order. Notes at one moment make no gap.
    pub fn add(&mut self, axis: &Axis, beats: impl Iterator<Item = Beat>) {
        let mut previous = f64::NEG_INFINITY;
        for distance in beats.map(|beat| axis.distance(beat) / self.unit) {
            let bin = ((distance - previous) * Self::BINS_PER_BEAT as f64 + 0.5) as usize;
            self.counts[bin.min(Self::BINS_PER_BEAT)] += 1;
            previous = distance;
        }
    }

    /// At most 1.
    pub fn tightest_common(&self) -> f64 {
        let mut rare = f64::from(self.counts[1..].iter().sum::<u32>()) * RARE_SHARE;
        let common = (1..=Self::BINS_PER_BEAT).find(|bin| {
            rare -= f64::from(self.counts[*bin]);
            rare < 0.0
        });
        common.map_or(1.0, |bin| bin as f64 / Self::BINS_PER_BEAT as f64)
    }
}
