//! What follows from a chart in any game: its figures, density, technique, problems, JSON and revisions.

mod analysis;
mod combo;
mod density;
mod diff;
mod dump;
mod entries;
mod events;
mod figures;
mod inspect;
mod measure_range;
mod passages;
mod problems;
mod rhythms;
mod stats;

pub use analysis::{Analysis, OrderCounts, PatternCount, TempoTime};
pub use combo::Combo;
pub use density::Hits;
pub use diff::{Change, Diff, Edit};
pub use dump::Dump;
pub use figures::Figure;
pub use inspect::Inspection;
pub use measure_range::MeasureRange;
pub use passages::Passage;
pub use problems::{Occurrence, Problem};
pub use stats::{Count, Share, Stats, Totals};
