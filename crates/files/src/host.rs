use std::ops::Range;

use lanesheet_core::message;
use serde::Deserialize;

use crate::error::{Error, ErrorCode};
use crate::listing::Failure;

/// One of the files that the user gave.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct InputFile {
    /// Its name, or its path within a folder.
    pub path: String,
    /// In bytes.
    pub size: u64,
}

/// Text that was not UTF-8.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Decoded {
    /// All of it.
    pub text: String,
    /// The encoding's name, if it was guessed.
    pub guess: Option<String>,
    /// Whether any bytes were invalid, and became U+FFFD.
    pub lossy: bool,
}

/// What differs between the browser and the command.
#[expect(async_fn_in_trait, reason = "no caller moves these futures between threads")]
pub trait Host {
    /// The input's next files, which take the next indexes, or none at its end.
    ///
    /// All may come at once. Otherwise a folder's own files come together, and then all that is under it.
    async fn more_files(&self) -> Vec<InputFile>;

    /// The files that it has skipped so far.
    fn skipped(&self) -> Vec<Failure> {
        Vec::new()
    }

    /// Whether each read is a request to a server.
    fn is_remote(&self) -> bool {
        false
    }

    /// A range of the input file with this index. The range lies within the file's stated size.
    async fn read(&self, file: usize, range: Range<u64>) -> Result<Vec<u8>, Error>;

    /// Tells which ranges of which files are about to be read, in order, so that a slow host can fetch ahead.
    fn expect_reads(&self, _reads: &[(usize, Range<u64>)]) {}

    /// Whether the input is one file in a folder that cannot be listed, as when it is opened by URL. The files that
    /// it names are then read by [`Self::read_unlisted`], and only by plain names, since those are untrusted.
    fn has_siblings(&self) -> bool {
        false
    }

    /// A file that is not among the input files but may lie beside them, by its path.
    async fn read_unlisted(&self, _path: &str) -> Result<Option<Vec<u8>>, Error> {
        Ok(None)
    }

    /// The paths of the files that [`Self::read_unlisted`] can read beside a lone input file.
    fn list_unlisted(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether [`Self::read_unlisted`] is known to find this path.
    fn has_unlisted(&self, _path: &str) -> bool {
        false
    }

    /// Whether to leave out the file with this path within a zip.
    fn skips_zip_entry(&self, _path: &str) -> bool {
        false
    }

    /// Text from bytes that are not UTF-8, as `lanesheet_text::decode` gives it.
    async fn decode(
        &self,
        bytes: &[u8],
        country: Option<&str>,
        label: Option<&str>,
    ) -> Result<Option<Decoded>, Error>;

    /// A name in lower case and Unicode's composed form, so that all its spellings are equal.
    fn fold(&self, name: &str) -> String;

    /// Reports how many files have been scanned, of those that are known so far.
    async fn progress(&self, done: usize, total: usize);

    /// Called before a step that blocks for long enough to notice.
    async fn report_slow_read(&self) {}
}

pub(crate) fn fold(host: &impl Host, name: &str) -> String {
    if name.is_ascii() { name.to_ascii_lowercase() } else { host.fold(name) }
}

pub(crate) async fn decode(
    host: &impl Host,
    bytes: &[u8],
    country: Option<&str>,
    label: Option<&str>,
) -> Result<Decoded, Error> {
    let unknown =
        || Error::new(ErrorCode::BadOption, message!("unknown-encoding", name = label.unwrap_or_default()));
    host.decode(bytes, country, label).await?.ok_or_else(unknown)
}
