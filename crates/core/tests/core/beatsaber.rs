use std::sync::Arc;

use lanesheet_core::games::Objects;
use lanesheet_core::games::beatsaber::{self, Cell, Hand, MidAnchor};
use lanesheet_core::{Beat, Chart, Code, Diff, Seconds};
use lanesheet_testkit::open;

use crate::codes;

const INFO: &str = r#"{"_songName":"A","_beatsPerMinute":120,"_difficultyBeatmapSets":[{"_beatmapCharacteristicName":"Standard",
    "_difficultyBeatmaps":[{"_difficulty":"Expert","_beatmapFilename":"E.dat"}]}]}"#;

/// One of each kind of object, as each version writes it. Version 2 has no chains.
const V2: &str = include_str!("../../../../tests/fixtures/every-object-v2.dat");
const V3: &str = include_str!("../../../../tests/fixtures/every-object-v3.dat");
const V4: &str = include_str!("../../../../tests/fixtures/every-object-v4.dat");
const AUDIO: &str = r#"{"songFrequency":1000,"bpmData":[{"ei":2000,"eb":4},{"si":2000,"ei":2000,"sb":4,"eb":4},{"si":2000,"ei":3000,"sb":4,"eb":5}]}"#;

fn map(text: &str) -> Chart {
    open(&[("Info.dat", INFO), ("E.dat", text), ("AudioData.dat", AUDIO)]).unwrap().chart(None).unwrap().1
}

fn objects(text: &str) -> Arc<beatsaber::Objects> {
    let Objects::BeatSaber(objects) = map(text).objects else { panic!("not Beat Saber") };
    objects
}

fn cell(lane: f32, layer: f32) -> Cell {
    Cell { lane, layer }
}

#[test]
fn every_version_gives_every_kind_of_object() {
    for text in [V2, V3, V4] {
        let (chart, objects) = (map(text), objects(text));
        let ([note], [bomb], [wall], [arc], [turn]) =
            (&*objects.notes, &*objects.bombs, &*objects.walls, &*objects.arcs, &*objects.rotations)
        else {
            panic!("{objects:?}")
        };
        assert_eq!(
            (note.beat.0, note.cell, note.hand, note.angle, note.dot),
            (2.0, cell(1.0, 2.0), Hand::Right, 315.0, false)
        );
        assert_eq!((bomb.beat.0, bomb.cell), (3.0, cell(3.0, 1.0)));
        assert_eq!(
            (wall.beat.0, wall.length.0, wall.cell, wall.width, wall.height),
            (4.0, 1.5, cell(2.0, 2.0), 2.0, 3.0)
        );
        assert_eq!(
            (arc.beat.0, arc.tail_beat.0, arc.hand, arc.head, arc.tail),
            (2.0, 6.0, Hand::Right, cell(1.0, 2.0), cell(3.0, 0.0))
        );
        assert_eq!(
            (arc.angles, arc.multipliers, arc.mid_anchor),
            ([Some(315.0), None], [0.5, 2.0], MidAnchor::Clockwise)
        );
        assert_eq!((turn.beat.0, turn.late, turn.degrees), (5.0, true, -30.0));
        assert_eq!((objects.bookmarks[0].beat.0, objects.bookmarks[0].text.as_str()), (1.0, "Intro"));
        assert_eq!((chart.timing.time_at(Beat(6.0)), codes(&chart)), (Seconds(4.0), vec![]));
    }
}

#[test]
fn versions_3_and_4_give_chains() {
    for text in [V3, V4] {
        let objects = objects(text);
        let [chain] = &*objects.chains else { panic!("{objects:?}") };
        assert_eq!(
            (chain.beat.0, chain.tail_beat.0, chain.hand, chain.angle),
            (2.0, 2.25, Hand::Right, 315.0)
        );
        assert_eq!(
            (chain.head, chain.tail, chain.slices, chain.squish),
            (cell(1.0, 2.0), cell(0.0, 1.0), 4, 0.5)
        );
        assert_eq!(
            (objects.notes[0].chain_head, objects.max_score(), objects.max_combo()),
            (true, 85 + 3 * 2 * 20, 4)
        );
    }
}

