//! From one entry's bytes to text of a known format: inflating, recognising, decoding.

use std::io::Read;

use flate2::bufread::GzDecoder;
use lanesheet_core::formats::{
    FORMATS, Foreign, Format, ListContext, ReadError, ReadOptions, TextEncoding, TextFile, recognise,
};
use lanesheet_core::{Limit, message};

use crate::error::{Error, ErrorCode};
use crate::host::{Decoded, Host, decode};
use crate::store::{EntryId, Store};
use crate::zip;

/// A file up to this size is read at once; a larger one only after its head looks promising.
const SMALL_FILE_BYTES: u64 = 256 << 10;
const HEAD_BYTES: u64 = 32 << 10;
const DEFLATE_BEST_RATIO: usize = 1032;
/// A file of this share of its format's limit may take a fifth of a second.
const SLOW_SHARE: u64 = 40;

pub(crate) enum Content {
    Zip,
    Text(&'static dyn Format, TextFile),
}

/// Finds out what a file is, and reads all of it if that is worth while.
pub(crate) async fn identify<H: Host>(
    store: &Store<H>,
    id: EntryId,
    options: &ReadOptions,
) -> Result<Content, Error> {
    let size = store.entries[id].size;
    let mut bytes = store.read(id, first_read(size)).await?;
    if zip::is_zip(&bytes) {
        return Ok(Content::Zip);
    }
    if size > SMALL_FILE_BYTES {
        bytes = read_whole(store, id, limit_by_head(&bytes)?).await?;
    }
    let bytes = inflated(store, bytes, largest_limit()).await?;
    let recognised = |bytes: &[u8]| recognise(bytes).map_err(ReadError::NotAChart);
    // The format is recognised first where it can be, so that a readme never costs the encoding tables.
    let (format, file) = if is_utf16(&bytes) {
        let file = decoded(store, id, bytes, FORMATS[0], options).await?;
        (recognised(file.text.as_bytes())?, file)
    } else {
        let format = recognised(&bytes)?;
        format.size_limit().check(bytes.len() as f64)?;
        (format, decoded(store, id, bytes, format, options).await?)
    };
    format.size_limit().check(file.text.len() as f64)?;
    Ok(Content::Text(format, file))
}

/// How much [`identify`] reads of a file of this size, whatever it is.
pub(crate) fn first_read(size: u64) -> u64 {
    if size <= SMALL_FILE_BYTES { size } else { HEAD_BYTES }
}

/// Whether a file starts as a chart does.
pub(crate) async fn holds_chart<H: Host>(store: &Store<H>, id: EntryId) -> bool {
    let Ok(head) = store.read(id, HEAD_BYTES).await else { return false };
    let file = TextFile::from_utf8(String::new(), String::from_utf8_lossy(&head).into_owned());
    let options = ReadOptions::default();
    let context = ListContext::new(&options, &[]);
    is_gzip(&head)
        || is_utf16(&head)
        || recognise(&head)
            .is_ok_and(|format| !matches!(format.list(&file, &context), Err(ReadError::NoNotes(_))))
}

/// Reads a file whose format is known from an index or from an earlier look.
pub(crate) async fn load<H: Host>(
    store: &Store<H>,
    id: EntryId,
    (format, limit): (&dyn Format, Limit),
    options: &ReadOptions,
) -> Result<TextFile, Error> {
    let bytes = inflated(store, read_whole(store, id, limit).await?, limit).await?;
    decoded(store, id, bytes, format, options).await
}

/// Lets the host show that it is working, before a file of this size is parsed.
async fn warn_if_slow(host: &impl Host, size: u64, limit: Limit) {
    if size > limit.max() / SLOW_SHARE {
        host.report_slow_read().await;
    }
}

async fn read_whole<H: Host>(store: &Store<H>, id: EntryId, limit: Limit) -> Result<Vec<u8>, Error> {
    warn_if_slow(&store.host, store.entries[id].size, limit).await;
    store.read_all(id, limit).await
}

/// Refuses what is clearly not a chart. The key that identifies a JSON file may come after its head.
fn limit_by_head(head: &[u8]) -> Result<Limit, ReadError> {
    match recognise(head) {
        Ok(format) => Ok(format.size_limit()),
        Err(Foreign::Json | Foreign::DamagedJson(_)) => Ok(largest_limit()),
        Err(Foreign::Empty) => Ok(Limit::ChartBytes),
        Err(_) if is_gzip(head) || is_utf16(head) => Ok(largest_limit()),
        Err(foreign) => Err(ReadError::NotAChart(foreign)),
    }
}

fn largest_limit() -> Limit {
    FORMATS
        .iter()
        .map(|format| format.size_limit())
        .max_by_key(|limit| limit.max())
        .unwrap_or(Limit::ChartBytes)
}

fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x1f\x8b")
}

fn is_utf16(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff")
}

/// A gzip file's trailer states its size, so a bomb is refused before it is inflated.
async fn inflated<H: Host>(store: &Store<H>, packed: Vec<u8>, limit: Limit) -> Result<Vec<u8>, Error> {
    if !is_gzip(&packed) {
        return Ok(packed);
    }
    let damaged = || Error::new(ErrorCode::Damaged, message!("damaged-gzip"));
    let size = packed.last_chunk().map_or(0, |trailer| u32::from_le_bytes(*trailer));
    if size as usize / DEFLATE_BEST_RATIO > packed.len() {
        return Err(damaged());
    }
    limit.check(size.into())?;
    store.reserve_bytes(size.into());
    warn_if_slow(&store.host, size.into(), limit).await;
    let mut bytes = Vec::new();
    GzDecoder::new(packed.as_slice())
        .take(u64::from(size) + 1)
        .read_to_end(&mut bytes)
        .map_err(|_| damaged())?;
    if bytes.len() == size as usize { Ok(bytes) } else { Err(damaged()) }
}

async fn decoded<H: Host>(
    store: &Store<H>,
    id: EntryId,
    bytes: Vec<u8>,
    format: &dyn Format,
    options: &ReadOptions,
) -> Result<TextFile, Error> {
    let path = store.entries[id].path.clone();
    let error = match String::from_utf8(bytes) {
        Ok(text) => return Ok(TextFile::from_utf8(path, text)),
        Err(error) => error,
    };
    let Decoded { text, guess, lossy } =
        decode(&store.host, error.as_bytes(), format.encoding_hint(), options.encoding.as_deref()).await?;
    Ok(TextFile {
        path,
        text,
        encoding: guess.map_or(TextEncoding::Stated, TextEncoding::Guessed),
        is_lossy: lossy,
    })
}
