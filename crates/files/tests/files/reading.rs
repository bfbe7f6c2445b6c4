//! Charts that a game reads in a way of its own, and content that is dropped or assumed.

use lanesheet_core::games::panel;
use lanesheet_core::{Beat, BpmRange, Chart, Code, Severity, Warp};
use lanesheet_testkit::simfiles::{
    DANCE_ROWS, PUMP_ROWS, create_sm, create_sm_chart, create_ssc, create_ssc_chart,
};
use lanesheet_testkit::{open, read};
use rstest::rstest;

use crate::codes;

fn read_chart(name: &str, text: impl AsRef<[u8]>) -> Chart {
    (*read(name, text).unwrap()).clone()
}

fn read_sm(tags: &str, rows: &str) -> Chart {
    read_chart("a.sm", create_sm(tags, rows))
}

fn read_ssc(song_tags: &str, chart_tags: &str, rows: &str) -> Chart {
    read_chart("a.ssc", create_ssc(song_tags, chart_tags, rows))
}

fn get_judged_beats(chart: &Chart) -> Vec<f64> {
    let steps = &chart.objects.of::<panel::Objects>().unwrap().steps;
    steps.iter().filter(|step| step.is_played()).map(|step| step.beat.0).collect()
}

/// In milliseconds.
fn get_judged_times(chart: &Chart) -> Vec<i64> {
    let to_milliseconds = |beat| (chart.timing.time_at(Beat(beat)).0 * 1000.0).round() as i64;
    get_judged_beats(chart).into_iter().map(to_milliseconds).collect()
}

fn get_heading_tempo(chart: &Chart) -> String {
    chart.facts()[0].to_string()
}

#[test]
fn instant_tempo_in_ssc_keeps_notes_judged_and_stays_out_of_the_range() {
    let chart = read_ssc("#BPMS:0=120,1=100000000,3=120;", "", PUMP_ROWS);
    assert_eq!(get_judged_times(&chart), [0, 500, 500, 500]);
    assert_eq!(chart.totals().max_bpm, 120.0);
    assert_eq!(read_ssc("#BPMS:0=120,1=1e8,3=120;", "", "20000 00000 00000 30000").totals().combo, 13);
}

#[test]
fn instant_tempo_in_sm_is_a_warp() {
    assert_eq!(get_judged_beats(&read_sm("#BPMS:0=120,1=100000000,3=120;", DANCE_ROWS)), [0.0, 3.0]);
}

#[rstest]
#[case::taps("0=1,1=10=1,3=1", PUMP_ROWS, 22)]
#[case::within_a_hold("0=1,1.5=2", "20000 00000 00000 30000", 6 + 7 * 2)]
#[case::zero_and_negative("0=0,1=-5,2=1", PUMP_ROWS, 2)]
#[case::dance_counts_arrows("0=5", DANCE_ROWS, 4)]
fn combo_factor_multiplies_pump_rows(#[case] factors: &str, #[case] rows: &str, #[case] expected: u64) {
    let chart = read_ssc(&format!("#BPMS:0=120;#COMBOS:{factors};"), "", &format!("{rows} , 0"));
    assert_eq!(chart.totals().combo, expected);
    assert_eq!(chart.combo(0).by_measure(&chart.timing), [0, expected]);
}

#[test]
fn ksf_combo_factor_is_applied() {
    let ksf = "#BPM:120;\n#TICKCOUNT:1;\n#STEP:\n1000000000000\n|M5|\n0100000000000\n2222222222222\n";
    assert_eq!(read_chart("Hard_1.ksf", ksf).totals().combo, 6);
}

#[test]
fn warp_from_negative_stop_rounds_to_a_row() {
    let chart = read_sm("#BPMS:0=215;#STOPS:0.5=-0.140;", DANCE_ROWS);
    assert_eq!(chart.timing.warps(), [Warp { beat: Beat(0.5), end: Beat(1.0) }]);
    assert_eq!(get_judged_beats(&chart), [0.0, 1.0, 2.0, 3.0]);
}

