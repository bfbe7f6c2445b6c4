//! From an object's numbers to its place and direction, with both mods' encodings decoded.
//!
//! Mapping Extensions packs fractions into large whole numbers. Noodle Extensions has fields of its
//! own, which win where a map has both.

use super::fields::{Field, Fields, Noodle};
use crate::games::beatsaber::{Arc, Bomb, Cell, Chain, Hand, JumpSpeedEvent, MidAnchor, Note, Wall};
use crate::model::Beat;

/// The angles of cut directions 0 to 7: up, down, left, right, up-left, up-right, down-left, down-right.
const ANGLES: [f64; 8] = [180.0, 0.0, 270.0, 90.0, 225.0, 135.0, 315.0, 45.0];
const DOT: f64 = 8.0;
/// Noodle counts lanes from the middle of the grid.
const NOODLE_ORIGIN: f32 = 2.0;
/// Keeps arithmetic on wild coordinates finite.
const MAX_COORDINATE: f64 = 1e9;

#[derive(Clone, Copy)]
pub(super) struct Direction {
    angle: f64,
    is_dot: bool,
}

impl Direction {
    pub const DOT: Self = Self { angle: 0.0, is_dot: true };

    pub fn of(code: f64) -> Option<Self> {
        // Mapping Extensions turns clockwise.
        match code {
            DOT => Some(Self::DOT),
            0.0..DOT => Some(Self { angle: ANGLES[code as usize], is_dot: false }),
            1000.0..=1360.0 => Some(Self { angle: 1000.0 - code, is_dot: false }),
            2000.0..=2360.0 => Some(Self { angle: 2000.0 - code, is_dot: true }),
            _ => None,
        }
    }

    fn or_dot(code: f64) -> Self {
        Self::of(code).unwrap_or(Self::DOT)
    }
}

pub(super) fn hand(code: f64) -> Option<Hand> {
    match code {
        0.0 => Some(Hand::Left),
        1.0 => Some(Hand::Right),
        _ => None,
    }
}

pub(super) fn note(fields: &Fields, hand: Hand, fake: bool) -> Note {
    let direction = Direction::or_dot(fields[Field::D]);
    let angle = degrees(fields.noodle(Noodle::Angle).unwrap_or(direction.angle + fields[Field::A]));
    Note {
        beat: Beat(fields[Field::B]),
        cell: cell(fields),
        hand,
        dot: direction.is_dot,
        angle,
        fake,
        heading: heading(fields),
        index: fields.index,
        ..Note::default()
    }
}

pub(super) fn bomb(fields: &Fields, fake: bool) -> Bomb {
    Bomb { beat: Beat(fields[Field::B]), cell: cell(fields), fake, index: fields.index }
}

pub(super) fn wall(fields: &Fields, fake: bool) -> Wall {
    sized_wall(fields, coordinate(fields[Field::Y]), size(fields[Field::H]), fake)
}

/// Version 2 has kinds of wall instead of a layer and a height.
pub(super) fn v2_wall(fields: &Fields, fake: bool) -> Wall {
    let (layer, height) = match fields[Field::T] {
        1.0 => (2.0, 3.0),
        2.0 => return wall(fields, fake),
        kind @ 1000.0..=4000.0 => (0.0, (kind - 1000.0) / 200.0),
        kind @ 4001.0..=4_005_000.0 => {
            ((kind - 4001.0) % 1000.0 / 200.0, ((kind - 4001.0) / 1000.0).floor() / 200.0)
        }
        _ => (0.0, 5.0),
    };
    sized_wall(fields, layer as f32, height as f32, fake)
}

pub(super) fn arc(fields: &Fields, hand: Hand) -> Arc {
    let angle = |field: Field| {
        Some(Direction::or_dot(fields[field])).filter(|way| !way.is_dot).map(|way| degrees(way.angle))
    };
    Arc {
        beat: Beat(fields[Field::B]),
        tail_beat: Beat(fields[Field::TailBeat]),
        hand,
        head: cell(fields),
        tail: tail_cell(fields),
        angles: [angle(Field::D), angle(Field::TailDirection)],
        multipliers: [bounded(fields[Field::HeadMultiplier]), bounded(fields[Field::TailMultiplier])],
        mid_anchor: mid_anchor(fields[Field::M]),
    }
}

