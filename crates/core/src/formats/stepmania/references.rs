//! The files that a simfile needs.

use super::tags::{Tag, find_last, tags};
use crate::formats::{FileRole, Reference, ReferenceContext, SongDirectory};

/// The tags that name one file. A chart of an `.ssc` may have them too.
const FILE_TAGS: [(&str, FileRole); 3] =
    [("PREVIEW", FileRole::Sound), ("PREVIEWVID", FileRole::Video), ("LYRICSPATH", FileRole::Lyrics)];
const BACKGROUND_TAGS: [&str; 5] = ["BGCHANGES", "BGCHANGES1", "BGCHANGES2", "BETTERBGCHANGES", "ANIMATIONS"];
/// The indices of the fields of a background or foreground change that name a file.
const FILE_FIELDS: [usize; 2] = [1, 7];
/// Values of those fields that name no file.
const CHANGE_KEYWORDS: [&str; 3] = ["-nosongbg-", "-random-", "songbackground"];

pub(super) fn list_references(
    ReferenceContext { heading, directory, file }: ReferenceContext<'_>,
) -> Vec<Reference> {
    let audio = heading.meta.audio.as_deref();
    let mut references = Vec::from_iter(audio.map(|path| Reference::named(FileRole::Audio, path.to_owned())));
    if !audio.is_some_and(|path| directory.contains(path)) {
        let names = directory.list_files(FileRole::Audio);
        references.extend(choose_audio(&names).map(|name| Reference::conventional(FileRole::Audio, name)));
    }
    if let Some(pictures) = &heading.picture_tags {
        references.extend(pictures.list_references(directory));
    }
    // The game reads only the charts of an `.edit`.
    if let Some(file) = file.filter(|_| !heading.is_supplement) {
        let tags: Vec<Tag<'_>> = tags(&file.text, 0..file.text.len()).collect();
        references.extend(list_extra_references(&tags, directory));
    }
    references
}

/// The game takes the first, unless that is the preview clip of a converted `.ksf`.
fn choose_audio<'a>(names: &[&'a str]) -> Option<&'a str> {
    match names {
        [first, second, ..] if first.to_ascii_lowercase().starts_with("intro") => Some(second),
        _ => names.first().copied(),
    }
}

/// All but the song and the pictures.
fn list_extra_references(tags: &[Tag<'_>], directory: &dyn SongDirectory) -> Vec<Reference> {
    let (mut references, mut has_background_change) = (Vec::new(), false);
    for tag in tags {
        let is_background = BACKGROUND_TAGS.iter().any(|name| tag.is(name));
        if let Some((_, role)) = FILE_TAGS.iter().find(|(name, _)| tag.is(name)) {
            references.extend(Reference::parse(*role, &tag.value.text()));
        } else if tag.is("KEYSOUNDS") || tag.is("INSTRUMENTTRACK") {
            // An instrument's track is `Guitar=name`.
            let text = tag.value.text();
            let names = text.split(',').filter_map(|item| item.rsplit('=').next());
            references.extend(names.filter_map(|name| Reference::parse(FileRole::Sound, name)));
        } else if is_background || tag.is("FGCHANGES") {
            let text = tag.value.text();
            has_background_change |= is_background && !text.is_empty();
            let names = list_change_files(&text, directory).into_iter();
            references.extend(names.filter_map(|name| Reference::parse(FileRole::Animation, name)));
        }
    }

    if !find_last(tags, "LYRICSPATH").is_some_and(|value| directory.contains(&value.text())) {
        let first = directory.list_files(FileRole::Lyrics).into_iter().next();
        references.extend(first.map(|name| Reference::conventional(FileRole::Lyrics, name)));
    }
    if let (false, &[only]) = (has_background_change, &directory.list_files(FileRole::Video)[..]) {
        references.push(Reference::conventional(FileRole::Video, only));
    }
    references
}

/// The file names in `beat=name=rate=…,beat=name=…`. As in the game, an existing file may have a comma in its name.
fn list_change_files<'a>(mut text: &'a str, directory: &dyn SongDirectory) -> Vec<&'a str> {
    let (mut names, mut field_index) = (Vec::new(), 0);
    while !text.is_empty() {
        let mut end = text.find(['=', ',']).unwrap_or(text.len());
        if FILE_FIELDS.contains(&field_index) {
            let long_end = text.find('=').unwrap_or(text.len());
            if long_end > end && directory.contains(text[..long_end].trim()) {
                end = long_end;
            }
            names.push(text[..end].trim());
        }
        field_index = if text[end..].starts_with('=') { field_index + 1 } else { 0 };
        text = text.get(end + 1..).unwrap_or_default();
    }
    names.retain(|name| !CHANGE_KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(name)));
    names
}