#[rstest]
#[case::tempo("#BPMS:0=120,1=-120,2=120;", "bad-tempo")]
#[case::stop("#BPMS:0=120;#STOPS:1=-0.5;", "bad-number")]
#[case::delay("#BPMS:0=120;#DELAYS:1=-0.5;", "bad-number")]
#[case::beat("#BPMS:0=120;#STOPS:-1=0.5;", "bad-number")]
fn ssc_ignores_negative_entry_with_a_warning(#[case] tags: &str, #[case] code: &str) {
    let chart = read_ssc(tags, "", DANCE_ROWS);
    assert_eq!(get_judged_times(&chart), [0, 500, 1000, 1500]);
    assert_eq!(codes(&chart), [code]);
}

#[test]
fn early_ssc_gives_a_warp_its_end_beat_and_ignores_chart_timing() {
    let chart = read_ssc("#VERSION:0.60;#BPMS:0=120;#WARPS:2=3;", "#BPMS:0=240;", DANCE_ROWS);
    assert_eq!(chart.timing.warps(), [Warp { beat: Beat(2.0), end: Beat(3.0) }]);
    assert_eq!(chart.totals().main_bpm, 120.0);
    assert_eq!(codes(&chart), ["ignored-tag"]);
}

#[test]
fn sm_ignores_stray_ssc_tags() {
    let chart =
        read_sm("#BPMS:0=120;#SCROLLS:0=1;\n#NOTEDATA:;\n#STEPSTYPE:dance-single;\n#METER:27;", DANCE_ROWS);
    assert_eq!(chart.meta.level, Some(9));
    assert_eq!(chart.diagnostics, []);

    let chart = read_sm("#BPMS:0=120;#WARPS:1=1;#FAKES:2=1;", DANCE_ROWS);
    assert_eq!(get_judged_beats(&chart), [0.0, 1.0, 2.0, 3.0]);
    assert_eq!(codes(&chart), ["ignored-tag"; 2]);
}

#[test]
fn repeated_list_accumulates_in_ssc_and_is_replaced_in_sm() {
    let tags = "#BPMS:0=120;#STOPS:0=1;#STOPS:1=1;";
    assert_eq!(get_judged_times(&read_ssc(tags, "", DANCE_ROWS)), [0, 1500, 3000, 3500]);
    assert_eq!(get_judged_times(&read_sm(tags, DANCE_ROWS)), [0, 500, 2000, 2500]);
}

#[rstest]
#[case::sm("a.sm", create_sm("#BPMS:0=60\u{8};", DANCE_ROWS))]
#[case::ksh("a.ksh", "title=A\nt=60bpm\n--\n--\n")]
#[case::ksf("a.ksf", "#BPM:60bpm;\n#STEP:\n1000000000000\n;")]
#[case::ksf_command("a.ksf", "#BPM:90;\n#STEP:\n|B60x|\n1000000000000\n;")]
#[case::ucs("a.ucs", ":Format=1\n:Mode=Single\n:BPM=60x\n:Split=1\nX....\n")]
fn number_is_read_from_the_start_of_a_value(#[case] name: &str, #[case] text: impl AsRef<[u8]>) {
    let chart = read_chart(name, text);
    assert_eq!(chart.totals().main_bpm, 60.0);
    assert_eq!(codes(&chart), ["bad-number"]);
}

#[test]
fn field_after_the_rows_is_ignored_with_a_warning() {
    let rows = format!("{DANCE_ROWS} : TIME=1.0:LEN=1:MODS=a:TIME=2:LEN=1:MODS=b 0000");
    for chart in [read_sm("#BPMS:0=120;", &rows), read_ssc("#BPMS:0=120;", "", &rows)] {
        assert_eq!(get_judged_beats(&chart), [0.0, 1.0, 2.0, 3.0]);
        assert_eq!(codes(&chart), ["stray-text"]);
    }
}

