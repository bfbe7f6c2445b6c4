use std::cell::OnceCell;
use std::ops::Range;
use std::sync::Arc;

use lanesheet_core::games::Technique;
use lanesheet_core::{Chart, Message};

use super::Caption;
use crate::color::{Color, ColorRole};
use crate::layout::{Axis, Column, MARGIN, Scales, Track};
use crate::paint::{Labels, Painter, Theme};
use crate::view::{Layer, View};

/// A chart laid out in one row of columns. Lengths are CSS pixels unless they are said to be otherwise.
pub struct Sheet {
    pub(super) chart: Arc<Chart>,
    /// The chart's own objects, then any that a diff lays over them.
    pub(super) painters: Vec<ThemedPainter>,
    pub(super) track: Track,
    pub(super) theme: Theme,
    pub(super) axis: Axis,
    pub(super) labels: Labels,
    pub(super) technique: OnceCell<Technique>,
    /// Indices of measures.
    pub(super) selection: Option<Range<usize>>,
    pub(super) remarks: Vec<Message>,
    pub(super) view: View,
    pub(super) scales: Scales,
    /// Before `size` multiplies it, as for every length that a painter gives.
    pub(super) scale: f64,
    pub(super) size: f64,
    pub(super) height: f64,
    pub(super) columns: Vec<Column>,
    /// Written at the start of each column, to tell two charts apart.
    pub(super) name: Option<String>,
    /// Another chart, whose columns lie within the right part of these.
    pub(super) beside: Option<Box<Self>>,
}

pub(super) struct ThemedPainter {
    pub(super) painter: Box<dyn Painter>,
    pub(super) theme: Theme,
}

impl Sheet {
    /// The least and the largest factor on the size of everything.
    pub const SIZES: Range<f64> = 0.03..6.0;

    /// The chart as it is shown: mirrored, if the view says so.
    pub fn chart(&self) -> &Arc<Chart> {
        &self.chart
    }

    /// How the sheet differs from the chart as it was written: cropped, mirrored, in another lane order, or compared.
    pub fn remarks(&self) -> &[Message] {
        &self.remarks
    }

    /// The colours that a player of this game may want to change, as they are now.
    pub fn chosen_colors(&self) -> Vec<(ColorRole, Color)> {
        let swatches = self.painter().chosen_colors().iter();
        swatches.filter_map(|swatch| Some((swatch.role?, self.theme.color(*swatch)))).collect()
    }

    /// The layers that this game has.
    pub fn layers(&self) -> &'static [Layer] {
        self.painter().layers()
    }

    /// How the chart is played, as it is shown. It is worked out on first use.
    pub fn technique(&self) -> &Technique {
        self.technique.get_or_init(|| self.chart.technique())
    }

    /// The technique, if the view draws it.
    pub(crate) fn shown_technique(&self) -> Option<&Technique> {
        self.view.technique.then(|| self.technique())
    }

    /// Fails if the view asks only for measures past the chart's end.
    pub(crate) fn check_measures(&self) -> Result<(), Message> {
        self.view.measures.map_or(Ok(()), |range| range.check(&self.chart))
    }

    /// Never empty.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The width of all the columns, with the margins.
    pub fn width(&self) -> f64 {
        self.columns[self.columns.len() - 1].right + MARGIN
    }

    /// The width of one column's lanes.
    pub fn track_width(&self) -> f64 {
        self.track.width() * self.size
    }

    /// The height, with the padding at either end of a column.
    pub fn height(&self) -> f64 {
        self.height
    }

    /// The colour that the caller fills behind it.
    pub fn background(&self) -> Color {
        self.theme.background
    }

    pub(crate) fn theme(&self) -> &Theme {
        &self.theme
    }

    /// Pixels per beat, as they are on the sheet.
    pub fn scale(&self) -> f64 {
        self.scale * self.size
    }

    /// The factor on the size of everything, within its limits.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// The view's next scale, wider or closer, at which measures fill the height.
    pub fn next_scale(&self, wider: bool) -> f64 {
        self.scales.step(self.scale, wider)
    }

    /// The words that head it.
    pub fn caption(&self) -> Caption {
        Caption::of(&self.chart, self.view.arcade).with_remarks(&self.remarks)
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    /// The colour of notes that fall on this division of a whole note, when they are coloured by rhythm.
    pub fn rhythm_color(&self, division: Option<u32>) -> Color {
        self.theme.rhythm(division)
    }

    /// The index of the column at `x`, or of the nearest.
    pub fn column_at(&self, x: f64) -> usize {
        self.columns.partition_point(|column| column.right <= x).min(self.columns.len() - 1)
    }

    pub(crate) fn painter(&self) -> &dyn Painter {
        &*self.painters[0].painter
    }

    pub(crate) fn start_y(&self) -> f64 {
        let padding = self.track.padding * self.size;
        if self.track.time_runs_up { self.height - padding } else { padding }
    }
}
