use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use lanesheet_core::Code;
use lanesheet_files::{Media, ReadOptions};
use lanesheet_testkit::simfiles::{DANCE_ROWS, create_sm};
use lanesheet_testkit::{open, open_with, project_file, read, zip};
use pollster::block_on;

use crate::{BEATMAP, codes, contents, info, ksh};

fn encoded(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    encoding.encode(text.trim_start_matches('\u{feff}')).0.into_owned()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_a_chart_gives_the_same_one() {
    let sample = |path: &str| String::from_utf8(project_file(path)).unwrap().replace(['\r', '\u{feff}'], "");
    let charts = [
        (
            "a.ksh",
            sample("www/samples/paper-lanterns.ksh").replace("Paper Lanterns", "表のポスト"),
            SHIFT_JIS,
        ),
        (
            "Nightmare.ksf",
            sample("www/samples/tin-rooftops/Nightmare.ksf").replace("Tin Rooftops", "똠방 산책"),
            EUC_KR,
        ),
        (
            "a.kson",
            "{\n\"meta\": {\"title\": \"表のポスト\"},\n\"note\": {\"bt\": [[240]]}\n}".to_owned(),
            SHIFT_JIS,
        ),
        ("Expert.dat", BEATMAP.replace(',', ",\n"), SHIFT_JIS),
    ];
    for (name, text, legacy) in charts {
        let clean = read(name, &text).unwrap();
        let line_ends =
            ["\r\n", "\r\r\n", "\r", "\n\n", " \t\n"].map(|end| text.replace('\n', end).into_bytes());
        let encodings = [
            format!("\u{feff}{text}").into_bytes(),
            utf16(&text, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
            encoded(legacy, &text),
        ];
        for (form, bytes) in
            line_ends.into_iter().chain(encodings).chain([format!("\n\n{text}\n\n").into_bytes()]).enumerate()
        {
            let chart = read(name, bytes).unwrap();
            assert!(
                (&chart.meta.title, &chart.timing, &chart.objects)
                    == (&clean.meta.title, &clean.timing, &clean.objects),
                "{name}, form {form}"
            );
        }
    }
}

#[test]
fn a_guess_is_named_and_can_be_overridden() {
    let bytes = encoded(GBK, &ksh("月光", "light", ""));
    let meta = |encoding: Option<&str>| {
        let (library, _) = open_with(
            &[("a.ksh", &bytes)],
            ReadOptions { encoding: encoding.map(str::to_owned), ..ReadOptions::default() },
        );
        library.map(|library| library.songs()[0].charts[0].meta.clone())
    };
    assert!(meta(None).unwrap().guessed_encoding.is_some());
    assert_eq!(
        meta(Some("GBK")).map(|meta| (meta.title, meta.guessed_encoding)),
        Ok(("月光".to_owned(), None))
    );
    assert!(meta(Some("klingon")).unwrap_err().to_string().contains("\"klingon\" is no known encoding"));
    assert_eq!(
        read("a.ksh", utf16("title=A\n--\n--", u16::to_le_bytes)).unwrap().meta.guessed_encoding,
        None
    );
}

/// The second byte of 表 and of ソ is a backslash.
#[test]
fn shift_jis_entry_names_are_decoded_before_they_are_split() {
    let name = |text: &str| encoded(SHIFT_JIS, text);
    let archive = zip(&[
        (name("ソング\\表.ksh"), ksh("A", "light", "m=表.ogg")),
        (name("ソング\\表.ogg"), "audio".to_owned()),
    ]);
    let library = open(&[("a.zip", archive)]).unwrap();
    assert_eq!(contents(&library), ["A: ソング/表.ksh"]);
    assert_eq!(
        block_on(library.read_media(library.chart(None).unwrap().0, Media::Audio)),
        Ok(Some(b"audio".to_vec()))
    );
}

#[test]
fn a_legacy_readme_does_not_cost_the_encoding_tables() {
    let archive = zip(&[
        ("表.ksh", ksh("表", "light", "").into_bytes()),
        ("readme.txt", encoded(SHIFT_JIS, "お読みください")),
    ]);
    let (library, traffic) = open_with(&[("a.zip", archive)], ReadOptions::default());
    assert_eq!((contents(&library.unwrap()), traffic.decodings.get()), (vec!["表: 表.ksh".to_owned()], 0));
}

#[test]
fn simfile_guess_has_no_country_bias() {
    let titles = [
        ("Båten Sjunker", WINDOWS_1252),
        ("Señorita Luna", WINDOWS_1252),
        ("겨울 바람 소리", EUC_KR),
        ("星の表と夜", SHIFT_JIS),
    ];
    for (title, encoding) in titles {
        let sm = create_sm(&format!("#TITLE:{title};#BPMS:0=120;"), DANCE_ROWS);
        assert_eq!(read("a.sm", encoded(encoding, &sm)).unwrap().meta.title, title);
    }
}

#[test]
fn invalid_bytes_in_an_index_or_a_zip_name_are_reported() {
    let text = format!("\u{feff}{}", info(&["E.dat"]).replace("Map", "?"));
    let info: Vec<u8> = text.bytes().map(|byte| if byte == b'?' { 0xff } else { byte }).collect();
    let library = open(&[("Info.dat", info.as_slice()), ("E.dat", BEATMAP.as_bytes())]).unwrap();
    let chart = library.chart(None).unwrap().1;
    assert_eq!(chart.diagnostic(Code::UndecodableText).unwrap().path.as_deref(), Some("Info.dat"));

    let archive = zip(&[(b"\xff.ksh".to_vec(), ksh("A", "light", "t=120"))]);
    let options = ReadOptions { encoding: Some("shift_jis".to_owned()), ..ReadOptions::default() };
    let library = open_with(&[("a.zip", archive)], options).0.unwrap();
    assert_eq!(codes(&library.chart(None).unwrap().1), ["undecodable-text"]);
}
