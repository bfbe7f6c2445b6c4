//! Where things go: the axis, the scale and the columns. Nothing here paints.

mod axis;
mod columns;
mod gaps;
mod scale;
mod span;

pub(crate) use axis::Axis;
pub use columns::Column;
pub(crate) use columns::{MARGIN, Overhang, Track, pack};
pub(crate) use gaps::Gaps;
pub(crate) use scale::{MIN_FIT_RATIO, Scales};
pub(crate) use span::IntervalIndex;
pub use span::Span;
