//! What mappers look for before they upload, in the terms of the BSMG wiki's glossary.

use lanesheet_locales::message;

use super::swings::successive;
use super::{Bomb, Cell, Hand, Note, Objects, SAME_MOMENT, Swing, Wall};
use crate::games::Game;
use crate::model::{Beat, Code, Diagnostic, Place, Report, Seconds, SortByNumber, Timing};

const HOT_START: Seconds = Seconds(2.0);
/// In degrees. Two cuts at most this far apart go the same way.
const SAME_DIRECTION: f32 = 45.0;
const DOWN: f32 = 0.0;
const UP: f32 = 180.0;
/// In beats of the main tempo.
const TIME_TO_RESET: f64 = 1.5;
/// A second note this soon, and further along the cut, belongs to a slow slider.
const SLOW_SLIDER: Seconds = Seconds(0.15);
/// Sooner than this, a note behind another is seen with it; later, there is time to read it.
const HIDDEN: [Seconds; 2] = [Seconds(0.08), Seconds(0.3)];
/// No real map has more notes in that time. The cap keeps a crafted one from taking quadratic time.
const MAX_NOTES_BEHIND: usize = 32;

pub(super) fn review(objects: &Objects, timing: &Timing, song: Option<Seconds>) -> Vec<Diagnostic> {
    let (objects, mut report) = (objects.without_fakes(), Report::default());
    let swings = objects.swings(timing);
    let mut add = |code, beat: Beat, message| report.add(code, Place::default().at(beat), message);

    if let Some(first) =
        find_first_interactive_beat(&objects).filter(|beat| timing.time_at(*beat) < HOT_START)
    {
        add(Code::HotStart, first, message!("hot-start"));
    }
    let time_to_reset = Seconds(TIME_TO_RESET * 60.0 / timing.main_bpm());
    for [before, swing] in
        successive(&swings).filter(|[before, swing]| swing.time - before.time < time_to_reset)
    {
        if is_double_directional(&objects, before, swing) {
            add(Code::DoubleDirectional, swing.beat, message!("double-directional"));
        }
    }
    for [first, _] in swings.array_windows().filter(|[one, other]| is_handclap(&objects.notes, one, other)) {
        add(Code::Handclap, first.beat, message!("handclap"));
    }
    let notes = objects.notes.iter().map(|note| (note.beat, note.cell, Some(note.heading)));
    let mut blockers: Vec<_> =
        notes.chain(objects.bombs.iter().map(|bomb| (bomb.beat, bomb.cell, None))).collect();
    blockers.retain(|&(beat, cell, heading)| blocks_vision(&objects.notes, timing, beat, cell, heading));
    blockers.sort_by_number(|blocker| blocker.0);
    blockers.iter().for_each(|(beat, ..)| add(Code::VisionBlock, *beat, message!("vision-block")));
    blocked_ranges(&objects).for_each(|beat| add(Code::UndodgeableWall, beat, message!("undodgeable-wall")));
    for beat in song.into_iter().flat_map(|song| list_late_objects(&objects, timing, song)) {
        add(Code::PastSongEnd, beat, message!("past-song-end"));
    }
    report.finish(timing)
}

/// The first note or bomb, or wall that reaches into the two middle lanes.
fn find_first_interactive_beat(objects: &Objects) -> Option<Beat> {
    let covers_centre_lane = |wall: &&Wall| wall.cell.lane < 3.0 && wall.cell.lane + wall.width > 1.0;
    let firsts = [
        objects.notes.first().map(|note| note.beat),
        objects.bombs.first().map(|bomb| bomb.beat),
        objects.chains.first().map(|chain| chain.beat),
        objects.walls.iter().find(covers_centre_lane).map(|wall| wall.beat),
    ];
    firsts.into_iter().flatten().reduce(Beat::min)
}

/// The sorted beats of the objects that start or end after `song_end`.
fn list_late_objects(objects: &Objects, timing: &Timing, song_end: Seconds) -> Vec<Beat> {
    let mut beats = Vec::new();
    objects.for_each(&mut |object| {
        let (start, end) = object.extent();
        beats.extend((timing.time_at(end) > song_end).then_some(start));
    });
    beats.sort_by_number(|beat| *beat);
    beats
}

