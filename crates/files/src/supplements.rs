//! Attaching a file that only adds charts, such as an `.edit`, to the song in its directory.

use std::collections::HashMap;

use lanesheet_core::path::file_name;

use crate::host::Host;
use crate::source::Source;
use crate::store::Store;

/// A supplement joins the only song file of its directory or, among several, the one with the title that it names.
pub(crate) fn attach_supplements<H: Host>(sources: &mut [Source], store: &Store<H>) {
    let (supplements, others): (Vec<&mut Source>, Vec<&mut Source>) =
        sources.iter_mut().partition(|source| source.heading.is_supplement);
    if supplements.is_empty() {
        return;
    }
    let mut only_songs: HashMap<&str, Option<&Source>> = HashMap::new();
    let mut by_title: HashMap<(&str, String), &Source> = HashMap::new();
    for song in others.iter().filter(|source| !source.format.precedence().is_empty()) {
        let only_song = only_songs.entry(&song.folder).or_insert(Some(song));
        only_song.take_if(|other| other.entry != song.entry);
        by_title.entry((&song.folder, song.heading.song_title.to_ascii_lowercase())).or_insert(song);
    }
    for Source { heading, folder, .. } in supplements {
        let named = || by_title.get(&(folder.as_str(), heading.song_title.to_ascii_lowercase())).copied();
        if let Some(song) = only_songs.get(folder.as_str()).copied().flatten().or_else(named) {
            heading.attach_to(&song.heading, file_name(store.path(song.entry)));
        }
    }
}
