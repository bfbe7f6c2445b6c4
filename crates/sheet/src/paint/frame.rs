use std::cell::Cell;
use std::iter::StepBy;
use std::ops::Range;

use kurbo::{Affine, PathEl, Point, Rect};
use lanesheet_core::{Beat, Note, Timing};

use super::sampling::{MAX_PAINTED, thinned_indices};
use super::{Align, Surface, Text, Theme};
use crate::color::Color;
use crate::layout::{Axis, Span, Track};

/// One column's place on a surface.
///
/// Painters work in device pixels: `x` from the track's left edge, and `rise` from the column's start
/// in the direction that time runs.
pub(crate) struct Frame<'a> {
    pub theme: &'a Theme,
    pub axis: &'a Axis,
    pub timing: &'a Timing,
    pub is_by_rhythm: bool,
    pub span: Span,
    pub track: Track,
    /// Device pixels to one of a painter's lengths, which is a CSS pixel at the usual size.
    pub ratio: f64,
    /// The view's size factor, which `ratio` includes.
    pub size: f64,
    /// Device pixels per unit of the axis.
    pub scale: f64,
    /// Where x and rise are both 0, on a whole pixel.
    pub origin: Point,
    pub start_distance: f64,
    pub surface: &'a mut dyn Surface,
    pub scratch: Vec<PathEl>,
    /// Set once anything has been left out of the column, so that the sheet can say so.
    pub is_thinned: Cell<bool>,
}

impl Frame<'_> {
    /// A CSS length as whole device pixels, at least 1.
    pub fn px(&self, css: f64) -> f64 {
        (css * self.ratio).round().max(1.0)
    }

    /// The thinnest line that shows. Rounded down, since a heavy grid hides the notes.
    pub fn hairline(&self) -> f64 {
        self.ratio.floor().max(1.0)
    }

    /// Rounded down, or many lanes together would be wider than their column.
    pub fn lane_width(&self) -> f64 {
        (self.track.lane_width * self.ratio + 1e-6).floor().max(1.0)
    }

    pub fn track_width(&self) -> f64 {
        self.lane_width() * self.track.lanes as f64
    }

    pub fn exact_rise(&self, beat: Beat) -> f64 {
        (self.axis.distance(beat) - self.start_distance) * self.scale
    }

    /// The rise, snapped to a whole pixel. Halves always round the same way, despite float error.
    pub fn rise(&self, beat: Beat) -> f64 {
        (self.exact_rise(beat) + 0.501).floor()
    }

    pub fn length(&self) -> f64 {
        self.rise(self.span.end)
    }

    /// The rises of the part of a range of beats that lies in this column, if any does.
    pub fn window(&self, start: Beat, end: Beat) -> Option<Range<f64>> {
        (start.max(self.span.start) < end.min(self.span.end)).then(|| self.clamped(start, end))
    }

    /// The rises of two beats, clamped to the column.
    pub fn clamped(&self, start: Beat, end: Beat) -> Range<f64> {
        let [start, end] = [start, end].map(|beat| self.rise(beat.max(self.span.start).min(self.span.end)));
        start..end
    }

    /// The indices to paint of a column's items: all or, if there are absurdly many, an even sample.
    pub fn sample_indices(&self, indices: Range<usize>) -> StepBy<Range<usize>> {
        self.thin_to(MAX_PAINTED, indices)
    }

    pub fn sample<'i, T>(&self, items: &'i [T]) -> impl DoubleEndedIterator<Item = &'i T> + use<'i, T> {
        self.sample_indices(0..items.len()).map(|index| &items[index])
    }

    /// As [`Self::sample_indices`], for candidates that may lie outside the column. Those are not counted.
    pub fn sample_among<'i, T>(&self, candidates: &'i [T], is_here: impl Fn(&T) -> bool) -> Vec<&'i T> {
        let looked_at = self.thin_to(50 * MAX_PAINTED, 0..candidates.len()).map(|index| &candidates[index]);
        self.sample(&looked_at.filter(|item| is_here(item)).collect::<Vec<_>>()).copied().collect()
    }

    /// The notes to paint of one lane.
    pub fn notes<'i>(&self, lane: &'i [Note]) -> impl Iterator<Item = &'i Note> + use<'i> {
        self.sample(self.span.overlapping(lane, |note| (note.beat, note.end)))
    }

    pub fn rhythm_color(&self, beat: Beat) -> Option<Color> {
        self.is_by_rhythm.then(|| self.theme.rhythm(self.timing.rhythm_at(beat)))
    }

    pub fn rect(&mut self, x: Range<f64>, rise: Range<f64>, color: Color) {
        if x.start < x.end && rise.start < rise.end {
            self.surface.fill_rect(self.on_surface(Rect::new(x.start, rise.start, x.end, rise.end)), color);
        }
    }

    /// Fills `shape` after `place` has moved it into (x, rise).
    pub fn fill(&mut self, shape: &[PathEl], place: Affine, color: Color) {
        self.transform(shape, place);
        self.surface.fill_path(&self.scratch, color);
    }

    pub fn stroke(&mut self, shape: &[PathEl], place: Affine, width: f64, color: Color) {
        self.transform(shape, place);
        self.surface.stroke_path(&self.scratch, width, color);
    }

    /// Text of a CSS `size` whose digits stand between `rise` and their height further on.
    pub fn text(&mut self, content: &str, x: f64, rise: f64, align: Align, size: f64, color: Color) {
        /// In CSS pixels. Smaller text is only a smudge.
        const MIN_TEXT_SIZE: f64 = 4.5;
        if size * self.size < MIN_TEXT_SIZE {
            return;
        }
        let height = self.digit_height(size);
        let at = Point::new(self.origin.x + x, self.y(rise).max(self.y(rise + height)));
        self.surface.text(&Text { content, at, align, size: size * self.ratio, bold: false, color });
    }

    pub fn digit_height(&self, size: f64) -> f64 {
        self.px(size * 0.73)
    }

    /// A rectangle in (x, rise), on the surface.
    pub fn on_surface(&self, rect: Rect) -> Rect {
        Rect::new(self.origin.x + rect.x0, self.y(rect.y0), self.origin.x + rect.x1, self.y(rect.y1)).abs()
    }

    fn thin_to(&self, most: usize, indices: Range<usize>) -> StepBy<Range<usize>> {
        self.is_thinned.update(|is_thinned| is_thinned || indices.len() > most);
        thinned_indices(indices, most)
    }

    fn y(&self, rise: f64) -> f64 {
        if self.track.time_runs_up { self.origin.y - rise } else { self.origin.y + rise }
    }

    fn transform(&mut self, shape: &[PathEl], place: Affine) {
        let to_surface =
            Affine::new([1.0, 0.0, 0.0, self.y(1.0) - self.y(0.0), self.origin.x, self.origin.y]) * place;
        self.scratch.clear();
        self.scratch.extend(shape.iter().map(|element| to_surface * *element));
    }
}
