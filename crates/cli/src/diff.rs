use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use lanesheet_core::{Change, Decimal, Diff, message};
use lanesheet_files::ReadOptions;
use lanesheet_sheet::Poster;
use serde::Serialize;

use crate::json::write_json;
use crate::picture::PictureFormat;
use crate::picture_args::PictureArgs;
use crate::terminal::{EscapedText, PipeSafeStdout};
use crate::{FINDINGS, input, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The earlier chart, folder or zip
    old: PathBuf,
    /// The later one
    new: PathBuf,
    /// Which chart of NEW, by id, file or difficulty name [default: the first song's hardest]
    #[arg(long, value_name = "NAME")]
    chart: Option<String>,
    /// Which chart of OLD [default: the one with the same file name or difficulty]
    #[arg(long, value_name = "NAME")]
    old_chart: Option<String>,
    /// Also draw the changes over the new chart, as .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the two charts side by side instead, as suits two difficulties
    #[arg(long, requires = "output")]
    side_by_side: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    picture_args: PictureArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    old: &'a str,
    new: &'a str,
    changes: &'a [Change],
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let format = args.output.as_deref().map(PictureFormat::of).transpose()?;
    let old_input = input::open(&args.old, &args.read, args.old_chart.as_deref())?;
    let new_input = input::open(&args.new, &args.read, args.chart.as_deref())?;
    old_input.list_all();
    let (new_listing, new) = input::choose(&new_input, args.chart.as_deref())?;
    let counterpart = old_input.counterpart(new_listing).id.to_string();
    let (old_listing, old) = old_input.chart(Some(args.old_chart.as_deref().unwrap_or(&counterpart)))?;
    if args.old != args.new {
        old_input.failures().iter().for_each(terminal::report_failure);
    }
    input::warn_if_cut_short(old_listing, &old);
    let diff = Diff::new(&old, &new)?;

    if let Some((path, format)) = args.output.as_deref().zip(format) {
        input::check_not_input(&old_input, &args.old, path)?;
        input::check_not_input(&new_input, &args.new, path)?;
        let (view, size) = (args.picture_args.strict_view(&diff.chart)?, &args.picture_args.poster);
        let poster = match args.side_by_side {
            true => Poster::side_by_side(&new, &old, view, size),
            false => Poster::of_diff(&diff, view, size),
        };
        format.write(path, &poster?, None)?;
    }
    let report = Report { old: &old_listing.file, new: &new_listing.file, changes: &diff.changes };
    let mut out = PipeSafeStdout::new();
    match args.json {
        true => write_json(&mut out, &report).and_then(|()| writeln!(out))?,
        false => print(&mut out, &report, new.objects.game().counts_in_beats())
            .and_then(|()| writeln!(out, "{}", diff.tally()))?,
    }
    out.flush()?;
    Ok(ExitCode::from(if diff.changes.is_empty() { 0 } else { FINDINGS }))
}

fn print(
    out: &mut impl Write,
    Report { old, new, changes }: &Report<'_>,
    counts_in_beats: bool,
) -> io::Result<()> {
    writeln!(out, "--- {}\n+++ {}", EscapedText(old), EscapedText(new))?;
    for measure in changes.chunk_by(|a, b| a.measure == b.measure) {
        writeln!(out, "{}", message!("diff-measure", measure = measure[0].measure))?;
        for change in measure {
            let beat = message!("diff-beat", beat = Decimal(change.beat_in_measure).to_string());
            write!(out, "  {} {beat:<10} {}", change.edit.sign(), EscapedText(&change.what))?;
            if counts_in_beats {
                write!(out, "  ({})", message!("at-map-beat", beat = Decimal(change.beat.0)))?;
            }
            writeln!(out)?;
        }
    }
    Ok(())
}
