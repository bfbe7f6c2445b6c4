//! A letter on a disc, which says how a note is hit. It is drawn with lines, since text costs far more.

use kurbo::{Affine, Point};
use lanesheet_core::games::Limb;

use super::Frame;
use super::shapes::{circle, polyline};
use crate::color::Color;

const DARK: Color = Color::hex(0x07080b);
const LIGHT: Color = Color::hex(0xffffff);
/// In device pixels.
const MIN_RADIUS: f64 = 2.5;

/// One stroke within the square from -1 to 1, with y running up.
#[derive(Clone, Copy)]
pub(crate) struct Letter(&'static [(f64, f64)]);

impl Letter {
    pub const F: Self = Self(&[(0.7, 1.0), (-0.5, 1.0), (-0.5, 0.0), (0.5, 0.0), (-0.5, 0.0), (-0.5, -1.15)]);
    pub const B: Self = Self(&[
        (-0.55, 0.0),
        (0.3, 0.0),
        (0.65, -0.5),
        (0.3, -1.0),
        (-0.55, -1.0),
        (-0.55, 1.0),
        (0.25, 1.0),
        (0.55, 0.5),
        (0.25, 0.0),
    ]);
    const L: Self = Self(&[(-0.45, 1.1), (-0.45, -0.9), (0.75, -0.9)]);
    const R: Self = Self(&[
        (-0.55, -1.1),
        (-0.55, 0.95),
        (0.3, 0.95),
        (0.6, 0.45),
        (0.3, -0.05),
        (-0.15, -0.05),
        (0.7, -1.1),
    ]);

    pub fn of(limb: Limb) -> Self {
        if limb == Limb::Left { Self::L } else { Self::R }
    }

    /// A light letter on a dark disc, or else a dark one on a disc of a colour.
    pub fn paint(self, frame: &mut Frame<'_>, centre: Point, radius: f64, disc: Option<Color>) {
        let radius = radius * frame.ratio;
        if radius < MIN_RADIUS {
            return;
        }
        let (place, ink) = (Affine::translate(centre.to_vec2()), if disc.is_some() { DARK } else { LIGHT });
        frame.fill(&circle(), place * Affine::scale(radius), disc.unwrap_or(DARK));
        let upright = Affine::scale_non_uniform(1.0, if frame.track.time_runs_up { 1.0 } else { -1.0 });
        frame.stroke(
            &polyline(self.0.iter().copied()),
            place * Affine::scale(0.52 * radius) * upright,
            0.26 * radius,
            ink,
        );
    }

    /// Light for the second of two, so that they alternate at a glance.
    pub fn disc(is_second: bool) -> Option<Color> {
        is_second.then_some(LIGHT)
    }
}
