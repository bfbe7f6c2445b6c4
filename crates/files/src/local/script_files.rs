//! The files that a simfile's scripts load. A script is not run, so all that it could load from its directory is taken.

use std::collections::{BTreeSet, HashMap, HashSet};

use lanesheet_core::formats::scripts;
use lanesheet_core::path::{extension, folder, stem};

use super::tree::{PathIndex, fold_name};
use crate::paths::{self, Role, is_within, role_of};

pub(super) struct ScriptFiles<'a> {
    index: &'a PathIndex,
    song_directory: String,
    paths: BTreeSet<&'a str>,
    /// The directories that have been added, folded.
    directories: HashSet<String>,
    /// The scripts whose strings are still to be looked at.
    unread_scripts: Vec<&'a str>,
}

impl<'a> ScriptFiles<'a> {
    pub fn new(index: &'a PathIndex, song_directory: String) -> Self {
        Self {
            index,
            song_directory,
            paths: BTreeSet::new(),
            directories: HashSet::new(),
            unread_scripts: Vec::new(),
        }
    }

    /// Adds a script and the rest of its directory, and returns whether the file counts as a script. Other programs
    /// write XML too, so outside the song's directory only one that the game can run as a whole is taken.
    pub fn add_script(&mut self, path: &'a str) -> bool {
        let is_shared = !is_within(&fold_name(path), &fold_name(&self.song_directory));
        let is_runnable = !is_shared || self.find_entry(folder(path)).is_some();
        if is_runnable {
            self.add_contents(folder(path));
        }
        let is_script = is_runnable || extension(path).eq_ignore_ascii_case("lua");
        if is_script {
            self.add_file(path);
        }
        is_script
    }

    /// Adds `directory` if the game can run it, and returns whether that is so.
    pub fn add_directory(&mut self, directory: &str) -> bool {
        self.find_entry(directory).is_some_and(|entry| self.add_script(entry))
    }

    /// Adds each file and directory at the top of the song's directory that a string in a script leads to.
    pub fn add_string_targets(&mut self, read_file: impl Fn(&str) -> Option<Vec<u8>>) {
        if self.unread_scripts.is_empty() {
            return;
        }
        // The game finds a picture, a sound or a script without its extension.
        let mut by_stem: HashMap<String, Vec<&str>> = HashMap::new();
        for path in
            self.index.list_under(&self.song_directory).filter(|path| folder(path) == self.song_directory)
        {
            if role_of(path).is_media() || scripts::is_script(path) {
                for name in [stem(path), scripts::get_short_name(path)] {
                    by_stem.entry(fold_name(name)).or_default().push(path);
                }
            }
        }
        while let Some(script) = self.unread_scripts.pop() {
            let text = String::from_utf8_lossy_owned(read_file(script).unwrap_or_default());
            for string in scripts::list_strings(&text).collect::<HashSet<_>>() {
                let targets =
                    [folder(script), &self.song_directory].map(|start| paths::resolve(start, string));
                for target in targets.iter().flatten() {
                    self.add_target(target, string.ends_with('/'), &by_stem);
                }
            }
        }
    }

    pub fn into_paths(self) -> impl Iterator<Item = &'a str> {
        self.paths.into_iter()
    }

    fn find_entry(&self, directory: &str) -> Option<&'a str> {
        scripts::ENTRY_NAMES.iter().find_map(|name| self.index.find(&paths::inside(directory, name)))
    }

    fn add_target(&mut self, target: &str, is_directory: bool, by_stem: &HashMap<String, Vec<&'a str>>) {
        if !is_within(target, &self.song_directory) {
            return;
        }
        let relative = target[self.song_directory.len()..].trim_start_matches('/');
        if let Some(name) =
            relative.split_once('/').map(|(name, _)| name).or(is_directory.then_some(relative))
        {
            self.add_contents(&paths::inside(&self.song_directory, name));
        } else if !relative.is_empty() {
            self.add_directory(target);
            let by_name = self.index.find(target).filter(|path| role_of(path) != Role::Chart);
            for path in by_stem.get(&fold_name(relative)).into_iter().flatten().copied().chain(by_name) {
                self.add_file(path);
            }
        }
    }

    /// Adds all that is under `directory`, unless the song itself is.
    fn add_contents(&mut self, directory: &str) {
        let folded = fold_name(directory);
        if !is_within(&fold_name(&self.song_directory), &folded) && self.directories.insert(folded) {
            self.index.list_under(directory).for_each(|path| self.add_file(path));
        }
    }

    fn add_file(&mut self, path: &'a str) {
        let is_new = (role_of(path).is_media() || scripts::is_asset(path)) && self.paths.insert(path);
        self.unread_scripts.extend((is_new && scripts::is_script(path)).then_some(path));
    }
}
