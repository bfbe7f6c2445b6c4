use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use lanesheet_core::{
    Analysis, Chart, ChartId, Code, Count, Decimal, Message, Meta, Passage, Severity, Stats, message,
};
use lanesheet_files::{Listing, ReadOptions};
use lanesheet_sheet::Caption;
use serde::Serialize;

use crate::json::write_json;
use crate::terminal::EscapedText;
use crate::{input, listing, technique};

#[derive(clap::Args)]
pub struct Args {
    /// A chart, a folder or a zip
    path: PathBuf,
    /// Only the chart with this id, file or difficulty name
    #[arg(long, value_name = "NAME")]
    chart: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    play: technique::Options,
}

/// A chart without its timeline.
#[derive(Serialize)]
pub struct Info<'a> {
    id: &'a ChartId,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<u32>,
    label: &'a Message,
    #[serde(flatten)]
    meta: &'a Meta,
    stats: Stats,
    /// How many diagnostics are warnings or errors.
    warnings: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    passages: Option<Vec<Passage>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    analysis: Option<Analysis>,
}

impl<'a> Info<'a> {
    pub fn of(listing: &'a Listing, chart: &'a Chart) -> Self {
        let problems = chart.problems().into_iter().filter(|problem| problem.severity > Severity::Note);
        Self {
            id: &listing.id,
            file: &listing.file,
            slot: listing.id.slot,
            label: &chart.meta.label,
            meta: &chart.meta,
            stats: chart.stats(),
            warnings: problems.map(|problem| problem.count).sum(),
            passages: None,
            analysis: None,
        }
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let (library, name) =
        (input::open(&args.path, &args.read, args.chart.as_deref())?, args.chart.as_deref());
    if args.json {
        listing::print_json(&library, name, |out, listing, written| {
            let chart = args.play.arrange(written);
            let technique = args.play.technique.then(|| chart.technique());
            let passages = technique.as_ref().map(|technique| chart.passages(technique));
            let analysis = technique.map(|technique| chart.analysis(&technique, written));
            write_json(out, &Info { passages, analysis, ..Info::of(listing, &chart) })
        })?;
    } else {
        let (mut out, mut song) = (io::stdout().lock(), None);
        listing::for_each_chart(&library, name, |listing, written| {
            let chart = &args.play.arrange(written);
            let caption = Caption::of(chart, false);
            let heading = Some((caption.title.clone(), caption.artist.clone()));
            if song != heading {
                let (gap, dash) = (
                    if song.is_some() { "\n" } else { "" },
                    if caption.artist.is_empty() { "" } else { " — " },
                );
                writeln!(out, "{gap}{}{dash}{}", EscapedText(&caption.title), EscapedText(&caption.artist))?;
                song = heading;
            }
            describe(&mut out, &Info::of(listing, chart), &caption, chart)?;
            if args.play.technique { technique::describe(&mut out, chart, written) } else { Ok(()) }
        })?;
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(out: &mut dyn Write, info: &Info<'_>, caption: &Caption, chart: &Chart) -> io::Result<()> {
    let Info { id, file, slot, label, stats, warnings, .. } = info;
    let count_of = |Count { count, name, plural, .. }: &Count| {
        message!("count-of-kind", count = *count, kind = if *count == 1 { *name } else { *plural })
    };
    let counts = match stats.counts.is_empty() {
        true => message!("info-empty"),
        false => Message::list(stats.counts.iter().map(count_of).collect()),
    };
    let density = message!(
        "info-density",
        mean = Decimal::tenths(stats.mean_nps).to_string(),
        peak = stats.peak_nps,
        measure = chart.timing.measure_and_beat(stats.peak_beat).0,
    );
    let name = if slot.is_some() { id.to_string() } else { (*file).to_owned() };
    writeln!(out, "\n  {}  ({})", EscapedText(label), EscapedText(name))?;
    writeln!(out, "    {}", EscapedText(caption.facts.join(" · ")))?;
    writeln!(out, "    {}: {counts}", message!("count-of-measures", count = stats.totals.measures))?;
    writeln!(out, "    {density}")?;
    if let Some(guess) = chart.diagnostic(Code::GuessedEncoding) {
        writeln!(out, "    {}", guess.message)?;
    }
    if *warnings > 0 {
        let warnings = message!("count-of-warnings", count = *warnings);
        writeln!(out, "    {}", message!("info-warnings", warnings = warnings))?;
    }
    Ok(())
}
