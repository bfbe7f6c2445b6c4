//! The files that an info file names besides its difficulties, its song and its cover, and those that its mods load.

use serde_json::Value;

use crate::formats::json::{items, lookup, text};
use crate::formats::{FileRole, Reference};

/// Editors find this by name.
const BPM_INFO: &str = "BPMInfo.dat";
const CINEMA_SETTINGS: &str = "cinema-video.json";
const VIVIFY_BUNDLES: [&str; 3] =
    ["bundleWindows2019.vivify", "bundleWindows2021.vivify", "bundleAndroid2021.vivify"];

pub(super) fn list_extra_references(root: &Value) -> Vec<Reference> {
    let sets = items(&root["_difficultyBeatmapSets"]);
    let difficulties = || {
        sets.iter()
            .flat_map(|set| items(&set["_difficultyBeatmaps"]))
            .chain(items(&root["difficultyBeatmaps"]))
    };
    let contributors = collect_items(root, &["_customData._contributors", "customData.contributors"]);
    let modes = sets.iter().chain(collect_items(root, &["customData.characteristics"]));
    let icon_paths = ["_iconPath", "iconPath", "_customData._characteristicIconImageFilename"];
    let icons =
        contributors.into_iter().chain(modes).flat_map(|owner| icon_paths.map(|path| lookup(owner, path)));

    let mut named = vec![
        (FileRole::Sound, &root["songPreviewFilename"]),
        (FileRole::Companion, lookup(root, "audio.audioDataFilename")),
    ];
    named.extend(difficulties().map(|entry| (FileRole::Companion, &entry["lightshowDataFilename"])));
    named.extend(icons.map(|icon| (FileRole::Picture, icon)));

    let mod_lists = [
        "_customData._requirements",
        "_customData._suggestions",
        "customData.requirements",
        "customData.suggestions",
    ];
    let uses_vivify =
        difficulties().flat_map(|entry| collect_items(entry, &mod_lists)).any(|name| text(name) == "Vivify");
    let mod_files = [CINEMA_SETTINGS].into_iter().chain(VIVIFY_BUNDLES.into_iter().filter(|_| uses_vivify));

    let mut references = vec![Reference::conventional(FileRole::Companion, BPM_INFO)];
    references.extend(named.into_iter().filter_map(|(role, name)| Reference::parse(role, text(name))));
    references.extend(mod_files.map(|name| Reference::conventional(FileRole::ModData, name)));
    references
}

/// The items of the lists under `paths`.
fn collect_items<'a>(object: &'a Value, paths: &[&str]) -> Vec<&'a Value> {
    paths.iter().flat_map(|path| items(lookup(object, path))).collect()
}
