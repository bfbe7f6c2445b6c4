//! Every file of an input, inside zips too.

mod read;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;
use std::rc::Rc;

use elsa::FrozenVec;
use lanesheet_core::Limit;

use crate::error::Error;
use crate::host::{Host, fold};
use crate::paths::Role;
use crate::zip::{Directory, Member, Zip};
use crate::{paths, zip_names};

/// An index into a [`Store`].
pub(crate) type EntryId = usize;

pub(crate) struct Entry {
    /// Unique within the input.
    pub path: String,
    /// Also unique, and the same in whichever encoding names are read.
    pub stable_path: String,
    /// The encoding of the names in its zip, if it had to be guessed.
    pub guessed_encoding: Option<String>,
    pub size: u64,
    origin: Origin,
}

enum Origin {
    Host(usize),
    /// Beside a file opened by URL. Whether it exists, and its size, are not known until it is read.
    Sibling,
    Zipped {
        container: EntryId,
        zip: Rc<Zip>,
        member: Member,
        /// Where its packed data starts in the container, once its header has been read.
        start: OnceCell<u64>,
    },
}

/// It only grows, so that charts can be read while the rest is still being listed.
pub(crate) struct Store<H> {
    pub host: H,
    pub entries: FrozenVec<Box<Entry>>,
    /// How much has been read and inflated since this was last reset.
    pub spent_bytes: Cell<u64>,
    /// The paths of the files in zips that the host chose to leave out.
    pub skipped_paths: RefCell<Vec<String>>,
    names: RefCell<Names>,
    /// The files that the host has returned and [`Self::next_files`] has not, in their batches.
    arrived: RefCell<VecDeque<Range<EntryId>>>,
    host_files: Cell<usize>,
    /// Deflated zips inside zips cannot be read by ranges. The one last used at each depth is kept.
    inflated: RefCell<Vec<Option<Inflated>>>,
}

#[derive(Default)]
struct Names {
    stable_paths: HashSet<String>,
    by_path: HashMap<String, EntryId>,
    by_folded_path: HashMap<String, EntryId>,
}

#[derive(Clone)]
struct Inflated {
    id: EntryId,
    bytes: Rc<Vec<u8>>,
}

impl<H: Host> Store<H> {
    pub fn new(host: H) -> Self {
        Self {
            host,
            entries: FrozenVec::new(),
            spent_bytes: Cell::new(0),
            skipped_paths: RefCell::default(),
            names: RefCell::default(),
            arrived: RefCell::default(),
            host_files: Cell::new(0),
            inflated: RefCell::default(),
        }
    }

    /// Takes in the host's next files. False if there are none, or no room for them.
    pub async fn take_in_files(&self) -> bool {
        if self.is_full() {
            return false;
        }
        let (files, first) = (self.host.more_files().await, self.entries.len());
        for file in &files {
            let (path, index) = (paths::inside("", &file.path), self.host_files.get());
            let (size, origin) = (file.size, Origin::Host(index));
            self.add(
                Entry { stable_path: path.clone(), path, guessed_encoding: None, size, origin },
                index + 1,
            );
            self.host_files.set(index + 1);
        }
        self.arrived.borrow_mut().extend((!files.is_empty()).then(|| first..self.entries.len()));
        !files.is_empty()
    }

    /// The next files that came from the host together.
    pub async fn next_files(&self) -> Option<Range<EntryId>> {
        if self.arrived.borrow().is_empty() {
            self.take_in_files().await;
        }
        self.arrived.borrow_mut().pop_front()
    }

    pub fn is_only_file(&self, path: &str) -> bool {
        self.host_files.get() == 1 && self.path(0) == path
    }

    pub fn is_full(&self) -> bool {
        Limit::Entries.check(self.entries.len() as f64).is_err()
    }

    pub fn path(&self, id: EntryId) -> &str {
        &self.entries[id].path
    }

