//! Where lasers lie in a column, in the game's own proportions.

use kurbo::{Affine, ParamCurve, Point, QuadBez, Rect};
use lanesheet_core::Beat;
use lanesheet_core::games::ksm::{BT_LANES, Curve, Laser, LaserPoint, Objects};

use super::colors::LASERS;
use super::ribbon::Ribbon;
use crate::layout::{Overhang, Span};
use crate::paint::{Frame, thinned};

/// In CSS pixels. A laser's sizes follow from it.
pub(super) const LANE_WIDTH: f64 = 15.0;
/// In lanes.
const WIDTH: f64 = 48.0 / 42.0;
/// How far outside the track a normal laser's centre goes, in lanes.
const OVERTRAVEL: f64 = 20.0 / 42.0;
/// A slam is as thick as the 32nd note that the game gives it, within these CSS pixels.
const SLAM_THICKNESS: (f64, f64) = (5.0, 9.0);
const TAIL_LENGTH: f64 = 7.0;
/// How much of the way to the next point a slam may cover, so that rapid ones stay separate.
const SLAM_SHARE: f64 = 0.6;
const STRAIGHT: Curve = Curve { time: 0.5, travel: 0.5 };

/// A section with the beat at which its knob's next one starts.
#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    pub laser: &'a Laser,
    next_start: Option<Beat>,
}

/// The sections to paint of one knob.
pub(super) fn sections<'a>(
    frame: &Frame<'_>,
    lasers: &'a [Laser],
) -> impl Iterator<Item = Section<'a>> + use<'a> {
    frame.sample(touching(lasers, frame.span)).map(|laser| Section::among(lasers, laser))
}

fn touching(lasers: &[Laser], span: Span) -> &[Laser] {
    span.overlapping(lasers, |laser| (laser.start(), laser.end()))
}

pub(super) fn overhang(objects: &Objects, span: Span) -> Overhang {
    let (mut leftmost, mut rightmost) = (0.0, 1.0);
    let wide =
        objects.lasers.iter().flat_map(|knob| thinned(touching(knob, span))).filter(|laser| laser.wide);
    for section in wide.map(|laser| Section::of(objects, laser)) {
        let points = &section.laser.points[section.points_around(span)];
        for position in points.iter().flat_map(|point| [point.from, point.to]) {
            let position = section.laser.on_normal_scale(position);
            (leftmost, rightmost) = (position.min(leftmost), position.max(rightmost));
        }
    }
    let beyond =
        |position: f64| (centre_in_lanes(position) - BT_LANES as f64 + WIDTH / 2.0) * LANE_WIDTH + 1.0;
    Overhang { left: beyond(1.0 - leftmost), right: beyond(rightmost) }
}

pub(super) fn paint(frame: &mut Frame<'_>, objects: &Objects) {
    let line = frame.hairline();
    let mut ribbon = Ribbon::new((width(frame) - line) / 2.0);
    let mut outlines = [Vec::new(), Vec::new()];
    for (knob, lasers) in objects.lasers.iter().enumerate() {
        for section in sections(frame, lasers) {
            section.trace(frame, &mut ribbon);
            if let Some(body) = ribbon.body() {
                // With patterns the right laser is hollow and the left solid.
                let opacity = if frame.theme.patterned { [0.7, 0.16][knob] } else { 0.55 };
                frame.fill(&body, Affine::IDENTITY, frame.theme.object(LASERS[knob]).with_opacity(opacity));
                let (starts, ends) =
                    (frame.span.contains(section.laser.start()), section.ends_in(frame.span));
                outlines[knob].push(ribbon.outline(starts, ends));
            }
        }
    }
    // Both outlines go over both bodies, so each laser can be followed through the other.
    for (knob, outlines) in outlines.iter().enumerate() {
        let weight = if frame.theme.patterned && knob == 1 { 2.0 * line } else { line };
        for outline in outlines {
            frame.stroke(outline, Affine::IDENTITY, weight, frame.theme.object(LASERS[knob]));
        }
    }
}

pub(super) fn width(frame: &Frame<'_>) -> f64 {
    (frame.lane_width() * WIDTH).round()
}

fn centre_in_lanes(position: f64) -> f64 {
    position * (BT_LANES as f64 + 2.0 * OVERTRAVEL) - OVERTRAVEL
}

impl<'a> Section<'a> {
    pub fn of(objects: &Objects, laser: &'a Laser) -> Self {
        Self::among(&objects.lasers[usize::from(laser.knob)], laser)
    }

    fn among(knob: &[Laser], laser: &'a Laser) -> Self {
        let next = knob.get(knob.partition_point(|other| other.start() <= laser.start()));
        Self { laser, next_start: next.map(Laser::start) }
    }

    /// The x of the ribbon's centre, placed so that its sides fall on pixel edges.
    pub fn x(&self, frame: &Frame<'_>, position: f64) -> f64 {
        let centre = centre_in_lanes(self.laser.on_normal_scale(position)) * frame.lane_width()
            + frame.hairline() / 2.0;
        (centre - width(frame) / 2.0).round() + width(frame) / 2.0
    }

