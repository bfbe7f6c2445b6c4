//! The game has one loader for `.sm` and one for `.ssc`, and they read the same tags differently.

use super::tags::{Tag, find_last};
use crate::formats::number::parse_prefix;

/// From this `#VERSION` on, a chart may have its own timing, and a warp gives its length and not its end.
pub(super) const SPLIT_TIMING_VERSION: f64 = 0.7;

const SHARED_TIMING_TAGS: [&str; 7] =
    ["OFFSET", "BPMS", "STOPS", "DELAYS", "TIMESIGNATURES", "TICKCOUNTS", "LABELS"];
const SM_TIMING_TAGS: [&str; 1] = ["FREEZES"];
const SSC_TIMING_TAGS: [&str; 5] = ["WARPS", "FAKES", "SCROLLS", "SPEEDS", "COMBOS"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialect {
    Sm,
    /// An `.ssc` below [`SPLIT_TIMING_VERSION`].
    EarlySsc,
    Ssc,
}

impl Dialect {
    /// Goes by content, since a file may have any name. An `.sm` may hold stray `.ssc` tags, `#NOTEDATA` included, and
    /// an `.ssc` a chart pasted from an `.sm`, so most of the charts decide.
    pub fn detect(tags: &[Tag<'_>]) -> Self {
        let has_chart_fields = |tag: &&Tag<'_>| {
            let [style, .., rows] = tag.value.split_chart_fields();
            !rows.raw.is_empty() && !style.text().contains(['\n', '\r'])
        };
        let charts = || tags.iter().filter(|tag| tag.holds_rows() && !tag.value.raw.trim().is_empty());
        let has_ssc_chart = tags.iter().any(|tag| tag.is("NOTEDATA"));
        if !has_ssc_chart || 2 * charts().filter(has_chart_fields).count() > charts().count() {
            return Self::Sm;
        }
        let version = find_last(tags, "VERSION").and_then(|value| Some(parse_prefix(&value.text())?.0));
        if version.is_some_and(|version| version < SPLIT_TIMING_VERSION) { Self::EarlySsc } else { Self::Ssc }
    }

    /// Whether this dialect's loader reads `tag`, which is a timing tag.
    pub fn reads(self, tag: &Tag<'_>) -> bool {
        let foreign = if self == Self::Sm { &SSC_TIMING_TAGS[..] } else { &SM_TIMING_TAGS };
        !foreign.iter().any(|name| tag.is(name))
    }
}

/// Whether `tag` is a timing tag in either dialect.
pub(super) fn is_timing_tag(tag: &Tag<'_>) -> bool {
    SHARED_TIMING_TAGS.iter().chain(&SM_TIMING_TAGS).chain(&SSC_TIMING_TAGS).any(|name| tag.is(name))
}
