//! The walk over an input, a step at a time: which folder or zip is listed next.

use std::collections::VecDeque;

use lanesheet_core::Limit;
use lanesheet_core::formats::ReadOptions;
use lanesheet_core::path::folder;

use crate::error::Error;
use crate::host::Host;
use crate::indexes::is_index;
use crate::paths::is_within;
use crate::plan::{self, Plan};
use crate::scan::{Scan, ScanResult, Tally};
use crate::store::{EntryId, Store};

enum Step {
    List(Plan),
    EnterZip(EntryId),
    /// Holds the count of charts and failures from when the zip was entered.
    LeaveZip(EntryId, usize),
}

#[derive(Default)]
pub(crate) struct Walk {
    steps: VecDeque<Step>,
    /// Files with an index among them, which wait for those under their folder.
    held: Vec<EntryId>,
    /// The id or the path of the chart to list first, or blank.
    wanted: String,
    tally: Tally,
    /// Charts and failures so far.
    found: usize,
    /// Spent from the budget of the top-level zip or map. Reads between steps do not count.
    spent_bytes: u64,
    is_over: bool,
}

impl Walk {
    pub async fn start<H: Host>(store: &Store<H>, wanted: &str) -> Self {
        while store.entries.len() < 2 && store.take_in_files().await {}
        let tally = Tally { is_lone_file: store.entries.len() == 1, ..Tally::default() };
        Self { wanted: wanted.to_owned(), tally, ..Self::default() }
    }

    /// Takes one step, if there is one left.
    pub async fn advance<H: Host>(
        &mut self,
        store: &Store<H>,
        options: &ReadOptions,
        is_folder: bool,
    ) -> Option<ScanResult> {
        while self.steps.is_empty() && self.plan_more(store).await {}
        let Some(mut step) = self.steps.pop_front() else { return self.end(store) };
        if let Step::List(plan) = &mut step {
            self.expect_reads(store, plan);
        }
        store.spent_bytes.set(self.spent_bytes);
        let mut scan =
            Scan { store, options, is_folder, tally: &mut self.tally, result: ScanResult::default() };
        let outcome = match step {
            Step::List(plan) => scan.list(plan).await.map(|()| Vec::new()),
            Step::EnterZip(id) => scan.expand(id).await.and_then(|members| {
                let Some(members) = members else { return Ok(Vec::new()) };
                self.steps.push_front(Step::LeaveZip(id, self.found));
                let plans = plan::divide(store, &members, &self.wanted);
                scan.count_ahead(&plans).map(|()| plans)
            }),
            Step::LeaveZip(id, found_before) => {
                if self.found == found_before {
                    scan.fail(id, Error::no_charts());
                }
                Ok(Vec::new())
            }
        };
        match outcome {
            Ok(plans) => plans.into_iter().rev().for_each(|plan| self.steps.push_front(Step::List(plan))),
            // Drops the rest of this top-level zip, and goes on with the next.
            Err(limit) => {
                let outermost = self.steps.iter().rposition(|step| matches!(step, Step::LeaveZip(..)));
                let last = outermost.and_then(|place| self.steps.drain(..=place).next_back());
                scan.result = ScanResult::default();
                if let Some(Step::LeaveZip(id, _)) = last {
                    scan.fail(id, limit.into());
                }
            }
        }
        let result = scan.result;
        result.zips.iter().rev().for_each(|id| self.steps.push_front(Step::EnterZip(*id)));
        self.found += result.sources.len() + result.failures.len();
        self.spent_bytes = store.spent_bytes.get();
        Some(result)
    }

    /// Until the first song is listed, only its own reads are requested. After that the host may fetch ahead.
    fn expect_reads<H: Host>(&mut self, store: &Store<H>, plan: &mut Plan) {
        let later = self.steps.iter_mut().take_while(|_| self.found > 0).filter_map(|step| match step {
            Step::List(plan) => Some(plan),
            Step::EnterZip(_) | Step::LeaveZip(..) => None,
        });
        let mut reads = plan.take_reads(store);
        for plan in later.take_while(|plan| store.host.is_remote() && !plan.is_expected) {
            reads.extend(plan.take_reads(store));
        }
        store.host.expect_reads(&reads);
    }

    /// False at the end of the input.
    async fn plan_more<H: Host>(&mut self, store: &Store<H>) -> bool {
        let files: Vec<EntryId> = store.next_files().await.into_iter().flatten().collect();
        let is_below = |first: &EntryId| is_within(store.path(*first), folder(store.path(self.held[0])));
        if !self.held.is_empty() && files.first().is_some_and(is_below) {
            self.held.extend(files);
            return true;
        }
        let (has_more, mut ready) = (!files.is_empty(), std::mem::take(&mut self.held));
        match files.iter().any(|id| is_index(store.path(*id))) {
            true => self.held = files,
            false => ready.extend(files),
        }
        let mut plans = plan::divide(store, &ready, &self.wanted);
        if self.tally.is_lone_file && !ready.is_empty() && plans.is_empty() {
            plans.push(Plan::alone(0));
        }
        self.tally.total += plans.iter().flat_map(Plan::visits).count();
        self.steps.extend(plans.into_iter().map(Step::List));
        has_more
    }

    /// Reports, once, that the input was too large to be listed whole.
    fn end<H: Host>(&mut self, store: &Store<H>) -> Option<ScanResult> {
        let is_cut_short = !std::mem::replace(&mut self.is_over, true) && store.is_full();
        is_cut_short.then(|| ScanResult::failure(store.path(store.entries.len() - 1), Limit::Entries.into()))
    }
}
