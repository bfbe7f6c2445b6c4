//! Pairing the heads of holds with their ends, for formats that mark both.

use lanesheet_locales::message;

use crate::games::panel::Step;
use crate::model::{Beat, Code, Limit, Place, Report};

/// The steps read so far. A head or an end with no partner is reported and left out.
#[derive(Default)]
pub(super) struct Steps {
    steps: Vec<Step>,
    /// By lane: the index of the head that has no end yet, and its line.
    open: [Option<(usize, u32)>; 10],
    /// Whether the game drops a hold that has a note inside it. Such a hold becomes a fake.
    drops_interrupted_holds: bool,
}

const NO_END: Beat = Beat(-1.0);

impl Steps {
    pub fn new(drops_interrupted_holds: bool) -> Self {
        Self { drops_interrupted_holds, ..Self::default() }
    }

    /// Adds a step that has no length. One inside a hold of its lane is reported.
    pub fn add(&mut self, step: Step, line: u32, report: &mut Report) -> Result<(), Limit> {
        if let Some((head, _)) = self.open[usize::from(step.lane)] {
            self.steps[head].is_fake |= self.drops_interrupted_holds;
            let message = if self.drops_interrupted_holds {
                message!("note-drops-hold")
            } else {
                message!("note-in-hold")
            };
            report.add(Code::Overlap, Place::line(line).at(step.beat), message);
        }
        self.push(step)
    }

    pub fn open(&mut self, head: Step, line: u32, report: &mut Report) -> Result<(), Limit> {
        self.abandon(head.lane.into(), report);
        self.open[usize::from(head.lane)] = Some((self.steps.len(), line));
        self.push(Step { end: NO_END, ..head })
    }

    pub fn is_open(&self, lane: usize) -> bool {
        self.open[lane].is_some()
    }

    pub fn close(&mut self, lane: usize, beat: Beat, line: u32, report: &mut Report) {
        match self.open[lane].take() {
            Some((head, _)) => self.steps[head].end = beat,
            None => report.add(Code::UnmatchedHold, Place::line(line).at(beat), message!("end-without-head")),
        }
    }

    /// Reports and drops every open hold, at the end of one player's part.
    pub fn abandon_all(&mut self, report: &mut Report) {
        (0..self.open.len()).for_each(|lane| self.abandon(lane, report));
    }

    pub fn finish(mut self, report: &mut Report) -> Vec<Step> {
        self.abandon_all(report);
        self.steps.retain(|step| step.end != NO_END);
        self.steps
    }

    fn push(&mut self, step: Step) -> Result<(), Limit> {
        self.steps.push(step);
        Limit::Objects.check(self.steps.len() as f64)
    }

    fn abandon(&mut self, lane: usize, report: &mut Report) {
        if let Some((head, line)) = self.open[lane].take() {
            report.add(
                Code::UnmatchedHold,
                Place::line(line).at(self.steps[head].beat),
                message!("head-without-end"),
            );
        }
    }
}
