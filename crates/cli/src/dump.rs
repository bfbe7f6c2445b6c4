use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use lanesheet_files::{Listing, ReadOptions};

use crate::json::write_json;
use crate::{input, listing, technique};

#[derive(clap::Args)]
pub struct Args {
    /// A chart, a folder or a zip
    path: PathBuf,
    /// Only the chart with this id, file or difficulty name
    #[arg(long, value_name = "NAME")]
    chart: Option<String>,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    play: technique::Options,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let library = input::open(&args.path, &args.read, args.chart.as_deref())?;
    listing::print_json(&library, args.chart.as_deref(), |out, Listing { id, file, .. }, written| {
        let chart = args.play.arrange(written);
        write_json(
            out,
            &if args.play.technique { chart.dump_technique(id, file, written) } else { chart.dump(id, file) },
        )
    })?;
    Ok(ExitCode::SUCCESS)
}
