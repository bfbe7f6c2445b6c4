use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use elsa::FrozenVec;
use lanesheet_core::Chart;
use lanesheet_core::formats::{Media, ReadOptions, Reference, TextFile};
use lanesheet_core::path::folder;

use crate::directory::SongDirectories;
use crate::error::Error;
use crate::host::Host;
use crate::indexes::is_index;
use crate::listing::{Failure, Listing, Song};
use crate::media::FallbackMedia;
use crate::paths::{Role, role_of};
use crate::scan::ScanResult;
use crate::source::Source;
use crate::store::{EntryId, Store};
use crate::walk::Walk;
use crate::{find, songs};

/// An input of no more songs than this is listed whole at once, unless each would cost a request.
const FEW_SONGS: usize = 16;

/// The songs of one input. They are listed a folder at a time, by their headings; charts and media are read
/// on demand, and can be while the list grows.
pub struct Library<H> {
    pub(crate) store: Store<H>,
    pub(crate) options: ReadOptions,
    pub(crate) is_folder: bool,
    /// Absent during a step, and after the last.
    walk: Cell<Option<Walk>>,
    is_listed: Cell<bool>,
    songs: FrozenVec<Box<Song>>,
    pub(crate) batches: FrozenVec<Box<Batch>>,
    pub(crate) texts: RefCell<HashMap<EntryId, Rc<TextFile>>>,
    /// The file last read, if it holds other charts too.
    pub(crate) shared_text: RefCell<Option<Rc<TextFile>>>,
    listing_failures: RefCell<Vec<Failure>>,
    /// Keyed by the chart's source.
    reading_failures: RefCell<BTreeMap<(usize, usize), Failure>>,
}

/// Charts that were listed together, and the files around them.
pub(crate) struct Batch {
    pub files: Vec<EntryId>,
    pub sources: Vec<Source>,
    pub song_count: usize,
    pub fallbacks: OnceCell<FallbackMedia>,
    pub directories: OnceCell<SongDirectories>,
    pub references: RefCell<HashMap<ReferenceKey, Vec<Reference>>>,
}

/// The charts of one file have the same references for one kind of media, unless they name different audio.
type ReferenceKey = (EntryId, Media, Option<String>);

impl<H: Host> Library<H> {
    /// Lists the first songs, including the `wanted` chart's. Fails only if there is no chart at all.
    ///
    /// If the files are all that a folder holds, as `is_folder` says, then one that a chart names and that is
    /// not among them is reported as missing.
    pub async fn open(
        host: H,
        is_folder: bool,
        options: ReadOptions,
        wanted: Option<&str>,
    ) -> Result<Self, Error> {
        let store = Store::new(host);
        let library = Self {
            walk: Cell::new(Some(Walk::start(&store, wanted.unwrap_or_default()).await)),
            is_listed: Cell::new(false),
            songs: FrozenVec::new(),
            batches: FrozenVec::new(),
            texts: RefCell::default(),
            shared_text: RefCell::default(),
            listing_failures: RefCell::default(),
            reading_failures: RefCell::default(),
            store,
            options,
            is_folder,
        };
        let enough = if library.host().is_remote() { 1 } else { FEW_SONGS + 1 };
        while library.songs.len() < enough && library.list_more().await {}
        if library.songs.is_empty() { Err(library.why_empty()) } else { Ok(library) }
    }

    /// Lists the next folder or zip, and returns false if there was none. Calls must not overlap.
    pub async fn list_more(&self) -> bool {
        let Some(mut walk) = self.walk.take() else { return false };
        let Some(result) = walk.advance(&self.store, &self.options, self.is_folder).await else {
            self.is_listed.set(true);
            return false;
        };
        self.walk.set(Some(walk));
        let ScanResult { files, sources, failures, texts, .. } = result;
        self.listing_failures.borrow_mut().extend(failures);
        self.texts.borrow_mut().extend(texts.into_iter().map(|(id, file)| (id, Rc::new(file))));
        if !sources.is_empty() {
            let songs = songs::group(self.batches.len(), &sources, &self.store);
            self.batches.push(Box::new(Batch {
                files,
                sources,
                song_count: songs.len(),
                fallbacks: OnceCell::new(),
                directories: OnceCell::new(),
                references: RefCell::default(),
            }));
            songs.into_iter().for_each(|song| self.songs.push(Box::new(song)));
        }
        true
    }

