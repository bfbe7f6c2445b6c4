use lanesheet_files::{ErrorCode, Library, LocalHost, Media, ReadOptions};
use lanesheet_testkit::{Packing, gzip, open, open_with, read, zip, zip_with};
use pollster::block_on;

use crate::{BEATMAP, contents, info, ksh};

fn media(library: &Library<LocalHost>, media: Media) -> Option<String> {
    block_on(library.read_media(library.chart(None).unwrap().0, media))
        .unwrap()
        .map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn songs_are_found_loose_nested_and_among_clutter_whether_zipped_or_not() {
    let files = [
        ("pack/b/z.ksh", ksh("B", "light", "")),
        ("pack\\b\\a.ksh", ksh("B", "infinite", "")),
        ("pack/a/one.ksh", ksh("A [EX]", "extended", "m=a.ogg")),
        ("pack/a/two.ksh", ksh("A", "light", "m=a.ogg")),
        ("pack/a/other.ksh", ksh("Other", "light", "")),
        ("__MACOSX/pack/b/._z.ksh", "\0\u{5}\u{16}\u{7}".to_owned()),
        ("pack/.DS_Store", "\0\0\0\u{1}Bud1".to_owned()),
        ("pack/readme.txt", "Thanks for playing".to_owned()),
        ("pack/a/a.ogg", ksh("Media is skipped", "light", "")),
    ];
    for library in [
        open(&files),
        open(&[("pack.zip", zip(&files))]),
        open(&[("download", zip_with(Packing::Stored, &files))]),
    ] {
        let library = library.unwrap();
        assert_eq!(
            contents(&library),
            ["A: pack/a/two.ksh pack/a/one.ksh", "Other: pack/a/other.ksh", "B: pack/b/z.ksh pack/b/a.ksh"]
        );
        assert_eq!(library.failures(), []);
    }
}

#[test]
fn zips_beside_and_inside_each_other_open() {
    let song =
        |title: &str| zip(&[("c.ksh", ksh(title, "light", "jacket=j.png")), ("j.png", title.to_owned())]);
    for packing in [Packing::Stored, Packing::Deflated] {
        let library = open(&[
            ("a.zip", zip_with(packing, &[("x.zip", song("X")), ("y.zip", song("Y"))])),
            ("b.zip", song("Z")),
        ])
        .unwrap();
        assert_eq!(contents(&library), ["X: a.zip/x.zip/c.ksh", "Y: a.zip/y.zip/c.ksh", "Z: b.zip/c.ksh"]);
        assert_eq!(media(&library, Media::Jacket).as_deref(), Some("X"));
    }
}

#[test]
fn a_format_is_known_by_its_content() {
    let (chart, steps) = (ksh("A", "light", ""), "#bpm:100\n#step:\n1000000000000\n");
    for (name, text) in [
        ("CHART.KSH", chart.as_str()),
        ("chart.ksh.txt", &chart),
        ("chart.kson", &chart),
        ("a.ksh", steps),
        ("upload", BEATMAP),
    ] {
        assert_eq!(read("a.zip", zip(&[(name, text)])).unwrap().objects, read(name, text).unwrap().objects);
    }
    assert_eq!(read("song.ogg", &chart).unwrap().meta.title, "A");
    assert_eq!(read("E.dat", gzip(BEATMAP.as_bytes())).unwrap().totals().combo, 1);
}

#[test]
fn one_bad_chart_does_not_hide_the_others() {
    let library = open(&[
        ("good.ksh", ksh("A", "light", "").as_str()),
        ("cut.kson", r#"{"meta":{"title":"#),
        ("page.ksh", "<html>"),
    ])
    .unwrap();
    assert_eq!(contents(&library), ["A: good.ksh"]);
    assert_eq!(
        library.failures().iter().map(|failure| failure.file.as_str()).collect::<Vec<_>>(),
        ["cut.kson", "page.ksh"]
    );

    let map = open(&[
        ("Info.dat", info(&["Easy.dat", "Hard.dat", "Expert.dat"]).as_str()),
        ("Easy.dat", BEATMAP),
        ("Expert.dat", "{"),
    ])
    .unwrap();
    assert_eq!(map.failures()[0].file, "Hard.dat");
    assert_eq!(block_on(map.read_named(None)).unwrap().0.file, "Easy.dat");
    assert_eq!(block_on(map.read_named(Some("expert"))).unwrap_err().code, ErrorCode::Damaged);
}

#[test]
fn a_chart_is_chosen_by_path_name_label_or_difficulty() {
    let library =
        open(&[("s/nov.ksh", ksh("A", "light", "level=3")), ("s/mxm.ksh", ksh("A", "infinite", ""))])
            .unwrap();
    assert_eq!(library.chart(None).unwrap().0.file, "s/mxm.ksh");
    for name in ["s/nov.ksh", "NOV.KSH", "Light 3", "LIGHT"] {
        assert_eq!(library.find(name).unwrap().file, "s/nov.ksh");
    }
    assert_eq!(
        library.find("exh").unwrap_err().to_string(),
        "No chart here is called \"exh\". Try s/nov.ksh, s/mxm.ksh."
    );
}

#[test]
fn references_match_in_any_case_or_normal_form() {
    let chart = ksh("A", "light", "jacket=ART\\Caf\u{c9}.PNG\nm=..\\shared\\\u{30ac}.ogg");
    let library = open(&[
        ("s/c.ksh", chart.as_str()),
        ("s/art/cafe\u{301}.png", "jacket"),
        ("shared/\u{30ab}\u{3099}.ogg", "audio"),
    ])
    .unwrap();
    assert_eq!(
        [media(&library, Media::Jacket).unwrap(), media(&library, Media::Audio).unwrap()],
        ["jacket", "audio"]
    );
}

#[test]
fn no_path_leads_outside_the_input() {
    let archive = zip(&[
        ("../../c.ksh", ksh("A", "light", "jacket=../../etc/j.png").as_str()),
        ("/etc/j.png", "inside"),
    ]);
    let library = open(&[("a.zip", archive)]).unwrap();
    assert_eq!((contents(&library), media(&library, Media::Jacket)), (vec!["A: c.ksh".to_owned()], None));
}

#[test]
fn files_of_one_name_stay_apart() {
    let library = open(&[("c.ksh", ksh("A", "light", "")), ("c.ksh", ksh("B", "light", ""))]).unwrap();
    assert_eq!(contents(&library), ["B: c (2).ksh", "A: c.ksh"]);
}

#[test]
fn pump_media_is_found_by_tag_or_by_default_name() {
    let files = [
        ("Crazy_1.ksf", "#BPM:1\n#DISCFILE:b.png\n#STEP:\n10000"),
        ("B.PNG", "banner"),
        ("Song.MP3", "audio"),
        ("Title.bmp", "back"),
        ("Intro.mp3", ""),
    ];
    let library = open(&files).unwrap();
    assert_eq!(
        [Media::Jacket, Media::Audio, Media::Background].map(|kind| media(&library, kind).unwrap()),
        ["banner", "audio", "back"]
    );
}

#[test]
fn the_one_audio_file_beside_a_chart_is_its_song() {
    assert_eq!(
        media(
            &open(&[("c.ksh", ksh("A", "light", "m=a.ogg").as_str()), ("other.mp3", "audio")]).unwrap(),
            Media::Audio
        )
        .unwrap(),
        "audio"
    );
}

#[test]
fn a_map_claims_its_autosaves_and_is_read_only_when_wanted() {
    let (info, padded) = (info(&["Expert.dat"]), BEATMAP.to_owned() + &" ".repeat(100_000));
    let files = [
        ("m/autosaves/1/Info.dat", info.as_str()),
        ("m/autosaves/1/Expert.dat", BEATMAP),
        ("m/expert.DAT", &padded),
        ("m/old.dat", BEATMAP),
        ("m/info.dat", &info),
    ];
    let (library, traffic) = open_with(&files, ReadOptions::default());
    assert_eq!(contents(&library.unwrap()), ["Map: m/expert.DAT"]);
    // The file that it does not list is looked at, to be named if it is a chart.
    assert_eq!(traffic.bytes_read.get(), (info.len() + BEATMAP.len()) as u64);
}

#[test]
fn a_pack_is_listed_without_its_audio_and_with_progress() {
    let song = |index| {
        [
            (format!("{index}/c.ksh"), ksh("A", "light", "m=s.ogg").into_bytes()),
            (format!("{index}/s.ogg"), vec![7; 200_000]),
        ]
    };
    let pack = zip_with(Packing::Stored, &(0..300).flat_map(song).collect::<Vec<_>>());
    let (library, traffic) = open_with(&[("pack.zip", &pack)], ReadOptions::default());
    assert_eq!(library.unwrap().songs().len(), 300);
    assert!(traffic.bytes_read.get() < pack.len() as u64 / 200, "{} bytes", traffic.bytes_read.get());
    assert_eq!(traffic.progress.borrow().last(), Some(&(300, 301)));
}
