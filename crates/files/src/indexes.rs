//! Which files belong together, by their names alone. Some songs have an index that lists their charts.

use std::collections::HashMap;

use lanesheet_core::formats::{FORMATS, Format, IndexName, Membership};
use lanesheet_core::path::{file_name, folder};

use crate::paths::{Role, role_of};

/// How far above a file its index may be. It keeps a crafted path from taking quadratic time.
const MAX_MEMBER_DEPTH: usize = 8;

/// A file that lists the charts of its folder. Files are given as indices into the paths.
pub(crate) struct Index {
    pub file: usize,
    pub format: &'static dyn Format,
    pub name: IndexName,
    pub members: Vec<(usize, Membership)>,
}

pub(crate) fn is_index(path: &str) -> bool {
    FORMATS.iter().any(|format| format.index_name(file_name(path)).is_some())
}

/// Sorts the files that may be charts into indexes with their members, and files that stand alone.
pub(crate) fn find(paths: &[&str]) -> (Vec<Index>, Vec<usize>) {
    let may_hold_charts =
        |file: &usize| matches!(role_of(paths[*file]), Role::Chart | Role::Archive | Role::Unknown);
    let files: Vec<usize> = (0..paths.len()).filter(may_hold_charts).collect();
    let mut by_folder: HashMap<&str, Index> = HashMap::new();
    for &file in &files {
        let named =
            FORMATS.iter().find_map(|format| Some((*format, format.index_name(file_name(paths[file]))?)));
        let Some((format, name)) = named else { continue };
        let is_better = |rival: &Index| (name, paths[rival.file].len()) > (rival.name, paths[file].len());
        if by_folder.get(folder(paths[file])).is_none_or(is_better) {
            by_folder.insert(folder(paths[file]), Index { file, format, name, members: Vec::new() });
        }
    }

    let (mut leaders, mut singles) = (Vec::new(), Vec::new());
    for file in files {
        let path = paths[file];
        let above =
            path.rmatch_indices('/').map(|(end, _)| (&path[..end], &path[end + 1..])).chain([("", path)]);
        // The outermost index wins, since an autosave has one of its own.
        let owner = above.take(MAX_MEMBER_DEPTH).filter_map(|(folder, rest)| {
            let index = by_folder.get(folder).filter(|index| index.file != file)?;
            Some((folder, index.format.membership(rest)?))
        });
        match owner.last() {
            Some((folder, membership)) => {
                by_folder.entry(folder).and_modify(|index| index.members.push((file, membership)));
            }
            None if by_folder.get(folder(path)).is_some_and(|index| index.file == file) => {
                leaders.push(folder(path));
            }
            None => singles.push(file),
        }
    }
    (leaders.into_iter().filter_map(|folder| by_folder.remove(folder)).collect(), singles)
}
