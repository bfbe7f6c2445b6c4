use lanesheet_locales::message;

use super::command::{Command, CommandKind};
use crate::chart::Meta;
use crate::formats::number;
use crate::model::{Code, Place, Report, Seconds, Signature, path, quote};

const DEFAULT_BPM: f64 = 60.0;
const DEFAULT_TICK_COUNT: f64 = 4.0;
const NUMBER_TAGS: [&str; 16] = [
    "BPM",
    "BPM2",
    "BPM3",
    "STARTTIME",
    "STARTTIME2",
    "STARTTIME3",
    "BUNKI",
    "BUNKI2",
    "TICKCOUNT",
    "DIFFICULTY",
    "DIFFCULTY",
    "MEASURE",
    "MADI",
    "SPEED",
    "MUSICINTRO",
    "INTRO",
];
/// A title's last part is dropped if it is one of these.
const DIFFICULTY_WORDS: [&str; 6] = ["easy", "normal", "hard", "crazy", "nightmare", "double"];

#[derive(Default)]
pub(super) struct Header {
    pub player: String,
    /// Kick It Up's three clocks. Only the first is used where there is no `BUNKI`.
    pub clocks: [ClockTags; 3],
    pub scroll_factor: Option<f64>,
    tick_count: Option<f64>,
    beats_per_bar: Option<u32>,
    title: String,
    fields: Meta,
    seen: Vec<String>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct ClockTags {
    pub bpm: Option<f64>,
    /// Where row 0 falls on this clock.
    pub start: Seconds,
    /// When it takes over, and the line that says so.
    pub switch: Option<(Seconds, u32)>,
}

impl Header {
    pub fn set(&mut self, name: &str, value: &str, line: u32, report: &mut Report) {
        let name = name.to_ascii_uppercase();
        let fields = &mut self.fields;
        match name.as_str() {
            "TITLE" => self.title = value.to_owned(),
            "ARTIST" => fields.artist = value.to_owned(),
            "STEPMAKER" => fields.author = value.to_owned(),
            "PLAYER" => self.player = value.to_ascii_lowercase(),
            "SONGFILE" => fields.audio = path::reference(value),
            "DISCFILE" => fields.jacket = path::reference(value),
            "TITLEFILE" => fields.background = path::reference(value),
            "INTROFILE" => fields.preview = path::reference(value),
            "BGAFILE" => fields.video = path::reference(value),
            _ if !self.set_number(&name, value, line, report) => return,
            _ => {}
        }
        if self.seen.contains(&name) {
            report.add(Code::RepeatedTag, Place::line(line), message!("repeated-tag", name = &name));
        } else {
            self.seen.push(name);
        }
    }

    /// False if there is no such tag.
    fn set_number(&mut self, name: &str, text: &str, line: u32, report: &mut Report) -> bool {
        if !NUMBER_TAGS.contains(&name) {
            return false;
        }
        let tag = format!("#{name}");
        let value = if name.ends_with("INTRO") {
            clock_time(text)
        } else {
            number::read_prefix(&tag, text, Place::line(line), report)
        };
        let positive = value.filter(|value| *value > 0.0);
        let centiseconds = Seconds(value.unwrap_or(0.0) / 100.0);
        let clock = if name.ends_with('3') { 2 } else { usize::from(name.ends_with('2')) };
        let whole = value.and_then(number::positive_whole);
        // Where a tag is optional, editors write 0 for none. A missing tempo is reported where it is needed.
        let is_usable = match name {
            "BPM" | "BPM2" | "BPM3" => {
                self.clocks[clock].bpm = positive;
                value.is_some()
            }
            "STARTTIME" | "STARTTIME2" | "STARTTIME3" => {
                self.clocks[clock].start = centiseconds;
                value.is_some()
            }
            "BUNKI" | "BUNKI2" => {
                self.clocks[clock + 1].switch = positive.map(|_| (centiseconds, line));
                value >= Some(0.0)
            }
            "TICKCOUNT" => {
                self.tick_count = value.filter(|count| *count >= 1.0);
                self.tick_count.is_some()
            }
            // Kick It Up knows only the misspelling.
            "DIFFICULTY" | "DIFFCULTY" => {
                self.fields.level = whole;
                whole.is_some() || value == Some(0.0)
            }
            "MEASURE" | "MADI" => {
                self.beats_per_bar = whole;
                whole.is_some() || value == Some(0.0)
            }
            "SPEED" => {
                self.scroll_factor = positive;
                value >= Some(0.0)
            }
            _ => {
                self.fields.preview_start = value.map(Seconds);
                value.is_some()
            }
        };
        if !is_usable && !text.is_empty() {
            let message = message!("bad-value", name = tag, value = quote(text));
            report.add(Code::BadNumber, Place::line(line), message);
        }
        true
    }

    pub fn check_tempo(&self, commands: &[Command], report: &mut Report) {
        let is_set_inline =
            commands.iter().any(|command| command.row == 0 && command.kind == CommandKind::Tempo);
        if self.clocks[0].bpm.is_none() && !is_set_inline {
            report.add(Code::BadTempo, Place::line(1), message!("no-tempo", bpm = DEFAULT_BPM));
        }
    }

    pub fn bpm(&self) -> f64 {
        self.clocks[0].bpm.unwrap_or(DEFAULT_BPM)
    }

    /// Rows per beat.
    pub fn tick_count(&self) -> f64 {
        self.tick_count.unwrap_or(DEFAULT_TICK_COUNT)
    }

    pub fn signature(&self) -> Signature {
        Signature { numerator: self.beats_per_bar.unwrap_or(4), denominator: 4 }
    }

    /// A chart with no title takes its folder's name.
    pub fn meta(&self, path: &str) -> Meta {
        let written = if self.title.is_empty() { path::file_name(path::folder(path)) } else { &self.title };
        let mut parts: Vec<&str> = written.split(" - ").map(str::trim).collect();
        let is_difficulty = |part: &&str| DIFFICULTY_WORDS.iter().any(|word| word.eq_ignore_ascii_case(part));
        if parts.len() > 2 && parts.last().is_some_and(is_difficulty) {
            parts.pop();
        }
        let (artist, title) = parts.split_at(usize::from(parts.len() > 1));
        let artist = if self.fields.artist.is_empty() { artist.concat() } else { self.fields.artist.clone() };
        Meta { title: title.join(" - "), artist, ..self.fields.clone() }
    }
}

/// The title without a bracketed difficulty at its end, as in `Phantom[Nightmare]`.
pub(super) fn without_difficulty(title: &str) -> &str {
    let bracketed = title.strip_suffix([']', ')']).and_then(|rest| rest.rsplit_once(['[', '(']));
    let names_difficulty =
        |words: &str| DIFFICULTY_WORDS.iter().any(|word| words.to_ascii_lowercase().contains(word));
    bracketed.filter(|(_, words)| names_difficulty(words)).map_or(title, |(song, _)| song.trim_end())
}

/// `[[hours:]minutes:]seconds`
fn clock_time(text: &str) -> Option<f64> {
    text.split(':').try_fold(0.0, |total, part| Some(total * 60.0 + number::finite(part)?))
}
