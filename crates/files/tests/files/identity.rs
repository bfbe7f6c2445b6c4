//! Charts are told apart, and known again.

use std::collections::BTreeSet;

use encoding_rs::SHIFT_JIS;
use lanesheet_files::ReadOptions;
use lanesheet_testkit::{open, open_with, zip};

use crate::{BEATMAP, contents, fault, info, ksh};

#[test]
fn another_songs_file_of_the_same_name_is_no_revision() {
    let ksf =
        |title: &str| vec![("Double.ksf", format!("#TITLE:{title};\n#BPM:120;\n#STEP:\n1000000000000\n;"))];
    let ksh = |title: &str| vec![("mxm.ksh", ksh(title, "infinite", ""))];
    let map = |title: &str| {
        vec![
            ("Info.dat", info(&["E.dat"]).replace("\"Map\"", &format!("{title:?}"))),
            ("E.dat", BEATMAP.into()),
        ]
    };
    for files in [ksf, ksh, map] {
        let first = open(&files("One")).unwrap();
        let shown = first.listings().next().unwrap();
        let is_revision = |title| open(&files(title)).unwrap().revision_of(shown).is_some();
        assert_eq!(["One", "Two"].map(is_revision), [true, false]);
    }
}

#[test]
fn an_id_is_the_same_in_any_encoding() {
    let name = |text: &str| SHIFT_JIS.encode(text).0.into_owned();
    let pack = zip(&[(name("歌/c.ksh"), ksh("A", "light", "")), (name("曲/c.ksh"), ksh("B", "light", ""))]);
    let read_as = |encoding: &str| {
        open_with(&[("a.zip", &pack)], ReadOptions { encoding: Some(encoding.into()), mode: None }).0.unwrap()
    };
    let (japanese, chinese) = (read_as("shift_jis"), read_as("gbk"));
    for listing in japanese.listings() {
        let same = chinese.find(&listing.id.to_string()).unwrap();
        assert!(same.meta.title == listing.meta.title && same.file != listing.file);
        // Links that name a chart by its path still open it.
        assert_eq!(japanese.find(&listing.file).unwrap(), listing);
    }
}

#[test]
fn two_charts_may_share_a_file() {
    let entries = r#"{"_difficulty":"Hard","_beatmapFilename":"E.dat"},{"_difficulty":"Expert","_beatmapFilename":"E.dat"}"#;
    let info = info(&["E.dat"]).replace(r#"{"_difficulty":"E","_beatmapFilename":"E.dat"}"#, entries);
    let library = open(&[("Info.dat", info.as_str()), ("E.dat", BEATMAP)]).unwrap();
    let difficulty = |listing: &lanesheet_files::Listing| {
        library.chart(Some(&listing.id.to_string())).unwrap().1.meta.difficulty
    };
    assert_eq!(library.listings().map(difficulty).collect::<Vec<_>>(), ["Hard", "Expert"]);
}

#[test]
fn loose_ksf_files_of_different_titles_are_different_songs() {
    let ksf = |title: &str| format!("#TITLE:{title};\n#BPM:120;\n#STEP:\n1000000000000\n;");
    let library = open(&[("a.ksf", ksf("One")), ("b.ksf", ksf("Two")), ("c.ksf", ksf("One"))]).unwrap();
    assert_eq!(contents(&library), ["One: a.ksf c.ksf", "Two: b.ksf"]);
}

#[test]
fn charts_of_one_label_each_have_a_distinction() {
    let triplets = open(&["a.ksh", "b.ksh", "c.ksh"].map(|name| (name, ksh("A", "light", "level=3"))));
    for (library, count) in [(triplets, 3), (fault("ksh-and-kson-twins"), 2)] {
        let charts = library.unwrap().songs()[0].charts.clone();
        let distinctions: BTreeSet<String> =
            charts.into_iter().filter_map(|chart| chart.distinction).collect();
        assert_eq!(distinctions.len(), count);
    }
}

#[test]
fn another_mode_in_the_same_slot_is_no_revision() {
    let simfile = |style: &str, row: &str| {
        open(&[("a.sm", format!("#TITLE:A;#BPMS:0=120;#NOTES:{style}::Hard:9::\n{row}\n;"))]).unwrap()
    };
    let (single, double) = (simfile("dance-single", "1000"), simfile("dance-double", "10000000"));
    assert_eq!(double.revision_of(single.listings().next().unwrap()), None);
}

#[test]
fn a_ksf_songs_title_leaves_out_the_difficulty() {
    let ksf =
        |difficulty: &str| format!("#TITLE:Phantom[{difficulty}];\n#BPM:120;\n#STEP:\n1000000000000\n;");
    let library = open(&[("Easy_1.ksf", ksf("Easy")), ("Hard_1.ksf", ksf("Hard"))]).unwrap();
    assert_eq!(contents(&library), ["Phantom: Easy_1.ksf Hard_1.ksf"]);
}
