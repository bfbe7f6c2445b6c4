//! Ranges of beats on the game's grid, and the warps that an `.sm` writes as negative time.

use super::entries::Entry;
use crate::model::{Beat, Delay, Seconds, SortByNumber, Tempo, TimingParts, Warp};

/// The game keeps timing on a grid of this many rows to a beat.
pub(super) const ROWS_PER_BEAT: f64 = 48.0;
/// Later than the end of any chart.
const NEVER: Beat = Beat(1e9);

/// A warp whose end has not been reached.
struct OpenWarp {
    /// The tempo or the stop that started it.
    cause: Entry,
    /// The negative time that later beats have not yet cancelled, in seconds.
    deficit: f64,
}

pub(super) fn on_grid(beat: Beat) -> Beat {
    Beat((beat.0 * ROWS_PER_BEAT).round() / ROWS_PER_BEAT + 0.0)
}

/// Turns `entries` of a beat and a length into sorted, disjoint ranges on the grid.
pub(super) fn ranges(entries: &[Entry]) -> Vec<Warp> {
    joined(entries.iter().map(|entry| snap_range(entry.beat, Beat(entry.value()))).collect())
}

/// The game rounds a range's start and its length separately.
fn snap_range(start: Beat, length: Beat) -> Warp {
    let start = on_grid(start);
    Warp { beat: start.max(Beat::ZERO), end: on_grid(start + on_grid(length)) }
}

/// Sorts the ranges and merges those that touch.
pub(super) fn joined(mut ranges: Vec<Warp>) -> Vec<Warp> {
    let mut all = Vec::new();
    ranges.sort_by_number(|range| range.beat);
    ranges.into_iter().for_each(|Warp { beat, end }| extend(&mut all, beat, end));
    all
}

/// Adds a range that starts no earlier than the last.
fn extend(warps: &mut Vec<Warp>, start: Beat, end: Beat) {
    match warps.last_mut() {
        _ if end <= start => {}
        Some(last) if start <= last.end => last.end = last.end.max(end),
        _ => warps.push(Warp { beat: start, end }),
    }
}

/// The timing of an `.sm`, in which time stands still until any negative time has been made up, and the entry that
/// starts a warp with no end. `tempos` is not empty, and both lists are sorted.
pub(super) fn convert_to_warps(tempos: &[Entry], stops: &[Entry]) -> (TimingParts, Option<Entry>) {
    let (early_stops, stops) = stops.split_at(stops.partition_point(|stop| stop.beat < Beat::ZERO));
    let offset = Seconds(early_stops.iter().map(Entry::value).sum::<f64>() + 0.0);
    let mut parts = TimingParts { offset, ..TimingParts::default() };

    // The last tempo at or before beat 0, or else the first, holds from beat 0.
    let first_index = tempos.partition_point(|tempo| tempo.beat <= Beat::ZERO).saturating_sub(1);
    let mut changes: Vec<(Entry, bool)> = tempos[first_index..].iter().map(|tempo| (*tempo, true)).collect();
    changes[0].0.beat = Beat::ZERO;
    changes.extend(stops.iter().filter(|stop| stop.value() != 0.0).map(|stop| (*stop, false)));
    for (entry, _) in &mut changes {
        entry.beat = on_grid(entry.beat);
    }
    changes.sort_by_number(|(entry, _)| entry.beat);

    let mut open: Option<OpenWarp> = None;
    let mut tempo = Tempo { beat: Beat::ZERO, bpm: tempos[first_index].value() };
    for (index, &(entry, is_tempo)) in changes.iter().enumerate() {
        if is_tempo {
            tempo = Tempo { beat: on_grid(entry.beat), bpm: entry.value() };
        }
        let advances = tempo.bpm > 0.0 && !tempo.is_instant();
        if is_tempo {
            parts.tempos.extend(advances.then_some(tempo));
        } else {
            let surplus = entry.value() - open.as_ref().map_or(0.0, |warp| warp.deficit);
            if surplus > 0.0 {
                parts.warps.extend(open.take().map(|warp| warp.close(entry.beat)));
                parts.delays.pop_if(|stop| stop.beat == on_grid(entry.beat));
                parts.delays.push(Delay::after_notes(on_grid(entry.beat), surplus));
            } else {
                open.get_or_insert(OpenWarp { cause: entry, deficit: 0.0 }).deficit = -surplus;
            }
        }
        if !advances {
            open.get_or_insert(OpenWarp { cause: entry, deficit: 0.0 });
        }

        let next_beat = changes.get(index + 1).map_or(NEVER, |(next, _)| next.beat);
        if let Some(warp) = open.as_mut().filter(|_| !tempo.is_instant()) {
            let end = entry.beat + Beat(warp.deficit * tempo.bpm / 60.0);
            warp.deficit -= (next_beat - entry.beat).0 * 60.0 / tempo.bpm;
            parts
                .warps
                .extend(open.take_if(|warp| advances && warp.deficit < 0.0).map(|warp| warp.close(end)));
        }
    }
    parts.warps.extend(open.as_ref().map(|warp| warp.close(NEVER)));
    parts.warps = joined(parts.warps);
    (parts, open.map(|warp| warp.cause))
}

impl OpenWarp {
    fn close(&self, end: Beat) -> Warp {
        snap_range(self.cause.beat, end - self.cause.beat)
    }
}
