//! A chart, its heading and its identity.

mod id;
mod meta;
mod timeline;

pub use id::ChartId;
pub use meta::Meta;
pub use timeline::Chart;
