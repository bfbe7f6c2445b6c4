//! Painting a sheet's columns on a surface.

use super::Sheet;
use crate::layout::{Column, Span};
use crate::paint::{CountingSurface, Frame, Surface, grid};
use kurbo::{Point, Size, Vec2};
use lanesheet_core::{Beat, Limit};
use std::cell::Cell;
use std::ops::Range;

impl Sheet {
    /// Paints the columns that show between two x positions in device pixels, the first of which
    /// becomes the surface's left edge. The background is the caller's to fill.
    pub fn paint(&self, surface: &mut dyn Surface, window: Range<f64>, ratio: f64) {
        let columns = self.column_at(window.start / ratio)..self.column_at(window.end / ratio) + 1;
        self.paint_columns(surface, columns, Vec2::new(-window.start, 0.0), ratio);
    }

    /// The size of the game's view of one moment from the front, if it has one.
    pub fn front_view_size(&self) -> Option<Size> {
        self.painter().front_view_size()
    }

    /// Paints that view at one beat, with its top left corner at the surface's.
    pub fn paint_front_view(&self, surface: &mut dyn Surface, beat: Beat, ratio: f64) {
        let mut frame = self.frame(surface, &self.columns[0], Vec2::ZERO, ratio / self.size);
        frame.origin = Point::new(0.0, (self.front_view_size().unwrap_or_default().height * ratio).round());
        self.painter().paint_front_view(&mut frame, beat);
    }

    /// A small file can ask for the same long curves in every column, so they are counted before any is drawn.
    pub(crate) fn check_shapes(&self, mut columns: Range<usize>) -> Result<(), Limit> {
        let mut counter = CountingSurface::default();
        columns.try_for_each(|column| {
            self.paint_columns(&mut counter, column..column + 1, Vec2::ZERO, 1.0);
            Limit::Shapes.check(counter.0 as f64)
        })
    }

    /// `shift` is in whole device pixels.
    pub(crate) fn paint_columns(
        &self,
        surface: &mut dyn Surface,
        columns: Range<usize>,
        shift: Vec2,
        ratio: f64,
    ) {
        self.beside.iter().for_each(|beside| beside.paint_columns(surface, columns.clone(), shift, ratio));
        for column in &self.columns[columns] {
            let mut frame = self.frame(surface, column, shift, ratio);
            grid::paint_lanes(&mut frame);
            self.selected_span().into_iter().for_each(|span| grid::paint_selection(&mut frame, span, column));
            grid::paint_measures(&mut frame, column.overhang);
            self.painter().paint_backdrop(&mut frame, column.overhang);
            self.labels.paint(&mut frame, column.overhang);
            self.paint_objects(&mut frame);
            self.name.iter().for_each(|name| grid::paint_name(&mut frame, name));
            if frame.is_thinned.get() {
                grid::paint_thinning_notice(&mut frame);
            }
        }
    }

    /// The chart's objects, a diff's over them, and then the technique.
    pub(crate) fn paint_objects<'a>(&'a self, frame: &mut Frame<'a>) {
        for themed in &self.painters {
            frame.theme = &themed.theme;
            themed.painter.paint(frame);
        }
        frame.theme = &self.theme;
        if let Some(technique) = self.shown_technique() {
            self.painter().paint_technique(frame, technique);
        }
    }

    pub(crate) fn frame<'a>(
        &'a self,
        surface: &'a mut dyn Surface,
        column: &Column,
        shift: Vec2,
        ratio: f64,
    ) -> Frame<'a> {
        Frame {
            theme: &self.theme,
            axis: &self.axis,
            timing: &self.chart.timing,
            is_by_rhythm: self.view.rhythm,
            span: column.span,
            track: self.track,
            ratio: ratio * self.size,
            size: self.size,
            scale: self.scale() * ratio,
            origin: Point::new(column.track_left * ratio, self.start_y() * ratio).round() + shift,
            start_distance: self.axis.distance(column.span.start),
            surface,
            scratch: Vec::new(),
            is_thinned: Cell::new(false),
        }
    }

    fn selected_span(&self) -> Option<Span> {
        let (Range { start, end }, timing) = (self.selection.clone()?, &self.chart.timing);
        Some(Span { start: timing.measures().get(start)?.beat, end: timing.measure_end(end - 1) })
    }
}
