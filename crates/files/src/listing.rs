//! What an input holds, as a song list shows it.

use lanesheet_core::games::Hue;
use lanesheet_core::{ChartId, Message, Meta, Severity};
use serde::Serialize;

use crate::error::Error;

/// The difficulties of one piece of music.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Song {
    /// The first chart's title or, if it has none, its file's name.
    pub title: String,
    /// The first chart's artist.
    pub artist: String,
    /// Within the input.
    pub folder: String,
    /// The chart to show first: the hardest of the song's usual mode.
    pub first: ChartId,
    /// Easiest first, and never empty.
    pub charts: Vec<Listing>,
}

/// A chart that has been found but not read.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Listing {
    /// Names it within the input.
    pub id: ChartId,
    /// Its path within the input.
    pub file: String,
    /// What to call it among its song's charts: `Infinite 18`.
    pub label: Message,
    /// The same in the arcade's words, where those differ: `MXM 18`.
    #[serde(rename = "arcadeLabel", skip_serializing_if = "Option::is_none")]
    pub arcade_label: Option<Message>,
    /// What to call its game.
    #[serde(rename = "gameName")]
    pub game_name: Message,
    /// The colour of its difficulty.
    pub hue: Hue,
    /// What to call the charts of its mode: `Half-double`. Blank if its game has no modes.
    pub style: Message,
    /// What tells it from others with that label, or else the mapper's own name for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinction: Option<String>,
    /// Its heading.
    pub meta: Meta,
    /// The index of the chart's batch in the library, and of its source in that batch.
    #[serde(skip)]
    pub(crate) source: (usize, usize),
}

/// A file that may hold charts but gives none.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Failure {
    /// Its path within the input.
    pub file: String,
    /// Why.
    pub message: Message,
    /// An error, or a note if the file was skipped on purpose.
    pub severity: Severity,
    /// The file that was read instead, if this one holds the same song.
    #[serde(rename = "supersededBy", skip_serializing_if = "Option::is_none")]
    pub superseded_by: Option<String>,
    /// The error, if it is one.
    #[serde(skip)]
    pub error: Option<Error>,
}

impl Failure {
    /// A file that could not be read.
    pub fn error(file: impl Into<String>, error: Error) -> Self {
        let file = file.into();
        let own_cause = error.origin.as_deref().filter(|(origin, _)| *origin == file).map(|(_, cause)| cause);
        let message = own_cause.unwrap_or(&error.message).clone();
        Self { file, message, severity: Severity::Error, superseded_by: None, error: Some(error) }
    }

    pub(crate) fn to_error(&self) -> Option<Error> {
        Some(self.error.clone()?.in_file(&self.file))
    }

    /// A file that was skipped on purpose.
    pub fn note(file: impl Into<String>, message: Message) -> Self {
        Self { file: file.into(), message, severity: Severity::Note, superseded_by: None, error: None }
    }
}
