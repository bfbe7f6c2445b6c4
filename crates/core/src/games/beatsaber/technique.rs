//! A map's swings as patterns and figures.

use lanesheet_locales::{Message, message};

use super::Objects;
use super::swings::successive;
use crate::games::{Gauge, Limb, Pattern, Play, Technique};
use crate::model::{Decimal, Seconds, SortByNumber, Timing, format_span};

/// The first note of a forehand swing.
pub static FOREHAND: Pattern = Pattern { code: "forehand", name: message!("forehand"), strain: 0.0 };
/// The first note of a backhand swing.
pub static BACKHAND: Pattern = Pattern { code: "backhand", name: message!("backhand"), strain: 0.0 };
/// The first note of a swing that the hand must go back for.
pub static RESET: Pattern = Pattern { code: "reset", name: message!("reset"), strain: 2.0 };
static CROSSOVER: Pattern = Pattern { code: "crossover", name: message!("crossover"), strain: 1.0 };

/// This many of the shortest gaps are ignored, as flicks and slow sliders.
const FLICKS: usize = 8;

pub(super) fn technique(objects: &Objects, timing: &Timing) -> Technique {
    let notes = &objects.notes;
    let mut plays: Vec<Play> = notes.iter().map(|note| Play::by(Limb::BOTH[note.hand as usize])).collect();
    for swing in objects.swings(timing) {
        let first = swing.notes[0];
        let from_own_side = (notes[first].cell.lane - 1.5) * [1.0, -1.0][swing.hand as usize];
        let patterns = [
            (&RESET, swing.reset),
            (&CROSSOVER, from_own_side > 1.0),
            (&FOREHAND, swing.forehand),
            (&BACKHAND, !swing.forehand),
        ];
        plays[first]
            .patterns
            .extend(patterns.into_iter().filter_map(|(pattern, is_so)| is_so.then_some(pattern)));
    }
    Technique {
        plays: plays.into_iter().zip(notes).filter(|(_, note)| !note.fake).map(|(play, _)| play).collect(),
        patterns: vec![&FOREHAND, &BACKHAND, &RESET, &CROSSOVER],
        order_patterns: Vec::new(),
        limb_names: [message!("left-hand"), message!("right-hand")],
    }
}

pub(super) fn gauges(objects: &Objects, timing: &Timing) -> Vec<Gauge> {
    let swings = objects.swings(timing);
    let span = swings.first().zip(swings.last()).map(|(first, last)| (last.time - first.time).0.max(1.0));
    let mut gaps: Vec<Seconds> =
        successive(&swings).map(|[before, swing]| swing.time - before.time).collect();
    gaps.retain(|gap| *gap > Seconds::ZERO);
    gaps.sort_by_number(|gap| *gap);
    // At that tempo a hand swings twice to a beat.
    let tempo =
        gaps.get(FLICKS.min(gaps.len() / 2)).map(|gap| message!("tempo", bpm = (30.0 / gap.0).round()));
    let rate = span.map(|span| message!("rate-a-second", rate = Decimal::tenths(swings.len() as f64 / span)));
    let jumps = objects.get_jump_range();
    let distance = jumps.map(|[slowest, fastest]| {
        message!(
            "metres",
            metres = format_span(Decimal::tenths(slowest.distance), Decimal::tenths(fastest.distance))
        )
    });
    let reaction = jumps.map(|jumps| {
        let [longest, shortest] = jumps.map(|jump| Decimal((jump.reaction.0 * 1000.0).round()));
        message!("milliseconds", milliseconds = format_span(shortest, longest))
    });
    let mods = (!objects.mods.is_empty())
        .then(|| Message::list(objects.mods.iter().map(Message::verbatim).collect()));
    let rows = [
        ("swings", message!("gauge-swings"), rate),
        ("effective-tempo", message!("gauge-effective-tempo"), tempo),
        ("jump-distance", message!("gauge-jump-distance"), distance),
        ("reaction-time", message!("gauge-reaction-time"), reaction),
        ("mods", message!("gauge-mods"), mods),
    ];
    rows.into_iter()
        .filter_map(|(kind, name, value)| Some(Gauge { kind, name, value: value?, share: None }))
        .collect()
}
