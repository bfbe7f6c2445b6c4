/// Panels on one pad.
pub(super) const PANELS: usize = 5;
/// The three columns after these are cabinet lights.
pub(super) const COLUMNS: usize = 2 * PANELS;
pub(super) const USUAL_LENGTH: usize = 13;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Cell {
    Empty,
    Tap,
    Hold,
    /// Only one dialect marks a hold's ends.
    HoldHead,
    HoldTail,
    Mine,
    Fake,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub cells: [Cell; COLUMNS],
    pub line: u32,
}

impl Cell {
    pub fn is_note(self) -> bool {
        !matches!(self, Self::Empty | Self::Mine | Self::Fake)
    }

    /// `None` for a character that no dialect explains.
    pub fn of(character: u8) -> Option<Self> {
        match character.to_ascii_uppercase() {
            b'0' => Some(Self::Empty),
            b'M' => Some(Self::Mine),
            b'F' => Some(Self::Fake),
            b'1' | b'L' => Some(Self::Tap),
            b'2' => Some(Self::HoldHead),
            b'3' => Some(Self::HoldTail),
            b'4' => Some(Self::Hold),
            _ => None,
        }
    }
}

impl Row {
    pub fn has_notes(&self, columns: std::ops::Range<usize>) -> bool {
        self.cells[columns].iter().any(|cell| cell.is_note())
    }

    /// Whether the right pad has a note that the left has not.
    pub fn has_own_right_notes(&self) -> bool {
        let (left, right) = self.cells.split_at(PANELS);
        left.iter().zip(right).any(|(left, right)| right.is_note() && right != left)
    }
}

/// Some singles carry a copy of their steps on the right pad. It stays one when a few rows are edited.
pub(super) fn right_pad_is_a_copy(rows: &[Row]) -> bool {
    let used = rows.iter().filter(|row| row.has_notes(PANELS..COLUMNS));
    let (own, copied): (Vec<&Row>, Vec<&Row>) = used.partition(|row| row.has_own_right_notes());
    own.len() <= copied.len() / 4
}
