//! A link preview: the jacket and title beside the densest measures.

use std::sync::Arc;

use kurbo::{Point, Rect, Size};
use lanesheet_core::{Beat, Chart};

use super::excerpt::Excerpt;
use super::{PictureError, PosterOptions};
use crate::color::Color;
use crate::paint::{Align, Surface, Swatch, Text, text_width, words, wrapped};
use crate::paint::{BOLD, pack_lines};
use crate::sheet::Caption;
use crate::view::View;

const SIZE: Size = Size::new(1200.0, 630.0);
const PANEL_WIDTH: f64 = 380.0;
const INSET: f64 = 36.0;
const TEXT_WIDTH: f64 = PANEL_WIDTH - 2.0 * INSET;
const JACKET: Rect = Rect::new(INSET, INSET, INSET + TEXT_WIDTH, INSET + TEXT_WIDTH);
/// Where a card with no jacket shows how dense the chart is.
const DENSITY: Rect = Rect::new(INSET, 474.0, INSET + TEXT_WIDTH, 594.0);

/// A picture for a link to a chart.
pub struct Card {
    excerpt: Excerpt,
    caption: Caption,
    has_jacket: bool,
    ratio: f64,
}

impl Card {
    /// It leaves room for a jacket if the options have one, and takes their pixel ratio.
    pub fn new(
        chart: impl Into<Arc<Chart>>,
        view: &View,
        options: &PosterOptions,
    ) -> Result<Self, PictureError> {
        let ratio = options.clamped_ratio();
        let excerpt = Excerpt::new(chart, view, Rect::new(PANEL_WIDTH, 0.0, SIZE.width, SIZE.height), ratio)?;
        Ok(Self { caption: excerpt.sheet.caption(), excerpt, has_jacket: options.has_jacket, ratio })
    }

    /// In picture pixels.
    pub fn size(&self) -> (u32, u32) {
        self.excerpt.size()
    }

    /// Where the caller is to draw the jacket, in picture pixels.
    pub fn jacket(&self) -> Option<Rect> {
        self.has_jacket.then(|| self.in_pixels(JACKET))
    }

    /// Paints all of it but the jacket.
    pub fn paint(&self, surface: &mut dyn Surface) {
        let sheet = &self.excerpt.sheet;
        self.excerpt.paint(surface);
        surface.fill_rect(self.in_pixels(Rect::new(0.0, 0.0, PANEL_WIDTH, SIZE.height)), sheet.theme().track);
        let hue = sheet.theme().color(Swatch::of_hue(sheet.chart().meta.hue()));
        surface.fill_rect(self.in_pixels(Rect::new(0.0, 0.0, 8.0, SIZE.height)), hue);
        if !self.has_jacket {
            self.paint_density(surface, hue);
        }
        self.paint_words(surface, hue);
    }

    fn in_pixels(&self, rect: Rect) -> Rect {
        rect.scale_from_origin(self.ratio).round()
    }

    fn paint_words(&self, surface: &mut dyn Surface, hue: Color) {
        let (Caption { title, artist, difficulty, facts }, theme) =
            (&self.caption, self.excerpt.sheet.theme());
        let (mut baseline, largest, title_lines) =
            if self.has_jacket { (JACKET.y1 + 8.0, 28.0, 2) } else { (INSET, 44.0, 4) };
        let size = title_size(title, largest, title_lines);
        let blocks = [
            (wrapped(title, size * BOLD, TEXT_WIDTH, title_lines), size, true, theme.text),
            (wrapped(artist, 19.0, TEXT_WIDTH, title_lines / 2), 19.0, false, theme.muted_text),
            (wrapped(difficulty, 24.0 * BOLD, TEXT_WIDTH, 1), 24.0, true, hue),
            (pack_lines(facts.iter(), 15.0, TEXT_WIDTH), 15.0, false, theme.muted_text),
        ];
        let last_baseline = if self.has_jacket { SIZE.height - 16.0 } else { DENSITY.y0 - 8.0 };
        for (lines, size, bold, color) in blocks {
            for content in &lines {
                baseline += (size * 1.3).round();
                let (at, size) = (Point::new(INSET * self.ratio, baseline * self.ratio), size * self.ratio);
                if baseline <= last_baseline {
                    surface.text(&Text { content, at, align: Align::Left, size, bold, color });
                }
            }
            baseline += 6.0;
        }
    }

    /// Paints the whole chart's density, with the part that the card shows highlighted.
    fn paint_density(&self, surface: &mut dyn Surface, hue: Color) {
        const PITCH: f64 = 7.0;
        let (chart, columns) =
            (self.excerpt.sheet.chart(), &self.excerpt.sheet.columns()[self.excerpt.columns.clone()]);
        let density = chart.hits().density(&chart.timing, (DENSITY.width() / PITCH) as usize);
        let most = density.iter().copied().fold(1.0, f32::max);
        let x_of = |beat: Beat| {
            let elapsed = chart.timing.time_at(beat) - chart.timing.time_at(Beat::ZERO);
            DENSITY.x0 + DENSITY.width() * elapsed.0 / chart.timing.duration().0
        };
        let shown = x_of(columns[0].span.start) - PITCH..x_of(columns[columns.len() - 1].span.end);
        for (index, value) in density.into_iter().enumerate() {
            let (x, bar) =
                (DENSITY.x0 + index as f64 * PITCH, (f64::from(value / most) * DENSITY.height()).ceil());
            let color =
                if shown.contains(&x) { hue } else { hue.mixed(self.excerpt.sheet.theme().track, 0.6) };
            let bar = Rect::new(x, DENSITY.y1 - bar.max(2.0), x + PITCH - 2.0, DENSITY.y1);
            surface.fill_rect(self.in_pixels(bar), color);
        }
    }
}

/// The largest size at which the title fits with no word broken, or else the smallest that reads as a title.
fn title_size(title: &str, largest: f64, lines: usize) -> f64 {
    const SMALLEST: f64 = 18.0;
    let fits = |size: &f64| {
        words(title).all(|word| text_width(word.trim_end(), size * BOLD) <= TEXT_WIDTH)
            && wrapped(title, size * BOLD, TEXT_WIDTH, lines + 1).len() <= lines
    };
    (0..)
        .map(|step| largest - 2.0 * f64::from(step))
        .take_while(|size| *size > SMALLEST)
        .find(fits)
        .unwrap_or(SMALLEST)
}
