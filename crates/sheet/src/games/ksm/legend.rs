use lanesheet_core::{Message, message};

use crate::paint::LegendExample;

/// Rows are separated by spaces, and are 32nd notes.
fn sample(name: Message, rows: &str) -> LegendExample {
    let rest = "0000|00|-- ".repeat(30 - rows.matches('|').count() / 2);
    LegendExample {
        name,
        text: format!("title= t=120 -- 0000|00|-- 0000|00|-- {rows} {rest}--").replace(' ', "\n"),
    }
}

pub(super) fn technique_samples() -> Vec<LegendExample> {
    let under_laser = |buttons: &str| format!("0000|00|0- 0000|00|:- {buttons}|00|:- 0000|00|:- 0000|00|K-");
    vec![
        sample(message!("legend-one-hand"), &under_laser("0001")),
        sample(message!("legend-hand-trip"), &under_laser("0100")),
    ]
}

pub(super) fn samples() -> Vec<LegendExample> {
    let held = |row: &str| [row; 4].join(" ");
    vec![
        sample(message!("legend-bt-chip"), "0000|00|-- 0100|00|--"),
        sample(message!("legend-bt-hold"), &held("0200|00|--")),
        sample(message!("legend-fx-chip"), "0000|00|-- 0000|20|--"),
        sample(message!("legend-fx-hold"), &held("0000|10|--")),
        sample(message!("legend-key-sound"), "0000|00|-- fx-l_se=clap 0000|20|--"),
        sample(message!("legend-lasers"), "0000|00|0o 0000|00|:: 0000|00|:: 0000|00|:: 0000|00|Fa"),
        sample(message!("legend-slam"), "0000|00|-- 0000|00|0- 0000|00|o-"),
        sample(message!("legend-spin"), "0000|00|-- 0000|00|0-@)96 0000|00|o-"),
    ]
}
