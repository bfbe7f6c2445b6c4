//! A chart's directory, as its format's conventions see it.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use lanesheet_core::formats::{FileRole, Reference, ReferenceContext, SongDirectory, TextFile};
use lanesheet_core::path::{file_name, folder};

use crate::host::Host;
use crate::paths::{self, Role, role_of};
use crate::source::Source;
use crate::store::{EntryId, Store};
use crate::superseded::is_song_directory;

/// How many of a directory's pictures are measured. A song has a handful, unless they are an animation's frames.
const MAX_MEASURED_PICTURES: usize = 32;
/// The first read is enough for all but a JPEG with large metadata.
const PICTURE_HEAD_BYTES: [u64; 2] = [4 << 10, 256 << 10];

/// The sorted names of the files in each directory that holds one song.
pub(crate) struct SongDirectories(HashMap<String, Vec<String>>);

pub(crate) struct DirectoryView<'a, H> {
    store: &'a Store<H>,
    source: &'a Source,
    names: &'a [String],
    /// The pictures that the format has asked about, with their sizes once they are measured.
    sizes: RefCell<BTreeMap<String, Option<(u32, u32)>>>,
}

impl SongDirectories {
    pub fn new<'a>(paths: impl Iterator<Item = &'a str>) -> Self {
        let mut directories: HashMap<String, Vec<String>> = HashMap::new();
        for path in paths.filter(|path| role_of(path) != Role::Clutter) {
            directories.entry(folder(path).to_owned()).or_default().push(file_name(path).to_owned());
        }
        directories.retain(|_, names| is_song_directory(names.iter().map(String::as_str)));
        for names in directories.values_mut() {
            names.sort_by_cached_key(|name| name.to_ascii_lowercase());
        }
        Self(directories)
    }

    pub fn get_names(&self, directory: &str) -> &[String] {
        self.0.get(directory).map_or(&[], Vec::as_slice)
    }
}

impl<'a, H: Host> DirectoryView<'a, H> {
    /// With no `names`, a convention can find only a file whose name is fixed.
    pub fn new(store: &'a Store<H>, source: &'a Source, names: &'a [String]) -> Self {
        Self { store, source, names, sizes: RefCell::default() }
    }

    /// The chart's references. One that goes by a picture's size needs [`Self::measure_pictures`] first.
    pub fn list_references(&self) -> Vec<Reference> {
        self.list_references_in(None)
    }

    /// With the `file` that lists the chart, these include the files that a viewer does not need.
    pub fn list_references_in(&self, file: Option<&TextFile>) -> Vec<Reference> {
        let Source { format, heading, .. } = self.source;
        format.list_references(ReferenceContext { heading, directory: self, file })
    }

    /// Reads the sizes that the format asks for, of the pictures that are in the input.
    pub async fn measure_pictures(&self) {
        self.list_references();
        let mut sizes = self.sizes.take();
        for (name, size) in &mut sizes {
            if let Some(id) = self.find(name) {
                *size = read_picture_size(self.store, id).await;
            }
        }
        self.sizes.replace(sizes);
    }

    fn find(&self, path: &str) -> Option<EntryId> {
        self.store.find(&paths::resolve(&self.source.folder, path)?)
    }
}

impl<H: Host> SongDirectory for DirectoryView<'_, H> {
    fn contains(&self, path: &str) -> bool {
        let is_loose = self.store.container(self.source.entry).is_none();
        paths::resolve(&self.source.folder, path).is_some_and(|path| {
            self.store.find(&path).is_some() || is_loose && self.store.host.has_unlisted(&path)
        })
    }

    fn list_files(&self, role: FileRole) -> Vec<&str> {
        self.names.iter().map(String::as_str).filter(|name| role_of(name) == Role::from(role)).collect()
    }

    fn get_picture_size(&self, name: &str) -> Option<(u32, u32)> {
        let mut sizes = self.sizes.borrow_mut();
        if sizes.len() < MAX_MEASURED_PICTURES {
            sizes.entry(name.to_owned()).or_default();
        }
        sizes.get(name).copied().flatten()
    }
}

async fn read_picture_size<H: Host>(store: &Store<H>, id: EntryId) -> Option<(u32, u32)> {
    for length in PICTURE_HEAD_BYTES {
        if let Ok(size) = imagesize::blob_size(&store.read(id, length).await.ok()?) {
            return size.width.try_into().ok().zip(size.height.try_into().ok());
        }
    }
    None
}
