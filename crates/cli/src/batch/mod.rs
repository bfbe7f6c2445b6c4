//! `lanesheet batch`: a tree of uploads to pictures and an index.

mod index;
mod pictures;

use std::process::ExitCode;

use anyhow::Result;
use lanesheet_core::message;
use lanesheet_files::ReadOptions;

use crate::picture::PictureFormat;
use crate::picture_args::PictureArgs;
use crate::uploads::jobs::{self, Uploads};
use crate::uploads::{Output, TreeArgs, names};
use crate::{input, terminal};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tree: TreeArgs,
    #[arg(long, default_value = "png")]
    format: PictureFormat,
    /// Draw 1200×630 link previews instead of whole sheets
    #[arg(long, conflicts_with_all = ["format", "height", "max_width"])]
    card: bool,
    /// Draw the densest measures at just this size, such as 320x180, instead of whole sheets
    #[arg(long, value_name = "WxH", value_parser = size, conflicts_with_all = ["card", "format", "height", "max_width"])]
    thumb: Option<(u32, u32)>,
    /// Remove the pictures that earlier runs made and no upload needs any more
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    read: ReadOptions,
    #[command(flatten)]
    picture_args: PictureArgs,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    input::check_options(&args.read)?;
    args.tree.apply()?;
    index::check_is_ours(&args.tree.output)?;
    let output = Output::lock(&args.tree.output)?;
    let folder = args.tree.output.canonicalize()?;
    let Uploads { jobs, links, skipped, .. } =
        jobs::find(&args.tree.root, |path| names::is_output(path, &folder))?;
    skipped.iter().chain(&links).for_each(terminal::report_failure);
    let tally = output.work(&jobs, &pictures::Pictures { args, root: args.tree.root.canonicalize()? })?;
    index::write(&output, &jobs, &args.read, links)?;
    if args.prune {
        output.prune(&jobs)?;
    }
    Ok(tally.report())
}

fn size(text: &str) -> Result<(u32, u32), String> {
    let side = |text: &str| text.parse().ok().filter(|side| (16..=4096).contains(side));
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| message!("not-a-size").to_string())
}
