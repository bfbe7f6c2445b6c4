//! K-Shoot MANIA's `.kson`. Every key is optional, and a damaged object is skipped.

mod effects;
mod notes;
mod references;
mod timing;
mod values;

use std::sync::Arc;

use lanesheet_locales::message;
use serde_json::Value;

use self::values::{marker, read_events, setting};
use super::json::{self, items, lookup, number, text};
use super::ksm_rules::{
    DIFFICULTIES, check_count, check_spin, list_references, parse_display_bpm, parse_file_name,
    set_difficulty,
};
use super::number::positive_whole;
use super::{
    Foreign, Format, Heading, ListContext, Marks, Media, ReadError, Reference, ReferenceContext, TextFile,
};
use crate::chart::{Chart, Meta};
use crate::games::{Objects, ksm};
use crate::model::{Diagnostic, Place, Report, SortByNumber, Timing, path, quote};

const AUDIO: &str = "audio.bgm.filename";
const JACKET: &str = "meta.jacket_filename";
/// Other JSON has a `meta` too, so a chart must have one of these.
const IDENTIFYING_KEYS: [&str; 7] =
    ["format_version", "meta.chart_author", "meta.title", "beat.bpm", "note.bt", "note.fx", "note.laser"];

pub(super) struct Kson;

impl Format for Kson {
    fn extensions(&self) -> &'static [&'static str] {
        &["kson"]
    }

    fn marks(&self) -> Marks {
        Marks::JsonKeys(&["format_version", "meta", "beat", "note"])
    }

    fn encoding_hint(&self) -> Option<&'static str> {
        Some("jp")
    }

    fn list(&self, file: &TextFile, _: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        let root = json::outline(&file.text)?;
        if IDENTIFYING_KEYS.into_iter().all(|path| lookup(&root, path).is_null()) {
            return Err(ReadError::NotAChart(Foreign::Json));
        }
        Ok(vec![Heading::new(meta(&root, &mut Report::default()), file, read)?])
    }

    fn list_references(
        &self,
        ReferenceContext { heading, file, .. }: ReferenceContext<'_>,
    ) -> Vec<Reference> {
        let root = file.and_then(|file| json::parse(&file.text).ok()).unwrap_or_default();
        list_references(&heading.meta, references::list_named_files(&root))
    }

    fn locate_media(&self, diagnostic: &mut Diagnostic, _: &TextFile, media: Media, _: &str) {
        diagnostic.path = Some(if media == Media::Audio { AUDIO } else { JACKET }.to_owned());
    }
}

fn read(file: &TextFile) -> Result<Chart, ReadError> {
    let root = json::parse(&file.text)?;
    check_version(&root)?;

    let mut report = Report::default();
    let mut meta = meta(&root, &mut report);
    let objects = ksm::Objects {
        buttons: notes::buttons(&root, &mut report),
        lasers: notes::lasers(&root, &mut report),
        spins: notes::spins(&root, &mut report),
        effects: effects::read(&root, &mut report),
    };
    check_count(&objects)?;
    for spin in &objects.spins {
        check_spin(&objects, spin, Place::path(&notes::SLAM_EVENTS), &mut report);
    }
    let timing = Timing::new(timing::read(&root, &objects, &mut report)?)?;
    meta.display_bpm = parse_display_bpm(text(lookup(&root, "meta.disp_bpm")), &timing);
    let mut comments = read_events(lookup(&root, "editor.comment"), &"editor.comment", &mut report, marker);
    comments.sort_by_number(|comment| comment.beat);

    let objects = Objects::Ksm(Arc::new(objects));
    Ok(Chart { meta, diagnostics: report.finish(&timing), timing, objects, comments, fingerprint: 0 })
}

/// Drafts before 0.5 wrote objects where later versions have arrays.
fn check_version(root: &Value) -> Result<(), ReadError> {
    let lanes = ["note.bt", "note.fx", "note.laser"].into_iter().flat_map(|path| items(lookup(root, path)));
    let mut firsts = lanes.chain([lookup(root, "beat.bpm")]).map(|list| &list[0]);
    if root["format_version"].is_null() && firsts.any(|first| !first["y"].is_null()) {
        return Err(ReadError::Unsupported(message!("kson-draft", version = quote(text(&root["version"])))));
    }
    Ok(())
}

fn meta(root: &Value, report: &mut Report) -> Meta {
    let fields = &root["meta"];
    let mut meta = Meta {
        title: text(&fields["title"]).to_owned(),
        artist: text(&fields["artist"]).to_owned(),
        author: text(&fields["chart_author"]).to_owned(),
        level: setting(root, "meta.level", report, positive_whole),
        audio: path::reference(text(lookup(root, AUDIO))),
        jacket: parse_file_name(text(lookup(root, JACKET))),
        ..Meta::default()
    };
    meta.set_transliteration(&["title_translit", "artist_translit"].map(|key| text(&fields[key])));
    // Some converters write an object with an index and a name.
    let difficulty = &fields["difficulty"];
    let name = difficulty.as_str().or(difficulty["name"].as_str()).map(str::trim);
    let index = number(difficulty).or(number(&difficulty["idx"])).map(|index| (index as usize).min(3));
    set_difficulty(&mut meta, index.map(|index| DIFFICULTIES[index]).or(name).unwrap_or(DIFFICULTIES[0]));
    meta
}
