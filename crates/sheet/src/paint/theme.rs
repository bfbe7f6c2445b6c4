//! The colours that every game shares. A game keeps its own as [`Swatch`]es.

use lanesheet_core::Chart;

use super::swatch::{HUES, Swatch};
use crate::color::{Color, ColorRole};
use crate::view::{ThemeName, View};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Theme {
    pub background: Color,
    pub track: Color,
    /// A little lighter or darker than the track.
    pub raised: Color,
    pub lane_line: Color,
    pub beat_line: Color,
    pub bar_line: Color,
    pub text: Color,
    pub muted_text: Color,
    pub tempo: Color,
    pub signature: Color,
    pub stop: Color,
    /// The colour of lines and marks in a gutter.
    pub graph: Color,
    /// Sets an object off from whatever lies under it.
    pub outline: Color,
    /// Added, removed and changed.
    pub edits: [Color; 3],
    /// For colour-blind eyes: add a pattern where two things differ only in hue.
    pub patterned: bool,
    pub emphasis: Emphasis,
    /// The colours of quarter notes, 8ths, 12ths, 16ths, 24ths, 32nds, and all else.
    rhythms: [Color; 7],
    name: ThemeName,
    chosen: Vec<(ColorRole, Color)>,
}

/// How objects stand out in a diff.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Emphasis {
    Normal,
    Dimmed,
    Tinted(Color),
}

const DARK: Theme = Theme {
    background: Color::hex(0x0d0f14),
    track: Color::hex(0x181b24),
    lane_line: Color::hex(0x2c313f),
    beat_line: Color::hex(0x303645),
    bar_line: Color::hex(0x7d859b),
    text: Color::hex(0xeceff6),
    muted_text: Color::hex(0x959db2),
    tempo: Color::hex(0x7ee2a0),
    signature: Color::hex(0xf2d572),
    stop: Color::hex(0xff7a70),
    outline: Color::hex(0x07080b),
    rhythms: [
        Color::hex(0xff5d5d),
        Color::hex(0x58a6ff),
        Color::hex(0x5fdc86),
        Color::hex(0xffe156),
        Color::hex(0xc58cff),
        Color::hex(0xffa149),
        Color::hex(0xaab2c4),
    ],
    patterned: false,
    name: ThemeName::Dark,
    emphasis: Emphasis::Normal,
    chosen: Vec::new(),
    raised: Color::hex(0x2b3140),
    graph: Color::hex(0xc9a8ff),
    edits: [Color::hex(0x3fe07f), Color::hex(0xff5c5c), Color::hex(0xffd23f)],
};

const LIGHT: Theme = Theme {
    background: Color::hex(0xffffff),
    track: Color::hex(0xf2f4f8),
    lane_line: Color::hex(0xd6dae3),
    beat_line: Color::hex(0xd3d8e2),
    bar_line: Color::hex(0x70788c),
    text: Color::hex(0x151821),
    muted_text: Color::hex(0x5a6275),
    tempo: Color::hex(0x0b7a3c),
    signature: Color::hex(0x8a5d00),
    stop: Color::hex(0xc92f25),
    outline: Color::hex(0x1b1f2a),
    rhythms: [
        Color::hex(0xe5383b),
        Color::hex(0x2b7de9),
        Color::hex(0x1fa855),
        Color::hex(0xf2c500),
        Color::hex(0x9b4de0),
        Color::hex(0xf57c00),
        Color::hex(0x8a92a4),
    ],
    patterned: false,
    name: ThemeName::Light,
    emphasis: Emphasis::Normal,
    chosen: Vec::new(),
    raised: Color::hex(0xdce0e9),
    graph: Color::hex(0x6636d6),
    edits: [Color::hex(0x0c9a4a), Color::hex(0xe0302e), Color::hex(0xc98a00)],
};

