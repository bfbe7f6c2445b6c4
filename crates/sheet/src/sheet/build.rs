//! Laying a chart, a diff or two charts out as a sheet.

use super::laid_out::{Sheet, ThemedPainter};
use super::technique;
use crate::games::painter_for;
use crate::layout::{Axis, Column, MARGIN, Overhang, Scales, Span, pack};
use crate::paint::{Label, LabelKind, Labels, Theme, grid};
use crate::view::View;
use lanesheet_core::games::Objects;
use lanesheet_core::{Beat, Chart, Diff, Message, message};
use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

const COLUMN_GAP: f64 = 12.0;
/// The range of column lengths in CSS pixels, however small or large the sheet is asked to be.
const COLUMN_LENGTHS: Range<f64> = 24.0..100_000.0;

impl Sheet {
    /// Lays a chart out in columns of this height.
    pub fn new(chart: impl Into<Arc<Chart>>, view: &View, height: f64) -> Self {
        Self::plain(chart.into(), view, height).placed(view)
    }

    /// The new chart dimmed, under its removed, changed and added objects.
    pub fn of_diff(diff: &Diff, view: &View, height: f64) -> Self {
        let (chart, theme) = (rearranged(Arc::new(diff.chart.clone()), view), Theme::of(view));
        let themed = |objects: &Objects, theme| ThemedPainter {
            painter: painter_for(objects, &chart.timing, view),
            theme,
        };
        let mut painters = vec![themed(&chart.objects, theme.dimmed())];
        for (edit, mut objects) in diff.objects.clone() {
            objects.rearrange(view.mirror, view.lanes.as_ref());
            painters.push(themed(&objects, theme.tinted(theme.edits[edit as usize])));
        }
        let signs = diff.changes.iter().map(|change| {
            Label::new(change.beat, LabelKind::Edit(change.edit), change.edit.sign().replace('-', "−"))
        });
        let mut sheet = Self::unplaced(painters, signs.collect(), chart, view, height);
        sheet.remarks.push(diff.tally());
        sheet.placed(view)
    }

    /// Each column holds the same beats of both charts, each under its name.
    pub fn side_by_side(chart: &Chart, other: &Chart, view: &View, height: f64) -> Self {
        let last_beat = chart.timing.end().max(other.timing.end()) - Beat(1e-6);
        let [mut sheet, mut beside] = [chart, other].map(|chart| {
            let mut chart = chart.clone();
            chart.timing.lengthen_past(last_beat);
            Self {
                name: Some(chart.meta.label_for(view.arcade).to_string()),
                ..Self::plain(Arc::new(chart), view, height)
            }
        });
        (beside.axis, beside.scale) = (sheet.axis.clone(), sheet.scale);
        sheet.remarks.push(message!("beside-chart", chart = other.meta.label_for(view.arcade)));
        sheet.beside = Some(Box::new(beside));
        sheet.placed(view)
    }

    fn plain(chart: Arc<Chart>, view: &View, height: f64) -> Self {
        let chart = rearranged(chart, view);
        let own = ThemedPainter {
            painter: painter_for(&chart.objects, &chart.timing, view),
            theme: Theme::of(view),
        };
        Self::unplaced(vec![own], Vec::new(), chart, view, height)
    }

    /// A sheet with no columns yet.
    fn unplaced(
        painters: Vec<ThemedPainter>,
        mut labels: Vec<Label>,
        chart: Arc<Chart>,
        view: &View,
        height: f64,
    ) -> Self {
        let (painter, timing) = (&painters[0].painter, &chart.timing);
        let track = painter.track();
        let axis = Axis::new(view.axis.unwrap_or(track.default_axis), timing);
        let size = view.size.map_or(1.0, |size| size.clamp(Self::SIZES.start, Self::SIZES.end));
        let room = if height.is_nan() {
            COLUMN_LENGTHS.start
        } else {
            (height / size - 2.0 * track.padding).clamp(COLUMN_LENGTHS.start, COLUMN_LENGTHS.end)
        };
        let scales = Scales::new(timing, &axis, room);
        let scale = match view.scale {
            Some(scale) if view.size.is_some() => scales.nearest(scale),
            Some(scale) => scales.limited(scale),
            None => scales.fitting(painter.wanted_scale(&axis)),
        };
        labels.extend(painter.labels(&chart.comments));
        labels.extend(chart.diagnostics.iter().filter(|_| view.problems).filter_map(Label::of_problem));
        let technique = view.technique.then(|| chart.technique());
        labels.extend(technique.iter().flat_map(|technique| technique::labels(&chart, technique)));
        Self {
            technique: technique.map_or_else(OnceCell::new, OnceCell::from),
            selection: view
                .selection
                .filter(|range| range.check(&chart).is_ok())
                .map(|range| range.indices(&chart)),
            theme: Theme::of(view),
            labels: Labels::new(timing, labels),
            remarks: remarks(&chart.objects, view),
            view: view.clone(),
            height: (room + 2.0 * track.padding) * size,
            columns: Vec::new(),
            name: None,
            beside: None,
            chart,
            painters,
            track,
            axis,
            scales,
            scale,
            size,
        }
    }

    fn placed(mut self, view: &View) -> Self {
        let all = 0..self.chart.timing.measures().len();
        let measures = view.measures.map_or(all.clone(), |range| range.indices(&self.chart));
        if measures != all {
            self.remarks
                .insert(0, message!("measures-shown", first = measures.start + 1, last = measures.end));
        }
        let (room, mut left) = ((self.height / self.size - 2.0 * self.track.padding) / self.scale, MARGIN);
        for span in pack(&self.chart.timing, measures, &self.axis, room) {
            let mut column = self.column_from(left, span);
            if let Some(beside) = &mut self.beside {
                let other = beside.column_from(column.right - COLUMN_GAP * self.size, span);
                beside.columns.push(other);
                column.right = other.right + 3.0 * COLUMN_GAP * self.size;
            }
            left = column.right;
            self.columns.push(column);
        }
        self
    }

    fn column_from(&self, left: f64, span: Span) -> Column {
        let timing = &self.chart.timing;
        let overhangs = self.painters.iter().map(|themed| themed.painter.overhang(span));
        let overhang = overhangs.fold(Overhang::default(), Overhang::max);
        let numbers = grid::number_gutter(timing, self.track, self.size);
        let track_left = (left + (numbers + overhang.left) * self.size).ceil();
        let rest = self.track.width() + overhang.right + self.labels.gutter(timing, span) + COLUMN_GAP;
        Column { span, left, right: (track_left + rest * self.size).ceil(), track_left, overhang }
    }
}

fn rearranged(mut chart: Arc<Chart>, view: &View) -> Arc<Chart> {
    if view.mirror || view.lanes.is_some() {
        Arc::make_mut(&mut chart).objects.rearrange(view.mirror, view.lanes.as_ref());
    }
    chart
}

fn remarks(objects: &Objects, view: &View) -> Vec<Message> {
    let order = view.lanes.as_ref().filter(|order| order.check(objects.game().lanes()).is_ok());
    let remarks = [
        view.mirror.then(|| message!("mirrored")),
        order.map(|order| message!("lane-order", order = order.to_string())),
        view.technique.then(|| message!("technique-is-suggested")),
    ];
    remarks.into_iter().flatten().collect()
}
