//! The `lanesheet` command.

mod batch;
mod check;
mod diff;
mod dump;
mod fonts;
mod info;
mod input;
mod jacket;
mod json;
mod listing;
mod output;
mod picture;
mod picture_args;
mod png_file;
mod png_settings;
mod raster;
mod render;
mod site;
mod technique;
mod terminal;
mod uploads;

use std::io;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};
use lanesheet_core::Severity;
use lanesheet_locales::TRANSLATIONS;

/// Warnings, differences, or uploads that a batch could not read.
const FINDINGS: u8 = 1;
/// Unreadable input. `clap` exits with the same status on a wrong call.
const FAILED: u8 = 2;

/// Shows rhythm-game charts as top-down sheets.
#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of pictures, pages and messages
    #[arg(long, global = true, default_value = "en", value_parser = languages())]
    lang: String,
}

#[derive(Subcommand)]
enum Command {
    /// Draw a chart's whole sheet as a PNG or SVG
    Render(render::Args),
    /// Draw every chart in a tree of uploads, and write an index
    Batch(batch::Args),
    /// Write a static site for a tree of songs: a list, a page for each, and the viewer
    Site(site::Args),
    /// Summarise every chart
    Info(info::Args),
    /// List what is wrong or doubtful in charts; exits 1 on a warning or worse
    Check(check::Args),
    /// List or draw the differences between two charts; exits 1 if there are any
    Diff(diff::Args),
    /// Print the timeline of every chart as JSON
    Dump(dump::Args),
}

fn main() -> ExitCode {
    // Windows leaves wildcards to the program.
    let Cli { command, lang } = Cli::parse_from(wild::args_os());
    if let Some((language, catalogue)) = TRANSLATIONS.iter().find(|(language, _)| *language == lang) {
        lanesheet_locales::set_language(language, (*catalogue).to_owned());
    }
    let outcome = match command {
        Command::Render(args) => render::run(&args),
        Command::Batch(args) => batch::run(&args),
        Command::Site(args) => site::run(&args),
        Command::Info(args) => info::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Dump(args) => dump::run(&args),
    };
    match outcome {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            terminal::report(Severity::Error, format_args!("{error:#}"));
            ExitCode::from(FAILED)
        }
    }
}

fn languages() -> PossibleValuesParser {
    PossibleValuesParser::new(["en"].into_iter().chain(TRANSLATIONS.iter().map(|(language, _)| *language)))
}

/// Whether the reader, such as `head`, has closed the pipe.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
