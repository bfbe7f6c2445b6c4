//! A difficulty file of version 2, 3 or 4, read in one pass with no tree and with its lights skipped.

mod builder;
mod checks;
mod decode;
mod document;
mod fields;
mod indexed;
mod lights;
mod lists;
mod timing;

use std::sync::Arc;

use lanesheet_locales::message;

use self::builder::DifficultyBuilder;
pub(super) use self::document::has_object_lists;
use super::companions::Parsed;
use super::difficulty_info::DifficultyInfo;
use crate::chart::Chart;
use crate::formats::ReadError;
use crate::games::beatsaber::{Jump, Objects, Rotation, snap};
use crate::model::{Beat, Code, Place, SortByNumber, Timing};

pub(super) fn read(text: &str, listed: &DifficultyInfo, companions: &Parsed) -> Result<Chart, ReadError> {
    let (mut file, mut listed) = (DifficultyBuilder::default(), listed.clone());
    document::read(text, &mut file)?;
    if listed.own_settings_win {
        listed.bpm = file.own_bpm.filter(|bpm| *bpm > 0.0).or(listed.bpm);
        listed.meta.jump_speed = file.own_jump_speed.filter(|speed| *speed > 0.0).or(listed.meta.jump_speed);
    }
    if file.is_v4() {
        file.rows.resolve(&mut file.objects, &mut file.report);
    }
    file.objects.bookmarks.extend(companions.bookmarks_of(&listed.meta));
    for path in &companions.damaged {
        file.report.add(Code::BadObject, Place::path(path), message!("damaged-bookmarks"));
    }
    sort_and_link(&mut file.objects);
    let jump_settings = listed.bpm.zip(listed.meta.jump_speed);
    file.objects.jump = jump_settings.map(|(bpm, speed)| Jump::new(bpm, speed, listed.jump_offset));
    file.objects.mods = std::mem::take(&mut listed.mods);

    let timing = Timing::new(timing::read(&mut file, &listed, companions.audio_data.as_ref())?)?;
    checks::run(&mut file);
    let DifficultyBuilder { objects, report, .. } = file;
    let DifficultyInfo { meta, mut diagnostics, .. } = listed;
    diagnostics.extend(report.finish(&timing));
    let objects = crate::games::Objects::BeatSaber(Arc::new(objects));
    Ok(Chart { meta, diagnostics, timing, objects, comments: Vec::new(), fingerprint: 0 })
}

/// Sorts every list, and derives what depends on an object's neighbours.
fn sort_and_link(objects: &mut Objects) {
    objects.notes.sort_by_number(|note| note.beat);
    objects.bombs.sort_by_number(|bomb| bomb.beat);
    objects.walls.sort_by_number(|wall| wall.beat);
    objects.arcs.sort_by_number(|arc| arc.beat);
    objects.chains.sort_by_number(|chain| chain.beat);
    objects.bookmarks.sort_by_number(|bookmark| bookmark.beat);
    objects.jump_speed_events.sort_by_number(|event| event.beat);
    objects.rotations.sort_by_number(|rotation| rotation.late);
    objects.rotations.sort_by_number(|rotation| rotation.beat);
    if objects.turns.is_empty() {
        objects.turns = objects.rotations.clone();
    }
    add_turns(&objects.rotations, objects.notes.iter_mut().map(|note| (note.beat, &mut note.heading)));
    add_turns(&objects.rotations, objects.walls.iter_mut().map(|wall| (wall.beat, &mut wall.heading)));
    snap(&mut objects.notes);
    for index in 0..objects.chains.len() {
        if let Some(head) = objects.head_of(&objects.chains[index]) {
            objects.notes[head].chain_head = true;
        }
    }
}

/// Adds to each heading, in order of beat, the turns that come before its object.
fn add_turns<'a>(rotations: &[Rotation], headings: impl Iterator<Item = (Beat, &'a mut f32)>) {
    let (mut turns, mut facing) = (rotations.iter().peekable(), 0.0);
    for (beat, heading) in headings {
        while let Some(turn) = turns.next_if(|turn| turn.beat < beat || turn.beat == beat && !turn.late) {
            facing += turn.degrees;
        }
        *heading += facing;
    }
}
