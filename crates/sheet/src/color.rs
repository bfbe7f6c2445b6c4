use std::str::FromStr;

use lanesheet_core::{Message, message};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Red, green, blue and straight alpha.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
pub struct Color(pub [u8; 4]);

/// A colour that the user may replace.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum ColorRole {
    /// Behind the columns
    Background,
    /// Under the notes
    Track,
    /// Titles and labels
    Text,
    /// K-Shoot MANIA's left laser
    LeftLaser,
    /// K-Shoot MANIA's right laser
    RightLaser,
    /// K-Shoot MANIA's FX buttons
    Fx,
    /// Beat Saber's left hand
    LeftHand,
    /// Beat Saber's right hand
    RightHand,
}

impl Color {
    pub(crate) const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    pub(crate) const fn with_opacity(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f32 * opacity) as u8])
    }

    /// This colour moved part of the way to `other`.
    pub(crate) fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share).round() as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    /// `#rrggbbaa`
    pub fn css(self) -> impl Iterator<Item = char> {
        let digit = move |place: u32| {
            char::from(b"0123456789abcdef"[(u32::from_be_bytes(self.0) >> (4 * place)) as usize % 16])
        };
        ['#'].into_iter().chain((0..8).rev().map(digit))
    }

    /// Whether nothing shows through it.
    pub fn is_opaque(self) -> bool {
        self.0[3] == u8::MAX
    }
}

impl FromStr for Color {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix('#').unwrap_or(text);
        let is_whole = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_whole).map(Self::hex).ok_or(message!("bad-color"))
    }
}

/// As `#rrggbb`.
impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&String::from_iter(self.css().take("#rrggbb".len())))
    }
}

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}
