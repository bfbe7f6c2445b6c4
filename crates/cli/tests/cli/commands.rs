use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use lanesheet_testkit::zip;
use rstest::rstest;

use crate::{folder_with, ksh, lanesheet};

#[rstest]
fn every_command_takes_a_chart_a_folder_or_a_zip(
    #[values("dump", "info", "info --json", "check", "render -o a.png", "render -o a.svg", "diff song.zip")]
    command: &str,
    #[values("song/c.ksh", "song", "song.zip")] input: &str,
) {
    let chart = ksh("Song", "1000|00|-- --");
    let folder =
        folder_with(&[("song/c.ksh", chart.clone().into_bytes()), ("song.zip", zip(&[("c.ksh", chart)]))]);
    let run = lanesheet(folder.path(), &format!("{command} {input}"));
    assert_eq!((run.status, run.err.as_str()), (0, ""));
}

#[test]
fn the_extension_chooses_the_format_and_the_folder_is_created() {
    let folder = folder_with(&[("c.ksh", ksh("Song", "1000|00|-- --"))]);
    lanesheet(folder.path(), "render c.ksh -o out/a.svg");
    lanesheet(folder.path(), "render c.ksh -o out/a.PNG");
    assert!(std::fs::read_to_string(folder.path().join("out/a.svg")).unwrap().contains(">Song</text>"));
    assert!(image::open(folder.path().join("out/a.PNG")).unwrap().height() > 800);
}

