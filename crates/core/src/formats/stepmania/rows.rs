//! The rows of one chart. A measure's rows get their beats only at its end, when it is known how many there are.

use lanesheet_locales::message;
use memchr::memchr2;

use super::dialect::Dialect;
use super::tags::Value;
use crate::formats::holds::Steps;
use crate::games::GameId;
use crate::games::panel::{Layout, Sharing, Step, StepKind};
use crate::model::{Beat, Code, Limit, Place, Report, SortByNumber, quote};

/// In every time signature.
const BEATS_PER_MEASURE: f64 = 4.0;
/// Braces and brackets hold a few characters.
const MAX_CELL_LENGTH: usize = 64;

/// A cell that is not empty.
struct Cell {
    row: u32,
    lane: usize,
    mark: u8,
    is_fake: bool,
    offset: u32,
}

struct Reader<'a> {
    layout: &'static Layout,
    lane_count: usize,
    report: &'a mut Report,
    steps: Steps,
    /// The cells of the measure being read.
    cells: Vec<Cell>,
    /// Its rows that are too short or too long: the index, the count of cells, and the offset.
    uneven_rows: Vec<(u32, usize, u32)>,
    rows: u32,
    measure: u32,
    /// From 1 in a routine, and otherwise 0.
    player: u8,
    length: Beat,
    unknown_marks: Vec<u8>,
}

/// The steps in order, and the length of the measures that have rows.
pub(super) fn read(
    notes: Value<'_>,
    dialect: Dialect,
    layout: &'static Layout,
    report: &mut Report,
) -> Result<(Vec<Step>, Beat), Limit> {
    let mut reader = Reader {
        layout,
        lane_count: layout.lanes(),
        report,
        steps: Steps::new(layout.game == GameId::Dance),
        uneven_rows: Vec::new(),
        cells: Vec::new(),
        rows: 0,
        measure: 0,
        player: u8::from(layout.sharing == Sharing::Together),
        length: Beat::ZERO,
        unknown_marks: Vec::new(),
    };
    let (bytes, mut at, mut lane) = (notes.raw.as_bytes(), 0, 0);
    // Where the open measure's text starts. The game skips a measure that has no text at all.
    let mut measure_start = 0;
    loop {
        let empty = leading_zeros(&bytes[at..]);
        (at, lane) = (at + empty + 1, lane + empty);
        let Some(&byte) = bytes.get(at - 1) else { break };
        if byte == b'\n' || byte == b'\r' {
            reader.end_row(std::mem::take(&mut lane), notes.offset + at - 1)?;
            at += usize::from(bytes.get(at) == Some(&b'\n'));
            continue;
        }
        match byte {
            b'0' => lane += 1,
            b',' | b'&' => {
                reader.end_row(std::mem::take(&mut lane), notes.offset + at - 1)?;
                // The `.sm` loader first trims the white space and comments before the rows.
                let is_trimmed = dialect == Dialect::Sm && measure_start == 0 && reader.rows == 0;
                let is_skipped = is_trimmed || measure_start == at - 1;
                measure_start = at;
                if byte == b'&' {
                    reader.end_part()?;
                } else if !is_skipped {
                    reader.end_measure()?;
                }
            }
            b':' => {
                if let Some(rest) =
                    (Value { raw: &notes.raw[at..], offset: notes.offset + at }).find_content()
                {
                    let message = message!("text-after-rows", text = quote(rest.raw.trim_start()));
                    reader.report.add(Code::StrayText, Place::line(rest.offset as u32), message);
                }
                break;
            }
            // The rest of a character that is not ASCII is no further cell.
            b' ' | b'\t' | 0x80..=0xbf => {}
            b'/' if bytes.get(at) == Some(&b'/') => {
                at += memchr2(b'\n', b'\r', &bytes[at..]).unwrap_or(bytes.len() - at);
            }
            b'[' => at += enclosed(&bytes[at..], b']').map_or(0, |index| index.len() + 1),
            _ => {
                let fields = enclosed(&bytes[at..], b'}').filter(|_| byte == b'{');
                let (mark, is_fake) = fields.map_or((byte, false), mark_in_braces);
                reader.cells.push(Cell {
                    row: reader.rows,
                    lane,
                    mark,
                    is_fake,
                    offset: (notes.offset + at - 1) as u32,
                });
                Limit::Objects.check(reader.cells.len() as f64)?;
                (at, lane) = (at + fields.map_or(0, |fields| fields.len() + 1), lane + 1);
            }
        }
    }
    reader.end_row(lane, notes.offset + at - 1)?;
    reader.end_measure()?;
    let mut steps = reader.steps.finish(reader.report);
    steps.sort_by_number(|step| step.beat);
    Ok((steps, reader.length))
}

