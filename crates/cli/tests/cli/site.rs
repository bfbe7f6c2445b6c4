use std::path::{Path, PathBuf};

use lanesheet_testkit::{project_file, zip};
use walkdir::WalkDir;

use crate::{folder_with, ksh, lanesheet, list_downloads};

const SITE: &str = "site up -o up/site --web web";

fn songs() -> tempfile::TempDir {
    let header = "<b>A</b>\nm=a.ogg;a_f.ogg\njacket=absent.png\nbg=../../outside.png\nv=notes.txt";
    let secret = || b"SECRET".to_vec();
    let map = |name: &str| project_file(&format!("www/samples/glass-meridian/{name}"));
    let (info, expert, hard) = (map("Info.dat"), map("ExpertStandard.dat"), map("Hard90Degree.dat"));
    folder_with(&[
        ("web/site.js", Vec::new()),
        ("web/lanesheet.wasm", Vec::new()),
        ("web/samples/s.ksh", ksh("Sample", "--").into_bytes()),
        ("up/node_modules/s.ksh", ksh("Sample", "--").into_bytes()),
        ("outside.png", secret()),
        (
            "up/a/1.ksh",
            ksh(header, "//jacket=SECRET-holiday.png fx-l_se=clap.wav;50 0000|20|-- --").into_bytes(),
        ),
        ("up/a/2.ksh", ksh(header, "--").into_bytes()),
        ("up/a/a.ogg", b"song".to_vec()),
        ("up/a/a_f.ogg", b"song".to_vec()),
        ("up/a/clap.wav", b"clap".to_vec()),
        ("up/a/lap.wav", secret()),
        ("up/a/SECRET-holiday.png", secret()),
        ("up/a/notes.txt", secret()),
        ("up/SECRET-taxes.zip", zip(&[("taxes.txt", &secret())])),
        (
            "up/map.zip",
            zip(&[
                ("m/Info.dat", &info),
                ("m/ExpertStandard.dat", &expert),
                ("m/Hard90Degree.dat", &hard),
                ("m/x.png", &secret()),
            ]),
        ),
    ])
}

fn published(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = WalkDir::new(folder.join("up/site"))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    paths.filter(|path| path.is_file() && path.to_string_lossy().ends_with(extension)).collect()
}

#[test]
fn only_charts_and_the_files_that_they_name_are_published() {
    let folder = songs();
    let run = lanesheet(folder.path(), SITE);
    assert!(run.err.contains("absent.png") && run.err.contains("4 charts drawn"), "{}", run.err);
    let zips = list_downloads(&folder.path().join("up/site/songs"));
    assert_eq!(
        zips,
        [
            "a/1.ksh a/2.ksh a/a.ogg a/a_f.ogg a/clap.wav",
            "m/ExpertStandard.dat m/Hard90Degree.dat m/Info.dat"
        ]
    );
    for path in published(folder.path(), "") {
        let text = String::from_utf8_lossy_owned(std::fs::read(&path).unwrap());
        assert!(!text.contains("SECRET"), "{}", path.display());
        assert!(path.extension().is_none_or(|kind| kind != "html") || !text.contains("<b>A"));
    }
}

#[test]
fn a_rerun_keeps_addresses_follows_the_audio_and_takes_down_what_was_removed() {
    let folder = songs();
    let tally = || lanesheet(folder.path(), SITE).err.lines().last().unwrap().to_owned();
    tally();
    let pages = published(folder.path(), "html");
    assert!(tally().starts_with("0 charts drawn, 4 unchanged"));
    std::fs::write(folder.path().join("up/a/a.ogg"), "SONG").unwrap();
    assert!(tally().starts_with("2 charts drawn, 2 unchanged"));
    std::fs::remove_file(folder.path().join("up/a/1.ksh")).unwrap();
    std::fs::remove_file(folder.path().join("up/map.zip")).unwrap();
    assert!(tally().starts_with("1 chart drawn, 0 unchanged"));
    assert_eq!(published(folder.path(), "html"), pages[..2]);
    assert_eq!(published(folder.path(), "zip").len(), 1);
    let elsewhere = lanesheet(folder.path(), "site up -o other --web web");
    assert!(elsewhere.err.contains("1 chart drawn"), "{}", elsewhere.err);
}

#[test]
fn what_would_overwrite_or_leak_is_refused() {
    let folder = songs();
    std::fs::write(folder.path().join("web/index.html"), "mine").unwrap();
    let cases = [
        ("site up -o web --web web", "did not write"),
        ("site up -o . --web web", "holds the songs themselves"),
        ("site up -o up/a --web web", "holds the song 1.ksh"),
        ("site up -o out --web web --encoding klingon", "klingon"),
        ("site up -o out --web up", "cargo xtask build"),
        ("site up -o out --web web --base-url example.com", "a whole address"),
    ];
    for (arguments, cause) in cases {
        let run = lanesheet(folder.path(), arguments);
        assert!(run.status == 2 && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}

#[test]
fn duplicates_are_one_song_and_a_title_from_the_folder_is_kept() {
    let simfile = "#TITLE:Twin;\n#BPMS:0=120;\n#NOTES:dance-single::Hard:5::\n1000\n;";
    let steps = "#BPM:120;\n#TICKCOUNT:1;\n#STEP:\n1000000000000\n2222222222222\n";
    let folder = folder_with(&[
        ("web/site.js", ""),
        ("web/lanesheet.wasm", ""),
        ("up/t/a.ssc", simfile),
        ("up/t/old.sm", simfile),
        ("up/Kite/Easy_1.ksf", steps),
    ]);
    let run = lanesheet(folder.path(), SITE);
    assert!(run.err.contains("2 charts drawn"), "{}", run.err);
    let zips = list_downloads(&folder.path().join("up/site/songs"));
    assert_eq!(zips, ["Kite/Easy_1.ksf", "t/a.ssc"]);
}
