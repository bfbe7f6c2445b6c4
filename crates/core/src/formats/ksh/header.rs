use lanesheet_locales::message;

use super::body::Body;
use super::line::Line;
use super::options;
use crate::chart::Meta;
use crate::formats::ReadError;
use crate::formats::ksm_rules::{DIFFICULTIES, parse_display_bpm, parse_file_name, set_difficulty};
use crate::formats::lines::Lines;
use crate::formats::number::positive_whole;
use crate::model::{Beat, Code, Marker, Place, Seconds, Timing, path, quote};

pub(super) struct Header<'a> {
    pub meta: Meta,
    difficulty: &'static str,
    title_line: Option<u32>,
    /// The value of `t=`, and its line. A range such as `96-448` is only a label for the song list, and sets no tempo.
    tempo_label: (&'a str, u32),
    /// Of the title and of the artist.
    transliterations: [&'a str; 2],
}

/// Reads up to and including the first bar line. What also applies to the body is handed to it.
pub(super) fn read<'a>(lines: &mut Lines<'a>, body: &mut Body) -> Result<Header<'a>, ReadError> {
    let meta = Meta { level: Some(1), ..Meta::default() };
    let mut header = Header {
        meta,
        difficulty: DIFFICULTIES[0],
        title_line: None,
        tempo_label: ("", 1),
        transliterations: [""; 2],
    };
    for (line, text) in lines {
        match Line::classify(text) {
            Line::Bar { has_trailing_space } => {
                body.check_bar(Place::line(line).at(Beat::ZERO), has_trailing_space);
                header.check_title(body);
                set_difficulty(&mut header.meta, header.difficulty);
                header.meta.set_transliteration(&header.transliterations);
                return Ok(header);
            }
            Line::Option { key, value } => header.set_option(key, value.trim(), line, body),
            Line::Comment(text) => body.comments.push(Marker::new(Beat::ZERO, text)),
            Line::Row(_) => body.report.add(Code::MalformedRow, Place::line(line), message!("row-in-header")),
            Line::Inert | Line::Unknown => {}
        }
    }
    Err(ReadError::no_measures())
}

impl<'a> Header<'a> {
    /// Call once the body has been read.
    pub fn check_tempo(&self, body: &mut Body) {
        if !body.timing.tempos.is_empty() {
            return;
        }
        let (label, line) = self.tempo_label;
        let message = if is_range(label) {
            message!("tempo-range-alone", range = quote(label), bpm = Timing::DEFAULT_BPM)
        } else {
            message!("no-tempo", bpm = Timing::DEFAULT_BPM)
        };
        body.report.add(Code::BadTempo, Place::line(line), message);
    }

    pub fn into_meta(self, timing: &Timing) -> Meta {
        Meta { display_bpm: parse_display_bpm(self.tempo_label.0, timing), ..self.meta }
    }

    fn set_option(&mut self, key: &str, value: &'a str, line: u32, body: &mut Body) {
        let (meta, place, report) = (&mut self.meta, Place::line(line), &mut body.report);
        match key {
            "title" => {
                meta.title = value.to_owned();
                self.title_line.get_or_insert(line);
            }
            "artist" => meta.artist = value.to_owned(),
            "title_translit" => self.transliterations[0] = value,
            "artist_translit" => self.transliterations[1] = value,
            "effect" => meta.author = value.to_owned(),
            // Unlike KSON, KSH has no names of its own: any other word is the hardest.
            "difficulty" => {
                self.difficulty = DIFFICULTIES
                    .into_iter()
                    .find(|name| name.eq_ignore_ascii_case(value))
                    .unwrap_or_default();
            }
            "jacket" => meta.jacket = parse_file_name(value),
            "m" => meta.audio = value.split(';').next().and_then(path::reference),
            "level" if value.is_empty() => meta.level = None,
            "o" | "t" if value.is_empty() => {}
            "level" => meta.level = options::number(key, value, place, report, positive_whole),
            "o" => {
                let milliseconds = options::number(key, value, place, report, Some);
                body.timing.offset = Seconds(milliseconds.unwrap_or(0.0) / 1000.0);
            }
            "t" => {
                self.tempo_label = (value, line);
                if !is_range(value) {
                    options::set(body, key, value, line, Beat::ZERO);
                }
            }
            "beat" => {
                body.signature =
                    options::signature(value, place.at(Beat::ZERO), report).unwrap_or(body.signature);
            }
            "filtertype" => options::set(body, key, value, line, Beat::ZERO),
            _ => {}
        }
    }

    fn check_title(&self, body: &mut Body) {
        match self.title_line {
            Some(1) => {}
            Some(line) => {
                body.report.add(Code::TitleNotFirst, Place::line(line), message!("title-not-first"));
            }
            None => body.report.add(Code::MissingTitle, Place::line(1), message!("missing-title")),
        }
    }
}

fn is_range(tempo_label: &str) -> bool {
    tempo_label.rfind('-').is_some_and(|dash| dash > 0)
}