#[test]
fn stop_before_beat_zero_adds_to_the_offset() {
    assert_eq!(get_judged_times(&read_sm("#BPMS:0=120;#STOPS:-1=0.4;", DANCE_ROWS)), [400, 900, 1400, 1900]);
}

#[test]
fn leading_or_doubled_comma_adds_no_measure() {
    assert_eq!(
        get_judged_beats(&read_sm("#BPMS:0=120;", "//first , 1000 ,, 0100 , , 0010")),
        [0.0, 4.0, 12.0]
    );
}

#[test]
fn player_letters_are_not_notes_in_dance_charts() {
    let chart = read_sm("#BPMS:0=120;", "1000 0Y00 0010 0001");
    assert_eq!(get_judged_beats(&chart), [0.0, 2.0, 3.0]);
    assert_eq!(codes(&chart), ["unknown-cell"]);
}

#[rstest]
#[case(":Insane:9", "Hard", true)]
#[case("::1", "Beginner", true)]
#[case("::3", "Easy", true)]
#[case("::6", "Medium", true)]
#[case("edit:Insane:9", "Edit", true)]
#[case("SMANIAC:Hard:9", "Challenge", false)]
#[case(":Oni:9", "Challenge", false)]
fn difficulty_falls_back_to_description_then_level(
    #[case] fields: &str,
    #[case] expected: &str,
    #[case] is_assumed: bool,
) {
    let chart = read_chart("a.sm", format!("#BPMS:0=120;{}", create_sm_chart(fields, DANCE_ROWS)));
    assert_eq!(chart.meta.difficulty, expected);
    assert_eq!(chart.diagnostic(Code::AssumedDifficulty).is_some(), is_assumed);
}

#[test]
fn tempo_tag_may_follow_a_long_tag() {
    let tags = format!("#BGCHANGES:{};\n#BPMS:0=150;", "0.000=a.png=1.000=0=0=1,\n".repeat(20_000));
    assert_eq!(read_sm(&tags, DANCE_ROWS).totals().main_bpm, 150.0);
}

#[rstest]
#[case::song("#BPMS:0=75;#DISPLAYBPM:150;", "", DANCE_ROWS, Some([150.0; 2]), "150 BPM")]
#[case::chart("#BPMS:0=75;#DISPLAYBPM:150;", "#DISPLAYBPM:50:300;", DANCE_ROWS, Some([50.0, 300.0]), "50–300 BPM (mostly 75)")]
#[case::random("#BPMS:0=75;#DISPLAYBPM:150;", "#DISPLAYBPM:*;", DANCE_ROWS, None, "75 BPM")]
#[case::negative("#BPMS:0=75;#DISPLAYBPM:-1;", "", DANCE_ROWS, None, "75 BPM")]
#[case::pump_song_tempo("#BPMS:0=150;", "#BPMS:0=75,3=600;", PUMP_ROWS, Some([150.0; 2]), "150 BPM")]
#[case::pump_same_tempo("#BPMS:0=150;", "#BPMS:0=150.000015;", PUMP_ROWS, None, "150 BPM")]
#[case::dance_own_tempo("#BPMS:0=150;", "#BPMS:0=75,3=600;", DANCE_ROWS, None, "75 BPM (75–600)")]
fn heading_leads_with_the_stated_tempo(
    #[case] song_tags: &str,
    #[case] chart_tags: &str,
    #[case] rows: &str,
    #[case] stated: Option<[f64; 2]>,
    #[case] heading: &str,
) {
    let chart = read_ssc(song_tags, chart_tags, rows);
    assert_eq!(chart.meta.display_bpm, stated.map(|[min, max]| BpmRange { min, max }));
    assert_eq!(get_heading_tempo(&chart), heading);
}

