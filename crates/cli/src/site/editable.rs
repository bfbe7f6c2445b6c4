//! The files of a site that its owner may edit. Each is replaced only while it is as some run wrote it.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::Result;
use lanesheet_core::{Severity, message};

use crate::output::write_file;
use crate::terminal;
use crate::uploads::names;

/// The hash of the `site.css` of the release that kept no hashes.
const UNRECORDED_STYLE_HASH: &str = "0e3a4e007629df9c472305e0d4f8ea49dd738c1bc7aa49d8fb57bc794672e488";

pub struct EditableFiles {
    /// A line with the file's name and its hash for each version that has been written.
    hash_file: File,
    hashes: String,
}

impl EditableFiles {
    pub fn open(songs_directory: &Path) -> Result<Self> {
        let path = names::records(songs_directory).join("written");
        let hash_file = File::options().create(true).append(true).open(&path)?;
        Ok(Self { hash_file, hashes: std::fs::read_to_string(path)? })
    }

    /// An edited file is kept, with a note.
    pub fn write(&self, path: &Path, content: &[u8]) -> Result<()> {
        let (name, existing) =
            (path.file_name().unwrap_or_default().to_string_lossy(), std::fs::read(path).ok());
        if existing.as_ref().is_some_and(|existing| !self.is_generated(&name, existing, content)) {
            terminal::report(Severity::Note, message!("edited-file-kept", path = path.display().to_string()));
            return Ok(());
        }
        let hash = blake3::hash(content).to_hex();
        if !self.hashes.contains(hash.as_str()) {
            writeln!(&self.hash_file, "{name} {hash}")?;
        }
        if existing.is_none_or(|existing| existing != content) {
            write_file(path, |file| Ok(file.write_all(content)?))?;
        }
        Ok(())
    }

    fn is_generated(&self, name: &str, existing: &[u8], content: &[u8]) -> bool {
        let hash = blake3::hash(existing).to_hex();
        let has_no_hashes = !self.hashes.contains(name);
        existing == content
            || self.hashes.contains(hash.as_str())
            || hash.as_str() == UNRECORDED_STYLE_HASH
            || has_no_hashes && strip_variable_parts(existing) == strip_variable_parts(content)
    }
}

/// A list page without the parts that vary between runs: its address, and its menus of games and levels.
fn strip_variable_parts(page: &[u8]) -> String {
    let mut page = String::from_utf8_lossy(page).into_owned();
    for (opening, closing) in
        [("<meta property=\"og:url\"", ">"), ("<select", "</select>"), ("<select", "</select>")]
    {
        if let Some(start) = page.find(opening)
            && let Some(length) = page[start..].find(closing)
        {
            page.replace_range(start..start + length + closing.len(), "");
        }
    }
    page
}
