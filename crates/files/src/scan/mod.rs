//! Listing the charts in the files of one step.

mod index;

use lanesheet_core::formats::{Format, Heading, ListContext, ReadError, ReadOptions, TextFile};
use lanesheet_core::path::folder;
use lanesheet_core::{Limit, Severity};

use crate::error::{Error, ErrorCode};
use crate::host::Host;
use crate::listing::Failure;
use crate::plan::Plan;
use crate::source::Source;
use crate::store::{EntryId, Store};
use crate::text::{self, Content};
use crate::{paths, superseded, supplements};

/// Texts are kept up to this much, so that a song is fetched once and a pack stays small.
pub(crate) const KEPT_TEXT_BYTES: usize = 4 << 20;

#[derive(Default)]
pub(crate) struct ScanResult {
    /// All the files of the step, media too.
    pub files: Vec<EntryId>,
    pub sources: Vec<Source>,
    pub failures: Vec<Failure>,
    /// The input's first text, whatever its size, and the next few.
    pub texts: Vec<(EntryId, TextFile)>,
    /// The files that turned out to be zips.
    pub zips: Vec<EntryId>,
}

/// The counters that carry over between steps.
#[derive(Default)]
pub(crate) struct Tally {
    /// The input is one file, so any error in it is reported.
    pub is_lone_file: bool,
    /// How many files have been scanned, and how many are known so far.
    pub done: usize,
    pub total: usize,
    pub charts: usize,
    pub kept_bytes: usize,
}

/// An error in one file only adds a failure. A [`Limit`] means that its zip or map is too large as a whole.
pub(crate) struct Scan<'a, H> {
    pub store: &'a Store<H>,
    pub options: &'a ReadOptions,
    /// Whether an absent file is truly missing, rather than just not picked.
    pub is_folder: bool,
    pub tally: &'a mut Tally,
    pub result: ScanResult,
}

impl ScanResult {
    pub fn failure(path: &str, error: Error) -> Self {
        Self { failures: vec![Failure::error(path, error)], ..Self::default() }
    }
}