    /// Whether all of the input has been listed.
    pub fn is_listed(&self) -> bool {
        self.is_listed.get()
    }

    /// Where its bytes come from.
    pub fn host(&self) -> &H {
        &self.store.host
    }

    /// The songs listed so far. There is at least one.
    pub fn songs(&self) -> Vec<&Song> {
        self.songs.iter().collect()
    }

    /// The song at this index, if it has been listed.
    pub fn song(&self, place: usize) -> Option<&Song> {
        self.songs.get(place)
    }

    /// The charts that have failed to be read so far, then the files that could not be listed.
    pub fn failures(&self) -> Vec<Failure> {
        let (reading, listing) = (self.reading_failures.borrow(), self.listing_failures.borrow());
        reading.values().chain(listing.iter()).cloned().chain(self.host().skipped()).collect()
    }

    /// The paths of the files in zips that [`Host::skips_zip_entry`] has left out so far.
    pub fn list_skipped_paths(&self) -> Vec<String> {
        self.store.skipped_paths.borrow().clone()
    }

    /// The chart with this id or, less strictly, this path, file name, label or difficulty.
    pub fn find(&self, name: &str) -> Result<&Listing, Error> {
        find::by_name(&self.songs(), name, &self.store.host).map_err(|unknown| {
            // The chart may be gone because its own file, or the index beside it, is damaged.
            let is_cause = |failure: &&Failure| {
                failure.file == name || folder(&failure.file) == folder(name) && is_index(&failure.file)
            };
            let cause = self.listing_failures.borrow().iter().filter(is_cause).find_map(Failure::to_error);
            cause.unwrap_or(unknown)
        })
    }

    /// The chart here that is most like one of another library.
    pub fn counterpart(&self, other: &Listing) -> &Listing {
        find::counterpart(&self.songs(), other)
    }

    /// The chart here, if there is one, that has another's file name, title, artist, difficulty and mode.
    pub fn revision_of(&self, other: &Listing) -> Option<&Listing> {
        Some(self.counterpart(other)).filter(|listing| find::is_revision(listing, other))
    }

    /// Parses a chart. If that fails, it joins [`Self::failures`].
    pub async fn read(&self, listing: &Listing) -> Result<Chart, Error> {
        let outcome = self.read_source(listing).await;
        let mut failures = self.reading_failures.borrow_mut();
        match &outcome {
            Ok(_) => failures.remove(&listing.source),
            Err(error) => failures.insert(listing.source, Failure::error(&listing.file, error.clone())),
        };
        outcome
    }

    /// Finds and reads a chart. With no name it is the first song's hardest, or the next that can be read.
    pub async fn read_named(&self, name: Option<&str>) -> Result<(&Listing, Chart), Error> {
        let named = name.map(|name| self.find(name)).transpose()?;
        let (songs, mut first_error) = (self.songs(), None);
        for listing in named.into_iter().chain(find::by_default(&songs).take_while(|_| name.is_none())) {
            match self.read(listing).await {
                Ok(chart) => return Ok((listing, chart)),
                Err(error) => _ = first_error.get_or_insert_with(|| self.located(error, listing)),
            }
        }
        Err(first_error.unwrap_or_else(Error::no_charts))
    }

    /// A chart's file, decoded.
    pub async fn read_text(&self, listing: &Listing) -> Result<Rc<TextFile>, Error> {
        self.text_of(self.source_of(listing).1).await
    }

    pub(crate) fn source_of(&self, listing: &Listing) -> (&Batch, &Source) {
        let batch = &self.batches[listing.source.0];
        (batch, &batch.sources[listing.source.1])
    }

    fn why_empty(&self) -> Error {
        let failures = self.listing_failures.take();
        let errors = failures.into_iter().filter_map(|Failure { file, error, .. }| Some((file, error?)));
        match errors.min_by_key(|(file, _)| role_of(file) != Role::Chart) {
            None => Error::no_charts(),
            Some((file, error)) if self.store.is_only_file(&file) => error,
            Some((file, error)) => error.in_file(&file),
        }
    }

    /// Adds the file's name to an error, unless the input is that one file.
    fn located(&self, error: Error, listing: &Listing) -> Error {
        if self.store.entries.len() == 1 { error } else { error.in_file(&listing.file) }
    }
}
