use anyhow::Result;
use lanesheet_core::Chart;
use lanesheet_sheet::{PosterOptions, View};

/// The options that shape a picture. They have the names of the element's attributes.
#[derive(clap::Args, Debug)]
pub struct PictureArgs {
    #[command(flatten)]
    pub view: View,
    #[command(flatten)]
    pub poster: PosterOptions,
}

impl PictureArgs {
    /// Refuses options that would silently do nothing to this chart.
    pub fn strict_view(&self, chart: &Chart) -> Result<&View> {
        self.view.measures.map(|range| range.check(chart)).transpose()?;
        self.view.lanes.as_ref().map(|order| order.check(chart.objects.game().lanes())).transpose()?;
        Ok(&self.view)
    }

    pub fn poster_options(&self, has_jacket: bool) -> PosterOptions {
        PosterOptions { has_jacket, ..self.poster.clone() }
    }

    /// Drops the options that do not fit this chart, since one set of options cannot suit a whole batch.
    pub fn lenient_view(&self, chart: &Chart) -> View {
        View { measures: self.view.measures.map(|range| range.clamped(chart)), ..self.view.clone() }
    }
}
