//! The names of a song's files on a site. They are its URLs, so they must last.

use std::collections::HashSet;

use lanesheet_core::games::GameId;
use lanesheet_files::Song;
use serde_json::json;

use crate::uploads::jobs::Job;
use crate::uploads::names;

#[derive(Debug)]
pub struct PageNames {
    readable: String,
    /// The song's directory, title and game.
    identity: String,
    /// The same with its first file, for a song whose `identity` another song has.
    qualified_identity: String,
    is_qualified: bool,
}

impl PageNames {
    pub fn new(job: &Job, song: &Song) -> Self {
        let meta = &song.charts[0].meta;
        // Those of K-Shoot MANIA come from the title as written.
        let is_transliterated = meta.is_title_transliterated && meta.game != GameId::Ksm;
        let readable = meta.transliteration.as_ref().filter(|_| is_transliterated).unwrap_or(&song.title);
        let identity = json!([job.locate(&song.folder), song.title, meta.game]).to_string();
        let first_file = song.charts.iter().map(|chart| &chart.file).min();
        let qualified_identity = json!([identity, first_file]).to_string();
        Self { readable: readable.clone(), identity, qualified_identity, is_qualified: false }
    }

    /// The name of the song's file of this `kind`, which is blank for its page and its zip.
    pub fn get_name(&self, kind: &str, extension: &str) -> String {
        let identity = if self.is_qualified { &self.qualified_identity } else { &self.identity };
        names::file(&format!("{} {kind}", self.readable), identity, extension)
    }

    fn get_page(&self, identity: &str) -> String {
        names::file(&self.readable, identity, "html")
    }
}

/// Gives each song a page of its own. Each comes with the pages that its upload had, and keeps the one that was its.
pub fn make_unique(mut songs: Vec<(&mut PageNames, &HashSet<String>)>) {
    songs.sort_by_cached_key(|(names, earlier)| !earlier.contains(&names.get_page(&names.identity)));
    let mut taken = HashSet::new();
    for (names, earlier) in songs {
        names.is_qualified = earlier.contains(&names.get_page(&names.qualified_identity))
            || !taken.insert(names.get_page(&names.identity));
    }
}