/// Version 4 gives other meanings to `m` and `a`.
pub(super) fn arc_row(fields: &Fields) -> Arc {
    let multipliers = [bounded(fields[Field::M]), bounded(fields[Field::TailMultiplier])];
    Arc { multipliers, mid_anchor: mid_anchor(fields[Field::A]), ..Arc::default() }
}

/// `slices` is the field that holds their count, which differs by version.
pub(super) fn chain(fields: &Fields, hand: Hand, slices: Field, fake: bool) -> Chain {
    Chain {
        beat: Beat(fields[Field::B]),
        tail_beat: Beat(fields[Field::TailBeat]),
        hand,
        head: cell(fields),
        tail: tail_cell(fields),
        angle: degrees(Direction::or_dot(fields[Field::D]).angle),
        slices: fields[slices] as u32,
        squish: bounded(fields[Field::S]),
        fake,
        index: fields.index,
    }
}

pub(super) fn jump_speed_row(fields: &Fields) -> JumpSpeedEvent {
    JumpSpeedEvent {
        beat: Beat::ZERO,
        delta: fields[Field::D].clamp(-MAX_COORDINATE, MAX_COORDINATE),
        easing: fields[Field::E] as i32,
        keeps_previous: fields[Field::P] != 0.0,
    }
}

/// A version 2 rotation event's turn, clockwise.
pub(super) fn v2_rotation(fields: &Fields) -> f32 {
    const STEPS: [f64; 8] = [-60.0, -45.0, -30.0, -15.0, 15.0, 30.0, 45.0, 60.0];
    bounded(fields.noodle(Noodle::Rotation).unwrap_or(match fields[Field::Value] {
        step @ 0.0..8.0 => STEPS[step as usize],
        precise @ 1000.0..=1720.0 => precise - 1360.0,
        _ => 0.0,
    }))
}

pub(super) fn bounded(number: f64) -> f32 {
    number.clamp(-MAX_COORDINATE, MAX_COORDINATE) as f32
}

fn sized_wall(fields: &Fields, layer: f32, height: f32, fake: bool) -> Wall {
    Wall {
        beat: Beat(fields[Field::B]),
        length: Beat(fields[Field::D]),
        cell: moved(Cell { lane: coordinate(fields[Field::X]), layer }, fields, [Noodle::X, Noodle::Y]),
        width: fields.noodle(Noodle::Width).map_or(coordinate(fields[Field::W]), bounded),
        height: fields.noodle(Noodle::Height).map_or(height, bounded),
        fake,
        heading: heading(fields),
        index: fields.index,
    }
}

fn heading(fields: &Fields) -> f32 {
    fields.noodle(Noodle::Rotation).map_or(0.0, bounded)
}

fn cell(fields: &Fields) -> Cell {
    moved(
        Cell { lane: coordinate(fields[Field::X]), layer: coordinate(fields[Field::Y]) },
        fields,
        [Noodle::X, Noodle::Y],
    )
}

fn tail_cell(fields: &Fields) -> Cell {
    let cell = Cell { lane: coordinate(fields[Field::TailX]), layer: coordinate(fields[Field::TailY]) };
    moved(cell, fields, [Noodle::TailX, Noodle::TailY])
}

fn moved(cell: Cell, fields: &Fields, position: [Noodle; 2]) -> Cell {
    let [x, y] = position.map(|axis| fields.noodle(axis).map(bounded));
    Cell { lane: x.map_or(cell.lane, |x| x + NOODLE_ORIGIN), layer: y.unwrap_or(cell.layer) }
}

/// A lane, a layer or a width.
fn coordinate(code: f64) -> f32 {
    if code <= -1000.0 { bounded((code + 1000.0) / 1000.0) } else { size(code) }
}

fn size(code: f64) -> f32 {
    bounded(if code >= 1000.0 { (code - 1000.0) / 1000.0 } else { code })
}

fn degrees(angle: f64) -> f32 {
    // A remainder is slow in wasm, and nearly every angle is already in range.
    if (0.0..359.0).contains(&angle) { angle as f32 } else { (angle.rem_euclid(360.0) as f32 % 360.0).abs() }
}

fn mid_anchor(code: f64) -> MidAnchor {
    match code {
        1.0 => MidAnchor::Clockwise,
        2.0 => MidAnchor::Counterclockwise,
        _ => MidAnchor::Straight,
    }
}
