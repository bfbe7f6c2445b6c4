use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use lanesheet_core::Limit;

use super::file::LocalFile;
use super::folder::{Folder, as_text};
use super::tree::{FileTree, fold_name};
use crate::error::Error;
use crate::excluded::find_excluded_prefix;
use crate::host::{Decoded, Host, InputFile};
use crate::listing::Failure;
use crate::paths;

/// The host for files on disk and in memory.
pub struct LocalHost {
    files: RefCell<Vec<LocalFile>>,
    /// How many of the files it has returned.
    given: Cell<usize>,
    /// Where more come from.
    folder: Option<RefCell<Folder>>,
    /// The tree that the files are part of, and the directory in it from which their names start.
    pub(super) tree: Option<(Arc<FileTree>, String)>,
    observer: Box<dyn Fn(Activity<'_>)>,
}

/// What a [`LocalHost`] has just done.
#[derive(Debug, Clone)]
pub enum Activity<'a> {
    /// It has scanned this many files, out of that many.
    Progress(usize, usize),
    /// It has read these bytes from this range of the file with this index.
    Read(usize, Range<u64>, &'a [u8]),
    /// It has looked for a media file at this path, and found these bytes if any.
    ReadUnlisted(&'a str, Option<&'a [u8]>),
    /// It has decoded text that was not UTF-8.
    Decoded,
}

impl LocalHost {
    /// A host that has these files and no others.
    pub fn new(files: Vec<LocalFile>) -> Self {
        Self {
            files: files.into(),
            given: Cell::new(0),
            folder: None,
            tree: None,
            observer: Box::new(|_| {}),
        }
    }

    pub(super) fn of_folder(folder: Folder) -> Self {
        Self { folder: Some(folder.into()), ..Self::new(Vec::new()) }
    }

    /// Makes it the host of one upload of `tree`, whose files are named from `directory`. It then looks for media
    /// in that directory, and skips the hidden, trash and backup paths in zips.
    pub fn in_tree(self, tree: Arc<FileTree>, directory: String) -> Self {
        Self { tree: Some((tree, directory)), ..self }
    }

    /// The name that it has for the file at `path` within its tree.
    pub fn strip_directory<'a>(&self, path: &'a str) -> &'a str {
        let directory = self.tree.as_ref().map_or("", |(_, directory)| directory);
        path.strip_prefix(directory).unwrap_or(path).trim_start_matches('/')
    }

    /// The files that it has so far.
    pub fn list_files(&self) -> Vec<InputFile> {
        self.files.borrow().iter().map(LocalFile::describe).collect()
    }

    /// Tells `observer` of all that it does.
    pub fn observed_by(self, observer: impl Fn(Activity<'_>) + 'static) -> Self {
        Self { observer: Box::new(observer), ..self }
    }

    /// Follows a path under the root in any letter case or Unicode form, and through no link.
    pub fn locate(&self, path: &str) -> Option<PathBuf> {
        if let Some((tree, directory)) = &self.tree {
            return tree.find(&paths::inside(directory, path))?.path().map(Path::to_owned);
        }
        let step = |folder: PathBuf, name: &str| {
            let exact = folder.join(name);
            let is_plain = Path::new(name).file_name().is_some_and(|plain| plain == name);
            let found = if is_plain && exact.symlink_metadata().is_ok() {
                exact
            } else {
                let (mut entries, folded) = (folder.read_dir().ok()?.flatten(), self.fold(name));
                entries.find(|entry| self.fold(&as_text(&entry.file_name())) == folded)?.path()
            };
            (!found.is_symlink()).then_some(found)
        };
        path.split('/').try_fold(self.get_root()?, step).filter(|found| found.is_file())
    }

    fn get_root(&self) -> Option<PathBuf> {
        Some(Path::new(".").join(&self.folder.as_ref()?.borrow().root))
    }
}

impl Host for LocalHost {
    async fn more_files(&self) -> Vec<InputFile> {
        let mut files = self.files.borrow_mut();
        files.extend(self.folder.as_ref().and_then(|folder| folder.borrow_mut().next()).unwrap_or_default());
        let new = &files[self.given.replace(files.len())..];
        new.iter().map(LocalFile::describe).collect()
    }

    fn skipped(&self) -> Vec<Failure> {
        self.folder.as_ref().map(|folder| folder.borrow().links.clone()).unwrap_or_default()
    }

    async fn read(&self, file: usize, range: Range<u64>) -> Result<Vec<u8>, Error> {
        let bytes = self.files.borrow()[file].read(range.clone())?;
        (self.observer)(Activity::Read(file, range, &bytes));
        Ok(bytes)
    }

    async fn read_unlisted(&self, path: &str) -> Result<Option<Vec<u8>>, Error> {
        let file = self.locate(path).map(|found| LocalFile::on_disk(path.to_owned(), found));
        let read = |file: LocalFile| -> Result<Vec<u8>, Error> {
            Limit::MediaBytes.check(file.size as f64)?;
            Ok(file.read(0..file.size)?)
        };
        let outcome = file.map(read).transpose();
        (self.observer)(Activity::ReadUnlisted(path, outcome.as_ref().ok().and_then(Option::as_deref)));
        outcome
    }

    fn list_unlisted(&self) -> Vec<String> {
        let is_lone_file = self.folder.as_ref().is_some_and(|folder| !folder.borrow().is_whole);
        let entries =
            self.get_root().filter(|_| is_lone_file).into_iter().flat_map(|root| root.read_dir()).flatten();
        let names = entries.flatten().map(|entry| as_text(&entry.file_name()));
        names.filter(|name| self.files.borrow().iter().all(|file| file.name != *name)).collect()
    }

    fn has_unlisted(&self, path: &str) -> bool {
        self.tree.is_some() && self.locate(path).is_some()
    }

    fn skips_zip_entry(&self, path: &str) -> bool {
        self.tree.is_some() && find_excluded_prefix(path).is_some()
    }

    async fn decode(
        &self,
        bytes: &[u8],
        country: Option<&str>,
        label: Option<&str>,
    ) -> Result<Option<Decoded>, Error> {
        (self.observer)(Activity::Decoded);
        let decoded = lanesheet_text::decode(bytes, country.map(str::to_owned), label.map(str::to_owned));
        Ok(decoded.map(|decoded| Decoded { text: decoded.text, guess: decoded.guess, lossy: decoded.lossy }))
    }

    fn fold(&self, name: &str) -> String {
        fold_name(name)
    }

    async fn progress(&self, done: usize, total: usize) {
        (self.observer)(Activity::Progress(done, total));
    }
}
