//! A `.ksf` file's lines, sorted into header, rows and commands.

use lanesheet_locales::message;

use super::command::{Command, CommandKind};
use super::header::Header;
use super::row::{COLUMNS, Cell, Row, USUAL_LENGTH};
use crate::formats::lines::Lines;
use crate::formats::{ReadError, number};
use crate::model::{Code, Limit, Place, Report, quote};

const MIN_ROW_LENGTH: usize = 5;
const TERMINATOR: &str = "2222222222";

#[derive(Default)]
pub(super) struct Script {
    pub header: Header,
    pub rows: Vec<Row>,
    pub commands: Vec<Command>,
    /// Where the header ends.
    pub step_line: u32,
}

impl Script {
    pub fn read(text: &str, report: &mut Report) -> Result<Self, ReadError> {
        let mut script = Self::default();
        let mut lines = Lines::new(text);
        let (step_line, after_tag) = lines
            .find_map(|(line, text)| script.take_header_line(text, line, report).map(|rest| (line, rest)))
            .ok_or_else(ReadError::no_measures)?;

        script.step_line = step_line;
        let (mut is_terminated, mut final_line) = (false, step_line);
        for (line, text) in [(step_line, after_tag)].into_iter().chain(lines.by_ref()) {
            let text = text.split_once("//").map_or(text, |(before, _)| before).trim_ascii();
            (is_terminated, final_line) = (text == ";" || text.starts_with(TERMINATOR), line);
            if is_terminated {
                break;
            }
            script.take(text, line, report);
            Limit::Objects.check((script.rows.len() + script.commands.len()) as f64)?;
        }
        if let Some((line, text)) = lines.find(|(_, text)| is_row_with_notes(text)) {
            report.add(Code::StrayText, Place::line(line), message!("text-after-rows", text = quote(text)));
        }
        let last_row = script.rows.last().ok_or_else(ReadError::no_measures)?;
        if !is_terminated {
            report.add(Code::MissingTerminator, Place::line(last_row.line), message!("missing-terminator"));
            report.add_cut_short(final_line);
        }
        script.header.check_tempo(&script.commands, report);
        Ok(script)
    }

    /// Returns what follows `#STEP:`, if the line has that tag.
    fn take_header_line<'a>(&mut self, text: &'a str, line: u32, report: &mut Report) -> Option<&'a str> {
        if let Some(tag) =
            text.trim_ascii().strip_prefix('#').filter(|tag| !tag.contains(':') && tag.ends_with(';'))
        {
            report.add(Code::StrayText, Place::line(line), message!("tag-without-colon", text = quote(tag)));
        }
        for (name, value) in tags(text) {
            if name.eq_ignore_ascii_case("STEP") {
                return Some(value);
            }
            self.header.set(name, value, line, report);
        }
        None
    }

    fn take(&mut self, text: &str, line: u32, report: &mut Report) {
        if tags(text).next().is_some() {
            for (name, value) in tags(text) {
                match CommandKind::by_tag(name) {
                    Some(kind) => self.add_command(kind, &format!("#{name}"), value, line, report),
                    None => self.header.set(name, value, line, report),
                }
            }
        } else if text.starts_with('|') {
            for (letter, value) in
                text.split('|').filter_map(|command| command.trim_ascii().split_at_checked(1))
            {
                if let Some(kind) = CommandKind::by_letter(letter) {
                    self.add_command(
                        kind,
                        &format!("|{letter}|"),
                        value.split(',').next().unwrap_or(value),
                        line,
                        report,
                    );
                }
            }
        } else if !text.is_empty() {
            self.add_row(text.trim_end_matches(';'), line, report);
        }
    }

    fn add_command(&mut self, kind: CommandKind, name: &str, value: &str, line: u32, report: &mut Report) {
        match number::read_prefix(name, value, Place::line(line), report) {
            Some(value) => self.commands.push(Command { row: self.rows.len(), line, kind, value }),
            None => {
                let message = message!("bad-command", value = quote(value));
                report.add(Code::BadNumber, Place::line(line), message);
            }
        }
    }

    fn add_row(&mut self, text: &str, line: u32, report: &mut Report) {
        if text.bytes().filter(u8::is_ascii_alphanumeric).count() < MIN_ROW_LENGTH {
            let message = message!("short-row", row = quote(text));
            return report.add(Code::MalformedRow, Place::line(line), message);
        }
        let mut row = Row { cells: [Cell::Empty; COLUMNS], line };
        let mut is_well_formed = text.len() == USUAL_LENGTH;
        for (cell, character) in row.cells.iter_mut().zip(text.chars().filter(|next| !next.is_whitespace())) {
            match u8::try_from(character).ok().and_then(Cell::of) {
                Some(known) => *cell = known,
                None => is_well_formed = false,
            }
        }
        if !is_well_formed {
            let message = message!("ksf-malformed-row", row = quote(text));
            report.add(Code::MalformedRow, Place::line(line), message);
        }
        self.rows.push(row);
    }
}

fn is_row_with_notes(text: &str) -> bool {
    let text = text.trim_ascii();
    let is_row = text.len() == USUAL_LENGTH && text.bytes().all(|byte| byte.is_ascii_digit());
    is_row && text[..COLUMNS].contains(['1', '4'])
}

/// The names and values of a line such as `#BPM:150;#TICKCOUNT:2`. A value may hold a semicolon too.
fn tags(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut rest = line.trim_ascii();
    std::iter::from_fn(move || {
        let (name, after) = rest.strip_prefix('#')?.split_once(':')?;
        let next_tag = after.match_indices(';').map(|(end, _)| end + 1).find(|end| opens_tag(&after[*end..]));
        let (value, others) = after.split_at(next_tag.unwrap_or(after.len()));
        rest = others.trim_ascii_start();
        Some((name.trim_ascii(), value.rsplit_once(';').map_or(value, |(value, _)| value).trim()))
    })
}

fn opens_tag(text: &str) -> bool {
    let name = text.trim_ascii_start().strip_prefix('#');
    name.is_some_and(|name| {
        name.trim_start_matches(|next: char| next.is_ascii_alphanumeric()).starts_with(':')
    })
}
