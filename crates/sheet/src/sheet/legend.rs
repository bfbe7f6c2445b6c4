//! What each shape on a sheet means, shown by painting a tiny chart of it.

use kurbo::{Point, Size, Vec2};
use lanesheet_core::formats::read_text;
use lanesheet_core::{Beat, Message};

use super::Sheet;
use crate::layout::{Column, Span};
use crate::paint::{LegendExample, Surface, grid};
use crate::view::{AxisKind, View};

/// The height of an example's one beat, in CSS pixels.
const HEIGHT: f64 = 52.0;

/// One row of a legend.
pub struct LegendEntry {
    /// What it shows.
    pub name: Message,
    sheet: Sheet,
}

impl Sheet {
    /// The legend for this game, layout and theme.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let View { layout, theme, colorblind, colors, .. } = self.view().clone();
        let (scale, axis) = (Some(HEIGHT), Some(AxisKind::Beat));
        let view = View { layout, theme, colorblind, colors, scale, axis, ..View::default() };
        let entries = |samples: Vec<LegendExample>, technique: bool| {
            let view = View { technique, ..view.clone() };
            samples.into_iter().filter_map(move |sample| {
                let sheet = Self::new(read_text("", &sample.text).ok()?, &view, 10.0 * HEIGHT);
                Some(LegendEntry { name: sample.name, sheet })
            })
        };
        let of_technique = if self.view().technique { self.painter().technique_legend() } else { Vec::new() };
        entries(of_technique, true).chain(entries(self.painter().legend(), false)).collect()
    }
}

impl LegendEntry {
    /// In CSS pixels.
    pub fn size(&self) -> Size {
        let overhang = self.column().overhang;
        Size::new((overhang.left + self.sheet.track_width() + overhang.right).ceil() + 1.0, HEIGHT)
    }

    /// Paints it with its top left corner at the surface's, and no background.
    pub fn paint(&self, surface: &mut dyn Surface, ratio: f64) {
        let column = self.column();
        let mut frame = self.sheet.frame(surface, &column, Vec2::ZERO, ratio);
        let start = if frame.track.time_runs_up { HEIGHT } else { 0.0 };
        frame.origin = Point::new(column.overhang.left * ratio, start * ratio).round();
        grid::paint_lanes(&mut frame);
        self.sheet.painter().paint_backdrop(&mut frame, column.overhang);
        self.sheet.paint_objects(&mut frame);
    }

    fn column(&self) -> Column {
        Column { span: Span { start: Beat::ZERO, end: Beat(1.0) }, ..self.sheet.columns()[0] }
    }
}
