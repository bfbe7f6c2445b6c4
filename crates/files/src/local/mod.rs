//! Files on disk and bytes in memory, for the command and for Rust programs.

mod file;
mod folder;
mod host;
mod manifest;
mod ownership;
mod script_files;
mod tree;

use std::path::Path;

use lanesheet_core::Chart;
use lanesheet_core::formats::ReadOptions;
use pollster::block_on;

pub use self::file::LocalFile;
pub use self::folder::Folder;
pub use self::host::{Activity, LocalHost};
pub use self::manifest::{Manifest, Omission};
pub use self::ownership::{Manifests, UnusedFiles, resolve_manifests};
pub use self::tree::FileTree;
use crate::error::{Error, ErrorCode};
use crate::library::Library;
use crate::listing::Listing;

/// The hardest chart of the first song in a file, a folder or a zip.
pub fn read_path(path: impl AsRef<Path>) -> Result<Chart, Error> {
    Folder::at(path.as_ref())?.open(ReadOptions::default(), None, |_| {})?.chart(None).map(|(_, chart)| chart)
}

/// The hardest chart of the first song in a file's or a zip's bytes. The `name` may say its difficulty.
pub fn read_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Chart, Error> {
    let host = LocalHost::new(vec![LocalFile::in_memory(name, bytes.into())]);
    host.open(false, ReadOptions::default())?.chart(None).map(|(_, chart)| chart)
}

/// Lists the songs of a file, a folder or a zip.
pub fn open_path(path: impl AsRef<Path>, options: ReadOptions) -> Result<Library<LocalHost>, Error> {
    Folder::at(path.as_ref())?.open(options, None, |_| {}).inspect(Library::list_all)
}

impl Folder {
    /// Lists its first songs, as [`Library::open`] does, telling `observer` of the work as it goes.
    pub fn open(
        self,
        options: ReadOptions,
        wanted: Option<&str>,
        observer: impl Fn(Activity<'_>) + 'static,
    ) -> Result<Library<LocalHost>, Error> {
        let is_whole = self.is_whole;
        let host = LocalHost::of_folder(self.starting_at(wanted)).observed_by(observer);
        block_on(Library::open(host, is_whole, options, wanted))
    }
}

impl LocalHost {
    /// Lists all the songs of its files. See [`Library::open`].
    pub fn open(self, is_folder: bool, options: ReadOptions) -> Result<Library<Self>, Error> {
        block_on(Library::open(self, is_folder, options, None)).inspect(Library::list_all)
    }
}

/// Local reads never wait, so these methods list more of the input whenever they need it.
impl Library<LocalHost> {
    /// Lists all that is left.
    pub fn list_all(&self) {
        while block_on(self.list_more()) {}
    }

    /// [`Self::read_named`], blocking.
    pub fn chart(&self, name: Option<&str>) -> Result<(&Listing, Chart), Error> {
        match block_on(self.read_named(name)) {
            Err(error) if !self.is_listed() && (name.is_none() || error.code == ErrorCode::NoSuchChart) => {
                self.list_all();
                self.chart(name)
            }
            outcome => outcome,
        }
    }

    /// The charts of every song.
    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        let song = |place: usize| {
            while self.song(place).is_none() && block_on(self.list_more()) {}
            self.song(place)
        };
        (0..).map_while(song).flat_map(|song| &song.charts)
    }

    /// Reads each chart in turn. Those that cannot be read join [`Self::failures`].
    pub fn charts(&self) -> impl Iterator<Item = (&Listing, Chart)> {
        self.listings().filter_map(|listing| Some((listing, block_on(self.read(listing)).ok()?)))
    }
}
