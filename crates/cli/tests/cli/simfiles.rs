//! The command on a simfile with the other files of its directory.

use lanesheet_testkit::project_file;
use lanesheet_testkit::simfiles::{DANCE_ROWS, create_sm, create_sm_chart};

use crate::{folder_with, index, lanesheet};

fn create_picture() -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbImage::from_pixel(64, 64, image::Rgb([200, 0, 0]))
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn batch_finds_an_untagged_jacket_and_times_an_edit() {
    let directory = folder_with(&[
        ("in/song/a.sm", create_sm("#BANNER:;#BPMS:0=240;", DANCE_ROWS).into_bytes()),
        ("in/song/a.dwi", b"#TITLE:Copper Kite;\n#SINGLE:MANIAC:9:4020;\n".to_vec()),
        ("in/song/mine.edit", create_sm_chart(":Edit:11", DANCE_ROWS).into_bytes()),
        ("in/song/kite-jacket.png", create_picture()),
    ]);
    for expected in ["2 charts drawn", "2 unchanged"] {
        let run = lanesheet(directory.path(), "batch in -o out");
        assert!(run.status == 0 && run.err.contains(expected), "{}", run.err);
    }
    let index = index(&directory.path().join("out"));
    assert!(index["songs"][0]["jacket"].is_string());
    assert_eq!(index["songs"][0]["charts"][1]["src"], "song/mine.edit");
    assert_eq!(index["charts"][1]["input"], "song/mine.edit");
    assert_eq!(index["charts"][1]["stats"]["mainBpm"], 240.0);
    assert_eq!(index["failures"][0]["supersededBy"], "song/a.sm");
    assert_eq!(lanesheet(directory.path(), "check in").status, 0);
}

#[test]
fn lone_simfile_takes_a_jacket_by_its_name_but_not_by_its_size() {
    let render_beside = |name: &str| {
        let directory = folder_with(&[
            ("a.sm", create_sm("#BPMS:0=120;", DANCE_ROWS).into_bytes()),
            (name, create_picture()),
        ]);
        assert_eq!(lanesheet(directory.path(), "render a.sm --card -o out.png").status, 0);
        std::fs::read(directory.path().join("out.png")).unwrap()
    };
    let without_jacket = render_beside("notes.txt");
    assert!(render_beside("kite-jacket.png") != without_jacket);
    assert!(render_beside("holiday.png") == without_jacket);
}

#[test]
fn a_files_own_problem_is_printed_once() {
    let whole = project_file("www/samples/harbour-signals.ssc");
    let directory = folder_with(&[("a.ssc", &whole[..whole.len() - 20])]);
    let check = lanesheet(directory.path(), "check a.ssc");
    assert_eq!(check.out.matches("cut-short").count(), 1);
    assert!(check.out.contains("0 errors, "), "{}", check.out);
    assert_eq!(lanesheet(directory.path(), "info a.ssc").err.matches("cut short").count(), 1);

    let report = lanesheet(directory.path(), "check --json a.ssc").json();
    let charts = report["charts"].as_array().unwrap();
    assert!(charts.len() > 1 && charts.iter().all(|chart| chart.to_string().contains("cut-short")));
}

#[test]
fn info_names_a_guessed_encoding() {
    let directory = folder_with(&[(
        "a.sm",
        [b"#ARTIST:Se\xf1orita Luna;", create_sm("#BPMS:0=120;", DANCE_ROWS).as_bytes()].concat(),
    )]);
    assert!(lanesheet(directory.path(), "info a.sm").out.contains("guessed to be windows-1252"));
}

#[test]
fn batch_times_an_edit_among_several_songs() {
    let directory = folder_with(&[
        ("in/a.sm", create_sm("#BPMS:0=240;", DANCE_ROWS)),
        ("in/b.sm", create_sm("#TITLE:Tin Roof;#BPMS:0=120;", DANCE_ROWS)),
        ("in/x.edit", format!("#SONG:Pack/Copper Kite;\n{}", create_sm_chart(":Edit:11", DANCE_ROWS))),
    ]);
    assert_eq!(lanesheet(directory.path(), "batch in -o out --thumb 32x32").status, 0);
    let index = index(&directory.path().join("out"));
    let edit = index["charts"].as_array().unwrap().iter().find(|chart| chart["input"] == "x.edit").unwrap();
    assert_eq!(edit["stats"]["mainBpm"], 240.0);
}
