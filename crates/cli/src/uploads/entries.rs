//! Songs and charts as a batch's index and a site's list give them.

use lanesheet_core::games::GameId;
use lanesheet_files::{Listing, Song};
use serde::{Deserialize, Serialize};

/// A song, as a list needs it.
#[derive(Serialize, Deserialize)]
pub struct SongEntry {
    pub title: String,
    pub artist: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub transliteration: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jacket: Option<String>,
    /// On a site, the song's page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub page: Option<String>,
    pub charts: Vec<ChartEntry>,
}

/// One of its charts, with the attributes that embed it.
#[derive(Serialize, Deserialize)]
pub struct ChartEntry {
    pub src: String,
    pub chart: String,
    pub label: String,
    pub game: GameId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

impl SongEntry {
    /// An entry with no charts yet.
    pub fn of(song: &Song) -> Self {
        let meta = &song.charts[0].meta;
        let title = [Some(song.title.as_str()), meta.subtitle.as_deref()].into_iter().flatten();
        Self {
            title: title.collect::<Vec<_>>().join(" "),
            artist: song.artist.clone(),
            transliteration: meta.transliteration.clone(),
            jacket: None,
            page: None,
            charts: Vec::new(),
        }
    }
}

impl ChartEntry {
    pub fn of(listing: &Listing, src: &str, picture: Option<String>) -> Self {
        let Listing { id, label, meta, .. } = listing;
        Self {
            src: src.to_owned(),
            chart: id.to_string(),
            label: label.to_string(),
            game: meta.game,
            level: meta.level,
            picture,
        }
    }
}
