//! The Lua and XML scripts that a simfile runs as its background or foreground.

use crate::model::path;

/// The game loads a directory through the first of these files that it holds.
pub const ENTRY_NAMES: [&str; 3] = ["default.lua", "default.xml", "bganimation.ini"];

/// Besides pictures, sounds and videos: scripts, sprites, shaders, models, textures, fonts and data.
const ASSET_EXTENSIONS: &str =
    "lua xml ini actor redir sprite frag vert glsl txt tga dds ttf otf json lrc sm ssc";
/// No path is longer, in bytes.
const MAX_PATH_LENGTH: usize = 255;

/// Whether the file at `path` is a script.
pub fn is_script(path: &str) -> bool {
    ["lua", "xml"].iter().any(|known| known.eq_ignore_ascii_case(path::extension(path)))
}

/// Whether a script can load the file at `path`, if that is no picture, sound or video.
pub fn is_asset(path: &str) -> bool {
    ASSET_EXTENSIONS.split(' ').any(|known| known.eq_ignore_ascii_case(path::extension(path)))
}

/// The name by which a script may load the file at `path`: `sheet` for `sheet 4x1 (doubleres).png`.
pub fn get_short_name(path: &str) -> &str {
    let stem = path::stem(path);
    let name = stem.split_once(" (").map_or(stem, |(name, _)| name);
    let is_frame_grid = |word: &str| {
        word.split_once('x')
            .is_some_and(|(columns, rows)| [columns, rows].iter().all(|count| count.parse::<u32>().is_ok()))
    };
    name.rsplit_once(' ').filter(|(_, word)| is_frame_grid(word)).map_or(name, |(name, _)| name)
}

/// The strings of `script` that may be paths. A script builds its paths as it runs, so these may be partial.
pub fn list_strings(script: &str) -> impl Iterator<Item = &str> {
    // A string of either kind may hold code with strings of the other kind, so each kind gets its own pass.
    let quoted = script
        .lines()
        .flat_map(|line| ['"', '\''].into_iter().flat_map(|quote| line.split(quote).skip(1).step_by(2)));
    let bracketed = script.split("[[").skip(1).filter_map(|rest| Some(rest.split_once("]]")?.0));
    quoted.chain(bracketed).filter(|string| (1..=MAX_PATH_LENGTH).contains(&string.len()))
}

#[cfg(test)]
mod tests {
    use super::get_short_name;

    #[test]
    fn short_name_has_no_frame_grid_or_hint() {
        let paths = ["a/sheet 4x1.png", "sheet 4x1 (doubleres).png", "red box.png"];
        assert_eq!(paths.map(get_short_name), ["sheet", "sheet", "red box"]);
    }
}
