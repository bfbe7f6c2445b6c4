//! Finding and copying the built viewer, which is not embedded in the command.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lanesheet_core::message;
use walkdir::WalkDir;

use super::editable::EditableFiles;
use crate::output::write_file;

const USUAL_PLACES: [&str; 3] =
    ["node_modules/lanesheet/www/dist", "www/dist", concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/dist")];

pub fn find(given: Option<&Path>) -> Result<PathBuf> {
    let is_viewer =
        |folder: &&Path| ["site.js", "lanesheet.wasm"].iter().all(|name| folder.join(name).is_file());
    let found = match given {
        Some(folder) => Some(folder).filter(is_viewer),
        None => USUAL_PLACES.iter().map(Path::new).find(is_viewer),
    };
    found.map(Path::to_owned).context(message!("no-web-files"))
}

/// Files that are the same keep their times, so that an upload of the site can skip them.
pub fn copy(from: &Path, to: &Path, editable: &EditableFiles) -> Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let (bytes, path) = (std::fs::read(entry.path())?, to.join(entry.path().strip_prefix(from)?));
            if path == to.join("site.css") {
                editable.write(&path, &bytes)?;
            } else if !std::fs::read(&path).is_ok_and(|old| old == bytes) {
                write_file(&path, |file| Ok(file.write_all(&bytes)?))?;
            }
        }
    }
    Ok(())
}
