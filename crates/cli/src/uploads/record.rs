//! The result of each upload. One small file for each keeps memory flat, and lets a stopped run resume.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use lanesheet_core::{Message, Severity};
use lanesheet_files::{ErrorCode, Failure};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::entries::SongEntry;
use super::jobs::Job;
use super::names;
use super::stamp::Stamp;
use crate::json::write_json;
use crate::output::write_file;

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub(super) stamp: Option<Stamp>,
    /// A file that could not be opened may open next time, with no change to it.
    must_retry: bool,
    pub songs: Vec<SongEntry>,
    /// Each chart's line in a batch's index.
    pub charts: Vec<Value>,
    failures: Vec<RecordedFailure>,
    /// The upload's output files.
    pub(super) files: BTreeSet<String>,
    /// Its earlier output files that have not been pruned.
    outdated: BTreeSet<String>,
}

/// A [`Failure`] with its message formatted. It omits the upload's own name, since a site's records may be served.
#[derive(PartialEq, Serialize, Deserialize)]
struct RecordedFailure {
    within: Option<String>,
    message: String,
    severity: Severity,
    superseded_by: Option<String>,
}

impl Record {
    /// `None` also for a record in another release's form, whose upload is then drawn again.
    pub fn load(output: &Path, job: &Job) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(names::record(output, job)).ok()?).ok()
    }

    /// Call before a job's files are overwritten, so that a run that is killed leaves none marked as current.
    pub(super) fn invalidate(output: &Path, job: &Job) -> Result<()> {
        let Some(record) = Self::load(output, job) else { return Ok(()) };
        Self { stamp: None, ..record }.save(output, job).map(drop)
    }

    pub(super) fn save(mut self, output: &Path, job: &Job) -> Result<Self> {
        let path = names::record(output, job);
        self.outdated = files_ever_made(&path);
        self.outdated.retain(|name| !self.files.contains(name) && output.join(name).is_file());
        write_file(&path, |file| Ok(write_json(file, &self)?))?;
        Ok(self)
    }

    pub(super) fn is_current(&self, job: &Job, settings: &str, output: &Path) -> bool {
        !self.must_retry
            && self.files.iter().all(|name| output.join(name).is_file())
            && self.stamp.as_ref().is_some_and(|stamp| stamp.matches(job, settings))
    }

    pub fn add_failure(&mut self, job: &Job, failure: Failure) {
        let Failure { file, message, severity, superseded_by, error } = failure;
        self.must_retry |= error.is_some_and(|error| error.code == ErrorCode::Unreadable);
        let within = (file != job.name).then_some(file);
        let recorded = RecordedFailure { within, message: message.to_string(), severity, superseded_by };
        // Each chart of a file reports the file's own problems.
        if self.failures.last() != Some(&recorded) {
            self.failures.push(recorded);
        }
    }

    /// The failures, named by their paths within the tree.
    pub fn failures(&self, job: &Job) -> impl Iterator<Item = Failure> {
        self.failures.iter().map(|RecordedFailure { within, message, severity, superseded_by }| {
            let file = within.as_ref().map_or_else(|| job.name.clone(), |file| job.locate(file));
            let superseded_by = superseded_by.as_ref().map(|file| job.locate(file));
            Failure { severity: *severity, superseded_by, ..Failure::note(file, Message::verbatim(message)) }
        })
    }
}

/// The names in the record at `path`, whichever release wrote it.
pub(super) fn files_ever_made(path: &Path) -> BTreeSet<String> {
    let record: Value =
        std::fs::read(path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    let list = |field: &str| record[field].as_array().into_iter().flatten();
    let names = list("files").chain(list("outdated")).chain(list("charts").map(|chart| &chart["picture"]));
    names.filter_map(Value::as_str).filter(|name| names::is_made(name)).map(str::to_owned).collect()
}
