//! A chart laid out and ready to paint, and questions about places on it.

mod build;
mod caption;
mod hit;
mod laid_out;
mod legend;
mod moving_lane;
mod painting;
mod positions;
mod technique;

pub use caption::Caption;
pub use hit::Hit;
pub use laid_out::Sheet;
pub use legend::LegendEntry;
pub use moving_lane::{LaneFrame, MovingLane};
pub use positions::Anchor;
