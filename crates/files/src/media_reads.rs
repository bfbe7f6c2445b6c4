//! Reading a library's pictures and songs, and saying which are absent.

use lanesheet_core::formats::{FileRole, Lookup, Reference, TextFile};
use lanesheet_core::path::file_name;
use lanesheet_core::{Diagnostic, Limit};

use crate::directory::{DirectoryView, SongDirectories};
use crate::error::Error;
use crate::host::Host;
use crate::library::{Batch, Library};
use crate::listing::Listing;
use crate::media::{self, FallbackMedia, Media};
use crate::paths::{self, Role, role_of};
use crate::source::Source;
use crate::store::EntryId;

/// One of a song's files.
#[derive(Debug, Clone, PartialEq)]
pub struct SongFile {
    /// With forward slashes.
    pub path: String,
    /// All of it.
    pub bytes: Vec<u8>,
}

impl<H: Host> Library<H> {
    /// A chart's jacket, background or audio, if the input holds it.
    pub async fn read_media(&self, listing: &Listing, media: Media) -> Result<Option<Vec<u8>>, Error> {
        let (batch, source) = self.source_of(listing);
        let bytes = self.media_file(media, batch, source).await?.map(|file| file.bytes);
        bytes.as_deref().filter(|_| media != Media::Audio).map(media::check_pixels).transpose()?;
        Ok(bytes)
    }

    /// The paths within the input of its charts, and of every file that they may take as a picture.
    pub fn used_paths(&self) -> impl Iterator<Item = String> {
        let sources =
            self.batches.iter().flat_map(|batch| batch.sources.iter().map(move |source| (batch, source)));
        sources.flat_map(|(batch, source)| {
            let references = self.view_directory(batch, source).list_references();
            let pictures =
                references.into_iter().filter(|reference| Role::from(reference.role) == Role::Picture);
            let pictures = pictures.flat_map(|reference| media::list_candidate_paths(&reference, source));
            // Any other picture of a song's directory may be chosen by its size.
            let others =
                self.get_directory_names(batch, source).iter().filter(|name| role_of(name) == Role::Picture);
            let others = others
                .map(|name| paths::inside(&source.folder, name))
                .filter(|path| self.store.find(path).is_some());
            let entries =
                [Some(source.entry), self.substitute(Media::Jacket, batch, source)].into_iter().flatten();
            pictures.chain(others).chain(entries.map(|id| self.store.entries[id].path.clone()))
        })
    }

    /// The file that the game would use or else the only other of its kind.
    pub(crate) async fn media_file(
        &self,
        media: Media,
        batch: &Batch,
        source: &Source,
    ) -> Result<Option<SongFile>, Error> {
        self.reach_media(source).await;
        let references = self.list_media_references(media, batch, source).await;
        for reference in media::select(media, &references) {
            if let Some(id) = media::find_entry(reference, source, &self.store) {
                return self.whole_file(id, Limit::MediaBytes).await.map(Some);
            }
            if let Some(file) = self.read_unlisted(reference, source).await? {
                return Ok(Some(file));
            }
        }
        match self.substitute(media, batch, source) {
            Some(id) => self.whole_file(id, Limit::MediaBytes).await.map(Some),
            None => Ok(None),
        }
    }

    /// The chart's references. Pictures are measured only if that may change which one is `media`.
    async fn list_media_references(&self, media: Media, batch: &Batch, source: &Source) -> Vec<Reference> {
        let key = (source.entry, media, source.heading.meta.audio.clone());
        if let Some(references) = batch.references.borrow().get(&key) {
            return references.clone();
        }
        let directory = self.view_directory(batch, source);
        let mut references = directory.list_references();
        let is_found = media::select(media, &references).any(|reference| {
            reference.role != FileRole::Banner && media::find_entry(reference, source, &self.store).is_some()
        });
        if !is_found && media != Media::Audio {
            directory.measure_pictures().await;
            references = directory.list_references();
        }
        batch.references.borrow_mut().insert(key, references.clone());
        references
    }

