//! The command loses nothing: no exit status, no file of the user's, no change to an upload.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use image::{ImageFormat, Rgb, RgbImage};
use lanesheet_testkit::{project_file, project_path};
use rstest::rstest;

use crate::{command, folder_with, index, ksh, lanesheet};

fn closed_pipe() -> std::io::PipeWriter {
    std::io::pipe().unwrap().1
}

fn jacket(color: [u8; 3]) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(4, 4, Rgb(color)).write_to(&mut bytes, ImageFormat::Bmp).unwrap();
    bytes.into_inner()
}

fn song_with_jacket(name: &str) -> tempfile::TempDir {
    let chart = ksh(&format!("A\njacket={name}"), "1000|00|-- --").into_bytes();
    folder_with(&[
        ("up/song/a.ksh", chart),
        (&format!("up/song/{}", name.to_lowercase()), jacket([250, 0, 0])),
    ])
}

fn jacket_color(card: &Path) -> [u8; 3] {
    image::open(card).unwrap().into_rgb8().get_pixel(100, 100).0
}

#[test]
fn a_closed_pipe_changes_no_exit_status_and_stops_no_batch() {
    let folder = folder_with(&[
        ("up/a.ksh", ksh("A", "t=-1 --")),
        ("up/b.ksh", ksh("A", "1000|00|-- --")),
        ("up/c.ksh", String::new()),
    ]);
    for arguments in ["check up", "check --json up", "diff up/a.ksh up/b.ksh", "batch up -o out"] {
        let status = command(folder.path(), arguments).stdout(closed_pipe()).stderr(closed_pipe()).status();
        assert_eq!(status.unwrap().code(), Some(1), "{arguments}");
    }
    assert_eq!(index(&folder.path().join("out"))["charts"].as_array().unwrap().len(), 2);
}

#[rstest]
fn batch_leaves_a_foreign_index_alone(
    #[values(r#"{"name":"my site"}"#, r#"{"charts":[{"title":"A"}],"failures":[]}"#, "")] foreign: &str,
) {
    let folder = folder_with(&[("up/a.ksh", ksh("A", "--").as_str()), ("out/index.json", foreign)]);
    let run = lanesheet(folder.path(), "batch up -o out");
    assert!(run.status == 2 && run.err.contains("was not written by lanesheet batch"), "{}", run.err);
    assert_eq!(fs::read_to_string(folder.path().join("out/index.json")).unwrap(), foreign);
}

#[test]
fn no_picture_is_written_over_an_input_or_its_jacket() {
    let folder = song_with_jacket("Jacket.png");
    fs::write(folder.path().join("chart.svg"), ksh("A", "--")).unwrap();
    for arguments in [
        "render up/song -o up/song/jacket.png",
        "render up/song/a.ksh --card -o up/../up/song/jacket.png",
        "render chart.svg -o chart.svg",
        "diff up/song chart.svg -o up/song/jacket.png",
    ] {
        let run = lanesheet(folder.path(), arguments);
        assert!(run.status == 2 && run.err.contains("the input's own files"), "{arguments}: {}", run.err);
    }
    assert_eq!(fs::read(folder.path().join("up/song/jacket.png")).unwrap(), jacket([250, 0, 0]));
    // Its own earlier picture is fair to replace.
    assert_eq!(
        [0; 2].map(|_| lanesheet(folder.path(), "render up/song -o up/song/sheet.png").status),
        [0, 0]
    );
}

#[test]
fn a_card_saved_beside_a_chart_does_not_become_its_missing_jacket() {
    let folder = folder_with(&[("song/a.ksh", ksh("A\njacket=absent.png", "1000|00|-- --"))]);
    let [first, second] = [0; 2].map(|_| {
        let status = lanesheet(folder.path(), "render song --card -o song/card.png").status;
        (status, fs::read(folder.path().join("song/card.png")).unwrap())
    });
    assert!(first.0 == 0 && first == second);
}

