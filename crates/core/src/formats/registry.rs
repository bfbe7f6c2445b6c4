//! The list of formats, and telling which one a file is from its content.

use super::json::{self, Cursor};
use super::{Foreign, Format, ListContext, Marks, ReadError, ReadOptions, TextFile};
use super::{beatsaber, ksf, ksh, kson, stepmania, ucs};
use crate::chart::Chart;

/// Every format. A new one is added here.
pub static FORMATS: [&dyn Format; 8] = [
    &ksh::Ksh,
    &kson::Kson,
    &ksf::Ksf,
    &stepmania::StepMania,
    &ucs::Ucs,
    &beatsaber::MapInfo,
    &beatsaber::Beatmap,
    &beatsaber::MapAudioData,
];

/// How much of a text file is searched for the marks of a format.
const HEAD_BYTES: usize = 64 << 10;
/// Most files are recognised within this many bytes, which spares every other format a search of the whole head.
const QUICK_HEAD_BYTES: usize = 2 << 10;
/// A binary file has a zero within this many bytes.
const BINARY_HEAD_BYTES: usize = 512;

/// Recognises a file in any encoding that agrees with ASCII, so that other files need not be decoded.
///
/// ```
/// use lanesheet_core::formats::{Foreign, recognise};
///
/// assert_eq!(recognise(b"title=A\n--\n1000|00|--\n--\n").unwrap().extensions(), ["ksh"]);
/// assert_eq!(recognise(b"<!DOCTYPE html>").err(), Some(Foreign::WebPage));
/// ```
pub fn recognise(bytes: &[u8]) -> Result<&'static dyn Format, Foreign> {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let head = &text[..text.len().min(HEAD_BYTES)];
    // A chart's text may contain a file signature, and an archive may contain a chart's lines.
    let signed = Foreign::by_signature(bytes);
    if let Some(foreign) =
        signed.clone().filter(|_| bytes.iter().take(BINARY_HEAD_BYTES).any(|byte| *byte == 0))
    {
        return Err(foreign);
    }
    match head {
        [b'{', 0, 1..=255, ..] => Err(Foreign::UnmarkedUtf16),
        [b'{', ..] => by_json_keys(bytes),
        [b'<', ..] => Err(Foreign::by_text(head)),
        _ => match by_lines(&head[..head.len().min(QUICK_HEAD_BYTES)]).or_else(|| by_lines(head)) {
            Some(format) => Ok(format),
            None if json::opens_with_comment(head) => by_json_keys(bytes),
            None => Err(signed.unwrap_or_else(|| Foreign::by_text(head))),
        },
    }
}

/// Reads the first chart of a text that needs no other file. `path` may say its difficulty.
pub fn read_text(path: &str, text: &str) -> Result<Chart, ReadError> {
    let format = recognise(text.as_bytes()).map_err(ReadError::NotAChart)?;
    format.size_limit().check(text.len() as f64)?;
    let file = TextFile::from_utf8(path.to_owned(), text.to_owned());
    let headings = format.list(&file, &ListContext::new(&ReadOptions::default(), &[]))?;
    let own = headings.iter().find(|heading| heading.file.is_none());
    own.ok_or(ReadError::NotAChart(Foreign::Json))?.read(&file, &[])
}

fn by_lines(head: &[u8]) -> Option<&'static dyn Format> {
    let lines = || head.split(|byte| matches!(byte, b'\n' | b'\r')).map(<[u8]>::trim_ascii);
    FORMATS.into_iter().find(|format| matches!(format.marks(), Marks::Lines(test) if test(&mut lines())))
}

/// The first known top-level key decides. Damage after it is for the reader to report.
fn by_json_keys(bytes: &[u8]) -> Result<&'static dyn Format, Foreign> {
    let format_of = |key: &str| {
        FORMATS
            .into_iter()
            .find(|format| matches!(format.marks(), Marks::JsonKeys(keys) if keys.contains(&key)))
    };
    match Cursor::find_key(bytes, format_of) {
        Ok(format) => format.ok_or(Foreign::Json),
        Err(error) => Err(Foreign::DamagedJson(error.message())),
    }
}
