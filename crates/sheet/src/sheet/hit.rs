//! From a point on the sheet to the object there.

use kurbo::{Point, Rect, Vec2};
use lanesheet_core::{Beat, Inspection, Message, SortByNumber};
use serde::Serialize;

use super::Sheet;
use crate::layout::Span;
use crate::paint::{CountingSurface, Target};

/// An object on the sheet.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Hit {
    /// What it is.
    pub object: Inspection,
    /// How it is hit, if the view suggests that: `left foot, crossover`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Message>,
    /// Left, top, width and height on the sheet.
    pub bounds: [f64; 4],
}

impl Sheet {
    /// The object nearest to `point`, if one is within `reach` of it.
    pub fn hit(&self, point: Point, reach: f64) -> Option<Hit> {
        let (column, pointed) = (&self.columns()[self.column_at(point.x)], self.beat_at(point));
        let mut unseen = CountingSurface::default();
        let frame = self.frame(&mut unseen, column, Vec2::ZERO, 1.0);
        let (mut best, mut indices): (Option<(f64, usize, Rect)>, _) = (None, 0..);
        self.painter().for_each_object(&mut |object, locate| {
            let ((start, end), index) = (object.extent(), indices.next().unwrap_or_default());
            let is_here = column.span.contains(start) || start < column.span.start && end > column.span.start;
            let Some(Target { bounds, depth }) = is_here.then(|| locate(&frame, pointed)).flatten() else {
                return;
            };
            let bounds = frame.on_surface(bounds);
            let outside = (bounds.x0 - point.x)
                .max(point.x - bounds.x1)
                .max(bounds.y0 - point.y)
                .max(point.y - bounds.y1);
            let remoteness = outside.max(0.0) + depth * reach;
            if outside <= reach && best.is_none_or(|(least, ..)| remoteness < least) {
                best = Some((remoteness, index, bounds));
            }
        });
        best.and_then(|(_, index, bounds)| self.describe(index, bounds))
    }

    /// The `steps`th object from the first one at or after `beat`, for going through a chart by keyboard.
    pub fn hit_in_order(&self, beat: Beat, steps: i32) -> Option<Hit> {
        let shown = Span { start: self.columns()[0].span.start, end: self.columns().last()?.span.end };
        let mut starts = Vec::new();
        self.chart().objects.game().for_each(&mut |object| starts.push((object.beat(), starts.len())));
        starts.retain(|(start, _)| shown.contains(*start));
        starts.sort_by_number(|start| start.0);
        let place = starts
            .partition_point(|(start, _)| *start < beat - Beat(1e-6))
            .checked_add_signed(steps as isize)?;
        let &(start, index) = starts.get(place)?;

        let (mut unseen, mut indices, mut target) = (CountingSurface::default(), 0.., None);
        let frame = self.frame(&mut unseen, self.column_of(start), Vec2::ZERO, 1.0);
        self.painter().for_each_object(&mut |_, locate| {
            if indices.next() == Some(index) {
                target = locate(&frame, start);
            }
        });
        self.describe(index, frame.on_surface(target?.bounds))
    }

    fn describe(&self, index: usize, at: Rect) -> Option<Hit> {
        Some(Hit {
            object: self.chart().inspect(index)?,
            technique: self.shown_technique().and_then(|technique| technique.describe(index)),
            bounds: [at.x0, at.y0, at.width(), at.height()],
        })
    }
}
