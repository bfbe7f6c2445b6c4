//! Direct Move's commands, which stand between rows.

/// A command uses no row of its own, and applies before the row with index `row`.
pub(super) struct Command {
    pub row: usize,
    pub line: u32,
    pub kind: CommandKind,
    pub value: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum CommandKind {
    Tempo,
    TickCount,
    DelayMilliseconds,
    DelayRows,
    ComboFactor,
    ScrollFactor,
    BeatsPerBar,
}

impl CommandKind {
    pub fn by_tag(name: &str) -> Option<Self> {
        match name.to_ascii_uppercase().as_str() {
            "BPM" => Some(Self::Tempo),
            "TICKCOUNT" => Some(Self::TickCount),
            "DELAY" => Some(Self::DelayMilliseconds),
            "DELAYBEAT" => Some(Self::DelayRows),
            _ => None,
        }
    }

    pub fn by_letter(letter: &str) -> Option<Self> {
        match letter.as_bytes()[0].to_ascii_uppercase() {
            b'B' => Some(Self::Tempo),
            b'T' => Some(Self::TickCount),
            b'D' => Some(Self::DelayMilliseconds),
            b'E' => Some(Self::DelayRows),
            b'M' | b'C' => Some(Self::ComboFactor),
            b'X' | b'S' => Some(Self::ScrollFactor),
            b'U' => Some(Self::BeatsPerBar),
            _ => None,
        }
    }

    pub fn changes_timing(self) -> bool {
        matches!(self, Self::Tempo | Self::TickCount | Self::DelayMilliseconds | Self::DelayRows)
    }
}
