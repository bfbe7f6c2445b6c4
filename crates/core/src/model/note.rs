use super::Beat;

/// A press of one button or panel: a tap if its length is zero, else a hold.
///
/// The notes of one lane are in order and never overlap.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Note {
    /// Where it is pressed.
    pub beat: Beat,
    /// Where it is released.
    pub end: Beat,
}

impl Note {
    pub(crate) fn tap(beat: Beat) -> Self {
        Self { beat, end: beat }
    }

    /// Whether it has a length.
    pub fn is_hold(&self) -> bool {
        self.end > self.beat
    }

    /// Zero for a tap.
    pub fn length(&self) -> Beat {
        self.end - self.beat
    }
}
