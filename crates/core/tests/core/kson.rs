use lanesheet_core::formats::{ReadError, read_text};
use lanesheet_core::games::ksm;
use lanesheet_core::{Beat, BpmRange, Chart, Code, Diff, Seconds};

use crate::{ksh, spans};

fn read_kson(text: &str) -> Result<Chart, ReadError> {
    read_text("a.kson", text)
}

#[test]
fn a_chart_has_the_same_timeline_as_its_ksh() {
    let kson = include_str!("../../../../tests/fixtures/every-object.kson");
    let first = "laserrange_l=2x laser_l_curve=0.2;0.8 fx-l=Gate;8 1000|10|0- stop=24 tilt=0.5 tilt=1 0200|10|:- \
                 filtertype=hpf1 zoom_top=30 0200|00|o- fx-r_se=clap 0000|02|-- --";
    let second = format!("t=180.5 beat=3/4 0001|00|-o@<48 0000|00|-0 {}--", "0000|00|-- ".repeat(22));
    let (from_kson, from_ksh) = (read_kson(kson).unwrap(), ksh(&format!("{first} {second}")));
    assert_eq!(Diff::new(&from_ksh, &from_kson).unwrap().changes, []);
    assert_eq!(from_kson.stats(), from_ksh.stats());
    assert_eq!(from_kson.diagnostics, []);
}

#[test]
fn close_points_are_never_a_slam() {
    let chart = read_kson(r#"{"note":{"laser":[[[0,[[0,0],[10,1]]]]]}}"#).unwrap();
    assert!(
        chart.objects.of::<ksm::Objects>().unwrap().lasers[0][0].points.iter().all(|point| !point.is_slam())
    );
}

#[test]
fn what_converters_add_is_passed_over() {
    let text = r#"{"version":"0.6.0","extra":{"a":[1]},"meta":{"difficulty":{"idx":2,"name":"EXH"},"jacket_filename":"..\\j.png"},
        "beat":{"bpm":[[0,120]]},"audio":{"bgm":{"offset":-250}},"note":{"bt":[[[240,0,"surplus"]]]},"editor":{"comment":[[240,"hello"]]},}"#;
    let chart = read_kson(text).unwrap();
    assert_eq!(
        (chart.meta.difficulty.as_str(), chart.meta.jacket.as_deref()),
        ("extended", Some("../j.png"))
    );
    assert_eq!(chart.timing.time_at(Beat(1.0)), Seconds(0.25));
    assert_eq!((chart.comments[0].beat, chart.diagnostics.len()), (Beat(1.0), 0));
}

#[test]
fn a_difficulty_may_have_a_name_of_its_own() {
    let meta = read_kson(r#"{"meta":{"title":"A","difficulty":"maximum","level":19}}"#).unwrap().meta;
    assert_eq!((meta.label.to_string().as_str(), meta.rank), ("Maximum 19", 3));
}

#[test]
fn a_damaged_object_costs_only_itself() {
    let chart = read_kson(r#"{"beat":{"bpm":[[0,120]]},"note":{"bt":[[480,"x",-5,0]]}}"#).unwrap();
    assert_eq!(spans(&chart.objects.of::<ksm::Objects>().unwrap().buttons[0]), [(0.0, 0.0), (2.0, 2.0)]);
    let places: Vec<_> =
        chart.diagnostics.iter().map(|found| (found.code, found.path.as_deref().unwrap())).collect();
    assert_eq!(places, [(Code::BadObject, "note.bt[0][1]"), (Code::BadObject, "note.bt[0][2]")]);
}

#[test]
fn measures_run_until_they_hold_the_last_object() {
    let measures = |note: &str| {
        read_kson(&format!(r#"{{"note":{{"bt":[[{note}]]}}}}"#)).unwrap().timing.measures().len()
    };
    assert_eq!([measures("959"), measures("960"), measures("[0,960]"), measures("[0,961]")], [1, 2, 1, 2]);
}

#[test]
fn an_early_draft_is_refused_by_its_version() {
    let error = read_kson(r#"{"version":"0.2.0","note":{"bt":[[{"y":0,"l":0}]]}}"#).unwrap_err();
    assert!(matches!(error, ReadError::Unsupported(_)) && error.to_string().contains("0.2.0"), "{error}");
}

#[test]
fn version_1_1_graphs_match_their_ksh_and_rotations_are_mirrored() {
    let names = ["highway_wipe", "rotation_deg_highway", "rotation_deg_jdgline", "rotation_deg_layer"];
    let graphs = names.map(|name| format!(r#""{name}":[[0,30]]"#)).join(",");
    let kson =
        read_kson(&format!(r#"{{"format_version":1,"camera":{{"cam":{{"body":{{{graphs}}}}}}}}}"#)).unwrap();
    assert_eq!(
        kson.objects,
        ksh(&format!("{} --", names.map(|name| format!("{name}=30")).join(" "))).objects
    );

    let mirrored = kson.rearranged(true, None);
    let graphs = &mirrored.objects.of::<ksm::Objects>().unwrap().effects.graphs;
    let values: Vec<_> = graphs.iter().map(|graph| (graph.name, graph.points[0].to)).collect();
    assert_eq!(values, names.into_iter().zip([30.0, -30.0, -30.0, -30.0]).collect::<Vec<_>>());
}

#[test]
fn transliterations_and_stated_tempo_are_read() {
    let text =
        r#"{"meta":{"title":"星","title_translit":"Hoshi","disp_bpm":"96-448"},"beat":{"bpm":[[0,96]]}}"#;
    let meta = read_kson(text).unwrap().meta;
    assert_eq!(meta.transliteration.as_deref(), Some("Hoshi"));
    assert_eq!(meta.display_bpm, Some(BpmRange { min: 96.0, max: 448.0 }));
}
