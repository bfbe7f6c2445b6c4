//! Which picture of a song's directory the game uses for what: by its tag, then by its name, then by its size.

use std::collections::HashSet;

use super::tags::{Tag, find_last};
use crate::formats::scripts::is_script;
use crate::formats::{FileRole, Reference, SongDirectory};
use crate::model::path;

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Jacket,
    Banner,
    Background,
    CdTitle,
    Disc,
    CdImage,
}

/// Each slot with its tag, in the order of [`Slot`].
const SLOTS: [(Slot, &str); 6] = [
    (Slot::Jacket, "JACKET"),
    (Slot::Banner, "BANNER"),
    (Slot::Background, "BACKGROUND"),
    (Slot::CdTitle, "CDTITLE"),
    (Slot::Disc, "DISCIMAGE"),
    (Slot::CdImage, "CDIMAGE"),
];

/// The path that a song's tags give for each slot.
#[derive(Default)]
pub(in crate::formats) struct PictureTags([Option<String>; SLOTS.len()]);

impl PictureTags {
    pub(super) fn read(song_tags: &[Tag<'_>]) -> Self {
        Self(SLOTS.map(|(_, name)| path::reference(&find_last(song_tags, name)?.text())))
    }

    /// The named pictures, and then the game's choice for each slot whose tag leads to no file.
    pub(super) fn list_references(&self, directory: &dyn SongDirectory) -> Vec<Reference> {
        let names = directory.list_files(FileRole::Picture);
        let mut chosen = SLOTS.map(|(slot, _)| {
            let named = self.0[slot as usize].as_deref().filter(|path| directory.contains(path));
            named.or_else(|| names.iter().copied().find(|name| slot.matches_name(name)))
        });
        let classified: HashSet<String> =
            chosen.iter().flatten().map(|name| name.to_ascii_lowercase()).collect();
        for name in names.iter().filter(|name| !classified.contains(&name.to_ascii_lowercase())) {
            let is_free = |slot: Slot| chosen[slot as usize].is_none();
            // The game stops here, even if it has no jacket yet.
            if ![Slot::Banner, Slot::Background, Slot::CdTitle].into_iter().any(is_free) {
                break;
            }
            if let Some(slot) = directory.get_picture_size(name).and_then(|size| classify_size(size, is_free))
            {
                chosen[slot as usize] = Some(name);
            }
        }

        let mut references = Vec::new();
        for ((slot, _), (named, chosen)) in SLOTS.into_iter().zip(self.0.iter().zip(chosen)) {
            // The game runs a script that stands in for a picture.
            let role =
                if named.as_deref().is_some_and(is_script) { FileRole::Animation } else { slot.role() };
            references.extend(named.clone().map(|path| Reference::named(role, path)));
            let found = chosen.filter(|name| named.as_deref() != Some(name));
            references.extend(found.map(|name| Reference::conventional(slot.role(), name)));
        }
        references
    }
}

impl Slot {
    fn role(self) -> FileRole {
        match self {
            Self::Jacket => FileRole::Jacket,
            Self::Banner => FileRole::Banner,
            Self::Background => FileRole::Background,
            Self::CdTitle | Self::Disc | Self::CdImage => FileRole::Picture,
        }
    }

    fn matches_name(self, name: &str) -> bool {
        let stem = path::stem(name).to_ascii_lowercase();
        match self {
            Self::Jacket => stem.starts_with("jk_") || stem.contains("jacket") || stem.contains("albumart"),
            Self::Banner => stem.contains("banner") || stem.ends_with(" bn"),
            Self::Background => stem.contains("background") || stem.ends_with("bg"),
            Self::CdTitle => stem.contains("cdtitle"),
            Self::Disc => stem.ends_with(" disc") || stem.ends_with(" title"),
            Self::CdImage => stem.ends_with("-cd"),
        }
    }
}

/// The first free slot that a picture of this size fits.
fn classify_size((width, height): (u32, u32), is_free: impl Fn(Slot) -> bool) -> Option<Slot> {
    let is_usual_banner = (100..=320).contains(&width) && (50..=240).contains(&height);
    let is_large_banner = width > 200 && u64::from(width) > 2 * u64::from(height);
    let fits = [
        (Slot::Background, width >= 320 && height >= 240),
        (Slot::Banner, is_usual_banner || is_large_banner),
        (Slot::CdTitle, width <= 100 && height <= 48),
        (Slot::Jacket, width == height),
        (Slot::Disc, width > height && !is_free(Slot::Banner)),
        (Slot::CdImage, width == height),
    ];
    fits.into_iter().find_map(|(slot, fits)| (fits && is_free(slot)).then_some(slot))
}
