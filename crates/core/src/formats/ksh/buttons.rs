use super::row::{MISSING, Row};
use crate::games::ksm::{BT_LANES, FX_LANES, FxEvent, Objects};
use crate::model::{Beat, Note};

/// Turns the button characters of successive rows into chips and holds.
#[derive(Default)]
pub(super) struct Buttons {
    /// The character that each lane is being held with, or `0`.
    held: Row,
    /// Options for the next row.
    effects: [Option<String>; FX_LANES],
    parameters: [Option<String>; FX_LANES],
    key_sounds: [Option<String>; FX_LANES],
    has_options: bool,
}

enum Cell {
    Empty,
    Chip,
    Hold,
}

impl Buttons {
    pub fn set_effect(&mut self, side: usize, name: &str) {
        self.effects[side] = Some(name.to_owned());
        self.has_options = true;
    }

    /// Before version 1.60 an effect's parameter had a line of its own.
    pub fn set_parameter(&mut self, side: usize, value: &str) {
        self.parameters[side] = Some(value.trim().to_owned()).filter(|value| !value.is_empty());
        self.has_options = true;
    }

    pub fn set_key_sound(&mut self, side: usize, name_and_volume: &str) {
        self.key_sounds[side] =
            name_and_volume.split(';').next().filter(|name| !name.is_empty()).map(str::to_owned);
        self.has_options = true;
    }

    #[inline(always)]
    pub fn forget_options(&mut self) {
        if self.has_options {
            *self = Self { held: self.held, ..Self::default() };
        }
    }

    #[inline(always)]
    pub fn take(&mut self, row: Row, beat: Beat, objects: &mut Objects) {
        // An option may change the effect of a hold that goes on.
        let mut changes = row.button_changes(if self.has_options { Row::UNKNOWN } else { self.held });
        while changes != 0 {
            let lane = changes.trailing_zeros() as usize / 8;
            changes &= !(0xff << (8 * lane));
            self.take_cell(lane, row.0[lane], beat, objects);
        }
        self.forget_options();
    }

    fn take_cell(&mut self, lane: usize, character: u8, beat: Beat, objects: &mut Objects) {
        let is_fx = lane >= BT_LANES;
        let cell = match (is_fx, character) {
            (_, MISSING) => return,
            (false, b'1') | (true, b'2') => Cell::Chip,
            (false, b'2') => Cell::Hold,
            (false, _) | (true, b'0') => Cell::Empty,
            (true, _) => Cell::Hold,
        };
        let holding = if matches!(cell, Cell::Hold) { character } else { b'0' };
        let held = Some(std::mem::replace(&mut self.held.0[lane], holding)).filter(|held| *held != b'0');
        let notes = &mut objects.buttons[lane];
        if let (Some(_), Some(hold)) = (held, notes.last_mut()) {
            hold.end = beat;
        }
        if matches!((&cell, held), (Cell::Chip, _) | (Cell::Hold, None)) {
            notes.push(Note::tap(beat));
        }
        if !is_fx {
            return;
        }

        let side = lane - BT_LANES;
        let parameter = self.parameters[side].take();
        let (name, events) = match (cell, legacy_effect(character)) {
            (Cell::Chip, _) => (self.key_sounds[side].take(), &mut objects.effects.key_sounds),
            (Cell::Hold, None) => {
                let name = self.effects[side].take();
                (name.map(|name| with_parameter(&name, parameter)), &mut objects.effects.fx_effects)
            }
            (Cell::Hold, Some(name)) if held != Some(character) || parameter.is_some() => {
                (Some(with_parameter(name, parameter)), &mut objects.effects.fx_effects)
            }
            _ => return,
        };
        events.extend(name.map(|name| FxEvent { beat, lane, name }));
    }
}

fn with_parameter(effect: &str, parameter: Option<String>) -> String {
    match parameter {
        Some(parameter) if !effect.is_empty() && !effect.contains(';') => format!("{effect};{parameter}"),
        _ => effect.to_owned(),
    }
}

/// Before version 1.60 a hold's letter named its effect.
fn legacy_effect(letter: u8) -> Option<&'static str> {
    Some(match letter {
        b'S' => "Retrigger;8",
        b'V' => "Retrigger;12",
        b'T' => "Retrigger;16",
        b'W' => "Retrigger;24",
        b'U' => "Retrigger;32",
        b'G' => "Gate;4",
        b'H' => "Gate;8",
        b'K' => "Gate;12",
        b'I' => "Gate;16",
        b'L' => "Gate;24",
        b'J' => "Gate;32",
        b'F' => "Flanger",
        b'P' => "PitchShift",
        b'B' => "BitCrusher",
        b'Q' => "Phaser",
        b'X' => "Wobble;12",
        b'A' => "TapeStop",
        b'D' => "SideChain",
        _ => return None,
    })
}
