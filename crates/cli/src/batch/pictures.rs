//! Drawing the pictures of one upload.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use image::DynamicImage;
use lanesheet_core::path::file_name;
use lanesheet_core::{Chart, ChartId, Code};
use lanesheet_files::{Error, ErrorCode, Failure, Listing, LocalFile, ReadOptions};
use lanesheet_sheet::{Card, Excerpt, PictureError, Poster};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use pollster::block_on;
use serde::Serialize;

use super::Args;
use crate::info::Info;
use crate::input::Input;
use crate::picture::{self, PictureFormat};
use crate::uploads::budget::Budget;
use crate::uploads::entries::{ChartEntry, SongEntry};
use crate::uploads::jobs::Job;
use crate::uploads::record::Record;
use crate::uploads::report::describe_skipped;
use crate::uploads::{Generator, Output, names};
use crate::{fonts, jacket};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

pub struct Pictures<'a> {
    pub args: &'a Args,
    /// The tree's canonical path.
    pub root: PathBuf,
}

/// A chart's line in the index.
#[derive(Serialize)]
struct Entry<'a> {
    input: &'a str,
    picture: &'a str,
    #[serde(flatten)]
    info: Info<'a>,
}

impl Generator for Pictures<'_> {
    fn settings(&self) -> String {
        let Args { format, card, thumb, read, picture_args, .. } = self.args;
        format!(
            "{:?}",
            (format, card, thumb, read, picture_args, (*format == PictureFormat::Png).then(fonts::installed))
        )
    }

    fn read_options(&self) -> ReadOptions {
        self.args.read.clone()
    }

    fn make(&self, output: &Output, job: &Job, input: &Input, record: &mut Record) -> Result<()> {
        let takes_jacket = self.args.format.takes_jacket() && self.args.thumb.is_none();
        let mut budget = Budget::new(0);
        for song in input.songs() {
            let mut entry = SongEntry::of(song);
            for listing in &song.charts {
                let Ok(chart) = block_on(input.read(listing)).map(Arc::new) else { continue };
                if let Err(error) = budget.reserve_beats(&chart) {
                    record.add_failure(job, Failure::error(&listing.file, error));
                    continue;
                }
                if let Some(cut) = chart.diagnostic(Code::CutShort) {
                    record.add_failure(job, Failure::note(&listing.file, cut.message.clone()));
                }
                let warn = |message| record.add_failure(job, Failure::note(&listing.file, message));
                let jacket = (takes_jacket || entry.jacket.is_none())
                    .then(|| jacket::read(input, listing, warn))
                    .flatten();
                if let (Some(jacket), None) = (&jacket, &entry.jacket) {
                    entry.jacket = Some(output.write_jacket(jacket, record)?);
                }
                let (input_name, input_file) = job.find_input(listing);
                let name = self.picture_name(input_name, &listing.id);
                let claim = || output.claim(&name, record);
                if let Err(refusal) = self.write(claim, &chart, jacket.as_ref().filter(|_| takes_jacket))? {
                    let error = Error::new(ErrorCode::Limit, refusal.message());
                    record.add_failure(job, Failure::error(&listing.file, error));
                    continue;
                }
                let line = Entry { input: input_name, picture: &name, info: Info::of(listing, &chart) };
                record.charts.push(serde_json::to_value(line)?);
                entry.charts.push(ChartEntry {
                    chart: id_at_address(input_name, listing),
                    ..ChartEntry::of(listing, &self.address(input_file), Some(name))
                });
            }
            record.songs.extend((!entry.charts.is_empty()).then_some(entry));
        }
        for note in describe_skipped(input.list_skipped_paths().iter().map(String::as_str)) {
            let file = if note.file == "." { job.name.clone() } else { note.file };
            record.add_failure(job, Failure { file, ..note });
        }
        Ok(())
    }
}

impl Pictures<'_> {
    /// The URL of the zip, the chart or the map's index, relative to wherever the tree is served.
    fn address(&self, file: &LocalFile) -> String {
        let path = file.path().and_then(|path| path.strip_prefix(&self.root).ok());
        let parts = path
            .into_iter()
            .flatten()
            .map(|part| percent_encode(part.as_encoded_bytes(), RESERVED).to_string());
        parts.collect::<Vec<_>>().join("/")
    }

    fn picture_name(&self, input_name: &str, chart: &ChartId) -> String {
        let chart = &chart.to_string();
        let readable = match chart == input_name {
            true => chart.to_owned(),
            false => format!("{} {}", file_name(input_name), file_name(chart)),
        };
        names::file(&readable, format!("{input_name}\0{chart}"), self.args.format.extension())
    }

    /// Writes to the path that `claim` gives. The inner error is the chart's fault, and the outer the disk's.
    fn write(
        &self,
        claim: impl FnOnce() -> Result<PathBuf>,
        chart: &Arc<Chart>,
        jacket: Option<&DynamicImage>,
    ) -> Result<Result<(), PictureError>> {
        let Args { format, card, thumb, picture_args, .. } = self.args;
        let (view, options, chart) = (
            picture_args.lenient_view(chart),
            picture_args.poster_options(jacket.is_some()),
            Arc::clone(chart),
        );
        let written = match (thumb, card) {
            (Some(size), _) => Excerpt::thumbnail(chart, &view, *size, &options)
                .map(|excerpt| picture::write_thumbnail(&claim()?, &excerpt)),
            (None, true) => {
                Card::new(chart, &view, &options).map(|card| picture::write_card(&claim()?, &card, jacket))
            }
            (None, false) => {
                Poster::new(chart, &view, &options).map(|poster| format.write(&claim()?, &poster, jacket))
            }
        };
        written.map_or_else(|refusal| Ok(Err(refusal)), |written| written.map(Ok))
    }
}

/// A chart that is opened by its own URL has no folder in its id.
fn id_at_address(input_name: &str, Listing { id, file, .. }: &Listing) -> String {
    let file = if file == input_name { file_name(&id.file) } else { &id.file };
    ChartId { file: file.to_owned(), slot: id.slot }.to_string()
}
