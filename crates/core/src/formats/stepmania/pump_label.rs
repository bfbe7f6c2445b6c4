//! What Pump It Up players call a chart.

use crate::chart::Meta;
use crate::games::GameId;
use crate::games::panel::{Layout, Mode, Sharing};
use lanesheet_locales::message;

/// Pump It Up charts that have no level, such as those for several players, are given this or more.
const UNRATED: u32 = 50;

/// `S21`, `D24` or `CO-OP ×2`, and whatever else the description says. The file's difficulty means nothing to these
/// players, so the rank is the style's, as the arcade's colours are.
pub(super) fn name_for_pump(meta: &mut Meta, description: &str, layout: &'static Layout) {
    let words: Vec<String> = description.split_whitespace().map(str::to_ascii_uppercase).collect();
    let has = |kind: &str| {
        words.iter().any(|word| word.trim_end_matches(|last: char| last.is_ascii_digit()) == kind)
    };
    let players_in =
        |word: &str| word.strip_suffix('P').or(word.strip_prefix(['X', '×']))?.parse::<u32>().ok();
    let is_co_op = layout.sharing == Sharing::Together || has("COOP") || has("CO-OP");
    let mode = [Mode::Single, Mode::HalfDouble, Mode::Couple]
        .into_iter()
        .find(|mode| mode.layout() == layout)
        .unwrap_or(Mode::Double);

    meta.level = meta.level.filter(|level| *level < UNRATED);
    let level = meta.level.map_or(message!("no-level"), |level| message!("verbatim", text = level));
    (meta.rank, meta.label) = match mode {
        _ if is_co_op => (
            2,
            message!("level-co-op", players = words.iter().find_map(|word| players_in(word)).unwrap_or(2)),
        ),
        Mode::Single if has("SP") => (5, message!("level-single-performance", level = level)),
        Mode::Double if has("DP") => (5, message!("level-double-performance", level = level)),
        Mode::Single => (3, mode.level_name(level)),
        Mode::Double => (1, mode.level_name(level)),
        Mode::HalfDouble | Mode::Couple => (0, mode.level_name(level)),
    };
    if is_co_op || meta.rank == 5 {
        let routine = Layout::find(GameId::Pump, "routine").unwrap_or(layout);
        (meta.mode_rank, meta.style) = (routine.rank(), routine.name.clone());
    }

    let says_the_label = |word: &&str| {
        let word = word.to_ascii_uppercase();
        let kind = word.trim_end_matches(|last: char| last.is_ascii_digit());
        ["", "S", "D", "HD", "SP", "DP", "SINGLE", "DOUBLE", "HALFDOUBLE", "COUPLE", "COOP", "CO-OP"]
            .contains(&kind)
            || players_in(&word).is_some()
    };
    let rest: Vec<&str> = description.split_whitespace().filter(|word| !says_the_label(word)).collect();
    meta.custom_label = (!rest.is_empty()).then(|| rest.join(" "));
}
