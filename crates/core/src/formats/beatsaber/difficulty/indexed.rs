//! Version 4, where an object is a beat and the index of a row that holds the rest.

use lanesheet_locales::message;

use super::decode;
use super::fields::{Field, Fields};
use super::lists::{List, Path};
use crate::games::beatsaber::{Arc, Bomb, Chain, Hand, JumpSpeedEvent, Note, Objects, Rotation, Wall};
use crate::model::{Beat, Code, Place, Report, SortByNumber};

#[derive(Default)]
pub(super) struct Rows {
    notes: Table<Note>,
    bombs: Table<Bomb>,
    walls: Table<Wall>,
    arcs: Table<Arc>,
    chains: Table<Chain>,
    rotations: Table<Rotation>,
    jump_speeds: Table<JumpSpeedEvent>,
}

#[derive(Default)]
struct Table<T> {
    /// Objects with no beat. A damaged row keeps its place.
    rows: Vec<Option<T>>,
    /// One for each object of this kind, in the same order.
    references: Vec<Reference>,
}

#[derive(Clone, Copy)]
struct Reference {
    /// The object's own index and beat, to report it by.
    index: u32,
    beat: Beat,
    /// For an arc or a chain this is its head note's row, and `shape` is its own.
    row: u32,
    tail: u32,
    shape: u32,
    heading: f32,
}

impl Rows {
    pub fn add(&mut self, list: List, row: Option<&Fields>) {
        let rotation = |row: &Fields| Rotation {
            beat: Beat::ZERO,
            late: row[Field::T] != 0.0 || row[Field::E] != 0.0,
            degrees: decode::bounded(row[Field::R]),
        };
        match list {
            List::NoteRows => self
                .notes
                .rows
                .push(row.and_then(|row| Some(decode::note(row, decode::hand(row[Field::C])?, false)))),
            List::BombRows => self.bombs.rows.push(row.map(|row| decode::bomb(row, false))),
            List::WallRows => self.walls.rows.push(row.map(|row| decode::wall(row, false))),
            List::ArcRows => self.arcs.rows.push(row.map(decode::arc_row)),
            List::ChainRows => {
                self.chains.rows.push(row.map(|row| decode::chain(row, Hand::Left, Field::C, false)));
            }
            List::RotationRows => self.rotations.rows.push(row.map(rotation)),
            List::JumpSpeedRows => self.jump_speeds.rows.push(row.map(decode::jump_speed_row)),
            _ => {}
        }
    }

    pub fn refer(&mut self, list: List, fields: &Fields) {
        let references = match list {
            List::Notes => &mut self.notes.references,
            List::Bombs => &mut self.bombs.references,
            List::Walls => &mut self.walls.references,
            List::Arcs => &mut self.arcs.references,
            List::Chains => &mut self.chains.references,
            List::Rotations => &mut self.rotations.references,
            List::JumpSpeeds => &mut self.jump_speeds.references,
            _ => return,
        };
        let [row, tail, shape] = [Field::I, Field::TailIndex, Field::ShapeIndex]
            .map(|field| if fields[field] < 0.0 { u32::MAX } else { fields[field] as u32 });
        references.push(Reference {
            index: fields.index,
            beat: Beat(fields[Field::B]),
            row,
            tail,
            shape,
            heading: decode::bounded(fields[Field::R]),
        });
    }

    /// Completes every object from its rows.
    pub fn resolve(&self, objects: &mut Objects, report: &mut Report) {
        objects.turns = turns(&objects.notes, &self.notes.references);
        let Rows { notes, bombs, walls, arcs, chains, rotations, jump_speeds } = self;

        notes.complete(&mut objects.notes, "colorNotes", report, |note, to| {
            Some(Note {
                beat: note.beat,
                fake: note.fake,
                index: note.index,
                heading: to.heading,
                ..notes.row(to.row)?
            })
        });
        bombs.complete(&mut objects.bombs, "bombNotes", report, |bomb, to| {
            Some(Bomb { cell: bombs.row(to.row)?.cell, ..*bomb })
        });
        walls.complete(&mut objects.walls, "obstacles", report, |wall, to| {
            Some(Wall {
                beat: wall.beat,
                fake: wall.fake,
                index: wall.index,
                heading: to.heading,
                ..walls.row(to.row)?
            })
        });
        rotations.complete(&mut objects.rotations, "spawnRotations", report, |turn, to| {
            Some(Rotation { beat: turn.beat, ..rotations.row(to.row)? })
        });
        jump_speeds.complete(&mut objects.jump_speed_events, "njsEvents", report, |event, to| {
            Some(JumpSpeedEvent { beat: event.beat, ..jump_speeds.row(to.row)? })
        });
        arcs.complete(&mut objects.arcs, "arcs", report, |arc, to| {
            let (head, tail) = (notes.row(to.row)?, notes.row(to.tail)?);
            let angles = [head, tail].map(|note| (!note.dot).then_some(note.angle));
            let (beat, tail_beat) = (arc.beat, arc.tail_beat);
            Some(Arc {
                beat,
                tail_beat,
                hand: head.hand,
                head: head.cell,
                tail: tail.cell,
                angles,
                ..arcs.row(to.shape)?
            })
        });
        chains.complete(&mut objects.chains, "chains", report, |chain, to| {
            let head = notes.row(to.row)?;
            let Chain { tail, slices, squish, .. } = chains.row(to.shape)?;
            Some(Chain {
                hand: head.hand,
                head: head.cell,
                angle: head.angle,
                tail,
                slices,
                squish,
                ..*chain
            })
        });
    }
}

impl<T: Copy> Table<T> {
    fn row(&self, index: u32) -> Option<T> {
        *self.rows.get(index as usize)?
    }

    /// Completes each object from its rows, and drops those that point at none.
    fn complete(
        &self,
        objects: &mut Vec<T>,
        list: &'static str,
        report: &mut Report,
        completed: impl Fn(&T, Reference) -> Option<T>,
    ) {
        let mut references = self.references.iter();
        objects.retain_mut(|object| {
            let Some(&reference) = references.next() else { return true };
            let whole = completed(object, reference);
            if whole.is_none() {
                let path = Path { parent: "", list, index: reference.index as usize };
                report.add(Code::BadIndex, Place::path(&path).at(reference.beat), message!("bad-index"));
            }
            whole.map(|whole| *object = whole).is_some()
        });
    }
}

/// Each note states its own heading, so a turn is wherever that changes.
fn turns(notes: &[Note], references: &[Reference]) -> Vec<Rotation> {
    if references.iter().all(|reference| reference.heading == 0.0) {
        return Vec::new();
    }
    let mut headings: Vec<(Beat, f32)> =
        notes.iter().zip(references).map(|(note, to)| (note.beat, to.heading)).collect();
    headings.sort_by_number(|heading| heading.0);
    let mut facing = 0.0;
    let turn = |(beat, heading): (Beat, f32)| {
        let degrees = (heading - std::mem::replace(&mut facing, heading) + 180.0).rem_euclid(360.0) - 180.0;
        (degrees != 0.0).then_some(Rotation { beat, late: false, degrees })
    };
    headings.into_iter().filter_map(turn).collect()
}
