//! Dividing a tree of files into units of work.

use std::collections::{BTreeMap, HashMap};

use lanesheet_core::formats::FORMATS;
use lanesheet_core::path::{extension, folder, stem};

use crate::indexes::{Index, find};
use crate::paths::{Role, role_of};
use crate::superseded::{find_precedence, is_song_directory};

/// Files that make sense only together, and so are worked on as one.
#[derive(Debug, Clone, PartialEq)]
pub struct Upload {
    /// The folder of a song that has an index. `None` for a zip, or a chart with the files that go with it.
    pub folder: Option<String>,
    /// Indices into the paths given. The first is the index, the zip or the preferred chart.
    pub files: Vec<usize>,
}

/// Divides a tree into uploads: each song with an index or a directory of its own, with its media; and each other
/// file that may be a chart.
pub fn uploads(paths: &[&str]) -> Vec<Upload> {
    let (indexes, mut singles) = find(paths);
    let mut media: HashMap<&str, Vec<usize>> = HashMap::new();
    for (file, path) in
        paths.iter().enumerate().filter(|(_, path)| role_of(path).is_media() || role_of(path) == Role::Lyrics)
    {
        media.entry(folder(path)).or_default().push(file);
    }
    let get_media = |directory: &str| media.get(directory).into_iter().flatten().copied();

    let mut uploads = Vec::new();
    for Index { file, members, .. } in indexes {
        let directory = folder(paths[file]);
        let files = [file].into_iter().chain(members.into_iter().map(|(member, _)| member));
        uploads.push(Upload {
            folder: Some(directory.to_owned()),
            files: files.chain(get_media(directory)).collect(),
        });
    }
    let mut simfiles: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for file in singles.extract_if(.., |file| is_simfile(paths[*file])) {
        simfiles.entry(folder(paths[file])).or_default().push(file);
    }
    for (directory, mut files) in simfiles {
        files.sort_by_key(|file| find_precedence(paths[*file]).map_or(usize::MAX, |(_, rank)| rank));
        if is_song_directory(files.iter().map(|file| paths[*file])) {
            files.extend(get_media(directory));
            uploads.push(Upload { folder: None, files });
            continue;
        }
        // Only its content tells which song a supplement belongs to.
        if files.iter().any(|file| find_precedence(paths[*file]).is_none()) {
            uploads.push(Upload { folder: None, files });
            continue;
        }
        let mut by_stem: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for file in files {
            by_stem.entry(stem(paths[file]).to_ascii_lowercase()).or_default().push(file);
        }
        uploads.extend(by_stem.into_values().map(|files| Upload { folder: None, files }));
    }
    uploads.extend(singles.into_iter().map(|file| Upload { folder: None, files: vec![file] }));
    uploads
}

/// Whether the file is of a format whose game takes a directory for one song.
fn is_simfile(path: &str) -> bool {
    let formats = FORMATS.iter().filter(|format| !format.precedence().is_empty());
    let mut extensions = formats.flat_map(|format| format.precedence().iter().chain(format.extensions()));
    extensions.any(|known| known.eq_ignore_ascii_case(extension(path)))
}
