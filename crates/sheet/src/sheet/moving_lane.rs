//! One large track that scrolls to a judgement line, as in the game.

use kurbo::{Point, Size, Vec2};
use lanesheet_core::Seconds;

use super::Sheet;
use crate::layout::{Axis, Column, Overhang, Span};
use crate::paint::{Frame, Surface, grid};
use crate::view::AxisKind;

/// At a speed of this many BPM, a note takes a second to come down the lane.
const ONE_SECOND_SPEED: f64 = 480.0;
const MAX_SIZE: f64 = 3.0;
/// Around the diagram, in CSS pixels.
const MARGIN: f64 = 12.0;

/// What stays the same from one frame of a sheet's moving lane to the next.
pub struct MovingLane {
    /// Whether it ignores tempo changes, stops and scroll changes.
    pub is_constant: bool,
    axis: Axis,
    overhang: Overhang,
    main_bpm: f64,
}

/// One frame of a moving lane.
#[derive(Debug, Clone, Copy)]
pub struct LaneFrame {
    /// The time in the song.
    pub time: Seconds,
    /// As players give it: the main tempo times the multiplier.
    pub speed: f64,
    /// In CSS pixels.
    pub size: Size,
    /// Device pixels per CSS pixel.
    pub ratio: f64,
}

impl MovingLane {
    /// It can be painted only with this sheet.
    pub fn new(sheet: &Sheet, is_constant: bool) -> Self {
        let (chart, timing) = (sheet.chart(), &sheet.chart().timing);
        let scroll = chart.objects.game().scroll(timing).filter(|_| !is_constant);
        Self {
            is_constant,
            axis: scroll
                .map_or_else(|| Axis::new(AxisKind::Time, timing), |changes| Axis::scrolling(&changes)),
            overhang: sheet
                .columns()
                .iter()
                .map(|column| column.overhang)
                .fold(Overhang::default(), Overhang::max),
            main_bpm: timing.main_bpm(),
        }
    }

    /// The background is the caller's to fill.
    pub fn paint(
        &self,
        sheet: &Sheet,
        surface: &mut dyn Surface,
        LaneFrame { time, speed, size, ratio }: LaneFrame,
    ) {
        let (track, timing, painter) = (sheet.track, &sheet.chart().timing, sheet.painter());
        let beside = self.overhang.left.max(self.overhang.right) + grid::number_gutter(timing, track, 1.0);
        let zoom = (size.width / (track.width() + 2.0 * beside)).min(size.height / 200.0).min(MAX_SIZE);
        let diagram_zoom = (size.height / 600.0).min(1.0);
        let diagram = painter.diagram_size() * diagram_zoom;
        let line = diagram.height + 2.0 * MARGIN + 12.0 * zoom;
        let length = (size.height - line).max(1.0);

        let spacing =
            if self.is_constant { 1.0 } else { sheet.chart().objects.game().spacing_at(timing, time) };
        let scale = length * speed / ONE_SECOND_SPEED * 60.0 / self.main_bpm * spacing.clamp(0.02, 50.0);
        let start_distance = self.axis.distance_at_time(timing, time, self.main_bpm);
        let ends =
            [0.0, length + track.padding * zoom].map(|rise| self.axis.beat(start_distance + rise / scale));
        let column = Column {
            span: Span { start: ends[0], end: ends[1] },
            overhang: self.overhang,
            ..sheet.columns()[0]
        };
        let origin = |width: f64, from_edge: f64| {
            let y = if track.time_runs_up { size.height - from_edge } else { from_edge };
            Point::new((size.width - width) / 2.0 * ratio, y * ratio).round()
        };
        let mut frame = Frame {
            axis: &self.axis,
            ratio: ratio * zoom,
            size: zoom,
            scale: scale * ratio,
            origin: origin(track.width() * zoom, line),
            start_distance,
            ..sheet.frame(surface, &column, Vec2::ZERO, ratio)
        };
        grid::paint_lanes(&mut frame);
        grid::paint_measures(&mut frame, self.overhang);
        painter.paint_backdrop(&mut frame, self.overhang);
        let reach = frame.px(6.0);
        frame.rect(-reach..frame.track_width() + reach, -frame.px(1.5)..0.0, frame.theme.tempo);
        sheet.paint_objects(&mut frame);
        (frame.origin, frame.ratio) = (origin(diagram.width, MARGIN), ratio * diagram_zoom);
        painter.paint_diagram(&mut frame, timing.beat_at(time), sheet.technique());
    }
}
