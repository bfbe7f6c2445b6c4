//! A file on disk or in memory.

use std::fs::{File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};

use lanesheet_core::message;

use crate::host::InputFile;

/// A file on disk or in memory.
#[derive(Debug, Clone)]
pub struct LocalFile {
    /// Its path within the input, with forward slashes.
    pub name: String,
    /// In bytes.
    pub size: u64,
    content: Content,
}

#[derive(Debug, Clone)]
enum Content {
    Disk(PathBuf),
    Memory(Vec<u8>),
}

impl LocalFile {
    /// Bytes under a name.
    pub fn in_memory(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.to_owned(), size: bytes.len() as u64, content: Content::Memory(bytes) }
    }

    /// Where it is, if that is on disk.
    pub fn path(&self) -> Option<&Path> {
        match &self.content {
            Content::Disk(path) => Some(path),
            Content::Memory(_) => None,
        }
    }

    pub(super) fn describe(&self) -> InputFile {
        InputFile { path: self.name.clone(), size: self.size }
    }

    /// A copy with the size that it has now.
    pub fn refresh(&self) -> Self {
        self.path().map_or_else(|| self.clone(), |path| Self::on_disk(self.name.clone(), path.to_owned()))
    }

    /// If its size cannot be read it counts as one byte, so that the read is tried and reports the real cause.
    pub fn on_disk(name: String, path: PathBuf) -> Self {
        let size = path.metadata().ok().filter(Metadata::is_file).map_or(1, |metadata| metadata.len());
        Self { name, size, content: Content::Disk(path) }
    }

    pub(super) fn read(&self, Range { start, end }: Range<u64>) -> io::Result<Vec<u8>> {
        match &self.content {
            Content::Memory(bytes) => Ok(bytes[start as usize..end as usize].to_vec()),
            Content::Disk(path) => {
                let (mut file, mut bytes) = (File::open(path)?, vec![0; (end - start) as usize]);
                file.seek(SeekFrom::Start(start))?;
                file.read_exact(&mut bytes)?;
                if file.metadata()?.len() != self.size {
                    return Err(io::Error::other(message!("file-changed").to_string()));
                }
                Ok(bytes)
            }
        }
    }
}
