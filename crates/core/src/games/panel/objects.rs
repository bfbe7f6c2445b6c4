use lanesheet_locales::{Message, message};
use serde::Serialize;

use super::{Layout, Step};
use crate::games::ComboRun;
use crate::model::{Beat, Decimal, Seconds};

/// Everything on a chart's pads.
#[derive(Debug, Clone, PartialEq)]
pub struct Objects {
    /// Which panels are played.
    pub layout: &'static Layout,
    /// In order of beat. Those of one lane may overlap, as two players' do.
    pub steps: Vec<Step>,
    /// What adds to the combo, by its format's rules.
    pub combo: Vec<ComboRun>,
    /// In order of beat.
    pub jumps: Vec<Jump>,
    /// In order of beat.
    pub factors: Vec<Factor>,
}

/// A `BUNKI` switch of clocks that does not land on the next row.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Jump {
    /// Where the clocks are switched.
    pub beat: Beat,
    /// How many rows are skipped; negative for rows that go by a second time, empty.
    pub rows: i64,
    /// How many notes are in the skipped rows.
    pub skipped_notes: u32,
    /// How long the repeated rows take.
    pub length: Beat,
}

/// A multiplier from a beat on. It moves no note.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Factor {
    /// Where it starts.
    pub beat: Beat,
    /// What it multiplies.
    pub kind: FactorKind,
    /// By how much.
    pub value: f64,
}

/// What a [`Factor`] multiplies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum FactorKind {
    /// The room that the beats from here on take on the track.
    Scroll,
    /// The spacing of the whole track, reached over so many beats.
    Speed(Beat),
    /// The spacing of the whole track, reached over this much time.
    TimedSpeed(Seconds),
    /// The combo that each hit adds.
    Combo,
}

impl Factor {
    /// `scroll ×2`
    pub fn describe(&self) -> Message {
        match self.kind {
            FactorKind::Scroll => message!("scroll-factor", factor = Decimal(self.value)),
            FactorKind::Speed(_) | FactorKind::TimedSpeed(_) => {
                message!("speed-factor", factor = Decimal(self.value))
            }
            FactorKind::Combo => message!("combo-factor", factor = Decimal(self.value)),
        }
    }
}

impl Jump {
    /// `4 rows skipped`
    pub fn describe(&self) -> Message {
        match (self.rows, self.skipped_notes) {
            (rows @ ..0, _) => message!("rows-repeated", rows = rows.unsigned_abs()),
            (rows, 0) => message!("rows-skipped", rows = rows.unsigned_abs()),
            (rows, notes) => message!("rows-skipped-with-notes", rows = rows.unsigned_abs(), notes = notes),
        }
    }
}
