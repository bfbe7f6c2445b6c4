//! Which files a site's downloads hold, and what is reported of the rest.

use std::fs::File;
use std::time::{Duration, SystemTime};

use lanesheet_testkit::simfiles::{DANCE_ROWS, create_png_header, create_sm, create_sm_chart};
use lanesheet_testkit::zip;
use rstest::rstest;
use serde_json::json;

use crate::{create_tree, index, ksh, lanesheet, list_downloads};

const SITE: &str = "site up -o site --web web";

/// The downloads and the report of a site with these `charts`, and with a small file at each of `other_paths`.
fn publish(charts: &[(&str, String)], other_paths: &str) -> (Vec<String>, String) {
    let others = other_paths.split_whitespace().map(|path| (path, "x".to_owned()));
    let directory = create_tree(&charts.iter().cloned().chain(others).collect::<Vec<_>>());
    let report = lanesheet(directory.path(), SITE).err;
    (list_downloads(&directory.path().join("site/songs")), report)
}

fn create_song(tags: &str) -> String {
    create_sm(&format!("#BPMS:0=120;{tags}"), DANCE_ROWS)
}

/// The options of `header` are separated by spaces.
fn create_ksh(title: &str, header: &str) -> String {
    ksh(&format!("{title}\n{}", header.replace(' ', "\n")), "--")
}

/// A version 4 map in `s/`, whose difficulty has these further `fields`.
fn create_map(mut fields: serde_json::Value) -> Vec<(&'static str, String)> {
    fields["difficulty"] = "Expert".into();
    fields["characteristic"] = "Standard".into();
    fields["beatmapDataFilename"] = "Expert.dat".into();
    let info = json!({"song": {"title": "Kite"}, "audio": {"bpm": 120}, "difficultyBeatmaps": [fields]});
    vec![
        ("s/Info.dat", info.to_string()),
        ("s/Expert.dat", r#"{"version":"4.0.0","colorNotes":[]}"#.to_owned()),
    ]
}

#[rstest]
#[case::lyrics("#LYRICSPATH:b.lrc;", "s/b.lrc", "s/a.lrc")]
#[case::untagged_lyrics_and_video("", "s/b.lrc s/c.avi", "s/d.lrc")]
#[case::script_directory(
    "#FGCHANGES:0=mods=1=0=0=1;",
    "s/mods/default.lua s/mods/x/flash.png",
    "s/mods/a.psd s/mods/stems.flp"
)]
#[case::script_in_a_directory(
    "#FGCHANGES:0=mods/main.xml=1;",
    "s/mods/glow.frag s/mods/main.xml s/mods/skin.tga",
    "s/b.xml"
)]
#[case::script_beside_the_song("#BGCHANGES:0=back.lua=1=0=0=1;", "s/back.lua", "s/other.lua")]
#[case::script_as_background("#BACKGROUND:back.lua;", "s/back.lua", "s/other.lua")]
#[case::directory_without_a_script("#BGCHANGES:0=photos=1,1=.=1;", "", "s/default.txt s/photos/me.jpg")]
#[case::both_files_of_a_change(
    "#BGCHANGES2:0=b,c.avi=1=0=0=1==d.png==,9=-nosongbg-;",
    "s/b,c.avi s/d.png",
    "s/e.avi"
)]
#[case::sounds(
    "#MUSIC:b.ogg;#PREVIEW:c.ogg;#KEYSOUNDS:d.wav,e.wav;",
    "s/b.ogg s/c.ogg s/d.wav s/e.wav",
    "s/f.ogg"
)]
#[case::another_letter_case("#MUSIC:B.OGG;", "s/b.ogg", "s/c.ogg")]
#[case::tag_that_the_game_ignores("#MUSIC:b.ogg;#SOURCE:c.ogg;", "s/b.ogg", "s/c.ogg")]
#[case::lyrics_tag_names_a_note("#LYRICSPATH:diary.txt;", "", "s/diary.txt")]
fn simfile_download_holds_what_the_game_loads(
    #[case] tags: &str,
    #[case] expected: &str,
    #[case] unused: &str,
) {
    let (downloads, report) = publish(&[("s/a.sm", create_song(tags))], &format!("{expected} {unused}"));
    assert_eq!(downloads, [format!("s/a.sm {expected}").trim_end()]);
    assert!(unused.split(' ').all(|path| report.contains(&path["s/".len()..])), "{report}");
}

