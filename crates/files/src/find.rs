//! Picking one of an input's charts.

use lanesheet_core::path::file_name;
use lanesheet_core::{Message, message};

use crate::error::{Error, ErrorCode};
use crate::host::{Host, fold};
use crate::listing::{Listing, Song};

/// How many of an input's charts an error message offers.
const MAX_CHOICES: usize = 8;

pub(crate) fn listings<'a>(songs: &[&'a Song]) -> impl Iterator<Item = &'a Listing> {
    songs.iter().flat_map(|song| &song.charts)
}

/// The chart with this id or, less strictly, this path, file name, label or difficulty.
pub(crate) fn by_name<'a>(songs: &[&'a Song], wanted: &str, host: &impl Host) -> Result<&'a Listing, Error> {
    let exactly = || listings(songs).find(|listing| listing.id.to_string() == wanted);
    let by_path = || listings(songs).find(|listing| listing.file == wanted);
    // A link may date from before the song was put in a directory.
    let suffix = format!("/{wanted}");
    let by_suffix = || listings(songs).find(|listing| listing.id.to_string().ends_with(&suffix));
    let names: [fn(&Listing) -> String; 4] = [
        |listing| listing.file.clone(),
        |listing| file_name(&listing.file).to_owned(),
        |listing| listing.label.to_string(),
        |listing| listing.meta.difficulty.clone(),
    ];
    let folded = fold(host, wanted);
    let loosely =
        || names.iter().find_map(|name| listings(songs).find(|listing| fold(host, &name(listing)) == folded));
    exactly().or_else(by_path).or_else(loosely).or_else(by_suffix).ok_or_else(|| {
        let choices =
            listings(songs).take(MAX_CHOICES).map(|listing| Message::verbatim(listing.id.to_string()));
        let message = message!("no-such-chart", name = wanted, choices = choices.collect::<Vec<_>>());
        Error::new(ErrorCode::NoSuchChart, message)
    })
}

/// The order in which to try charts when none is named: each song's first choice, then its others from the hardest.
pub(crate) fn by_default<'a>(songs: &[&'a Song]) -> impl Iterator<Item = &'a Listing> {
    songs.iter().flat_map(|song| {
        let (first, others): (Vec<_>, Vec<_>) =
            song.charts.iter().rev().partition(|chart| chart.id == song.first);
        first.into_iter().chain(others)
    })
}

/// The chart that is most like one from another input, however unlike that is.
pub(crate) fn counterpart<'a>(songs: &[&'a Song], other: &Listing) -> &'a Listing {
    let likeness = |listing: &&Listing| {
        let (here, there) = (&listing.meta, &other.meta);
        let same_name = file_name(&listing.file) == file_name(&other.file);
        let same_difficulty = (&here.difficulty, &here.mode) == (&there.difficulty, &there.mode);
        (
            is_revision(listing, other),
            listing.id == other.id,
            here.title == there.title,
            same_name,
            same_difficulty,
            here.rank,
        )
    };
    listings(songs).max_by_key(likeness).unwrap_or(&songs[0].charts[0])
}

/// Whether two listings are saves of one chart. Every song has an `mxm.ksh`, so a name is not enough.
pub(crate) fn is_revision(one: &Listing, other: &Listing) -> bool {
    fn identity(Listing { id, file, meta, .. }: &Listing) -> impl PartialEq {
        (file_name(file), id.slot, &meta.title, &meta.artist, &meta.difficulty, &meta.mode)
    }
    !one.meta.title.is_empty() && identity(one) == identity(other)
}
