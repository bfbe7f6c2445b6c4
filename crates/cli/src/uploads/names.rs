//! The names of output files. An upload's own name only ever contributes letters and digits.

use std::path::{Path, PathBuf};

use lanesheet_files::{Role, role_of};

use super::jobs::Job;
use crate::output::PARTIAL;

pub const INDEX: &str = "index.json";
/// The two directories of a site.
pub const SONGS: &str = "songs";
pub const VIEWER: &str = "viewer";
const RECORDS: &str = ".lanesheet-records";
const MAX_SLUG_LENGTH: usize = 60;
const DIGEST_LENGTH: usize = 20;

/// Readable where it can be, unique by the digest of its `identity`, and the same on every run.
pub fn file(readable: &str, identity: impl AsRef<[u8]>, extension: &str) -> String {
    let words: Vec<&str> = readable
        .split(|character: char| !character.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let slug = words.join("-").to_ascii_lowercase();
    let slug = slug[slug.len().saturating_sub(MAX_SLUG_LENGTH)..].trim_start_matches('-');
    format!("{}-{}.{extension}", if slug.is_empty() { "chart" } else { slug }, digest(identity))
}

/// Whether a name has the form that [`file`] gives.
pub fn is_made(name: &str) -> bool {
    let id = name.rsplit(['-', '.']).nth(1).unwrap_or_default();
    id.len() == DIGEST_LENGTH
        && id.bytes().all(|digit| digit.is_ascii_hexdigit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-.".contains(&byte))
}

pub fn records(output: &Path) -> PathBuf {
    output.join(RECORDS)
}

pub fn record(output: &Path, job: &Job) -> PathBuf {
    records(output).join(digest(&job.name)).with_extension("json")
}

/// Whether `directory` is the songs or the viewer of a site.
pub fn is_part_of_site(directory: &Path) -> bool {
    (directory.ends_with(SONGS) || directory.ends_with(VIEWER))
        && directory.with_file_name(VIEWER).join("site.js").is_file()
        || directory.ends_with(SONGS)
            && directory.with_file_name("songs.json").is_file()
            && records(directory).is_dir()
}

/// Whether a batch wrote this file, into `output` or as a record anywhere.
pub fn is_output(path: &Path, output: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_picture = || is_made(&name) && !matches!(role_of(&name), Role::Archive | Role::Chart);
    let has_our_name = || name == INDEX || name.starts_with(PARTIAL) || is_picture();
    path.parent().is_some_and(|folder| folder.ends_with(RECORDS) || folder == output && has_our_name())
}

/// A cryptographic hash, since uploaders choose the names that go into it.
fn digest(identity: impl AsRef<[u8]>) -> String {
    blake3::hash(identity.as_ref()).to_hex()[..DIGEST_LENGTH].to_owned()
}
