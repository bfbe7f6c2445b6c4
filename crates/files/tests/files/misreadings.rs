//! Files that are unusual but have one right reading.

use lanesheet_core::games::{beatsaber, ksm};
use lanesheet_core::{Beat, Chart, Code};
use lanesheet_files::Media;
use lanesheet_testkit::{open, read, read_all};
use pollster::block_on;

use crate::{BEATMAP, codes, fault, info};

fn chart(name: &str) -> Chart {
    fault(name).unwrap().chart(None).unwrap().1
}

fn ksh(header: &str) -> std::sync::Arc<Chart> {
    read("a.ksh", format!("title=A\n{header}\n--\n1000|00|--\n--\n")).unwrap()
}

#[test]
fn a_version_1_map_has_its_title_and_tempo() {
    let chart = chart("v1-info-json");
    let last = chart.hits().moments().last().unwrap().0;
    assert_eq!(
        (chart.meta.title.as_str(), chart.totals().main_bpm as f32, (last * 10.0).round()),
        ("Copper Kite", 152.4, 1000.0)
    );
}

#[test]
fn numbers_in_quotes_are_read() {
    let info = info(&["E.dat"]).replace(":100", r#":"100.5""#);
    let chart = read_all(&[("Info.dat", info.as_str()), ("E.dat", r#"{"colorNotes":[{"b":"2"}]}"#)]).unwrap();
    assert_eq!(
        (chart.totals().main_bpm, chart.inspect(0).unwrap().beat, codes(&chart)),
        (100.5, Beat(2.0), vec![])
    );
}

#[test]
fn a_wall_on_another_heading_hides_no_note() {
    assert_eq!(codes(&chart("wall-on-other-heading")), [""; 0]);
}

#[test]
fn negative_precise_widths_reach_to_the_left() {
    let chart = chart("negative-precise-width");
    let walls = &chart.objects.of::<beatsaber::Objects>().unwrap().walls;
    assert_eq!(walls.iter().map(|wall| wall.width).collect::<Vec<_>>(), [-1.0, -0.5]);
}

#[test]
fn version_4_bookmarks_come_from_their_own_files() {
    assert_eq!(
        chart("v4-bookmark-files")
            .objects
            .of::<beatsaber::Objects>()
            .unwrap()
            .bookmarks
            .iter()
            .map(|mark| mark.beat.0)
            .collect::<Vec<_>>(),
        [4.0, 8.0]
    );
}

#[test]
fn audio_is_found_by_a_zips_unicode_name_or_as_the_only_such_file() {
    for (name, encoding, is_guessed, is_substitute) in [
        ("audio-name-unicode-field.zip", None, false, false),
        ("audio-name-cp949.zip", None, true, false),
        ("audio-name-cp949.zip", Some("shift_jis"), false, true),
    ] {
        let options = lanesheet_files::ReadOptions { encoding: encoding.map(str::to_owned), mode: None };
        let path = lanesheet_testkit::project_path("tests/fixtures/faults").join(name);
        let library = lanesheet_files::open_path(path, options).unwrap();
        let (listing, chart) = library.chart(None).unwrap();
        assert!(block_on(library.read_media(listing, Media::Audio)).unwrap().is_some(), "{name}");
        assert_eq!(chart.diagnostic(Code::SubstituteMedia).is_some(), is_substitute, "{name}");
        // A guessed name is what makes the page offer a choice of encoding.
        assert_eq!(chart.meta.guessed_encoding.is_some(), is_guessed, "{name}");
    }
}

#[test]
fn no_value_is_dropped_without_a_diagnostic() {
    assert_eq!(codes(&chart("ksf-zero-tickcount")), ["bad-number", "bad-number"]);
    for (header, code) in
        [("t=-150", "bad-tempo"), ("t=96-448", "bad-tempo"), ("t=120\nlevel=abc", "bad-number")]
    {
        assert!(codes(&ksh(header)).contains(&code), "{header}: {:?}", codes(&ksh(header)));
    }
    assert_eq!(ksh("t=180?").totals().main_bpm, 180.0);
}

#[test]
fn any_object_with_no_time_is_reported() {
    for text in [
        r#"{"colorNotes":[{"b":null},{"b":2}]}"#,
        r#"{"colorNotes":[{"b":2},{"x":1}]}"#,
        r#"{"_notes":[{"_time":1}],"_events":[{"_type":14,"_value":3}]}"#,
    ] {
        assert!(codes(&read("E.dat", text).unwrap()).contains(&"missing-time"), "{text}");
    }
}

#[test]
fn several_tags_may_share_a_line() {
    let chart = chart("tags-on-one-line.ksf");
    assert_eq!((chart.meta.title.as_str(), chart.totals().main_bpm), ("Song", 150.0));
}

#[test]
fn spaces_in_a_row_move_no_chip() {
    let chart = chart("spaces-in-row");
    let lanes = &chart.objects.of::<ksm::Objects>().unwrap().buttons[..4];
    let beats: Vec<Vec<f64>> =
        lanes.iter().map(|lane| lane.iter().map(|note| note.beat.0).collect()).collect();
    assert_eq!(beats, [[0.0], [1.0], [2.0], [3.0]]);
}

#[test]
fn a_legacy_effect_keeps_its_parameter() {
    let chart = chart("legacy-fx-param");
    let details: Vec<String> =
        (0..2).filter_map(|index| Some(chart.inspect(index)?.detail?.to_string())).collect();
    assert_eq!(details, ["PitchShift;7"]);
}

#[test]
fn a_camera_curve_is_kept() {
    let zoom = |curve: &str| {
        let body = format!("zoom_top=0\n{curve}0000|00|--\nzoom_top=100\n0000|00|--\n--\n");
        read("a.ksh", format!("title=A\nt=120\n--\n{body}")).unwrap()
    };
    let diff = lanesheet_core::Diff::new(&zoom(""), &zoom("zoom_top_curve=0.2;0.8\n")).unwrap();
    assert_eq!(diff.changes.len(), 1);
}

#[test]
fn a_charts_own_words_may_spell_a_signature() {
    let text = format!("title={}ustar\n--\n1000|00|--\n--\n", "m".repeat(251));
    assert_eq!((&text[257..262], read("a.ksh", &text).unwrap().totals().combo), ("ustar", 1));
}

#[test]
fn a_refusal_gives_the_place_and_the_cause() {
    let cases: [(&str, &[&str]); 4] = [
        ("{\"meta\":{\"title\":\"A\",\n\"level\":NaN},\"note\":{}}", &["line 2", "NaN stands there"]),
        ("// by me\n{\"note\":{}}", &["line 1", "a comment"]),
        ("%PDF-1.7\n%\u{e2}\u{e3}\n1 0 obj\0", &["PDF document"]),
        (&BEATMAP[..36], &["This file is cut short: it stops at line 1"]),
    ];
    for (text, phrases) in cases {
        let message = read("file", text).unwrap_err().to_string();
        assert!(
            phrases.iter().all(|phrase| message.contains(phrase)) && !message.contains("UTF-8"),
            "{message}"
        );
    }
}

#[test]
fn one_edited_row_of_a_ksf_raises_at_most_one_warning() {
    let rows = "1000010000111\n0100001000111\n".repeat(20);
    let text = format!("#BPM:120;\n#TICKCOUNT:2;\n#STEP:\n{rows}0000000100111\n{rows}2222222222222");
    let chart = read("Crazy_1.ksf", text).unwrap();
    let lines: Vec<_> =
        chart.diagnostics.iter().map(|diagnostic| (diagnostic.line, diagnostic.count())).collect();
    assert_eq!(lines, [(Some(44), 1)]);
}

#[test]
fn a_malformed_object_has_its_measure_and_its_bad_field_named() {
    let info = info(&["E.dat"]);
    let library =
        open(&[("Info.dat", info.as_str()), ("E.dat", r#"{"colorNotes":[{"b":9},{"b":5,"x":[]}]}"#)])
            .unwrap();
    let diagnostic = library.chart(None).unwrap().1.diagnostics.remove(0);
    assert_eq!((diagnostic.code, diagnostic.measure), (Code::BadObject, Some(2)));
    assert!(diagnostic.message.to_string().contains("\"x\""), "{}", diagnostic.message);
}

#[test]
fn ucs_steps_after_an_endless_freeze_add_no_combo() {
    let block = |delay: u32| format!(":BPM=120 :Delay={delay} :Beat=4 :Split=1 X.... .X... ..X.. ");
    let chart =
        read("a.ucs", format!(":Format=1 :Mode=Single {}{}", block(0), block(9_999_000)).replace(' ', "\n"))
            .unwrap();
    assert_eq!((chart.combo(0).at(Beat(6.0)), chart.hits().moments().count()), (4, 4));
}
