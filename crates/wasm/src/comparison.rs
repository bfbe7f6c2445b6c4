use std::sync::Arc;

use lanesheet_core::Diff;
use lanesheet_files::{Error, ErrorCode};
use wasm_bindgen::prelude::*;

use crate::chart::Chart;
use crate::convert::{from_js, to_js};
use crate::errors::{picture_refused, to_js_error};
use crate::export::Poster;
use crate::sheet::Sheet;

/// Two charts compared.
#[wasm_bindgen]
pub struct Comparison {
    diff: Diff,
    /// The new chart and the old, if they are shown side by side.
    pair: Option<[Arc<lanesheet_core::Chart>; 2]>,
}

#[wasm_bindgen]
impl Chart {
    #[wasm_bindgen(js_name = compareWith)]
    pub fn compare_with(&self, old: &Chart, is_side_by_side: bool) -> Result<Comparison, JsValue> {
        let is_one_game = old.chart.meta.game == self.chart.meta.game;
        let code = if is_one_game { ErrorCode::Limit } else { ErrorCode::Unsupported };
        let diff =
            Diff::new(&old.chart, &self.chart).map_err(|message| to_js_error(Error::new(code, message)))?;
        Ok(Comparison { diff, pair: is_side_by_side.then(|| [&self.chart, &old.chart].map(Arc::clone)) })
    }
}

#[wasm_bindgen]
impl Comparison {
    #[wasm_bindgen(unchecked_return_type = "Change[]")]
    pub fn changes(&self) -> Result<JsValue, JsValue> {
        to_js(&self.diff.changes)
    }

    pub fn tally(&self) -> String {
        self.diff.tally().to_string()
    }

    #[wasm_bindgen(js_name = layOut)]
    pub fn lay_out(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        height: f64,
    ) -> Result<Sheet, JsValue> {
        let view = from_js(view)?;
        Ok(Sheet::new(match &self.pair {
            Some([new, old]) => lanesheet_sheet::Sheet::side_by_side(new, old, &view, height),
            None => lanesheet_sheet::Sheet::of_diff(&self.diff, &view, height),
        }))
    }

    pub fn poster(
        &self,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
        #[wasm_bindgen(unchecked_param_type = "PosterOptions")] options: JsValue,
    ) -> Result<Poster, JsValue> {
        let (view, options) = (from_js(view)?, from_js(options)?);
        let poster = match &self.pair {
            Some([new, old]) => lanesheet_sheet::Poster::side_by_side(new, old, &view, &options),
            None => lanesheet_sheet::Poster::of_diff(&self.diff, &view, &options),
        };
        poster.map(Poster).map_err(picture_refused)
    }
}
