//! What `.ksh` and `.kson` have in common.

use lanesheet_locales::message;

use super::number::finite;
use super::references::list_meta_references;
use super::{FileRole, Reference};
use crate::chart::Meta;
use crate::games::ksm::{Objects, Spin};
use crate::model::{BpmRange, Code, Limit, Place, Report, Timing, path};

pub(super) const DIFFICULTIES: [&str; 4] = ["light", "challenge", "extended", "infinite"];
/// What SOUND VOLTEX calls them.
const ARCADE_NAMES: [&str; 4] = ["NOV", "ADV", "EXH", "MXM"];

/// A name that the game does not know takes the hardest slot, and is kept for display.
pub(super) fn set_difficulty(meta: &mut Meta, name: &str) {
    let rank = DIFFICULTIES.iter().position(|known| known.eq_ignore_ascii_case(name));
    meta.rank = rank.unwrap_or(DIFFICULTIES.len() - 1) as u8;
    meta.difficulty = match rank {
        None if !name.is_empty() => name.to_owned(),
        _ => DIFFICULTIES[usize::from(meta.rank)].to_owned(),
    };
    let label = |difficulty: &str| match meta.level {
        Some(level) => message!("difficulty-and-level", difficulty = difficulty, level = level),
        None => message!("verbatim", text = difficulty),
    };
    let is_known = rank.is_some() || name.is_empty();
    meta.arcade_label = is_known.then(|| label(ARCADE_NAMES[usize::from(meta.rank)]));
    meta.label = label(&meta.capitalised_difficulty());
}

/// The path that `text` names. A name with no extension is one of the game's own pictures or sounds.
pub(super) fn parse_file_name(text: &str) -> Option<String> {
    path::reference(text).filter(|name| name.contains('.'))
}

/// The references of a chart with this `meta`, whose other keys name these files.
pub(super) fn list_references<'a>(
    meta: &Meta,
    names: impl IntoIterator<Item = (FileRole, &'a str)>,
) -> Vec<Reference> {
    let mut references = list_meta_references(meta);
    for (role, path) in names.into_iter().filter_map(|(role, name)| Some((role, parse_file_name(name)?))) {
        if role == FileRole::Video {
            // KSM v2 plays an MP4 of the same name in place of a video in an older format.
            let stem = path.rsplit_once('.').map_or(path.as_str(), |(stem, _)| stem);
            references.push(Reference::conventional(role, &format!("{stem}.mp4")));
        }
        references.push(Reference::named(role, path));
    }
    references
}

/// The tempo `label` of the song list, such as `96-448`. One number that only repeats the first tempo states nothing.
pub(super) fn parse_display_bpm(label: &str, timing: &Timing) -> Option<BpmRange> {
    let (first, second) = label.split_once('-').unwrap_or((label, label));
    let range = BpmRange::new(finite(first)?, finite(second)?)?;
    let first_bpm = timing.tempos()[0].bpm;
    (!range.is_same_as(BpmRange { min: first_bpm, max: first_bpm })).then_some(range)
}

/// The game keeps three decimals, so anything below half a thousandth is no tempo.
pub(super) fn rounded_bpm(bpm: f64) -> Option<f64> {
    Some((bpm * 1000.0).round() / 1000.0).filter(|bpm| *bpm > 0.0 && bpm.is_finite())
}

pub(super) fn check_spin(objects: &Objects, spin: &Spin, place: Place<'_>, report: &mut Report) {
    let message = match objects.slam_of(spin) {
        Some((laser, index)) if laser.points[index].direction() == spin.direction => return,
        Some(_) => message!("spin-against-slam"),
        None => message!("spin-without-slam"),
    };
    report.add(Code::SpinWithoutSlam, place.at(spin.beat), message);
}

pub(super) fn check_count(objects: &Objects) -> Result<(), Limit> {
    let notes: usize = objects.buttons.iter().map(Vec::len).sum();
    let laser_points: usize = objects.lasers.iter().flatten().map(|laser| laser.points.len()).sum();
    Limit::Objects.check((notes + laser_points + objects.spins.len()) as f64)
}
