//! One folder for each file format, behind the [`Format`] interface.

mod beatsaber;
mod combo_factors;
mod error;
mod foreign;
mod format;
mod freeze;
mod heading;
mod holds;
mod json;
mod ksf;
mod ksh;
mod ksm_rules;
mod kson;
mod lines;
mod number;
mod references;
mod registry;
pub mod scripts;
mod stepmania;
mod text_file;
mod ucs;

pub use error::ReadError;
pub use foreign::Foreign;
pub use format::{Format, IndexName, ListContext, Marks, Media, Membership, ReadOptions};
pub use heading::Heading;
pub use lines::source_line;
pub use references::{FileRole, Lookup, Reference, ReferenceContext, SongDirectory};
pub use registry::{FORMATS, read_text, recognise};
pub use text_file::{TextEncoding, TextFile};
