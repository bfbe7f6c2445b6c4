//! A colour with a value for each theme.

use crate::color::{Color, ColorRole};
use lanesheet_core::games::Hue;

/// One of a game's colours, in every theme.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Swatch {
    pub(super) dark: Color,
    pub(super) light: Color,
    pub(super) colorblind: Option<Color>,
    pub role: Option<ColorRole>,
}

impl Swatch {
    /// Okabe and Ito's palette, whose colours differ in lightness as well as in hue.
    pub const ORANGE: Color = Color::hex(0xe69f00);
    pub const SKY: Color = Color::hex(0x56b4e9);
    pub const GREEN: Color = Color::hex(0x009e73);
    pub const YELLOW: Color = Color::hex(0xf0e442);
    pub const BLUE: Color = Color::hex(0x0072b2);
    pub const VERMILION: Color = Color::hex(0xd55e00);
    pub const PURPLE: Color = Color::hex(0xcc79a7);

    pub const fn new(dark: u32, light: u32) -> Self {
        Self { dark: Color::hex(dark), light: Color::hex(light), colorblind: None, role: None }
    }

    pub const fn colorblind(self, color: Color) -> Self {
        Self { colorblind: Some(color), ..self }
    }

    /// Lets the user replace it.
    pub const fn role(self, role: ColorRole) -> Self {
        Self { role: Some(role), ..self }
    }

    /// Legible as text.
    pub fn of_hue(hue: Hue) -> Self {
        HUES[hue as usize].1
    }
}

/// In the order of [`Hue`], with its names.
pub(super) const HUES: [(&str, Swatch); 8] = [
    ("red", Swatch::new(0xff7a7a, 0xb8222a)),
    ("orange", Swatch::new(0xffab5e, 0x964400)),
    ("yellow", Swatch::new(0xf2d04e, 0x775b00)),
    ("green", Swatch::new(0x62d98b, 0x0a6c35)),
    ("blue", Swatch::new(0x62b8ff, 0x0a5cb8)),
    ("violet", Swatch::new(0xb79bff, 0x6636d6)),
    ("pink", Swatch::new(0xff86d0, 0xb01478)),
    ("grey", Swatch::new(0x9aa2b6, 0x545c6f)),
];
