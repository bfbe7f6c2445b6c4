//! The names of the files that a run is about to write. A run that stops early leaves them for the next to prune.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::names;

pub(super) struct Journal {
    path: PathBuf,
    file: File,
    /// What earlier runs left in it.
    initial_text: String,
}

impl Journal {
    pub fn open(output_directory: &Path) -> io::Result<Self> {
        let path = names::records(output_directory).join("journal");
        let file = File::options().create(true).append(true).open(&path)?;
        Ok(Self { initial_text: std::fs::read_to_string(&path)?, path, file })
    }

    pub fn add(&self, name: &str) -> io::Result<()> {
        // The line end comes first, since a killed run may have left half a name.
        (&self.file).write_all(format!("\n{name}").as_bytes())
    }

    /// The files that runs which stopped early may have written.
    pub fn list_orphans(&self) -> impl Iterator<Item = &str> {
        self.initial_text.lines().filter(|name| names::is_made(name))
    }

    /// Drops this run's names, once its records hold them.
    pub fn commit(&self) -> io::Result<()> {
        self.truncate(self.initial_text.len())
    }

    /// Drops every name, once the orphans have been removed.
    pub fn clear(&self) -> io::Result<()> {
        self.truncate(0)
    }

    /// Windows cannot truncate through a handle that appends.
    fn truncate(&self, length: usize) -> io::Result<()> {
        File::options().write(true).open(&self.path)?.set_len(length as u64)
    }
}
