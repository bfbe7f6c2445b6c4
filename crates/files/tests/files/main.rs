mod diagnostics;
mod encodings;
mod identity;
mod layouts;
mod losses;
mod misreadings;
mod mutations;
mod reading;
mod refusals;
mod simfiles;
mod song_directories;
mod streaming;

use lanesheet_files::{Library, LocalHost};

fn ksh(title: &str, difficulty: &str, header: &str) -> String {
    format!("\u{feff}title={title}\ndifficulty={difficulty}\n{header}\n--\n1000|00|0-\n0200|01|o-\n--\n")
}

fn info(files: &[&str]) -> String {
    let entries: Vec<String> = files
        .iter()
        .map(|file| {
            format!(r#"{{"_difficulty":"{}","_beatmapFilename":"{file}"}}"#, file.trim_end_matches(".dat"))
        })
        .collect();
    let sets = format!(
        r#"[{{"_beatmapCharacteristicName":"Standard","_difficultyBeatmaps":[{}]}}]"#,
        entries.join(",")
    );
    format!(r#"{{"_songName":"Map","_beatsPerMinute":100,"_difficultyBeatmapSets":{sets}}}"#)
}

const BEATMAP: &str = r#"{"version":"3.3.0","colorNotes":[{"b":1}]}"#;

/// Each song as `title: file file`.
fn contents(library: &Library<LocalHost>) -> Vec<String> {
    let files = |song: &lanesheet_files::Song| {
        song.charts.iter().map(|chart| chart.file.as_str()).collect::<Vec<_>>().join(" ")
    };
    library.songs().iter().map(|song| format!("{}: {}", song.title, files(song))).collect()
}

/// A file or a folder of tests/fixtures/faults.
fn fault(name: &str) -> Result<Library<LocalHost>, lanesheet_files::Error> {
    lanesheet_files::open_path(
        lanesheet_testkit::project_path("tests/fixtures/faults").join(name),
        Default::default(),
    )
}

fn codes(chart: &lanesheet_core::Chart) -> Vec<&'static str> {
    chart.diagnostics.iter().map(|diagnostic| diagnostic.code.into()).collect()
}
