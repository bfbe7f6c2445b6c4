//! A simfile's tags, divided among its song and its charts, and the text that belongs to no tag.

use std::ops::Range;

use lanesheet_locales::message;

use super::dialect::Dialect;
use super::tags::{Tag, Value, tags};
use crate::model::{Code, Limit, Place, Report, quote};

/// The most tags of a song and its charts together.
const MAX_TAG_COUNT: usize = (Limit::Tags.max() * (Limit::ChartsInFile.max() + 1)) as usize;
/// Before each chart editors write a comment of this, more dashes and the chart's style.
const CHART_COMMENT: &str = "//-----";

pub(super) struct Outline<'a> {
    pub dialect: Dialect,
    pub song_tags: Vec<Tag<'a>>,
    pub charts: Vec<ChartOutline<'a>>,
    /// The problems of the file, which every chart reports. Its lines are byte offsets.
    pub report: Report,
}

#[derive(Default)]
pub(super) struct ChartOutline<'a> {
    /// Never empty.
    pub tags: Vec<Tag<'a>>,
    /// The stray text between and after them. Its lines are byte offsets.
    pub report: Report,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str) -> Result<Self, Limit> {
        let all_tags: Vec<Tag<'a>> = tags(text, 0..text.len()).take(MAX_TAG_COUNT + 1).collect();
        let dialect = Dialect::detect(&all_tags);
        let mut outline =
            Self { dialect, song_tags: Vec::new(), charts: Vec::new(), report: Report::default() };
        let mut is_in_chart = false;
        for (index, &tag) in all_tags.iter().enumerate() {
            if tag.holds_rows() && !is_in_chart || tag.is("NOTEDATA") && dialect != Dialect::Sm {
                outline.charts.push(ChartOutline::default());
                Limit::ChartsInFile.check(outline.charts.len() as f64)?;
                is_in_chart = true;
            }
            if tag.lacks_colon() {
                let message =
                    message!("tag-without-colon", text = quote(tag.name.lines().next().unwrap_or_default()));
                outline.report.add(Code::StrayText, Place::line(tag.start as u32), message);
            }
            let (own_tags, report) = match outline.charts.last_mut().filter(|_| is_in_chart) {
                Some(chart) => (&mut chart.tags, &mut chart.report),
                None => (&mut outline.song_tags, &mut outline.report),
            };
            // Rows end a chart. Where the tag was typed twice, they are in the second.
            let awaits_rows = !own_tags.is_empty() && tag.value.raw.trim().is_empty();
            is_in_chart &= !tag.holds_rows() || awaits_rows;
            own_tags.push(tag);
            Limit::Tags.check(own_tags.len() as f64)?;
            let next_start = all_tags.get(index + 1).map_or(text.len(), |next| next.start);
            check_gap(text, tag.end..next_start, report);
        }
        if all_tags
            .last()
            .is_some_and(|last| is_in_chart && !last.holds_rows() || is_truncated(&text[last.end..]))
        {
            outline.report.add_cut_short(text.trim_end().len() as u32);
        }
        Ok(outline)
    }
}

impl ChartOutline<'_> {
    /// From the first tag's `#` to the end of the last.
    pub fn range(&self) -> Range<usize> {
        self.tags[0].start..self.tags[self.tags.len() - 1].end
    }
}

/// Reports text between two tags. It is usually the rest of a value that has a semicolon in it.
fn check_gap(text: &str, gap: Range<usize>, report: &mut Report) {
    if let Some(content) = (Value { offset: gap.start, raw: &text[gap] }).find_content() {
        let stray = content.raw.trim_start_matches(';').trim_start();
        report.add(
            Code::StrayText,
            Place::line(content.offset as u32),
            message!("text-outside-tag", text = quote(stray)),
        );
    }
}

/// `ending` is the text from the end of the last tag's value.
fn is_truncated(ending: &str) -> bool {
    let names_style = |comment: &str| {
        let comment = comment.trim_start_matches('-');
        comment.is_empty() || ["dance-", "pump-"].iter().any(|game| comment.starts_with(game))
    };
    ending.is_empty() || ending.ends_with('\0') || ending.split(CHART_COMMENT).skip(1).any(names_style)
}
