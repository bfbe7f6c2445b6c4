//! Browsers leave a canvas blank, with no error, past a size. iOS has the smallest.

use kurbo::Size;
use lanesheet_core::Limit;

const MAX_SIDE: f64 = 16_000.0;

/// The most device pixels to a CSS pixel at which every browser holds a canvas of this size.
pub fn largest_canvas_ratio(size: Size) -> f64 {
    (Limit::CanvasPixels.max() as f64 / size.area()).sqrt().min(MAX_SIDE / size.max_side())
}
