//! Which tags time a chart: its own, or else its song's.

use lanesheet_locales::message;

use super::dialect::{Dialect, SPLIT_TIMING_VERSION, is_timing_tag};
use super::entries::{Entry, parse_entries};
use super::tags::{Tag, Value, find_last};
use crate::model::{Code, Place, Report};

/// The tags whose entries do nothing at a value of 1.
const FACTOR_TAGS: [&str; 3] = ["SCROLLS", "SPEEDS", "COMBOS"];

pub(super) struct TimingTags<'a> {
    /// The loader whose rules apply to them.
    pub dialect: Dialect,
    tags: Vec<Tag<'a>>,
}

impl<'a> TimingTags<'a> {
    /// The timing tags among `tags`. One that `dialect` does not read is reported if it would have had an effect.
    pub fn new(dialect: Dialect, tags: impl Iterator<Item = Tag<'a>>, report: &mut Report) -> Self {
        let (tags, ignored): (Vec<_>, Vec<_>) =
            tags.filter(is_timing_tag).partition(|tag| dialect.reads(tag));
        for tag in ignored.into_iter().filter(has_effect) {
            let extension = if dialect == Dialect::Sm { ".sm" } else { ".ssc" };
            let message = message!("tag-of-other-format", name = tag.name, extension = extension);
            report.add(Code::IgnoredTag, Place::line(tag.start as u32), message);
        }
        Self { dialect, tags }
    }

    /// A chart with timing tags of its `own` inherits only the song's offset and tempos, and only if it lacks them.
    pub fn override_with(self, mut own: Self, report: &mut Report) -> Self {
        let Some(first) = own.tags.first() else { return self };
        let location = Place::line(first.start as u32);
        if own.dialect == Dialect::EarlySsc {
            report.add(
                Code::IgnoredTag,
                location,
                message!("timing-before-version", version = SPLIT_TIMING_VERSION),
            );
            return self;
        }
        let has_tempo = own.tags.iter().any(|tag| tag.is("BPMS") && !tag.value.text().is_empty());
        if !has_tempo {
            report.add(Code::BorrowedTempo, location, message!("borrowed-tempo"));
        }
        own.tags.splice(
            0..0,
            self.tags.into_iter().filter(|tag| tag.is("OFFSET") || tag.is("BPMS") && !has_tempo),
        );
        own
    }

    /// The value of the last tag with this name.
    pub fn get_value(&self, name: &str) -> Value<'a> {
        find_last(&self.tags, name).unwrap_or_default()
    }

    /// The entries of all tags with this name, sorted by beat. In an `.sm`, the last list of tempos or of stops
    /// replaces any before it.
    pub fn read_entries(&self, name: &str, report: &mut Report) -> Vec<Entry> {
        let tags =
            self.tags.iter().copied().filter(|tag| tag.is(name) || name == "STOPS" && tag.is("FREEZES"));
        let keeps_only_last = self.dialect == Dialect::Sm && matches!(name, "BPMS" | "STOPS");
        let replaced_count = if keeps_only_last { tags.clone().count().saturating_sub(1) } else { 0 };
        parse_entries(tags.skip(replaced_count), report)
    }
}

fn has_effect(tag: &Tag<'_>) -> bool {
    let neutral = if FACTOR_TAGS.iter().any(|name| tag.is(name)) { 1.0 } else { 0.0 };
    parse_entries([*tag].into_iter(), &mut Report::default()).iter().any(|entry| entry.value() != neutral)
}
