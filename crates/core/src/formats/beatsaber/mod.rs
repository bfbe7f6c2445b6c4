//! Beat Saber's maps: an info file that lists difficulties, each in a file of its own.

mod audio_data;
mod companions;
mod difficulty;
mod difficulty_info;
mod folder;
mod info;
mod references;

use std::sync::Arc;

use lanesheet_locales::message;

use self::companions::Companions;
use self::difficulty_info::DifficultyInfo;
use super::heading::Reader;
use super::json::{self, Cursor};
use super::references::list_meta_references;
use super::{
    Format, Heading, IndexName, ListContext, Marks, Media, Membership, ReadError, Reference,
    ReferenceContext, TextFile,
};
use crate::chart::Chart;
use crate::model::{Diagnostic, Limit, path};

/// The top-level keys of bookmarks and lights that neither a difficulty nor a tempo map has.
const COMPANION_KEYS: [&str; 4] = ["bookmarks", "waypoints", "eventBoxGroups", "colorBoostEvents"];

/// `Info.dat`, or version 1's `info.json`.
pub(super) struct MapInfo;
/// A difficulty's file, with no info file to go by.
pub(super) struct Beatmap;
/// A tempo map, which is recognised only to say what it is.
pub(super) struct MapAudioData;

struct DifficultyReader {
    listed: DifficultyInfo,
    companions: Arc<Companions>,
}

impl Format for MapInfo {
    fn extensions(&self) -> &'static [&'static str] {
        &["dat"]
    }

    fn marks(&self) -> Marks {
        Marks::JsonKeys(&[
            "_songName",
            "_difficultyBeatmapSets",
            "song",
            "difficultyBeatmaps",
            "difficultyLevels",
        ])
    }

    fn list(&self, file: &TextFile, context: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        let info = info::read(&file.text)?;
        let companions = Arc::new(Companions::new(info.audio_data, context.members));
        let heading = |(index, listed): (usize, &DifficultyInfo)| {
            // Two modes may name one file, and each is a chart.
            let sharing = |among: &[DifficultyInfo]| {
                among.iter().filter(|other| other.file.eq_ignore_ascii_case(&listed.file)).count()
            };
            let reader = DifficultyReader { listed: listed.clone(), companions: Arc::clone(&companions) };
            let mut heading = Heading::new(listed.meta.clone(), file, reader)?;
            heading.file = Some(listed.file.clone());
            heading.slot =
                (sharing(&info.difficulties) > 1).then(|| sharing(&info.difficulties[..index]) as u32);
            Ok(heading)
        };
        info.difficulties.iter().enumerate().map(heading).collect()
    }

    fn size_limit(&self) -> Limit {
        Limit::BeatmapBytes
    }

    fn list_references(
        &self,
        ReferenceContext { heading, file, .. }: ReferenceContext<'_>,
    ) -> Vec<Reference> {
        let mut references = list_meta_references(&heading.meta);
        if let Some(root) = file.and_then(|file| json::parse(&file.text).ok()) {
            references.extend(references::list_extra_references(&root));
        }
        references
    }

    /// It has a key of one of a map's files or, being empty, no key but its version.
    fn accepts_companion(&self, file: &TextFile) -> bool {
        let is_map_key = |key: &str| {
            let has_key = |marks| matches!(marks, Marks::JsonKeys(keys) if keys.contains(&key));
            COMPANION_KEYS.contains(&key) || [Beatmap.marks(), MapAudioData.marks()].into_iter().any(has_key)
        };
        let has_key = |test: &dyn Fn(&str) -> bool| {
            Cursor::find_key(file.text.as_bytes(), |key| test(key).then_some(())).map(|found| found.is_some())
        };
        has_key(&is_map_key) == Ok(true)
            || has_key(&|key| key == "version") == Ok(true) && has_key(&|key| key != "version") == Ok(false)
    }

    fn locate_media(&self, diagnostic: &mut Diagnostic, _: &TextFile, _: Media, _: &str) {
        diagnostic.path = Some("Info.dat".to_owned());
    }

    fn index_name(&self, name: &str) -> Option<IndexName> {
        folder::index_name(name)
    }

    fn membership(&self, path: &str) -> Option<Membership> {
        folder::membership(path)
    }
}

impl Format for Beatmap {
    fn extensions(&self) -> &'static [&'static str] {
        &["dat"]
    }

    fn marks(&self) -> Marks {
        Marks::JsonKeys(&[
            "_notes",
            "_obstacles",
            "_events",
            "colorNotes",
            "bombNotes",
            "obstacles",
            "bpmEvents",
            "colorNotesData",
            "obstaclesData",
            "arcs",
            "chains",
            "basicBeatmapEvents",
            "basicEvents",
        ])
    }

    fn list(&self, file: &TextFile, _: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        if !difficulty::has_object_lists(&file.text)? {
            return Err(ReadError::NoNotes(message!("is-lightshow")));
        }
        let listed =
            DifficultyInfo::lone(path::file_name(path::folder(&file.path)), path::file_name(&file.path));
        Ok(vec![Heading::new(
            listed.meta.clone(),
            file,
            DifficultyReader { listed, companions: Arc::default() },
        )?])
    }

    fn size_limit(&self) -> Limit {
        Limit::BeatmapBytes
    }
}

impl Format for MapAudioData {
    fn extensions(&self) -> &'static [&'static str] {
        &["dat"]
    }

    fn marks(&self) -> Marks {
        Marks::JsonKeys(&["bpmData", "songSampleCount", "_songSampleCount"])
    }

    fn list(&self, _: &TextFile, _: &ListContext<'_>) -> Result<Vec<Heading>, ReadError> {
        Err(ReadError::NoNotes(message!("is-audio-data")))
    }
}

impl Reader for DifficultyReader {
    fn companions(&self) -> &[String] {
        self.companions.paths()
    }

    fn has_cached_companions(&self) -> bool {
        self.companions.is_parsed()
    }

    fn read(&self, file: &TextFile, companions: &[TextFile]) -> Result<Chart, ReadError> {
        difficulty::read(&file.text, &self.listed, self.companions.parsed(companions))
    }
}
