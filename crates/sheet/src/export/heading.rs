//! The title, jacket and facts above a poster, on as many lines as its width calls for.

use kurbo::{Point, Rect};

use crate::color::Color;
use crate::paint::{Align, Surface, Swatch, Text, wrapped};
use crate::paint::{BOLD, pack_lines};
use crate::sheet::{Caption, Sheet};

const INSET: f64 = 16.0;
const JACKET_SIDE: f64 = 64.0;
/// A narrower poster has a smaller title, and no room for a jacket.
const WIDE_HEADING_WIDTH: f64 = 360.0;
const DETAILS_SIZE: f64 = 12.0;

/// In CSS pixels.
pub(super) struct Heading {
    pub height: f64,
    pub jacket: Option<Rect>,
    lines: Vec<Line>,
}

struct Line {
    content: String,
    at: Point,
    size: f64,
    bold: bool,
    color: Color,
}

impl Heading {
    pub fn new(caption: &Caption, sheet: &Sheet, width: f64, has_jacket: bool) -> Self {
        let theme = sheet.theme();
        let jacket = (has_jacket && width >= WIDE_HEADING_WIDTH)
            .then(|| Rect::from_origin_size((INSET, 12.0), (JACKET_SIDE, JACKET_SIDE)));
        let left = jacket.map_or(INSET, |jacket| jacket.x1 + 12.0);
        let (room, title_size) =
            (width - left - INSET / 2.0, if width >= WIDE_HEADING_WIDTH { 20.0 } else { 15.0 });
        let hue = theme.color(Swatch::of_hue(sheet.chart().meta.hue()));
        let blocks = [
            (wrapped(&caption.title, title_size * BOLD, room, 3), title_size, true, theme.text),
            (wrapped(&caption.difficulty, 13.0 * BOLD, room, 1), 13.0, true, hue),
            (
                pack_lines([&caption.artist].into_iter().chain(&caption.facts), DETAILS_SIZE, room),
                DETAILS_SIZE,
                false,
                theme.muted_text,
            ),
        ];
        let (mut lines, mut baseline) = (Vec::new(), 4.0);
        for (contents, size, bold, color) in blocks {
            for content in contents {
                baseline += (size * 1.4).round();
                lines.push(Line { content, at: Point::new(left, baseline), size, bold, color });
            }
        }
        Self { height: (baseline + 6.0).max(jacket.map_or(0.0, |jacket| jacket.y1 + 2.0)), jacket, lines }
    }

    /// Paints everything but the jacket.
    pub fn paint(&self, surface: &mut dyn Surface, top: f64, ratio: f64) {
        for Line { content, at, size, bold, color } in &self.lines {
            let at = Point::new(at.x * ratio, top + at.y * ratio).round();
            surface.text(&Text {
                content,
                at,
                align: Align::Left,
                size: size * ratio,
                bold: *bold,
                color: *color,
            });
        }
    }
}
