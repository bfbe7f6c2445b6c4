//! What every game and format is made of: units, timing, limits and diagnostics.

mod clock;
mod decimal;
mod diagnostic;
mod events;
mod limits;
mod measure;
mod note;
pub mod path;
mod report;
mod sorting;
mod tempo_groups;
mod timing;
mod timing_parts;
mod units;

pub(crate) use decimal::format_span;
pub use decimal::{Decimal, Grouped};
pub use diagnostic::{Code, Diagnostic, Severity};
pub use events::{Delay, Marker, Stop, Tempo, Warp};
pub use limits::Limit;
pub use measure::{Measure, Signature};
pub use note::Note;
pub(crate) use report::{Place, Report, quote};
pub use sorting::SortByNumber;
pub use tempo_groups::{BpmRange, TempoGroup, TempoGroups};
pub use timing::Timing;
pub(crate) use timing_parts::TimingParts;
pub use units::{Beat, Seconds};