/// Nearly all of a file is empty cells, so up to eight are skipped at a time.
#[inline(always)]
fn leading_zeros(bytes: &[u8]) -> usize {
    const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
    bytes.first_chunk().map_or(0, |chunk| (u64::from_le_bytes(*chunk) ^ ZEROS).trailing_zeros() as usize / 8)
}

/// The text before a closing bracket on the same line.
fn enclosed(rest: &[u8], closing: u8) -> Option<&[u8]> {
    let end = rest.iter().take(MAX_CELL_LENGTH).position(|byte| [closing, b'\n', b'\r'].contains(byte))?;
    (rest[end] == closing).then(|| &rest[..end])
}

/// StepP1's `1|v|0|0`: the mark, how it appears, and whether it is fake.
fn mark_in_braces(fields: &[u8]) -> (u8, bool) {
    let mut fields = fields.split(|byte| *byte == b'|');
    (fields.next().and_then(<[u8]>::first).copied().unwrap_or(b'0'), fields.nth(1) == Some(b"1"))
}

impl Reader<'_> {
    /// Ends a line of `cell_count` cells at `offset`. A blank line is no row.
    #[inline(always)]
    fn end_row(&mut self, cell_count: usize, offset: usize) -> Result<(), Limit> {
        if cell_count != self.lane_count && cell_count > 0 {
            self.uneven_rows.push((self.rows, cell_count, offset as u32));
            Limit::Objects.check(self.uneven_rows.len() as f64)?;
        }
        self.rows += u32::from(cell_count > 0);
        Ok(())
    }

    fn end_measure(&mut self) -> Result<(), Limit> {
        let (rows, measure) = (f64::from(std::mem::take(&mut self.rows)), f64::from(self.measure));
        // A single division, so that a row on the timing's grid gets exactly the same beat.
        let beat_of = |row: u32| Beat((measure * rows + f64::from(row)) * BEATS_PER_MEASURE / rows);
        for (row, count, offset) in self.uneven_rows.drain(..) {
            let message = message!("row-length", count = count, lanes = self.lane_count);
            self.report.add(Code::MalformedRow, Place::line(offset).at(beat_of(row)), message);
        }
        let mut cells = std::mem::take(&mut self.cells);
        for cell in cells.drain(..) {
            self.place(&cell, beat_of(cell.row))?;
        }
        self.cells = cells;
        if rows > 0.0 {
            self.length = self.length.max(Beat((measure + 1.0) * BEATS_PER_MEASURE));
        }
        self.measure += 1;
        Limit::Measures.check(measure)
    }

    fn end_part(&mut self) -> Result<(), Limit> {
        self.end_measure()?;
        self.steps.abandon_all(self.report);
        (self.measure, self.player) = (0, self.player.saturating_add(u8::from(self.player > 0)));
        Ok(())
    }

    fn place(&mut self, &Cell { lane, mark, is_fake, offset, .. }: &Cell, beat: Beat) -> Result<(), Limit> {
        let place = Place::line(offset).at(beat);
        let has_player_marks = self.layout.game == GameId::Pump;
        let kind = match mark {
            b'0' | b'K' => return Ok(()),
            b'1' | b'F' | b'3' => StepKind::Tap,
            b'2' => StepKind::Hold,
            b'X' | b'Y' | b'Z' if has_player_marks => StepKind::Tap,
            b'x' | b'y' | b'z' if has_player_marks => StepKind::Hold,
            b'4' => StepKind::Roll,
            b'L' => StepKind::Lift,
            b'M' => StepKind::Mine,
            _ => {
                if !self.unknown_marks.contains(&mark) {
                    self.unknown_marks.push(mark);
                    let message = message!("unknown-cell", cell = quote(&String::from_utf8_lossy(&[mark])));
                    self.report.add(Code::UnknownCell, place, message);
                }
                return Ok(());
            }
        };
        if lane >= self.lane_count {
            self.report.add(Code::OutsideLanes, place, message!("outside-lanes", mode = self.layout.mode));
            return Ok(());
        }
        let own_player = b"XYZ".iter().position(|letter| letter.eq_ignore_ascii_case(&mark));
        let player = own_player.map_or(self.player, |index| index as u8 + 1);
        let step = Step { player, is_fake: is_fake || mark == b'F', ..Step::new(beat, lane, kind) };
        match kind {
            _ if mark == b'3' => self.steps.close(lane, beat, offset, self.report),
            StepKind::Hold | StepKind::Roll => self.steps.open(step, offset, self.report)?,
            StepKind::Tap | StepKind::Lift | StepKind::Mine => self.steps.add(step, offset, self.report)?,
        }
        Ok(())
    }
}
