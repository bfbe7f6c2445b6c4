//! What a site will publish of every song, and a report of the rest. It is computed before anything is written, since
//! one song's files depend on the others.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use lanesheet_core::path::folder;
use lanesheet_core::{Severity, message};
use lanesheet_files::{
    Failure, FileTree, Manifest, Manifests, Omission, ReadOptions, UnusedFiles, resolve_manifests,
};
use rayon::prelude::*;

use super::page_names::{self, PageNames};
use crate::terminal;
use crate::uploads::Output;
use crate::uploads::jobs::Job;
use crate::uploads::record::Record;
use crate::uploads::report::{describe_skipped, name_directory, summarise_paths};

#[derive(Default)]
pub struct SitePlan {
    /// By the name of their job.
    songs: HashMap<String, Vec<SongPlan>>,
    /// These are never saved, since they name private files and a site's records may be served.
    pub notes: Vec<Failure>,
    omitted_count: usize,
    left_out_count: usize,
}

#[derive(Debug)]
pub struct SongPlan {
    pub manifest: Manifest,
    pub is_zipped: bool,
    pub names: PageNames,
}

#[derive(Default)]
struct JobPlan {
    songs: Vec<SongPlan>,
    /// The paths within its zip that are hidden, trash or backups.
    skipped: Vec<String>,
    /// The paths within its zip that no song publishes.
    left_out: UnusedFiles,
    earlier_pages: HashSet<String>,
}

impl SitePlan {
    pub fn new(jobs: &[Job], tree: &FileTree, output: &Output, options: &ReadOptions) -> Self {
        let bar = terminal::progress_bar(|time| message!("progress-uploads", time = time));
        bar.set_length(jobs.len() as u64);
        let mut plans: Vec<JobPlan> = (jobs.par_iter().with_max_len(1))
            .map(|job| JobPlan::new(job, output, options))
            .inspect(|_| bar.inc(1))
            .collect();
        bar.finish_and_clear();

        let loose_songs = plans.iter_mut().flat_map(|plan| &mut plan.songs).filter(|song| !song.is_zipped);
        let left_out = resolve_manifests(loose_songs.map(|song| &mut song.manifest).collect(), tree);
        let names = plans.iter_mut().flat_map(|JobPlan { songs, earlier_pages, .. }| {
            let published = songs.iter_mut().filter(|song| !song.manifest.charts.is_empty());
            published.map(|song| (&mut song.names, &*earlier_pages))
        });
        page_names::make_unique(names.collect());

        let mut site = Self::default();
        let loose_songs = plans.iter().flat_map(|plan| &plan.songs).filter(|song| !song.is_zipped);
        site.notes = site.describe_files(loose_songs.collect(), &left_out);
        for (job, JobPlan { songs, skipped, left_out, .. }) in jobs.iter().zip(plans) {
            let mut notes = describe_skipped(skipped.iter().map(String::as_str));
            notes
                .extend(site.describe_files(songs.iter().filter(|song| song.is_zipped).collect(), &left_out));
            let locate = |file: &str| if file == "." { job.name.clone() } else { job.locate(file) };
            site.notes.extend(notes.into_iter().map(|note| Failure { file: locate(&note.file), ..note }));
            site.songs.insert(job.name.clone(), songs);
        }
        site.notes.sort_by(|a, b| a.file.cmp(&b.file));
        site
    }

    pub fn get_songs(&self, job: &Job) -> &[SongPlan] {
        self.songs.get(&job.name).map_or(&[], Vec::as_slice)
    }

    pub fn report_totals(&self) {
        if self.omitted_count + self.left_out_count > 0 {
            let [omitted, left_out] = [self.omitted_count, self.left_out_count]
                .map(|count| message!("count-of-files", count = count));
            terminal::report(Severity::Note, message!("site-totals", omitted = omitted, left_out = left_out));
        }
    }

    /// A note for each directory and cause. `left_out` holds the files there that none of `songs` publishes.
    fn describe_files(&mut self, songs: Vec<&SongPlan>, left_out: &UnusedFiles) -> Vec<Failure> {
        let mut groups: BTreeMap<(&str, Option<Omission>), BTreeSet<&str>> = BTreeMap::new();
        let mut reported = HashSet::new();
        for SongPlan { manifest, .. } in songs {
            for (path, omission) in &manifest.omissions {
                groups.entry((&manifest.directory, Some(*omission))).or_default().insert(path);
                reported.extend((*omission != Omission::Foreign).then_some(path));
            }
        }
        for (directory, paths) in left_out {
            for path in paths.iter().filter(|path| !reported.contains(path)) {
                groups.entry((directory, None)).or_default().insert(path);
            }
        }

        let mut notes = Vec::new();
        for ((directory, omission), paths) in groups {
            let is_unused = matches!(omission, None | Some(Omission::WrongExtension));
            *(if is_unused { &mut self.left_out_count } else { &mut self.omitted_count }) += paths.len();
            let paths: Vec<String> = paths.into_iter().map(|path| make_relative(path, directory)).collect();
            let names = summarise_paths(paths.iter().map(String::as_str));
            let message = match omission {
                None => message!("files-left-out", names = names),
                Some(Omission::Missing) => message!("files-missing", names = names),
                Some(Omission::Excluded) => message!("files-excluded", names = names),
                Some(Omission::WrongKind) => message!("files-of-wrong-kind", names = names),
                Some(Omission::Foreign) => message!("files-of-other-song", names = names),
                Some(Omission::WrongExtension) => message!("files-with-wrong-extension", names = names),
            };
            let severity = if is_unused { Severity::Note } else { Severity::Warning };
            notes.push(Failure { severity, ..Failure::note(name_directory(directory), message) });
        }
        notes
    }
}

impl JobPlan {
    /// An upload that cannot be opened has no songs. Its error is reported when it is published.
    fn new(job: &Job, output: &Output, options: &ReadOptions) -> Self {
        let Ok(input) = job.host().open(job.is_folder, options.clone()) else { return Self::default() };
        let Manifests { loose, zipped, left_out } = input.build_manifests();
        let all_songs = input.songs();
        let manifests =
            loose.into_iter().map(|song| (song, false)).chain(zipped.into_iter().map(|song| (song, true)));
        let songs = manifests.map(|((song_index, manifest), is_zipped)| SongPlan {
            manifest,
            is_zipped,
            names: PageNames::new(job, all_songs[song_index]),
        });
        let earlier_songs = Record::load(&output.folder, job).into_iter().flat_map(|record| record.songs);
        Self {
            songs: songs.collect(),
            skipped: input.list_skipped_paths(),
            left_out,
            earlier_pages: earlier_songs.filter_map(|song| song.page).collect(),
        }
    }
}

/// `path` as a chart in `directory` would name it.
fn make_relative(path: &str, mut directory: &str) -> String {
    let mut prefix = String::new();
    while !directory.is_empty() {
        if let Some(rest) = path.strip_prefix(directory).and_then(|rest| rest.strip_prefix('/')) {
            return prefix + rest;
        }
        prefix.push_str("../");
        directory = folder(directory);
    }
    prefix + path
}
