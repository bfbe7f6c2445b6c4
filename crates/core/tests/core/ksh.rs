//! What `tests/fixtures/answers` leaves out: metadata, effects, and where diagnostics point.

use lanesheet_core::formats::ReadError;
use lanesheet_core::games::ksm::{self, FxEvent, Side, SpinKind};
use lanesheet_core::{Beat, Code, message};

use crate::{codes, ksh, read_ksh, spans};

fn named(events: &[FxEvent]) -> Vec<(f64, usize, &str)> {
    events.iter().map(|event| (event.beat.0, event.lane, event.name.as_str())).collect()
}

#[test]
fn the_header_gives_the_metadata() {
    let text = "title= 1+1=2 \nartist=A\neffect=B\njacket=art\\j.png\ndifficulty=challenge\nlevel=12\nm=a.ogg;a_f.ogg\nver=140d\n--\n--\n";
    let meta = read_ksh(text).unwrap().meta;
    assert_eq!((&*meta.title, &*meta.artist, &*meta.author), ("1+1=2", "A", "B"));
    assert_eq!((meta.jacket.as_deref(), meta.audio.as_deref()), (Some("art/j.png"), Some("a.ogg")));
    assert_eq!((meta.label.to_string().as_str(), meta.rank), ("Challenge 12", 1));
}

#[test]
fn an_unknown_difficulty_is_infinite_and_a_preset_jacket_is_no_file() {
    let meta = read_ksh("title=A\ndifficulty=gravity\njacket=nowprinting1\n--\n--\n").unwrap().meta;
    assert_eq!((meta.difficulty.as_str(), meta.rank, meta.jacket), ("infinite", 3, None));
}

#[test]
fn a_header_alone_is_no_chart() {
    assert_eq!(read_ksh("title=A\neffect=B\n"), Err(ReadError::Damaged(message!("no-measures"))));
    assert_eq!(
        read_ksh("title=A\n--\n#define_fx X type=Gate\n"),
        Err(ReadError::Damaged(message!("no-measures")))
    );
}

#[test]
fn effects_are_named_by_option_or_by_letter() {
    let chart = ksh(
        "fx-l=Gate;8 0000|1S|-- fx-l= 0000|1S|-- 0000|1F|-- fx-r_se=clap;80 0000|02|-- fx-l=Lost -- 0000|10|-- --",
    );
    let effects = &chart.objects.of::<ksm::Objects>().unwrap().effects;
    assert_eq!(
        named(&effects.fx_effects),
        [(0.0, 4, "Gate;8"), (0.0, 5, "Retrigger;8"), (1.0, 4, ""), (2.0, 5, "Flanger")]
    );
    assert_eq!(named(&effects.key_sounds), [(3.0, 5, "clap")]);
}

#[test]
fn an_option_between_repeated_rows_is_not_skipped_with_them() {
    let chart = ksh("0000|10|-- 0000|10|-- fx-l=Phaser 0000|10|-- 0000|10|-- --");
    assert_eq!(named(&chart.objects.of::<ksm::Objects>().unwrap().effects.fx_effects), [(2.0, 4, "Phaser")]);
}

#[test]
fn two_graph_lines_at_one_position_make_a_jump() {
    let chart = ksh(
        "zoom_top=10 zoom_top=-500 tilt=bigger filtertype=hpf1 //Verse 0000|00|-- zoom_top=0 tilt=1.5 0000|00|-- --",
    );
    let effects = &chart.objects.of::<ksm::Objects>().unwrap().effects;
    let points =
        |graph: &ksm::Graph| graph.points.iter().map(|point| (point.beat.0, point.from, point.to)).collect();
    let graphs: Vec<(_, Vec<_>)> = effects.graphs.iter().map(|graph| (graph.name, points(graph))).collect();
    assert_eq!(
        graphs,
        [("zoom_top", vec![(0.0, 10.0, -500.0), (2.0, 0.0, 0.0)]), ("tilt", vec![(2.0, 1.5, 1.5)])]
    );
    assert_eq!(
        [&effects.tilt_modes[0].text, &effects.filters[0].text, &chart.comments[0].text],
        ["bigger", "hpf1", "Verse"]
    );
}

#[test]
fn spins_have_a_kind_a_direction_and_a_length() {
    let chart = ksh("0000|00|--@(192 0000|00|--@>48 0000|00|--S<96;250;3 0000|00|-- --");
    let spins: Vec<_> = chart
        .objects
        .of::<ksm::Objects>()
        .unwrap()
        .spins
        .iter()
        .map(|spin| (spin.beat.0, spin.kind, spin.direction, spin.length.0))
        .collect();
    assert_eq!(
        spins,
        [
            (0.0, SpinKind::Full, Side::Left, 4.0),
            (1.0, SpinKind::Half, Side::Right, 1.0),
            (2.0, SpinKind::Swing, Side::Left, 2.0)
        ]
    );
}