    /// The rise at which the ribbon leaves a point: its own, or the far edge of its slam.
    pub fn departure(&self, frame: &Frame<'_>, index: usize) -> f64 {
        let point = &self.laser.points[index];
        let rise = frame.rise(point.beat);
        if !point.is_slam() {
            return rise;
        }
        let (thinnest, thickest) = SLAM_THICKNESS;
        let thickness = frame.px((frame.scale / frame.ratio / 8.0).clamp(thinnest, thickest));
        let next = self.laser.points.get(index + 1).map(|next| next.beat).or(self.next_start);
        let room = next.map_or(f64::INFINITY, |next| (frame.rise(next) - rise) * SLAM_SHARE);
        rise + thickness.min(room.round()).max(frame.hairline())
    }

    pub fn slam_bounds(&self, frame: &Frame<'_>, index: usize) -> Rect {
        let point = &self.laser.points[index];
        let corners = [
            (self.x(frame, point.from), frame.rise(point.beat)),
            (self.x(frame, point.to), self.departure(frame, index)),
        ];
        Rect::from_points(corners[0], corners[1]).inflate(width(frame) / 2.0, 0.0)
    }

    /// A square on the ribbon at a beat; `None` if the section is not there.
    pub fn bounds_at(&self, frame: &Frame<'_>, beat: Beat) -> Option<Rect> {
        let first = &self.laser.points[0];
        let position = if beat == first.beat { first.from } else { self.laser.position_at(beat)? };
        Some(Rect::from_center_size(
            (self.x(frame, position), frame.rise(beat)),
            (width(frame), width(frame)),
        ))
    }

    /// The points in `span` and their neighbours on either side.
    fn points_around(&self, span: Span) -> std::ops::Range<usize> {
        let points = &self.laser.points;
        let first = points.partition_point(|point| point.beat <= span.start).saturating_sub(1);
        first..points.len().min(points.partition_point(|point| point.beat < span.end) + 1)
    }

    fn ends_in(&self, span: Span) -> bool {
        let last = &self.laser.points[self.laser.points.len() - 1];
        last.beat < span.end || last.beat == span.end && !last.is_slam()
    }

    /// A slam is whole in the column that it starts in; runs are cut exactly at the column's ends.
    fn trace(&self, frame: &Frame<'_>, ribbon: &mut Ribbon) {
        ribbon.clear();
        let (points, inset) = (&self.laser.points, frame.hairline() / 2.0);
        for index in frame
            .sample_indices(self.points_around(frame.span))
            .take_while(|index| points[*index].beat < frame.span.end)
        {
            let point = &points[index];
            let (x, departure) = (self.x(frame, point.to), self.departure(frame, index));
            let is_whole_slam = point.is_slam() && frame.span.contains(point.beat);
            if is_whole_slam {
                ribbon.slam(self.x(frame, point.from), x, frame.rise(point.beat) + inset, departure - inset);
            } else if point.is_slam() && departure > 0.0 && index + 1 < points.len() {
                ribbon.line_to(Point::new(x, 0.0));
            }
            match points.get(index + 1) {
                Some(next) => self.trace_run(frame, point, next, departure, ribbon),
                None if is_whole_slam => {
                    let room = self.next_start.map_or(f64::INFINITY, |next| frame.rise(next) - departure);
                    ribbon.line_to(Point::new(
                        x,
                        departure + frame.px(TAIL_LENGTH).min((room / 2.0).floor().max(0.0)) - inset,
                    ));
                }
                None => {}
            }
        }
    }

    fn trace_run(
        &self,
        frame: &Frame<'_>,
        point: &LaserPoint,
        next: &LaserPoint,
        departure: f64,
        ribbon: &mut Ribbon,
    ) {
        let curve = point.curve.unwrap_or(STRAIGHT);
        let (from, to) = (self.x(frame, point.to), self.x(frame, next.from));
        let unit = QuadBez::new((from, 0.0), (from + (to - from) * curve.travel, curve.time), (to, 1.0));
        let parameter = |beat: Beat| curve.parameter_at((beat - point.beat).0 / (next.beat - point.beat).0);

        // On the time axis a run bends at each tempo change, and is one Bézier between two of them.
        let visible = Span { start: point.beat.max(frame.span.start), end: next.beat.min(frame.span.end) };
        let before = frame.axis.last_bend(visible.start).max(point.beat);
        let after = frame.axis.next_bend(visible.end).min(next.beat);
        let mut start = before;
        for end in frame.axis.bends(Span { start: before, end: after }).chain([after]) {
            let part = unit.subsegment(parameter(start)..parameter(end));
            let (low, high) = (frame.rise(start).max(departure), frame.rise(end).max(departure));
            let share =
                ((part.p1.y - part.p0.y) / (part.p2.y - part.p0.y).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
            let placed =
                QuadBez::new((part.p0.x, low), (part.p1.x, low + (high - low) * share), (part.p2.x, high));
            if let Some(inside) = cut(placed, share, frame.length()) {
                ribbon.run(inside, point.curve.is_some());
            }
            start = end;
        }
    }
}

/// The part of a rising curve between rise 0 and `length`. Its control point is `share` of the way up.
fn cut(curve: QuadBez, share: f64, length: f64) -> Option<QuadBez> {
    let (low, high) = (curve.p0.y, curve.p2.y);
    if low >= 0.0 && high <= length {
        return Some(curve);
    }
    let parameter = |rise: f64| Curve { time: share, ..STRAIGHT }.parameter_at((rise - low) / (high - low));
    (high > 0.0 && low < length)
        .then(|| curve.subsegment(parameter(low.max(0.0))..parameter(high.min(length))))
}
