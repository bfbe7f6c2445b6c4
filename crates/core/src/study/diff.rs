//! The differences between two timelines. How either file spells them plays no part.

use std::cmp::Ordering;

use lanesheet_locales::{Message, message};
use serde::Serialize;

use super::entries::{Describer, Entry, entries, object_indices};
use crate::chart::Chart;
use crate::games::Objects;
use crate::model::{Beat, Limit, SortByNumber, Timing};

/// What became of an object or event.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Edit {
    /// Only the new chart has it.
    Added,
    /// Only the old chart has it.
    Removed,
    /// Both have it, in different states.
    Changed,
}

/// One difference between two charts.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Change {
    /// What kind it is.
    pub edit: Edit,
    /// Where it is.
    pub beat: Beat,
    /// In the new chart, counted from 1.
    pub measure: u32,
    /// Counted from 1.
    pub beat_in_measure: f64,
    /// `BT hold · A (length 1 → length 2)`
    pub what: Message,
}

/// Two charts compared.
#[derive(Debug, Clone, PartialEq)]
pub struct Diff {
    /// In order of beat.
    pub changes: Vec<Change>,
    /// The new chart, lengthened if need be to hold what was removed.
    pub chart: Chart,
    /// The objects of each kind of edit, in painting order. The old state of a changed object counts as removed.
    pub objects: [(Edit, Objects); 3],
    is_same_text: bool,
}

impl Edit {
    /// `+`, `-` or `~`.
    pub fn sign(self) -> &'static str {
        ["+", "-", "~"][self as usize]
    }
}

impl Diff {
    /// Fails if the charts are for different games, or are too large to compare.
    pub fn new(old: &Chart, new: &Chart) -> Result<Self, Message> {
        if old.meta.game != new.meta.game {
            return Err(message!("different-games"));
        }
        let mut objects = 0.0;
        [old, new].iter().for_each(|chart| chart.objects.game().for_each(&mut |_| objects += 1.0));
        Limit::ComparedObjects.check(objects).map_err(Limit::message)?;
        let (before, after, mut changed) = (entries(old), entries(new), Vec::new());
        let (removed, added) = unmatched(before.iter(), after.iter(), Entry::order, |_, _| {});
        let (old_words, new_words) =
            (Describer::new(old, removed.iter().copied()), Describer::new(new, added.iter().copied()));
        let (removed, added) =
            unmatched(removed.into_iter(), added.into_iter(), Entry::place_order, |old, new| {
                changed.push((old, new));
            });

        let mut chart = new.clone();
        chart.objects.game_mut().widen_for(old.objects.game());
        let gone = || removed.iter().copied().chain(changed.iter().map(|(old, _)| *old));
        let ends = gone().map(|entry| entry.end.min(old.timing.end())).filter(|end| *end > new.timing.end());
        let starts = gone().chain(added.iter().copied()).map(|entry| entry.beat);
        chart.timing.lengthen_past(ends.chain(starts).fold(Beat::ZERO, Beat::max));

        let mut found: Vec<(Edit, Beat, Message)> = Vec::new();
        for (old, new) in &changed {
            let what = new_words.describe(new).change_from(old_words.describe(old));
            found.extend(
                places_of_change(old, new, &chart.timing).map(|beat| (Edit::Changed, beat, what.clone())),
            );
        }
        found.extend(
            removed.iter().map(|entry| (Edit::Removed, entry.beat, old_words.describe(entry).whole())),
        );
        found.extend(added.iter().map(|entry| (Edit::Added, entry.beat, new_words.describe(entry).whole())));
        found.sort_by_number(|(_, beat, _)| *beat);

        let objects_of = |indices: Vec<usize>, from: &Chart, other: &Chart| {
            let mut objects = from.objects.clone();
            objects.game_mut().keep_only(&indices);
            objects.game_mut().widen_for(other.objects.game());
            objects
        };
        let objects = [
            (Edit::Removed, objects_of(object_indices(gone()), old, new)),
            (Edit::Changed, objects_of(object_indices(changed.iter().map(|(_, new)| *new)), new, old)),
            (Edit::Added, objects_of(object_indices(added.into_iter()), new, old)),
        ];
        let change = |(edit, beat, what): (Edit, Beat, Message)| {
            let (measure, beat_in_measure) = chart.timing.measure_and_beat(beat);
            Change { edit, beat, measure, beat_in_measure, what }
        };
        let is_same_text = old.fingerprint == new.fingerprint;
        Ok(Self { changes: found.into_iter().map(change).collect(), chart, objects, is_same_text })
    }

    /// `2 added, 0 removed, 1 changed`
    pub fn tally(&self) -> Message {
        if self.changes.is_empty() {
            return if self.is_same_text { message!("no-changes") } else { message!("no-changes-read") };
        }
        let count = |edit: Edit| self.changes.iter().filter(|change| change.edit == edit).count();
        let (added, removed, changed) = (count(Edit::Added), count(Edit::Removed), count(Edit::Changed));
        message!("change-tally", added = added, removed = removed, changed = changed)
    }
}

/// A long object's change is reported once for each measure in which it differs.
fn places_of_change(old: &Entry, new: &Entry, timing: &Timing) -> impl Iterator<Item = Beat> {
    let mut beats: Vec<Beat> = old.state.divergences(&new.state).collect();
    beats.sort_by_number(|beat| *beat);
    beats.dedup_by_key(|beat| timing.measure_at(*beat));
    beats.extend(beats.is_empty().then_some(new.beat));
    beats.into_iter()
}

/// Walks two sorted lists side by side, pairing off equals, and returns what is left of each.
fn unmatched<'e>(
    old: impl Iterator<Item = &'e Entry>,
    new: impl Iterator<Item = &'e Entry>,
    order: fn(&Entry, &Entry) -> Ordering,
    mut pair: impl FnMut(&'e Entry, &'e Entry),
) -> (Vec<&'e Entry>, Vec<&'e Entry>) {
    let (mut only_old, mut only_new, mut new) = (Vec::new(), Vec::new(), new.peekable());
    for entry in old {
        only_new.extend(std::iter::from_fn(|| new.next_if(|other| order(other, entry).is_lt())));
        match new.next_if(|other| order(other, entry).is_eq()) {
            Some(other) => pair(entry, other),
            None => only_old.push(entry),
        }
    }
    only_new.extend(new);
    (only_old, only_new)
}
