//! Questions about the chart on a sheet, as it is shown: mirroring swaps the hands.

use lanesheet_core::{Chart, MeasureRange};
use lanesheet_sheet::Color;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::convert::to_js;
use crate::sheet::Sheet;

/// The hits that fall on one division of a whole note.
#[derive(Serialize, Tsify)]
pub struct Rhythm {
    /// 16 for 16th notes. The last row has none, and counts all the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    division: Option<u32>,
    count: u32,
    /// The colour of its notes when they are coloured by rhythm.
    color: Color,
}

#[wasm_bindgen]
impl Sheet {
    #[wasm_bindgen(js_name = hitTimes)]
    pub fn hit_times(&self) -> Vec<f64> {
        self.0.chart().hits().moments().map(|time| time.0).collect()
    }

    pub fn density(&self, parts: usize) -> Vec<f32> {
        self.0.chart().hits().density(&self.0.chart().timing, parts)
    }

    pub fn tempos(&self, parts: usize) -> Vec<f32> {
        self.0.chart().tempo_curve(parts)
    }

    #[wasm_bindgen(unchecked_return_type = "Rhythm[]")]
    pub fn rhythms(&self) -> Result<JsValue, JsValue> {
        let divisions = Chart::RHYTHMS.map(Some).into_iter().chain([None]);
        let rhythm = |(division, count)| Rhythm { division, count, color: self.0.rhythm_color(division) };
        to_js(&divisions.zip(self.0.chart().rhythm_counts()).map(rhythm).collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Control[]")]
    pub fn controls(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.chart().objects.game().controls())
    }

    #[wasm_bindgen(unchecked_return_type = "Stats")]
    pub fn stats(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.chart().stats())
    }

    #[wasm_bindgen(unchecked_return_type = "Figure[]")]
    pub fn figures(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.chart().figures())
    }

    #[wasm_bindgen(unchecked_return_type = "Passage[]")]
    pub fn passages(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.chart().passages(self.0.technique()))
    }

    #[wasm_bindgen(unchecked_return_type = "Analysis")]
    pub fn analysis(&self, written: &crate::chart::Chart) -> Result<JsValue, JsValue> {
        to_js(&self.0.chart().analysis(self.0.technique(), &written.chart))
    }

    #[wasm_bindgen(js_name = measureOfCombo)]
    pub fn measure_of_combo(&self, combo: u32) -> f64 {
        let chart = self.0.chart();
        chart.timing.measure_position(chart.combo(0).beat_of(combo.into(), &chart.timing))
    }

    /// The first and the last of a range, if it is one that the chart has.
    #[wasm_bindgen(js_name = measuresOf, unchecked_return_type = "[number, number] | undefined")]
    pub fn measures_of(&self, range: &str) -> Result<JsValue, JsValue> {
        let chart = self.0.chart();
        let range = range.parse::<MeasureRange>().ok().filter(|range| range.check(chart).is_ok());
        to_js(&range.map(|range| range.indices(chart)).map(|indices| [indices.start + 1, indices.end]))
    }
}
