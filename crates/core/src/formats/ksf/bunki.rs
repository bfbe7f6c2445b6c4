//! Kick It Up's tempo changes: up to three clocks over one list of rows.
//!
//! Each clock places row r at its own start time plus r rows of its own tempo. A switch therefore
//! jumps to whichever row the new clock has reached, forward or back.

use lanesheet_locales::message;

use super::playback::Playback;
use super::row::Cell;
use super::script::Script;
use crate::games::panel::{Jump, Mode};
use crate::model::{Beat, Code, Place, Report, Seconds, Tempo};

/// In rows. A row this close to a switch is on it.
const TOLERANCE: f64 = 1e-6;

pub(super) struct Clock {
    bpm: f64,
    /// Where row 0 falls.
    start: Seconds,
    /// When it takes over.
    from: Seconds,
    line: u32,
}

/// `None` if the chart has only one clock.
pub(super) fn clocks(script: &Script, report: &mut Report) -> Option<Vec<Clock>> {
    let header = &script.header;
    let start = header.clocks[0].start;
    let mut clocks = vec![Clock { bpm: header.bpm(), start, from: start, line: 0 }];
    let mut last_switch = Seconds::ZERO;
    for tags in &header.clocks[1..] {
        match (tags.switch, tags.bpm) {
            (Some((from, line)), Some(bpm)) if from > last_switch => {
                clocks.push(Clock { bpm, start: tags.start, from, line });
                last_switch = from;
            }
            (Some((_, line)), _) => {
                let message = message!("bunki-out-of-order");
                report.add(Code::BunkiIgnored, Place::line(line), message);
            }
            (None, _) => {}
        }
    }
    let first_switch = clocks.get(1)?;
    if script.commands.iter().any(|command| command.kind.changes_timing()) {
        let message = message!("bunki-with-commands");
        report.add(Code::BunkiIgnored, Place::line(first_switch.line), message);
        return None;
    }
    if start.0 * header.bpm() / 60.0 >= 1.0 {
        let message = message!("bunki-padding");
        report.add(Code::BunkiPadding, Place::line(first_switch.line), message);
    }
    clocks[0].from = start.min(first_switch.from);
    Some(clocks)
}

/// Each row is played once, the first time that the active clock passes it.
pub(super) fn play(script: &Script, clocks: &[Clock], mode: Mode, report: &mut Report) -> Playback {
    let (tick_count, row_count) = (script.header.tick_count(), script.rows.len());
    let row_at = |clock: &Clock, time: Seconds| (time - clock.start).0 * clock.bpm * tick_count / 60.0;
    let mut playback = Playback::start(&script.header, clocks[0].from);
    let mut beats: Vec<Option<Beat>> = vec![None; row_count];
    let mut switches = Vec::new();
    let (mut beat, mut next_row) = (Beat::ZERO, 0.0);

    for (index, clock) in clocks.iter().enumerate() {
        let entry = row_at(clock, clock.from);
        let exit = clocks.get(index + 1).map_or(f64::INFINITY, |next| row_at(clock, next.from));
        let (first, end) = ((entry - TOLERANCE).ceil(), (exit - TOLERANCE).ceil());
        let beat_of = |row: f64| beat + Beat(((row - entry) / tick_count).max(0.0));
        if index > 0 {
            playback.timing.tempos.push(Tempo { beat, bpm: clock.bpm });
            switches.push((clock.line, beat, next_row, first));
            // Bar lines start afresh where the rows have left the grid.
            let on_a_beat = beat_of((first / tick_count).ceil() * tick_count);
            let last_bar = playback.bars.last().map_or(Beat::ZERO, |(bar, _)| *bar);
            let beats_since = (on_a_beat - last_bar).0;
            if (beats_since - beats_since.round()).abs() > TOLERANCE && on_a_beat < beat_of(exit) {
                playback.bars.push((on_a_beat, script.header.signature()));
            }
        }
        if first < next_row {
            playback.steps.push((beat, None));
        }
        for (row, first_played) in beats.iter_mut().enumerate().take(end as usize).skip(first as usize) {
            let is_new = first_played.is_none();
            first_played.get_or_insert(beat_of(row as f64));
            playback.steps.push((beat_of(row as f64), is_new.then_some(row)));
        }
        (beat, next_row) = (beat_of(exit), end);
        if beats.iter().all(Option::is_some) {
            break;
        }
    }
    while playback.steps.pop_if(|(_, row)| row.is_none()).is_some() {}

    for (line, beat, from, to) in switches.into_iter().filter(|(.., from, to)| from != to) {
        let jump = jump(script, &beats, mode, beat, from, to);
        let (count, notes, place) =
            (jump.rows.unsigned_abs(), jump.skipped_notes, Place::line(line).at(beat));
        let message = match jump.rows > 0 {
            true => message!("bunki-skips", rows = count),
            false => message!("bunki-repeats", rows = count),
        };
        report.add(Code::BunkiJump, place, message);
        if notes > 0 {
            let first = &script.rows[(from as usize).min(row_count - 1)];
            let message = message!("skipped-notes", notes = notes);
            report.add(Code::SkippedNotes, Place::line(first.line).at(beat), message);
        }
        playback.jumps.push(jump);
    }
    for command in &script.commands {
        if let Some(&Some(beat)) = beats.get(command.row) {
            playback.note_effect(command, beat, report);
        }
    }
    playback
}

fn jump(script: &Script, beats: &[Option<Beat>], mode: Mode, beat: Beat, from: f64, to: f64) -> Jump {
    let within = |row: f64| (row as usize).min(script.rows.len());
    let skipped = (within(from)..within(to)).filter(|row| beats[*row].is_none());
    let starts_note = |row: usize, column: usize| match script.rows[row].cells[column] {
        Cell::Tap | Cell::HoldHead => true,
        Cell::Hold => row == 0 || !matches!(script.rows[row - 1].cells[column], Cell::Hold | Cell::HoldHead),
        Cell::Empty | Cell::HoldTail | Cell::Mine | Cell::Fake => false,
    };
    let skipped_notes =
        skipped.map(|row| mode.columns().filter(|column| starts_note(row, *column)).count() as u32).sum();
    let rows = if to > from { (within(to) - within(from)) as i64 } else { (to - from) as i64 };
    Jump { beat, rows, skipped_notes, length: Beat((from - to).max(0.0) / script.header.tick_count()) }
}
