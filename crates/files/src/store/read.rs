//! Reading an entry's bytes, through any zips around it.

use super::{Entry, EntryId, Inflated, Origin, Store};
use crate::error::{Error, ErrorCode};
use crate::host::Host;
use crate::zip::{Directory, Search, Zip};
use lanesheet_core::{Limit, message};
use std::ops::Range;
use std::rc::Rc;

/// Enough for the directory of a usual song.
const MIN_TAIL_BYTES: u64 = 8 << 10;
/// A pack with audio is at least this many times as large as its directory.
const BYTES_PER_DIRECTORY_BYTE: u64 = 1024;
const MAX_FIRST_TAIL_BYTES: u64 = 2 << 20;
const MAX_DIRECTORY_BYTES: u64 = 64 << 20;

impl<H: Host> Store<H> {
    /// Reads a whole file. A missing sibling of a file opened by URL gives `NoSuchChart`.
    pub async fn read_all(&self, id: EntryId, limit: Limit) -> Result<Vec<u8>, Error> {
        let Entry { path, size, origin, .. } = &self.entries[id];
        if !matches!(origin, Origin::Sibling) {
            limit.check(*size as f64)?;
            return self.read(id, *size).await;
        }
        let bytes = self.host.read_unlisted(path).await?;
        let bytes = bytes.ok_or_else(|| Error::new(ErrorCode::NoSuchChart, message!("sibling-missing")))?;
        limit.check(bytes.len() as f64)?;
        Ok(bytes)
    }

    /// The first `most` bytes of an entry, or all of it.
    pub async fn read(&self, id: EntryId, most: u64) -> Result<Vec<u8>, Error> {
        let entry = &self.entries[id];
        let length = entry.size.min(most);
        self.reserve_bytes(length);
        let Origin::Zipped { container, zip, member, start } = &entry.origin else {
            return self.read_range(id, 0..length).await;
        };
        member.check_readable()?;
        let packed_length = member.packed_length(length);
        let likely = member.likely_range(packed_length);
        let fetched = self.read_range(*container, likely.clone()).await?;
        let data = zip.data_range(member, &fetched)?;
        let start = *start.get_or_init(|| data.start);
        match fetched.get((start - likely.start) as usize..) {
            Some(packed) if packed.len() as u64 >= packed_length => member.unpack(packed, length),
            _ => member.unpack(&self.read_range(*container, start..start + packed_length).await?, length),
        }
    }

    /// What [`Self::read`] will ask the host for, if the entry is in a zip that is read by ranges.
    pub fn zipped_range(&self, id: EntryId, most: u64) -> Option<(usize, Range<u64>)> {
        let Origin::Zipped { container, member, .. } = &self.entries[id].origin else { return None };
        self.host_range(
            *container,
            member.likely_range(member.packed_length(self.entries[id].size.min(most))),
        )
    }

    fn host_range(&self, id: EntryId, range: Range<u64>) -> Option<(usize, Range<u64>)> {
        let Entry { size, origin, .. } = &self.entries[id];
        let [from, to] = [range.start, range.end].map(|offset| offset.min(*size));
        match origin {
            Origin::Host(file) => Some((*file, from..to)),
            Origin::Zipped { container, member, start, .. } if member.is_stored() => {
                let start = start.get()?;
                self.host_range(*container, start.saturating_add(from)..start.saturating_add(to))
            }
            Origin::Zipped { .. } | Origin::Sibling => None,
        }
    }

    pub(super) async fn read_directory(&self, id: EntryId) -> Result<Directory, Error> {
        let size = self.entries[id].size;
        let likely = (size / BYTES_PER_DIRECTORY_BYTE).clamp(MIN_TAIL_BYTES, MAX_FIRST_TAIL_BYTES);
        let mut length = size.min(likely);
        loop {
            let start = size - length;
            match Zip::search(self.read_range(id, start..size).await?, start)? {
                Search::Found(directory) => {
                    self.reserve_bytes(length);
                    return Ok(directory);
                }
                Search::NeedsFrom(offset) if size - offset > MAX_DIRECTORY_BYTES => {
                    return Err(Limit::ZipEntries.into());
                }
                Search::NeedsFrom(offset) => length = (size - offset).max(2 * length).min(size),
            }
        }
    }

    /// The part of `range` that lies within the entry.
    async fn read_range(&self, id: EntryId, range: Range<u64>) -> Result<Vec<u8>, Error> {
        let entry = &self.entries[id];
        let range = range.start.min(entry.size)..range.end.min(entry.size);
        match &entry.origin {
            Origin::Sibling => Ok(Vec::new()),
            _ if range.is_empty() => Ok(Vec::new()),
            Origin::Host(file) => self.host.read(*file, range).await,
            Origin::Zipped { container, member, start, .. } if member.is_stored() => {
                if start.get().is_none() {
                    Box::pin(self.read(id, 0)).await?;
                }
                let start = *start.get().ok_or_else(Error::damaged_zip)?;
                let within = start.saturating_add(range.start)..start.saturating_add(range.end);
                Box::pin(self.read_range(*container, within)).await
            }
            Origin::Zipped { .. } => {
                Ok(self.inflate(id).await?[range.start as usize..range.end as usize].to_vec())
            }
        }
    }

    async fn inflate(&self, id: EntryId) -> Result<Rc<Vec<u8>>, Error> {
        let depth = self.depth(id);
        if let Some(kept) =
            self.inflated.borrow().get(depth).and_then(Option::as_ref).filter(|kept| kept.id == id)
        {
            return Ok(Rc::clone(&kept.bytes));
        }
        Limit::MediaBytes.check(self.entries[id].size as f64)?;
        let bytes = Rc::new(Box::pin(self.read(id, u64::MAX)).await?);
        let mut inflated = self.inflated.borrow_mut();
        inflated.resize(depth + 1, None);
        inflated[depth] = Some(Inflated { id, bytes: Rc::clone(&bytes) });
        Ok(bytes)
    }
}
