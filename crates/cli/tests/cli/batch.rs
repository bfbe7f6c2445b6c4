use std::collections::BTreeSet;
use std::path::Path;

use lanesheet_testkit::{project_file, zip};
use serde_json::Value;

use crate::{folder_with, index, ksh, lanesheet};

fn column<'a>(index: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    index[list].as_array().unwrap().iter().map(|item| item[field].as_str().unwrap()).collect()
}

fn uploads() -> tempfile::TempDir {
    let (chart, map) = (ksh("A", "1000|00|-- --").into_bytes(), |name: &str| {
        project_file(&format!("www/samples/glass-meridian/{name}"))
    });
    folder_with(&[
        (
            "up/1.zip",
            zip(&[("../../a b.ksh", &chart), ("a-b.ksh", &chart), ("A-B.ksh", &chart), ("表.ksh", &chart)]),
        ),
        ("up/2.zip", b"PK\x03\x04 cut short".to_vec()),
        ("up/loose/a-b.ksh", chart),
        ("up/loose/readme.txt", b"Enjoy".to_vec()),
        ("up/map/Info.dat", map("Info.dat")),
        ("up/map/ExpertStandard.dat", map("ExpertStandard.dat")),
        ("up/map/autosaves/ExpertStandard.dat", map("ExpertStandard.dat")),
    ])
}

