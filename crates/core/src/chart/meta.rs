use lanesheet_locales::Message;
use serde::Serialize;

use crate::games::panel::Layout;
use crate::games::{GameId, Hue};
use crate::model::{BpmRange, Limit, Seconds};

/// What a song list shows of a chart. Files are named relative to the chart.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Meta {
    /// The game that it is for.
    pub game: GameId,
    /// Blank if the file gives none.
    pub title: String,
    /// What follows the title.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtitle: Option<String>,
    /// The title, the subtitle and the artist in Latin letters, as far as the file gives them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transliteration: Option<String>,
    /// Whether `transliteration` has more than the artist.
    #[serde(skip)]
    pub is_title_transliterated: bool,
    /// Who made the song.
    pub artist: String,
    /// Who made the chart.
    pub author: String,
    /// The file's name for the difficulty.
    pub difficulty: String,
    /// The difficulty as players say it: `Infinite 18`, `Crazy D14`, `OneSaber Expert+`.
    #[serde(skip)]
    pub label: Message,
    /// The label as the arcade words it, where that differs: `MXM 18`.
    #[serde(skip)]
    pub arcade_label: Option<Message>,
    /// The difficulty's place among the game's own, from 0.
    pub rank: u8,
    /// The charter's own words for the difficulty.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_label: Option<String>,
    /// The number that rates it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    /// Whether the level was guessed from the file's name.
    pub level_is_guessed: bool,
    /// A layout of pads, or a Beat Saber characteristic.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// Whether its file leaves the mode open, so that the user may choose one.
    #[serde(skip)]
    pub takes_mode: bool,
    /// The mode as players say it.
    #[serde(skip)]
    pub style: Message,
    /// The mode's place in a list of a song's charts.
    #[serde(skip)]
    pub mode_rank: u8,
    /// The tempo that the file states for a song list, which may differ from the tempos that it is written at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub display_bpm: Option<BpmRange>,
    /// The speed of Beat Saber's notes, in metres a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jump_speed: Option<f64>,
    /// The song.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub audio: Option<String>,
    /// The cover or banner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jacket: Option<String>,
    /// The picture behind the track.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub background: Option<String>,
    /// The video behind the track.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub video: Option<String>,
    /// The audio that a song list plays, if that is a file of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preview: Option<String>,
    /// Where in the song its preview starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preview_start: Option<Seconds>,
    /// The encoding that the file was read in, if that had to be guessed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guessed_encoding: Option<String>,
}

impl Meta {
    /// The colour of its difficulty.
    pub fn hue(&self) -> Hue {
        Hue::of(self.game, self.rank)
    }

    /// Its label, in the arcade's words if those are asked for and it has any.
    pub fn label_for(&self, arcade: bool) -> &Message {
        self.arcade_label.as_ref().filter(|_| arcade).unwrap_or(&self.label)
    }

    pub(crate) fn on_pads(self, layout: &Layout) -> Self {
        let (mode, style) = (Some(layout.mode.to_owned()), layout.name.clone());
        Self { game: layout.game, mode, style, mode_rank: layout.rank(), ..self }
    }

    /// Sets `transliteration` from the non-blank ones of the title's, the subtitle's and, last, the artist's.
    pub(crate) fn set_transliteration(&mut self, parts: &[&str]) {
        self.is_title_transliterated = parts.iter().rev().skip(1).any(|part| !part.is_empty());
        let parts: Vec<&str> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
        self.transliteration = (!parts.is_empty()).then(|| parts.join(" "));
    }

    /// The difficulty with its first letter in upper case.
    pub(crate) fn capitalised_difficulty(&self) -> String {
        let mut name = self.difficulty.clone();
        if let Some(initial) = name.get_mut(..1) {
            initial.make_ascii_uppercase();
        }
        name
    }

    /// Fails if a text is too long for a song list.
    pub(crate) fn check_size(&self) -> Result<(), Limit> {
        let Self { title, artist, author, difficulty, subtitle, custom_label, mode, .. } = self;
        let Self { transliteration, audio, jacket, background, video, preview, .. } = self;
        let optional =
            [subtitle, transliteration, custom_label, mode, audio, jacket, background, video, preview];
        let mut texts = [title, artist, author, difficulty].into_iter().chain(optional.into_iter().flatten());
        texts.try_for_each(|text| Limit::HeadingBytes.check(text.len() as f64))
    }
}
