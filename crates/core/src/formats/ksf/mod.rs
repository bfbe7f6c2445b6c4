//! Pump It Up's `.ksf`, in the dialects of Kick It Up, Direct Move and StepMania.

mod bunki;
mod command;
mod file_name;
mod header;
mod inline;
mod notes;
mod playback;
mod row;
mod script;

use std::sync::Arc;

use self::file_name::Hints;
use self::playback::Playback;
use self::script::Script;
use super::combo_factors::apply_combo_factors;
use super::references::list_meta_references;
use super::{
    FileRole, Format, Heading, ListContext, Marks, ReadError, Reference, ReferenceContext, TextFile,
};
use crate::chart::{Chart, Meta};
use crate::games::Objects;
use crate::games::panel::{self, Mode};
use crate::model::{Limit, Report, Timing};

const CONVENTIONAL_STEMS: [(FileRole, &str); 5] = [
    (FileRole::Audio, "song"),
    (FileRole::Jacket, "disc"),
    (FileRole::Background, "title"),
    (FileRole::Sound, "intro"),
    (FileRole::Picture, "back"),
];

pub(super) struct Ksf;

impl Format for Ksf {
    fn extensions(&self) -> &'static [&'static str] {
        &["ksf"]
    }

    fn marks(&self) -> Marks {
        Marks::Lines(|lines| {
            let mut tags = lines.flat_map(|line| line.split(|byte| *byte == b';')).map(<[u8]>::trim_ascii);
            tags.any(|tag| tag.get(..6).is_some_and(|start| start.eq_ignore_ascii_case(b"#STEP:")))
        })
    }

    /// The mode depends on which pads the rows use, so they are scanned, though not timed.
    fn list(&self, file: &TextFile, context: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        let chosen_mode = context.options.mode;
        let (meta, _) = describe(file, &Script::read(&file.text, &mut Report::default())?, chosen_mode);
        let mut heading = Heading::new(meta, file, move |file: &TextFile| read(file, chosen_mode))?;
        heading.song_title = header::without_difficulty(&heading.meta.title).to_owned();
        Ok(vec![heading])
    }

    fn encoding_hint(&self) -> Option<&'static str> {
        Some("kr")
    }

    fn list_references(&self, context: ReferenceContext<'_>) -> Vec<Reference> {
        let mut references = list_meta_references(&context.heading.meta);
        references.extend(CONVENTIONAL_STEMS.map(|(role, stem)| Reference::conventional_stem(role, stem)));
        references
    }
}

/// The file's name gives the difficulty, and the mode unless the user has chosen one.
fn describe(file: &TextFile, script: &Script, chosen_mode: Option<Mode>) -> (Meta, Mode) {
    let hints = Hints::new(&file.path, script);
    let mode = chosen_mode.unwrap_or_else(|| hints.mode(&script.header.player));
    let meta = Meta { takes_mode: true, ..script.header.meta(&file.path).on_pads(mode.layout()) };
    (hints.with_difficulty(meta, mode), mode)
}

fn read(file: &TextFile, chosen_mode: Option<Mode>) -> Result<Chart, ReadError> {
    let mut report = Report::default();
    let script = Script::read(&file.text, &mut report)?;
    let (meta, mode) = describe(file, &script, chosen_mode);

    let mut playback = match bunki::clocks(&script, &mut report) {
        Some(clocks) => bunki::play(&script, &clocks, mode, &mut report),
        None => inline::play(&script, &mut report),
    };
    let (steps, mut combo) = notes::read(&script.rows, &playback.steps, mode, &mut report);
    Limit::Objects.check(steps.len() as f64)?;
    playback.finish()?;
    apply_combo_factors(&mut combo, &playback.factors);

    report.locate(|line| {
        let row = script.rows.partition_point(|row| row.line < line);
        let step = playback.steps.iter().find(|step| line > script.step_line && step.1 == Some(row));
        step.map(|(beat, _)| *beat)
    });
    let Playback { timing, jumps, factors, .. } = playback;
    let timing = Timing::new(timing)?;
    let objects =
        Objects::Panel(Arc::new(panel::Objects { layout: mode.layout(), steps, combo, jumps, factors }));
    Ok(Chart {
        meta,
        diagnostics: report.finish(&timing),
        timing,
        objects,
        comments: Vec::new(),
        fingerprint: 0,
    })
}
