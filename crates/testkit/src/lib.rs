//! What Lanesheet's tests and fuzz targets share.

mod archives;
mod exercise;
pub mod generate;
mod memory;
mod recording;
pub mod simfiles;

use std::path::{Path, PathBuf};

use proptest::test_runner::{Config, RngSeed};

pub use archives::{Packing, gzip, zip, zip_with};
pub use exercise::{exercise, exercise_pair};
pub use memory::{Traffic, open, open_folder, open_with, read, read_all};
pub use recording::{Mark, Recording};

/// A path from the project's root.
pub fn project_path(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn project_file(path: &str) -> Vec<u8> {
    std::fs::read(project_path(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The same cases on every run, so a failure is never a matter of luck.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0x1a9e), failure_persistence: None, ..Config::default() }
}