impl<H: Host> Scan<'_, H> {
    pub async fn list(&mut self, plan: Plan) -> Result<(), Limit> {
        self.visit_all(&plan).await?;
        let ScanResult { sources, failures, .. } = &mut self.result;
        superseded::drop_superseded(&plan.singles, sources, failures, self.store);
        supplements::attach_supplements(sources, self.store);
        self.result.files = plan.files;
        Ok(())
    }

    /// A zip's files, unless it cannot be read.
    pub async fn expand(&mut self, id: EntryId) -> Result<Option<Vec<EntryId>>, Limit> {
        self.open_budget(id)?;
        let members = self.store.expand(id, !self.is_lone(id), self.options.encoding.as_deref()).await;
        Ok(members.map_err(|error| self.fail(id, error)).ok().map(Vec::from_iter))
    }

    /// Refuses a bomb of many entries before any of them is inflated.
    pub fn count_ahead(&mut self, plans: &[Plan]) -> Result<(), Limit> {
        let visits = || plans.iter().flat_map(Plan::visits);
        self.tally.total += visits().count();
        self.check_budget(visits().map(|id| Plan::bytes_sure_to_be_read(self.store, id)).sum())
    }

    async fn visit_all(&mut self, plan: &Plan) -> Result<(), Limit> {
        for index in &plan.indexes {
            let first = self.begin(index.file).await?;
            let outcome = self.visit_index(index).await;
            self.end(index.file, first, outcome)?;
        }
        for &id in &plan.singles {
            let first = self.begin(id).await?;
            let outcome = self.visit(id).await;
            self.end(id, first, outcome)?;
        }
        Ok(())
    }

    /// Returns the index that this file's first source will have.
    async fn begin(&mut self, id: EntryId) -> Result<usize, Limit> {
        if self.tally.total > 1 {
            self.store.host.progress(self.tally.done, self.tally.total).await;
        }
        self.tally.done += 1;
        self.open_budget(id)?;
        Ok(self.result.sources.len())
    }

    /// A file at the top of the input that is past a limit is dropped whole, and stops no other.
    fn end(&mut self, id: EntryId, first: usize, outcome: Result<(), Limit>) -> Result<(), Limit> {
        match outcome {
            Err(limit) if self.store.container(id).is_none() => {
                self.result.sources.truncate(first);
                self.fail(id, limit.into());
                Ok(())
            }
            outcome => outcome,
        }
    }

    async fn visit(&mut self, id: EntryId) -> Result<(), Limit> {
        match text::identify(self.store, id, self.options).await {
            Ok(Content::Zip) => self.result.zips.push(id),
            Ok(Content::Text(format, file)) => match self.headings(format, &file, &[]) {
                Ok(headings) => self.add(id, format, file, headings)?,
                // Among other files, lights or a tempo map are no loss.
                Err(ReadError::NoNotes(_)) if !self.is_lone(id) => {}
                Err(error) => self.fail(id, error.into()),
            },
            Err(error) => self.fail(id, error),
        }
        Ok(())
    }

    fn headings(
        &mut self,
        format: &dyn Format,
        file: &TextFile,
        members: &[&str],
    ) -> Result<Vec<Heading>, ReadError> {
        let context = ListContext::new(self.options, members);
        let headings = format.list(file, &context)?;
        let failure = |(severity, message)| match severity {
            Severity::Error => Failure::error(&file.path, Error::new(ErrorCode::Damaged, message)),
            Severity::Warning | Severity::Note => Failure::note(&file.path, message),
        };
        self.result.failures.extend(context.left_out.into_inner().into_iter().map(failure));
        Ok(headings)
    }

    /// Adds the charts that the file `id` lists, in itself or in other files.
    fn add(
        &mut self,
        id: EntryId,
        format: &'static dyn Format,
        file: TextFile,
        headings: Vec<Heading>,
    ) -> Result<(), Limit> {
        let (home, first, mut missing) =
            (folder(&file.path).to_owned(), self.result.sources.len(), Vec::new());
        let holds_notes = headings.iter().any(|heading| heading.file.is_none());
        for heading in headings {
            let entry = match &heading.file {
                None => Some(id),
                Some(name) => {
                    paths::resolve(&home, name).and_then(|path| self.store.find_or_expect(&path, id))
                }
            };
            for companion in heading.companions() {
                self.store.find_or_expect(companion, id);
            }
            match entry {
                Some(entry) => {
                    if entry != id {
                        self.store
                            .reserve_bytes(self.store.entries[entry].size.min(format.size_limit().max()));
                    }
                    let source = Source { format, heading, entry, listed_by: id, folder: home.clone() };
                    self.result.sources.push(source);
                }
                None => missing.push(heading),
            }
        }
        self.tally.charts += self.result.sources.len() - first + missing.len();
        Limit::Entries.check(self.tally.charts as f64)?;
        self.check_budget(0)?;
        self.fail_missing(id, &missing, self.result.sources.len() > first);
        let kept_bytes = &mut self.tally.kept_bytes;
        if holds_notes && (*kept_bytes == 0 || *kept_bytes + file.text.len() <= KEPT_TEXT_BYTES) {
            *kept_bytes += file.text.len();
            self.result.texts.push((id, file));
        }
        Ok(())
    }

    pub fn fail(&mut self, id: EntryId, error: Error) {
        if self.is_lone(id) || error.matters_for(self.store.path(id)) {
            self.result.failures.push(Failure::error(self.store.path(id), error));
        }
    }

    /// Each file at the top of the input has a budget of its own.
    fn open_budget(&self, id: EntryId) -> Result<(), Limit> {
        if self.store.container(id).is_none() {
            self.store.spent_bytes.set(0);
        }
        self.check_budget(0)
    }

    fn check_budget(&self, bytes_to_come: u64) -> Result<(), Limit> {
        Limit::UploadBytes.check(self.store.spent_bytes.get() as f64 + bytes_to_come as f64)
    }

    fn is_lone(&self, id: EntryId) -> bool {
        self.tally.is_lone_file && id == 0
    }
}
