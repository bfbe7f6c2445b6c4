//! Taking some charts out of their input, with the files that belong to them and no others.

use std::collections::HashSet;

use lanesheet_core::path::{file_name, folder};

use crate::error::{Error, ErrorCode};
use crate::host::{Host, fold};
use crate::indexes::is_index;
use crate::library::Library;
use crate::listing::Listing;
use crate::media::{self, Media};
use crate::media_reads::SongFile;
use crate::paths::{self, is_within, role_of};
use crate::source::Source;
use crate::store::EntryId;
use crate::text;

/// What to take besides the files that the charts are read from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Extras {
    /// Nothing.
    None,
    /// The jacket, the background and the song, or their fallbacks.
    Shown,
}

/// A self-contained set of files.
#[derive(Debug, Default)]
pub struct Gathered {
    /// The charts first.
    pub files: Vec<SongFile>,
    /// What all their paths start with: a folder and its slash, or nothing.
    pub prefix: String,
    folded_paths: HashSet<String>,
}

impl<H: Host> Library<H> {
    /// The files of some of its charts.
    pub async fn gather(&self, charts: &[Listing], extras: Extras) -> Result<Gathered, Error> {
        let mut gathered = Gathered::default();
        let sources = || charts.iter().map(|listing| self.source_of(listing));
        let mut checked = HashSet::new();
        for (_, source) in sources() {
            for id in source.list_text_entries(&self.store).filter(|id| checked.insert(*id)) {
                if id == source.listed_by || self.is_companion(id, source).await? {
                    self.add(&mut gathered, self.whole_file(id, source.format.size_limit()).await?);
                }
            }
        }
        let mut sought = HashSet::new();
        for (batch, source) in sources().filter(|_| extras == Extras::Shown) {
            for media in [Media::Jacket, Media::Background, Media::Audio] {
                let name = media::reference(media, &source.heading.meta).unwrap_or_default();
                // A song opens without its media, so one that cannot be read is left out.
                if sought.insert((media, paths::resolve(&source.folder, name)))
                    && let Ok(Some(file)) = self.media_file(media, batch, source).await
                    && role_of(&file.path) == media::role(media)
                {
                    self.add(&mut gathered, file);
                }
            }
        }
        gathered.prefix = common_prefix(&gathered.files, charts);
        Ok(gathered)
    }

    /// Whether the file `id`, which the index of `source` names, exists and is what the index says it is.
    pub(crate) async fn is_companion(&self, id: EntryId, source: &Source) -> Result<bool, Error> {
        match text::load(&self.store, id, (source.format, source.format.size_limit()), &self.options).await {
            // A companion of a file opened by URL may not exist.
            Err(Error { code: ErrorCode::NoSuchChart, .. }) => Ok(false),
            file => Ok(source.format.accepts_companion(&file?)),
        }
    }

    fn add(&self, gathered: &mut Gathered, file: SongFile) {
        if gathered.folded_paths.insert(fold(self.host(), &file.path)) {
            gathered.files.push(file);
        }
    }
}

fn common_prefix(files: &[SongFile], charts: &[Listing]) -> String {
    let mut common = files.first().map_or("", |file| folder(&file.path));
    while !files.iter().all(|file| is_within(&file.path, common)) {
        common = folder(common);
    }
    // A chart with no title of its own takes its folder's name. An index belongs at the top of a zip.
    let has_index = files.iter().any(|file| is_index(&file.path));
    if !has_index
        && charts.iter().any(|chart| chart.meta.title == file_name(common) && !chart.meta.title.is_empty())
    {
        common = folder(common);
    }
    if common.is_empty() { String::new() } else { format!("{common}/") }
}
