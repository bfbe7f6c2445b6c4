//! Dividing files into the steps in which they are listed.

use std::ops::Range;

use lanesheet_core::Limit;
use lanesheet_core::path::{file_name, folder};

use crate::host::Host;
use crate::indexes::{self, Index, is_index};
use crate::paths::{Role, is_within, role_of};
use crate::store::{EntryId, Store};
use crate::text;

/// Files that have to be listed together: those of a folder, with those under it if it has an index. Or one zip.
#[derive(Default)]
pub(crate) struct Plan {
    pub files: Vec<EntryId>,
    pub indexes: Vec<Index>,
    /// The files that may hold charts and belong to no index.
    pub singles: Vec<EntryId>,
    /// Whether the host has been told of its reads.
    pub is_expected: bool,
}

/// In order of path, except that those on the way to the `wanted` chart come first.
pub(crate) fn divide<H: Host>(store: &Store<H>, files: &[EntryId], wanted: &str) -> Vec<Plan> {
    let mut files = files.to_vec();
    files.sort_by_cached_key(|id| sort_key(store.path(*id)));
    let (mut rest, mut plans) = (files.as_slice(), Vec::new());
    while let Some(first) = rest.first() {
        let home = folder(store.path(*first));
        let own = rest.partition_point(|id| folder(store.path(*id)) == home);
        let has_index = rest[..own].iter().any(|id| is_index(store.path(*id)));
        let count = if has_index { rest.partition_point(|id| is_within(store.path(*id), home)) } else { own };
        plans.extend(Plan::with_zips_apart(store, rest[..count].to_vec()));
        rest = &rest[count..];
    }
    let leads_there = |plan: &Plan| {
        let mut entries = plan.files.iter().map(|id| &store.entries[*id]);
        let without_slot = wanted.rsplit_once('#').map_or(wanted, |(file, _)| file);
        !wanted.is_empty()
            && entries.any(|entry| {
                [&entry.path, &entry.stable_path]
                    .iter()
                    .any(|path| is_within(wanted, path) || *path == without_slot)
            })
    };
    let (first, others): (Vec<Plan>, Vec<Plan>) = plans.into_iter().partition(leads_there);
    first.into_iter().chain(others).collect()
}

/// Puts a folder's own files before those under it.
fn sort_key(path: &str) -> String {
    let name = file_name(path);
    format!("{}\0{name}", &path[..path.len() - name.len()])
}

impl Plan {
    pub fn of<H: Host>(store: &Store<H>, files: Vec<EntryId>) -> Self {
        let paths: Vec<&str> = files.iter().map(|id| store.path(*id)).collect();
        let (mut indexes, singles) = indexes::find(&paths);
        for index in &mut indexes {
            index.file = files[index.file];
            index.members.iter_mut().for_each(|(member, _)| *member = files[*member]);
        }
        let singles = singles.into_iter().map(|file| files[file]).collect();
        Self { files, indexes, singles, is_expected: false }
    }

    pub fn alone(id: EntryId) -> Self {
        Self { files: vec![id], singles: vec![id], ..Self::default() }
    }

    fn with_zips_apart<H: Host>(store: &Store<H>, files: Vec<EntryId>) -> Vec<Self> {
        let mut plan = Self::of(store, files);
        let is_zip = |id: &EntryId| role_of(store.path(*id)) == Role::Archive;
        let zips: Vec<Self> = plan.singles.extract_if(.., |id| is_zip(id)).map(Self::alone).collect();
        plan.files.retain(|id| !is_zip(id));
        [plan].into_iter().filter(|plan| plan.visits().next().is_some()).chain(zips).collect()
    }

    /// The files that will be scanned, in order.
    pub fn visits(&self) -> impl Iterator<Item = EntryId> {
        self.indexes.iter().map(|index| index.file).chain(self.singles.iter().copied())
    }

    /// Zips are read by ranges, and huge files only if their head is a chart's.
    pub fn bytes_sure_to_be_read<H: Host>(store: &Store<H>, id: EntryId) -> u64 {
        let size = store.entries[id].size;
        let is_read_whole = size <= Limit::ChartBytes.max() && role_of(store.path(id)) != Role::Archive;
        if is_read_whole { size } else { text::first_read(size) }
    }

    /// The ranges that it will ask the host for, the first time that this is called.
    pub fn take_reads<H: Host>(&mut self, store: &Store<H>) -> Vec<(usize, Range<u64>)> {
        let is_new = !std::mem::replace(&mut self.is_expected, true);
        let visits = self.visits().filter(|_| is_new);
        visits.filter_map(|id| store.zipped_range(id, Self::bytes_sure_to_be_read(store, id))).collect()
    }
}
