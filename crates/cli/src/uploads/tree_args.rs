use std::path::PathBuf;

use anyhow::{Result, ensure};
use lanesheet_core::message;

/// The options that `batch` and `site` share.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct TreeArgs {
    /// A tree of charts, song folders and zips
    #[arg(value_name = "DIR")]
    pub root: PathBuf,
    /// The folder to write into
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// How many uploads to work on at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    jobs: Option<usize>,
}

impl TreeArgs {
    /// Checks that the tree exists, and sizes the thread pool.
    pub fn apply(&self) -> Result<()> {
        ensure!(self.root.is_dir(), message!("not-a-folder", path = self.root.display().to_string()));
        Ok(rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0)).build_global()?)
    }
}
