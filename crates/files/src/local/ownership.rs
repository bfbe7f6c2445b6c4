//! Which song each file belongs to, which decides what a song may take from other directories and what is left out.

use std::collections::{BTreeMap, HashMap, HashSet};

use lanesheet_core::path::folder;

use super::host::LocalHost;
use super::manifest::{Manifest, Omission};
use super::tree::{FileTree, PathIndex};
use crate::library::Library;
use crate::listing::Song;
use crate::paths::{Role, is_within, role_of};
use crate::superseded::find_precedence;

/// The manifests of one upload, each with the index of its song.
#[derive(Debug, Default)]
pub struct Manifests {
    /// Of the songs in the tree itself. These are final only after [`resolve_manifests`].
    pub loose: Vec<(usize, Manifest)>,
    /// Of the songs in a zip.
    pub zipped: Vec<(usize, Manifest)>,
    /// The files in the directories of the zipped songs that none of them publishes.
    pub left_out: UnusedFiles,
}

/// The paths of files that no song publishes, by the song's directory that holds them.
pub type UnusedFiles = BTreeMap<String, Vec<String>>;

/// The directories of songs.
struct Owners {
    /// How many songs of each are published.
    song_counts: HashMap<String, usize>,
    /// How many of them lie below a directory. One with several below it is a pack, even if it has a song itself.
    nested_counts: HashMap<String, usize>,
}

impl Library<LocalHost> {
    /// What to publish of each song. The host must be [in a tree](LocalHost::in_tree) to find any loose file.
    pub fn build_manifests(&self) -> Manifests {
        let (tree, base) = self.host().tree.clone().unwrap_or_default();
        let zipped_entries = (0..self.store.entries.len()).filter(|id| self.store.container(*id).is_some());
        let zip_index = PathIndex::new(zipped_entries.map(|id| self.store.path(id)));
        let is_zipped = |song: &Song| self.store.container(self.source_of(&song.charts[0]).1.entry).is_some();

        let mut manifests = Manifests::default();
        for (song_index, song) in self.songs().into_iter().enumerate() {
            match is_zipped(song) {
                true => manifests.zipped.push((song_index, self.build_manifest(song, &zip_index, ""))),
                false => manifests.loose.push((song_index, self.build_manifest(song, &tree.index, &base))),
            }
        }
        manifests.left_out = resolve_ownership(
            manifests.zipped.iter_mut().map(|(_, manifest)| manifest).collect(),
            &zip_index,
        );
        manifests
    }
}

/// Completes the manifests of all the loose songs of `tree`, and returns the files that none of them publishes.
pub fn resolve_manifests(manifests: Vec<&mut Manifest>, tree: &FileTree) -> UnusedFiles {
    resolve_ownership(manifests, &tree.index)
}

fn resolve_ownership(mut manifests: Vec<&mut Manifest>, index: &PathIndex) -> UnusedFiles {
    manifests.retain(|manifest| !manifest.charts.is_empty());
    let owners = Owners::new(&manifests, index);
    let mut published: HashSet<String> = HashSet::new();
    for manifest in &mut manifests {
        manifest.is_directory_shared = owners.song_counts[&manifest.directory] > 1;
        if manifest.lacks_audio && !manifest.is_directory_shared {
            manifest.add_substitute_audio(index);
        }
        published.extend(
            manifest.files.iter().filter(|path| owners.is_available(path, &manifest.directory)).cloned(),
        );
    }
    for Manifest { files, omissions, .. } in manifests {
        let foreign = files.extract_if(.., |path| !published.contains(path));
        omissions.extend(foreign.map(|path| (path, Omission::Foreign)));
    }

    let mut unused = UnusedFiles::new();
    for path in
        index.list_under("").filter(|path| !published.contains(*path) && role_of(path) != Role::Archive)
    {
        if let Some(owner) = owners.find(path) {
            unused.entry(owner.to_owned()).or_default().push(path.to_owned());
        }
    }
    unused
}

impl Owners {
    fn new(manifests: &[&mut Manifest], index: &PathIndex) -> Self {
        let (mut song_counts, mut nested_counts) = (HashMap::new(), HashMap::new());
        for manifest in manifests {
            *song_counts.entry(manifest.directory.clone()).or_default() += 1;
        }
        for ancestor in song_counts.keys().flat_map(|directory| list_ancestors(directory)) {
            *nested_counts.entry(ancestor.to_owned()).or_default() += 1;
        }
        // A song that cannot be read still owns its directory.
        let used: HashSet<&str> =
            manifests.iter().flat_map(|manifest| &manifest.files).map(String::as_str).collect();
        let is_chart = |path: &str| role_of(path) == Role::Chart || find_precedence(path).is_some();
        for path in index.list_under("").filter(|path| is_chart(path) && !used.contains(path)) {
            song_counts.entry(folder(path).to_owned()).or_default();
        }
        Self { song_counts, nested_counts }
    }

    /// The nearest song's directory above `path`.
    fn find<'a>(&self, path: &'a str) -> Option<&'a str> {
        list_ancestors(path).find(|directory| self.song_counts.contains_key(*directory))
    }

    /// Whether the file at `path` belongs to the song in `directory`, to its pack, or to no song.
    fn is_available(&self, path: &str, directory: &str) -> bool {
        self.find(path).is_none_or(|owner| {
            let has_several_songs = self.nested_counts.get(owner).is_some_and(|count| *count > 1);
            let is_between = folder(path) != owner && is_within(directory, folder(path));
            owner == directory || is_within(directory, owner) && (has_several_songs || is_between)
        })
    }
}

/// The directories above `path`, the nearest first.
fn list_ancestors(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| (!path.is_empty()).then(|| folder(path))).skip(1)
}
