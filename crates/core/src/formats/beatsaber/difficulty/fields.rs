//! One object's fields, under version 3's short names whichever version wrote them.

use crate::formats::json::{Cursor, ParseResult, key_before};

/// A key's meaning depends on the object: `d` is a note's direction and a wall's duration.
#[derive(Clone, Copy)]
pub(super) enum Field {
    A,
    B,
    C,
    D,
    E,
    H,
    I,
    M,
    P,
    R,
    S,
    T,
    W,
    X,
    Y,
    ShapeIndex,
    HeadMultiplier,
    Slices,
    TailBeat,
    TailDirection,
    TailIndex,
    TailMultiplier,
    TailX,
    TailY,
    Value,
    FloatValue,
}

/// The numbers that Noodle Extensions adds.
#[derive(Clone, Copy)]
pub(super) enum Noodle {
    X,
    Y,
    TailX,
    TailY,
    Width,
    Height,
    Angle,
    Rotation,
    Fake,
}

#[derive(Default)]
pub(super) struct Fields {
    /// An omitted number is 0.
    numbers: [f64; Field::FloatValue as usize + 1],
    noodle: [Option<f64>; Noodle::Fake as usize + 1],
    pub fault: Option<Fault>,
    pub has_time: bool,
    /// Whether the time's key is present, even with a null value.
    pub names_time: bool,
    pub is_animated: bool,
    pub has_track: bool,
    /// The object's place in its list.
    pub index: u32,
    pub name: String,
}

pub(super) enum Fault {
    NotAnObject,
    /// The field with this key.
    NotANumber(String),
}

enum Member {
    Number(Field),
    Name,
    Custom,
    Other,
}

enum CustomMember {
    Number(Noodle),
    /// A list, of which only the first two numbers matter.
    Pair([Noodle; 2]),
    Animation,
    Track,
    Other,
}

impl std::ops::Index<Field> for Fields {
    type Output = f64;

    fn index(&self, field: Field) -> &f64 {
        &self.numbers[field as usize]
    }
}

impl Fields {
    pub fn noodle(&self, number: Noodle) -> Option<f64> {
        self.noodle[number as usize]
    }

    /// Reads the object with this index in its list.
    pub fn read(json: &mut Cursor<'_>, index: usize) -> ParseResult<Self> {
        let mut fields = Self { index: index as u32, ..Self::default() };
        let is_object = json.members(member, |json, member| match member {
            Member::Number(field) => fields.read_number(json, field),
            Member::Name => json.text().map(|name| fields.name = name),
            Member::Custom => fields.read_custom(json),
            Member::Other => json.skip(),
        })?;
        if !is_object {
            fields.fault = Some(Fault::NotAnObject);
        }
        Ok(fields)
    }

    #[inline]
    fn read_number(&mut self, json: &mut Cursor<'_>, field: Field) -> ParseResult {
        let before = json.read_so_far();
        let number = json.number()?;
        self.numbers[field as usize] = number.unwrap_or(0.0);
        self.names_time |= matches!(field, Field::B);
        self.has_time |= matches!(field, Field::B) && number.is_some_and(|beat| !beat.is_nan());
        if number.is_some_and(f64::is_nan) && self.fault.is_none() {
            self.fault = Some(Fault::NotANumber(key_before(before)));
        }
        Ok(())
    }

    fn read_custom(&mut self, json: &mut Cursor<'_>) -> ParseResult {
        json.members(custom_member, |json, member| {
            self.is_animated |= matches!(member, CustomMember::Animation);
            self.has_track |= matches!(member, CustomMember::Track);
            match member {
                CustomMember::Number(field) => self.read_noodle(json, Some(field)),
                CustomMember::Pair(pair) => {
                    json.items(|json, index| self.read_noodle(json, pair.get(index).copied())).map(drop)
                }
                _ => json.skip(),
            }
        })
        .map(drop)
    }

    /// A mod's data may have any form, so a value that is not a number counts as absent.
    fn read_noodle(&mut self, json: &mut Cursor<'_>, field: Option<Noodle>) -> ParseResult {
        let Some(field) = field else { return json.skip() };
        json.number().map(|number| self.noodle[field as usize] = number.filter(|number| !number.is_nan()))
    }
}

fn member(key: &str) -> Member {
    Member::Number(match key.as_bytes() {
        b"a" => Field::A,
        b"b" | b"hb" | b"_time" | b"_headTime" => Field::B,
        b"c" | b"_colorType" => Field::C,
        b"d" | b"_cutDirection" | b"_duration" | b"_headCutDirection" => Field::D,
        b"e" => Field::E,
        b"h" | b"_height" => Field::H,
        b"i" | b"hi" => Field::I,
        b"m" | b"_BPM" | b"_bpm" | b"_sliderMidAnchorMode" => Field::M,
        b"p" => Field::P,
        b"r" | b"hr" => Field::R,
        b"s" => Field::S,
        b"t" | b"_type" => Field::T,
        b"w" | b"_width" => Field::W,
        b"x" | b"_lineIndex" | b"_headLineIndex" => Field::X,
        b"y" | b"_lineLayer" | b"_headLineLayer" => Field::Y,
        b"ai" | b"ci" => Field::ShapeIndex,
        b"mu" | b"_headControlPointLengthMultiplier" => Field::HeadMultiplier,
        b"sc" => Field::Slices,
        b"tb" | b"_tailTime" => Field::TailBeat,
        b"tc" | b"_tailCutDirection" => Field::TailDirection,
        b"ti" => Field::TailIndex,
        b"tm" | b"tmu" | b"_tailControlPointLengthMultiplier" => Field::TailMultiplier,
        b"tx" | b"_tailLineIndex" => Field::TailX,
        b"ty" | b"_tailLineLayer" => Field::TailY,
        b"_value" => Field::Value,
        b"_floatValue" => Field::FloatValue,
        b"n" | b"_name" => return Member::Name,
        b"customData" | b"_customData" => return Member::Custom,
        _ => return Member::Other,
    })
}

fn custom_member(key: &str) -> CustomMember {
    match key.as_bytes() {
        b"_position" | b"coordinates" => CustomMember::Pair([Noodle::X, Noodle::Y]),
        b"_tailPosition" | b"tailCoordinates" => CustomMember::Pair([Noodle::TailX, Noodle::TailY]),
        b"_scale" | b"size" => CustomMember::Pair([Noodle::Width, Noodle::Height]),
        b"_cutDirection" => CustomMember::Number(Noodle::Angle),
        b"_rotation" | b"worldRotation" => CustomMember::Number(Noodle::Rotation),
        b"_fake" => CustomMember::Number(Noodle::Fake),
        b"_animation" | b"animation" => CustomMember::Animation,
        b"_track" | b"track" => CustomMember::Track,
        _ => CustomMember::Other,
    }
}
