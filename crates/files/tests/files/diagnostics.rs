//! For every code, an input that trips it and the nearest one that does not.

use lanesheet_core::{Code, Diagnostic};
use lanesheet_testkit::simfiles::{DANCE_ROWS, create_sm};
use lanesheet_testkit::{open, project_file, zip};
use rstest::rstest;

use crate::info;

type Files = Vec<(&'static str, Vec<u8>)>;

/// Lines are separated by spaces.
fn text(name: &'static str, lines: &str) -> Files {
    vec![(name, lines.replace(' ', "\n").into_bytes())]
}

fn ksh(body: &str) -> Files {
    text("a.ksh", &format!("title=A t=120 -- {body}"))
}

fn ksf(header: &str, steps: &str) -> Files {
    text("Crazy_1.ksf", &format!("#BPM:120 #TICKCOUNT:1 {header} #STEP: {steps} ;"))
}

fn ssc(timing: &str, rows: &str) -> Files {
    text("a.ssc", &format!("#BPMS:0=120; #NOTEDATA:; #STEPSTYPE:dance-single; {timing} #NOTES: {rows} ;"))
}

fn map(members: &str) -> Files {
    vec![("Info.dat", info(&["E.dat"]).into_bytes()), ("E.dat", format!("{{{members}}}").into_bytes())]
}

/// Each is a beat, a lane, a layer, a hand and a direction.
fn notes(notes: &[[u8; 5]]) -> Files {
    let note = |[b, x, y, c, d]: &[u8; 5]| format!(r#"{{"b":{b},"x":{x},"y":{y},"c":{c},"d":{d}}}"#);
    map(&format!(r#""colorNotes":[{}]"#, notes.iter().map(note).collect::<Vec<_>>().join(",")))
}

/// A header for 1,000 samples a second, then a page of 50 KB for each second.
fn vorbis(seconds: u64) -> Vec<u8> {
    use ogg::PacketWriteEndInfo::{EndPage, EndStream};
    let mut writer = ogg::PacketWriter::new(Vec::new());
    writer
        .write_packet([b"\x01vorbis\0\0\0\0\x02".as_slice(), &1000_u32.to_le_bytes()].concat(), 1, EndPage, 0)
        .unwrap();
    for second in 1..=seconds {
        writer
            .write_packet(
                vec![0; 50_000],
                1,
                if second == seconds { EndStream } else { EndPage },
                1000 * second,
            )
            .unwrap();
    }
    writer.into_inner()
}

fn with(mut files: Files, name: &'static str, content: &str) -> Files {
    files.retain(|(other, _)| *other != name);
    files.push((name, content.into()));
    files
}

fn fixtures(code: Code) -> [Files; 2] {
    let slam = |spin: &str| ksh(&format!("beat=1/16 0000|00|0-{spin} 0000|00|o- -- 0000|00|-- --"));
    let bunki = |tags: &str, third_row: &str| {
        ksf(
            &format!("#BUNKI:100 #BPM2:120 {tags}"),
            &format!("1000000000000 0000000000000 {third_row} 1000000000000"),
        )
    };
    let (tap, rest) = ("1000000000000", "0000000000000");
    let zipped = |files: Files| vec![("a.zip", zip(&files))];
    let song = || text("a.ksh", "title=A m=a.ogg -- --");
    let v4 = r#""colorNotes":[{}],"colorNotesData":[{}]"#;
    let audio_data = r#"{"songFrequency":1,"bpmData":[{"ei":1,"eb":2}]}"#;
    match code {
        Code::AssumedTempo => [r#""bpmEvents":[]"#, r#""bpmEvents":[{"m":90}]"#]
            .map(|tempos| text("E.dat", &format!(r#"{{"colorNotes":[],{tempos}}}"#))),
        Code::BadDirection => {
            [9, 1090].map(|direction| map(&format!(r#""colorNotes":[{{"d":{direction}}}]"#)))
        }
        Code::BadIndex => [1, 0].map(|index| {
            with(
                map(&format!(r#""colorNotes":[{{"i":{index}}}],"colorNotesData":[{{}}]"#)),
                "AudioData.dat",
                audio_data,
            )
        }),
        Code::BadNumber => ["stop=long", "stop=48"].map(|option| ksh(&format!("{option} --"))),
        Code::BadObject => {
            [r#""x":[]"#, r#""x":null"#].map(|field| map(&format!(r#""colorNotes":[{{{field}}}]"#)))
        }
        Code::BadSignature => [ksh("beat=4/0 --"), ksh("beat=4/5 --")],
        Code::BadTempo => [ksh("t=-120 --"), ksh("t=0.5 --")],
        Code::BarWithSpace => [ksh("--\t"), ksh("0000|00|--\t --")],
        Code::BunkiIgnored => [bunki("#BUNKI2:50 #BPM3:90", tap), bunki("#BUNKI2:0 #BPM3:0", tap)],
        Code::BunkiJump => [bunki("#STARTTIME2:50", tap), bunki("#STARTTIME2:0", tap)],
        Code::BunkiPadding => {
            [50, 40].map(|start| bunki(&format!("#STARTTIME:{start} #STARTTIME2:{start}"), tap))
        }
        Code::ChainWithoutHead => {
            [1, 0].map(|lane| map(&format!(r#""colorNotes":[{{"x":{lane}}}],"burstSliders":[{{"sc":3}}]"#)))
        }
        Code::CutShort => [ksh("1000|00|-- -- 1000|0"), ksh("1000|00|-- --")],
        Code::GuessedEncoding => {
            [vec![("a.ksh", b"title=\x95\x5c\n--\n--".to_vec())], text("a.ksh", "\u{feff}title=表 -- --")]
        }
        Code::IdleLaserRange => {
            [ksh("0000|00|0- laserrange_l=2x 0000|00|o- --"), ksh("laserrange_l=2x 0000|00|0- 0000|00|o- --")]
        }
        Code::LateSignature => [ksh("0000|00|-- beat=3/4 --"), ksh("beat=3/4 0000|00|-- --")],
        Code::MalformedRow => [ksf("", "100000000"), ksf("", tap)],
        Code::MissingAudioData => [map(v4), with(map(v4), "AudioData.dat", audio_data)],
        Code::MissingBom => [text("a.ksh", "title=表 -- --"), text("a.ksh", "title=A -- --")],
        Code::MissingLastBar => [ksh("1000|00|--"), ksh("1000|00|-- -- #define_fx")],
        Code::MissingMedia => [zipped(song()), zipped(with(song(), "A.OGG", ""))],
        Code::MissingTerminator => [text("a.ksf", &format!("#BPM:99 #STEP: {tap}")), ksf("", tap)],
        Code::MissingTime => ["", r#""_time":0"#].map(|time| map(&format!(r#""_notes":[{{{time}}}]"#))),
        Code::MissingTitle => [text("a.ksh", "artist=A -- 0000|00|-- --"), text("a.ksh", "title= -- --")],
        Code::ModAnimation => [r#"{"type":"AnimateTrack"}"#, ""].map(|event| {
            map(&format!(
                r#""colorNotes":[{{"customData":{{"track":"a"}}}}],"customData":{{"customEvents":[{event}]}}"#
            ))
        }),
        Code::NegativeBeat => [-1, 0].map(|beat| map(&format!(r#""bombNotes":[{{"b":{beat}}}]"#))),
        Code::NoteInWall => [0, 1].map(|lane| {
            map(&format!(r#""colorNotes":[{{"b":1,"x":{lane}}}],"obstacles":[{{"d":2,"w":1,"h":5}}]"#))
        }),
        Code::OldTempoEvent => ["2.0.0", "2.6.0"]
            .map(|version| map(&format!(r#""_version":"{version}","_events":[{{"_type":10,"_value":90}}]"#))),
        Code::OnePointLaser => [ksh("0000|00|0- 0000|00|:- --"), slam("")],
        Code::OutsideLanes => [ksf("", "1000001000000"), ksf("", "1000010000111")],
        Code::Overlap => {
            [239, 240].map(|pulse| text("a.kson", &format!(r#"{{"note":{{"bt":[[[0,240],{pulse}]]}}}}"#)))
        }
        Code::RepeatedTag => [ksf("#bpm:130", tap), ksf("#BPM2:130", tap)],
        Code::RetiredTiming => [1, 0].map(|shuffle| {
            with(
                map(r#""_notes":[]"#),
                "Info.dat",
                &info(&["E.dat"]).replacen('{', &format!(r#"{{"_shuffle":{shuffle},"#), 1),
            )
        }),
        Code::SharedCell => {
            [0, 1].map(|layer| map(&format!(r#""colorNotes":[{{}}],"bombNotes":[{{"y":{layer}}}]"#)))
        }
        Code::SkippedNotes => [tap, rest].map(|row| bunki("#STARTTIME2:-50", row)),
        Code::SpinWithoutSlam => [ksh("0000|00|--@)48 --"), slam("@)48")],
        Code::SubstituteMedia => ["b.ogg", "a.ogg"].map(|name| zipped(with(song(), name, "OggS"))),
        Code::TitleNotFirst => {
            [text("a.ksh", "artist=A title=A -- --"), text("a.ksh", "title=A artist=A -- --")]
        }
        Code::BorrowedTempo => ["#STOPS:;", "#BPMS:0=90;"].map(|timing| ssc(timing, "1000")),
        Code::DoubleDirectional => [1, 0].map(|second| notes(&[[8, 1, 0, 0, 1], [9, 1, 0, 0, second]])),
        Code::Handclap => {
            [[3, 2], [2, 3]].map(|[left, right]| notes(&[[8, 1, 0, 0, left], [8, 2, 0, 1, right]]))
        }
        Code::HotStart => [3, 4].map(|beat| notes(&[[beat, 1, 0, 0, 1]])),
        Code::PastSongEnd => [3, 5].map(|seconds| {
            let info = info(&["E.dat"]).replacen('{', r#"{"_songFilename":"a.egg","#, 1);
            [with(notes(&[[8, 1, 0, 0, 1]]), "Info.dat", &info), vec![("a.egg", vorbis(seconds))]].concat()
        }),
        Code::UndodgeableWall => [1.5, 2.0].map(|beat| {
            map(&format!(
                r#""obstacles":[{{"b":1,"d":1,"w":2,"h":5}},{{"b":{beat},"d":1,"x":2,"w":1,"h":5}}]"#
            ))
        }),
        Code::VisionBlock => [1, 0].map(|layer| {
            map(&format!(r#""colorNotes":[{{"b":8,"x":1,"y":{layer}}},{{"b":8.5,"x":0,"y":1}}]"#))
        }),
        Code::EndlessFreeze => [9999, 9].map(|stop| ssc(&format!("#BPMS:0=90; #STOPS:2={stop};"), "1000")),
        Code::AssumedDifficulty => {
            ["Insane", "Hard"].map(|name| ssc(&format!("#DIFFICULTY:{name};"), "1000"))
        }
        Code::EndlessWarp => ["", ",2=120"]
            .map(|end| text("a.sm", &create_sm(&format!("#BPMS:0=120,1=-120{end};"), DANCE_ROWS))),
        Code::IgnoredTag => {
            ["FREEZES", "STOPS"].map(|name| ssc(&format!("#BPMS:0=90; #{name}:1=1;"), "1000"))
        }
        Code::StrayText => ["#CREDIT:a;b;", "#CREDIT:a;;//b"].map(|tag| ssc(tag, "1000")),
        Code::UndecodableText => [b"\xff", b"a"]
            .map(|title| vec![("a.ksh", [b"\xef\xbb\xbftitle=".as_slice(), title, b"\n--\n--"].concat())]),
        Code::UnknownCell => ["Q000", "K000"].map(|rows| ssc("", rows)),
        Code::UnmatchedHold => ["2000 0300", "2000 3000"].map(|rows| ssc("", rows)),
        Code::UnevenRows => [7, 6].map(|rows| ksh(&("0000|00|-- ".repeat(rows) + "--"))),
    }
}

fn found(files: &Files, code: Code) -> Option<Diagnostic> {
    let library = open(files).unwrap();
    let (listing, chart) = library.chart(None).unwrap();
    let review = pollster::block_on(library.review(listing, &chart));
    chart.diagnostics.into_iter().chain(review).find(|diagnostic| diagnostic.code == code)
}

#[test]
fn each_code_is_raised_by_its_fault_and_not_without_it() {
    for &code in Code::ALL {
        let [faulty, sound] = fixtures(code);
        let diagnostic = found(&faulty, code).unwrap_or_else(|| panic!("{code:?} is not raised"));
        assert_eq!(found(&sound, code), None);

        let is_of_the_whole_file = matches!(
            code,
            Code::AssumedTempo
                | Code::GuessedEncoding
                | Code::MissingAudioData
                | Code::ModAnimation
                | Code::RetiredTiming
        );
        assert_eq!(
            diagnostic.line.is_some() || diagnostic.path.is_some() || diagnostic.beat.is_some(),
            !is_of_the_whole_file,
            "{diagnostic:?}"
        );
        assert_eq!(diagnostic.beat.is_some(), diagnostic.measure.is_some());
    }
}

#[test]
fn the_docs_list_each_code_with_its_severity() {
    let page = String::from_utf8(project_file("docs/problems.md")).unwrap();
    for code in Code::ALL {
        let row = format!("| `{}` | {} |", <&str>::from(code), <&str>::from(code.severity()));
        assert!(page.contains(&row), "docs/problems.md lacks {row}");
    }
}

/// The left hand cuts down twice, and a bomb comes between the two.
#[rstest]
#[case::under_the_hand(1, 0, false)]
#[case::over_the_hand(1, 2, true)]
#[case::under_the_other_hand(2, 0, true)]
#[case::far_corner(3, 2, true)]
fn only_a_bomb_in_the_hands_path_excuses_a_double_directional(
    #[case] lane: u8,
    #[case] layer: u8,
    #[case] is_reported: bool,
) {
    let files = map(&format!(
        r#""colorNotes":[{{"b":16,"x":1,"d":1}},{{"b":16.5,"x":1,"d":1}}],"bombNotes":[{{"b":16.25,"x":{lane},"y":{layer}}}]"#
    ));
    assert_eq!(found(&files, Code::DoubleDirectional).is_some(), is_reported);
}

#[rstest]
#[case::bomb(r#""bombNotes":[{"b":1}]"#, true)]
#[case::middle_wall(r#""obstacles":[{"b":1,"x":1,"d":1,"w":1,"h":5}]"#, true)]
#[case::side_wall(r#""obstacles":[{"b":1,"x":0,"d":1,"w":1,"h":5}]"#, false)]
fn bombs_and_walls_count_for_a_hot_start(#[case] objects: &str, #[case] is_reported: bool) {
    assert_eq!(
        found(&map(&format!(r#""colorNotes":[{{"b":16}}],{objects}"#)), Code::HotStart).is_some(),
        is_reported
    );
}

/// The song ends at beat 5.
#[rstest]
#[case::bomb(r#""bombNotes":[{"b":6}]"#, true)]
#[case::long_wall(r#""obstacles":[{"b":4,"d":2,"w":1,"h":5}]"#, true)]
#[case::short_wall(r#""obstacles":[{"b":4,"d":0.5,"w":1,"h":5}]"#, false)]
fn bombs_and_walls_count_past_the_songs_end(#[case] objects: &str, #[case] is_reported: bool) {
    let info = info(&["E.dat"]).replacen('{', r#"{"_songFilename":"a.egg","#, 1);
    let files = [with(map(objects), "Info.dat", &info), vec![("a.egg", vorbis(3))]].concat();
    assert_eq!(found(&files, Code::PastSongEnd).is_some(), is_reported);
}
