use std::ops::Range;
use std::sync::Arc;

use kurbo::{Rect, Size, Vec2};
use lanesheet_core::{Chart, Diff, Limit};

use super::heading::Heading;
use super::options::RATIOS;
use super::svg::Svg;
use super::{PictureError, PosterOptions, largest_canvas_ratio};
use crate::layout::MARGIN;
use crate::paint::Surface;
use crate::sheet::{Caption, Sheet};
use crate::view::View;

/// In CSS pixels. A narrower heading would have a word to a line.
const MIN_WIDTH: f64 = 180.0;

/// A whole sheet as one picture: a heading, then rows of columns.
pub struct Poster {
    sheet: Sheet,
    title: String,
    heading: Heading,
    rows: Vec<Range<usize>>,
    ratio: f64,
    width: f64,
}

impl Poster {
    /// A poster of a chart.
    pub fn new(
        chart: impl Into<Arc<Chart>>,
        view: &View,
        options: &PosterOptions,
    ) -> Result<Self, PictureError> {
        let sheet = Sheet::new(chart, view, options.height);
        Self::of_sheet(sheet.caption(), sheet, options)
    }

    /// A poster of the changes between two charts.
    pub fn of_diff(diff: &Diff, view: &View, options: &PosterOptions) -> Result<Self, PictureError> {
        let sheet = Sheet::of_diff(diff, view, options.height);
        Self::of_sheet(sheet.caption().with_only(sheet.remarks()), sheet, options)
    }

    /// A poster of two charts, measure against measure.
    pub fn side_by_side(
        chart: &Chart,
        other: &Chart,
        view: &View,
        options: &PosterOptions,
    ) -> Result<Self, PictureError> {
        let sheet = Sheet::side_by_side(chart, other, view, options.height);
        Self::of_sheet(sheet.caption().with_only(sheet.remarks()), sheet, options)
    }

    fn of_sheet(caption: Caption, sheet: Sheet, options: &PosterOptions) -> Result<Self, PictureError> {
        sheet.check_measures().map_err(PictureError::NoSuchMeasures)?;
        let rows = wrap(&sheet, options.max_width);
        let width =
            rows.iter().map(|row| row_width(&sheet, row)).fold(MIN_WIDTH.min(options.max_width), f64::max);
        let heading = Heading::new(&caption, &sheet, width, options.has_jacket);
        let mut ratio = options.clamped_ratio();
        if options.fit_canvas {
            ratio = ratio.min(canvas_ratio(width, heading.height + rows.len() as f64 * sheet.height())?);
        }
        let poster =
            Self { sheet, title: caption.title, heading, rows, ratio, width: (width * ratio).ceil() };
        Limit::Pixels.check(poster.width * poster.tier_top(poster.tiers()))?;
        poster.sheet.check_shapes(0..poster.sheet.columns().len())?;
        Ok(poster)
    }

    /// In picture pixels.
    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, self.tier_top(self.tiers()) as u32)
    }

    /// Where the caller is to draw the jacket, in picture pixels, if there is room for one.
    pub fn jacket(&self) -> Option<Rect> {
        self.heading.jacket.map(|jacket| jacket.scale_from_origin(self.ratio).round())
    }

    /// How many tiers it has: the heading, and each row of columns. Painting one at a time keeps memory small.
    pub fn tiers(&self) -> usize {
        1 + self.rows.len()
    }

    /// In picture pixels.
    pub fn tier_height(&self, tier: usize) -> u32 {
        (self.tier_top(tier + 1) - self.tier_top(tier)) as u32
    }

    /// Paints one tier, background included, with its top edge at `top`.
    pub fn paint_tier(&self, surface: &mut dyn Surface, tier: usize, top: f64) {
        let bounds = Rect::new(0.0, top, self.width, top + f64::from(self.tier_height(tier)));
        surface.fill_rect(bounds, self.sheet.background());
        let Some(row) = tier.checked_sub(1).map(|row| self.rows[row].clone()) else {
            return self.heading.paint(surface, top, self.ratio);
        };
        let spare =
            if self.rows.len() == 1 { self.width / self.ratio - row_width(&self.sheet, &row) } else { 0.0 };
        let left = self.sheet.columns()[row.start].left - MARGIN - (spare / 2.0).floor();
        self.sheet.paint_columns(surface, row, Vec2::new(-(left * self.ratio).round(), top), self.ratio);
    }

    /// Paints all of it.
    pub fn paint(&self, surface: &mut dyn Surface) {
        for tier in 0..self.tiers() {
            self.paint_tier(surface, tier, self.tier_top(tier));
        }
    }

    /// All of it, as an SVG document.
    pub fn to_svg(&self) -> String {
        let mut svg = Svg::new(self.size(), &self.title);
        self.paint(&mut svg);
        svg.finish()
    }

    fn tier_top(&self, tier: usize) -> f64 {
        let rows_above =
            tier.checked_sub(1).map(|rows| self.heading.height + rows as f64 * self.sheet.height());
        (rows_above.unwrap_or(0.0) * self.ratio).round()
    }
}

/// The pixel ratio that fits a canvas: a multiple of 0.5 where possible, which keeps lines even.
fn canvas_ratio(width: f64, height: f64) -> Result<f64, Limit> {
    let ratio = largest_canvas_ratio(Size::new(width, height));
    match ratio {
        1.0.. => Ok((ratio * 2.0).floor() / 2.0),
        _ if ratio >= RATIOS.start => Ok(ratio),
        _ => Err(Limit::CanvasPixels),
    }
}

/// Rows of about equal width, none wider than `max_width` unless it has one column.
fn wrap(sheet: &Sheet, max_width: f64) -> Vec<Range<usize>> {
    let even_width = sheet.width() / (sheet.width() / max_width).ceil().max(1.0);
    let mut rows = Vec::new();
    let mut row = 0..1;
    for next in 1..sheet.columns().len() {
        let is_full = row_width(sheet, &row) - 2.0 * MARGIN >= even_width;
        if is_full || row_width(sheet, &(row.start..next + 1)) > max_width {
            rows.push(row.clone());
            row.start = next;
        }
        row.end = next + 1;
    }
    rows.push(row);
    rows
}

fn row_width(sheet: &Sheet, row: &Range<usize>) -> f64 {
    sheet.columns()[row.end - 1].right - sheet.columns()[row.start].left + 2.0 * MARGIN
}
