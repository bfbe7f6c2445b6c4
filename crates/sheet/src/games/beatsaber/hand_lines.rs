//! A faint line from each of a hand's swings to its next.

use kurbo::{Affine, Point};
use lanesheet_core::games::beatsaber::Swing;
use lanesheet_core::{Beat, Seconds};

use super::colors::{HANDS, RESET};
use super::places::on_line;
use crate::color::Color;
use crate::paint::shapes::polyline;
use crate::paint::{Emphasis, Frame};

/// For each hand, in order.
#[derive(Default)]
pub(super) struct HandLines([Vec<Waypoint>; 2]);

struct Waypoint {
    beat: Beat,
    time: Seconds,
    lane: f64,
    follows_on: bool,
    is_reset: bool,
}

impl HandLines {
    pub fn add(&mut self, &Swing { hand, beat, time, reset, .. }: &Swing, lane: f64) {
        let line = &mut self.0[hand as usize];
        let follows_on = line.last().is_some_and(|last| time - last.time <= Swing::MAX_REST);
        line.push(Waypoint { beat, time, lane, follows_on, is_reset: reset });
    }

    pub fn paint(&self, frame: &mut Frame<'_>) {
        // The changed notes of a diff do not follow each other.
        if matches!(frame.theme.emphasis, Emphasis::Tinted(_)) {
            return;
        }
        for (line, swatch) in self.0.iter().zip(HANDS) {
            stroke(frame, line, |end| end.follows_on, 0.0, frame.theme.object(swatch).with_opacity(0.5));
        }
    }

    /// It is painted over the notes, so it stops short of them.
    pub fn paint_resets(&self, frame: &mut Frame<'_>) {
        for line in &self.0 {
            stroke(frame, line, |end| end.is_reset, frame.px(12.0), frame.theme.color(RESET));
        }
    }
}

/// The pieces of a line that lead to the wanted waypoints, less `clearance` at either end.
fn stroke(
    frame: &mut Frame<'_>,
    line: &[Waypoint],
    is_wanted: fn(&Waypoint) -> bool,
    clearance: f64,
    color: Color,
) {
    let first = line.partition_point(|point| point.beat < frame.span.start).max(1);
    let end = line.len().min(line.partition_point(|point| point.beat < frame.span.end) + 1);
    let piece = |index: usize| {
        let [from, to] = [&line[index - 1], &line[index]].map(|point| on_line(frame, point.beat, point.lane));
        let share = clearance / from.distance(to).max(2.0 * clearance + 1.0);
        polyline(within(frame, from.lerp(to, share), to.lerp(from, share)))
    };
    let ends = frame.sample_indices(first..end.max(first)).filter(|index| is_wanted(&line[*index]));
    let path: Vec<_> = ends.flat_map(piece).collect();
    if !path.is_empty() {
        frame.stroke(&path, Affine::IDENTITY, 2.0 * frame.ratio, color);
    }
}

/// The part of a stroke that lies in the column.
fn within(frame: &Frame<'_>, from: Point, to: Point) -> [Point; 2] {
    [from, to].map(|end| match end.y.max(0.0).min(frame.length() + frame.hairline()) {
        rise if rise == end.y || from.y == to.y => Point::new(end.x, rise),
        rise => from.lerp(to, (rise - from.y) / (to.y - from.y)),
    })
}
