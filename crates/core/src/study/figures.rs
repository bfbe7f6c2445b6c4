//! A chart's totals in words, for headings and for tables.

use lanesheet_locales::{Message, message};
use serde::Serialize;
use thousands::Separable;

use super::Totals;
use crate::chart::Chart;
use crate::model::{BpmRange, Code, Decimal, Grouped, Seconds, format_span};

/// A row of a table of statistics.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figure {
    /// `Tempo`
    pub name: Message,
    /// `120–240 BPM`
    pub value: Message,
}

impl Chart {
    /// For a heading: tempo, length, combo, the chart's author, and what is left out or assumed.
    pub fn facts(&self) -> Vec<Message> {
        let (meta, game, totals) = (&self.meta, self.objects.game(), self.totals());
        let has = |code: Code| self.diagnostic(code).is_some();
        let tempo = format_heading_tempo(meta.display_bpm, &totals);
        let jump_speeds = game.get_jump_speed_range().or(meta.jump_speed.map(|speed| [speed; 2]));
        let figures = [
            has(Code::CutShort).then(|| message!("looks-cut-short")),
            meta.custom_label.as_ref().map(|label| message!("custom-label", label = label)),
            Some(if has(Code::AssumedTempo) { message!("tempo-is-assumed", tempo = tempo) } else { tempo }),
            Some(Message::verbatim(clock(&totals))),
            Some(totals.score_summary),
            jump_speeds
                .map(|[low, high]| message!("jump-speed", speed = format_span(Decimal(low), Decimal(high)))),
            meta.level_is_guessed.then(|| message!("level-is-guessed")),
        ];
        let credits = [
            has(Code::ModAnimation).then(|| message!("shown-unanimated")),
            (!meta.author.is_empty()).then(|| message!("chart-by", author = &meta.author)),
        ];
        figures.into_iter().flatten().chain(game.remarks()).chain(credits.into_iter().flatten()).collect()
    }

    /// For a table: length, tempo, combo and score.
    pub fn figures(&self) -> Vec<Figure> {
        let totals = self.totals();
        let combo = match totals.pad_combos {
            Some([left, right]) => message!("couple-combos", left = Grouped(left), right = Grouped(right)),
            None => message!("verbatim", text = Grouped(totals.combo)),
        };
        let length = message!("time-and-measures", time = clock(&totals), count = totals.measures);
        let range = totals.bpm_range();
        let stated = self.meta.display_bpm.filter(|stated| !stated.is_same_as(range));
        let rows = [
            (message!("figure-length"), Some(length)),
            (message!("figure-stated-tempo"), stated.map(format_range)),
            (message!("figure-main-tempo"), (!range.is_constant()).then(|| bpm(totals.main_bpm))),
            (message!("figure-tempo"), Some(format_range(range))),
            (totals.combo_name, Some(combo)),
            (
                message!("figure-max-score"),
                totals.max_score.map(|score| message!("verbatim", text = Grouped(score))),
            ),
        ];
        rows.into_iter().filter_map(|(name, value)| Some(Figure { name, value: value? })).collect()
    }
}

impl Totals {
    fn bpm_range(&self) -> BpmRange {
        BpmRange { min: self.min_bpm, max: self.max_bpm }
    }
}

/// Leads with the `stated` tempo, since a chart may be written at a fraction or a multiple of its song's.
fn format_heading_tempo(stated: Option<BpmRange>, totals: &Totals) -> Message {
    match stated {
        Some(range) if !range.is_constant() && (range.min..=range.max).contains(&totals.main_bpm) => {
            message!("range-and-main-tempo", range = format_range(range), bpm = grouped(totals.main_bpm))
        }
        Some(range) => format_range(range),
        None if totals.bpm_range().is_constant() => bpm(totals.main_bpm),
        None => message!(
            "main-tempo-and-range",
            tempo = bpm(totals.main_bpm),
            slowest = grouped(totals.min_bpm),
            fastest = grouped(totals.max_bpm)
        ),
    }
}

pub(super) fn format_range(range: BpmRange) -> Message {
    if range.is_constant() {
        bpm(range.max)
    } else {
        message!("tempo-range", slowest = grouped(range.min), fastest = grouped(range.max))
    }
}

fn bpm(bpm: f64) -> Message {
    message!("tempo", bpm = grouped(bpm))
}

fn grouped(bpm: f64) -> String {
    Decimal(bpm).separate_with_commas()
}

fn clock(totals: &Totals) -> String {
    Seconds(totals.duration.0.round()).clock()
}
