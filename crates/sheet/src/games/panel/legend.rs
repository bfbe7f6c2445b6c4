use lanesheet_core::games::GameId;
use lanesheet_core::{Message, message};

use crate::paint::LegendExample;

/// Rows are 16th notes, from the sample's start.
fn sample_for(game: GameId, name: Message, rows: [&str; 4]) -> LegendExample {
    let (style, lanes) = if game == GameId::Pump { ("pump-single", 5) } else { ("dance-single", 4) };
    let rows: String = rows.iter().chain(&[""; 12]).map(|row| format!("{row:0<lanes$}\n")).collect();
    LegendExample { name, text: format!("#BPMS:0=120;\n#NOTES:{style}::::0:\n{rows};") }
}

pub(super) fn technique_samples(game: GameId) -> Vec<LegendExample> {
    vec![sample_for(game, message!("legend-feet"), ["", "", "1001", ""])]
}

pub(super) fn samples(game: GameId) -> Vec<LegendExample> {
    let sample = |name: Message, rows: [&str; 4]| sample_for(game, name, rows);
    vec![
        sample(
            message!("legend-taps"),
            if game == GameId::Pump { ["", "", "11111", ""] } else { ["", "1001", "01", "001"] },
        ),
        sample(message!("legend-hold"), ["", "02", "", "03"]),
        sample(message!("legend-roll"), ["", "04", "", "03"]),
        sample(message!("legend-lift"), ["", "", "0L", ""]),
        sample(message!("legend-mine"), ["", "", "0M", ""]),
        sample(message!("legend-fake"), ["", "", "0F", ""]),
    ]
}
