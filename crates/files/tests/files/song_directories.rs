//! What a song's directory adds to its simfile: edits, other simfiles, and media that no tag names.

use lanesheet_core::{Beat, Code, Seconds, Severity};
use lanesheet_files::{Extras, Library, LocalHost, Media};
use lanesheet_testkit::simfiles::{DANCE_ROWS, create_png_header, create_sm, create_sm_chart, create_ssc};
use lanesheet_testkit::{open, open_folder, read, zip};
use pollster::block_on;
use rstest::rstest;

use crate::{codes, contents, ksh};

const DWI: &str = "#TITLE:Copper Kite;\n#BPM:120;\n#GAP:0;\n#SINGLE:MANIAC:9:40208060;\n";

fn create_edit() -> String {
    format!("#SONG:Pack/Copper Kite;\n{}", create_sm_chart("mine:Hard:11", DANCE_ROWS))
}

fn list_failures(library: &Library<LocalHost>) -> Vec<(String, Severity, Option<String>)> {
    library
        .failures()
        .into_iter()
        .map(|failure| (failure.file, failure.severity, failure.superseded_by))
        .collect()
}

/// The name of the file that is used as `media`. A file is a name, and a picture's width and height.
fn find_media(tags: &str, media: Media, files: &[(&str, u32, u32)]) -> Option<String> {
    let create_content =
        |&(name, width, height): &(&str, u32, u32)| [create_png_header(width, height), name.into()].concat();
    let mut tree: Vec<(&str, Vec<u8>)> = files.iter().map(|file| (file.0, create_content(file))).collect();
    tree.push(("a.sm", create_sm(&format!("#BPMS:0=120;{tags}"), DANCE_ROWS).into_bytes()));
    let [in_directory, in_zip] = [open_folder(&tree), open(&[("a.zip", zip(&tree))])].map(|library| {
        let library = library.unwrap();
        let bytes = block_on(library.read_media(library.find("a.sm").unwrap(), media)).unwrap()?;
        Some(String::from_utf8_lossy(&bytes[create_png_header(0, 0).len()..]).into_owned())
    });
    assert_eq!(in_directory, in_zip);
    in_directory
}

#[test]
fn edit_takes_the_title_and_the_timing_of_its_song() {
    let song = create_ssc("#ARTIST:Tern;#OFFSET:-1;#BPMS:0=240,x=1;", "", DANCE_ROWS);
    let library =
        open_folder(&[("song/a.edit", create_edit().replace("Copper", "Old")), ("song/z.ssc", song)])
            .unwrap();
    assert_eq!(contents(&library), ["Copper Kite: song/z.ssc song/a.edit"]);

    let (listing, chart) = library.chart(Some("song/a.edit")).unwrap();
    assert_eq!(
        [&chart.meta.title, &chart.meta.artist, &chart.meta.difficulty],
        ["Copper Kite", "Tern", "Edit"]
    );
    assert_eq!(chart.timing.time_at(Beat(3.0)), Seconds(1.75));
    assert_eq!(chart.diagnostics, []);
    let files = block_on(library.gather(std::slice::from_ref(listing), Extras::None)).unwrap().files;
    assert_eq!(files.iter().map(|file| &file.path).collect::<Vec<_>>(), ["song/a.edit", "song/z.ssc"]);
}

#[test]
fn edit_among_several_songs_joins_the_one_that_it_names() {
    let other = create_sm("#TITLE:Tin Roof;#BPMS:0=90;", DANCE_ROWS);
    let files = [("a.sm", other), ("b.sm", create_sm("#BPMS:0=240;", DANCE_ROWS)), ("c.edit", create_edit())];
    assert_eq!(contents(&open_folder(&files).unwrap()), ["Tin Roof: a.sm", "Copper Kite: b.sm c.edit"]);
}

#[test]
fn edit_without_its_song_says_so() {
    let chart = read("a.edit", create_edit()).unwrap();
    assert_eq!(chart.meta.title, "Copper Kite");
    assert!(chart.diagnostic(Code::BadTempo).unwrap().message.to_string().contains(".edit"));
}

#[test]
fn ssc_does_not_hide_another_song_of_the_same_title() {
    let files = [
        ("one.sm", create_sm("#ARTIST:A;#MUSIC:one.ogg;#BPMS:0=120;", DANCE_ROWS)),
        ("two.ssc", create_ssc("#ARTIST:B;#MUSIC:two.ogg;#BPMS:0=90;", "", DANCE_ROWS)),
    ];
    assert_eq!(contents(&open_folder(&files).unwrap()), ["Copper Kite: one.sm", "Copper Kite: two.ssc"]);
}

#[test]
fn unreadable_ssc_supersedes_nothing() {
    let library =
        open_folder(&[("a.sm", create_sm("#BPMS:0=120;", DANCE_ROWS)), ("a.ssc", String::new())]).unwrap();
    assert_eq!(contents(&library), ["Copper Kite: a.sm"]);
    assert_eq!(list_failures(&library), [("a.ssc".to_owned(), Severity::Error, None)]);
}

