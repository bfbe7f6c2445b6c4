//! Finding the jacket, the background and the song that a chart refers to.

use std::collections::{HashMap, HashSet};

pub(crate) use lanesheet_core::formats::Media;
use lanesheet_core::formats::{FileRole, Lookup, Reference};
use lanesheet_core::path::{file_name, folder};
use lanesheet_core::{Code, Diagnostic, Limit, Meta, message};

use crate::directory::DirectoryView;
use crate::host::Host;
use crate::paths::{self, Role, role_of};
use crate::source::Source;
use crate::store::{EntryId, Store};

pub(crate) fn reference(media: Media, meta: &Meta) -> Option<&str> {
    match media {
        Media::Jacket => meta.jacket.as_deref(),
        Media::Background => meta.background.as_deref(),
        Media::Audio => meta.audio.as_deref(),
    }
}

pub(crate) fn role(media: Media) -> Role {
    match media {
        Media::Jacket | Media::Background => Role::Picture,
        Media::Audio => Role::Audio,
    }
}

/// Those of `references` that may be shown as `media`, the preferred one first.
pub(crate) fn select(media: Media, references: &[Reference]) -> impl Iterator<Item = &Reference> {
    let roles: &[FileRole] = match media {
        Media::Jacket => &[FileRole::Jacket, FileRole::Banner],
        Media::Background => &[FileRole::Background],
        Media::Audio => &[FileRole::Audio],
    };
    roles.iter().flat_map(|role| references.iter().filter(move |reference| reference.role == *role))
}

/// Where within the input the file may be, the likeliest first.
pub(crate) fn list_candidate_paths(reference: &Reference, source: &Source) -> Vec<String> {
    let Reference { role, path, lookup } = reference;
    let names: Vec<String> = match lookup {
        // Files that were picked one by one have lost their folders.
        Lookup::Named => vec![path.clone(), file_name(path).to_owned()],
        Lookup::Conventional => vec![path.clone()],
        Lookup::ConventionalStem => {
            paths::extensions((*role).into()).map(|extension| format!("{path}.{extension}")).collect()
        }
    };
    let mut candidates: Vec<String> =
        names.iter().filter_map(|name| paths::resolve(&source.folder, name)).collect();
    candidates.dedup();
    candidates
}

pub(crate) fn find_entry<H: Host>(
    reference: &Reference,
    source: &Source,
    store: &Store<H>,
) -> Option<EntryId> {
    list_candidate_paths(reference, source).iter().find_map(|path| store.find(path))
}

/// The file that a tag or a fixed name leads to.
pub(crate) fn find_named<H: Host>(media: Media, source: &Source, store: &Store<H>) -> Option<EntryId> {
    let references = DirectoryView::new(store, source, &[]).list_references();
    select(media, &references).find_map(|reference| find_entry(reference, source, store))
}

/// Each folder's fallback picture and song: the only file of its kind that no chart names.
pub(crate) struct FallbackMedia(HashMap<(String, Role), Option<EntryId>>);

impl FallbackMedia {
    pub fn new<H: Host>(files: &[EntryId], sources: &[Source], store: &Store<H>) -> Self {
        let mut taken: HashSet<EntryId> = HashSet::new();
        for source in sources {
            let references = DirectoryView::new(store, source, &[]).list_references();
            taken.extend(references.iter().filter_map(|reference| find_entry(reference, source, store)));
        }
        let mut fallbacks = HashMap::new();
        for &id in files {
            let only = Some(id).filter(|id| !taken.contains(id));
            let key = (folder(store.path(id)).to_owned(), role_of(store.path(id)));
            fallbacks.entry(key).and_modify(|only| *only = None).or_insert(only);
        }
        Self(fallbacks)
    }

    pub fn find(&self, media: Media, source: &Source) -> Option<EntryId> {
        *self.0.get(&(source.folder.clone(), role(media)))?
    }
}

/// The diagnostic for a missing file, and for its substitute if it has one.
pub(crate) fn missing_diagnostic(media: Media, name: &str, substitute: Option<&str>) -> Diagnostic {
    match (substitute, media) {
        (Some(path), _) => Diagnostic::new(
            Code::SubstituteMedia,
            message!("substitute-media", name = name, substitute = file_name(path)),
        ),
        (None, Media::Audio) => Diagnostic::new(Code::MissingMedia, message!("missing-audio", name = name)),
        (None, Media::Jacket | Media::Background) => {
            Diagnostic::new(Code::MissingMedia, message!("missing-jacket", name = name))
        }
    }
}

/// A picture of a kilobyte can ask for a gigabyte of pixels.
pub(crate) fn check_pixels(picture: &[u8]) -> Result<(), Limit> {
    imagesize::blob_size(picture)
        .map_or(Ok(()), |size| Limit::JacketPixels.check(size.width as f64 * size.height as f64))
}
