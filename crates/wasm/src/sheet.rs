use lanesheet_core::{Beat, Seconds};
use lanesheet_sheet::{LaneFrame, MovingLane, Point, Rect, Size, Surface, largest_canvas_ratio};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::canvas::Canvas;
use crate::convert::{from_js, to_js};

#[wasm_bindgen]
pub struct Sheet(pub(crate) lanesheet_sheet::Sheet, Option<MovingLane>);

impl Sheet {
    pub fn new(sheet: lanesheet_sheet::Sheet) -> Self {
        Self(sheet, None)
    }

    fn beat_of(&self, measure: f64) -> Beat {
        self.0.chart().timing.beat_of_measure(measure)
    }
}

#[wasm_bindgen]
impl Sheet {
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> f64 {
        self.0.width()
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> f64 {
        self.0.size()
    }

    #[wasm_bindgen(getter, js_name = largestSize)]
    pub fn largest_size(&self) -> f64 {
        lanesheet_sheet::Sheet::SIZES.end
    }

    /// How many measures it shows. A comparison may have more than its chart.
    #[wasm_bindgen(getter)]
    pub fn measures(&self) -> usize {
        self.0.chart().timing.measures().len()
    }

    #[wasm_bindgen(js_name = timeAt)]
    pub fn time_at(&self, measure: f64) -> f64 {
        self.0.chart().timing.time_at(self.beat_of(measure)).0
    }

    #[wasm_bindgen(js_name = measureAt)]
    pub fn measure_at(&self, time: f64) -> f64 {
        self.0.chart().timing.measure_position(self.0.chart().timing.beat_at(Seconds(time)))
    }

    #[wasm_bindgen(js_name = measureOfBeat)]
    pub fn measure_of_beat(&self, beat: f64) -> f64 {
        self.0.chart().timing.measure_position(Beat(beat))
    }

    #[wasm_bindgen(js_name = nextScale)]
    pub fn next_scale(&self, wider: bool) -> f64 {
        self.0.next_scale(wider)
    }

    /// Paints each row of the legend on a canvas that `next` gives for its name and its size in CSS pixels.
    #[wasm_bindgen(js_name = paintLegend)]
    pub fn paint_legend(
        &self,
        ratio: f64,
        #[wasm_bindgen(
            unchecked_param_type = "(name: string, width: number, height: number) => CanvasRenderingContext2D"
        )]
        next: &js_sys::Function,
    ) -> Result<(), JsValue> {
        for entry in self.0.legend() {
            let (name, Size { width, height }) = (entry.name.to_string(), entry.size());
            let context = next.call3(&JsValue::NULL, &name.into(), &width.into(), &height.into())?;
            entry.paint(&mut Canvas::new(context.unchecked_ref()), ratio);
        }
        Ok(())
    }

    #[wasm_bindgen(js_name = anchorAt, unchecked_return_type = "Anchor")]
    pub fn anchor_at(&self, x: f64, y: Option<f64>) -> Result<JsValue, JsValue> {
        to_js(&self.0.anchor_at(x, y))
    }

    #[wasm_bindgen(js_name = xOf)]
    pub fn x_of(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Anchor")] anchor: JsValue,
    ) -> Result<f64, JsValue> {
        Ok(self.0.x_of(from_js(anchor)?))
    }

    #[wasm_bindgen(js_name = measureAcross)]
    pub fn measure_across(&self, x: f64) -> f64 {
        self.0.chart().timing.measure_position(self.0.beat_across(x))
    }

    #[wasm_bindgen(js_name = xAcross)]
    pub fn x_across(&self, measure: f64) -> f64 {
        self.0.x_across(self.beat_of(measure))
    }

    /// The left end, the y and the width of the line across the track at a place.
    #[wasm_bindgen(js_name = lineAt)]
    pub fn line_at(&self, measure: f64) -> Vec<f64> {
        let point = self.0.point_of(self.beat_of(measure));
        vec![point.x, point.y, self.0.track_width()]
    }

    #[wasm_bindgen(unchecked_return_type = "Hit | undefined")]
    pub fn hit(&self, x: f64, y: f64, reach: f64) -> Result<JsValue, JsValue> {
        to_js(&self.0.hit(Point::new(x, y), reach))
    }

    #[wasm_bindgen(js_name = hitInOrder, unchecked_return_type = "Hit | undefined")]
    pub fn hit_in_order(&self, measure: f64, steps: i32) -> Result<JsValue, JsValue> {
        to_js(&self.0.hit_in_order(self.beat_of(measure), steps))
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn remarks(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.remarks())
    }

    #[wasm_bindgen(unchecked_return_type = "[ColorRole, string][]")]
    pub fn colors(&self) -> Result<JsValue, JsValue> {
        let colors = self.0.chosen_colors().into_iter().map(|(role, color)| (role, color.css().collect()));
        to_js(&colors.collect::<Vec<(_, String)>>())
    }

    #[wasm_bindgen(unchecked_return_type = "Layer[]")]
    pub fn layers(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.layers())
    }

    #[wasm_bindgen(getter, js_name = hasFrontView)]
    pub fn has_front_view(&self) -> bool {
        self.0.front_view_size().is_some()
    }

    /// Fills a canvas of this width with the game's view from the front, at a beat.
    #[wasm_bindgen(js_name = paintFrontView)]
    pub fn paint_front_view(&self, context: &CanvasRenderingContext2d, beat: f64, width: f64) {
        if let Some(size) = self.0.front_view_size() {
            self.0.paint_front_view(&mut Canvas::new(context), Beat(beat), width / size.width);
        }
    }

    #[wasm_bindgen(js_name = isOnNumbers)]
    pub fn is_on_numbers(&self, x: f64) -> bool {
        self.0.is_on_numbers(x)
    }

    /// Fills the context's canvas with the moving lane at a time in the song.
    #[wasm_bindgen(js_name = paintLane)]
    pub fn paint_lane(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f64,
        speed: f64,
        is_constant: bool,
        ratio: f64,
    ) {
        let Some(pixels) =
            context.canvas().map(|canvas| Size::new(canvas.width().into(), canvas.height().into()))
        else {
            return;
        };
        self.1.take_if(|lane| lane.is_constant != is_constant);
        let lane = self.1.get_or_insert_with(|| MovingLane::new(&self.0, is_constant));
        let mut canvas = Canvas::new(context);
        canvas.fill_rect(pixels.to_rect(), self.0.background());
        lane.paint(
            &self.0,
            &mut canvas,
            LaneFrame { time: Seconds(time), speed, size: pixels / ratio, ratio },
        );
    }

    /// The largest pixel ratio at which a tile of this size, in CSS pixels, can be painted.
    #[wasm_bindgen(js_name = largestRatio)]
    pub fn largest_ratio(&self, width: f64, height: f64) -> f64 {
        largest_canvas_ratio(Size::new(width, height))
    }

    /// Fills a canvas of `width` by `height` device pixels with the sheet from device pixel `left` on.
    pub fn paint(&self, context: &CanvasRenderingContext2d, left: f64, width: u32, height: u32, ratio: f64) {
        let mut canvas = Canvas::of_width(context, width.into());
        canvas.fill_rect(Rect::new(0.0, 0.0, width.into(), height.into()), self.0.background());
        self.0.paint(&mut canvas, left..left + f64::from(width), ratio);
    }
}