/// The colours that a page around the sheet shares with it: each one's name, then its dark and light values.
pub fn page_colors() -> Vec<(&'static str, Color, Color)> {
    let shared = [
        ("background", DARK.background, LIGHT.background),
        ("track", DARK.track, LIGHT.track),
        ("line", DARK.lane_line, LIGHT.lane_line),
        ("text", DARK.text, LIGHT.text),
    ];
    shared.into_iter().chain(HUES.map(|(name, swatch)| (name, swatch.dark, swatch.light))).collect()
}

impl Theme {
    pub fn of(view: &View) -> Self {
        let mut theme =
            Self { chosen: view.colors.clone(), ..if view.theme == ThemeName::Light { LIGHT } else { DARK } };
        if view.colorblind {
            theme.apply_colorblind_palette();
        }
        let [background, track, text] =
            [ColorRole::Background, ColorRole::Track, ColorRole::Text].map(|role| theme.chosen(role));
        theme.background = background.unwrap_or(theme.background);
        if track.or(text).is_some() {
            (theme.track, theme.text) = (track.unwrap_or(theme.track), text.unwrap_or(theme.text));
            theme.derive_shades();
        }
        theme
    }

    /// The theme for the unchanged objects under a diff.
    pub fn dimmed(&self) -> Self {
        let [outline, muted_text, raised] =
            [self.outline, self.muted_text, self.raised].map(|color| color.mixed(self.track, 0.6));
        Self { outline, muted_text, raised, emphasis: Emphasis::Dimmed, ..self.clone() }
    }

    /// The theme for one kind of edit in a diff.
    pub fn tinted(&self, tint: Color) -> Self {
        Self { emphasis: Emphasis::Tinted(tint), ..self.clone() }
    }

    /// A game's colour as this theme has it.
    pub fn color(&self, swatch: Swatch) -> Color {
        let own = if self.name == ThemeName::Light { swatch.light } else { swatch.dark };
        let chosen = swatch.role.and_then(|role| self.chosen(role));
        chosen.or(swatch.colorblind.filter(|_| self.patterned)).unwrap_or(own)
    }

    /// As [`Self::color`], for an object, which a diff may dim or tint.
    pub fn object(&self, swatch: Swatch) -> Color {
        self.emphasised(self.color(swatch))
    }

    /// The colour of text, for a part of an object.
    pub fn object_text(&self) -> Color {
        self.emphasised(self.text)
    }

    /// How strong highlights are, from 0 to 1.
    pub fn gloss(&self) -> f32 {
        if self.emphasis == Emphasis::Dimmed { 0.1 } else { 1.0 }
    }

    pub fn rhythm(&self, division: Option<u32>) -> Color {
        self.emphasised(self.rhythms[Chart::rhythm_index(division)])
    }

    fn emphasised(&self, color: Color) -> Color {
        match self.emphasis {
            Emphasis::Normal => color,
            Emphasis::Dimmed => color.mixed(self.track, 0.74),
            Emphasis::Tinted(tint) => tint,
        }
    }

    fn chosen(&self, wanted: ColorRole) -> Option<Color> {
        self.chosen.iter().rfind(|(role, _)| *role == wanted).map(|(_, color)| *color)
    }

    fn apply_colorblind_palette(&mut self) {
        self.patterned = true;
        self.edits = [Swatch::SKY, Swatch::VERMILION, Swatch::YELLOW];
        let common =
            [Swatch::VERMILION, Swatch::SKY, Swatch::GREEN, Swatch::YELLOW, Swatch::PURPLE, Swatch::BLUE];
        self.rhythms[..common.len()].copy_from_slice(&common);
    }

    /// Keeps lines and small text legible on a host page's own colours.
    fn derive_shades(&mut self) {
        let shade = |share: f32| self.track.mixed(self.text, share);
        [self.lane_line, self.beat_line, self.raised, self.bar_line, self.muted_text] =
            [0.11, 0.13, 0.1, 0.5, 0.65].map(shade);
    }
}
