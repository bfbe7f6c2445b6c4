//! The files that a version 4 map keeps beside its difficulties: the tempo map and the bookmarks.

use std::sync::OnceLock;

use serde_json::Value;

use super::audio_data::AudioData;
use crate::chart::Meta;
use crate::formats::TextFile;
use crate::formats::json::{self, items, number, text};
use crate::model::{Beat, Marker};

/// Parsed once for all of a map's difficulties.
#[derive(Default)]
pub(super) struct Companions {
    paths: Vec<String>,
    parsed: OnceLock<Parsed>,
}

#[derive(Default)]
pub(super) struct Parsed {
    pub audio_data: Option<AudioData>,
    /// The bookmark files that could not be read.
    pub damaged: Vec<String>,
    bookmark_sets: Vec<Value>,
}

impl Companions {
    pub fn new(audio_data: String, members: &[&str]) -> Self {
        let bookmarks = members.iter().filter(|path| is_bookmark_file(path)).map(|path| (*path).to_owned());
        Self { paths: bookmarks.chain([audio_data]).collect(), parsed: OnceLock::new() }
    }

    pub fn paths(&self) -> &[String] {
        &self.paths
    }

    pub fn is_parsed(&self) -> bool {
        self.parsed.get().is_some()
    }

    pub fn parsed(&self, files: &[TextFile]) -> &Parsed {
        self.parsed.get_or_init(|| {
            let mut parsed = Parsed::default();
            for file in files {
                match (is_bookmark_file(&file.path), json::parse(&file.text)) {
                    (true, Ok(set)) => parsed.bookmark_sets.push(set),
                    (true, Err(_)) => parsed.damaged.push(file.path.clone()),
                    // A version 4 difficulty warns if there is no audio data.
                    (false, root) => parsed.audio_data = root.ok().and_then(|root| AudioData::read(&root)),
                }
            }
            parsed
        })
    }
}

impl Parsed {
    pub fn bookmarks_of(&self, meta: &Meta) -> impl Iterator<Item = Marker> {
        let is_for_chart = |set: &&Value| {
            text(&set["difficulty"]).eq_ignore_ascii_case(&meta.difficulty)
                && Some(text(&set["characteristic"])) == meta.mode.as_deref()
        };
        self.bookmark_sets.iter().filter(is_for_chart).flat_map(|set| items(&set["bookmarks"])).filter_map(
            |bookmark| {
                let name = ["label", "text"]
                    .map(|key| text(&bookmark[key]))
                    .into_iter()
                    .find(|name| !name.is_empty());
                Some(Marker::new(Beat(number(&bookmark["beat"])?), name.unwrap_or_default()))
            },
        )
    }
}

fn is_bookmark_file(path: &str) -> bool {
    let path = path.to_ascii_lowercase();
    path.ends_with(".bookmarks.dat")
        && path.rsplit('/').nth(1) == Some("bookmarks")
        && !path.contains("autosaves/")
}
