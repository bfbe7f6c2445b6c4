//! The walk over a file: which top-level key holds which list.

use super::builder::DifficultyBuilder;
use super::fields::Fields;
use super::lights::are_all_lights;
use super::lists::{List, Path};
use crate::formats::ReadError;
use crate::formats::json::{Cursor, ParseResult};
use crate::model::{Beat, Limit};

enum Section {
    List(&'static str, List),
    Version,
    OwnTempo,
    OwnJumpSpeed,
    CustomData(&'static str),
    CustomEvents,
    /// Lights, mostly.
    Other,
}

pub(super) fn read(text: &str, file: &mut DifficultyBuilder) -> Result<(), ReadError> {
    Cursor::over(text.as_bytes(), |json| read_sections(json, file, ""))
}

/// Whether the file is more than a lightshow. It reads only as far as it must.
pub(crate) fn has_object_lists(text: &str) -> Result<bool, ReadError> {
    let holds_objects = |key: &str| List::named(key).filter(|(_, list)| list.holds_objects());
    Ok(Cursor::find_key(text.as_bytes(), holds_objects)?.is_some())
}

/// Reads the members of the root object, or of its custom data.
fn read_sections(json: &mut Cursor<'_>, file: &mut DifficultyBuilder, parent: &'static str) -> ParseResult {
    json.members(section, |json, section| match section {
        Section::List(name, list) => read_list(json, file, list, Path { parent, list: name, index: 0 }),
        Section::Version if parent.is_empty() => json.text().map(|version| file.set_version(&version)),
        Section::OwnTempo => json.number().map(|bpm| file.own_bpm = bpm),
        Section::OwnJumpSpeed => json.number().map(|speed| file.own_jump_speed = speed),
        Section::CustomData(name) if parent.is_empty() => read_sections(json, file, name),
        Section::CustomEvents => {
            json.items(|json, _| json.skip().map(|()| file.has_track_events = true)).map(drop)
        }
        _ => json.skip_section(),
    })
    .map(drop)
}

fn section(key: &str) -> Section {
    match key {
        "version" | "_version" => Section::Version,
        "customData" => Section::CustomData("customData."),
        "_customData" => Section::CustomData("_customData."),
        "customEvents" | "_customEvents" => Section::CustomEvents,
        "_beatsPerMinute" => Section::OwnTempo,
        "_noteJumpSpeed" => Section::OwnJumpSpeed,
        _ => List::named(key).map_or(Section::Other, |(name, list)| Section::List(name, list)),
    }
}

fn read_list(json: &mut Cursor<'_>, file: &mut DifficultyBuilder, list: List, path: Path) -> ParseResult {
    if json.is_at_null()? {
        return json.skip();
    }
    if list == List::V2Events && json.jump_over_list(are_all_lights)? {
        return Ok(());
    }
    file.last_beat = Beat::ZERO;
    let is_list = json.items(|json, index| {
        file.add(list, &Fields::read(json, index)?, Path { index, ..path });
        Ok(Limit::Objects.check(file.count as f64)?)
    })?;
    if is_list {
        file.note_list(list);
    } else {
        file.reject_list(path);
    }
    Ok(())
}
