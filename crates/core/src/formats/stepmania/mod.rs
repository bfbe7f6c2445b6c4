//! StepMania's `.sm` and `.ssc`: one song with all its charts, for Pump It Up or for dance pads.

mod chart;
mod combo;
mod dialect;
mod entries;
mod heading;
mod outline;
mod pictures;
mod pump_label;
mod references;
mod rows;
mod tags;
mod timing;
mod timing_tags;
mod warps;

use std::sync::Arc;

use lanesheet_locales::message;

use self::chart::{ChartReader, SongOutline};
use self::heading::ChartFields;
use self::outline::Outline;
pub(super) use self::pictures::PictureTags;
use super::{Format, Heading, ListContext, Marks, ReadError, Reference, ReferenceContext, TextFile};
use crate::model::{Severity, path, quote};

/// Tags that no other format has. Those that can be long are here since they push the rest out of the file's head.
const IDENTIFYING_TAGS: [&str; 9] = [
    "#BPMS:",
    "#NOTES:",
    "#NOTEDATA:",
    "#OFFSET:",
    "#STOPS:",
    "#BGCHANGES",
    "#FGCHANGES:",
    "#ATTACKS:",
    "#KEYSOUNDS:",
];

pub(super) struct StepMania;

impl Format for StepMania {
    fn extensions(&self) -> &'static [&'static str] {
        &["ssc", "sm", "edit"]
    }

    fn marks(&self) -> Marks {
        Marks::Lines(|lines| {
            let mut tags = lines.flat_map(|line| line.split(|byte| *byte == b';')).map(<[u8]>::trim_ascii);
            let starts = |tag: &[u8], name: &[u8]| {
                tag.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name))
            };
            tags.any(|tag| IDENTIFYING_TAGS.iter().any(|name| starts(tag, name.as_bytes())))
        })
    }

    fn list(&self, file: &TextFile, context: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        let outline = Outline::read(&file.text)?;
        let song = heading::of_song(&outline.song_tags, &file.path);
        song.check_size()?;
        let is_edit = path::extension(&file.path).eq_ignore_ascii_case("edit");
        let picture_tags = Arc::new(PictureTags::read(&outline.song_tags));
        let song_outline = Arc::new(SongOutline::new(&outline, is_edit));

        let (mut headings, mut left_out) = (Vec::new(), context.left_out.borrow_mut());
        for (slot, chart) in outline.charts.iter().enumerate() {
            let fields = ChartFields::of(&chart.tags, outline.dialect, is_edit);
            let number = slot + 1;
            let style = fields.style.text().to_ascii_lowercase();
            match (heading::layout_of(&style), fields.notes) {
                _ if style == "lights-cabinet" => {}
                (_, None) => {
                    left_out.push((Severity::Error, message!("chart-without-rows", number = number)));
                }
                (None, _) => left_out.push((
                    Severity::Note,
                    message!("unknown-style", number = number, style = quote(&style)),
                )),
                (Some(layout), Some(_)) => {
                    let meta = heading::of_chart(&song, &fields, layout);
                    let reader = ChartReader {
                        song: Arc::clone(&song_outline),
                        range: chart.range(),
                        report: chart.report.clone(),
                        meta: meta.clone(),
                        layout,
                    };
                    let heading = Heading::new(meta, file, reader);
                    match heading {
                        Ok(mut heading) => {
                            heading.is_supplement = is_edit;
                            heading.picture_tags = Some(Arc::clone(&picture_tags));
                            headings.push(heading.in_slot(slot as u32));
                        }
                        Err(error) => left_out.push((Severity::Error, error.message())),
                    }
                }
            }
        }
        match left_out.first() {
            _ if !headings.is_empty() => Ok(headings),
            Some((Severity::Note, message)) => Err(ReadError::Unsupported(message.clone())),
            Some((_, message)) => Err(ReadError::Damaged(message.clone())),
            None => Err(match outline.report.get_first_message() {
                Some(damage) => ReadError::Damaged(damage.clone()),
                None => ReadError::NoNotes(message!("song-without-charts")),
            }),
        }
    }

    fn list_references(&self, context: ReferenceContext<'_>) -> Vec<Reference> {
        references::list_references(context)
    }

    fn precedence(&self) -> &'static [&'static str] {
        &["ssc", "sm", "dwi"]
    }

    fn backup_extension(&self) -> Option<&'static str> {
        Some("old")
    }
}
