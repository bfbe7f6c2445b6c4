//! The shapes of notes, links and bombs, the same on the sheet and in the front view.

use kurbo::{Affine, PathEl, Point};
use lanesheet_core::games::beatsaber::{Hand, Note};

use super::colors::{BOMB, HAND_MARKS, HANDS};
use crate::paint::shapes::{circle, polygon};
use crate::paint::{Emphasis, Frame};

/// Each has a radius of about 1 and points down, with y running up.
pub(super) struct Glyphs {
    arrow: Vec<PathEl>,
    half_arrow: Vec<PathEl>,
    chevron: Vec<PathEl>,
    block: Vec<PathEl>,
    slat: Vec<PathEl>,
    bomb: Vec<PathEl>,
}

impl Glyphs {
    pub fn new() -> Self {
        let spike = |index: u8| {
            let (sine, cosine) = (f64::from(index) * std::f64::consts::FRAC_PI_8).sin_cos();
            let radius = if index.is_multiple_of(2) { 0.95 } else { 0.6 };
            (radius * cosine, radius * sine)
        };
        Self {
            arrow: polygon(&[(-0.9, 0.9), (0.9, 0.9), (0.9, -0.25), (0.0, -1.15), (-0.9, -0.25)]),
            half_arrow: polygon(&[(-0.9, 0.9), (0.9, 0.9), (0.9, 0.35), (0.0, -0.35), (-0.9, 0.35)]),
            chevron: polygon(&[
                (-0.58, 0.42),
                (0.0, -0.1),
                (0.58, 0.42),
                (0.58, -0.02),
                (0.0, -0.58),
                (-0.58, -0.02),
            ]),
            block: polygon(&[(-0.88, 0.88), (0.88, 0.88), (0.88, -0.88), (-0.88, -0.88)]),
            slat: polygon(&[(-0.85, 0.17), (0.85, 0.17), (0.85, -0.17), (-0.85, -0.17)]),
            bomb: polygon(&(0..16).map(spike).collect::<Vec<_>>()),
        }
    }

    /// The left hand's marks are light and the right's dark, so the hands differ in more than hue.
    pub fn paint_note(&self, frame: &mut Frame<'_>, note: &Note, centre: Point, radius: f64) {
        let place = placed(centre, radius, note.snapped_angle);
        let (body, mark, mark_place) = match (note.dot, note.chain_head) {
            (false, false) => (&self.arrow, self.chevron.as_slice(), Affine::IDENTITY),
            (false, true) => {
                (&self.half_arrow, self.chevron.as_slice(), Affine::new([0.85, 0.0, 0.0, 0.7, 0.0, 0.42]))
            }
            (true, false) => (&self.block, &circle()[..], Affine::scale(0.38)),
            (true, true) => (&self.half_arrow, &circle()[..], Affine::new([0.28, 0.0, 0.0, 0.28, 0.0, 0.42])),
        };
        frame.fill(body, place, frame.theme.object(HANDS[note.hand as usize]));
        let is_dimmed = frame.theme.emphasis == Emphasis::Dimmed;
        let color =
            if is_dimmed { frame.theme.track } else { frame.theme.color(HAND_MARKS[note.hand as usize]) };
        frame.fill(mark, place * mark_place, color);
    }

    /// Adds two slats after the half head of a chain, for a layout that leaves its nearest links out.
    pub fn paint_whole_note(&self, frame: &mut Frame<'_>, note: &Note, centre: Point, radius: f64) {
        self.paint_note(frame, note, centre, radius);
        for along in [-0.6, -1.05].into_iter().filter(|_| note.chain_head) {
            let place =
                placed(centre, radius, note.snapped_angle) * Affine::new([1.0, 0.0, 0.0, 0.75, 0.0, along]);
            frame.fill(&self.slat, place, frame.theme.object(HANDS[note.hand as usize]));
        }
    }

    pub fn paint_link(&self, frame: &mut Frame<'_>, hand: Hand, centre: Point, radius: f64, angle: f32) {
        frame.fill(&self.slat, placed(centre, radius, angle), frame.theme.object(HANDS[hand as usize]));
    }

    pub fn paint_bomb(&self, frame: &mut Frame<'_>, centre: Point, radius: f64) {
        frame.fill(&self.bomb, placed(centre, radius, 0.0), frame.theme.object(BOMB));
    }
}

fn placed(centre: Point, radius: f64, degrees: f32) -> Affine {
    Affine::translate(centre.to_vec2())
        * Affine::rotate(f64::from(degrees).to_radians())
        * Affine::scale(radius)
}
