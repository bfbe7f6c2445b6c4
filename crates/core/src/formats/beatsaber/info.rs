//! The info file, of version 1, 2 or 4: the song, and which file holds each difficulty.

use lanesheet_locales::message;
use serde_json::Value;

use super::difficulty_info::{DifficultyInfo, MODES};
use crate::chart::Meta;
use crate::formats::ReadError;
use crate::formats::json::{self, items, lookup, text};
use crate::games::GameId;
use crate::model::{Code, Diagnostic, Limit, Seconds, path, quote};

pub(super) struct Info {
    /// Never empty.
    pub difficulties: Vec<DifficultyInfo>,
    /// The file that gives version 4 difficulties their tempo.
    pub audio_data: String,
}

pub(super) fn read(source: &str) -> Result<Info, ReadError> {
    Limit::ChartBytes.check(source.len() as f64)?;
    let root = json::parse(source)?;
    let song = song(&root);
    // The song's fields are copied to each difficulty.
    song.meta.check_size()?;

    let v1 = items(&root["difficultyLevels"]).iter();
    let v1 = v1.map(|entry| (entry, entry["characteristic"].as_str().unwrap_or(MODES[0])));
    let v2 = items(&root["_difficultyBeatmapSets"]).iter().flat_map(|set| {
        items(&set["_difficultyBeatmaps"])
            .iter()
            .map(|entry| (entry, text(&set["_beatmapCharacteristicName"])))
    });
    let v4 = items(&root["difficultyBeatmaps"]).iter().map(|entry| (entry, text(&entry["characteristic"])));
    let entries: Vec<(&Value, &str)> = v1.chain(v2).chain(v4).collect();
    Limit::ChartsInFile.check(entries.len() as f64)?;
    if entries.is_empty() {
        return Err(ReadError::Damaged(message!("no-difficulties")));
    }
    let difficulties =
        entries.into_iter().map(|(entry, mode)| difficulty(&song, entry, mode)).collect::<Result<_, _>>()?;
    let audio_data = path::reference(text(lookup(&root, "audio.audioDataFilename")));
    Ok(Info { difficulties, audio_data: audio_data.unwrap_or_else(|| "AudioData.dat".to_owned()) })
}

/// The value under whichever version's path the object has, and that path.
fn any_of<'a>(object: &'a Value, paths: &[&'static str]) -> Option<(&'a Value, &'static str)> {
    paths.iter().map(|path| (lookup(object, path), *path)).find(|(value, _)| !value.is_null())
}

fn words(object: &Value, paths: &[&'static str]) -> String {
    any_of(object, paths).map_or("", |(value, _)| text(value)).to_owned()
}

/// A value that is given but is no number, or that `is_usable` refuses, is reported.
fn number(
    object: &Value,
    paths: &[&'static str],
    is_usable: fn(&f64) -> bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<f64> {
    let (value, path) = any_of(object, paths)?;
    let number = json::number(value).filter(is_usable);
    if number.is_none() {
        let written = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let message = message!("bad-value", name = path, value = quote(&written));
        diagnostics.push(Diagnostic {
            path: Some("Info.dat".to_owned()),
            ..Diagnostic::new(Code::BadNumber, message)
        });
    }
    number
}

/// The part that all difficulties share.
fn song(root: &Value) -> DifficultyInfo {
    let mut diagnostics = Vec::new();
    let mut any_number = |paths| number(root, paths, |_| true, &mut diagnostics);
    let preview_start = any_number(&["_previewStartTime", "audio.previewStartTime", "previewStartTime"]);
    if [any_number(&["_songTimeOffset"]), any_number(&["_shuffle"])]
        .into_iter()
        .flatten()
        .any(|value| value != 0.0)
    {
        diagnostics.push(Diagnostic::new(Code::RetiredTiming, message!("retired-timing")));
    }
    // Version 1 had no field for the mapper, so its `songSubName` came to hold the artist.
    let meta = Meta {
        game: GameId::BeatSaber,
        title: words(root, &["_songName", "song.title", "songName"]),
        subtitle: Some(words(root, &["_songSubName", "song.subTitle"]))
            .filter(|subtitle| !subtitle.is_empty()),
        artist: words(root, &["_songAuthorName", "song.author", "songSubName"]),
        author: words(root, &["_levelAuthorName", "authorName"]),
        audio: path::reference(&words(root, &["_songFilename", "audio.songFilename"])),
        jacket: path::reference(&words(
            root,
            &["_coverImageFilename", "coverImageFilename", "coverImagePath"],
        )),
        preview_start: preview_start.map(Seconds),
        ..Meta::default()
    };
    let bpm =
        number(root, &["_beatsPerMinute", "audio.bpm", "beatsPerMinute"], |bpm| *bpm > 0.0, &mut diagnostics);
    DifficultyInfo {
        meta,
        bpm,
        own_settings_win: root["difficultyLevels"].is_array(),
        diagnostics,
        ..DifficultyInfo::default()
    }
}

fn difficulty(song: &DifficultyInfo, entry: &Value, mode: &str) -> Result<DifficultyInfo, Limit> {
    let mut listed = song.clone();
    let file = words(entry, &["_beatmapFilename", "beatmapDataFilename", "jsonPath"]);
    Limit::HeadingBytes.check(file.len() as f64)?;
    listed.file = path::reference(&file).unwrap_or_default();
    listed.set_level(&words(entry, &["_difficulty", "difficulty"]), mode);

    let mut any_number = |paths| number(entry, paths, |_| true, &mut listed.diagnostics);
    let offset = any_number(&["_customData._editorOffset", "customData.editorOffset"]);
    let speed = any_number(&["_noteJumpMovementSpeed", "noteJumpMovementSpeed"]);
    listed.jump_offset = any_number(&["_noteJumpStartBeatOffset", "noteJumpStartBeatOffset"]).unwrap_or(0.0);
    let mods = any_of(entry, &["_customData._requirements", "customData.requirements"]);
    listed.mods = mods.iter().flat_map(|(mods, _)| items(mods)).map(|name| text(name).to_owned()).collect();
    Limit::HeadingBytes.check(listed.mods.iter().map(|name| name.len() as f64 + 1.0).sum())?;
    listed.editor_offset = Seconds(offset.unwrap_or(0.0) / 1000.0);
    listed.set_jump_speed(speed);

    let meta = &mut listed.meta;
    let label =
        words(entry, &["_customData._difficultyLabel", "customData.difficultyLabel", "difficultyLabel"]);
    meta.custom_label = Some(label).filter(|label| !label.is_empty());
    meta.audio = path::reference(text(&entry["audioPath"])).or(meta.audio.take());
    let mappers: Vec<&str> = items(lookup(entry, "beatmapAuthors.mappers")).iter().map(text).collect();
    if !mappers.is_empty() {
        meta.author = mappers.join(", ");
    }
    meta.check_size()?;
    Ok(listed)
}