    /// The entry at `path`, in any letter case or Unicode form if there is none spelled exactly so.
    pub fn find(&self, path: &str) -> Option<EntryId> {
        let names = self.names.borrow();
        names.by_path.get(path).or_else(|| names.by_folded_path.get(&fold(&self.host, path))).copied()
    }

    /// As [`Self::find`], for a file that `referrer` names. Beside a file opened by URL, it is assumed to exist.
    pub fn find_or_expect(&self, path: &str, referrer: EntryId) -> Option<EntryId> {
        let may_be_there = self.host.has_siblings()
            && self.container(referrer).is_none()
            && paths::is_plain_name(path, Role::Chart);
        if may_be_there && self.find(path).is_none() {
            let (path, stable_path) = (path.to_owned(), path.to_owned());
            self.add(
                Entry { path, stable_path, guessed_encoding: None, size: 0, origin: Origin::Sibling },
                2,
            );
        }
        self.find(path)
    }

    /// The zip that holds this entry.
    pub fn container(&self, id: EntryId) -> Option<EntryId> {
        match self.entries[id].origin {
            Origin::Host(_) | Origin::Sibling => None,
            Origin::Zipped { container, .. } => Some(container),
        }
    }

    /// How many zips are around this entry.
    fn depth(&self, id: EntryId) -> usize {
        self.container(id).map_or(0, |container| 1 + self.depth(container))
    }

    /// Counts bytes that are read now, or are sure to be later, toward [`Self::spent_bytes`].
    pub fn reserve_bytes(&self, bytes: u64) {
        self.spent_bytes.update(|spent| spent.saturating_add(bytes));
    }

    /// Adds a zip's files: under its own path if it `is_one_of_many`, and otherwise at the top.
    pub async fn expand(
        &self,
        id: EntryId,
        is_one_of_many: bool,
        label: Option<&str>,
    ) -> Result<Range<EntryId>, Error> {
        Limit::ZipNesting.check(self.depth(id) as f64 + 1.0)?;
        let Directory { zip, members } = self.read_directory(id).await?;
        Limit::Entries.check((self.entries.len() + members.len()) as f64)?;
        let stored: Vec<&[u8]> = members.iter().map(|(name, _)| name.as_slice()).collect();
        let (names, guess) = zip_names::decode(&self.host, &stored, label).await?;

        let Entry { path, stable_path, guessed_encoding, .. } = &self.entries[id];
        let [parent, stable_parent] =
            [path, stable_path].map(|path| if is_one_of_many { path.clone() } else { String::new() });
        let (first, zip, guess) = (self.entries.len(), Rc::new(zip), guess.or(guessed_encoding.clone()));
        for (place, (name, (stored, member))) in names.iter().zip(&members).enumerate() {
            let path = paths::inside(&parent, name);
            if self.host.skips_zip_entry(&path) {
                self.skipped_paths.borrow_mut().push(path);
                continue;
            }
            let entry = Entry {
                path,
                stable_path: paths::inside(&stable_parent, &zip_names::stable(stored)),
                guessed_encoding: guess.clone(),
                size: member.size(),
                origin: Origin::Zipped {
                    container: id,
                    zip: Rc::clone(&zip),
                    member: *member,
                    start: OnceCell::new(),
                },
            };
            self.add(entry, place + 2);
        }
        Ok(first..self.entries.len())
    }

    /// A path that is taken gets `number`, which must not depend on what else has been listed.
    fn add(&self, mut entry: Entry, number: usize) {
        let (id, mut names) = (self.entries.len(), self.names.borrow_mut());
        while names.by_path.contains_key(&entry.path) {
            entry.path = paths::numbered(&entry.path, number);
        }
        while !names.stable_paths.insert(entry.stable_path.clone()) {
            entry.stable_path = paths::numbered(&entry.stable_path, number);
        }
        names.by_path.insert(entry.path.clone(), id);
        names.by_folded_path.insert(fold(&self.host, &entry.path), id);
        self.entries.push(Box::new(entry));
    }
}
