use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use lanesheet_core::formats::source_line;
use lanesheet_core::{ChartId, Diagnostic, Occurrence, Problem, Severity, message};
use lanesheet_files::{Failure, Listing, ReadOptions};
use pollster::block_on;
use serde::Serialize;

use crate::input::{self, Input};
use crate::json::write_json;
use crate::terminal::{self, EscapedText, PipeSafeStdout};
use crate::{FAILED, FINDINGS};

/// How many repeats of a problem are listed with their place.
const PLACES_LISTED: usize = 8;
const MAX_SOURCE_LINE: usize = 120;

#[derive(clap::Args)]
pub struct Args {
    /// Charts, folders or zips
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
}

#[derive(Default, Serialize)]
struct Findings {
    charts: Vec<Checked>,
    failures: Vec<Failure>,
    /// By [`Severity`]. A problem that several charts of a file share counts once.
    #[serde(skip)]
    counts: [u32; 3],
}

#[derive(Serialize)]
struct Checked {
    /// Within its input.
    id: ChartId,
    file: String,
    diagnostics: Vec<Diagnostic>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    input::check_options(&args.read)?;
    let (mut findings, mut any_unopened, mut out) = (Findings::default(), false, PipeSafeStdout::new());
    for path in &args.paths {
        match input::open(path, &args.read, None) {
            Ok(library) => findings.add(path, &library, (!args.json).then_some(&mut out))?,
            Err(error) => {
                terminal::report(Severity::Error, format_args!("{error:#}"));
                findings.failures.push(Failure::error(path.to_string_lossy(), error.downcast()?));
                any_unopened = true;
            }
        }
    }
    let count = |severity: Severity| -> u32 {
        findings.counts[severity as usize]
            + findings.failures.iter().filter(|failure| failure.severity == severity).count() as u32
    };
    let (errors, warnings) = (count(Severity::Error), count(Severity::Warning));
    if args.json {
        write_json(&mut out, &findings)?;
        writeln!(out)?;
    } else {
        let charts = message!("count-of-charts", count = findings.charts.len());
        let counts = vec![
            message!("count-of-errors", count = errors),
            message!("count-of-warnings", count = warnings),
            message!("count-of-notes", count = count(Severity::Note)),
        ];
        writeln!(out, "{}", message!("check-tally", charts = charts, findings = counts))?;
    }
    out.flush()?;
    Ok(ExitCode::from(if any_unopened {
        FAILED
    } else if errors + warnings > 0 {
        FINDINGS
    } else {
        0
    }))
}

impl Findings {
    fn add(&mut self, input: &Path, library: &Input, mut out: Option<&mut impl Write>) -> io::Result<()> {
        let is_lone = |file: &str| input.is_file() && input.file_name().is_some_and(|name| name == file);
        let located = |file: &str| {
            if is_lone(file) { input.to_owned() } else { input.join(file) }.display().to_string()
        };
        // The charts of one file all report the problems of its song, which are printed once.
        let mut printed: HashSet<(&str, String)> = HashSet::new();
        for (listing, mut chart) in library.charts() {
            chart.diagnostics.extend(block_on(library.review(listing, &chart)));
            let file = located(&listing.file);
            let mut new_diagnostics = chart.diagnostics.clone();
            if listing.id.slot.is_some() {
                let get_key = |diagnostic: &Diagnostic| (listing.file.as_str(), format!("{diagnostic:?}"));
                new_diagnostics.retain(|diagnostic| !printed.contains(&get_key(diagnostic)));
                printed.extend(new_diagnostics.iter().map(get_key));
            }
            for diagnostic in &new_diagnostics {
                self.counts[diagnostic.severity as usize] += diagnostic.count();
            }
            if let Some(out) = &mut out {
                print_problems(out, &file, &chart.problems_in(&new_diagnostics), library, listing)?;
            }
            self.charts.push(Checked { id: listing.id.clone(), file, diagnostics: chart.diagnostics });
        }
        for failure in library.failures() {
            let (file, word) = (located(&failure.file), <&str>::from(failure.severity));
            if let Some(out) = &mut out {
                writeln!(out, "{}: {word}: {}\n", EscapedText(&file), EscapedText(&failure.message))?;
            }
            self.failures.push(Failure { file, ..failure });
        }
        Ok(())
    }
}

fn print_problems(
    out: &mut impl Write,
    file: &str,
    problems: &[Problem<'_>],
    library: &Input,
    listing: &Listing,
) -> io::Result<()> {
    let needs_text = problems.iter().any(|problem| problem.occurrences[0].diagnostic.line.is_some());
    let text = needs_text.then(|| block_on(library.read_text(listing)).ok()).flatten();
    for Problem { code, severity, count, occurrences } in problems {
        let Occurrence { diagnostic: first, whereabouts } = &occurrences[0];
        let line = first.line.map(|line| format!(":{line}")).unwrap_or_default();
        writeln!(
            out,
            "{}{line}: {}[{}]: {}",
            EscapedText(file),
            <&str>::from(severity),
            <&str>::from(code),
            EscapedText(&first.message)
        )?;
        if let Some((number, source)) =
            first.line.and_then(|line| Some((line, source_line(&text.as_ref()?.text, line)?)))
        {
            writeln!(
                out,
                "{number:>7} | {}",
                EscapedText(&source[..source.floor_char_boundary(MAX_SOURCE_LINE)])
            )?;
        }
        if first.path.is_some() || first.measure.is_some() {
            writeln!(out, "        = {}", EscapedText(message!("problem-at", place = whereabouts)))?;
        }
        if *count > 1 {
            let places: Vec<String> = occurrences[1..]
                .iter()
                .take(PLACES_LISTED)
                .map(|repeat| repeat.whereabouts.to_string())
                .collect();
            let more = if *count as usize > 1 + places.len() { "; …" } else { "" };
            let repeats = message!("problem-repeats", count = count - 1, places = places.join("; ") + more);
            writeln!(out, "        = {}", EscapedText(repeats))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
