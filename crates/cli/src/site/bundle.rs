//! One song, ready to publish.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::Result;
use image::DynamicImage;
use lanesheet_core::{ChartId, Code, Limit, Message, message};
use lanesheet_files::{Error, ErrorCode, Failure, Listing, LocalFile, LocalHost, ReadOptions, Song};
use lanesheet_sheet::{Card, Excerpt, PictureError, PosterOptions, View};
use pollster::block_on;
use tempfile::NamedTempFile;

use super::plan::SongPlan;
use super::zip::{SongZip, ZipLayout};
use crate::input::Input;
use crate::jacket;
use crate::output::create_partial_file;
use crate::uploads::budget::Budget;
use crate::uploads::jobs::Job;

/// Twice what the list shows, for high-DPI screens.
const THUMBNAIL: (u32, u32) = (640, 360);

/// The pictures and listings are read back from the zip, so they show nothing that the zip leaves out.
pub struct SongBundle {
    pub zip: NamedTempFile,
    /// Each with the facts that head its sheet.
    pub charts: Vec<(Listing, Vec<Message>)>,
    pub jacket: Option<DynamicImage>,
    pub card: Card,
    pub thumbnail: Excerpt,
}

/// Bundles the songs of one upload, holding one chart or one file at a time.
pub struct Bundler<'a> {
    job: &'a Job,
    input: &'a Input,
    options: ReadOptions,
    budget: Budget,
    /// What is wrong with the upload, other than the failures that `input` lists.
    pub failures: Vec<Failure>,
}

/// A chart that could be read.
struct AcceptedChart<'a> {
    listing: &'a Listing,
    /// Of its notes, in the manifest.
    path: &'a str,
    facts: Vec<Message>,
}

impl<'a> Bundler<'a> {
    pub fn new(job: &'a Job, input: &'a Input, options: ReadOptions) -> Self {
        let budget = Budget::new(job.files.iter().map(|file| file.size).sum());
        Self { job, input, options, budget, failures: Vec::new() }
    }

    /// `None` if the song cannot be published. It fails only if the zip cannot be written to `directory`.
    pub fn bundle(&mut self, song: &Song, plan: &SongPlan, directory: &Path) -> Result<Option<SongBundle>> {
        let accepted = self.accept_charts(song, plan);
        if accepted.is_empty() {
            return Ok(None);
        }
        let accepted_paths: HashSet<&str> = accepted.iter().map(|chart| chart.path).collect();
        let chart_paths: HashSet<&str> = plan.manifest.charts.iter().map(|(_, path)| path.as_str()).collect();
        let paths = plan.manifest.files.iter().map(String::as_str);

        let (file, layout) = (create_partial_file(directory)?, ZipLayout::new(&plan.manifest, &song.title));
        let mut zip = SongZip::new(file.as_file());
        for path in paths.filter(|path| accepted_paths.contains(path) || !chart_paths.contains(path)) {
            let bytes = self.input.read_manifest_file(path, Limit::MediaBytes);
            match bytes.and_then(|bytes| self.budget.reserve_download_bytes(bytes.len()).map(|()| bytes)) {
                Ok(bytes) => {
                    zip.add(&layout.get_entry_name(path), &bytes, self.find_modified_time(plan, path))?;
                }
                Err(error) => {
                    self.failures.push(Failure::error(self.input.host().strip_directory(path), error));
                    if accepted_paths.contains(path) || self.budget.is_download_limit_reached() {
                        return Ok(None);
                    }
                }
            }
        }
        zip.finish()?;
        let bundle = self.read_back(file, song, accepted, &layout);
        Ok(bundle.map_err(|error| self.failures.push(Failure::error(&song.charts[0].file, error))).ok())
    }

    fn accept_charts<'b>(&mut self, song: &'b Song, plan: &'b SongPlan) -> Vec<AcceptedChart<'b>> {
        let paths: HashMap<&ChartId, &str> =
            plan.manifest.charts.iter().map(|(id, path)| (id, path.as_str())).collect();
        let mut accepted = Vec::new();
        for listing in &song.charts {
            let (Ok(chart), Some(path)) = (block_on(self.input.read(listing)), paths.get(&listing.id)) else {
                continue;
            };
            if let Err(error) = self.budget.reserve_beats(&chart) {
                self.failures.push(Failure::error(&listing.file, error));
                continue;
            }
            let cut = chart.diagnostic(Code::CutShort);
            self.failures.extend(cut.map(|cut| Failure::note(&listing.file, cut.message.clone())));
            accepted.push(AcceptedChart { listing, path, facts: chart.facts() });
        }
        accepted
    }

    /// A file in a zip takes the time of that zip.
    fn find_modified_time(&self, plan: &SongPlan, path: &str) -> SystemTime {
        let file = if plan.is_zipped { self.job.files.first() } else { self.job.tree.find(path) };
        file.and_then(|file| file.path()?.metadata().ok()?.modified().ok()).unwrap_or_else(SystemTime::now)
    }

    fn read_back(
        &mut self,
        zip: NamedTempFile,
        song: &Song,
        accepted: Vec<AcceptedChart<'_>>,
        layout: &ZipLayout,
    ) -> Result<SongBundle, Error> {
        let host = LocalHost::new(vec![LocalFile::on_disk("song.zip".to_owned(), zip.path().to_owned())]);
        let library = host.open(false, self.options.clone())?;
        let listings: HashMap<(&str, Option<u32>), &Listing> =
            library.listings().map(|listing| ((listing.file.as_str(), listing.id.slot), listing)).collect();
        let first_index =
            accepted.iter().position(|chart| chart.listing.id == song.first).unwrap_or(accepted.len() - 1);
        let mut charts = Vec::new();
        for AcceptedChart { listing, path, facts } in accepted {
            let zipped = listings.get(&(layout.get_entry_name(path).as_str(), listing.id.slot)).copied();
            let zipped =
                zipped.ok_or_else(|| Error::new(ErrorCode::Unreadable, message!("chart-changed")))?;
            charts.push((zipped.clone(), facts));
        }

        let listing = &charts[first_index].0;
        let chart = Arc::new(block_on(library.read(listing))?);
        let warn = |message| self.failures.push(Failure::note(&song.charts[0].file, message));
        let jacket = jacket::read(&library, listing, warn);
        let (view, options) =
            (View::default(), PosterOptions { has_jacket: jacket.is_some(), ..Default::default() });
        let refusal = |error: PictureError| Error::new(ErrorCode::Limit, error.message());
        let card = Card::new(Arc::clone(&chart), &view, &options).map_err(refusal)?;
        let thumbnail = Excerpt::thumbnail(chart, &view, THUMBNAIL, &options).map_err(refusal)?;
        Ok(SongBundle { zip, charts, jacket, card, thumbnail })
    }
}
