//! Ranges of beats, and finding what lies in one.

use std::ops::Range;

use lanesheet_core::Beat;

/// A range of beats: from `start`, up to but not including `end`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Span {
    /// Its first beat.
    pub start: Beat,
    /// The beat after its last.
    pub end: Beat,
}

impl Span {
    /// Anything before beat 0 belongs to the span that starts there.
    pub fn contains(self, beat: Beat) -> bool {
        (self.start <= beat || self.start == Beat::ZERO) && beat < self.end
    }

    /// The items that this span contains. They must be in order of beat.
    pub(crate) fn select<T>(self, items: &[T], beat: impl Fn(&T) -> Beat) -> &[T] {
        &items[self.indices(items, beat)]
    }

    /// The indices of the items that [`Self::select`] gives.
    pub(crate) fn indices<T>(self, items: &[T], beat: impl Fn(&T) -> Beat) -> Range<usize> {
        let end = items.partition_point(|item| beat(item) < self.end);
        items[..end].partition_point(|item| !self.contains(beat(item)))..end
    }

    /// The items that start in this span or reach into it. They must be in order, and never overlap.
    pub(crate) fn overlapping<T>(self, items: &[T], extent: impl Fn(&T) -> (Beat, Beat)) -> &[T] {
        &items[self.overlapping_indices(items, extent)]
    }

    fn overlapping_indices<T>(self, items: &[T], extent: impl Fn(&T) -> (Beat, Beat)) -> Range<usize> {
        let end = items.partition_point(|item| extent(item).0 < self.end);
        items[..end].partition_point(|item| extent(item).1 < self.start)..end
    }
}

/// Finds the items that touch a span among items that may overlap each other.
pub(crate) struct IntervalIndex {
    /// Each item's start, and the latest end up to and including it.
    items: Vec<(Beat, Beat)>,
}

impl IntervalIndex {
    /// `extents` are in order of start.
    pub fn new(extents: impl Iterator<Item = (Beat, Beat)>) -> Self {
        let mut latest = Beat::ZERO;
        let reach = |(start, end): (Beat, Beat)| {
            latest = latest.max(start).max(end);
            (start, latest)
        };
        Self { items: extents.map(reach).collect() }
    }

    /// It may also give items that end before the span.
    pub fn touching<'a, T>(&self, items: &'a [T], span: Span) -> &'a [T] {
        &items[span.overlapping_indices(&self.items, |extent| *extent)]
    }
}
