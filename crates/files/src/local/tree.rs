//! A directory tree that has been walked once, so that finding a file in it reads no directory.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::file::LocalFile;
use crate::paths;

/// Paths that can be looked up in any letter case or Unicode form.
#[derive(Default)]
pub(super) struct PathIndex(Vec<IndexedPath>);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct IndexedPath {
    folded: String,
    path: String,
    /// Among the paths as they were given.
    index: usize,
}

/// The files that the uploads of a tree may use.
#[derive(Default)]
pub struct FileTree {
    files: Vec<LocalFile>,
    pub(super) index: PathIndex,
}

/// See [`Host::fold`](crate::Host::fold).
pub(super) fn fold_name(name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { name.to_lowercase().nfc().collect() }
}

impl PathIndex {
    pub fn new<'a>(paths: impl Iterator<Item = &'a str>) -> Self {
        let normalised = paths.map(|path| paths::inside("", path)).enumerate();
        let mut entries: Vec<IndexedPath> =
            normalised.map(|(index, path)| IndexedPath { folded: fold_name(&path), path, index }).collect();
        entries.sort_unstable();
        Self(entries)
    }

    /// The spelling that the file at `path` has.
    pub fn find(&self, path: &str) -> Option<&str> {
        self.find_entry(path).map(|entry| entry.path.as_str())
    }

    /// The files in `directory` and below it.
    pub fn list_under(&self, directory: &str) -> impl Iterator<Item = &str> {
        let prefix = if directory.is_empty() { String::new() } else { fold_name(directory) + "/" };
        let range = self.find_range(&prefix, |folded| folded.starts_with(&prefix));
        self.0[range].iter().map(|entry| entry.path.as_str())
    }

    fn find_entry(&self, path: &str) -> Option<&IndexedPath> {
        let folded = fold_name(path);
        let entries = &self.0[self.find_range(&folded, |other| other == folded)];
        entries.iter().find(|entry| entry.path == path).or(entries.first())
    }

    /// The entries from `first` on, for as long as they pass `is_match`.
    fn find_range(&self, first: &str, is_match: impl Fn(&str) -> bool) -> Range<usize> {
        let start = self.0.partition_point(|entry| entry.folded.as_str() < first);
        start..start + self.0[start..].partition_point(|entry| is_match(&entry.folded))
    }
}

impl FileTree {
    /// `files` are named from the tree's root.
    pub fn new(files: Vec<LocalFile>) -> Self {
        Self { index: PathIndex::new(files.iter().map(|file| file.name.as_str())), files }
    }

    /// In the order in which they were given.
    pub fn files(&self) -> &[LocalFile] {
        &self.files
    }

    /// The file at `path`, in any letter case or Unicode form.
    pub fn find(&self, path: &str) -> Option<&LocalFile> {
        self.index.find_entry(path).map(|entry| &self.files[entry.index])
    }
}
