//! How fast a map scrolls on the sheet.

use crate::layout::MIN_FIT_RATIO;
use lanesheet_core::games::beatsaber::{Hand, Swing};
use lanesheet_core::{Seconds, SortByNumber};
use std::ops::RangeInclusive;

/// The pixels per second that keep a map's notes apart.
#[derive(Clone, Copy)]
pub(super) struct ScrollRate(pub f64);

impl ScrollRate {
    /// For a view from above, where each hand's swings need room for a line between them.
    pub fn of_hands(swings: &[Swing]) -> Self {
        const SWING_PITCH: f64 = 46.0;
        let gaps = [Hand::Left, Hand::Right].into_iter().flat_map(|hand| {
            let own = swings.iter().filter(move |swing| swing.hand == hand);
            let times = own.map(|swing| swing.time);
            times.clone().zip(times.skip(1)).map(|(time, next)| next - time)
        });
        Self::for_pitch(SWING_PITCH, gaps.collect(), 200.0..=400.0)
    }

    /// The rate at which all but the rarest of these gaps are `pitch` pixels long.
    pub fn for_pitch(pitch: f64, mut gaps: Vec<Seconds>, limits: RangeInclusive<f64>) -> Self {
        gaps.sort_by_number(|gap| *gap);
        let common = gaps.get(gaps.len() / 25).map_or(f64::INFINITY, |gap| gap.0);
        Self((pitch / common).max(*limits.start()).min(*limits.end()))
    }

    /// How long this many pixels may last, once the scale has been fitted to the height.
    pub fn time_of(self, pixels: f64) -> Seconds {
        Seconds(pixels / (self.0 * MIN_FIT_RATIO))
    }
}
