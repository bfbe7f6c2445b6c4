use std::fmt;

use super::Beat;

/// A time signature.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Signature {
    /// The 3 of 3/4.
    pub numerator: u32,
    /// The 4 of 3/4.
    pub denominator: u32,
}

/// From one bar line to the next.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Measure {
    /// Where it starts.
    pub beat: Beat,
    /// Its time signature.
    pub signature: Signature,
    /// The distance between the lines that a player counts along.
    pub count: Beat,
}

impl Signature {
    /// 4/4.
    pub const COMMON: Self = Self { numerator: 4, denominator: 4 };

    /// The length of one measure.
    pub fn length(self) -> Beat {
        Beat(4.0 * f64::from(self.numerator) / f64::from(self.denominator))
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

impl Measure {
    pub(crate) fn new(beat: Beat, signature: Signature) -> Self {
        let count = match signature.denominator {
            8 if signature.numerator.is_multiple_of(3) => 1.5,
            unit @ (3 | 5..=7) => 4.0 / f64::from(unit),
            _ => 1.0,
        };
        Self { beat, signature, count: Beat(count) }
    }

    /// The distance to `beat` in quarter notes or, where an editor's grid has stretched the measure, in its counts.
    pub(crate) fn beats_until(&self, beat: Beat) -> f64 {
        (beat - self.beat).0 / if self.signature.denominator == 4 { self.count.0 } else { 1.0 }
    }
}
