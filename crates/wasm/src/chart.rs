use std::sync::Arc;

use lanesheet_core::games::LaneOrder;
use lanesheet_core::{ChartId, Code, Meta, Problem};
use lanesheet_files::Listing;
use lanesheet_sheet::Caption;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::{from_js, to_js};
use crate::sheet::Sheet;

/// Places in a chart cross to JavaScript as measure numbers from 1, with a fraction.
#[wasm_bindgen]
pub struct Chart {
    pub(crate) listing: Listing,
    pub(crate) chart: Arc<lanesheet_core::Chart>,
}

/// What a page says about the chart that it shows.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary<'a> {
    /// Names the chart within its source.
    id: &'a ChartId,
    file: &'a str,
    meta: &'a Meta,
    caption: Caption,
    measures: usize,
    problems: Vec<Problem<'a>>,
    /// The file lacks its format's proper ending, as one does while it is being saved.
    looks_cut_short: bool,
    /// Whether the `mode` option affects it.
    takes_mode: bool,
    /// Whether its charters name a place by its beat from the start.
    counts_in_beats: bool,
}

#[wasm_bindgen]
impl Chart {
    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> Result<JsValue, JsValue> {
        let chart = &self.chart;
        to_js(&Summary {
            id: &self.listing.id,
            file: &self.listing.file,
            meta: &chart.meta,
            caption: Caption::of(chart, false),
            measures: chart.timing.measures().len(),
            problems: chart.problems(),
            takes_mode: chart.meta.takes_mode,
            counts_in_beats: chart.objects.game().counts_in_beats(),
            looks_cut_short: chart.diagnostic(Code::CutShort).is_some(),
        })
    }

    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        height: f64,
    ) -> Result<Sheet, JsValue> {
        Ok(Sheet::new(lanesheet_sheet::Sheet::new(Arc::clone(&self.chart), &from_js(view)?, height)))
    }

    /// Another handle to the same chart.
    pub fn copy(&self) -> Self {
        Self { listing: self.listing.clone(), chart: Arc::clone(&self.chart) }
    }

    #[wasm_bindgen(js_name = isSameSave)]
    pub fn is_same_save(&self, other: &Self) -> bool {
        self.chart.is_same_save(&other.chart)
    }

    #[wasm_bindgen(js_name = randomLanes)]
    pub fn random_lanes(&self, fraction: f64) -> Option<String> {
        self.chart.objects.game().lanes().map(|lanes| LaneOrder::shuffled(lanes, fraction).to_string())
    }

    /// What is wrong with a lane order for this chart, if anything is.
    #[wasm_bindgen(js_name = faultInLanes)]
    pub fn fault_in_lanes(&self, text: &str) -> Option<String> {
        let checked =
            text.parse::<LaneOrder>().and_then(|order| order.check(self.chart.objects.game().lanes()));
        checked.err().map(|fault| fault.to_string())
    }
}
