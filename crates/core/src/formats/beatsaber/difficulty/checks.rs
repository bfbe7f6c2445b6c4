//! Checks for the mistakes of real maps, run after every object is read.

use lanesheet_locales::message;

use super::builder::DifficultyBuilder;
use super::lists::Path;
use crate::games::beatsaber::{Cell, Note, Objects, SAME_MOMENT, Wall};
use crate::model::{Beat, Code, Place, Report};

/// How many neighbours an object is compared with, which keeps a crafted map from taking quadratic time.
const MAX_NEIGHBOURS: usize = 32;
/// A note this close to a wall's end does not count as inside it.
const WALL_END_TOLERANCE: Beat = Beat(0.03);

/// The names of a version's lists of notes, bombs and walls.
struct Lists([&'static str; 3]);

pub(super) fn run(file: &mut DifficultyBuilder) {
    let (is_v2, is_v4, is_animated) = (file.has_v2_lists, file.is_v4(), file.is_animated());
    let DifficultyBuilder { objects, report, .. } = file;
    let lists = Lists(if is_v2 {
        ["_notes", "_notes", "_obstacles"]
    } else {
        ["colorNotes", "bombNotes", "obstacles"]
    });
    negative_beats(objects, &lists, report);
    // In an animated map, an object is not hit where the file places it.
    if is_animated {
        let message = message!("mod-animation");
        return report.add(Code::ModAnimation, Place::default(), message);
    }
    shared_cells(objects, &lists, report);
    notes_in_walls(objects, &lists, report);
    for chain in objects.chains.iter().filter(|chain| !chain.fake && objects.head_of(chain).is_none()) {
        let path = path(if is_v4 { "chains" } else { "burstSliders" }, chain.index);
        report.add(Code::ChainWithoutHead, Place::path(&path).at(chain.beat), message!("chain-without-head"));
    }
}

fn path(list: &'static str, index: u32) -> Path {
    Path { parent: "", list, index: index as usize }
}

fn real_notes(objects: &Objects) -> impl Iterator<Item = &Note> {
    objects.notes.iter().filter(|note| !note.fake)
}

fn negative_beats(objects: &Objects, Lists(names): &Lists, report: &mut Report) {
    let notes = real_notes(objects).map(|note| (note.beat, path(names[0], note.index)));
    let bombs =
        objects.bombs.iter().filter(|bomb| !bomb.fake).map(|bomb| (bomb.beat, path(names[1], bomb.index)));
    let walls =
        objects.walls.iter().filter(|wall| !wall.fake).map(|wall| (wall.beat, path(names[2], wall.index)));
    for (beat, path) in notes.chain(bombs).chain(walls).filter(|(beat, _)| *beat < Beat::ZERO) {
        report.add(Code::NegativeBeat, Place::path(&path).at(beat), message!("negative-beat"));
    }
}

fn shared_cells(objects: &Objects, Lists(names): &Lists, report: &mut Report) {
    let mut first_bomb = 0;
    for (index, note) in objects.notes.iter().enumerate().filter(|(_, note)| !note.fake) {
        let earlier = objects.notes[..index]
            .iter()
            .rev()
            .take(MAX_NEIGHBOURS)
            .take_while(|other| note.beat - other.beat <= SAME_MOMENT);
        first_bomb +=
            objects.bombs[first_bomb..].iter().take_while(|bomb| note.beat - bomb.beat > SAME_MOMENT).count();
        let bombs = objects.bombs[first_bomb..]
            .iter()
            .take(MAX_NEIGHBOURS)
            .take_while(|bomb| bomb.beat - note.beat <= SAME_MOMENT);
        let mut others = earlier
            .filter(|other| face_one_way(other.heading, note.heading))
            .map(|other| (other.cell, other.fake))
            .chain(bombs.map(|bomb| (bomb.cell, bomb.fake)));
        if others.any(|(cell, fake)| !fake && cell.is_at(note.cell)) {
            let message = message!("shared-cell");
            report.add(Code::SharedCell, Place::path(&path(names[0], note.index)).at(note.beat), message);
        }
    }
}

fn notes_in_walls(objects: &Objects, Lists(names): &Lists, report: &mut Report) {
    // A wall with a negative size or length is a decoration that does no harm.
    let is_solid =
        |wall: &&Wall| !wall.fake && wall.length > Beat::ZERO && wall.width >= 1.0 && wall.height >= 1.0;
    let mut walls = objects.walls.iter().filter(is_solid).peekable();
    let mut standing: Vec<&Wall> = Vec::new();
    for note in real_notes(objects) {
        standing
            .extend(std::iter::from_fn(|| walls.next_if(|wall| wall.beat + WALL_END_TOLERANCE < note.beat)));
        standing.retain(|wall| note.beat + WALL_END_TOLERANCE < wall.beat + wall.length);
        standing.truncate(MAX_NEIGHBOURS);
        if standing.iter().any(|wall| face_one_way(wall.heading, note.heading) && encloses(wall, note.cell)) {
            let message = message!("note-in-wall");
            report.add(Code::NoteInWall, Place::path(&path(names[0], note.index)).at(note.beat), message);
        }
    }
}

/// Objects on different headings come from different directions, and never meet.
fn face_one_way(first: f32, second: f32) -> bool {
    first == second || ((first - second + 180.0).rem_euclid(360.0) - 180.0).abs() < 1.0
}

fn encloses(wall: &Wall, cell: Cell) -> bool {
    let within = |at: f32, from: f32, size: f32| from <= at && at + 1.0 <= from + size;
    within(cell.lane, wall.cell.lane, wall.width) && within(cell.layer, wall.cell.layer, wall.height)
}
