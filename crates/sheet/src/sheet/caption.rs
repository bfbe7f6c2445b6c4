use lanesheet_core::{Chart, Message, message};
use serde::Serialize;

/// The words that head a sheet, the same on the page and in a picture.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Caption {
    /// The title, with its subtitle.
    pub title: String,
    /// Blank if the chart names none.
    pub artist: String,
    /// The difficulty, with its level: `Infinite 18`.
    pub difficulty: String,
    /// Tempo, length, combo, the chart's author, and what the sheet leaves out or assumes.
    pub facts: Vec<String>,
}

impl Caption {
    /// The caption of a chart as it was written. `arcade` chooses the arcade's name for its difficulty.
    pub fn of(chart: &Chart, arcade: bool) -> Self {
        let meta = &chart.meta;
        let title = match (meta.title.as_str(), &meta.subtitle) {
            ("", _) => message!("untitled").to_string(),
            (title, Some(subtitle)) => {
                message!("title-and-subtitle", title = title, subtitle = subtitle).to_string()
            }
            (title, None) => title.to_owned(),
        };
        let facts = chart.facts().iter().map(Message::to_string).collect();
        Self { title, artist: meta.artist.clone(), difficulty: meta.label_for(arcade).to_string(), facts }
    }

    /// Adds a sheet's remarks. A picture gets passed around without the settings that made it.
    pub(crate) fn with_remarks(mut self, remarks: &[Message]) -> Self {
        self.facts.splice(0..0, remarks.iter().map(Message::to_string));
        self
    }

    /// Replaces the chart's own facts, which a comparison would make ambiguous.
    pub(crate) fn with_only(mut self, remarks: &[Message]) -> Self {
        self.facts.clear();
        self.with_remarks(remarks)
    }
}
