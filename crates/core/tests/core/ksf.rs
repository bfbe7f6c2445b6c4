use std::sync::Arc;

use lanesheet_core::games::Objects;
use lanesheet_core::games::panel::{self, Mode, StepKind};
use lanesheet_core::{Beat, Chart, Code, Note, Seconds};
use lanesheet_files::{Error, ReadOptions};
use lanesheet_testkit::open_with;

use crate::{codes, spans};

const LEFT: &str = "1000000000000";
const BOTH: &str = "1000000100000";
const COPIED: &str = "1000010000000";

fn read_ksf(text: &str, name: &str, mode: Option<Mode>) -> Result<Chart, Error> {
    Ok(open_with(&[(name, text)], ReadOptions { mode, encoding: None }).0?.chart(None)?.1)
}

/// `header` and `steps` have their lines separated by spaces.
fn ksf(name: &str, header: &str, steps: &str) -> Chart {
    let text = format!("#BPM:120; #TICKCOUNT:2; {header} #STEP: {steps} 2222222222222").replace(' ', "\n");
    read_ksf(&text, name, None).unwrap()
}

fn objects(chart: &Chart) -> Arc<panel::Objects> {
    let Objects::Panel(objects) = &chart.objects else { panic!("not Pump It Up") };
    Arc::clone(objects)
}

fn lanes(chart: &Chart) -> Vec<Vec<Note>> {
    let mut lanes = vec![Vec::new(); objects(chart).layout.lanes()];
    for step in objects(chart).steps.iter().filter(|step| step.is_played()) {
        lanes[usize::from(step.lane)].push(Note { beat: step.beat, end: step.end });
    }
    lanes
}

#[test]
fn the_mode_comes_from_the_name_the_player_tag_and_the_notes() {
    for (name, header, row, mode) in [
        ("H_Double.ksf", "", BOTH, Mode::HalfDouble),
        ("Easy_Double.KSF", "#PLAYER:SINGLE;", LEFT, Mode::Double),
        ("Crazy_1.ksf", "#PLAYER:double;", LEFT, Mode::Double),
        ("Goodbye_1.ksf", "", LEFT, Mode::Single),
        ("Goodbye_1.ksf", "", BOTH, Mode::Double),
        ("Single_20.ksf", "", LEFT, Mode::Couple),
        ("song.ksf", "", BOTH, Mode::Double),
        ("song.ksf", "", COPIED, Mode::Single),
        ("double/song.ksf.txt", "", LEFT, Mode::Single),
    ] {
        assert_eq!(objects(&ksf(name, header, row)).layout, mode.layout(), "{name} {header} {row}");
    }
}

#[test]
fn the_user_can_override_the_mode() {
    let chart =
        read_ksf(&format!("#BPM:120;\n#STEP:\n{BOTH}\n;"), "Crazy_1.ksf", Some(Mode::Double)).unwrap();
    assert_eq!(
        (lanes(&chart)[7].len(), chart.meta.mode.as_deref(), codes(&chart)),
        (1, Some("double"), vec![])
    );
}

#[test]
fn a_level_from_the_name_is_marked_as_a_guess() {
    for (name, header, label) in [
        ("Crazy_1.ksf", "", "Crazy S14?"),
        ("Crazy_1.ksf", "#DIFFICULTY:0;", "Crazy S14?"),
        ("Crazy_1.ksf", "#DIFFCULTY:7;", "Crazy S7"),
        ("Easy_Double.ksf", "", "Freestyle D8?"),
        ("anotherNightmare.ksf", "", "Another D25?"),
        ("Easy_2.ksf", "", "Easy Couple 4?"),
        ("song.ksf", "", "Song S10?"),
    ] {
        assert_eq!(ksf(name, header, LEFT).meta.label.to_string(), label);
    }
}

#[test]
fn the_title_is_split_from_the_artist() {
    for (header, artist, title) in [
        ("#TITLE:Alone;", "", "Alone"),
        ("#title: A - B: C", "A", "B: C"),
        ("#TITLE:A - B - Crazy;", "A", "B"),
        ("#TITLE:A - B - C;", "A", "B - C"),
        ("#TITLE:A - Easy;", "A", "Easy"),
        ("#ARTIST:Z;\n#TITLE:A - B;", "Z", "B"),
        ("", "Folder", "Name"),
    ] {
        let meta =
            read_ksf(&format!("{header}\n#STEP:\n{LEFT}"), "pack/Folder - Name/x.ksf", None).unwrap().meta;
        assert_eq!((meta.artist.as_str(), meta.title.as_str()), (artist, title));
    }
}

