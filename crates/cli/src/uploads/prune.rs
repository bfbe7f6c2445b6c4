//! Removing what no upload needs any more.

use std::collections::{BTreeSet, HashSet};
use std::io;
use std::path::PathBuf;

use anyhow::Result;
use lanesheet_core::path::extension;
use lanesheet_core::{Severity, message};

use super::jobs::Job;
use super::record::files_ever_made;
use super::{Output, names};
use crate::terminal;

impl Output {
    /// Only files that a record or the journal names are removed, whatever else has a name like theirs.
    pub fn prune(&self, jobs: &[Job]) -> Result<()> {
        self.remove_unused_files(jobs, self.journal.list_orphans().map(str::to_owned).collect())
    }

    /// For a directory that holds nothing but output: every file with a generated name and one of `extensions` may be removed.
    pub fn prune_all(&self, jobs: &[Job], extensions: &[&str]) -> Result<()> {
        let entries = std::fs::read_dir(&self.folder)?.flatten();
        let file_names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        self.remove_unused_files(
            jobs,
            file_names.filter(|name| names::is_made(name) && extensions.contains(&extension(name))).collect(),
        )
    }

    /// Removes those of `candidates`, and of the files in any record, that none of `jobs` needs.
    fn remove_unused_files(&self, jobs: &[Job], mut candidates: BTreeSet<String>) -> Result<()> {
        let current: HashSet<PathBuf> = jobs.iter().map(|job| names::record(&self.folder, job)).collect();
        let mut records = Vec::new();
        for entry in std::fs::read_dir(names::records(&self.folder))? {
            records.extend(
                Some(entry?.path()).filter(|path| path.extension().is_some_and(|ending| ending == "json")),
            );
        }
        candidates.extend(records.iter().flat_map(|record| files_ever_made(record)));
        for job in jobs {
            self.record(job)?.files.iter().for_each(|name| _ = candidates.remove(name));
        }
        let mut count = 0_u32;
        for name in candidates {
            match std::fs::remove_file(self.folder.join(name)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                outcome => count += outcome.map(|()| 1)?,
            }
        }
        records.iter().filter(|record| !current.contains(*record)).try_for_each(std::fs::remove_file)?;
        self.journal.clear()?;
        if count > 0 {
            terminal::report(
                Severity::Note,
                message!("pruned", files = message!("count-of-files", count = count)),
            );
        }
        Ok(())
    }
}
