use kurbo::{PathEl, Point, Rect};
use lanesheet_core::Decimal;

use crate::color::Color;
use crate::paint::{Align, FONT_FAMILIES, MITER_LIMIT, Surface, Text};

/// A surface that writes an SVG document.
pub(crate) struct Svg(String);

impl Svg {
    pub fn new((width, height): (u32, u32), title: &str) -> Self {
        let mut svg = Self(format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{FONT_FAMILIES}""#
        ));
        svg.attribute("stroke-miterlimit", MITER_LIMIT).markup(r#" xml:space="preserve" role="img">"#);
        svg.markup("<title>").escaped(title).markup("</title>\n");
        svg
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }

    /// Inlined, since wasm copies a few bytes quickly only if it knows how many.
    #[inline(always)]
    fn markup(&mut self, markup: &str) -> &mut Self {
        self.0.push_str(markup);
        self
    }

    fn number(&mut self, number: f64) -> &mut Self {
        // Writing to a string cannot fail.
        let _ = Decimal(number).write_to(&mut self.0);
        self
    }

    #[inline(always)]
    fn attribute(&mut self, name: &str, value: f64) -> &mut Self {
        self.markup(" ").markup(name).markup("=\"").number(value).markup("\"")
    }

    /// Opacity is an attribute of its own, since many SVG readers know no eight-digit colours.
    #[inline(always)]
    fn paint(&mut self, [name, opacity]: [&str; 2], color: Color) -> &mut Self {
        self.markup(" ").markup(name).markup("=\"").0.extend(color.css().take("#rrggbb".len()));
        self.markup("\"");
        if color.is_opaque() { self } else { self.attribute(opacity, f64::from(color.0[3]) / 255.0) }
    }

    fn path(&mut self, path: &[PathEl]) -> &mut Self {
        self.markup("<path d=\"");
        for element in path {
            let (command, points): (&str, &[Point]) = match *element {
                PathEl::MoveTo(to) => ("M", &[to]),
                PathEl::LineTo(to) => ("L", &[to]),
                PathEl::QuadTo(control, to) => ("Q", &[control, to]),
                PathEl::CurveTo(first, second, to) => ("C", &[first, second, to]),
                PathEl::ClosePath => ("Z", &[]),
            };
            self.markup(command);
            for point in points {
                self.number(point.x).markup(" ").number(point.y).markup(" ");
            }
        }
        self.markup("\"")
    }

    /// Writes text with markup escaped, and without the characters that XML forbids.
    fn escaped(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            match character {
                '<' => self.0.push_str("&lt;"),
                '>' => self.0.push_str("&gt;"),
                '&' => self.0.push_str("&amp;"),
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => self.0.push(' '),
                other => self.0.push(other),
            }
        }
        self
    }
}

const FILL: [&str; 2] = ["fill", "fill-opacity"];
const STROKE: [&str; 2] = ["stroke", "stroke-opacity"];

impl Surface for Svg {
    fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.markup("<rect").attribute("x", rect.x0).attribute("y", rect.y0);
        self.attribute("width", rect.width()).attribute("height", rect.height());
        self.paint(FILL, color).markup("/>\n");
    }

    fn fill_path(&mut self, path: &[PathEl], color: Color) {
        self.path(path).paint(FILL, color).markup("/>\n");
    }

    fn stroke_path(&mut self, path: &[PathEl], width: f64, color: Color) {
        self.path(path).markup(r#" fill="none""#).attribute("stroke-width", width);
        self.paint(STROKE, color).markup("/>\n");
    }

    fn text(&mut self, text: &Text<'_>) {
        self.markup("<text")
            .attribute("x", text.at.x)
            .attribute("y", text.at.y)
            .attribute("font-size", text.size);
        self.markup(if text.align == Align::Right { r#" text-anchor="end""# } else { "" });
        self.markup(if text.bold { r#" font-weight="bold""# } else { "" });
        self.paint(FILL, text.color).markup(">").escaped(text.content).markup("</text>\n");
    }
}