#[test]
fn version_4_headings_become_turns() {
    let turns =
        &objects(r#"{"colorNotes":[{"b":3,"r":345},{"b":1,"r":15},{"b":2,"r":15}],"colorNotesData":[{}]}"#)
            .turns;
    assert_eq!(
        turns.iter().map(|turn| (turn.beat.0, turn.degrees)).collect::<Vec<_>>(),
        [(1.0, 15.0), (3.0, -30.0)]
    );
}

#[test]
fn an_index_out_of_range_drops_only_its_object() {
    let text = r#"{"colorNotes":[{"b":1,"i":7},{"b":2,"i":-1},{"b":3}],"colorNotesData":[{}]}"#;
    let places: Vec<_> = map(text)
        .diagnostics
        .into_iter()
        .map(|found| (found.code, found.path.unwrap(), found.measure))
        .collect();
    assert_eq!(places, [0, 1].map(|index| (Code::BadIndex, format!("colorNotes[{index}]"), Some(1))));
    assert_eq!(objects(text).notes.len(), 1);
}

#[test]
fn noodle_wins_over_mapping_extensions_and_fakes_count_for_nothing() {
    let text = r#"{"version":"3.2.0","colorNotes":[{"b":1,"x":2500,"d":1090,"a":15},{"b":2,"x":2500,"customData":{"coordinates":[-2.5,null]}}],
        "obstacles":[{"x":1500,"w":1500,"h":3232,"customData":{"size":[4]}}],"customData":{"fakeColorNotes":[{"b":3}],"fakeObstacles":[{}]}}"#;
    let objects = objects(text);
    let notes: Vec<_> = objects.notes.iter().map(|note| (note.cell.lane, note.angle, note.fake)).collect();
    assert_eq!(notes, [(1.5, 285.0, false), (-0.5, 180.0, false), (0.0, 180.0, true)]);
    assert_eq!(
        (objects.walls[0].cell.lane, objects.walls[0].width, objects.walls[0].height),
        (0.5, 4.0, 2.232)
    );
    assert_eq!((objects.fakes(), objects.max_score()), (2, 345));
}

