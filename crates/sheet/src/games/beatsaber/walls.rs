//! Walls, merged into areas that never overlap, so that thousands of them are as translucent as one.

use std::ops::Range;

use kurbo::{Affine, Rect};
use lanesheet_core::games::beatsaber::{LANES, LAYERS, Wall};
use lanesheet_core::{Beat, SortByNumber};

use super::colors::WALL;
use crate::layout::Span;
use crate::paint::Frame;
use crate::paint::shapes::hatch;

/// How far the marks of decorative walls reach from the track, in CSS pixels.
pub(super) const MARGIN: f64 = 6.0;
const SLICES_PER_LANE: usize = 4;
/// The first and the last are the margins, and the rest are the track.
const SLICES: usize = LANES * SLICES_PER_LANE + 2;
const MIN_OBSTACLE_WIDTH: f32 = 0.3;
const SHORTEST: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Height {
    /// Decoration: beside the track, underfoot, above the player's head, or as thin as wall art is.
    Slight,
    Crouch,
    Full,
}

const HEIGHTS: [Height; 3] = [Height::Slight, Height::Crouch, Height::Full];

/// For each height and slice, the sorted spans that walls cover.
pub(super) struct Walls([[Vec<Span>; SLICES]; HEIGHTS.len()]);

impl Walls {
    pub fn new(walls: &[Wall]) -> Self {
        let mut in_order: Vec<&Wall> = walls.iter().collect();
        in_order.sort_by_number(|wall| wall.extent().0);
        let mut covered = Self(Default::default());
        for wall in in_order {
            let (start, end) = wall.extent();
            let span = Span { start: start.max(Beat::ZERO), end: end.max(Beat::ZERO) };
            let slices = slices(wall);
            let height = if is_margin(&slices) { Height::Slight } else { height(wall) };
            for spans in &mut covered.0[height as usize][slices] {
                match spans.last_mut() {
                    Some(last) if span.start <= last.end => last.end = last.end.max(span.end),
                    _ => spans.push(span),
                }
            }
        }
        covered
    }

    /// Where each wall that the player must dodge begins, in no order and often several times.
    pub fn starts(&self) -> impl Iterator<Item = Beat> {
        self.0[Height::Crouch as usize..].iter().flatten().flatten().map(|span| span.start)
    }

    /// The area that those walls cover at a beat, as the player sees it, in lanes and layers.
    pub fn faces_at(&self, beat: Beat) -> Vec<Rect> {
        let covers = |height: Height, slice: usize| {
            let spans = &self.0[height as usize][slice];
            spans[..spans.partition_point(|span| span.start <= beat)]
                .last()
                .is_some_and(|span| beat <= span.end)
        };
        let mut faces: Vec<Rect> = Vec::new();
        for slice in 1..SLICES - 1 {
            let heights = [(Height::Full, 0.0), (Height::Crouch, 2.0)];
            let Some((_, bottom)) = heights.into_iter().find(|(height, _)| covers(*height, slice)) else {
                continue;
            };
            match faces.last_mut().filter(|face| (face.x1, face.y0) == (lane_of(slice), bottom)) {
                Some(face) => face.x1 = lane_of(slice + 1),
                None => faces.push(Rect::new(lane_of(slice), bottom, lane_of(slice + 1), LAYERS as f64)),
            }
        }
        faces
    }

    pub fn paint(&self, frame: &mut Frame<'_>) {
        for (height, slices) in HEIGHTS.into_iter().zip(&self.0) {
            for area in areas(frame, slices) {
                paint_area(frame, area, height);
            }
        }
    }
}

pub(super) fn bounds(frame: &Frame<'_>, wall: &Wall) -> Rect {
    let ((start, end), slices) = (wall.extent(), slices(wall));
    let rise = frame.clamped(start, end);
    Rect::new(
        x_of(frame, slices.start),
        rise.start,
        x_of(frame, slices.end),
        rise.end.max(rise.start + frame.px(SHORTEST)),
    )
}

