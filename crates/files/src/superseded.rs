//! One song in several files of one directory, of which its game reads only one.

use std::collections::{HashMap, HashSet};

use lanesheet_core::formats::{FORMATS, Format};
use lanesheet_core::path::{extension, file_name, folder, stem};
use lanesheet_core::{Meta, message};

use crate::host::Host;
use crate::listing::Failure;
use crate::source::Source;
use crate::store::{EntryId, Store};

/// Two files of one directory that share a key hold the same song. Text is in lower case.
#[derive(PartialEq, Eq, Hash)]
enum SongKey {
    Stem(String),
    /// The title, the subtitle, the artist and the audio.
    Header([String; 4]),
    /// Matches a file that cannot be read at all to the only song of its directory.
    Directory,
}

/// The format whose game chooses among such files, and the index of this one's extension in its order of preference.
pub(crate) fn find_precedence(path: &str) -> Option<(&'static dyn Format, usize)> {
    let is_its_extension = |known: &&str| known.eq_ignore_ascii_case(extension(path));
    FORMATS
        .into_iter()
        .find_map(|format| Some((format, format.precedence().iter().position(is_its_extension)?)))
}

/// Whether the files of one directory are those of one song: some have a precedence, and no two have the same.
pub(crate) fn is_song_directory<'a>(paths: impl Iterator<Item = &'a str>) -> bool {
    let mut ranks = HashSet::new();
    paths.filter_map(find_precedence).all(|(_, rank)| ranks.insert(rank)) && !ranks.is_empty()
}

/// Replaces the charts and the failures of each of `files` that a readable one supersedes with a note.
pub(crate) fn drop_superseded<H: Host>(
    files: &[EntryId],
    sources: &mut Vec<Source>,
    failures: &mut Vec<Failure>,
    store: &Store<H>,
) {
    let ranked: Vec<(EntryId, &dyn Format, usize)> = files
        .iter()
        .filter_map(|id| find_precedence(store.path(*id)).map(|(format, rank)| (*id, format, rank)))
        .collect();
    if ranked.len() < 2 {
        return;
    }
    let metas: HashMap<EntryId, &Meta> =
        sources.iter().rev().map(|source| (source.entry, &source.heading.meta)).collect();
    let mut best: HashMap<(&str, SongKey), (usize, &str)> = HashMap::new();
    let mut file_counts: HashMap<(&str, usize), usize> = HashMap::new();
    for &(id, _, rank) in &ranked {
        let path = store.path(id);
        *file_counts.entry((folder(path), rank)).or_default() += 1;
        let Some(meta) = metas.get(&id) else { continue };
        for key in list_keys(path, Some(meta)).chain([SongKey::Directory]) {
            let winner = best.entry((folder(path), key)).or_insert((rank, path));
            *winner = (*winner).min((rank, path));
        }
    }

    let mut superseded: HashSet<&str> = HashSet::new();
    let mut notes = Vec::new();
    for &(id, format, rank) in &ranked {
        let path = store.path(id);
        let is_supported = format.extensions().contains(&format.precedence()[rank]);
        let is_only_song =
            || (0..=rank).all(|rank| file_counts.get(&(folder(path), rank)).is_none_or(|count| *count == 1));
        let by_directory = (!is_supported && is_only_song()).then_some(SongKey::Directory);
        let keys = list_keys(path, metas.get(&id).copied()).chain(by_directory);
        let winner = keys.filter_map(|key| best.get(&(folder(path), key))).min();
        if let Some(&(_, winner)) = winner.filter(|(winner_rank, _)| *winner_rank < rank) {
            superseded.insert(path);
            let note = Failure::note(path, message!("superseded-file", file = file_name(winner)));
            notes.push(Failure { superseded_by: Some(winner.to_owned()), ..note });
        }
    }
    sources.retain(|source| !superseded.contains(store.path(source.entry)));
    failures.retain(|failure| !superseded.contains(failure.file.as_str()));
    failures.append(&mut notes);
}

fn list_keys(path: &str, meta: Option<&Meta>) -> impl Iterator<Item = SongKey> {
    let header = meta.filter(|meta| !meta.title.is_empty()).map(|meta| {
        let fields = [Some(&meta.title), meta.subtitle.as_ref(), Some(&meta.artist), meta.audio.as_ref()];
        SongKey::Header(fields.map(|text| text.map(|text| text.to_ascii_lowercase()).unwrap_or_default()))
    });
    [SongKey::Stem(stem(path).to_ascii_lowercase())].into_iter().chain(header)
}
