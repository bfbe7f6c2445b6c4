use crate::games::ksm::{BT_LANES, FX_LANES};

const BUTTONS: usize = BT_LANES + FX_LANES;
/// Stands for a character that a damaged row lacks: its lane stays as it was.
pub(super) const MISSING: u8 = 0;
/// Spins and stops are measured in 192nds of a whole note.
pub(super) const UNITS_PER_BEAT: f64 = 48.0;

const LEGAL: u8 = 1;
const SUSTAINS: u8 = 2;
static BT: [u8; 256] = cell_traits(b"02", b"1");
static FX: [u8; 256] = cell_traits(b"01ABCDEFGHIJKLMNOPQRSTUVWXYZ", b"2");
static LASER: [u8; 256] = cell_traits(b"-:", b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmno");

/// The eight lane characters of a row such as `0120|01|0:`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Row(pub [u8; BUTTONS + 2]);

impl Default for Row {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Row {
    pub const EMPTY: Self = Self(*b"000000--");
    pub const UNKNOWN: Self = Self([MISSING; BUTTONS + 2]);

    /// The length, with its ending, of the line that `bytes` opens, if it has the shape of nearly every row.
    #[inline(always)]
    pub fn plain(bytes: &[u8]) -> Option<(Self, usize)> {
        let &[a, b, c, d, b'|', e, f, b'|', g, h, end, next] = bytes.first_chunk()? else { return None };
        let length = match (end, next) {
            (b'\r', b'\n') => 12,
            (b'\n', _) => 11,
            _ => return None,
        };
        Some((Self([a, b, c, d, e, f, g, h]), length))
    }

    /// Reads any row, however damaged, and returns the text after its lasers too. Spaces fill no lane.
    pub fn parse(text: &str) -> (Self, &str) {
        let mut cells = [MISSING; BUTTONS + 2];
        let mut fields = text.splitn(3, '|');
        let mut after = "";
        for lanes in [0..BT_LANES, BT_LANES..BUTTONS, BUTTONS..BUTTONS + 2] {
            let mut characters = fields.next().unwrap_or_default().chars();
            for (cell, character) in
                cells[lanes].iter_mut().zip(characters.by_ref().filter(|next| !next.is_whitespace()))
            {
                *cell = if character.is_ascii_graphic() { character as u8 } else { b'?' };
            }
            after = characters.as_str().trim_start();
        }
        (Self(cells), after)
    }

    /// A byte for each button lane, the first lowest, which is zero where the rows agree.
    #[inline(always)]
    pub fn button_changes(self, other: Self) -> u64 {
        (u64::from_le_bytes(self.0) ^ u64::from_le_bytes(other.0)) & ((1 << (8 * BUTTONS)) - 1)
    }

    #[inline(always)]
    pub fn laser(self, knob: usize) -> u8 {
        self.0[BUTTONS + knob]
    }

    /// Whether every character is one that the game's editor writes.
    #[inline(always)]
    pub fn is_well_formed(self) -> bool {
        self.traits() & LEGAL != 0
    }

    /// Whether the same row again would change nothing: it has no chip and no laser point.
    #[inline(always)]
    pub fn only_sustains(self) -> bool {
        self.traits() & SUSTAINS != 0
    }

    /// The flags that all its cells share. Lookup tables avoid eight unpredictable branches.
    #[inline(always)]
    fn traits(self) -> u8 {
        let [a, b, c, d, e, f, g, h] = self.0;
        let bt = BT[a as usize] & BT[b as usize] & BT[c as usize] & BT[d as usize];
        bt & FX[e as usize] & FX[f as usize] & LASER[g as usize] & LASER[h as usize]
    }
}

const fn cell_traits(sustaining: &[u8], others: &[u8]) -> [u8; 256] {
    let (mut traits, mut index) = ([0; 256], 0);
    while index < sustaining.len() + others.len() {
        match index.checked_sub(sustaining.len()) {
            None => traits[sustaining[index] as usize] = LEGAL | SUSTAINS,
            Some(other) => traits[others[other] as usize] = LEGAL,
        }
        index += 1;
    }
    traits
}

/// How many times the plain row that `bytes` opens is repeated straight after.
#[inline(always)]
pub(super) fn repeats(bytes: &[u8], length: usize) -> u32 {
    // Two words that overlap cover the line, with no call to compare slices.
    let words = |line: &[u8]| {
        Some((u64::from_le_bytes(*line.first_chunk()?), u64::from_le_bytes(*line.last_chunk()?)))
    };
    let (first, mut rest) = bytes.split_at(length);
    let (first, mut count) = (words(first), 0);
    while let Some((line, after)) = rest.split_at_checked(length)
        && words(line) == first
    {
        (rest, count) = (after, count + 1);
    }
    count
}
