//! Choosing how many pixels a beat gets.

use lanesheet_core::Timing;

use super::{Axis, Span};

const MIN_SCALE: f64 = 4.0;
const MAX_SCALE: f64 = 10_000.0;
/// Keeps a sheet narrower than the widest element that a browser lays out.
const MAX_COLUMNS: f64 = 15_000.0;
/// The longest column that is fitted to the height, in measures.
const MAX_MEASURES: u16 = 512;
/// How far under the wanted scale the default may fall in order to fill the height.
pub(crate) const MIN_FIT_RATIO: f64 = 0.85;
/// A smaller change of scale would hardly show.
const MIN_STEP: f64 = 1.12;
/// Measures within this share of each other's length count as alike.
const LENGTH_TOLERANCE: f64 = 0.05;

/// The scales that suit one chart in one height.
pub(crate) struct Scales {
    room: f64,
    measure_length: f64,
    largest: f64,
}

impl Scales {
    pub fn new(timing: &Timing, axis: &Axis, room: f64) -> Self {
        let length = axis.distance(timing.end());
        let largest = MAX_SCALE.min(MAX_COLUMNS * room / length);
        Self { room, measure_length: usual_measure_length(timing, axis), largest }
    }

    pub fn limited(&self, scale: f64) -> f64 {
        scale.max(MIN_SCALE).min(self.largest)
    }

    /// The scale nearest to `wanted` at which usual measures fill a column.
    pub fn fitting(&self, wanted: f64) -> f64 {
        self.best(wanted, |scale| {
            if scale < wanted * MIN_FIT_RATIO { (wanted / scale).powi(3) } else { scale / wanted }
        })
    }

    /// As [`Self::fitting`], with no bias toward smaller scales, so that one which fills a column stays as it is.
    pub fn nearest(&self, wanted: f64) -> f64 {
        self.best(wanted, |scale| (scale / wanted).max(wanted / scale))
    }

    fn best(&self, wanted: f64, error: impl Fn(f64) -> f64) -> f64 {
        self.filling_scales().min_by(|a, b| error(*a).total_cmp(&error(*b))).map_or(wanted, |scale| {
            // With very long or very short measures, no scale near the wanted one fills a column.
            self.limited(if (0.5..=2.5).contains(&(scale / wanted)) { scale } else { wanted })
        })
    }

    /// The next scale, up or down from `scale`, at which usual measures fill a column.
    pub fn step(&self, scale: f64, closer: bool) -> f64 {
        let next = match closer {
            true => self
                .filling_scales()
                .rev()
                .find(|next| *next > scale * MIN_STEP)
                .map_or(scale * 2.0, |next| next.min(scale * 2.0)),
            false => self
                .filling_scales()
                .find(|next| *next < scale / MIN_STEP)
                .map_or(scale / 2.0, |next| next.max(scale / 2.0)),
        };
        self.limited(next)
    }

    /// The scales that waste no height, from the closest view to the farthest.
    fn filling_scales(&self) -> impl DoubleEndedIterator<Item = f64> {
        [0.125, 0.25, 0.5].into_iter().chain((1..=MAX_MEASURES).map(f64::from)).map(|measures| {
            let length = measures * self.measure_length;
            let is_whole_beats = measures < 1.0 && length > 1.0 - LENGTH_TOLERANCE;
            self.room
                / if is_whole_beats { (length * (1.0 - LENGTH_TOLERANCE)).ceil().max(length) } else { length }
        })
    }
}

/// The length of the measures that make up most of the chart, by a weighted majority vote. Where the tempo drifts it
/// is the longest of them, since one that just misses a column would leave it half empty.
fn usual_measure_length(timing: &Timing, axis: &Axis) -> f64 {
    let is_like = |a: f64, b: f64| (a / b - 1.0).abs() < LENGTH_TOLERANCE;
    let spans = timing
        .measures()
        .iter()
        .enumerate()
        .map(|(index, measure)| Span { start: measure.beat, end: timing.measure_end(index) });
    let lengths = spans.map(|span| axis.length(span));
    let (mut leader, mut lead) = (4.0, 0.0);
    for length in lengths.clone() {
        lead += if is_like(length, leader) { length } else { -length };
        if lead < 0.0 {
            (leader, lead) = (length, -lead);
        }
    }
    lengths.filter(|length| is_like(*length, leader)).reduce(f64::max).unwrap_or(leader)
}