    pub(crate) fn view_directory<'a>(&'a self, batch: &'a Batch, source: &'a Source) -> DirectoryView<'a, H> {
        DirectoryView::new(&self.store, source, self.get_directory_names(batch, source))
    }

    pub(crate) fn get_directory_names<'a>(&self, batch: &'a Batch, source: &Source) -> &'a [String] {
        let directories = batch.directories.get_or_init(|| {
            let is_loose = self.store.container(source.entry).is_none();
            let unlisted = if is_loose { self.host().list_unlisted() } else { Vec::new() };
            SongDirectories::new(
                batch.files.iter().map(|id| self.store.path(*id)).chain(unlisted.iter().map(String::as_str)),
            )
        });
        directories.get_names(&source.folder)
    }

    pub(crate) async fn whole_file(&self, id: EntryId, limit: Limit) -> Result<SongFile, Error> {
        Ok(SongFile { path: self.store.path(id).to_owned(), bytes: self.store.read_all(id, limit).await? })
    }

    /// A file that a chart names in another folder may be among those that the host has yet to give.
    pub(crate) async fn reach_media(&self, source: &Source) {
        let is_out_of_reach = |media: &Media| {
            let reference = media::reference(*media, &source.heading.meta).filter(|name| name.contains('/'));
            reference
                .and_then(|name| paths::resolve(&source.folder, name))
                .is_some_and(|path| self.store.find(&path).is_none())
        };
        while [Media::Audio, Media::Jacket, Media::Background].iter().any(is_out_of_reach)
            && self.store.take_in_files().await
        {}
    }

    /// A missing file is replaced by the only one of its kind in the folder. A single audio file that was picked
    /// along with a single song is always used.
    fn substitute(&self, media: Media, batch: &Batch, source: &Source) -> Option<EntryId> {
        let is_named = media != Media::Background && media::reference(media, &source.heading.meta).is_some();
        let is_picked_with_song = media == Media::Audio && batch.song_count == 1 && !self.is_complete(source);
        (is_named || is_picked_with_song).then(|| {
            batch
                .fallbacks
                .get_or_init(|| FallbackMedia::new(&batch.files, &batch.sources, &self.store))
                .find(media, source)
        })?
    }

    async fn read_unlisted(&self, reference: &Reference, source: &Source) -> Result<Option<SongFile>, Error> {
        if self.store.container(source.entry).is_some() {
            return Ok(None);
        }
        let role = Role::from(reference.role);
        // Over HTTP each guess costs a request, so only the song is guessed at.
        let may_guess = reference.lookup == Lookup::Named || reference.role == FileRole::Audio;
        let may_read = |path: &String| {
            if self.store.host.has_siblings() {
                may_guess && paths::is_plain_name(path, role)
            } else {
                role_of(path) == role
            }
        };
        for path in media::list_candidate_paths(reference, source).into_iter().filter(may_read) {
            if let Some(bytes) = self.store.host.read_unlisted(&path).await? {
                return Ok(Some(SongFile { path, bytes }));
            }
        }
        Ok(None)
    }

    /// The diagnostic for a file that the chart names as `media` and that the input lacks.
    pub(crate) async fn check_media(
        &self,
        media: Media,
        batch: &Batch,
        source: &Source,
        file: &TextFile,
    ) -> Option<Diagnostic> {
        let named_path = media::reference(media, &source.heading.meta)?;
        let fixed = DirectoryView::new(&self.store, source, &[]).list_references();
        let role = media::select(media, &fixed).find(|reference| reference.lookup == Lookup::Named)?.role;
        let find = |reference: &Reference| media::find_entry(reference, source, &self.store);
        if fixed.iter().any(|reference| reference.role == role && find(reference).is_some()) {
            return None;
        }
        let references = self.list_media_references(media, batch, source).await;
        let substitute = match media::select(media, &references).find(|reference| find(reference).is_some()) {
            // A banner that has a tag of its own is shown, but is not reported as a substitute.
            Some(shown) => find(shown).filter(|_| shown.lookup != Lookup::Named),
            None => self.substitute(media, batch, source),
        };
        let substitute = substitute.map(|id| self.store.path(id));
        // A file outside the input is not known to be missing.
        let is_missing = self.is_complete(source) && paths::resolve(&source.folder, named_path).is_some();
        let name = file_name(named_path);
        let mut diagnostic = (is_missing || substitute.is_some())
            .then(|| media::missing_diagnostic(media, name, substitute))?;
        source.format.locate_media(&mut diagnostic, file, media, name);
        Some(diagnostic)
    }

    /// Whether the input holds all that lies beside this chart.
    fn is_complete(&self, source: &Source) -> bool {
        self.is_folder || self.store.container(source.entry).is_some()
    }
}
