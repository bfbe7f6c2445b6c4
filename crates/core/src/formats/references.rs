//! The files that a chart needs: named by a tag, or found by its game's convention.

use super::{Heading, TextFile};
use crate::chart::Meta;
use crate::model::path;

/// What a game uses a file for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileRole {
    /// The song.
    Audio,
    /// Any other sound, such as a preview.
    Sound,
    /// The cover.
    Jacket,
    /// A wide picture that stands in for a cover.
    Banner,
    /// The picture behind the track.
    Background,
    /// Any other picture.
    Picture,
    /// A video behind the track.
    Video,
    /// Timed lyrics.
    Lyrics,
    /// A picture, a video, a script, or a directory with a script. See [`scripts`](super::scripts).
    Animation,
    /// Text that must pass [`Format::accepts_companion`](super::Format::accepts_companion), such as a map's lights.
    Companion,
    /// A mod's file with a fixed name.
    ModData,
}

/// How a [`Reference`] leads to its file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lookup {
    /// A tag gives the path, so the file is missing if it is not there.
    Named,
    /// The game's convention gives the path.
    Conventional,
    /// The convention gives the path less its extension, which is any that suits the role.
    ConventionalStem,
}

/// One file that a chart needs.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Reference {
    /// What the game uses it for.
    pub role: FileRole,
    /// From the directory of the listed file, with forward slashes.
    pub path: String,
    /// How `path` is to be taken.
    pub lookup: Lookup,
}

/// The directory of a chart, as a game's conventions need it.
pub trait SongDirectory {
    /// Whether `path`, which is relative to it, leads to a file.
    fn contains(&self, path: &str) -> bool;

    /// The names of its own files whose extension suits `role`, sorted without regard to case. None are given if
    /// several songs share the directory.
    fn list_files(&self, role: FileRole) -> Vec<&str>;

    /// The width and the height of one of its pictures, if they are known.
    fn get_picture_size(&self, name: &str) -> Option<(u32, u32)>;
}

/// What [`Format::list_references`](super::Format::list_references) may depend on.
#[derive(Clone, Copy)]
pub struct ReferenceContext<'a> {
    /// The chart.
    pub heading: &'a Heading,
    /// Where the file that lists it is.
    pub directory: &'a dyn SongDirectory,
    /// The file that lists it. Without it the list has only the audio and the pictures that a viewer shows.
    pub file: Option<&'a TextFile>,
}

impl Reference {
    pub(super) fn named(role: FileRole, path: String) -> Self {
        Self { role, path, lookup: Lookup::Named }
    }

    /// The file that a tag's `value` names, unless that is blank.
    pub(super) fn parse(role: FileRole, value: &str) -> Option<Self> {
        Some(Self::named(role, path::reference(value)?))
    }

    pub(super) fn conventional(role: FileRole, path: &str) -> Self {
        Self { role, path: path.to_owned(), lookup: Lookup::Conventional }
    }

    pub(super) fn conventional_stem(role: FileRole, stem: &str) -> Self {
        Self { role, path: stem.to_owned(), lookup: Lookup::ConventionalStem }
    }
}

/// The files that the fields of `meta` name.
pub(super) fn list_meta_references(meta: &Meta) -> Vec<Reference> {
    let fields = [
        (FileRole::Audio, &meta.audio),
        (FileRole::Jacket, &meta.jacket),
        (FileRole::Background, &meta.background),
        (FileRole::Sound, &meta.preview),
        (FileRole::Video, &meta.video),
    ];
    fields.into_iter().filter_map(|(role, path)| Some(Reference::named(role, path.clone()?))).collect()
}
