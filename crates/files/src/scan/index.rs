//! Listing a song that has an index, and reporting the files that it lacks or leaves out.

use super::Scan;
use crate::error::{Error, ErrorCode};
use crate::host::Host;
use crate::indexes::Index;
use crate::listing::Failure;
use crate::paths;
use crate::plan::Plan;
use crate::store::EntryId;
use crate::text::{self, Content};
use lanesheet_core::formats::{Foreign, Heading, IndexName, Membership, ReadError};
use lanesheet_core::path::{file_name, folder};
use lanesheet_core::{Limit, Message, message};
use std::collections::HashSet;

/// How many of a lone index's files its error names.
const MAX_NAMED_FILES: usize = 5;

impl<H: Host> Scan<'_, H> {
    pub(super) async fn visit_index(
        &mut self,
        &Index { file: id, format, name, ref members }: &Index,
    ) -> Result<(), Limit> {
        let is_ruined = |error: &Error| {
            name == IndexName::Likely
                && !members.is_empty()
                && *error != ReadError::NotAChart(Foreign::Json).into()
        };
        let loaded = match name {
            IndexName::Certain => text::load(self.store, id, (format, Limit::ChartBytes), self.options).await,
            IndexName::Possible | IndexName::Likely => {
                match text::identify(self.store, id, self.options).await {
                    Ok(Content::Text(found, file)) if found.index_name(file_name(&file.path)).is_some() => {
                        Ok(file)
                    }
                    Err(error) if error.code != ErrorCode::NotAChart || is_ruined(&error) => {
                        Err(Error::new(error.code, error.message))
                    }
                    // It is some other file, so its members stand alone.
                    _ => {
                        self.visit(id).await?;
                        let plan = Plan::of(self.store, members.iter().map(|(member, _)| *member).collect());
                        self.tally.total += plan.visits().count();
                        return Box::pin(self.visit_all(&plan)).await;
                    }
                }
            }
        };
        let start = self.store.path(id).len() - file_name(self.store.path(id)).len();
        let paths: Vec<&str> = members.iter().map(|(member, _)| &self.store.path(*member)[start..]).collect();
        match loaded.and_then(|file| Ok((self.headings(format, &file, &paths)?, file))) {
            Ok((headings, file)) => {
                let first = self.result.sources.len();
                self.add(id, format, file, headings)?;
                self.note_unlisted(id, members, first).await
            }
            Err(error) => {
                self.fail(id, error);
                Ok(())
            }
        }
    }

    pub(super) fn fail_missing(&mut self, index: EntryId, missing: &[Heading], has_others: bool) {
        let path = self.store.path(index).to_owned();
        let names = missing.iter().filter_map(|heading| heading.file.as_deref());
        let is_picked_alone = !has_others && !self.is_folder && self.store.container(index).is_none();
        if is_picked_alone && !missing.is_empty() {
            let files: Vec<Message> = names.take(MAX_NAMED_FILES).map(Message::verbatim).collect();
            return self.fail(index, Error::new(ErrorCode::NotAChart, message!("lone-index", files = files)));
        }
        for (heading, name) in missing.iter().zip(names) {
            let (file, message) = match name {
                "" => (path.clone(), message!("listed-without-file", chart = &heading.meta.label)),
                _ => (
                    paths::inside(folder(&path), name),
                    message!("listed-file-missing", index = file_name(&path)),
                ),
            };
            self.result.failures.push(Failure::error(file, Error::new(ErrorCode::Damaged, message)));
        }
    }

    /// Reports each member that holds a chart which the index does not list. The index's own charts start at `first`.
    async fn note_unlisted(
        &mut self,
        index: EntryId,
        members: &[(EntryId, Membership)],
        first: usize,
    ) -> Result<(), Limit> {
        let listed: HashSet<EntryId> =
            self.result.sources[first..].iter().map(|source| source.entry).collect();
        for &(id, _) in members.iter().filter(|(id, role)| *role == Membership::Chart && !listed.contains(id))
        {
            self.check_budget(0)?;
            if text::holds_chart(self.store, id).await {
                let message = message!("not-listed", index = file_name(self.store.path(index)));
                self.result.failures.push(Failure::note(self.store.path(id), message));
            }
        }
        Ok(())
    }
}
