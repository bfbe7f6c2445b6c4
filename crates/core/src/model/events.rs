//! Things that happen at a beat in any game.

use serde::Serialize;

use super::{Beat, Seconds};

/// A change of tempo.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Tempo {
    /// Where it starts.
    pub beat: Beat,
    /// Quarter notes a minute.
    pub bpm: f64,
}

/// A range in which scrolling freezes. It adds no time and moves no note.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stop {
    /// Where it starts.
    pub beat: Beat,
    /// How long it lasts.
    pub length: Beat,
}

/// A freeze that takes time.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Delay {
    /// Where it is.
    pub beat: Beat,
    /// How long it lasts. A negative one puts all that follows earlier.
    pub seconds: Seconds,
    /// Whether it follows the notes on its beat, as StepMania's stops do, rather than coming before them.
    pub after_notes: bool,
}

/// Beats that take no time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Warp {
    /// Where it starts.
    pub beat: Beat,
    /// The first beat after it.
    pub end: Beat,
}

impl Tempo {
    /// Charters write a tempo above this to skip beats at once.
    pub(crate) const MAX_BPM: f64 = 9_999_999.0;

    /// Whether it is so fast that it stands for no time at all. It is then left out of statistics.
    pub fn is_instant(&self) -> bool {
        self.bpm > Self::MAX_BPM
    }
}

impl Delay {
    pub(crate) fn before_notes(beat: Beat, seconds: f64) -> Self {
        Self { beat, seconds: Seconds(seconds), after_notes: false }
    }

    pub(crate) fn after_notes(beat: Beat, seconds: f64) -> Self {
        Self { beat, seconds: Seconds(seconds), after_notes: true }
    }
}

impl Warp {
    /// How many beats it has.
    pub fn length(&self) -> Beat {
        self.end - self.beat
    }
}

/// A file's own words, tied to a beat.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Marker {
    /// Where it stands.
    pub beat: Beat,
    /// Without white space around it.
    pub text: String,
}

impl Marker {
    pub(crate) fn new(beat: Beat, text: &str) -> Self {
        Self { beat, text: text.trim().to_owned() }
    }
}
