//! A song's files as one download, which unpacks into one directory.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::time::SystemTime;

use lanesheet_core::path::{file_name, folder};
use lanesheet_files::{Manifest, Role, role_of};
use time::{OffsetDateTime, PrimitiveDateTime};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Well within what file systems take, even at four bytes for each.
const MAX_DIRECTORY_CHARACTERS: usize = 60;

/// Where a manifest's files go in its zip.
pub struct ZipLayout {
    /// The length of the directory that holds them all, with its slash.
    prefix_length: usize,
    top_directory: String,
}

pub struct SongZip<'a>(ZipWriter<BufWriter<&'a File>>);

impl ZipLayout {
    /// A song that uses files from outside its directory keeps its path to them, so its pack is at the top.
    pub fn new(manifest: &Manifest, title: &str) -> Self {
        let mut common = manifest.directory.as_str();
        let holds = |directory: &str, path: &str| {
            path.strip_prefix(directory).is_some_and(|rest| rest.starts_with('/'))
        };
        while !common.is_empty() && !manifest.files.iter().all(|path| holds(common, path)) {
            common = folder(common);
        }
        let is_shared = common == manifest.directory && manifest.is_directory_shared;
        let has_own_name = !common.is_empty() && !is_shared && role_of(common) != Role::Archive;
        let top_directory = match has_own_name {
            true => sanitise_name(file_name(common)),
            false => sanitise_name(&title.chars().take(MAX_DIRECTORY_CHARACTERS).collect::<String>()),
        };
        Self { prefix_length: if common.is_empty() { 0 } else { common.len() + 1 }, top_directory }
    }

    pub fn get_entry_name(&self, path: &str) -> String {
        format!("{}/{}", self.top_directory, &path[self.prefix_length..])
    }
}

impl<'a> SongZip<'a> {
    pub fn new(file: &'a File) -> Self {
        Self(ZipWriter::new(BufWriter::new(file)))
    }

    pub fn add(&mut self, name: &str, bytes: &[u8], modified: SystemTime) -> io::Result<()> {
        // Sounds, pictures and videos are compressed already.
        let method =
            if role_of(name).is_media() { CompressionMethod::Stored } else { CompressionMethod::Deflated };
        let modified = OffsetDateTime::from(modified);
        // A zip's dates start in 1980, which is the default.
        let date = PrimitiveDateTime::new(modified.date(), modified.time()).try_into().unwrap_or_default();
        self.0.start_file(
            name,
            SimpleFileOptions::default().compression_method(method).last_modified_time(date),
        )?;
        self.0.write_all(bytes)
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.finish()?.flush()
    }
}

/// A directory name that every system can create, and that none hides.
fn sanitise_name(name: &str) -> String {
    let name =
        name.replace(|character: char| character.is_control() || r#"/\:*?"<>|"#.contains(character), "_");
    Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("song").to_owned()
}
