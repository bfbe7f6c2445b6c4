//! Cutting the track into columns.

use std::ops::Range;

use lanesheet_core::{Beat, Timing};

use super::{Axis, Span};
use crate::view::AxisKind;

/// Before the first column and after the last.
pub(crate) const MARGIN: f64 = 8.0;
/// Lets measures that fill a column exactly fit it, despite rounding.
const SLACK: f64 = 1e-6;

/// A window onto the track, and where it stands on the sheet in CSS pixels.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Column {
    /// What it shows.
    pub span: Span,
    /// Its left edge.
    pub left: f64,
    /// Its right edge, which is the next one's left.
    pub right: f64,
    pub(crate) track_left: f64,
    pub(crate) overhang: Overhang,
}

/// The shape of a game's lanes, in CSS pixels.
#[derive(Clone, Copy)]
pub(crate) struct Track {
    pub lanes: usize,
    pub lane_width: f64,
    /// The room that objects need beyond either end of a column.
    pub padding: f64,
    pub time_runs_up: bool,
    pub default_axis: AxisKind,
    /// Whether a measure's number comes with that of its beat.
    pub numbers_beats: bool,
}

impl Track {
    pub fn width(&self) -> f64 {
        self.lanes as f64 * self.lane_width
    }
}

/// How far objects stick out on either side of the track.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Overhang {
    pub left: f64,
    pub right: f64,
}

impl Overhang {
    pub fn max(self, other: Self) -> Self {
        Self { left: self.left.max(other.left), right: self.right.max(other.right) }
    }
}

/// Fills each column with whole measures, up to `room` of the axis's distance.
pub(crate) fn pack(timing: &Timing, measures: Range<usize>, axis: &Axis, room: f64) -> Vec<Span> {
    let fits = |start: Beat, end: Beat| axis.length(Span { start, end }) <= room + SLACK;
    let mut spans = Vec::new();
    let mut start = timing.measures()[measures.start].beat;
    for index in measures.clone() {
        let (measure, end) = (timing.measures()[index], timing.measure_end(index));
        if start < measure.beat && !fits(start, end) {
            spans.push(Span { start, end: measure.beat });
            start = measure.beat;
        }
        while !fits(start, end) {
            let column_end = axis.beat(axis.distance(start) + room);
            let counts = ((column_end - measure.beat).0 / measure.count.0 + SLACK).floor();
            let on_a_count = measure.beat + Beat(counts * measure.count.0);
            let cut = if on_a_count > start + Beat(SLACK) { on_a_count } else { column_end };
            if cut <= start || cut >= end {
                break;
            }
            spans.push(Span { start, end: cut });
            start = cut;
        }
    }
    spans.push(Span { start, end: timing.measure_end(measures.end - 1) });
    spans
}
