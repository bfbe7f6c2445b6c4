//! Gathers the lines of a measure. They wait for its bar line, which fixes where they fall.

use lanesheet_locales::message;

use super::body::Body;
use super::line::Line;
use super::options;
use super::row::{self, Row};
use super::tick::{RowGrid, Tick};
use crate::formats::ReadError;
use crate::formats::lines::Lines;
use crate::model::{Code, Limit, Marker, Measure, Place, Signature};

pub(super) struct Measures<'a> {
    body: Body,
    /// Where the open measure starts, and how many rows it has so far.
    start: Tick,
    rows: u32,
    waiting: Vec<Waiting<'a>>,
    /// A signature that came after the measure's first row, and so belongs to the next.
    late_signature: Option<Signature>,
    last_line: u32,
    /// An option or a fragment that no bar line has followed yet.
    dangling_line: Option<u32>,
}

struct Waiting<'a> {
    line: u32,
    /// The index of the row that this is, or comes before.
    row: u32,
    content: Content<'a>,
}

#[derive(Clone, Copy)]
enum Content<'a> {
    PlainRow(Row),
    OtherRow(&'a str),
    Option { key: &'a str, value: &'a str },
    Comment(&'a str),
}

impl<'a> Measures<'a> {
    pub fn new(body: Body) -> Self {
        let (start, waiting) = (Tick::default(), Vec::new());
        Self { body, start, rows: 0, waiting, late_signature: None, last_line: 0, dangling_line: None }
    }

    /// Takes a run of ordinary rows. Most only repeat the one before, and need no more than counting.
    #[inline(never)]
    pub fn take_plain_rows(&mut self, lines: &mut Lines<'a>) {
        while let Some((row, length)) = Row::plain(lines.rest()).filter(|(row, _)| row.is_well_formed()) {
            let repeats = if row.only_sustains() { row::repeats(lines.rest(), length) } else { 0 };
            self.wait(lines.skip(1, length), Content::PlainRow(row));
            self.last_line = lines.skip(repeats, length);
            self.rows += 1 + repeats;
        }
    }

    pub fn take(&mut self, number: u32, line: Line<'a>) -> Result<(), Limit> {
        if matches!(line, Line::Option { .. } | Line::Unknown) {
            self.dangling_line = Some(number);
        }
        match line {
            Line::Bar { has_trailing_space } => {
                self.dangling_line = None;
                self.body.check_bar(self.place(number), has_trailing_space);
                self.close_measure(number)?;
            }
            Line::Row(text) => {
                self.wait(number, Content::OtherRow(text));
                self.rows += 1;
            }
            Line::Option { key: "beat", value } => self.set_signature(value, number),
            Line::Option { key, value } => self.wait(number, Content::Option { key, value }),
            Line::Comment(text) => self.wait(number, Content::Comment(text)),
            Line::Inert | Line::Unknown => {}
        }
        Ok(())
    }

    pub fn finish(mut self, final_line: u32) -> Result<Body, ReadError> {
        if self.rows > 0 {
            self.body.report.add(
                Code::MissingLastBar,
                self.place(self.last_line),
                message!("missing-last-bar"),
            );
            self.body.report.add_cut_short(final_line);
            self.close_measure(self.last_line)?;
        } else if let Some(line) = self.dangling_line {
            self.body.report.add(Code::MissingTerminator, Place::line(line), message!("line-after-last-bar"));
            self.body.report.add_cut_short(final_line);
        }
        if self.body.timing.measures.is_empty() {
            return Err(ReadError::no_measures());
        }
        self.body.close(self.last_line, self.start);
        Ok(self.body)
    }

    /// A line of the open measure.
    fn place(&self, line: u32) -> Place<'static> {
        Place::line(line).at(self.start.beat())
    }

    #[inline(always)]
    fn wait(&mut self, line: u32, content: Content<'a>) {
        self.waiting.push(Waiting { line, row: self.rows, content });
        self.last_line = line;
    }

    fn set_signature(&mut self, value: &str, line: u32) {
        let place = self.place(line);
        let Some(signature) = options::signature(value, place, &mut self.body.report) else { return };
        if self.rows == 0 {
            self.body.signature = signature;
        } else {
            self.body.report.add(Code::LateSignature, place, message!("late-signature"));
            self.late_signature = Some(signature);
        }
    }

    fn close_measure(&mut self, bar_line: u32) -> Result<(), Limit> {
        if self.rows == 0 {
            self.wait(bar_line, Content::PlainRow(Row::EMPTY));
            self.rows = 1;
        }
        let (place, body) = (self.place(bar_line), &mut self.body);
        let grid = RowGrid::new(self.start, body.signature, self.rows)?;
        body.timing.measures.push(Measure::new(self.start.beat(), body.signature));
        Limit::Measures.check(body.timing.measures.len() as f64)?;
        if !grid.falls_on_pulses() {
            let message = message!("uneven-rows", rows = self.rows, signature = body.signature.to_string());
            body.report.add(Code::UnevenRows, place, message);
        }

        for Waiting { line, row, content } in self.waiting.drain(..) {
            let tick = grid.row(row);
            match content {
                Content::PlainRow(row) => body.place_row(row, line, tick),
                Content::OtherRow(text) => body.place_other_row(text, line, tick),
                Content::Option { key, value } => options::set(body, key, value, line, tick.beat()),
                Content::Comment(text) => body.comments.push(Marker::new(tick.beat(), text)),
            }
        }
        body.forget_options();
        body.signature = self.late_signature.take().unwrap_or(body.signature);
        (self.start, self.rows) = (grid.end(), 0);
        Ok(())
    }
}
