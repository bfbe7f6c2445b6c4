//! The files that a `.kson` names, other than its song and its jacket.

use serde_json::Value;

use crate::formats::FileRole;
use crate::formats::json::{items, lookup, members, text};

const FILE_PATHS: [(FileRole, &str); 6] = [
    (FileRole::Picture, "meta.title_img_filename"),
    (FileRole::Picture, "meta.artist_img_filename"),
    (FileRole::Picture, "meta.icon_filename"),
    (FileRole::Picture, "bg.filename"),
    (FileRole::Picture, "bg.legacy.layer.filename"),
    (FileRole::Video, "bg.legacy.movie.filename"),
];

pub(super) fn list_named_files(root: &Value) -> Vec<(FileRole, &str)> {
    let list = |path| items(lookup(root, path)).iter();
    let backgrounds = list("bg.legacy.bg").map(|background| text(&background["filename"]));
    let mixes = list("audio.bgm.legacy.fp_filenames").map(text);
    let key_sounds = ["audio.key_sound.fx.chip_event", "audio.key_sound.laser.slam_event"]
        .into_iter()
        .flat_map(|path| members(lookup(root, path)).map(|(name, _)| name));
    // The definitions are name and value pairs or, in earlier versions, an object.
    let definitions =
        ["audio.audio_effect.fx.def", "audio.audio_effect.laser.def"].into_iter().flat_map(|path| {
            list(path).map(|pair| &pair[1]).chain(members(lookup(root, path)).map(|(_, value)| value))
        });
    let sounds = mixes.chain(key_sounds).chain(definitions.map(|effect| text(lookup(effect, "v.filename"))));

    let mut names = FILE_PATHS.map(|(role, path)| (role, text(lookup(root, path)))).to_vec();
    names.extend(backgrounds.map(|name| (FileRole::Picture, name)));
    names.extend(sounds.map(|name| (FileRole::Sound, name)));
    names
}
