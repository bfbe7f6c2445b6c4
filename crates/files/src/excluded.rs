//! Hidden, trash and backup paths, which `batch` and `site` never publish.

use lanesheet_core::path::extension;

/// In lower case.
const DIRECTORY_NAMES: [&str; 12] = [
    "$recycle.bin",
    "recycler",
    "#recycle",
    "@eadir",
    "__macosx",
    "lost+found",
    "system volume information",
    "filebackup",
    "backup",
    "backups",
    "autosave",
    "autosaves",
];
const BACKUP_EXTENSIONS: [&str; 6] = ["bak", "old", "orig", "auto", "tmp", "swp"];

/// The start of the file's `path` that makes it hidden, trash or a backup: a directory with its slash, or all of it.
pub fn find_excluded_prefix(path: &str) -> Option<&str> {
    let is_among = |name: &str, known: &[&str]| known.iter().any(|known| known.eq_ignore_ascii_case(name));
    let mut end = 0;
    path.split_inclusive('/').find_map(|part| {
        end += part.len();
        let name = part.trim_end_matches('/');
        // Many song titles end in a tilde, and so do their directories.
        let is_backup =
            if part.ends_with('/') { is_among(name, &DIRECTORY_NAMES) } else { name.ends_with('~') };
        (name.starts_with('.') || is_backup || is_among(extension(name), &BACKUP_EXTENSIONS))
            .then(|| &path[..end])
    })
}
