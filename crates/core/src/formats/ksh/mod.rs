//! K-Shoot MANIA's `.ksh`: one pass over the text, a measure at a time.

mod body;
mod buttons;
mod header;
mod lasers;
mod line;
mod measures;
mod options;
mod references;
mod row;
mod spin;
mod tick;

use std::sync::Arc;

use lanesheet_locales::message;

use self::body::Body;
use self::line::Line;
use self::measures::Measures;
use super::lines::{Lines, find_line};
use super::{
    Format, Heading, ListContext, Marks, ReadError, Reference, ReferenceContext, TextEncoding, TextFile,
    ksm_rules,
};
use crate::chart::Chart;
use crate::games::Objects;
use crate::model::{Code, Place, Report, Timing};

pub(super) struct Ksh;

impl Format for Ksh {
    fn extensions(&self) -> &'static [&'static str] {
        &["ksh"]
    }

    fn marks(&self) -> Marks {
        Marks::Lines(has_marks)
    }

    fn encoding_hint(&self) -> Option<&'static str> {
        Some("jp")
    }

    fn list(&self, file: &TextFile, _: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        let header = header::read(&mut Lines::new(&file.text), &mut Body::new())?;
        Ok(vec![Heading::new(header.meta, file, read)?])
    }

    fn list_references(
        &self,
        ReferenceContext { heading, file, .. }: ReferenceContext<'_>,
    ) -> Vec<Reference> {
        let names = file.into_iter().flat_map(|file| references::list_named_files(&file.text));
        ksm_rules::list_references(&heading.meta, names)
    }
}

fn has_marks(lines: &mut dyn Iterator<Item = &[u8]>) -> bool {
    let (mut has_title, mut has_bar, mut has_row, mut has_option) = (false, false, false, false);
    for line in lines {
        has_title |= line.starts_with(b"title=");
        has_option |= line.starts_with(b"effect=") || line.starts_with(b"jacket=");
        has_bar |= line == b"--";
        has_row |= matches!(line, [b'0'..=b'2', _, _, _, b'|', _, _, b'|', _, _, ..]);
        if has_row && (has_bar || has_title) || has_title && (has_bar || has_option) {
            return true;
        }
    }
    false
}

fn read(file: &TextFile) -> Result<Chart, ReadError> {
    let (mut lines, mut body) = (Lines::new(&file.text), Body::new());
    check_byte_order_mark(file, &mut body.report);
    let header = header::read(&mut lines, &mut body)?;

    let mut measures = Measures::new(body);
    loop {
        measures.take_plain_rows(&mut lines);
        let Some((number, text)) = lines.next() else { break };
        measures.take(number, Line::classify(text))?;
    }
    let mut body = measures.finish(lines.number())?;
    header.check_tempo(&mut body);

    let Body { objects, timing, comments, report, .. } = body;
    ksm_rules::check_count(&objects)?;
    let timing = Timing::new(timing)?;
    let meta = header.into_meta(&timing);
    let objects = Objects::Ksm(Arc::new(objects));
    Ok(Chart { meta, diagnostics: report.finish(&timing), timing, objects, comments, fingerprint: 0 })
}

fn check_byte_order_mark(TextFile { text, encoding, .. }: &TextFile, report: &mut Report) {
    if *encoding == TextEncoding::Utf8 && !text.starts_with('\u{feff}') && !text.is_ascii() {
        let line = find_line(text, |line| !line.is_ascii()).unwrap_or(1);
        report.add(Code::MissingBom, Place::line(line), message!("missing-bom"));
    }
}
