use std::cell::RefCell;
use std::ops::Range;

use lanesheet_sheet::{Align, Color, FONT_FAMILIES, MITER_LIMIT, PathEl, Rect, Surface, Text};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// More colours than any view uses.
const MAX_COLORS: usize = 256;

thread_local! {
    /// Making a JavaScript string costs more than filling a rectangle.
    static CSS_COLORS: RefCell<Vec<(Color, JsValue)>> = const { RefCell::new(Vec::new()) };
}

#[wasm_bindgen]
extern "C" {
    /// The context again, with setters that take a string that JavaScript already has.
    type Styles;
    #[wasm_bindgen(method, setter = fillStyle)]
    fn set_fill(this: &Styles, color: &JsValue);
    #[wasm_bindgen(method, setter = strokeStyle)]
    fn set_stroke(this: &Styles, color: &JsValue);
}

/// A 2D canvas as a surface. It remembers the context's state, since setting that costs more than drawing.
pub struct Canvas<'a> {
    context: &'a CanvasRenderingContext2d,
    /// A column that lies across two tiles is painted for both, and each drops what it cannot show.
    shown: Range<f64>,
    fill: Option<Color>,
    stroke: Option<Color>,
    line_width: f64,
    font: Option<(f64, bool)>,
    align: Option<Align>,
}

impl<'a> Canvas<'a> {
    pub fn new(context: &'a CanvasRenderingContext2d) -> Self {
        context.set_miter_limit(MITER_LIMIT);
        Self {
            context,
            shown: f64::MIN..f64::MAX,
            fill: None,
            stroke: None,
            line_width: 0.0,
            font: None,
            align: None,
        }
    }

    pub fn of_width(context: &'a CanvasRenderingContext2d, width: f64) -> Self {
        Self { shown: 0.0..width, ..Self::new(context) }
    }

    fn shows(&self, left: f64, right: f64) -> bool {
        left < self.shown.end && self.shown.start < right
    }

    fn shows_path(&self, path: &[PathEl], reach: f64) -> bool {
        let (mut left, mut right) = (f64::MAX, f64::MIN);
        for element in path {
            let points = match *element {
                PathEl::MoveTo(to) | PathEl::LineTo(to) => [to; 3],
                PathEl::QuadTo(a, to) => [a, a, to],
                PathEl::CurveTo(a, b, to) => [a, b, to],
                PathEl::ClosePath => continue,
            };
            for point in points {
                (left, right) = (left.min(point.x), right.max(point.x));
            }
        }
        self.shows(left - reach, right + reach)
    }

    fn set_style(&self, color: Color, set: fn(&Styles, &JsValue)) {
        CSS_COLORS.with_borrow_mut(|known| {
            if known.len() > MAX_COLORS {
                known.clear();
            }
            let place = known.iter().position(|(each, _)| *each == color).unwrap_or_else(|| {
                known.push((color, String::from_iter(color.css()).into()));
                known.len() - 1
            });
            set(self.context.unchecked_ref(), &known[place].1);
        });
    }

    fn set_fill(&mut self, color: Color) {
        if self.fill.replace(color) != Some(color) {
            self.set_style(color, Styles::set_fill);
        }
    }

    fn trace(&self, path: &[PathEl]) {
        self.context.begin_path();
        for element in path {
            match *element {
                PathEl::MoveTo(to) => self.context.move_to(to.x, to.y),
                PathEl::LineTo(to) => self.context.line_to(to.x, to.y),
                PathEl::QuadTo(a, to) => self.context.quadratic_curve_to(a.x, a.y, to.x, to.y),
                PathEl::CurveTo(a, b, to) => self.context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathEl::ClosePath => self.context.close_path(),
            }
        }
    }
}

impl Surface for Canvas<'_> {
    fn fill_rect(&mut self, rect: Rect, color: Color) {
        if self.shows(rect.x0, rect.x1) {
            self.set_fill(color);
            self.context.fill_rect(rect.x0, rect.y0, rect.width(), rect.height());
        }
    }

    fn fill_path(&mut self, path: &[PathEl], color: Color) {
        if self.shows_path(path, 0.0) {
            self.set_fill(color);
            self.trace(path);
            self.context.fill();
        }
    }

    fn stroke_path(&mut self, path: &[PathEl], width: f64, color: Color) {
        if !self.shows_path(path, width * MITER_LIMIT) {
            return;
        }
        if self.stroke.replace(color) != Some(color) {
            self.set_style(color, Styles::set_stroke);
        }
        if std::mem::replace(&mut self.line_width, width) != width {
            self.context.set_line_width(width);
        }
        self.trace(path);
        self.context.stroke();
    }

    fn text(&mut self, text: &Text<'_>) {
        // No byte makes more than an em of text.
        let reach = text.size * text.content.len() as f64;
        let left = if text.align == Align::Left { text.at.x } else { text.at.x - reach };
        if !self.shows(left - text.size, left + reach + text.size) {
            return;
        }
        self.set_fill(text.color);
        if self.font.replace((text.size, text.bold)) != Some((text.size, text.bold)) {
            let weight = if text.bold { "bold " } else { "" };
            self.context.set_font(&format!("{weight}{}px {FONT_FAMILIES}", text.size.round() as u32));
        }
        if self.align.replace(text.align) != Some(text.align) {
            self.context.set_text_align(if text.align == Align::Left { "left" } else { "right" });
        }
        // Only a detached canvas can fail here, and then there is nobody to see the text.
        let _ = self.context.fill_text(text.content, text.at.x, text.at.y);
    }
}
