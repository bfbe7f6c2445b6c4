use crate::games::ksm::PULSES_PER_BEAT;
use crate::model::{Beat, Limit, Signature};

/// Divisible by every number up to 18, so that the rows of any real measure fall on whole ticks.
/// The longest chart still fits the 53 bits that an `f64` holds exactly.
const TICKS_PER_PULSE: u64 = 12_252_240;
const TICKS_PER_BEAT: u64 = TICKS_PER_PULSE * PULSES_PER_BEAT as u64;

/// An exact position or length, for comparisons that a float's rounding must not affect.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tick(u64);

impl Tick {
    pub fn beat(self) -> Beat {
        // A signed number converts in one instruction.
        Beat(self.0 as i64 as f64 / TICKS_PER_BEAT as f64)
    }

    pub fn whole_pulses_since(self, earlier: Self) -> u64 {
        (self.0 - earlier.0) / TICKS_PER_PULSE
    }
}

/// A measure with its rows spread evenly over it.
#[derive(Clone, Copy)]
pub(super) struct RowGrid {
    start: Tick,
    rows: u64,
    step: u64,
    remainder: u64,
}

impl RowGrid {
    pub fn new(start: Tick, signature: Signature, rows: u32) -> Result<Self, Limit> {
        Limit::Beats.check((start.beat() + signature.length()).0)?;
        let whole_notes = u128::from(4 * TICKS_PER_BEAT) * u128::from(signature.numerator);
        let length = (whole_notes / u128::from(signature.denominator)) as u64;
        let rows = u64::from(rows);
        // Even an absurdly short measure keeps its rows apart.
        let length = length.max(rows);
        Ok(Self { start, rows, step: length / rows, remainder: length % rows })
    }

    pub fn row(self, index: u32) -> Tick {
        let index = u64::from(index);
        let carried = if self.remainder == 0 { 0 } else { self.remainder * index / self.rows };
        Tick(self.start.0 + self.step * index + carried)
    }

    pub fn end(self) -> Tick {
        Tick(self.start.0 + self.step * self.rows + self.remainder)
    }

    pub fn falls_on_pulses(self) -> bool {
        self.remainder == 0 && self.step.is_multiple_of(TICKS_PER_PULSE)
    }
}
