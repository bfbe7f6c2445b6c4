//! No chart vanishes, or passes for whole, without a word.

use lanesheet_core::{Code, Limit, Severity};
use lanesheet_files::{ErrorCode, Extras, Library, LocalHost, Media, ReadOptions, uploads};
use lanesheet_testkit::{open, open_folder, project_file, read, zip};
use pollster::block_on;

use crate::{BEATMAP, contents, fault, info, ksh};

fn failures(library: &Library<LocalHost>) -> Vec<String> {
    library.failures().iter().map(|failure| format!("{}: {}", failure.file, failure.message)).collect()
}

#[test]
fn songs_under_a_song_are_found_and_are_uploads_of_their_own() {
    assert_eq!(fault("songs-under-a-song").unwrap().songs().len(), 3);
    let paths = ["Info.dat", "E.dat", "a/Info.dat", "a/E.dat", "a/autosaves/1/Info.dat", "b/c.ksh"];
    let mut found: Vec<_> =
        uploads(&paths).into_iter().map(|upload| (upload.folder, upload.files[0])).collect();
    found.sort();
    assert_eq!(found, [(None, 5), (Some(String::new()), 0), (Some("a".into()), 2)]);
}

#[test]
fn whatever_is_passed_over_is_named_with_its_reason() {
    let info = info(&["E.dat"]);
    let files = [
        ("Info.dat", info.as_str()),
        ("E.dat", BEATMAP),
        ("Old.dat", BEATMAP),
        ("other/a.osu", "osu file format v14"),
        ("readme.txt", "Enjoy"),
    ];
    let library = open_folder(&files).unwrap();
    let named = failures(&library);
    assert!(
        named.len() == 2
            && named[0].starts_with("Old.dat: Info.dat does not list")
            && named[1].contains("osu!"),
        "{named:?}"
    );
    assert_eq!(library.failures()[0].severity, Severity::Note);
}

#[test]
fn a_ruined_info_file_is_an_error_that_names_it() {
    let whole = info(&["E.dat"]);
    for (text, cause) in [
        ("", "empty"),
        (&whole[..60], "line 1, column 60"),
        ("\0\0\0\0", "cut short"),
        ("{}", "no difficulty"),
    ] {
        let message = open_folder(&[("m/Info.dat", text), ("m/E.dat", BEATMAP)]).err().unwrap().to_string();
        assert!(message.starts_with("m/Info.dat: ") && message.contains(cause), "{message}");

        let song = ksh("A", "light", "");
        let pack = open_folder(&[("m/Info.dat", text), ("m/E.dat", BEATMAP), ("a.ksh", &song)]).unwrap();
        assert_eq!(contents(&pack), ["A: a.ksh"]);
        assert_eq!(pack.find("m/E.dat").unwrap_err().to_string(), message);
    }
}