#[test]
fn a_pair_of_notes_snaps_onto_their_line() {
    let snapped = |second: &str| {
        objects(&format!(r#"{{"colorNotes":[{{"x":0,"y":2,"d":1}},{{{second}}}]}}"#)).notes[0]
            .snapped_angle
            .round()
    };
    assert_eq!(
        [r#""x":1,"d":1"#, r#""x":1,"d":8"#, r#""x":2,"d":1"#, r#""x":1,"d":1,"c":1"#].map(snapped),
        [27.0, 27.0, 0.0, 0.0]
    );
}

#[test]
fn the_score_of_plain_notes_follows_the_formula() {
    let notes: Vec<String> = (0..40).map(|beat| format!(r#"{{"b":{beat}}}"#)).collect();
    assert_eq!(objects(&format!(r#"{{"colorNotes":[{}]}}"#, notes.join(","))).max_score(), 920 * 40 - 7245);
}

#[test]
fn the_editors_grid_moves_bar_lines_but_no_note() {
    let chart = map(r#"{"_notes":[{"_time":20}],"_customData":{"_BPMChanges":[{"_time":5,"_BPM":60}]}}"#);
    assert_eq!(
        chart.timing.measures().iter().map(|measure| measure.beat.0).collect::<Vec<_>>(),
        [0.0, 4.0, 5.0, 13.0]
    );
    assert_eq!(
        (chart.timing.time_at(Beat(20.0)), chart.timing.rhythm_at(Beat(20.0))),
        (Seconds(10.0), Some(8))
    );
}

#[test]
fn event_type_10_is_a_tempo_only_before_version_2_5() {
    let bpm = |version: &str| {
        map(&format!(r#"{{"_events":[{{"_type":10,"_value":90}}],"_notes":[],"_version":"{version}"}}"#))
            .timing
            .bpm_at(Beat(1.0))
    };
    assert_eq!([bpm("2.2.0"), bpm("2.5.0")], [90.0, 120.0]);
}

#[test]
fn both_info_versions_list_their_difficulties() {
    let v2 = r#"{"_songName":"A","_songSubName":"B","_levelAuthorName":"M","_coverImageFilename":"c.jpg","_difficultyBeatmapSets":[
        {"_beatmapCharacteristicName":"OneSaber","_difficultyBeatmaps":[
            {"_difficulty":"ExpertPlus","_beatmapFilename":"E.dat","_noteJumpMovementSpeed":0,"_customData":{"_difficultyLabel":"L"}},]}]}"#;
    let v4 = r#"{"song":{"title":"A","subTitle":"B"},"coverImageFilename":"c.jpg","difficultyBeatmaps":[{"characteristic":"OneSaber",
        "difficulty":"ExpertPlus","beatmapDataFilename":"E.dat","beatmapAuthors":{"mappers":["M"]},"customData":{"difficultyLabel":"L"}}]}"#;
    let [v2, v4] =
        [v2, v4].map(|text| open(&[("Info.dat", text), ("E.dat", V3)]).unwrap().songs()[0].charts[0].clone());
    assert_eq!(v2, v4);
    assert_eq!(
        (v2.file.as_str(), v2.meta.label.to_string().as_str(), v2.meta.author.as_str()),
        ("E.dat", "OneSaber Expert+", "M")
    );
    assert_eq!(
        (v2.meta.custom_label.as_deref(), v2.meta.jump_speed, v2.meta.jacket.as_deref()),
        (Some("L"), Some(16.0), Some("c.jpg"))
    );
}

/// Finding a line for each of these near misses would take minutes.
#[test]
fn objects_that_nearly_fit_the_one_before_cost_no_pass_over_the_file() {
    let pair = r#"{"b":1,"customData":{"coordinates":[1]}},{"b":2,"customData":{"coordinates":[]}}"#;
    let bombs = &objects(&format!(r#"{{"bombNotes":[{}]}}"#, vec![pair; 100_000].join(","))).bombs;
    assert_eq!((bombs.len(), bombs[0].cell.lane, bombs[100_000].cell.lane), (200_000, 3.0, 0.0));
}

/// A version 4.1 map with a base speed of 16 and a reaction time of one second.
fn read_with_jump_speed_events(events: &str, rows: &str) -> Chart {
    let info = INFO.replace(r#""_difficulty":"#, r#""_noteJumpMovementSpeed":16,"_difficulty":"#);
    let text = format!(
        r#"{{"version":"4.1.0","colorNotes":[{{"b":16}}],"colorNotesData":[{{}}],"njsEvents":[{events}],"njsEventData":[{rows}]}}"#
    );
    open(&[("Info.dat", info.as_str()), ("E.dat", &text), ("AudioData.dat", AUDIO)])
        .unwrap()
        .chart(None)
        .unwrap()
        .1
}

#[test]
fn jump_speed_events_give_ranges() {
    for (events, rows, expected) in [
        ("", "", ["jump speed 16", "32 m", "1000 ms"]),
        (r#"{"b":4}"#, r#"{"d":-8}"#, ["jump speed 8–16", "32 m", "1000–2000 ms"]),
        ("{}", r#"{"d":-8}"#, ["jump speed 8", "32 m", "2000 ms"]),
        (r#"{"b":4},{"b":8,"i":1}"#, r#"{"d":4},{"d":-8,"p":1}"#, ["jump speed 16–20", "32–40 m", "1000 ms"]),
    ] {
        let chart = read_with_jump_speed_events(events, rows);
        let gauges = chart.analysis(&chart.technique(), &chart).gauges;
        let get_gauge = |kind| gauges.iter().find(|gauge| gauge.kind == kind).unwrap().value.to_string();
        assert_eq!(
            [chart.facts()[3].to_string(), get_gauge("jump-distance"), get_gauge("reaction-time")],
            expected
        );
    }
}

#[test]
fn jump_speed_events_are_compared_and_checked() {
    let [old, new] =
        [r#"{"d":-8}"#, r#"{"d":2,"e":1}"#].map(|row| read_with_jump_speed_events(r#"{"b":4}"#, row));
    let changes: Vec<String> =
        Diff::new(&old, &new).unwrap().changes.iter().map(|change| change.what.to_string()).collect();
    assert_eq!(changes, ["jump speed event (-8 m/s, easing 0 → +2 m/s, easing 1)"]);
    assert_eq!(codes(&read_with_jump_speed_events(r#"{"b":4,"i":1}"#, "{}")), [Code::BadIndex]);
}
