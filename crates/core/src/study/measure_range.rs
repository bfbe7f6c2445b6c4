//! A choice of a chart's measures.

use crate::chart::Chart;
use lanesheet_locales::{Message, message};
use std::ops::Range;
use std::str::FromStr;

/// How many measures `peak` means when no number is given.
const PEAK_MEASURES: usize = 16;

/// Some of a chart's measures, as a user writes them: `17-32`, `17-`, `17`, `peak` or `peak:8`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MeasureRange {
    /// Counted from 1, both included.
    Numbered {
        /// The first to show.
        first: usize,
        /// The last to show.
        last: usize,
    },
    /// The densest run of this many measures.
    Peak(usize),
}

impl MeasureRange {
    /// Fails if the chart has none of these measures.
    pub fn check(self, chart: &Chart) -> Result<(), Message> {
        let count = chart.timing.measures().len();
        match self {
            Self::Numbered { first, .. } if first > count => {
                Err(message!("measures-past-end", first = first, count = count))
            }
            Self::Numbered { .. } | Self::Peak(_) => Ok(()),
        }
    }

    /// The range limited to the chart. One that is past the end becomes the last measure.
    pub fn clamped(self, chart: &Chart) -> Self {
        let Range { start, end } = self.indices(chart);
        Self::Numbered { first: start + 1, last: end }
    }

    /// The indices, from 0, of those measures that the chart has. Past its end, that is the last one.
    pub fn indices(self, chart: &Chart) -> Range<usize> {
        let total = chart.timing.measures().len();
        match self {
            Self::Numbered { first, last } => first.min(total) - 1..last.min(total),
            Self::Peak(count) => chart.hits().densest(&chart.timing, count),
        }
    }
}

impl FromStr for MeasureRange {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim_ascii().parse::<usize>().ok().filter(|number| *number > 0);
        let text = text.trim_ascii();
        let range = match (text.strip_prefix("peak"), text.split_once(['-', '–'])) {
            (Some(""), _) => Some(Self::Peak(PEAK_MEASURES)),
            (Some(count), _) => count.strip_prefix(':').and_then(number).map(Self::Peak),
            (None, ends) => {
                let (first, last) = ends.unwrap_or((text, text));
                let ends = number(first).zip(if last.is_empty() { Some(usize::MAX) } else { number(last) });
                ends.filter(|(first, last)| first <= last).map(|(first, last)| Self::Numbered { first, last })
            }
        };
        range.ok_or(message!("bad-measures"))
    }
}