#[test]
fn every_chart_gets_a_picture_of_its_own_and_broken_uploads_are_reported() {
    let folder = uploads();
    let run = lanesheet(folder.path(), "batch up -o up/out");
    assert!(
        run.status == 1
            && run.err.contains("2.zip: This zip is damaged")
            && run.err.ends_with("6 charts drawn, 0 unchanged, 2 files failed\n"),
        "{}",
        run.err
    );

    let index = index(&folder.path().join("up/out"));
    assert_eq!(
        column(&index, "charts", "input"),
        ["1.zip", "1.zip", "1.zip", "1.zip", "loose/a-b.ksh", "map"]
    );
    assert_eq!(column(&index, "failures", "file"), ["2.zip", "map/Hard90Degree.dat"]);
    let pictures: BTreeSet<&str> = column(&index, "charts", "picture").into_iter().collect();
    assert_eq!(pictures.len(), 6);
    for name in pictures {
        assert!(name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.')), "{name}");
        image::open(folder.path().join("up/out").join(name)).unwrap();
    }
}

#[test]
fn a_rerun_draws_only_what_changed() {
    let folder = uploads();
    let summary = |options: &str| {
        lanesheet(folder.path(), &format!("batch up -o up/out --format svg{options}"))
            .err
            .lines()
            .last()
            .unwrap()
            .to_owned()
    };
    summary("");
    let first = index(&folder.path().join("up/out"));
    assert_eq!(
        (summary("").as_str(), index(&folder.path().join("up/out"))),
        ("0 charts drawn, 6 unchanged, 2 files failed", first.clone())
    );

    std::fs::write(folder.path().join("up/loose/a-b.ksh"), ksh("Revised", "--")).unwrap();
    std::fs::remove_file(folder.path().join("up/out").join(column(&first, "charts", "picture")[5])).unwrap();
    std::fs::remove_file(folder.path().join("up/2.zip")).unwrap();
    assert_eq!(summary(""), "2 charts drawn, 4 unchanged, 1 file failed");
    assert_eq!(column(&index(&folder.path().join("up/out")), "charts", "title")[4], "Revised");
    assert_eq!(summary(" --mirror"), "6 charts drawn, 0 unchanged, 1 file failed");
}

/// Unpacking a Japanese zip leaves such names. Other systems refuse them.
#[cfg(target_os = "linux")]
#[test]
fn folders_whose_names_are_not_utf8_are_kept_apart() {
    use std::os::unix::ffi::OsStrExt;

    let folder = folder_with(&[("up/one/c.ksh", ksh("One", "--")), ("up/two/c.ksh", ksh("Two", "--"))]);
    let up = folder.path().join("up");
    for (from, to) in [("one", b"\x82\xa0"), ("two", b"\x82\xa2")] {
        std::fs::rename(up.join(from), up.join(std::ffi::OsStr::from_bytes(to))).unwrap();
    }
    lanesheet(folder.path(), "batch up -o up/out --format svg");
    let index = index(&folder.path().join("up/out"));
    assert_eq!(column(&index, "charts", "input"), ["%82%A0/c.ksh", "%82%A2/c.ksh"]);
    assert_eq!(column(&index, "charts", "title"), ["One", "Two"]);
}

#[test]
fn what_a_run_leaves_among_the_uploads_is_no_upload() {
    let left_by_a_killed_run = "up/.lanesheet-partial-aB3dE9";
    let folder = folder_with(&[("up/c.ksh", ksh("A", "--")), (left_by_a_killed_run, String::new())]);
    lanesheet(folder.path(), "batch up -o up --card");
    assert!(!folder.path().join(left_by_a_killed_run).exists());
    let rerun = lanesheet(folder.path(), "batch up -o up --card");
    assert_eq!(rerun.err, "0 charts drawn, 1 unchanged, 0 files failed\n");
}

fn names_in(folder: &Path) -> BTreeSet<String> {
    std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect()
}

#[test]
fn loose_difficulties_are_one_song_with_a_small_jacket() {
    let chart = |title, difficulty| {
        ksh(&format!("{title}\ndifficulty={difficulty}\njacket=j.png"), "--").into_bytes()
    };
    let folder = folder_with(&[
        ("up/a b/1.ksh", chart("A", "infinite")),
        ("up/a b/2.ksh", chart("A", "light")),
        ("up/a b/3.ksh", chart("B", "light")),
        ("up/a b/j.png", project_file("tests/fixtures/faults/negative-precise-width/cover.png")),
    ]);
    lanesheet(folder.path(), "batch up -o up/out --format svg");
    let index = index(&folder.path().join("up/out"));
    assert_eq!(column(&index, "songs", "title"), ["A", "B"]);
    assert_eq!(column(&index["songs"][0], "charts", "src"), ["a%20b/2.ksh", "a%20b/1.ksh"]);
    assert_eq!(column(&index["songs"][0], "charts", "chart"), ["2.ksh", "1.ksh"]);
    let jacket = folder.path().join("up/out").join(column(&index, "songs", "jacket")[0]);
    assert_eq!(image::image_dimensions(jacket).unwrap(), (240, 240));
}

#[test]
fn thumbnails_and_cards_have_just_the_size_that_was_asked_for() {
    let folder = uploads();
    let cases = [
        ("--thumb 321x181", (321, 181)),
        ("--thumb 100x900 --pixel-ratio 2", (200, 1800)),
        ("--card --pixel-ratio 0.5", (600, 315)),
    ];
    for (options, size) in cases {
        lanesheet(folder.path(), &format!("batch up -o up/out {options}"));
        let index = index(&folder.path().join("up/out"));
        let size_of = |name| image::image_dimensions(folder.path().join("up/out").join(name)).unwrap();
        assert_eq!(
            column(&index, "charts", "picture").into_iter().map(size_of).collect::<Vec<_>>(),
            [size; 6]
        );
    }
    assert!(lanesheet(folder.path(), "batch up -o up/out --thumb 320").err.contains("such as 320x180"));
}

#[test]
fn pruning_removes_what_any_earlier_run_made_and_nothing_else() {
    const LOOKALIKE: &str = "logo-0123456789abcdef0123.png";
    let record = ".lanesheet-records/717779b34bdfb39adf0d.json";
    let released = [record, "a-ksh-eb2e14fdb7ea83b96cc6.svg", "index.json"].map(|name| {
        (format!("up/out/{name}"), project_file(&format!("tests/fixtures/batch-output-1/{name}")))
    });
    let folder = folder_with(&released.each_ref().map(|(name, bytes)| (name.as_str(), bytes)));
    let (up, out) = (folder.path().join("up"), folder.path().join("up/out"));
    std::fs::write(out.join(LOOKALIKE), "mine").unwrap();
    for name in ["b.ksh", "c.ksh"] {
        std::fs::write(up.join(name), ksh(name, "--")).unwrap();
    }
    lanesheet(folder.path(), "batch up -o up/out --format svg");
    std::fs::remove_file(up.join("c.ksh")).unwrap();
    lanesheet(folder.path(), "batch up -o up/out --thumb 64x64");
    assert_eq!(names_in(&out).len(), 7);

    let run = lanesheet(folder.path(), "batch up -o up/out --thumb 64x64 --prune");
    assert!(run.err.contains("removed 3 files") && run.err.contains("1 unchanged"), "{}", run.err);
    let index = index(&folder.path().join("up/out"));
    let kept = [".lanesheet-records", "index.json", LOOKALIKE, column(&index, "charts", "picture")[0]];
    assert_eq!(names_in(&out), kept.map(str::to_owned).into());
}
