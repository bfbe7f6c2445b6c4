//! Dividing a tree into uploads that can be worked on, and skipped, one by one.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use lanesheet_core::path::folder;
use lanesheet_files::{
    Failure, FileTree, Folder, Library, Listing, LocalFile, LocalHost, ReadOptions, Role, Upload,
    find_excluded_prefix, role_of, uploads,
};
use rayon::prelude::*;

use super::report;

/// A zip, a chart, or the folder of a song that has an index.
#[derive(Clone)]
pub struct Job {
    /// Its path within the tree, with forward slashes.
    pub name: String,
    pub is_folder: bool,
    /// Named from the tree's root or, if it `is_folder`, from that folder.
    pub files: Vec<LocalFile>,
    pub tree: Arc<FileTree>,
}

/// The uploads under one directory.
pub struct Uploads {
    /// In order of name.
    pub jobs: Vec<Job>,
    pub tree: Arc<FileTree>,
    /// A note for each symbolic link.
    pub links: Vec<Failure>,
    /// A note for each directory with hidden, trash or backup paths. It names them, so it is not for output files.
    pub skipped: Vec<Failure>,
}

/// Paths that are `is_output` are skipped without a note.
pub fn find(root: &Path, is_output: impl Fn(&Path) -> bool) -> Result<Uploads> {
    let root = root.canonicalize()?;
    let mut folder = Folder::at(&root)?;
    let mut files: Vec<LocalFile> = folder.by_ref().flatten().collect();
    files.retain(|file| !is_output(&root.join(&file.name)));
    let excluded: BTreeSet<String> = files
        .extract_if(.., |file| find_excluded_prefix(&file.name).is_some())
        .map(|file| file.name)
        .collect();
    let skipped = report::describe_skipped(excluded.iter().map(String::as_str));
    let is_in_excluded_directory =
        |path: &str| find_excluded_prefix(path).is_some_and(|prefix| prefix != path);
    folder.links.retain(|link| !is_in_excluded_directory(&link.file));

    let tree = Arc::new(FileTree::new(files));
    let paths: Vec<&str> = tree.files().iter().map(|file| file.name.as_str()).collect();
    let create_job = |upload: Upload| {
        let mut files: Vec<LocalFile> =
            upload.files.iter().map(|index| tree.files()[*index].clone()).collect();
        let Some(folder) = upload.folder else {
            return Job { name: files[0].name.clone(), is_folder: false, files, tree: Arc::clone(&tree) };
        };
        for file in &mut files {
            file.name = file.name[folder.len()..].trim_start_matches('/').to_owned();
        }
        let name = if folder.is_empty() { ".".to_owned() } else { folder };
        Job { name, is_folder: true, files, tree: Arc::clone(&tree) }
    };
    let mut jobs: Vec<Job> = uploads(&paths).into_iter().map(create_job).collect();
    jobs.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(Uploads { jobs, tree, links: folder.links, skipped })
}

/// Groups the loose charts of each song, easiest first. Every other job is a group of its own.
pub fn by_song<'a>(jobs: &'a [Job], options: &ReadOptions) -> Vec<Vec<&'a Job>> {
    let mut neighbours: BTreeMap<&str, Vec<&Job>> = BTreeMap::new();
    for job in jobs {
        neighbours
            .entry(if job.is_loose_chart() { folder(&job.name) } else { &job.name })
            .or_default()
            .push(job);
    }
    let mut songs: Vec<_> =
        neighbours.into_par_iter().flat_map_iter(|(_, jobs)| songs_among(jobs, options)).collect();
    songs.sort_by_key(|jobs| &jobs[0].name);
    songs
}

fn songs_among<'a>(jobs: Vec<&'a Job>, options: &ReadOptions) -> Vec<Vec<&'a Job>> {
    let loose: Vec<&Job> = jobs.iter().copied().filter(|job| job.is_loose_chart()).collect();
    let library =
        (loose.len() > 1).then(|| Job::joined(&loose).host().open(false, options.clone()).ok()).flatten();
    let mut rest: HashMap<&str, &Job> = jobs.into_iter().map(|job| (job.name.as_str(), job)).collect();
    let mut songs: Vec<Vec<&Job>> = Vec::new();
    for song in library.iter().flat_map(Library::songs) {
        songs.push(song.charts.iter().filter_map(|chart| rest.remove(chart.file.as_str())).collect());
    }
    songs.retain(|jobs| !jobs.is_empty());
    // A superseded file goes with the song that supersedes it, where it is reported.
    let song_indices: HashMap<&str, usize> = (songs.iter().enumerate())
        .flat_map(|(index, jobs)| jobs.iter().map(move |job| (job.name.as_str(), index)))
        .collect();
    for Failure { file, superseded_by, .. } in library.iter().flat_map(Library::failures) {
        if let Some(&index) = superseded_by.and_then(|winner| song_indices.get(winner.as_str())) {
            songs[index].extend(rest.remove(file.as_str()));
        }
    }
    songs.extend(rest.into_values().map(|job| vec![job]));
    songs
}

impl Job {
    /// Merges a group of [`by_song`] into one job, named after its first.
    pub fn joined(jobs: &[&Self]) -> Self {
        Self { files: jobs.iter().flat_map(|job| job.files.clone()).collect(), ..jobs[0].clone() }
    }

    pub fn is_loose_chart(&self) -> bool {
        !self.is_folder && role_of(&self.name) == Role::Chart
    }

    /// The path within the tree of the zip, the directory or the loose file that holds a chart, and the file to open.
    pub fn find_input(&self, listing: &Listing) -> (&str, &LocalFile) {
        match self.files.iter().find(|file| !self.is_folder && file.name == listing.file) {
            Some(file) => (&file.name, file),
            None => (&self.name, &self.files[0]),
        }
    }

    /// Reads the files' sizes again, since a run may be long.
    pub fn host(&self) -> LocalHost {
        let directory = if self.is_folder && self.name != "." { self.name.clone() } else { String::new() };
        LocalHost::new(self.files.iter().map(LocalFile::refresh).collect())
            .in_tree(Arc::clone(&self.tree), directory)
    }

    /// The path within the tree of one of this upload's files.
    pub fn locate(&self, file: &str) -> String {
        if self.is_loose_chart() { file.to_owned() } else { format!("{}/{file}", self.name) }
    }
}
