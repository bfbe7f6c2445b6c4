//! Arrows, mines and the bodies of holds.

use std::ops::Range;

use kurbo::{Affine, PathEl, Rect};
use lanesheet_core::games::panel::{Panel, Step, StepKind};

use crate::color::Color;
use crate::paint::shapes::{circle, hatch, polygon, polyline};
use crate::paint::{Frame, Swatch};

const MINE: Swatch = Swatch::new(0xff6b5e, 0xd62f24).colorblind(Swatch::VERMILION);
const WHITE: Color = Color::hex(0xffffff);
const FAKE_OPACITY: f32 = 0.3;

/// A shape within the square from -1 to 1, and the highlight on it.
struct Glyph {
    body: Vec<PathEl>,
    inlay: Vec<PathEl>,
}

pub(super) struct Arrows {
    /// Pointing at (1, 0).
    straight: Glyph,
    /// Pointing at (1, 1).
    diagonal: Glyph,
    centre: Glyph,
}

impl Arrows {
    pub fn new() -> Self {
        let octagon = |side: f64| {
            let cut = side * 0.6;
            polygon(&[
                (cut, side),
                (side, cut),
                (side, -cut),
                (cut, -side),
                (-cut, -side),
                (-side, -cut),
                (-side, cut),
                (-cut, side),
            ])
        };
        Self {
            straight: Glyph {
                body: polygon(&[
                    (1.0, 0.0),
                    (0.02, 1.0),
                    (-0.36, 0.64),
                    (-0.1, 0.36),
                    (-0.96, 0.36),
                    (-0.96, -0.36),
                    (-0.1, -0.36),
                    (-0.36, -0.64),
                    (0.02, -1.0),
                ]),
                inlay: polyline([(0.04, 0.6), (0.62, 0.0), (0.04, -0.6)]),
            },
            diagonal: Glyph {
                body: polygon(&[
                    (1.0, 1.0),
                    (-0.86, 1.0),
                    (-0.86, 0.56),
                    (-0.68, 0.38),
                    (-0.3, 0.38),
                    (-1.0, -0.32),
                    (-1.0, -0.66),
                    (-0.66, -1.0),
                    (-0.32, -1.0),
                    (0.38, -0.3),
                    (0.38, -0.68),
                    (0.56, -0.86),
                    (1.0, -0.86),
                ]),
                inlay: polyline([(-0.55, 0.7), (0.7, 0.7), (0.7, -0.55)]),
            },
            centre: Glyph { body: octagon(0.94), inlay: octagon(0.5) },
        }
    }

    /// `x` is its lane, within which it is as tall as it is wide.
    pub fn paint_head(&self, frame: &mut Frame<'_>, step: &Step, panel: Panel, x: &Range<f64>, color: Color) {
        let (line, width) = (frame.hairline(), x.end - x.start);
        // The outline lies on pixel centres, half inside the lane.
        let top = (frame.rise(step.beat) + line / 2.0 - width / 2.0).floor();
        let middle = Affine::translate((x.start + width / 2.0, top + width / 2.0))
            * Affine::scale((width - line) / 2.0);
        if step.kind == StepKind::Mine {
            return paint_mine(frame, middle, if step.is_fake { FAKE_OPACITY } else { 1.0 });
        }
        // Time runs down the sheet, so a panel toward the screen points at less rise.
        let (across, down) = (f64::from(panel.x), f64::from(-panel.y));
        let (glyph, place) = match (panel.x, panel.y) {
            (0, 0) => (&self.centre, middle),
            (0, _) => (&self.straight, middle * Affine::new([0.0, down, 1.0, 0.0, 0.0, 0.0])),
            (_, 0) => (&self.straight, middle * Affine::scale_non_uniform(across, 1.0)),
            _ => (&self.diagonal, middle * Affine::scale_non_uniform(across, down)),
        };
        if step.is_fake {
            frame.stroke(&glyph.body, place, line, color.with_opacity(1.6 * FAKE_OPACITY));
        } else if step.kind == StepKind::Lift {
            frame.fill(&glyph.body, place, frame.theme.track);
            frame.stroke(&glyph.body, place * Affine::scale(0.9), 2.5 * frame.ratio, color);
        } else {
            frame.fill(&glyph.body, place, color);
            frame.stroke(&glyph.inlay, place, 0.09 * width, color.mixed(WHITE, 0.62 * frame.theme.gloss()));
            frame.stroke(&glyph.body, place, line, frame.theme.outline);
        }
    }
}

/// A roll's body is striped.
pub(super) fn paint_body(frame: &mut Frame<'_>, step: &Step, x: &Range<f64>, color: Color) {
    let Some(rise) = frame.window(step.beat, step.end) else { return };
    let (line, x) = (frame.hairline(), x.start + frame.px(1.0)..x.end - frame.px(1.0));
    let edge = if step.is_fake { color.with_opacity(FAKE_OPACITY) } else { color };
    if !step.is_fake {
        frame.rect(x.clone(), rise.clone(), color.mixed(frame.theme.track, 0.58));
    }
    if step.kind == StepKind::Roll {
        let stripes = hatch(Rect::new(x.start + line, rise.start, x.end - line, rise.end), frame.px(9.0));
        frame.stroke(&stripes, Affine::IDENTITY, 2.5 * frame.ratio, edge);
    }
    frame.rect(x.start..x.start + line, rise.clone(), edge);
    frame.rect(x.end - line..x.end, rise.clone(), edge);
    if step.end <= frame.span.end {
        frame.rect(x, rise.end - frame.px(2.0)..rise.end + frame.px(3.0), edge);
    }
}

fn paint_mine(frame: &mut Frame<'_>, middle: Affine, opacity: f32) {
    let (color, place) = (frame.theme.object(MINE).with_opacity(opacity), middle * Affine::scale(0.66));
    frame.fill(&circle(), place, frame.theme.raised.with_opacity(opacity));
    frame.stroke(&circle(), place, 1.5 * frame.ratio, color);
    let cross = [polyline([(-0.45, -0.45), (0.45, 0.45)]), polyline([(-0.45, 0.45), (0.45, -0.45)])].concat();
    frame.stroke(&cross, place, 1.5 * frame.ratio, color);
}
