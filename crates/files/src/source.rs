use lanesheet_core::formats::{Format, Heading};

use crate::host::Host;
use crate::paths;
use crate::store::{EntryId, Store};

/// All that it takes to read a listed chart.
pub(crate) struct Source {
    pub format: &'static dyn Format,
    pub heading: Heading,
    /// The file that holds the notes.
    pub entry: EntryId,
    /// The file that listed it: that same one, or its song's index.
    pub listed_by: EntryId,
    /// The folder of the file that listed it, to which its references are relative.
    pub folder: String,
}

impl Source {
    /// The file that listed it, the one with its notes, and its companions. They may repeat.
    pub fn list_text_entries<H: Host>(&self, store: &Store<H>) -> impl Iterator<Item = EntryId> {
        [self.listed_by, self.entry].into_iter().chain(self.companions(store))
    }

    /// The other files that reading it may need, as far as the input holds them.
    pub fn companions<H: Host>(&self, store: &Store<H>) -> impl Iterator<Item = EntryId> {
        self.heading.companions().iter().filter_map(|path| store.find(&paths::resolve(&self.folder, path)?))
    }
}
