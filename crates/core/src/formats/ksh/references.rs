//! The files that the options and the effect definitions of a `.ksh` name.

use super::line::Line;
use crate::formats::FileRole;
use crate::formats::lines::Lines;

pub(super) fn list_named_files(text: &str) -> Vec<(FileRole, &str)> {
    let (mut names, mut is_in_header) = (Vec::new(), true);
    for (_, line) in Lines::new(text) {
        match Line::classify(line) {
            Line::Bar { .. } => is_in_header = false,
            Line::Option { key, value } => {
                let mut fields = value.split(';');
                match (key, is_in_header) {
                    // The first is the song, which the heading has.
                    ("m", true) => names.extend(fields.skip(1).map(|name| (FileRole::Sound, name))),
                    ("title_img" | "artist_img" | "icon", true) => names.push((FileRole::Picture, value)),
                    ("bg", true) => names.extend(fields.map(|name| (FileRole::Picture, name))),
                    ("layer", true) => {
                        names.extend(fields.next().map(|name| (FileRole::Picture, trim_layer(name))));
                    }
                    ("v", true) => names.push((FileRole::Video, value)),
                    ("fx-l_se" | "fx-r_se" | "chokkakuse", _) => {
                        names.extend(fields.next().map(|name| (FileRole::Sound, name)));
                    }
                    _ => {}
                }
            }
            Line::Inert => {
                let parameters = line.splitn(3, ' ').nth(2).unwrap_or_default().split(';');
                let files = parameters.filter_map(|parameter| parameter.strip_prefix("fileName="));
                names.extend(files.map(|name| (FileRole::Sound, name)));
            }
            Line::Row(_) | Line::Comment(_) | Line::Unknown => {}
        }
    }
    names
}

/// Before version 1.67 a layer's numbers followed its name after slashes: `glow.gif/600/3`.
fn trim_layer(mut name: &str) -> &str {
    while let Some((start, number)) = name.rsplit_once('/')
        && number.trim().parse::<i64>().is_ok()
    {
        name = start;
    }
    name
}