#[test]
fn songs_inside_the_output_folder_are_drawn() {
    let folder = folder_with(&[("d/a/c.ksh", ksh("A", "--")), ("d/b/c.ksh", ksh("B", "--"))]);
    let tallies = [0; 2].map(|_| lanesheet(folder.path(), "batch d -o d/b --format svg").err);
    // A record for each song, the journal and the lock: no picture has been taken for an upload.
    assert_eq!(fs::read_dir(folder.path().join("d/b/.lanesheet-records")).unwrap().count(), 4);
    assert_eq!(
        tallies,
        ["2 charts drawn, 0 unchanged, 0 files failed\n", "0 charts drawn, 2 unchanged, 0 files failed\n"]
    );
}

#[test]
fn a_second_batch_waits_for_the_first() {
    let partial = "out/.lanesheet-partial-aB3dE9";
    let folder = folder_with(&[
        ("up/a.ksh", ksh("A", "--").as_str()),
        ("out/.lanesheet-records/lock", ""),
        (partial, ""),
    ]);
    let first = File::open(folder.path().join("out/.lanesheet-records/lock")).unwrap();
    first.lock().unwrap();
    let mut second = command(folder.path(), "batch up -o out").stderr(Stdio::piped()).spawn().unwrap();
    let said = BufReader::new(second.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.contains("waiting") && folder.path().join(partial).exists(), "{said}");
    drop(first);
    assert!(second.wait().unwrap().success() && folder.path().join("out/index.json").exists());
}

#[test]
fn a_rerun_sees_an_edit_that_keeps_the_size_and_the_time() {
    let folder = song_with_jacket("art/j.bmp");
    let overwrite = |name: &str, bytes: Vec<u8>| {
        let path = folder.path().join("up/song").join(name);
        let before = path.metadata().unwrap();
        assert_eq!(before.len(), bytes.len() as u64);
        fs::write(&path, bytes).unwrap();
        File::options().write(true).open(path).unwrap().set_modified(before.modified().unwrap()).unwrap();
    };
    let run = || {
        lanesheet(folder.path(), "batch up -o out --card");
        let (out, chart) = (folder.path().join("out"), &index(&folder.path().join("out"))["charts"][0]);
        (chart["title"].clone(), jacket_color(&out.join(chart["picture"].as_str().unwrap())))
    };
    assert_eq!(run(), ("A".into(), [250, 0, 0]));
    overwrite("art/j.bmp", jacket([0, 0, 250]));
    assert_eq!(run(), ("A".into(), [0, 0, 250]));
    overwrite("a.ksh", ksh("B\njacket=art/j.bmp", "1000|00|-- --").into_bytes());
    assert_eq!(run(), ("B".into(), [0, 0, 250]));
}

#[test]
fn a_run_that_stops_halfway_leaves_no_picture_marked_as_current() {
    let folder = folder_with(&[("up/a.ksh", ksh("A", "--")), ("up/b.ksh", ksh("A", "--"))]);
    let (out, run) = (folder.path().join("out"), |options: &str| {
        lanesheet(folder.path(), &format!("batch up -o out --format svg --jobs 1{options}")).status
    });
    run("");
    let [first, second] =
        [0, 1].map(|chart| out.join(index(&out)["charts"][chart]["picture"].as_str().unwrap()));
    let dark = fs::read(&first).unwrap();
    // A folder in the second picture's place stops the run after it has replaced the first.
    fs::remove_file(&second).and_then(|()| fs::create_dir(&second)).unwrap();
    assert_eq!(run(" --theme light"), 2);
    assert_ne!(fs::read(&first).unwrap(), dark);
    fs::remove_dir(&second).and_then(|()| fs::write(&second, &dark)).unwrap();
    assert_eq!((run(""), fs::read(&first).unwrap()), (0, dark));
}

#[cfg(target_os = "linux")]
#[test]
fn a_rerun_draws_again_after_fonts_are_installed() {
    let folder = folder_with(&[("up/a.ksh", ksh("表", "--"))]);
    let (fonts, config) = (folder.path().join("fonts"), folder.path().join("fonts.conf"));
    fs::write(&config, format!("<fontconfig><dir>{}</dir></fontconfig>", fonts.display())).unwrap();
    let drawn = || {
        command(folder.path(), "batch up -o out").env("FONTCONFIG_FILE", &config).output().unwrap().stderr[0]
    };
    assert_eq!([drawn(), drawn()], *b"10");
    fs::create_dir(&fonts)
        .and_then(|()| fs::write(fonts.join("serif.ttf"), dejavu::serif::regular()))
        .unwrap();
    assert_eq!(drawn(), b'1');
}

