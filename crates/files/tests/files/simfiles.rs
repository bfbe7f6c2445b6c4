//! StepMania's files and `.ucs`, as songs. Their timelines are among the cases.

use lanesheet_core::games::LaneOrder;
use lanesheet_core::{Chart, Diff, Severity};
use lanesheet_files::{Media, uploads};
use lanesheet_testkit::{open, open_folder, read};
use pollster::block_on;

use crate::{codes, contents};

/// Rows are separated by spaces.
fn chart(style: &str, tags: &str, rows: &str) -> String {
    format!("#NOTEDATA:;\n#STEPSTYPE:{style};\n{tags}\n#NOTES:\n{}\n;\n", rows.replace(' ', "\n"))
}

fn song(title: &str, charts: &[String]) -> String {
    format!("#TITLE:{title};\n#BPMS:0=120;\n{}", charts.concat())
}

fn alone(style: &str, tags: &str, rows: &str) -> Chart {
    (*read("a.ssc", song("A", &[chart(style, tags, rows)])).unwrap()).clone()
}

fn places(chart: &Chart) -> Vec<String> {
    let mut places = Vec::new();
    chart.objects.game().for_each(&mut |step| places.push(step.place().to_string()));
    places
}

#[test]
fn charts_are_named_as_their_players_do_and_sorted_by_style_and_level() {
    let pump = |style: &str, description: &str, level: u32| {
        chart(style, &format!("#DESCRIPTION:{description};#METER:{level};#DIFFICULTY:Edit;"), "0")
    };
    let charts = [
        chart("dance-double", "#DIFFICULTY:Heavy;#METER:9;", "0"),
        pump("pump-double", "UCS DP COOP 3P", 99),
        pump("pump-double", "D24", 24),
        pump("pump-single", "S21 HIDDEN", 21),
        chart("dance-single", "#DIFFICULTY:Challenge;#METER:14;", "0"),
        pump("pump-single", "", 7),
    ];
    let library = open(&[("a.ssc", song("A", &charts))]).unwrap();
    let names = library
        .listings()
        .map(|chart| format!("{} {}", chart.label, chart.distinction.as_deref().unwrap_or("-")));
    assert_eq!(
        names.collect::<Vec<_>>(),
        ["S7 -", "S21 HIDDEN", "D24 -", "CO-OP ×3 UCS", "Challenge 14 -", "Double Hard 9 -"]
    );
    assert_eq!(
        (library.songs().len(), library.chart(None).unwrap().0.id.to_string()),
        (1, "a.ssc#3".to_owned())
    );
}

#[test]
fn a_damaged_or_foreign_chart_hides_no_other() {
    let charts = [
        chart("kb7-single", "", "0"),
        "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n".to_owned(),
        chart("dance-single", "#DIFFICULTY:Hard;", "1000 10Q0"),
    ];
    let library = open(&[("a.ssc", song("A", &charts))]).unwrap();
    let failures: Vec<_> = library
        .failures()
        .into_iter()
        .map(|failure| (failure.severity, failure.message.to_string()))
        .collect();
    assert!(
        matches!(&failures[..], [(Severity::Note, foreign), (Severity::Error, _)] if foreign.contains("kb7-single"))
    );
    let (listing, chart) = library.chart(None).unwrap();
    assert_eq!((listing.id.slot, chart.diagnostics[0].line, chart.totals().combo), (Some(2), Some(16), 2));
}

#[test]
fn the_tag_of_the_rows_may_be_typed_twice() {
    assert_eq!(places(&alone("dance-single", "#NOTES:", "1000 0100")).len(), 2);
}

#[test]
fn a_song_that_is_in_both_formats_is_listed_once() {
    let sm = |title: &str| format!("#TITLE:{title};\n#BPMS:0=120;\n#NOTES:dance-single::Hard:5::\n1000\n;");
    let ssc = song("A", &[chart("dance-single", "", "1000")]);
    let files = [
        ("a/x.sm", sm("Old")),
        ("a/X.ssc", ssc.clone()),
        ("a/X.ssc.old", ssc.clone()),
        ("b/1.sm", sm("A")),
        ("b/2.ssc", ssc),
        ("b/3.sm", sm("B")),
    ];
    assert_eq!(contents(&open_folder(&files).unwrap()), ["A: a/X.ssc", "A: b/2.ssc", "B: b/3.sm"]);
    assert_eq!(uploads(&["a/x.sm", "a/X.ssc", "a/X.ssc.old"]).len(), 1);
}

#[test]
fn a_ucs_takes_its_title_and_its_song_from_its_name() {
    let library = open_folder(&[
        ("CS001.ucs", ":Format=1\n:Mode=Single\n:BPM=120\nX....\n"),
        ("cs001.MP3", "own"),
        ("CS002.mp3", "other"),
    ])
    .unwrap();
    let (listing, chart) = library.chart(None).unwrap();
    assert_eq!(
        (chart.meta.title.as_str(), block_on(library.read_media(listing, Media::Audio)).unwrap()),
        ("CS001", Some(b"own".to_vec()))
    );
}

#[test]
fn a_dance_mirror_keeps_up_and_down_and_a_lane_order_moves_them() {
    let mut chart = alone("dance-double", "", "10000000 01000000");
    chart.objects.game_mut().mirror();
    assert_eq!(places(&chart), ["right pad right", "right pad down"]);
    chart.objects.game_mut().reorder_lanes(&"2413".parse::<LaneOrder>().unwrap());
    assert_eq!(places(&chart), ["right pad down", "right pad left"]);
}

#[test]
fn dancers_get_steps_and_jumps_and_fakes_count_for_nothing() {
    let stats = alone("dance-single", "", "1001 4F00 3M00 0L00").stats();
    let counts: Vec<_> = stats.counts.iter().map(|count| (count.kind, count.count)).collect();
    assert_eq!(counts, [("step", 3), ("jump", 1), ("tap", 2), ("roll", 1), ("lift", 1), ("mine", 1)]);
    assert_eq!(stats.totals.combo, 4);
}

#[test]
fn ticks_may_be_finer_than_the_grid_of_the_timing() {
    assert_eq!(
        alone("pump-single", "#BPMS:0=90;#TICKCOUNTS:0=32;#WARPS:1=0.5;", "20000 30000").totals().combo,
        49
    );
}

#[test]
fn a_chart_that_ends_by_freezing_is_drawn() {
    let chart = alone("pump-single", "#BPMS:0=120,2=0.00001;", "10000 10000 10000 10000");
    assert_eq!(
        (codes(&chart), chart.totals().combo, chart.totals().main_bpm),
        (vec!["endless-freeze"], 3, 120.0)
    );
}

#[test]
fn any_two_layouts_of_a_game_can_be_compared() {
    let diff = Diff::new(&alone("dance-solo", "", "110000"), &alone("dance-double", "", "10000001")).unwrap();
    let changes: Vec<String> =
        diff.changes.iter().map(|change| format!("{} {}", change.edit.sign(), change.what)).collect();
    assert_eq!(changes, ["~ mode (solo → double)", "- tap · up-left", "+ tap · right pad right"]);
    assert_eq!(diff.chart.objects.game().shares().len(), 12);
}
