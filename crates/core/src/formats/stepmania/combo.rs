//! The longest combo, as the file would give it.

use super::warps::joined;
use crate::formats::combo_factors::apply_combo_factors;
use crate::games::panel::{Factor, FactorKind, Layout, Sharing, Step};
use crate::games::{ComboRun, GameId};
use crate::model::{Beat, SortByNumber, Timing, Warp};

const DEFAULT_TICK_COUNT: f64 = 4.0;
/// In ticks.
const TOLERANCE: f64 = 1e-6;

/// Where a hold would add to the combo.
pub(super) struct Ticks<'a> {
    /// Ticks per beat, from each beat on.
    counts: &'a [(Beat, f64)],
    /// Sorted and disjoint.
    fakes: Vec<Warp>,
    timing: &'a Timing,
    /// The sorted beats at which a tick count, a combo factor, a fake or a warp starts or ends.
    changes: Vec<Beat>,
}

/// `steps` are in order.
pub(super) fn runs(steps: &[Step], layout: &Layout, ticks: &Ticks<'_>, factors: &[Factor]) -> Vec<ComboRun> {
    let pads = if layout.sharing == Sharing::Apart { vec![Some(0), Some(1)] } else { vec![None] };
    let mut runs = Vec::new();
    for pad in pads {
        let is_own = |step: &&Step| {
            step.is_played() && pad.is_none_or(|pad| layout.panel(step.lane.into()).pad == pad)
        };
        let (own, first) = (steps.iter().filter(is_own), runs.len());
        match layout.game {
            GameId::Pump => ticks.add_rows(&own.collect::<Vec<_>>(), &mut runs),
            _ => runs.extend(own.map(|step| ComboRun::one(step.beat))),
        }
        runs[first..].iter_mut().for_each(|run| run.player = pad.unwrap_or(0));
    }
    if layout.game == GameId::Pump {
        apply_combo_factors(&mut runs, factors);
    }
    runs
}

impl<'a> Ticks<'a> {
    pub fn new(counts: &'a [(Beat, f64)], fakes: &[Warp], factors: &[Factor], timing: &'a Timing) -> Self {
        let mut changes: Vec<Beat> =
            fakes.iter().chain(timing.warps()).flat_map(|range| [range.beat, range.end]).collect();
        changes.extend(counts.iter().map(|(beat, _)| *beat));
        changes.extend(
            factors.iter().filter(|factor| factor.kind == FactorKind::Combo).map(|factor| factor.beat),
        );
        changes.sort_by_number(|beat| *beat);
        Self { counts, fakes: joined(fakes.to_vec()), timing, changes }
    }

    pub fn is_unplayed(&self, beat: Beat) -> bool {
        self.timing.is_skipped(beat) || self.is_fake(beat)
    }

    /// Adds the rows that have a step, and those on the tick grid within a hold.
    fn add_rows(&self, steps: &[&Step], runs: &mut Vec<ComboRun>) {
        let extents = steps
            .iter()
            .filter(|step| step.end > step.beat)
            .map(|hold| Warp { beat: hold.beat, end: hold.end });
        let holds = joined(extents.collect());
        let is_held = |beat: Beat| last_started(&holds, beat).is_some_and(|hold| beat <= hold.end);
        let is_tick = |beat: Beat| is_held(beat) && self.on_grid(beat, beat, true).count == 1;
        // A row inside a warp is still played if it has a delay.
        let paused = self
            .timing
            .delays()
            .iter()
            .map(|delay| delay.beat)
            .filter(|beat| is_tick(*beat) && !self.is_fake(*beat));
        let mut rows: Vec<Beat> = steps.iter().map(|step| step.beat).chain(paused).collect();
        rows.sort_by_number(|beat| *beat);
        rows.dedup();
        rows.retain(|beat| !is_tick(*beat) || self.timing.is_warped(*beat));
        runs.extend(rows.into_iter().map(ComboRun::one));
        holds.iter().for_each(|hold| self.add_hold(*hold, runs));
    }

    fn add_hold(&self, hold: Warp, runs: &mut Vec<ComboRun>) {
        let later = &self.changes[self.changes.partition_point(|beat| *beat <= hold.beat)..];
        let ends = later
            .iter()
            .take_while(|beat| **beat <= hold.end)
            .map(|beat| (*beat, false))
            .chain([(hold.end, true)]);
        let mut start = hold.beat;
        for (end, is_included) in ends {
            if !self.timing.is_warped(start) && !self.is_fake(start) {
                runs.push(self.on_grid(start, end, is_included));
            }
            start = end;
        }
    }

    /// The ticks between two beats that have no change between them.
    fn on_grid(&self, start: Beat, end: Beat, is_end_included: bool) -> ComboRun {
        let counts = &self.counts[..self.counts.partition_point(|(beat, _)| *beat <= start)];
        let ticks = counts.last().map_or(DEFAULT_TICK_COUNT, |(_, ticks)| ticks.floor());
        let slack = if is_end_included { TOLERANCE } else { -TOLERANCE };
        if ticks < 1.0 {
            return ComboRun { count: 0, ..ComboRun::one(start) };
        }
        let first = (start.0 * ticks - TOLERANCE).ceil();
        let count = ((end.0 * ticks + slack).ceil() - first) as u64;
        ComboRun { step: Beat(1.0 / ticks), count, ..ComboRun::one(Beat(first / ticks)) }
    }

    fn is_fake(&self, beat: Beat) -> bool {
        last_started(&self.fakes, beat).is_some_and(|fake| beat < fake.end)
    }
}

fn last_started(ranges: &[Warp], beat: Beat) -> Option<&Warp> {
    ranges[..ranges.partition_point(|range| range.beat <= beat)].last()
}
