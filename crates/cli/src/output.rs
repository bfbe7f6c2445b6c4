use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};
use lanesheet_core::message;
use tempfile::NamedTempFile;

/// The prefix of a file's name while it is being written.
pub const PARTIAL: &str = ".lanesheet-partial-";

pub type Sink = dyn Write + Send;

/// Writes a file atomically, so a failure never harms what was there.
pub fn write_file(path: &Path, write: impl FnOnce(&mut Sink) -> Result<()>) -> Result<()> {
    let attempt = || -> Result<()> {
        let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut file = BufWriter::new(create_partial_file(folder)?);
        write(&mut file)?;
        file.into_inner().map_err(io::IntoInnerError::into_error)?.persist(path)?;
        Ok(())
    };
    attempt().with_context(|| message!("cannot-write", path = path.display().to_string()))
}

/// A hidden file in `directory`, which is removed unless it is persisted.
pub fn create_partial_file(directory: &Path) -> io::Result<NamedTempFile> {
    std::fs::create_dir_all(directory)?;
    // Unlike a default temporary file, this one gets the permissions that a web server can read.
    tempfile::Builder::new().prefix(PARTIAL).make_in(directory, |path| std::fs::File::create_new(path))
}

/// Removes the half-written files of a run that was killed.
pub fn remove_partial_files(folder: &Path) -> io::Result<()> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let mut partial = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(PARTIAL));
    partial.try_for_each(|entry| std::fs::remove_file(entry.path()))
}
