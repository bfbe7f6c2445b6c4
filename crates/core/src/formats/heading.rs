use std::hash::BuildHasher;
use std::sync::Arc;

use lanesheet_locales::message;
use rustc_hash::FxBuildHasher;

use super::stepmania::PictureTags;
use super::{ReadError, TextFile};
use crate::chart::{Chart, Meta};
use crate::model::{Code, Diagnostic, path};

/// A chart that has been listed but not read.
pub struct Heading {
    /// What a song list shows.
    pub meta: Meta,
    /// What the titles of one song's charts have in common.
    pub song_title: String,
    /// The file that holds the notes, from the listed file's folder, if that is another one.
    pub file: Option<String>,
    /// The chart's place in that file, if it holds several.
    pub slot: Option<u32>,
    /// Whether its file only adds charts to the song of another file, as an `.edit` does. See [`Self::attach_to`].
    pub is_supplement: bool,
    /// The pictures that its song's tags name, in a format that has more kinds than `meta`.
    pub(super) picture_tags: Option<Arc<PictureTags>>,
    /// The name of the file that a supplement is attached to.
    song_file: Option<String>,
    /// The diagnostic for invalid bytes in the listed file.
    undecodable: Option<Box<Diagnostic>>,
    reader: Box<dyn Reader>,
}

/// Reads the chart of one heading.
pub(super) trait Reader: Send + Sync {
    fn companions(&self) -> &[String] {
        &[]
    }

    fn has_cached_companions(&self) -> bool {
        false
    }

    fn read(&self, file: &TextFile, companions: &[TextFile]) -> Result<Chart, ReadError>;
}

impl<F: Fn(&TextFile) -> Result<Chart, ReadError> + Send + Sync> Reader for F {
    fn read(&self, file: &TextFile, _: &[TextFile]) -> Result<Chart, ReadError> {
        self(file)
    }
}

/// A chart that shares a file hashes only its own parts of it.
pub(super) fn fingerprint(texts: &[&str]) -> u64 {
    FxBuildHasher.hash_one(texts)
}

impl Heading {
    /// `listed` is the file that `meta` was taken from.
    pub(super) fn new(
        mut meta: Meta,
        listed: &TextFile,
        reader: impl Reader + 'static,
    ) -> Result<Self, ReadError> {
        meta.check_size()?;
        meta.guessed_encoding = listed.encoding.guess().cloned();
        let undecodable = listed.check_decoding().map(|found| {
            Box::new(Diagnostic { line: None, path: Some(path::file_name(&listed.path).to_owned()), ..found })
        });
        Ok(Self {
            song_title: meta.title.clone(),
            meta,
            file: None,
            slot: None,
            is_supplement: false,
            picture_tags: None,
            song_file: None,
            undecodable,
            reader: Box::new(reader),
        })
    }

    pub(super) fn in_slot(self, slot: u32) -> Self {
        Self { slot: Some(slot), ..self }
    }

    /// Makes a supplement part of the song of the chart `song`, which is in the file `file_name` of its directory.
    pub fn attach_to(&mut self, song: &Self, file_name: &str) {
        let Meta { title, subtitle, transliteration, artist, audio, jacket, background, .. } =
            song.meta.clone();
        self.meta =
            Meta { title, subtitle, transliteration, artist, audio, jacket, background, ..self.meta.clone() };
        self.meta.is_title_transliterated = song.meta.is_title_transliterated;
        self.song_title.clone_from(&song.song_title);
        self.picture_tags.clone_from(&song.picture_tags);
        self.song_file = Some(file_name.to_owned());
    }

    /// The other files that the chart depends on, relative to the listed file's folder.
    pub fn companions(&self) -> &[String] {
        if self.is_supplement { self.song_file.as_slice() } else { self.reader.companions() }
    }

    /// Whether another chart of the song has already parsed the companions, so that [`Self::read`] needs none.
    pub fn has_cached_companions(&self) -> bool {
        self.reader.has_cached_companions()
    }

    /// Reads the chart from the file that holds its notes, and from those of its companions that exist.
    pub fn read(&self, file: &TextFile, companions: &[TextFile]) -> Result<Chart, ReadError> {
        let mut chart = self.reader.read(file, companions)?;
        if self.slot.is_none() || self.file.is_some() {
            chart.fingerprint = fingerprint(&[&file.text]);
        }
        chart.meta.check_size()?;
        chart.meta.guessed_encoding = self.meta.guessed_encoding.as_ref().or(file.encoding.guess()).cloned();
        let in_index = self.undecodable.as_deref().filter(|_| self.file.is_some()).cloned();
        chart.diagnostics.splice(0..0, in_index.into_iter().chain(file.check_decoding()));
        if let Some(name) = &chart.meta.guessed_encoding {
            let message = message!("guessed-encoding", encoding = name);
            chart.diagnostics.insert(0, Diagnostic::new(Code::GuessedEncoding, message));
        }
        Ok(chart)
    }
}