fn height(wall: &Wall) -> Height {
    let (bottom, top) = (
        wall.cell.layer.min(wall.cell.layer + wall.height),
        wall.cell.layer.max(wall.cell.layer + wall.height),
    );
    match bottom {
        _ if top <= 2.0 || top - bottom < MIN_OBSTACLE_WIDTH || wall.width.abs() < MIN_OBSTACLE_WIDTH => {
            Height::Slight
        }
        ..=1.0 => Height::Full,
        ..3.0 => Height::Crouch,
        _ => Height::Slight,
    }
}

fn slices(wall: &Wall) -> Range<usize> {
    let slice = |lane: f32| ((lane * SLICES_PER_LANE as f32).round() as usize).min(SLICES - 2) + 1;
    let (near, far) = (wall.cell.lane, wall.cell.lane + wall.width);
    let on_track = slice(near.min(far))..slice(near.max(far));
    match height(wall) {
        Height::Crouch | Height::Full if !on_track.is_empty() => on_track,
        _ if near + far < LANES as f32 => 0..1,
        _ => SLICES - 1..SLICES,
    }
}

fn is_margin(slices: &Range<usize>) -> bool {
    slices.end == 1 || slices.start == SLICES - 1
}

fn lane_of(slice: usize) -> f64 {
    (slice as f64 - 1.0) / SLICES_PER_LANE as f64
}

/// The x of a slice's left edge.
fn x_of(frame: &Frame<'_>, slice: usize) -> f64 {
    match slice {
        0 => -frame.px(MARGIN - 2.0),
        SLICES => frame.track_width() + frame.px(MARGIN - 2.0),
        _ => (lane_of(slice) / LANES as f64 * frame.track_width()).round(),
    }
}

/// Neighbouring slices that cover the same pixels make one rectangle.
fn areas(frame: &Frame<'_>, slices: &[Vec<Span>]) -> Vec<Rect> {
    let mut areas: Vec<Rect> = Vec::new();
    for (slice, spans) in slices.iter().enumerate() {
        let (left, right, earlier) = (x_of(frame, slice), x_of(frame, slice + 1), areas.len());
        for rise in stretches(frame, spans) {
            match areas[..earlier].iter_mut().rfind(|area| area.x1 == left && (area.y0..area.y1) == rise) {
                Some(area) => area.x1 = right,
                None => areas.push(Rect::new(left, rise.start, right, rise.end)),
            }
        }
    }
    areas
}

fn stretches(frame: &Frame<'_>, spans: &[Span]) -> Vec<Range<f64>> {
    let mut stretches: Vec<Range<f64>> = Vec::new();
    let touching = frame.span.overlapping(spans, |span| (span.start, span.end));
    for span in touching.iter().filter(|span| span.end > frame.span.start || frame.span.contains(span.start))
    {
        let rise = frame.clamped(span.start, span.end);
        let end = rise.end.max(rise.start + frame.px(SHORTEST));
        match stretches.last_mut() {
            Some(last) if rise.start <= last.end => last.end = end,
            _ => stretches.push(rise.start..end),
        }
    }
    stretches
}

fn paint_area(frame: &mut Frame<'_>, area: Rect, height: Height) {
    let (color, line) = (frame.theme.object(WALL), frame.hairline());
    let opacity = match height {
        Height::Slight => 0.45,
        Height::Crouch => 0.08,
        Height::Full => 0.3,
    };
    frame.rect(area.x0..area.x1, area.y0..area.y1, color.with_opacity(opacity));
    if height == Height::Crouch {
        frame.stroke(&hatch(area, frame.px(7.0)), Affine::IDENTITY, line, color.with_opacity(0.5));
    }
    // The near face, which is what the player has to get out of the way of.
    if height != Height::Slight {
        frame.rect(area.x0..area.x1, area.y0..area.y0 + line, color.with_opacity(0.5));
    }
}
