//! The small signs on lasers: where a section starts, and which slams spin the highway.

use kurbo::{Affine, PathEl};
use lanesheet_core::games::ksm::{Objects, Side, SpinKind};

use super::colors::LASERS;
use super::lasers::{self, Section, sections};
use crate::paint::Frame;
use crate::paint::shapes::{circle, polygon, polyline};

const START_HEIGHT: f64 = 7.0;
const SPIN_RADIUS: f64 = 7.5;

/// An arrowhead under each section's first point.
pub(super) fn paint_starts(frame: &mut Frame<'_>, objects: &Objects) {
    let (half_width, height) = (lasers::width(frame) * 0.36, frame.px(START_HEIGHT));
    let arrowhead = polygon(&[(0.0, 0.0), (half_width, -height), (-half_width, -height)]);
    for (lasers, color) in objects.lasers.iter().zip(LASERS.map(|laser| frame.theme.object(laser))) {
        for section in sections(frame, lasers) {
            let first = section.laser.points[0];
            if frame.span.contains(first.beat) {
                let place = Affine::translate((section.x(frame, first.from), frame.rise(first.beat)));
                frame.fill(&arrowhead, place, color.mixed(frame.theme.text, 0.35));
            }
        }
    }
}

/// A badge on the slam's starting end, where its own laser never is. The game ignores a spin with no slam.
pub(super) fn paint_spins(frame: &mut Frame<'_>, objects: &Objects) {
    let radius = frame.px(SPIN_RADIUS);
    for spin in frame.sample(frame.span.select(&objects.spins, |spin| spin.beat)) {
        let Some((laser, index)) = objects.slam_of(spin) else { continue };
        let section = Section::of(objects, laser);
        let centre = (
            section.x(frame, laser.points[index].from),
            section.departure(frame, index) + radius + frame.hairline(),
        );
        let facing = if spin.direction == Side::Right { 1.0 } else { -1.0 };
        let place = Affine::translate(centre) * Affine::scale_non_uniform(facing * radius, radius);
        let color = frame.theme.object(LASERS[usize::from(laser.knob)]).mixed(frame.theme.text, 0.55);
        let (shaft, head) = spin_arrow(spin.kind);
        frame.fill(&circle(), place, frame.theme.background.with_opacity(0.85));
        frame.stroke(&shaft, place, 1.4 * frame.ratio, color);
        frame.fill(&head, place, color);
    }
}

/// An arrow in the unit circle that heads right: three quarters of a ring, an arch, or a zigzag.
fn spin_arrow(kind: SpinKind) -> (Vec<PathEl>, Vec<PathEl>) {
    let ring = |quarters: usize, place: Affine| {
        circle()[..=quarters].iter().map(|element| place * *element).collect()
    };
    let head = |x: f64, y: f64| polygon(&[(x + 0.6, y), (x - 0.05, y + 0.42), (x - 0.05, y - 0.42)]);
    match kind {
        SpinKind::Full => (ring(3, Affine::scale_non_uniform(0.6, -0.6)), head(0.0, 0.6)),
        SpinKind::Half => {
            let falling_head = polygon(&[(0.5, -0.65), (0.08, 0.0), (0.92, 0.0)]);
            (ring(2, Affine::new([-0.58, 0.0, 0.0, 0.58, -0.08, -0.05])), falling_head)
        }
        SpinKind::Swing => {
            (polyline([(-0.9, 0.0), (-0.6, 0.4), (-0.2, -0.4), (0.1, 0.0), (0.4, 0.0)]), head(0.38, 0.0))
        }
    }
}
