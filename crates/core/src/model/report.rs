//! How readers raise diagnostics.

use std::fmt;

use lanesheet_locales::{Message, message};

use super::{Beat, Code, Diagnostic, SortByNumber, Timing};

/// Past this many reports of one code, further ones are only counted.
const MAX_PER_CODE: usize = 50;
/// How many characters of a file's own text a message repeats.
const MAX_QUOTE_LENGTH: usize = 40;

/// Where in a file a problem is.
#[derive(Clone, Copy, Default)]
pub(crate) struct Place<'a> {
    line: Option<u32>,
    path: Option<&'a dyn fmt::Display>,
    beat: Option<Beat>,
}

impl<'a> Place<'a> {
    pub fn line(line: u32) -> Self {
        Self { line: Some(line), ..Self::default() }
    }

    pub fn path(path: &'a dyn fmt::Display) -> Self {
        Self { path: Some(path), ..Self::default() }
    }

    pub fn at(self, beat: impl Into<Option<Beat>>) -> Self {
        Self { beat: beat.into(), ..self }
    }
}

/// Collects a reader's diagnostics in bounded memory, however damaged the file.
#[derive(Clone, Default)]
pub(crate) struct Report {
    listed: Vec<Diagnostic>,
    tallies: Vec<Tally>,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    listed: usize,
    last: usize,
}

impl Report {
    #[cold]
    pub fn add(&mut self, code: Code, place: Place<'_>, message: Message) {
        if self.tallies.len() <= code as usize {
            self.tallies.resize(code as usize + 1, Tally::default());
        }
        let tally = &mut self.tallies[code as usize];
        if tally.listed == MAX_PER_CODE {
            *self.listed[tally.last].unlisted.get_or_insert(0) += 1;
            return;
        }
        *tally = Tally { listed: tally.listed + 1, last: self.listed.len() };
        self.listed.push(Diagnostic {
            line: place.line,
            path: place.path.map(ToString::to_string),
            beat: place.beat,
            ..Diagnostic::new(code, message)
        });
    }

    /// The file stops at `line`, before its proper ending.
    pub fn add_cut_short(&mut self, line: u32) {
        self.add(Code::CutShort, Place::line(line), message!("cut-short"));
    }

    /// Adds the diagnostics of `other`.
    pub fn extend(&mut self, other: &Self) {
        for diagnostic in &other.listed {
            self.add(
                diagnostic.code,
                Place { line: diagnostic.line, path: None, beat: diagnostic.beat },
                diagnostic.message.clone(),
            );
            if let Some(count) = diagnostic.unlisted {
                let last = self.tallies[diagnostic.code as usize].last;
                *self.listed[last].unlisted.get_or_insert(0) += count;
            }
        }
    }

    /// The message of the first diagnostic.
    pub fn get_first_message(&self) -> Option<&Message> {
        self.listed.first().map(|diagnostic| &diagnostic.message)
    }

    /// Gives a beat to each diagnostic that has only a line.
    pub fn locate(&mut self, beat_of_line: impl Fn(u32) -> Option<Beat>) {
        for diagnostic in &mut self.listed {
            diagnostic.beat = diagnostic.beat.or_else(|| beat_of_line(diagnostic.line?));
        }
    }

    /// Turns byte offsets into line numbers, for a reader that does not count lines itself. A diagnostic for
    /// which `line_at` gives `None` is dropped, so nothing may be added afterwards.
    pub fn renumber(&mut self, mut line_at: impl FnMut(u32) -> Option<u32>) {
        self.listed.sort_by_number(|diagnostic| diagnostic.line.unwrap_or(0));
        self.listed.retain_mut(|diagnostic| {
            diagnostic.line = line_at(diagnostic.line.unwrap_or(0));
            diagnostic.line.is_some()
        });
    }

    pub fn finish(mut self, timing: &Timing) -> Vec<Diagnostic> {
        for diagnostic in &mut self.listed {
            diagnostic.measure = diagnostic.beat.map(|beat| timing.measure_and_beat(beat).0);
        }
        self.listed
    }
}

/// A file's own text for a message, cut to a readable length.
pub(crate) fn quote(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTE_LENGTH).collect();
    if start.len() < text.len() { start + "…" } else { start }
}
