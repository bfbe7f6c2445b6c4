//! What a song list shows of a song and of its charts.

use lanesheet_locales::{Message, message};

use super::dialect::Dialect;
use super::pump_label::name_for_pump;
use super::tags::{Tag, Value, find_last};
use crate::chart::Meta;
use crate::formats::number::{parse_prefix, positive_whole, read_optional};
use crate::games::GameId;
use crate::games::panel::Layout;
use crate::model::{BpmRange, Code, Place, Report, Seconds, path, quote};

/// Each difficulty with the older names that the game accepts for it in an `.sm`.
const DIFFICULTIES: [(&str, &[&str]); 6] = [
    ("Beginner", &[]),
    ("Easy", &["basic", "light"]),
    ("Medium", &["another", "trick", "standard", "difficult"]),
    ("Hard", &["ssr", "maniac", "heavy"]),
    ("Challenge", &["smaniac", "expert", "oni"]),
    ("Edit", &[]),
];

const HARD: usize = 3;
const CHALLENGE: usize = 4;
const EDIT: usize = 5;

#[derive(Default)]
pub(super) struct ChartFields<'a> {
    pub style: Value<'a>,
    pub notes: Option<Value<'a>>,
    pub display_bpm: Value<'a>,
    /// It is in an `.edit`, whose every chart is an Edit.
    is_edit: bool,
    is_sm: bool,
    description: Value<'a>,
    name: Value<'a>,
    difficulty: Value<'a>,
    meter: Value<'a>,
    credit: Value<'a>,
    music: Value<'a>,
}

impl<'a> ChartFields<'a> {
    /// `tags` is not empty.
    pub fn of(tags: &[Tag<'a>], dialect: Dialect, is_edit: bool) -> Self {
        if dialect == Dialect::Sm {
            // The game uses the description as the chart's credit too.
            let [style, credit, difficulty, meter, _radar, rows] = tags[0].value.split_chart_fields();
            let notes = Some(rows).filter(|rows| !rows.raw.is_empty());
            return Self { style, notes, difficulty, meter, credit, is_edit, is_sm: true, ..Self::default() };
        }
        let field = |name: &str| find_last(tags, name).unwrap_or_default();
        Self {
            style: field("STEPSTYPE"),
            notes: find_last(tags, "NOTES").or(find_last(tags, "NOTES2")),
            display_bpm: field("DISPLAYBPM"),
            description: field("DESCRIPTION"),
            name: field("CHARTNAME"),
            difficulty: field("DIFFICULTY"),
            meter: field("METER"),
            credit: field("CREDIT"),
            music: field("MUSIC"),
            is_edit,
            is_sm: false,
        }
    }

    /// Reports a level that is no plain number, and a difficulty that `meta` had to assume.
    pub fn check(&self, meta: &Meta, report: &mut Report) {
        read_optional("#METER", &self.meter.text(), Place::line(self.meter.offset as u32), report);
        // A Pump chart's difficulty is not shown.
        if meta.game == GameId::Dance && self.find_stated_rank().is_none() {
            let name = quote(&self.difficulty.text());
            let message = message!("assumed-difficulty", name = name, difficulty = &meta.difficulty);
            report.add(
                Code::AssumedDifficulty,
                Place::line(self.difficulty.offset.max(self.style.offset) as u32),
                message,
            );
        }
    }

    fn parse_level(&self) -> Option<u32> {
        positive_whole(parse_prefix(&self.meter.text())?.0.trunc())
    }

    fn get_description(&self) -> Value<'a> {
        if self.is_sm { self.credit } else { self.description }
    }

    /// The index into [`DIFFICULTIES`] that the chart names.
    fn find_stated_rank(&self) -> Option<usize> {
        if self.is_edit {
            return Some(EDIT);
        }
        let rank = find_rank(&self.difficulty.text(), self.is_sm)?;
        // Before the game had Challenge, charters wrote it as the description of a Hard chart.
        let is_challenge =
            || ["challenge", "smaniac"].iter().any(|name| self.credit.text().eq_ignore_ascii_case(name));
        Some(if self.is_sm && rank == HARD && is_challenge() { CHALLENGE } else { rank })
    }

