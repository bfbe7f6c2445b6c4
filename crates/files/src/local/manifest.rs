//! The files that one song's game loads, as far as they exist and may be published.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use lanesheet_core::formats::{FileRole, Lookup, Reference, scripts};
use lanesheet_core::path::{extension, folder, stem};
use lanesheet_core::{ChartId, Limit, message};
use pollster::block_on;

use super::host::LocalHost;
use super::script_files::ScriptFiles;
use super::tree::PathIndex;
use crate::error::{Error, ErrorCode};
use crate::excluded::find_excluded_prefix;
use crate::host::Host;
use crate::library::{Batch, Library};
use crate::listing::Song;
use crate::media::list_candidate_paths;
use crate::paths::{self, Role, role_of};
use crate::source::Source;
use crate::text;

/// The game loads one file for each of these.
const SINGLE_ROLES: [FileRole; 4] =
    [FileRole::Audio, FileRole::Jacket, FileRole::Banner, FileRole::Background];

/// What to publish of one song. Its paths start at the tree's root or, for a song in a zip, are those of the library.
#[derive(Debug, Default)]
pub struct Manifest {
    /// The song's directory.
    pub directory: String,
    /// Whether another song has the same directory.
    pub is_directory_shared: bool,
    /// The charts to publish, each with the path of its notes.
    pub charts: Vec<(ChartId, String)>,
    /// Every file to publish, charts included.
    pub files: BTreeSet<String>,
    /// The files that the song names and that are not published.
    pub omissions: BTreeMap<String, Omission>,
    /// Whether audio that a chart names is missing, with nothing in its place.
    pub(super) lacks_audio: bool,
}

/// Why a file that a song names is not published.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    /// There is no such file in the tree.
    Missing,
    /// Its path is hidden, trash or a backup.
    Excluded,
    /// It is not the kind of file that the song names it as.
    WrongKind,
    /// It is in the directory of another song, which does not publish it.
    Foreign,
    /// It holds a chart, but does not have the extension of that chart's format.
    WrongExtension,
}

struct ManifestBuilder<'a> {
    library: &'a Library<LocalHost>,
    index: &'a PathIndex,
    /// The directory in `index` from which the library's paths start.
    base: &'a str,
    manifest: Manifest,
    script_files: ScriptFiles<'a>,
}

impl Library<LocalHost> {
    /// `index` holds the files around `song`, and the library's paths start at its directory `base`.
    pub(super) fn build_manifest(&self, song: &Song, index: &PathIndex, base: &str) -> Manifest {
        let directory = paths::inside(base, &song.folder);
        let script_files = ScriptFiles::new(index, directory.clone());
        let manifest = Manifest { directory, ..Manifest::default() };
        let mut builder = ManifestBuilder { library: self, index, base, manifest, script_files };
        let (mut listed_files, mut audio_names) = (HashSet::new(), HashSet::new());
        let mut has_own_directory = false;
        for listing in &song.charts {
            let (batch, source) = self.source_of(listing);
            if builder.add_chart(&listing.id, source) {
                let is_new_file = listed_files.insert(source.listed_by);
                if audio_names.insert((source.listed_by, &source.heading.meta.audio)) {
                    builder.add_references(batch, source, is_new_file);
                }
                has_own_directory |= !self.get_directory_names(batch, source).is_empty();
            }
        }
        let ManifestBuilder { mut manifest, mut script_files, .. } = builder;
        if has_own_directory {
            script_files.add_string_targets(|path| self.read_manifest_file(path, Limit::ChartBytes).ok());
        }
        manifest.files.extend(script_files.into_paths().map(str::to_owned));
        manifest
    }

    /// The bytes of the file with this path in one of the library's manifests.
    pub fn read_manifest_file(&self, path: &str, limit: Limit) -> Result<Vec<u8>, Error> {
        let path = self.host().strip_directory(path);
        match self.store.find(path).filter(|id| self.store.path(*id) == path) {
            Some(id) => block_on(self.store.read_all(id, limit)),
            None => block_on(self.host().read_unlisted(path))?
                .ok_or_else(|| Error::new(ErrorCode::Unreadable, message!("file-removed"))),
        }
    }
}

