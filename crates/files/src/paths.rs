//! Paths within an input. They are only ever keys into it, never handed to a file system.

use lanesheet_core::formats::{FORMATS, FileRole, Format};
use lanesheet_core::path::{extension, file_name, stem};

/// What a file's name suggests. Whether it is a chart is still decided by its content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// A file of one of the formats.
    Chart,
    /// A zip, or an archive that we cannot open.
    Archive,
    /// A song or a sound.
    Audio,
    /// A jacket or a background.
    Picture,
    /// A video behind the track.
    Video,
    /// Timed lyrics.
    Lyrics,
    /// Programs, project files and what operating systems leave behind.
    Clutter,
    /// Its name says nothing.
    Unknown,
}

const EXTENSIONS: [(Role, &str); 6] = [
    (Role::Archive, "zip rar 7z"),
    (Role::Audio, "ogg egg mp3 wav flac m4a aac opus oga wma mp2"),
    (Role::Picture, "png jpg jpeg gif bmp webp avif"),
    (Role::Video, "mp4 avi wmv mpg mpeg mov mkv webm flv f4v ogv"),
    (Role::Lyrics, "lrc"),
    (Role::Clutter, "psd xcf tga dds ico pdf exe dll db vivify ats"),
];

impl Role {
    /// Whether it is a sound, a picture or a video.
    pub fn is_media(self) -> bool {
        matches!(self, Self::Audio | Self::Picture | Self::Video)
    }
}

impl From<FileRole> for Role {
    fn from(role: FileRole) -> Self {
        match role {
            FileRole::Audio | FileRole::Sound => Self::Audio,
            FileRole::Jacket | FileRole::Banner | FileRole::Background | FileRole::Picture => Self::Picture,
            FileRole::Video => Self::Video,
            FileRole::Lyrics => Self::Lyrics,
            FileRole::Animation | FileRole::Companion | FileRole::ModData => Self::Unknown,
        }
    }
}

/// What a path's extension, or a folder on it, says of the file.
pub fn role_of(path: &str) -> Role {
    if path.split('/').any(|part| part == "__MACOSX" || part == ".git" || part.starts_with("._")) {
        return Role::Clutter;
    }
    let given = extension(path);
    let is_backup_of = |format: &&dyn Format| {
        format.backup_extension().is_some_and(|ending| ending.eq_ignore_ascii_case(given))
            && format.extensions().iter().any(|own| own.eq_ignore_ascii_case(extension(stem(path))))
    };
    if FORMATS.iter().any(is_backup_of) {
        return Role::Clutter;
    }
    let mut roles = [Role::Chart].into_iter().chain(EXTENSIONS.map(|(role, _)| role));
    roles
        .find(|role| extensions(*role).any(|known| known.eq_ignore_ascii_case(given)))
        .unwrap_or(Role::Unknown)
}

/// The extensions that have this role.
pub fn extensions(role: Role) -> impl Iterator<Item = &'static str> {
    let of_formats =
        FORMATS.iter().filter(move |_| role == Role::Chart).flat_map(|format| format.extensions());
    let others = EXTENSIONS.into_iter().filter(move |(listed, _)| *listed == role);
    of_formats.copied().chain(others.flat_map(|(_, list)| list.split(' ')))
}

/// Whether a reference is a file's name alone, with an extension of this role.
pub(crate) fn is_plain_name(reference: &str, role: Role) -> bool {
    !reference.contains(['/', '\\']) && role_of(reference) == role
}

/// Whether `path` is `folder` itself or lies under it.
pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    folder.is_empty()
        || path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// An entry's name under `parent`, with forward slashes and no `..`.
pub(crate) fn inside(parent: &str, name: &str) -> String {
    let parts = parent.split('/').chain(name.split(['/', '\\']));
    parts.filter(|part| !matches!(*part, "" | "." | "..")).collect::<Vec<_>>().join("/")
}

/// Where a chart's reference leads, or `None` if that is outside the input.
pub(crate) fn resolve(folder: &str, reference: &str) -> Option<String> {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(reference.split('/')) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts.join("/"))
}

/// `a (2).ksh` for `a.ksh`.
pub(crate) fn numbered(path: &str, number: usize) -> String {
    let ending = file_name(path).rsplit_once('.').map_or(0, |(_, extension)| extension.len() + 1);
    let (stem, ending) = path.split_at(path.len() - ending);
    format!("{stem} ({number}){ending}")
}