#[test]
fn statistics_keep_the_true_range() {
    let figures = read_ssc("#BPMS:0=75,3=600;#DISPLAYBPM:150;", "", DANCE_ROWS).figures();
    let rows: Vec<String> = figures[1..4].iter().map(|row| format!("{}: {}", row.name, row.value)).collect();
    assert_eq!(rows, ["Stated tempo: 150 BPM", "Main tempo: 75 BPM", "Tempo: 75–600 BPM"]);
}

#[test]
fn tempos_that_differ_by_rounding_are_merged() {
    let chart = read_sm("#BPMS:0=149.98,0.5=150,2=150.02,2.25=151;", DANCE_ROWS);
    assert_eq!(get_heading_tempo(&chart), "150 BPM (150–151)");
    let tempos = chart.analysis(&chart.technique(), &chart).tempos;
    assert_eq!(tempos.iter().map(|tempo| tempo.bpm).collect::<Vec<_>>(), [150.0, 151.0]);
}

#[test]
fn ucs_accepts_a_decimal_comma() {
    let chart = read_chart(
        "a.ucs",
        ":Format=1\n:Mode=Single\n:BPM=187,5\n:Delay=250,0\n:Beat=4\n:Split=1\nX....\n.X...\n",
    );
    assert_eq!(get_judged_times(&chart), [250, 570]);
    assert_eq!(chart.diagnostics, []);
}

#[rstest]
#[case::ksh_without_tempo("a.ksh", "title=A\n--\n1000|00|--\n--\n", "bad-tempo")]
#[case::kson_without_tempo("a.kson", r#"{"note":{"bt":[[0]]}}"#, "bad-tempo")]
#[case::tap_in_hold("a.sm", create_sm("#BPMS:0=120;", "2000 1000 3000 0001"), "overlap")]
#[case::ucs_tap_in_hold("a.ucs", ":Mode=Single\n:BPM=90\n:Split=1\nM....\nX....\nW....\n", "overlap")]
#[case::ucs_without_split("a.ucs", ":Mode=Single\n:BPM=90\nX....\n", "bad-number")]
#[case::short_row("a.sm", create_sm("#BPMS:0=120;", "1000 01 0010 0001"), "malformed-row")]
#[case::long_row("a.sm", create_sm("#BPMS:0=120;", "1000 010000"), "malformed-row")]
#[case::semicolon_in_rows("a.sm", create_sm("#BPMS:0=120;", "1000 0100; 0010 0001"), "stray-text")]
#[case::ksf_semicolon_in_rows("a.ksf", "#BPM:90;\n#STEP:\n1000000000000\n;\n0100000000000\n", "stray-text")]
#[case::semicolon_in_tempos("a.sm", create_sm("#BPMS:0=120;2=240;", DANCE_ROWS), "stray-text")]
#[case::comma_missing_in_tempos("a.sm", create_sm("#BPMS:0=120,1=90\n2=240;", DANCE_ROWS), "bad-number")]
#[case::endless_negative_tempo("a.sm", create_sm("#BPMS:0=120,2=-120;", DANCE_ROWS), "endless-warp")]
#[case::notes_without_colon("a.sm", create_sm("#BPMS:0=120;", DANCE_ROWS) + &create_sm_chart(":Easy:2", DANCE_ROWS).replace("#NOTES:", "#NOTES"), "stray-text")]
#[case::ksf_tag_without_colon("a.ksf", "#BPM:90;\n#STARTTIME50;\n#STEP:\n1000000000000\n;", "stray-text")]
#[case::invalid_utf8("a.sm", [b"\xef\xbb\xbf#ARTIST:a\xffb;".as_slice(), create_sm("#BPMS:0=120;", DANCE_ROWS).as_bytes()].concat(), "undecodable-text")]
#[case::huge_tick_count(
    "a.ssc",
    create_ssc("#BPMS:0=120;#TICKCOUNTS:0=1e15;", "", "20000 30000"),
    "bad-number"
)]
fn dropped_or_assumed_content_is_a_warning(
    #[case] name: &str,
    #[case] text: impl AsRef<[u8]>,
    #[case] code: &str,
) {
    let chart = read_chart(name, text);
    assert_eq!(codes(&chart), [code]);
    assert_eq!(chart.diagnostics[0].severity, Severity::Warning);
}

