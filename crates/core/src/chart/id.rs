use std::fmt;

use serde::{Serialize, Serializer};

/// Names one chart within its input. It is written as the file, then `#` and the slot if there is one.
///
/// ```
/// use lanesheet_core::ChartId;
///
/// assert_eq!(ChartId { file: "song/Hard.dat".into(), slot: Some(1) }.to_string(), "song/Hard.dat#1");
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct ChartId {
    /// The file's path. A name that is not UTF-8 is percent-encoded, so that no choice of encoding changes it.
    pub file: String,
    /// The chart's place in a file that holds several, from 0.
    pub slot: Option<u32>,
}

impl fmt::Display for ChartId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, slot } = self;
        match slot {
            Some(slot) => write!(f, "{file}#{slot}"),
            // A closing `#` keeps a file called `a.dat#1` apart from the second chart of `a.dat`.
            None if file.trim_end_matches(|last: char| last.is_ascii_digit()).ends_with('#') => {
                write!(f, "{file}#")
            }
            None => f.write_str(file),
        }
    }
}

impl Serialize for ChartId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