#[test]
fn a_malformed_row_keeps_its_slot_and_a_missing_field_its_lanes() {
    let chart = ksh("2x00|1z|0- 2|1 2000111|00|!- 0100|00|-- --");
    let objects = chart.objects.of::<ksm::Objects>().unwrap();
    assert_eq!(spans(&objects.buttons[0]), [(0.0, 3.0)]);
    assert_eq!(spans(&objects.buttons[1]), [(3.0, 3.0)]);
    assert_eq!([spans(&objects.buttons[4]), spans(&objects.buttons[5])], [[(0.0, 2.0)]; 2]);
    assert_eq!((objects.lasers[0][0].end(), objects.lasers[0][0].points[1].to), (Beat(2.0), 0.0));
    let places: Vec<_> =
        chart.diagnostics.iter().map(|found| (found.code, found.line, found.beat, found.measure)).collect();
    assert_eq!(
        places,
        [0, 1, 2].map(|row| (Code::MalformedRow, Some(4 + row), Some(Beat(row.into())), Some(1)))
    );
}

#[test]
fn a_gap_of_just_under_31_pulses_is_a_slam() {
    let laser_points = |signature: &str| {
        ksh(&format!("beat={signature} 0000|00|0- -- 0000|00|o- --"))
            .objects
            .of::<ksm::Objects>()
            .unwrap()
            .lasers[0][0]
            .points
            .len()
    };
    assert_eq!([laser_points("1/31"), laser_points("31/960")], [1, 2]);
}

#[test]
fn a_file_cut_anywhere_but_at_a_bar_line_looks_cut_short() {
    let text = "title=A\n--\n--\nt=150\n1000|00|--\n--";
    let whole: Vec<usize> = (13..=text.len())
        .filter(|end| read_ksh(&text[..*end]).unwrap().diagnostic(Code::CutShort).is_none())
        .collect();
    assert_eq!(whole, [13, 14, text.len()]);
}

#[test]
fn a_message_quotes_forty_characters_at_most() {
    for (length, ending) in [(40, ""), (41, "…")] {
        let chart = ksh(&format!("stop={} --", "表".repeat(length)));
        let message = chart.diagnostic(Code::BadNumber).unwrap().message.to_string();
        assert!(message.contains(&format!("\"{}{ending}\"", "表".repeat(40))), "{message}");
    }
}

#[test]
fn a_flood_of_one_problem_is_counted_not_listed() {
    let chart = ksh(&("x|y ".repeat(960) + "--"));
    assert_eq!(codes(&chart), [Code::MalformedRow; 50]);
    assert_eq!(chart.problems()[0].count, 960);
}

#[test]
fn a_missing_last_bar_is_reported_at_the_last_row_even_if_that_is_a_repeat() {
    let chart = read_ksh(&format!("title=A\nt=120\n--\n{}", "0000|00|--\r\n".repeat(8))).unwrap();
    assert_eq!((chart.diagnostics[0].code, chart.diagnostics[0].line), (Code::MissingLastBar, Some(11)));
}

#[test]
fn laser_ticks_on_the_grid_of_each_segment() {
    let get_chain = |body: &str| ksh(body).totals().combo;
    let straight = "0000|00|0- 0000|00|o- 0000|00|-- 0000|00|-- --";
    assert_eq!(get_chain(straight), 4);
    assert_eq!(get_chain(&format!("t=256 {straight}")), 2);
    // The slam counts once, and the segment after it misses the tick at its start.
    let after_slam = format!("0000|00|0- 0000|00|o- {}0000|00|o- -- 0000|00|-- --", "0000|00|:- ".repeat(29));
    assert_eq!(get_chain(&after_slam), 1 + 15);
}

#[test]
fn combo_by_measure_includes_laser_ticks() {
    let chart = ksh("0000|00|0- -- 0000|00|:- -- 0000|00|o- -- 1000|00|-- --");
    assert_eq!(chart.combo(0).by_measure(&chart.timing), [0, 16, 32, 32]);
    assert_eq!(chart.timing.measure_at(chart.combo(0).beat_of(17, &chart.timing)), 1);
}

#[test]
fn transliterations_are_read() {
    let chart = read_ksh("title=星\ntitle_translit=Hoshi\nartist_translit=Tsuki\nt=120\n--\n--\n").unwrap();
    assert_eq!(chart.meta.transliteration.as_deref(), Some("Hoshi Tsuki"));
}