#[test]
fn dance_hold_with_a_tap_inside_is_drawn_but_not_counted() {
    let chart = read_sm("#BPMS:0=120;", "2000 1000 3000 0001");
    assert_eq!(chart.objects.of::<panel::Objects>().unwrap().steps.len(), 3);
    assert_eq!(get_judged_beats(&chart), [1.0, 3.0]);
}

#[test]
fn tick_count_is_at_most_the_games_rows_per_beat() {
    assert_eq!(read_ssc("#BPMS:0=120;#TICKCOUNTS:0=1e15;", "", "20000 30000").totals().combo, 2 * 48 + 1);
}

#[test]
fn bad_entry_with_a_readable_beat_gets_its_measure() {
    let chart = read_sm("#BPMS:0=120,4=fast;#STOPS:8=,x=1;", "1000 , 1000 , 1000");
    assert_eq!(
        chart.diagnostics.iter().map(|found| found.measure).collect::<Vec<_>>(),
        [Some(2), Some(3), None]
    );
}

#[test]
fn truncated_simfile_warns_on_every_chart() {
    let comment = "//---------------dance-single - ----------------\n";
    let whole = create_ssc("#BPMS:0=120;", "", DANCE_ROWS)
        + &[comment, &create_ssc_chart("", DANCE_ROWS)].concat().repeat(2);
    let find_warnings = |text: &str| -> Vec<bool> {
        let library = open(&[("a.ssc", text)]).unwrap();
        library.charts().map(|(_, chart)| chart.diagnostic(Code::CutShort).is_some()).collect()
    };
    let cut_at = |last: &str| &whole[..whole.rfind(last).unwrap()];
    assert_eq!(find_warnings(&whole), [false; 3]);
    assert_eq!(find_warnings(cut_at("0010")), [true; 3]);
    for last in ["#METER", "#NOTEDATA"] {
        assert_eq!(find_warnings(cut_at(last)), [true; 2], "{last}");
    }
    assert_eq!(find_warnings(&format!("{}\0\0\0\0", cut_at("//-"))), [true; 2]);
}

#[test]
fn stray_text_after_a_chart_is_reported_on_that_chart_only() {
    let text = create_sm("#BPMS:0=120;", "1000; 0100") + &create_sm_chart(":Challenge:12", DANCE_ROWS);
    let library = open(&[("a.sm", text)]).unwrap();
    assert_eq!(library.charts().map(|(_, chart)| codes(&chart).len()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn chart_pasted_from_an_sm_does_not_make_an_ssc_an_sm() {
    let ssc = create_ssc("#BPMS:0=120;#WARPS:1=1;", "", DANCE_ROWS) + &create_sm_chart(":Easy:2", DANCE_ROWS);
    assert_eq!(get_judged_beats(&read_chart("a.ssc", ssc)), [0.0, 2.0, 3.0]);
}

#[rstest]
#[case::header_of_a_lost_chart("//---------------dance-single - ----------------\n", &["cut-short"])]
#[case::closing_comment("//---------------end of file----------------\n", &[])]
fn comment_after_the_last_chart(#[case] comment: &str, #[case] expected: &[&str]) {
    assert_eq!(codes(&read_chart("a.sm", create_sm("#BPMS:0=120;", DANCE_ROWS) + comment)), expected);
}

#[test]
fn instant_display_tempo_is_not_stated() {
    assert_eq!(get_heading_tempo(&read_sm("#BPMS:0=120;#DISPLAYBPM:1e300;", DANCE_ROWS)), "120 BPM");
}
