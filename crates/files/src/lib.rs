//! Finds the songs and charts in a set of files: loose, in folders, in zips.
//!
//! [`read_path`] and [`read_bytes`] give a chart in one call, and [`open_path`] gives all that an input holds.
//!
//! ```
//! let chart = lanesheet_files::read_bytes("taps.ksh", b"title=Two Taps\n--\n1100|00|--\n--\n")?;
//! assert_eq!((chart.meta.title.as_str(), chart.totals().combo), ("Two Taps", 2));
//! # Ok::<(), lanesheet_files::Error>(())
//! ```
//!
//! Underneath, a [`Host`] supplies byte ranges and decodes text, so the browser and the command share
//! everything else. This crate knows containers; what is in a chart's file is for the formats to know.
#![warn(missing_docs)]

mod chart_reads;
mod directory;
mod error;
#[cfg(feature = "local")]
mod excluded;
mod find;
mod gather;
mod host;
mod indexes;
mod library;
mod listing;
#[cfg(feature = "local")]
mod local;
mod media;
mod media_reads;
mod paths;
mod plan;
mod review;
mod scan;
mod songs;
mod source;
mod store;
mod superseded;
mod supplements;
mod text;
mod uploads;
mod walk;
mod zip;
mod zip_names;

pub use error::{Error, ErrorCode};
#[cfg(feature = "local")]
pub use excluded::find_excluded_prefix;
pub use gather::{Extras, Gathered};
pub use host::{Decoded, Host, InputFile};
pub use lanesheet_core::formats::{Media, ReadOptions};
pub use library::Library;
pub use listing::{Failure, Listing, Song};
#[cfg(feature = "local")]
pub use local::{
    Activity, FileTree, Folder, LocalFile, LocalHost, Manifest, Manifests, Omission, UnusedFiles, open_path,
    read_bytes, read_path, resolve_manifests,
};
pub use media_reads::SongFile;
pub use paths::{Role, extensions, role_of};
pub use uploads::{Upload, uploads};