#[test]
fn download_holds_the_files_that_a_script_mentions_and_the_edits() {
    let charts = [
        ("s/a.sm", create_song("#FGCHANGES:0=main/default.xml=1;")),
        ("s/x.edit", create_sm_chart(":Edit:11", DANCE_ROWS)),
        ("s/main/default.xml", r#"<Layer File="../lua/a.lua" Init="%load('plugins/' .. name)"/>"#.to_owned()),
        ("s/lua/a.lua", r#"LoadActor([[../flash]]) -- "notes" "../../secret.png""#.to_owned()),
    ];
    let (downloads, _) = publish(&charts, "s/plugins/p.lua s/flash.gif s/flash.flp s/notes/a.txt secret.png");
    assert_eq!(downloads, ["s/a.sm s/flash.gif s/lua/a.lua s/main/default.xml s/plugins/p.lua s/x.edit"]);
}

#[test]
fn download_holds_the_media_that_the_game_finds_without_a_tag() {
    let directory = create_tree(&[
        ("s/a.sm", create_song("#MUSIC:;#BANNER:;").into_bytes()),
        ("s/kite.ogg", b"x".to_vec()),
        ("s/kite-bg.png", create_png_header(640, 480)),
        ("s/other-bg.png", create_png_header(640, 480)),
        ("s/wide.png", create_png_header(256, 80)),
    ]);
    lanesheet(directory.path(), SITE);
    assert_eq!(
        list_downloads(&directory.path().join("site/songs")),
        ["s/a.sm s/kite-bg.png s/kite.ogg s/wide.png"]
    );
}

#[rstest]
#[case::old_layer("layer=glow.gif/600/3", "s/glow.gif")]
#[case::new_layer("layer=glow.gif;600;3 bg=b.jpg;c.jpg", "s/b.jpg s/c.jpg s/glow.gif")]
#[case::colon("m=re:Start.ogg;曲:f.ogg", "s/re:Start.ogg s/曲:f.ogg")]
#[case::converted_video("v=b.wmv icon=c.png title_img=d.png", "s/b.mp4 s/c.png s/d.png")]
#[case::substitute_audio("m=absent.ogg", "s/b.mp3")]
fn ksh_download_holds_what_the_game_loads(#[case] header: &str, #[case] expected: &str) {
    let (downloads, _) = publish(&[("s/a.ksh", create_ksh("Kite", header))], expected);
    assert_eq!(downloads, [format!("s/a.ksh {expected}")]);
}

#[test]
fn ksh_download_holds_the_audio_of_an_effect() {
    let chart = ksh("Kite", "--") + "#define_fx Mix type=SwitchAudio;fileName=b.ogg\n";
    assert_eq!(publish(&[("s/a.ksh", chart)], "s/b.ogg s/c.ogg").0, ["s/a.ksh s/b.ogg"]);
}

#[test]
fn kson_names_are_read_as_json() {
    let chart = r#"{"meta":{"title":"https://kite","icon_filename":"\u66f2.png","information":"d.png"},
        "audio":{"key_sound":{"fx":{"chip_event":{"clap":[],"b.wav":[]}}},
        "audio_effect":{"fx":{"def":[["mix",{"type":"switch_audio","v":{"filename":"c.ogg"}}]]}}}}"#;
    let (downloads, report) =
        publish(&[("s/a.kson", chart.replace('\n', ""))], "s/曲.png s/b.wav s/c.ogg s/d.png");
    assert_eq!(downloads, ["s/a.kson s/b.wav s/c.ogg s/曲.png"]);
    assert!(!report.contains("missing"), "{report}");
}

#[test]
fn ksf_download_holds_the_files_with_fixed_names() {
    let chart = "#TITLE:Kite;\n#BPM:120;\n#TICKCOUNT:1;\n#STEP:\n1000000000000\n2222222222222\n".to_owned();
    let (downloads, _) = publish(&[("s/Easy_1.ksf", chart)], "s/Back.bmp s/Intro.wav s/Song.mp3 s/memo.mp3");
    assert_eq!(downloads, ["s/Back.bmp s/Easy_1.ksf s/Intro.wav s/Song.mp3"]);
}

#[test]
fn map_download_holds_its_lights_and_the_files_of_its_mods() {
    let mut map = create_map(
        json!({"lightshowDataFilename": "Lights.dat", "customData": {"requirements": ["Vivify"]}}),
    );
    map.push(("s/Lights.dat", r#"{"version":"4.0.0","basicEvents":[]}"#.to_owned()));
    let (downloads, _) = publish(&map, "s/bundleWindows2021.vivify s/cinema-video.json s/draft.vivify");
    assert_eq!(
        downloads,
        ["s/Expert.dat s/Info.dat s/Lights.dat s/bundleWindows2021.vivify s/cinema-video.json"]
    );
}

#[rstest]
#[case::binary("\0\u{1}key")]
#[case::json(r#"{"version":1,"key":"secret"}"#)]
fn file_that_is_not_what_the_map_says_is_not_published(#[case] content: &str) {
    let mut map = create_map(json!({"lightshowDataFilename": "wallet.dat"}));
    map.push(("s/wallet.dat", content.to_owned()));
    let (downloads, report) = publish(&map, "");
    assert_eq!(downloads, ["s/Expert.dat s/Info.dat"]);
    assert!(report.contains("not that kind of file, so not published: wallet.dat"), "{report}");
}

#[test]
fn chart_cannot_publish_private_files() {
    let header = "foo=photo.jpg jacket=../second/scan.jpg bg=../.private/id.jpg;../second/sub/b.jpg";
    let charts = [("first/a.ksh", create_ksh("Kite", header)), ("second/b.ksh", create_ksh("Roof", ""))];
    let (downloads, report) =
        publish(&charts, "first/photo.jpg second/scan.jpg second/sub/b.jpg .private/id.jpg");
    assert_eq!(downloads, ["first/a.ksh", "second/b.ksh"]);
    for expected in
        ["that song: ../second/scan.jpg, ../second/sub/b.jpg", "not published: ../.private/id.jpg"]
    {
        assert!(report.contains(expected), "{report}");
    }
}

#[test]
fn script_outside_the_song_needs_a_directory_that_the_game_can_run() {
    let song = create_song("#FGCHANGES:0=../admin/config.xml=1,1=../mods=1;");
    let (downloads, _) =
        publish(&[("p/s/a.sm", song)], "p/admin/config.xml p/admin/users.txt p/mods/default.lua");
    assert_eq!(downloads, ["p/mods/default.lua p/s/a.sm"]);
}

#[test]
fn enclosing_or_unreadable_song_keeps_its_files() {
    let charts = [
        ("a/a.ksh", create_ksh("Kite", "")),
        ("a/sub/b.ksh", create_ksh("Roof", "jacket=../wip/scan.jpg bg=../../broken/scan.jpg")),
        ("broken/c.sm", String::new()),
    ];
    let (downloads, report) = publish(&charts, "a/wip/scan.jpg broken/scan.jpg");
    assert_eq!(downloads, ["a/a.ksh", "sub/b.ksh"]);
    assert!(report.contains("broken: Used by no chart, so not published: scan.jpg"), "{report}");
}

#[test]
fn shared_files_are_published_under_their_pack() {
    let charts = [
        ("pack/a/a.ksh", create_ksh("Kite", "m=../b/b.ogg jacket=../banner.png")),
        ("pack/b/b.ksh", create_ksh("Roof", "m=b.ogg")),
        ("pack/loose.ksh", create_ksh("Tern", "")),
    ];
    let (downloads, _) = publish(&charts, "pack/b/b.ogg pack/banner.png");
    assert_eq!(downloads, ["b/b.ksh b/b.ogg", "pack/a/a.ksh pack/b/b.ogg pack/banner.png", "pack/loose.ksh"]);
}

#[test]
fn every_download_unpacks_into_one_directory() {
    let directory = create_tree(&[
        ("loose.ksh", create_ksh("../Re:Kite", "").into_bytes()),
        ("flat/a.ksh", create_ksh("Roof", "").into_bytes()),
        ("flat/b.ksh", create_ksh("Tern", "").into_bytes()),
        ("upload.zip", zip(&[("c.ksh", create_ksh("Gull", ""))])),
    ]);
    lanesheet(directory.path(), SITE);
    let downloads = list_downloads(&directory.path().join("site/songs"));
    assert_eq!(downloads, ["Gull/c.ksh", "Roof/a.ksh", "Tern/b.ksh", "_Re_Kite/loose.ksh"]);
}

#[test]
fn entry_has_the_date_of_its_file() {
    let directory = create_tree(&[("s/a.ksh", create_ksh("Kite", ""))]);
    let chart = File::options().write(true).open(directory.path().join("up/s/a.ksh")).unwrap();
    chart.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    lanesheet(directory.path(), SITE);
    let paths = directory.path().join("site/songs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let path = paths.into_iter().find(|path| path.to_string_lossy().ends_with(".zip")).unwrap();
    let mut archive = ::zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    assert_eq!(archive.by_index(0).unwrap().last_modified().unwrap().to_string(), "2001-09-09 01:46:40");
}

#[test]
fn report_groups_missing_and_unused_files() {
    let frames: Vec<String> = (0..20).map(|index| format!("s/frames/{index}.png")).collect();
    let song = create_song("#MUSIC:a.ogg;#BGCHANGES:0=b.avi=1;");
    let (_, report) = publish(&[("s/a.sm", song)], &format!("s/readme.pdf {}", frames.join(" ")));
    for expected in [
        "warning: s: Named by a chart, but missing: b.avi, a.ogg\n",
        "note: s: Used by no chart, so not published: readme.pdf, frames/*.png (20 files)\n",
        "2 files that charts name, and 21 files that no chart uses",
    ] {
        assert!(report.contains(expected), "{report}");
    }
}

#[rstest]
fn trash_backups_and_notes_are_skipped_and_reported(#[values(false, true)] is_zipped: bool) {
    let skipped =
        ["s/a.ksh.bak", "s/a.ksh~", "s/FileBackup/b.ksh", ".Trash-1000/files/c.ksh", "$RECYCLE.BIN/1/d.ksh"];
    let paths = ["s/a.ksh", "Kite ~remix~/a.ksh", "notes/diary.txt"].into_iter().chain(skipped);
    let files: Vec<(&str, Vec<u8>)> = paths.map(|path| (path, create_ksh(path, "").into_bytes())).collect();
    let directory = if is_zipped { create_tree(&[("pack.zip", zip(&files))]) } else { create_tree(&files) };

    let site = lanesheet(directory.path(), SITE);
    assert_eq!(list_downloads(&directory.path().join("site/songs")), ["Kite ~remix~/a.ksh", "s/a.ksh"]);
    assert!(site.status == 0 && site.err.contains("extension, so not published: diary.txt"), "{}", site.err);
    let batch = lanesheet(directory.path(), "batch up -o out --thumb 16x16");
    assert_eq!(index(&directory.path().join("out"))["charts"].as_array().unwrap().len(), 3);
    assert!(is_zipped || !index(&directory.path().join("out")).to_string().contains("Trash"));
    for report in [site.err, batch.err] {
        let expected = ["backup: $RECYCLE.BIN/, .Trash-1000/\n", "backup: FileBackup/, a.ksh.bak, a.ksh~\n"];
        assert!(expected.iter().all(|names| report.contains(names)), "{report}");
    }
}

#[test]
fn empty_ssc_does_not_hide_a_readable_sm() {
    assert_eq!(publish(&[("s/a.ssc", String::new()), ("s/a.sm", create_song(""))], "").0, ["s/a.sm"]);
}

#[test]
fn encoding_option_finds_the_audio_and_reaches_the_player() {
    let chart = [b"#MUSIC:\xe9.ogg;".as_slice(), create_song("").as_bytes()].concat();
    let directory = create_tree(&[("s/a.sm", chart), ("s/a.ogg", b"x".to_vec()), ("s/й.ogg", b"x".to_vec())]);
    lanesheet(directory.path(), &format!("{SITE} --encoding windows-1251"));
    let songs = directory.path().join("site/songs");
    assert_eq!(list_downloads(&songs), ["s/a.sm s/й.ogg"]);
    let mut contents =
        songs.read_dir().unwrap().filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
    assert!(contents.any(|page| page.contains(r#"encoding="windows-1251""#)));
}

#[rstest]
fn long_empty_charts_are_bounded_for_each_upload(
    #[values(SITE, "batch up -o out --thumb 16x16")] command: &str,
) {
    let long_chart = create_sm_chart(":Edit:1", &"0000 , ".repeat(500));
    let directory = create_tree(&[("a.sm", create_song("") + &long_chart.repeat(5))]);
    let run = lanesheet(directory.path(), command);
    assert!(run.err.contains("limit of 5000 beats") && run.err.contains("3 charts drawn"), "{}", run.err);
    assert_eq!(run.status, 1);
}

#[test]
fn batch_refuses_one_note_in_an_endless_measure() {
    let directory = create_tree(&[("a.ksh", ksh("Kite", "beat=9000/4 1000|00|-- --"))]);
    assert!(lanesheet(directory.path(), "batch up -o out").err.contains("limit of 5000 beats"));
}