#[test]
fn a_ruined_version_1_info_file_is_an_error_but_another_programs_is_not() {
    let open =
        |text: &str| open_folder(&[("m/info.json", text), ("m/Hard.json", r#"{"_notes":[{"_time":1}]}"#)]);
    for text in ["", " \n", "\0\0\0", "<html>", r#"{"songName":"A"#] {
        assert!(open(text).err().unwrap().to_string().starts_with("m/info.json: "), "{text}");
    }
    assert_eq!(open(r#"{"uploader":"A"}"#).unwrap().listings().count(), 1);
}

#[test]
fn a_damaged_or_absent_difficulty_is_named_at_once() {
    let info = info(&["Easy.dat", "Expert.dat"]);
    let library =
        open(&[("Info.dat", info.as_str()), ("Easy.dat", BEATMAP), ("Expert.dat", &BEATMAP[..30])]).unwrap();
    assert_eq!(library.chart(None).unwrap().0.file, "Easy.dat");
    assert!(failures(&library)[0].starts_with("Expert.dat: This file is cut short"));

    let message = fault("difficulties-absent.zip").err().unwrap().to_string();
    assert!(message.contains("Expert.dat") && message.contains("is missing"), "{message}");
}

#[test]
fn half_a_file_or_one_that_ends_in_zeros_is_cut_short() {
    for path in ["www/samples/paper-lanterns.ksh", "www/samples/tin-rooftops/Crazy_1.ksf"] {
        let whole = project_file(path);
        let half = &whole[..whole.len() / 2];
        let is_cut = |bytes: &[u8]| read(path, bytes).unwrap().diagnostic(Code::CutShort).is_some();
        assert_eq!([&whole, half, &[half, &[0; 4096]].concat()].map(is_cut), [false, true, true], "{path}");
    }
}

#[test]
fn too_many_difficulties_are_refused_and_not_cut() {
    let names: Vec<String> = (0..501).map(|index| format!("{index}.dat")).collect();
    let info = info(&names.iter().map(String::as_str).collect::<Vec<_>>());
    let error = open(&[("Info.dat", info.as_str()), ("0.dat", BEATMAP)]).err().unwrap();
    assert!(error.to_string().contains(&Limit::ChartsInFile.to_string()), "{error}");
}

#[test]
fn one_upload_past_a_limit_leaves_the_others() {
    let good = ksh("A", "light", "").into_bytes();
    let nested = (0..4).fold(good.clone(), |inner, _| zip(&[("a.zip", inner)]));
    let long_title = ksh(&"A".repeat(5000), "light", "").into_bytes();
    let audio_data =
        format!(r#"{{"songFrequency":1,"bpmData":[{}{{}}]}}"#, r#"{"ei":1,"eb":2},"#.repeat(200_000));
    let v4 = r#"{"version":"4.0.0","colorNotes":[{"b":1}],"colorNotesData":[{}]}"#;
    let map = zip(&[("Info.dat", info(&["E.dat"]).as_str()), ("E.dat", v4), ("AudioData.dat", &audio_data)]);
    for (bad, limit) in
        [(nested, Limit::ZipNesting), (long_title, Limit::HeadingBytes), (map, Limit::CompanionBytes)]
    {
        let library = open_folder(&[("bad", &bad), ("good.ksh", &good)]).unwrap();
        assert_eq!(
            library.charts().map(|(listing, _)| listing.file.as_str()).collect::<Vec<_>>(),
            ["good.ksh"]
        );
        assert!(failures(&library)[0].contains(&limit.to_string()), "{limit:?}");
    }
}

#[test]
fn a_huge_jacket_is_refused_before_it_is_decoded() {
    let library = fault("huge-jacket.zip").unwrap();
    let error = block_on(library.read_media(library.chart(None).unwrap().0, Media::Jacket)).unwrap_err();
    assert_eq!((error.code, error.message), (ErrorCode::Limit, Limit::JacketPixels.message()));
}

#[test]
fn a_v4_map_keeps_its_companions_after_it_is_read() {
    let library = fault("v4-bookmark-files").unwrap();
    let (listing, _) = library.chart(None).unwrap();
    let files = block_on(library.gather(std::slice::from_ref(listing), Extras::None)).unwrap().files;
    let has = |end: &str| files.iter().any(|file| file.path.ends_with(end));
    assert!(has("AudioData.dat") && has(".bookmarks.dat"));
}

#[test]
fn file_that_grows_after_it_was_listed_is_not_read_truncated() {
    let directory = tempfile::tempdir().unwrap();
    let audio_path = directory.path().join("a.ogg");
    std::fs::write(directory.path().join("a.ksh"), "title=A\nm=a.ogg\n--\n--\n").unwrap();
    std::fs::write(&audio_path, "half").unwrap();
    let library = lanesheet_files::open_path(directory.path(), ReadOptions::default()).unwrap();
    std::fs::write(audio_path, "half and the rest").unwrap();
    let error = block_on(library.read_media(library.find("a.ksh").unwrap(), Media::Audio)).unwrap_err();
    assert_eq!(error.code, ErrorCode::Unreadable);
}

#[test]
fn link_leaves_out_a_file_that_is_not_what_the_map_says() {
    let info = r#"{"song":{},"audio":{"audioDataFilename":"wallet.dat"},"difficultyBeatmaps":[{"beatmapDataFilename":"a.dat"}]}"#;
    let files = [("Info.dat", info), ("a.dat", r#"{"colorNotes":[]}"#), ("wallet.dat", "key")];
    let library = open_folder(&files).unwrap();
    let gathered = block_on(library.gather(&library.songs()[0].charts, Extras::Shown)).unwrap();
    assert_eq!(gathered.files.iter().map(|file| &file.path).collect::<Vec<_>>(), ["Info.dat", "a.dat"]);
}