#[rstest]
#[case("a.dwi", DWI.to_owned())]
#[case("other name.dwi", DWI.to_owned())]
#[case("A.sm", String::new())]
#[case("other name.sm", create_sm("#BPMS:0=120;", DANCE_ROWS))]
fn superseded_file_is_a_note(#[case] name: &str, #[case] text: String) {
    let library =
        open_folder(&[("a.ssc", create_ssc("#BPMS:0=120;", "", DANCE_ROWS)), (name, text)]).unwrap();
    assert_eq!(contents(&library), ["Copper Kite: a.ssc"]);
    assert_eq!(list_failures(&library), [(name.to_owned(), Severity::Note, Some("a.ssc".to_owned()))]);
}

#[test]
fn editor_copies_are_no_charts() {
    let sm = create_sm("#BPMS:0=120;", DANCE_ROWS);
    let library = open_folder(&[("a.sm", &sm), ("a.sm.old", &sm), ("a.ats", &sm)]).unwrap();
    assert_eq!(contents(&library), ["Copper Kite: a.sm"]);
}

#[test]
fn songs_do_not_depend_on_the_order_of_file_names() {
    // The third shares its title with the first, and its audio with the second.
    let charts =
        [ksh("A", "light", "m=a.ogg"), ksh("B", "challenge", "m=b.ogg"), ksh("A", "extended", "m=b.ogg")];
    for names in [["1.ksh", "2.ksh", "3.ksh"], ["3.ksh", "2.ksh", "1.ksh"], ["1.ksh", "3.ksh", "2.ksh"]] {
        let files: Vec<_> = names.into_iter().zip(&charts).collect();
        assert_eq!(contents(&open_folder(&files).unwrap()), [format!("A: {}", names.join(" "))]);
    }
}

#[rstest]
#[case::tag("#JACKET:a.png;", &[("a.png", 9, 9), ("jacket.png", 9, 9)], Some("a.png"))]
#[case::name_before_named_banner("#BANNER:b.png;", &[("b.png", 9, 9), ("Kite-Jacket.PNG", 9, 9)], Some("Kite-Jacket.PNG"))]
#[case::prefix("", &[("jk_kite.jpg", 9, 3), ("kite-bg.png", 9, 9)], Some("jk_kite.jpg"))]
#[case::banner_by_name("", &[("kite bn.png", 9, 3), ("numbness.png", 3, 9)], Some("kite bn.png"))]
#[case::square("#BANNER:b.png;", &[("b.png", 256, 80), ("bg.png", 640, 480), ("x.png", 512, 512)], Some("x.png"))]
#[case::large_square_is_the_background("", &[("x.png", 512, 512)], None)]
#[case::banner_by_size("", &[("x.png", 640, 480), ("y.png", 418, 164)], Some("y.png"))]
#[case::named_cd_title("#CDTITLE:x.png;", &[("x.png", 64, 64)], None)]
#[case::shared_directory("", &[("other.sm", 0, 0), ("jacket.png", 9, 9)], None)]
fn jacket_is_found_as_the_game_does(
    #[case] tags: &str,
    #[case] files: &[(&str, u32, u32)],
    #[case] expected: Option<&str>,
) {
    assert_eq!(find_media(tags, Media::Jacket, files).as_deref(), expected);
}

#[rstest]
#[case::first("", &[("Z.ogg", 0, 0), ("b.mp3", 0, 0)], "b.mp3")]
#[case::wrong_tag("#MUSIC:gone.ogg;", &[("Z.ogg", 0, 0), ("b.mp3", 0, 0)], "b.mp3")]
#[case::intro("#MUSIC:;", &[("Intro.mp3", 0, 0), ("song.mp3", 0, 0)], "song.mp3")]
#[case::tag("#MUSIC:z.ogg;", &[("Z.ogg", 0, 0), ("b.mp3", 0, 0)], "Z.ogg")]
fn audio_is_found_as_the_game_does(
    #[case] tags: &str,
    #[case] files: &[(&str, u32, u32)],
    #[case] expected: &str,
) {
    assert_eq!(find_media(tags, Media::Audio, files).as_deref(), Some(expected));
}

#[test]
fn only_a_wrong_tag_is_reported() {
    let get_codes = |tags: &str| {
        let sm = create_sm(&format!("#BPMS:0=120;{tags}"), DANCE_ROWS);
        codes(
            &open_folder(&[("a.sm", sm.as_str()), ("a.ogg", ""), ("b.ogg", "")])
                .unwrap()
                .chart(None)
                .unwrap()
                .1,
        )
    };
    assert_eq!(get_codes("#MUSIC:;"), [""; 0]);
    assert_eq!(get_codes("#MUSIC:gone.ogg;"), ["substitute-media"]);
}

#[test]
fn untagged_jacket_substitutes_for_an_absent_banner() {
    let song = create_sm("#BPMS:0=120;#BANNER:bn.png;", DANCE_ROWS).into_bytes();
    let library = open_folder(&[("a.sm", song), ("jacket.png", create_png_header(64, 64))]).unwrap();
    assert_eq!(codes(&library.chart(None).unwrap().1), ["substitute-media"]);
}

#[test]
fn every_chart_of_an_edit_takes_the_timing_of_its_song() {
    let edit = create_edit() + &create_sm_chart("other:Hard:12", DANCE_ROWS);
    let library = open_folder(&[
        ("a.sm", create_sm("#BPMS:0=240 // fast\n;#OFFSET:-1;", DANCE_ROWS)),
        ("b.edit", edit),
    ]);
    let times: Vec<_> = library.unwrap().charts().map(|(_, chart)| chart.timing.time_at(Beat(4.0))).collect();
    assert_eq!(times, [Seconds(2.0); 3]);
}
