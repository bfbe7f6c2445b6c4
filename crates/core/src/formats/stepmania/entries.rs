//! The lists of the timing tags: `beat=value,beat=value`.

use lanesheet_locales::message;

use super::tags::Tag;
use super::warps::on_grid;
use crate::formats::number::{parse_prefix, read_prefix};
use crate::model::{Beat, Code, Place, Report, SortByNumber, quote};

/// The tags whose entries may have more than one value. The game ignores any other entry that has.
const MULTI_VALUE_TAGS: [&str; 4] = ["TIMESIGNATURES", "SPEEDS", "SCROLLS", "COMBOS"];

/// `beat=value=value`
#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// As written, which may be off the game's grid.
    pub beat: Beat,
    /// An omitted value is 0.
    pub values: [f64; 3],
    /// In the file. It is approximate if the tag has comments.
    pub offset: u32,
}

impl Entry {
    pub fn value(&self) -> f64 {
        self.values[0]
    }

    pub fn location(&self) -> Place<'static> {
        locate(self.offset, Some(self.beat))
    }
}

/// The entries of `tags`, sorted by beat. One that is malformed is reported and left out.
pub(super) fn parse_entries<'a>(tags: impl Iterator<Item = Tag<'a>>, report: &mut Report) -> Vec<Entry> {
    let mut entries = Vec::new();
    for tag in tags {
        let text = tag.value.text();
        if text.is_empty() {
            continue;
        }
        let name = format!("#{}", tag.name.to_ascii_uppercase());
        let allows_more_values = MULTI_VALUE_TAGS.contains(&&name[1..]);
        let mut offset = tag.value.offset + tag.value.raw.len() - tag.value.raw.trim_start().len();
        for item in text.split(',') {
            let start = (offset + item.len() - item.trim_ascii_start().len()) as u32;
            offset += item.len() + 1;
            let item = item.trim_ascii();
            if !item.is_empty() {
                entries.extend(parse_entry(&name, item, allows_more_values, start, report));
            }
        }
    }
    entries.sort_by_number(|entry| entry.beat);
    entries
}

/// Rounds sorted `entries` to the game's grid. Of two on one row, the later stays.
pub(super) fn snap_entries(mut entries: Vec<Entry>) -> Vec<Entry> {
    for entry in &mut entries {
        entry.beat = on_grid(entry.beat);
    }
    entries.reverse();
    entries.dedup_by_key(|entry| entry.beat);
    entries.reverse();
    entries
}

fn parse_entry(
    name: &str,
    item: &str,
    allows_more_values: bool,
    offset: u32,
    report: &mut Report,
) -> Option<Entry> {
    let mut fields = item.split('=').filter(|field| !field.is_empty());
    let [beat_text, first, second, third] = [(); 4].map(|()| fields.next());
    let beat = beat_text.and_then(parse_prefix).map(|(beat, _)| Beat(beat));
    let location = locate(offset, beat);
    let mut read = |field: Option<&str>| read_prefix(name, field?, location, report);
    if (allows_more_values || second.is_none())
        && let Some(value) = read(first)
        && let Some(beat) = read(beat_text)
    {
        let values = [value, read(second).unwrap_or(0.0), read(third).unwrap_or(0.0)];
        return Some(Entry { beat: Beat(beat), values, offset });
    }
    report.add(Code::BadNumber, location, message!("bad-value", name = name, value = quote(item)));
    None
}

fn locate(offset: u32, beat: Option<Beat>) -> Place<'static> {
    Place::line(offset).at(beat.map(|beat| on_grid(beat).max(Beat::ZERO)))
}
