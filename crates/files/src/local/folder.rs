//! Finding the files under a path.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use lanesheet_core::message;
use walkdir::{DirEntry, WalkDir};

use super::file::LocalFile;
use crate::error::{Error, ErrorCode};
use crate::listing::Failure;
use crate::paths::is_within;

/// The files of a folder on disk, or just one of them. It gives them a subfolder at a time, in order of name.
pub struct Folder {
    /// Where it is.
    pub root: PathBuf,
    /// The symbolic links met so far, which are not followed since they could lead out of it.
    pub links: Vec<Failure>,
    pub(super) is_whole: bool,
    lone_file: Option<PathBuf>,
    /// The folders still to be listed, the next one last.
    unlisted: Vec<PathBuf>,
    wanted: String,
}

impl Folder {
    /// The folder at `path` or, if that is a file, the file alone.
    pub fn at(path: &Path) -> Result<Self, Error> {
        let metadata = path.metadata()?;
        if !metadata.is_dir() && !metadata.is_file() {
            return Err(Error::new(ErrorCode::Unreadable, message!("neither-file-nor-folder")));
        }
        let is_whole = metadata.is_dir();
        Ok(Self {
            root: if is_whole { path } else { path.parent().unwrap_or(path) }.to_owned(),
            links: Vec::new(),
            is_whole,
            lone_file: (!is_whole).then(|| path.to_owned()),
            unlisted: is_whole.then(|| path.to_owned()).into_iter().collect(),
            wanted: String::new(),
        })
    }

    /// Goes first to the folder of the chart with this id or path.
    pub(super) fn starting_at(self, wanted: Option<&str>) -> Self {
        Self { wanted: wanted.unwrap_or_default().to_owned(), ..self }
    }

    fn name_of(&self, path: &Path) -> String {
        path.iter().skip(self.root.iter().count()).map(as_text).collect::<Vec<_>>().join("/")
    }

    fn list(&mut self, folder: &Path) -> Vec<LocalFile> {
        let (mut files, mut subfolders) = (Vec::new(), Vec::new());
        for entry in WalkDir::new(folder).min_depth(1).max_depth(1).sort_by_file_name() {
            let path = entry.as_ref().map_or_else(|error| error.path().unwrap_or(folder), DirEntry::path);
            let name = self.name_of(path);
            match entry.as_ref().map(DirEntry::file_type) {
                Ok(kind) if kind.is_symlink() => {
                    self.links.push(Failure::note(name, message!("link-not-followed")));
                }
                Ok(kind) if kind.is_dir() => {
                    subfolders.push((!is_within(&self.wanted, &name), name + "/", path.to_owned()));
                }
                Ok(kind) if !kind.is_file() => {}
                Ok(_) | Err(_) => files.push(LocalFile::on_disk(name, path.to_owned())),
            }
        }
        subfolders.sort();
        self.unlisted.extend(subfolders.into_iter().rev().map(|(.., path)| path));
        files
    }
}

impl Iterator for Folder {
    type Item = Vec<LocalFile>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut files =
            Vec::from_iter(self.lone_file.take().map(|path| LocalFile::on_disk(self.name_of(&path), path)));
        while files.is_empty() {
            let folder = self.unlisted.pop()?;
            files = self.list(&folder);
        }
        Some(files)
    }
}

/// Bytes that are not UTF-8 become `%82`, which keeps two such names apart.
pub(super) fn as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|byte| format!("%{byte:02X}")));
    }
    text
}
