use lanesheet_locales::message;

use crate::chart::Meta;
use crate::games::GameId;
use crate::model::{Diagnostic, Seconds};

/// Each difficulty with its default jump speed.
const LEVELS: [(&str, f64); 5] =
    [("Easy", 10.0), ("Normal", 10.0), ("Hard", 10.0), ("Expert", 12.0), ("ExpertPlus", 16.0)];
pub(super) const MODES: [&str; 8] =
    ["Standard", "OneSaber", "NoArrows", "90Degree", "360Degree", "Legacy", "Lawless", "Lightshow"];

/// What is known of a difficulty before its own file is read.
#[derive(Debug, Clone, Default)]
pub(super) struct DifficultyInfo {
    /// Relative to the info file.
    pub file: String,
    pub meta: Meta,
    pub bpm: Option<f64>,
    /// In version 1 the difficulty's own tempo and jump speed win.
    pub own_settings_win: bool,
    /// In beats, added to half of a note's jump.
    pub jump_offset: f64,
    /// The mods that it requires.
    pub mods: Vec<String>,
    /// Shifts the editor's grid, and no note.
    pub editor_offset: Seconds,
    /// The problems found in the info file.
    pub diagnostics: Vec<Diagnostic>,
}

impl DifficultyInfo {
    /// For a difficulty file with no info file, whose name and folder are all there is to go on.
    pub fn lone(folder: &str, name: &str) -> Self {
        let name = name.to_ascii_lowercase();
        let is_named = |word: &&str| name.contains(&word.to_ascii_lowercase());
        let level = LEVELS.map(|(level, _)| level).into_iter().rfind(is_named);
        let meta = Meta { game: GameId::BeatSaber, title: folder.to_owned(), ..Meta::default() };
        let mut listed = Self { meta, own_settings_win: true, ..Self::default() };
        listed.set_level(level.unwrap_or_default(), MODES.into_iter().find(is_named).unwrap_or(MODES[0]));
        listed
    }

    pub fn set_level(&mut self, level: &str, mode: &str) {
        let (meta, rank) =
            (&mut self.meta, LEVELS.iter().position(|(name, _)| name.eq_ignore_ascii_case(level)));
        meta.difficulty = rank.map_or(level, |rank| LEVELS[rank].0).to_owned();
        meta.rank = rank.unwrap_or(LEVELS.len() - 1) as u8;
        meta.mode = Some(mode.to_owned());
        meta.style = message!("verbatim", text = mode);
        meta.mode_rank = MODES.iter().position(|name| *name == mode).unwrap_or(MODES.len()) as u8;
        let difficulty = meta.capitalised_difficulty().replace("ExpertPlus", "Expert+");
        meta.label = match (mode, difficulty.as_str()) {
            (_, "") => message!("verbatim", text = mode),
            ("Standard" | "", _) => message!("verbatim", text = difficulty),
            _ => message!("mode-and-difficulty", mode = mode, difficulty = difficulty),
        };
    }

    /// If the speed is absent or 0, the game uses the difficulty's default.
    pub fn set_jump_speed(&mut self, speed: Option<f64>) {
        self.meta.jump_speed =
            speed.filter(|speed| *speed != 0.0).or(Some(LEVELS[usize::from(self.meta.rank)].1));
    }
}