#[test]
fn a_rerun_on_the_folder_of_the_first_release_keeps_its_names() {
    let folder = folder_with(&[("up/a.ksh", ksh("A", "--"))]);
    let (released, out) = (project_path("tests/fixtures/batch-output-1"), folder.path().join("out"));
    crate::copy_fixture("batch-output-1", &out);
    assert_eq!(lanesheet(folder.path(), "batch up -o out --format svg").status, 0);
    for (field, value) in
        index(&released)["charts"][0].as_object().unwrap().iter().filter(|(field, _)| *field != "stats")
    {
        assert_eq!(index(&out)["charts"][0][field], *value, "{field}");
    }
}

#[test]
fn a_card_finds_the_jacket_beside_a_lone_chart() {
    let folder = song_with_jacket("J.bmp");
    lanesheet(folder.path(), "render up/song/a.ksh --card -o card.png");
    assert_eq!(jacket_color(&folder.path().join("card.png")), [250, 0, 0]);
}

#[test]
fn measures_past_the_end_are_an_error_but_not_in_a_batch() {
    let folder = folder_with(&[("up/a.ksh", ksh("A", "-- --"))]);
    let statuses = ["render up -o a.png", "render up --card -o a.png", "batch up -o out"]
        .map(|arguments| lanesheet(folder.path(), &format!("{arguments} --measures 200-300")).status);
    assert_eq!(statuses, [2, 2, 0]);
}

#[test]
fn uploads_that_ask_for_huge_work_stop_no_batch() {
    let fault = |name: &str| project_file(&format!("tests/fixtures/faults/{name}"));
    let files = [
        ("up/1.zip", fault("huge-jacket.zip")),
        ("up/2.zip", fault("huge-jacket.zip")),
        ("up/3.dat", fault("long-arcs.dat")),
    ];
    let folder = folder_with(&files);
    let cards = lanesheet(folder.path(), "batch up -o out --card").err;
    assert_eq!(cards.matches("The jacket is left off. This is past the limit").count(), 2, "{cards}");
    let sheets = lanesheet(folder.path(), "batch up -o out --format svg").err;
    assert!(
        sheets.contains("3.dat: This is past the limit") && sheets.contains("2 charts drawn"),
        "{sheets}"
    );
}

#[rstest]
fn every_command_reports_a_truncated_chart(
    #[values("render up -o a.svg", "info up", "dump up", "check up", "diff up up", "batch up -o out")]
    arguments: &str,
) {
    let run = lanesheet(folder_with(&[("up/a.ksh", ksh("A", "1000|00|-- -- 10"))]).path(), arguments);
    assert!((run.out + &run.err).contains("cut short"));
}

#[test]
fn a_picture_wider_than_one_tile_is_whole() {
    let folder = folder_with(&[("a.ksh", ksh("A", &"1111|00|-- -- ".repeat(40)))]);
    lanesheet(folder.path(), "render a.ksh -o a.png --height 60 --scale 40 --max-width 1000000");
    let picture = image::open(folder.path().join("a.png")).unwrap().into_rgb8();
    let is_bright = |x: u32| (60..picture.height()).any(|y| picture.get_pixel(x, y).0[0] > 200);
    assert!(picture.width() > 33_000 && (picture.width() - 1100..picture.width()).any(is_bright));
}

/// Opening every font for each of these characters would take minutes.
#[test]
fn characters_that_no_font_has_cost_no_search_of_the_fonts() {
    let unassigned = |index: u32| {
        (0..20).filter_map(|offset| char::from_u32(0x4_0000 + 20 * index + offset)).collect::<String>()
    };
    let bookmarks: Vec<String> =
        (0..3000).map(|index| format!(r#"{{"b":{index},"n":"{}"}}"#, unassigned(index))).collect();
    let map =
        format!(r#"{{"colorNotes":[{{"b":3000}}],"customData":{{"bookmarks":[{}]}}}}"#, bookmarks.join(","));
    let folder = folder_with(&[("a.dat", map)]);
    assert_eq!(lanesheet(folder.path(), "render a.dat -o a.png --scale 16 --pixel-ratio 0.5").status, 0);
    assert!(image::open(folder.path().join("a.png")).unwrap().width() > 1000);
}
