use serde::Serialize;

use super::{Arc, Bomb, Chain, JumpSpeedEvent, Note, Objects, Rotation, Swing, Wall};
use crate::games::{PlayDump, Technique};
use crate::model::{Beat, Marker, Seconds, Timing};

/// The game's part of the public JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct BeatSaberDump<'a> {
    notes: Vec<TimedNote<'a>>,
    bombs: &'a [Bomb],
    walls: &'a [Wall],
    arcs: &'a [Arc],
    chains: &'a [Chain],
    rotations: &'a [Rotation],
    turns: &'a [Rotation],
    bookmarks: &'a [Marker],
    #[serde(rename = "jumpSpeedEvents")]
    jump_speed_events: &'a [JumpSpeedEvent],
    #[serde(skip_serializing_if = "Option::is_none")]
    swings: Option<Vec<Swing>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct TimedNote<'a> {
    #[serde(flatten)]
    note: &'a Note,
    time: Seconds,
    /// Always 0, so that every game's notes can be treated alike.
    length: Beat,
    #[serde(flatten)]
    play: PlayDump,
}

impl<'a> BeatSaberDump<'a> {
    pub fn new(objects: &'a Objects, timing: &Timing, technique: Option<&Technique>) -> Self {
        let Objects { notes, bombs, walls, arcs, chains, rotations, turns, bookmarks, .. } = objects;
        let mut plays = technique.into_iter().flat_map(|technique| &technique.plays);
        let timed = |note: &'a Note| TimedNote {
            note,
            time: timing.time_at(note.beat),
            length: Beat::ZERO,
            play: PlayDump::of(if note.fake { None } else { plays.next() }),
        };
        Self {
            notes: notes.iter().map(timed).collect(),
            bombs,
            walls,
            arcs,
            chains,
            rotations,
            turns,
            bookmarks,
            jump_speed_events: &objects.jump_speed_events,
            swings: technique.map(|_| objects.swings(timing)),
        }
    }
}