impl ManifestBuilder<'_> {
    /// Adds the files that the chart is read from, and returns whether it is to be published.
    fn add_chart(&mut self, id: &ChartId, source: &Source) -> bool {
        let store = &self.library.store;
        let [listed_path, notes_path] =
            [source.listed_by, source.entry].map(|entry| paths::inside(self.base, store.path(entry)));
        let is_own = |known: &&str| known.eq_ignore_ascii_case(extension(&listed_path));
        if source.listed_by == source.entry && !source.format.extensions().iter().any(is_own) {
            self.manifest.omissions.insert(listed_path, Omission::WrongExtension);
            return false;
        }
        self.manifest.files.insert(listed_path);
        for entry in source.list_text_entries(store) {
            self.add_companion(paths::inside(self.base, store.path(entry)), source);
        }
        let is_published = self.manifest.files.contains(&notes_path);
        self.manifest.charts.extend(is_published.then(|| (id.clone(), notes_path)));
        is_published
    }

    fn add_companion(&mut self, path: String, source: &Source) {
        let Manifest { files, omissions, .. } = &mut self.manifest;
        if files.contains(&path) || omissions.contains_key(&path) {
            return;
        }
        let entry = self.library.store.find(self.library.host().strip_directory(&path));
        // A file that cannot be read stays in the manifest, so that publishing it fails with the cause.
        if entry.is_some_and(|id| block_on(self.library.is_companion(id, source)).unwrap_or(true)) {
            files.insert(path);
        } else {
            omissions.insert(path, Omission::WrongKind);
        }
    }

    fn add_references(&mut self, batch: &Batch, source: &Source, reads_text: bool) {
        let Library { store, options, .. } = self.library;
        let kind = (source.format, source.format.size_limit());
        let file =
            reads_text.then(|| block_on(text::load(store, source.listed_by, kind, options)).ok()).flatten();
        let directory = self.library.view_directory(batch, source);
        block_on(directory.measure_pictures());

        let (mut filled_roles, mut seen) = (Vec::new(), HashSet::new());
        let references = directory.list_references_in(file.as_ref());
        for reference in references.iter().filter(|reference| seen.insert(*reference)) {
            if !filled_roles.contains(&reference.role)
                && self.add_reference(reference, source)
                && SINGLE_ROLES.contains(&reference.role)
            {
                filled_roles.push(reference.role);
            }
        }
        self.manifest.lacks_audio |=
            source.heading.meta.audio.is_some() && !filled_roles.contains(&FileRole::Audio);
    }

    /// Returns whether it leads to a file that suits its role.
    fn add_reference(&mut self, reference: &Reference, source: &Source) -> bool {
        let candidates: Vec<String> = list_candidate_paths(reference, source)
            .iter()
            .map(|path| paths::inside(self.base, path))
            .collect();
        let found = candidates.iter().find_map(|path| self.index.find(path));
        let is_added = match (reference.role, found) {
            (FileRole::Animation, Some(path)) if scripts::is_script(path) => {
                self.script_files.add_script(path)
            }
            (FileRole::Animation, None) => {
                candidates.first().is_some_and(|directory| self.script_files.add_directory(directory))
            }
            (FileRole::Companion, Some(path)) => {
                self.add_companion(path.to_owned(), source);
                true
            }
            (role, Some(path)) if matches_role(path, role) => {
                self.manifest.files.insert(path.to_owned());
                true
            }
            _ => false,
        };
        if !is_added && reference.lookup == Lookup::Named {
            let named = paths::resolve(&self.manifest.directory, &reference.path);
            let is_directory = |path: &str| self.index.list_under(path).next().is_some();
            let omission = match named.as_deref() {
                _ if found.is_some() => Omission::WrongKind,
                // Editors write `.png` for a picture that has no name.
                Some(path) if !stem(path).is_empty() && find_excluded_prefix(path).is_some() => {
                    Omission::Excluded
                }
                Some(path) if is_directory(path) => Omission::WrongKind,
                _ => Omission::Missing,
            };
            let outside = || {
                format!("{}/{}", self.manifest.directory, reference.path).trim_start_matches('/').to_owned()
            };
            self.manifest
                .omissions
                .insert(found.map(str::to_owned).or(named).unwrap_or_else(outside), omission);
        }
        is_added
    }
}

impl Manifest {
    /// Adds the audio that the viewer plays in place of a missing song: the only one in the song's directory.
    pub(super) fn add_substitute_audio(&mut self, index: &PathIndex) {
        let mut audio = index
            .list_under(&self.directory)
            .filter(|path| role_of(path) == Role::Audio && folder(path) == self.directory);
        if let (Some(only), None) = (audio.next(), audio.next()) {
            self.files.insert(only.to_owned());
        }
    }
}

/// The games take a video for a picture, and tell formats apart by content, so any media suits any media role.
fn matches_role(path: &str, role: FileRole) -> bool {
    match role {
        FileRole::Lyrics => role_of(path) == Role::Lyrics,
        FileRole::ModData => true,
        _ => role_of(path).is_media(),
    }
}
