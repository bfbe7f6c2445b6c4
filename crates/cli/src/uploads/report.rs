//! Notes on many files at once, grouped so that they stay readable.

use std::collections::{BTreeMap, BTreeSet};

use lanesheet_core::path::{extension, file_name, folder};
use lanesheet_core::{Message, message};
use lanesheet_files::{Failure, find_excluded_prefix};

/// More files than this with one directory and extension are counted, and not named.
const MAX_NAMED_FILES: usize = 8;

/// One note for each directory that holds some of these hidden, trash or backup `paths`.
pub fn describe_skipped<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<Failure> {
    let mut by_directory: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for prefix in paths.filter_map(find_excluded_prefix) {
        let directory = folder(prefix.trim_end_matches('/'));
        by_directory.entry(directory).or_default().insert(prefix[directory.len()..].trim_start_matches('/'));
    }
    let to_note = |(directory, names): (&str, BTreeSet<&str>)| {
        let (directories, files): (Vec<&str>, Vec<&str>) =
            names.into_iter().partition(|name| name.ends_with('/'));
        let names: Vec<Message> =
            directories.into_iter().map(Message::verbatim).chain(summarise_paths(files)).collect();
        Failure::note(name_directory(directory), message!("skipped-paths", names = names))
    };
    by_directory.into_iter().map(to_note).collect()
}

/// `a.png`, `frames/*.png (120 files)`
pub fn summarise_paths<'a>(paths: impl IntoIterator<Item = &'a str>) -> Vec<Message> {
    let mut groups: BTreeMap<(&str, &str), Vec<&str>> = BTreeMap::new();
    for path in paths {
        let directory = &path[..path.len() - file_name(path).len()];
        groups.entry((directory, extension(path))).or_default().push(path);
    }
    let mut items = Vec::new();
    for ((directory, extension), paths) in groups {
        if paths.len() <= MAX_NAMED_FILES {
            items.extend(paths.into_iter().map(Message::verbatim));
        } else {
            let pattern = format!("{directory}*.{extension}");
            let files = message!("count-of-files", count = paths.len());
            items.push(message!("file-group", pattern = pattern.trim_end_matches('.'), files = files));
        }
    }
    items
}

/// The root has no name of its own.
pub fn name_directory(directory: &str) -> &str {
    if directory.is_empty() { "." } else { directory }
}
