//! Which files of a folder belong to its map, by their names alone.

use crate::formats::{IndexName, Membership};
use crate::model::path;

/// A file beside the info file whose name has one of these in it holds no notes.
const AUXILIARY_WORDS: [&str; 7] = ["lightshow", "bpminfo", "audiodata", ".audio.", "cinema", ".bak", ".old"];
/// A folder below a map is part of it only if its name is made of these.
const SUBFOLDER_WORDS: [&str; 9] =
    ["auto", "save", "saves", "autosave", "autosaves", "backup", "backups", "bak", "bookmarks"];

pub(super) fn index_name(name: &str) -> Option<IndexName> {
    let name = name.to_ascii_lowercase();
    match name.as_str() {
        "info.dat" => Some(IndexName::Certain),
        "info.json" => Some(IndexName::Likely),
        _ => (name.starts_with("info") && is_map_data(&name)).then_some(IndexName::Possible),
    }
}

pub(super) fn membership(path: &str) -> Option<Membership> {
    let path = Some(path.to_ascii_lowercase()).filter(|path| is_map_data(path::file_name(path)))?;
    match path.split_once('/') {
        Some((folder, _)) => holds_leftovers(folder).then_some(Membership::Auxiliary),
        None if AUXILIARY_WORDS.iter().any(|word| path.contains(word)) => Some(Membership::Auxiliary),
        None => Some(Membership::Chart),
    }
}

/// Any other folder is another song, since real libraries have a stray info file at their root.
fn holds_leftovers(folder: &str) -> bool {
    let mut words =
        folder.split(|character: char| !character.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| SUBFOLDER_WORDS.contains(&word))
}

fn is_map_data(name: &str) -> bool {
    name.contains(".dat") || name.ends_with(".json")
}
