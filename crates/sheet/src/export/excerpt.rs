//! A chart's densest measures, in a picture of a fixed size.

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Rect, Size, Vec2};
use lanesheet_core::{Chart, Limit};

use super::{PictureError, PosterOptions};
use crate::paint::Surface;
use crate::sheet::Sheet;
use crate::view::View;

/// In CSS pixels. A smaller thumbnail is this one shrunk, so that it holds whole columns of several measures.
const MIN_THUMBNAIL_SIZE: Size = Size::new(400.0, 560.0);
const MIN_MARGIN: f64 = 4.0;

/// As many of the densest columns as fit.
pub struct Excerpt {
    pub(super) sheet: Sheet,
    pub(super) columns: Range<usize>,
    /// In CSS pixels. It reaches the picture's right and bottom edges.
    room: Rect,
    ratio: f64,
}

impl Excerpt {
    /// A picture of just this size, times the options' pixel ratio.
    pub fn thumbnail(
        chart: impl Into<Arc<Chart>>,
        view: &View,
        (width, height): (u32, u32),
        options: &PosterOptions,
    ) -> Result<Self, PictureError> {
        let size = Size::new(width.into(), height.into());
        let shrink =
            (size.width / MIN_THUMBNAIL_SIZE.width).min(size.height / MIN_THUMBNAIL_SIZE.height).min(1.0);
        Self::new(chart, view, (size / shrink).to_rect(), shrink * options.clamped_ratio())
    }

    pub(super) fn new(
        chart: impl Into<Arc<Chart>>,
        view: &View,
        room: Rect,
        ratio: f64,
    ) -> Result<Self, PictureError> {
        Limit::Pixels.check(room.x1 * room.y1 * ratio * ratio)?;
        let sheet = Sheet::new(chart, view, room.height());
        sheet.check_measures().map_err(PictureError::NoSuchMeasures)?;
        let columns = densest_columns(&sheet, room.width() - 2.0 * MIN_MARGIN);
        sheet.check_shapes(columns.clone())?;
        Ok(Self { sheet, columns, room, ratio })
    }

    /// In picture pixels.
    pub fn size(&self) -> (u32, u32) {
        ((self.room.x1 * self.ratio).round() as u32, (self.room.y1 * self.ratio).round() as u32)
    }

    /// Paints all of it.
    pub fn paint(&self, surface: &mut dyn Surface) {
        let (columns, (width, height)) = (&self.sheet.columns()[self.columns.clone()], self.size());
        let (left, right) = (columns[0].left, columns[columns.len() - 1].right);
        let spare = (self.room.width() - (right - left)).max(0.0);
        let offset = Vec2::new(((self.room.x0 + spare / 2.0 - left) * self.ratio).round(), 0.0);
        surface.fill_rect(Rect::new(0.0, 0.0, width.into(), height.into()), self.sheet.background());
        self.sheet.paint_columns(surface, self.columns.clone(), offset, self.ratio);
    }
}

/// The run of columns that fits in `room` and has the most hits.
fn densest_columns(sheet: &Sheet, room: f64) -> Range<usize> {
    let (columns, timing, hits) = (sheet.columns(), &sheet.chart().timing, sheet.chart().hits());
    let run_from = |first: usize| {
        first..columns.partition_point(|column| column.right - columns[first].left <= room).max(first + 1)
    };
    let count = |run: &Range<usize>| {
        hits.between(
            timing.time_at(columns[run.start].span.start)..timing.time_at(columns[run.end - 1].span.end),
        )
    };
    (0..columns.len()).rev().map(run_from).max_by_key(count).unwrap_or(0..1)
}