    /// Without a stated difficulty the game goes by the description, and then by the level.
    fn resolve_rank(&self) -> usize {
        let by_level = || match self.parse_level() {
            Some(1) => 0,
            None if self.is_sm && self.meter.text().is_empty() => 0,
            None | Some(..=3) => 1,
            Some(..=6) => 2,
            Some(_) => HARD,
        };
        self.find_stated_rank()
            .or_else(|| find_rank(&self.get_description().text(), false))
            .unwrap_or_else(by_level)
    }
}

fn find_rank(text: &str, accepts_older_names: bool) -> Option<usize> {
    DIFFICULTIES.iter().position(|(name, older)| {
        older.iter().filter(|_| accepts_older_names).chain([name]).any(|name| name.eq_ignore_ascii_case(text))
    })
}

/// One tempo, or `min:max`. `*` and a value that is not above 0 state none.
fn parse_display_bpm(value: Value<'_>) -> Option<BpmRange> {
    let (first, second) = value.split();
    let first = parse_prefix(&first.text())?.0;
    BpmRange::new(first, parse_prefix(&second.text()).map_or(first, |(bpm, _)| bpm))
}

pub(super) fn layout_of(style: &str) -> Option<&'static Layout> {
    match style.split_once('-')? {
        ("pump", mode) => Layout::find(GameId::Pump, mode),
        ("dance", mode) => Layout::find(GameId::Dance, mode),
        _ => None,
    }
}

/// A song with no title takes its folder's name.
pub(super) fn of_song(tags: &[Tag<'_>], file: &str) -> Meta {
    let text = |name: &str| find_last(tags, name).and_then(given);
    let file_named = |name: &str| path::reference(&text(name)?);
    let latin =
        ["TITLETRANSLIT", "SUBTITLETRANSLIT", "ARTISTTRANSLIT"].map(|name| text(name).unwrap_or_default());
    // An `.edit` names its song as `Pack/Song`.
    let song_name = || text("SONG").map(|song| path::file_name(song.trim_end_matches('/')).to_owned());
    let mut meta = Meta {
        title: text("TITLE")
            .or_else(song_name)
            .unwrap_or_else(|| path::file_name(path::folder(file)).to_owned()),
        subtitle: text("SUBTITLE"),
        artist: text("ARTIST").unwrap_or_default(),
        display_bpm: find_last(tags, "DISPLAYBPM").and_then(parse_display_bpm),
        author: text("CREDIT").unwrap_or_default(),
        audio: file_named("MUSIC"),
        jacket: file_named("JACKET").or_else(|| file_named("BANNER")),
        background: file_named("BACKGROUND"),
        preview_start: text("SAMPLESTART").and_then(|start| Some(Seconds(parse_prefix(&start)?.0))),
        ..Meta::default()
    };
    meta.set_transliteration(&latin.each_ref().map(String::as_str));
    meta
}

pub(super) fn of_chart(song: &Meta, fields: &ChartFields<'_>, layout: &'static Layout) -> Meta {
    let rank = fields.resolve_rank();
    let has_display_bpm = !fields.display_bpm.text().is_empty();
    let mut meta = Meta {
        difficulty: DIFFICULTIES[rank].0.to_owned(),
        rank: rank as u8,
        level: fields.parse_level(),
        display_bpm: if has_display_bpm { parse_display_bpm(fields.display_bpm) } else { song.display_bpm },
        author: given(fields.credit).unwrap_or_else(|| song.author.clone()),
        audio: path::reference(&fields.music.text()).or_else(|| song.audio.clone()),
        custom_label: given(fields.name).or_else(|| given(fields.description)),
        ..song.clone().on_pads(layout)
    };
    match layout.game {
        GameId::Pump => name_for_pump(&mut meta, &fields.description.text(), layout),
        _ => meta.label = dance_label(&meta, layout),
    }
    meta
}

/// `Challenge 14`, `Double Hard 9`
fn dance_label(meta: &Meta, layout: &Layout) -> Message {
    let label = match meta.level {
        Some(level) => message!("difficulty-and-level", difficulty = &meta.difficulty, level = level),
        None => Message::verbatim(&meta.difficulty),
    };
    if layout.mode == "single" { label } else { message!("dance-label", mode = layout.mode, label = label) }
}

fn given(value: Value<'_>) -> Option<String> {
    Some(value.text().into_owned()).filter(|text| !text.is_empty())
}