#[rstest]
#[case::web_page("render page.ksh -o out.png", "page.ksh: This is a web page")]
#[case::absent_file("render absent.ksh -o out.png", "absent.ksh")]
#[case::extension("render a.ksh -o out.jpg", ".png or .svg")]
#[case::chart("render a.ksh -o out.png --chart exh", "Try a.ksh")]
#[case::measures("render a.ksh -o out.png --measures 9-12", "only 1 measure.")]
#[case::lanes("render a.ksh -o out.png --lanes 12345", "4 lanes")]
#[case::size("render a.ksh -o out.png --height 90000 --pixel-ratio 8", "megapixels")]
#[case::encoding("render a.ksh -o out.png --encoding klingon", "no known encoding")]
#[case::second_input("check a.ksh page.ksh", "web page")]
fn unreadable_input_and_wrong_calls_exit_2_and_harm_no_output(#[case] arguments: &str, #[case] phrase: &str) {
    let folder =
        folder_with(&[("a.ksh", ksh("A", "--").as_str()), ("page.ksh", "<html>"), ("out.png", "precious")]);
    let run = lanesheet(folder.path(), arguments);
    assert!(run.status == 2 && run.err.contains(phrase), "{}", run.err);
    assert_eq!(std::fs::read_to_string(folder.path().join("out.png")).unwrap(), "precious");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn check_prints_like_a_compiler_and_gates_on_warnings() {
    let folder = folder_with(&[
        ("bad.ksh", ksh("A", "-- 0000|00|P- -- -- 0000|00|P- --").into_bytes()),
        ("noted.ksh", b"title=\x95\x5c\nt=120\n--\n--".to_vec()),
    ]);
    let run = lanesheet(folder.path(), "check bad.ksh");
    let expected = "bad.ksh:5: warning[one-point-laser]: This laser has only one point; it is left out.\n      5 | 0000|00|P-\n        \
                    = at measure 2, line 5\n        = 1 more: measure 4, line 8\n\n1 chart checked: 0 errors, 2 warnings, 0 notes\n";
    assert_eq!((run.status, run.out.as_str()), (1, expected));
    let found = &lanesheet(folder.path(), "check --json bad.ksh").json()["charts"][0]["diagnostics"][1];
    assert!(found["code"] == "one-point-laser" && found["line"] == 8 && found["measure"] == 4, "{found}");
    assert_eq!(lanesheet(folder.path(), "check noted.ksh").status, 0);
}

#[test]
fn diff_lists_by_measure_and_pairs_charts_by_name() {
    let (light, hard) = (ksh("A", "1000|00|-- --"), ksh("A\ndifficulty=infinite", "--"));
    let folder = folder_with(&[
        ("old/lt.ksh", &light),
        ("old/in.ksh", &hard),
        ("new/lt.ksh", &ksh("A", "-- 0000|00|-- 0100|00|-- --")),
    ]);
    let run = lanesheet(folder.path(), "diff old new");
    let expected = "--- lt.ksh\n+++ lt.ksh\nmeasure 1\n  - beat 1     BT chip · A\nmeasure 2\n  + beat 3     BT chip · B\n1 added, 1 removed, 0 changed\n";
    assert_eq!((run.status, run.out.as_str()), (1, expected));
    assert_eq!(lanesheet(folder.path(), "diff old new --json").json()["changes"][1]["edit"], "added");
}

#[test]
fn diff_draws_measures_that_only_the_old_chart_has_and_reports_its_broken_files() {
    let folder = folder_with(&[
        ("old/a.ksh", ksh("A", "-- -- 1000|00|-- --")),
        ("old/page.ksh", "<html>".into()),
        ("new/a.ksh", ksh("A", "1000|00|-- --")),
    ]);
    let run = lanesheet(folder.path(), "diff old new --measures 3 -o a.svg");
    assert!(run.status == 1 && run.err.contains("page.ksh: This is a web page"), "{}", run.err);
    assert!(folder.path().join("a.svg").exists());
}

#[test]
fn info_summarises_and_encoding_overrides_the_guess() {
    let folder = folder_with(&[("a.ksh", b"title=\xd4\xc2\xb9\xe2\nt=120\n--\n1100|00|--\n--")]);
    let run = lanesheet(folder.path(), "info a.ksh --encoding gbk");
    assert!(
        run.out.starts_with(
            "月光\n\n  Light 1  (a.ksh)\n    120 BPM · 0:02 · 2 chain\n    1 measure: 2 BT chips\n"
        ),
        "{}",
        run.out
    );
    assert_eq!(lanesheet(folder.path(), "info a.ksh --json").json()["charts"][0]["stats"]["peakNps"], 2);
}

#[test]
fn a_files_text_never_commands_the_terminal() {
    let evil = "\u{1b}[2J\u{9b}\u{202e}";
    let archive = zip(&[
        (format!("{evil}.ksh"), ksh(evil, &format!("fx-l={evil} 0000|10|-- {evil}|x --"))),
        (format!("x{evil}.ksh"), evil.to_owned()),
    ]);
    let folder = folder_with(&[("a.zip", archive), ("b.ksh", ksh("B", "--").into_bytes())]);
    for command in [
        "info a.zip",
        "info a.zip --json",
        "dump a.zip",
        "check a.zip",
        "diff b.ksh a.zip",
        "dump a.zip --chart none",
        "batch . -o out",
    ] {
        let run = lanesheet(folder.path(), command);
        assert!(
            (run.out.clone() + &run.err).contains("[2J")
                && !(run.out + &run.err).contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{command}"
        );
    }
    assert_eq!(lanesheet(folder.path(), "dump a.zip").json()["charts"][0]["title"], evil);
}

#[test]
fn a_card_is_1200_by_630_with_the_jacket() {
    let mut jacket = Cursor::new(Vec::new());
    RgbImage::from_pixel(40, 30, Rgb([200, 30, 90])).write_to(&mut jacket, ImageFormat::Bmp).unwrap();
    let folder = folder_with(&[
        ("s/c.ksh", ksh("A\njacket=J.bmp", "--").into_bytes()),
        ("s/j.bmp", jacket.into_inner()),
    ]);
    assert_eq!(
        [
            lanesheet(folder.path(), "render s --card -o card.png").status,
            lanesheet(folder.path(), "batch s --card -o out").status
        ],
        [0, 0]
    );
    let pictures = std::fs::read_dir(folder.path().join("out")).unwrap().map(|entry| entry.unwrap().path());
    let from_batch =
        pictures.into_iter().find(|path| path.extension().is_some_and(|end| end == "png")).unwrap();
    for path in [folder.path().join("card.png"), from_batch] {
        let card = image::open(path).unwrap().into_rgb8();
        assert_eq!((card.dimensions(), card[(100, 100)]), ((1200, 630), Rgb([200, 30, 90])));
    }
}

#[test]
fn the_transparent_parts_of_a_jacket_are_black() {
    let folder = folder_with(&[("c.ksh", ksh("A\njacket=j.png", "--"))]);
    RgbaImage::from_pixel(4, 4, Rgba([200, 30, 90, 0])).save(folder.path().join("j.png")).unwrap();
    lanesheet(folder.path(), "render c.ksh --card -o card.png");
    assert_eq!(image::open(folder.path().join("card.png")).unwrap().into_rgb8()[(100, 100)], Rgb([0, 0, 0]));
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let folder = folder_with(&[("song/a.ksh", ksh("A", "--")), ("secret.ksh", ksh("Secret", "--"))]);
    std::os::unix::fs::symlink(folder.path().join("secret.ksh"), folder.path().join("song/b.ksh")).unwrap();
    assert_eq!(lanesheet(folder.path(), "dump song").json()["charts"].as_array().unwrap().len(), 1);
}

#[test]
fn a_review_is_advice_and_leaves_the_exit_status_alone() {
    let cuts: Vec<String> = (8..40).map(|beat| format!(r#"{{"b":{beat},"d":1}}"#)).collect();
    let map = format!(
        r#"{{"bpmEvents":[{{"m":120}}],"colorNotes":[{}],"obstacles":[{{"b":50,"d":1,"w":4,"h":5}}]}}"#,
        cuts.join(",")
    );
    let run = lanesheet(folder_with(&[("E.dat", map)]).path(), "check E.dat");
    assert_eq!(run.status, 0);
    assert!(run.out.contains("note[double-directional]") && run.out.contains("32 notes"), "{}", run.out);
}

#[test]
fn technique_is_given_only_when_asked_for_and_follows_the_arrangement() {
    let folder = folder_with(&[("a.ksh", ksh("A", "0000|00|0- 1000|00|:- 0000|00|o- --"))]);
    let note = |options: &str| {
        lanesheet(folder.path(), &format!("dump a.ksh{options}")).json()["charts"][0]["notes"][0].clone()
    };
    assert!(note("").get("limb").is_none());
    assert_eq!([&note(" --technique")["limb"], &note(" --technique --mirror")["limb"]], ["right", "left"]);
    assert_eq!(note(" --technique --lanes 4321")["patterns"], serde_json::json!(["one-hand"]));
    assert!(lanesheet(folder.path(), "info a.ksh --technique").out.contains("hand-trip 0 + 1"));
}

#[test]
fn pictures_and_problems_come_in_the_language_that_is_asked_for() {
    let folder = folder_with(&[("c.ksh", ksh("A", "t=fast 1000|00|-- --"))]);
    lanesheet(folder.path(), "render c.ksh --lang ja --mirror --chart c.ksh -o c.svg");
    assert!(std::fs::read_to_string(folder.path().join("c.svg")).unwrap().contains("ミラー"));
    assert!(lanesheet(folder.path(), "check c.ksh --lang ko").out.contains("이 줄을 무시합니다"));
}
