//! Pump It Up's `.ucs`: blocks of rows, each with its own tempo. It has no title, level or audio.

mod body;

use std::sync::Arc;

use lanesheet_locales::message;

use self::body::Body;
use super::lines::Lines;
use super::{
    FileRole, Format, Heading, ListContext, Marks, ReadError, Reference, ReferenceContext, TextFile,
};
use crate::chart::{Chart, Meta};
use crate::games::Objects;
use crate::games::panel::{self, Layout, Mode};
use crate::model::{Timing, path, quote};

pub(super) struct Ucs;

impl Format for Ucs {
    fn extensions(&self) -> &'static [&'static str] {
        &["ucs"]
    }

    fn marks(&self) -> Marks {
        Marks::Lines(|lines| {
            let starts = |line: &[u8], tag: &[u8]| {
                line.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag))
            };
            lines
                .filter(|line| !line.is_empty())
                .take(8)
                .any(|line| starts(line, b":Format=") || starts(line, b":Mode="))
        })
    }

    fn encoding_hint(&self) -> Option<&'static str> {
        Some("kr")
    }

    fn list(&self, file: &TextFile, _: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        Ok(vec![Heading::new(describe(file)?.0, file, read)?])
    }

    fn list_references(&self, context: ReferenceContext<'_>) -> Vec<Reference> {
        vec![Reference::conventional_stem(FileRole::Audio, &context.heading.meta.title)]
    }
}

/// The name and the value of a line such as `:BPM=120`.
fn tag(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.trim_ascii().strip_prefix(':')?.split_once('=')?;
    Some((name.trim_ascii().to_ascii_lowercase(), value.trim_ascii()))
}

fn describe(file: &TextFile) -> Result<(Meta, &'static Layout), ReadError> {
    let mut tags = Lines::new(&file.text).filter_map(|(_, line)| tag(line));
    let written = tags.find(|(name, _)| name == "mode").map_or("", |(_, value)| value);
    let (mode, label) = match written.to_ascii_lowercase().as_str() {
        "single" => (Mode::Single, message!("ucs-single")),
        "double" => (Mode::Double, message!("ucs-double")),
        "s-performance" => (Mode::Single, message!("ucs-single-performance")),
        "d-performance" => (Mode::Double, message!("ucs-double-performance")),
        _ => return Err(ReadError::Damaged(message!("ucs-bad-mode", mode = quote(written)))),
    };
    let meta = Meta {
        title: path::stem(&file.path).to_owned(),
        difficulty: written.to_owned(),
        label,
        ..Meta::default()
    };
    Ok((meta.on_pads(mode.layout()), mode.layout()))
}

fn read(file: &TextFile) -> Result<Chart, ReadError> {
    let (meta, layout) = describe(file)?;
    let mut body = Body::new(layout.lanes());
    for (line, text) in Lines::new(&file.text) {
        match tag(text) {
            Some((name, value)) => body.take_tag(&name, value, line),
            None => body.take_row(text.trim_ascii(), line)?,
        }
    }
    let (steps, combo, timing, report) = body.finish()?;
    let timing = Timing::new(timing)?;
    let objects = panel::Objects { layout, steps, combo, jumps: Vec::new(), factors: Vec::new() };
    let (objects, diagnostics) = (Objects::Panel(Arc::new(objects)), report.finish(&timing));
    Ok(Chart { meta, timing, objects, comments: Vec::new(), diagnostics, fingerprint: 0 })
}
