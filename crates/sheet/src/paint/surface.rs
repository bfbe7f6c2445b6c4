use kurbo::{PathEl, Point, Rect};

use crate::color::Color;

/// For surfaces that name their font in CSS.
pub const FONT_FAMILIES: &str = "system-ui, sans-serif";
/// Keeps square corners square without letting a sharp turn grow a spike.
pub const MITER_LIMIT: f64 = 2.0;

/// Something to draw on, in its own pixels with y running down. It knows nothing of charts.
pub trait Surface {
    /// Its edges lie on whole pixels.
    fn fill_rect(&mut self, rect: Rect, color: Color);

    /// Fills by the non-zero rule.
    fn fill_path(&mut self, path: &[PathEl], color: Color);

    /// Strokes with butt ends and with mitred joins, limited to [`MITER_LIMIT`].
    fn stroke_path(&mut self, path: &[PathEl], width: f64, color: Color);

    /// Writes one line.
    fn text(&mut self, text: &Text<'_>);
}

/// One line in a sans-serif face of the surface's choosing.
#[derive(Debug, Clone, Copy)]
pub struct Text<'a> {
    /// What is written.
    pub content: &'a str,
    /// A point on the baseline.
    pub at: Point,
    /// Which end of the line that point is.
    pub align: Align,
    /// In pixels to the em.
    pub size: f64,
    /// For a title.
    pub bold: bool,
    /// The text's colour.
    pub color: Color,
}

/// Which end of a line of text is fixed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Align {
    /// Its start.
    Left,
    /// Its end.
    Right,
}

/// Draws nothing, and counts the rectangles, lines, curves and characters that it is given.
#[derive(Default)]
pub(crate) struct CountingSurface(pub usize);

impl Surface for CountingSurface {
    fn fill_rect(&mut self, _: Rect, _: Color) {
        self.0 += 1;
    }

    fn fill_path(&mut self, path: &[PathEl], _: Color) {
        self.0 += path.len();
    }

    fn stroke_path(&mut self, path: &[PathEl], _: f64, _: Color) {
        self.0 += path.len();
    }

    fn text(&mut self, text: &Text<'_>) {
        self.0 += text.content.len();
    }
}