#[test]
fn every_header_tag_is_kept() {
    let header = "#STEPMAKER:S; #SONGFILE:a.mp3; #DISCFILE:d.bmp; #TITLEFILE:t.bmp; #INTROFILE:i.wav; #BGAFILE:v.avi; \
                  #MUSICINTRO:1:20; #MEASURE:3; #SPEED:2; #STARTTIME:-12.5;";
    let chart = ksf("a.ksf", header, LEFT);
    let meta = &chart.meta;
    let files = [&meta.audio, &meta.jacket, &meta.background, &meta.preview, &meta.video]
        .map(|file| file.as_deref().unwrap());
    assert_eq!(files, ["a.mp3", "d.bmp", "t.bmp", "i.wav", "v.avi"]);
    assert_eq!((meta.author.as_str(), meta.preview_start), ("S", Some(Seconds(80.0))));
    assert_eq!((chart.timing.end(), chart.timing.time_at(Beat::ZERO)), (Beat(3.0), Seconds(-0.125)));
    assert_eq!(objects(&chart).factors[0].describe().to_string(), "scroll ×2");
}

#[test]
fn the_dialects_of_holds_and_other_cells_agree() {
    let chart = ksf("a.ksf", "", "24LM000000000 44f0000000000 //remark |T4| 3400000000000 2100000000000");
    let (lanes, objects) = (lanes(&chart), objects(&chart));
    let unplayed = objects
        .steps
        .iter()
        .filter(|step| !step.is_played())
        .map(|step| (step.lane, step.kind, step.is_fake));
    assert_eq!(unplayed.collect::<Vec<_>>(), [(3, StepKind::Mine, false), (2, StepKind::Tap, true)]);
    assert_eq!(spans(&lanes[0]), [(0.0, 1.0), (1.25, 1.25)]);
    assert_eq!(spans(&lanes[1]), [(0.0, 1.0), (1.25, 1.25)]);
    assert_eq!([lanes[2].len(), lanes[3].len()], [1, 0]);
}

#[test]
fn scroll_and_combo_commands_are_marked_and_move_nothing() {
    let chart = ksf("a.ksf", "", &format!("{LEFT} |X0.5||M2| |F1| {LEFT}"));
    let objects = objects(&chart);
    let marks: Vec<_> =
        objects.factors.iter().map(|mark| (mark.beat.0, mark.describe().to_string())).collect();
    assert_eq!(marks, [(0.5, "scroll ×0.5".to_owned()), (0.5, "combo ×2".to_owned())]);
    assert_eq!((chart.timing.time_at(Beat(0.5)), chart.totals().combo), (Seconds(0.25), 3));
}

#[test]
fn a_couple_has_a_combo_for_each_pad() {
    assert_eq!(ksf("Easy_2.ksf", "", &format!("{BOTH} {LEFT}")).totals().pad_combos, Some([2, 1]));
}

#[test]
fn jumps_are_marked_with_what_they_pass() {
    let rows = format!("{LEFT} ").repeat(16);
    let jump = |start: &str| {
        objects(&ksf("a.ksf", &format!("#BUNKI:200; #BPM2:240; #STARTTIME2:{start};"), &rows)).jumps.clone()
    };
    let summary = |start| {
        jump(start)
            .iter()
            .map(|jump| (jump.beat.0, jump.rows, jump.skipped_notes, jump.length.0))
            .collect::<Vec<_>>()
    };
    assert_eq!(summary("100"), []);
    assert_eq!(summary("50"), [(4.0, 4, 4, 0.0)]);
    assert_eq!(summary("150"), [(4.0, -4, 0, 2.0)]);
}

#[test]
fn a_third_clock_can_play_rows_that_the_second_skipped() {
    let header = "#BUNKI:50; #BPM2:120; #STARTTIME2:-100; #BUNKI2:100; #BPM3:120; #STARTTIME3:50;";
    let chart =
        ksf("a.ksf", header, &format!("{LEFT} {LEFT} 0100000000000 {}", format!("{LEFT} ").repeat(5)));
    assert_eq!(chart.timing.time_at(lanes(&chart)[1][0].beat), Seconds(1.0));
    assert_eq!(chart.totals().combo, 8);
}

#[test]
fn inline_timing_wins_over_bunki() {
    let chart = ksf("a.ksf", "#BUNKI:10; #BPM2:999;", &format!("{LEFT} |B60| {LEFT} {LEFT}"));
    assert_eq!((chart.timing.time_at(Beat(1.0)), codes(&chart)), (Seconds(0.75), vec![Code::BunkiIgnored]));
}