/// Whether a bomb between the two swings is in the hand's path, and sends it back for the second. A bomb in the
/// hand's middle lane raises it from the bottom layer, and lowers it from the top.
fn is_reset_by_bomb(bombs: &[Bomb], before: &Swing, swing: &Swing) -> bool {
    let between = &bombs[bombs.partition_point(|bomb| bomb.beat < before.beat)
        ..bombs.partition_point(|bomb| bomb.beat < swing.beat)];
    let lane = if swing.hand == Hand::Left { 1.0 } else { 2.0 };
    let forced_angle = between.iter().rev().find_map(|bomb| {
        [(0.0, UP), (2.0, DOWN)]
            .into_iter()
            .find_map(|(layer, angle)| bomb.cell.is_at(Cell { lane, layer }).then_some(angle))
    });
    swing.turn_to(forced_angle).is_some_and(|turn| turn > SAME_DIRECTION)
}

fn is_double_directional(objects: &Objects, before: &Swing, swing: &Swing) -> bool {
    let [from, to] = [before, swing].map(|swing| objects.notes[swing.notes[0]].cell);
    let [across, up] = before.angle.map_or([0.0; 2], heading_of);
    let slides = swing.time - before.time <= SLOW_SLIDER
        && (to.lane - from.lane) * across + (to.layer - from.layer) * up > 0.5;
    before.turn_to(swing.angle).is_some_and(|turn| turn <= SAME_DIRECTION)
        && !slides
        && !is_reset_by_bomb(&objects.bombs, before, swing)
}

/// Whether two hands that cut together are headed for the same place.
fn is_handclap(notes: &[Note], one: &Swing, other: &Swing) -> bool {
    /// In cells: head-on cuts meet even from the two outer lanes, and slanting ones only from next door.
    const FOLLOW_THROUGH: [f32; 3] = [0.5, 1.0, 1.5];
    let is_together = one.hand != other.hand && other.beat - one.beat <= SAME_MOMENT;
    let Some((first, second)) = one.angle.zip(other.angle).filter(|_| is_together) else { return false };
    let after = |swing: &Swing, angle: f32, cells: f32| {
        let (Cell { lane, layer }, [across, up]) = (notes[swing.notes[0]].cell, heading_of(angle));
        Cell { lane: lane + across * cells, layer: layer + up * cells }
    };
    let reach = match one.turn_to(other.angle) {
        Some(135.0..) => &FOLLOW_THROUGH[..],
        Some(90.0..) => &FOLLOW_THROUGH[..1],
        _ => &[],
    };
    reach.iter().any(|cells| after(one, first, *cells).is_at(after(other, second, *cells)))
}

/// The angle as a vector that ends in the next cell, diagonally too.
fn heading_of(angle: f32) -> [f32; 2] {
    let (sine, cosine) = angle.to_radians().sin_cos();
    [sine, -cosine].map(|part| part / sine.abs().max(cosine.abs()))
}

/// Whether something is in front of the player's face, with a note close behind it on that side.
fn blocks_vision(notes: &[Note], timing: &Timing, beat: Beat, cell: Cell, heading: Option<f32>) -> bool {
    if ![1.0, 2.0].into_iter().any(|lane| cell.is_at(Cell { lane, layer: 1.0 })) {
        return false;
    }
    let [first, last] = HIDDEN.map(|delay| timing.beat_at(timing.time_at(beat) + delay));
    let behind = notes[notes.partition_point(|note| note.beat < first)..].iter().take(MAX_NOTES_BEHIND);
    behind.take_while(|note| note.beat <= last).any(|note| {
        let is_in_line = (note.cell.lane < 1.5) == (cell.lane < 1.5) && (0.5..1.5).contains(&note.cell.layer);
        is_in_line && heading.is_none_or(|heading| heading == note.heading)
    })
}

/// Where walls of full height come to fill both middle lanes.
fn blocked_ranges(objects: &Objects) -> impl Iterator<Item = Beat> {
    // For each middle lane, the end and the heading of the wall that fills it longest.
    let mut filled = [(Beat(f64::NEG_INFINITY), 0.0); 2];
    let solid = objects.walls.iter().filter(|wall| {
        wall.length > Beat::ZERO && wall.cell.layer <= 1.0 && wall.cell.layer + wall.height > 2.5
    });
    solid.filter_map(move |wall| {
        let is_shut = |filled: &[(Beat, f32); 2]| {
            filled.iter().all(|lane| lane.0 > wall.beat + SAME_MOMENT && lane.1 == wall.heading)
        };
        let was_shut = is_shut(&filled);
        for (lane, left) in filled.iter_mut().zip([1.0, 2.0]) {
            let fills = wall.cell.lane <= left + 0.25 && wall.cell.lane + wall.width >= left + 0.75;
            if fills && (wall.extent().1 > lane.0 || wall.heading != lane.1) {
                *lane = (wall.extent().1, wall.heading);
            }
        }
        (!was_shut && is_shut(&filled)).then_some(wall.beat)
    })
}
