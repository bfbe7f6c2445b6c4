//! Reads a rhythm-game chart into one continuous timeline. No I/O, no pixels.
//!
//! To open files, folders and zips in any encoding, use `lanesheet-files`. This crate starts from text:
//!
//! ```
//! use lanesheet_core::{Beat, Seconds, formats};
//!
//! let chart = formats::read_text("taps.ksh", "title=Two Taps\nt=120\n--\n1000|00|--\n0100|00|--\n--\n")?;
//! assert_eq!(chart.meta.title, "Two Taps");
//! assert_eq!(chart.timing.time_at(Beat(2.0)), Seconds(1.0));
//! # Ok::<(), lanesheet_core::formats::ReadError>(())
//! ```
#![warn(missing_docs)]

mod chart;
pub mod formats;
pub mod games;
mod model;
mod study;

pub use chart::{Chart, ChartId, Meta};
pub use lanesheet_locales::{Message, message};
pub use model::{
    Beat, BpmRange, Code, Decimal, Delay, Diagnostic, Grouped, Limit, Marker, Measure, Note, Seconds,
    Severity, Signature, SortByNumber, Stop, Tempo, TempoGroup, TempoGroups, Timing, Warp, path,
};
pub use study::{
    Analysis, Change, Combo, Count, Diff, Dump, Edit, Figure, Hits, Inspection, MeasureRange, Occurrence,
    OrderCounts, Passage, PatternCount, Problem, Share, Stats, TempoTime, Totals,
};
