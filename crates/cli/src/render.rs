use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use lanesheet_core::{Severity, message};
use lanesheet_files::ReadOptions;
use lanesheet_sheet::{Card, Poster};

use crate::picture::{self, PictureFormat};
use crate::picture_args::PictureArgs;
use crate::{input, jacket, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// A chart, a folder or a zip
    path: PathBuf,
    /// The picture to write; its extension, .png or .svg, sets the format
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// An id, a file or a difficulty name [default: the first song's hardest]
    #[arg(long, value_name = "NAME")]
    chart: Option<String>,
    /// Draw a 1200×630 link preview, as PNG: the jacket, the title and the densest measures
    #[arg(long, conflicts_with_all = ["height", "max_width"])]
    card: bool,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    picture_args: PictureArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let format = PictureFormat::of(&args.output)?;
    ensure!(!args.card || format == PictureFormat::Png, message!("card-must-be-png"));
    let input = input::open(&args.path, &args.read, args.chart.as_deref())?;
    let (listing, chart) = input::choose(&input, args.chart.as_deref())?;
    input::check_not_input(&input, &args.path, &args.output)?;
    let view = args.picture_args.strict_view(&chart)?;
    let warn = |message| terminal::report(Severity::Warning, message);
    let jacket = format.takes_jacket().then(|| jacket::read(&input, listing, warn)).flatten();
    let options = args.picture_args.poster_options(jacket.is_some());
    if args.card {
        picture::write_card(&args.output, &Card::new(chart, view, &options)?, jacket.as_ref())?;
    } else {
        format.write(&args.output, &Poster::new(chart, view, &options)?, jacket.as_ref())?;
    }
    Ok(ExitCode::SUCCESS)
}
