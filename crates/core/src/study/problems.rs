//! A chart's diagnostics, gathered for showing.

use lanesheet_locales::{Message, message};
use serde::Serialize;

use crate::chart::Chart;
use crate::model::{Code, Diagnostic, Severity, SortByNumber};

/// A chart's diagnostics of one code.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Problem<'a> {
    /// What they have in common.
    pub code: Code,
    /// The code's severity.
    pub severity: Severity,
    /// How many there are, including those that are not listed.
    pub count: u32,
    /// Never empty.
    pub occurrences: Vec<Occurrence<'a>>,
}

/// One diagnostic, with its place in words.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Occurrence<'a> {
    /// What was found.
    #[serde(flatten)]
    pub diagnostic: &'a Diagnostic,
    /// `measure 3, line 41`
    pub whereabouts: Message,
}

impl Chart {
    /// The first diagnostic with this code.
    pub fn diagnostic(&self, code: Code) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|found| found.code == code)
    }

    /// The diagnostics by code, the worst first.
    pub fn problems(&self) -> Vec<Problem<'_>> {
        self.problems_in(&self.diagnostics)
    }

    /// As [`Self::problems`], for other diagnostics such as those of its review.
    pub fn problems_in<'a>(&self, diagnostics: &'a [Diagnostic]) -> Vec<Problem<'a>> {
        let mut problems: Vec<Problem<'_>> = Vec::new();
        for diagnostic in diagnostics {
            let Diagnostic { code, severity, .. } = *diagnostic;
            let index = problems.iter().position(|problem| problem.code == code).unwrap_or_else(|| {
                problems.push(Problem { code, severity, count: 0, occurrences: Vec::new() });
                problems.len() - 1
            });
            problems[index].count += diagnostic.count();
            let whereabouts = whereabouts(diagnostic, self.objects.game().counts_in_beats());
            problems[index].occurrences.push(Occurrence { diagnostic, whereabouts });
        }
        problems.sort_by_number(|problem| -(problem.severity as i8));
        problems
    }
}

fn whereabouts(Diagnostic { measure, beat, line, path, .. }: &Diagnostic, counts_in_beats: bool) -> Message {
    let parts = [
        measure.map(|measure| message!("in-measure", measure = measure)),
        beat.filter(|_| counts_in_beats)
            .map(|beat| message!("at-map-beat", beat = (beat.0 * 1e3).round() / 1e3)),
        line.map(|line| message!("in-line", line = line)),
        path.as_ref().map(Message::verbatim),
    ];
    Message::list(parts.into_iter().flatten().collect())
}
