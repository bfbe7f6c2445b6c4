//! The names that dancers have for what their feet do.

use lanesheet_locales::message;

use super::floor::{Floor, Stance};
use super::rows::Row;
use crate::games::{GameId, Pattern};

static RUN: Pattern = Pattern { code: "run", name: message!("run"), strain: 0.3 };
static DRILL: Pattern = Pattern { code: "drill", name: message!("drill"), strain: 0.5 };
static JACK: Pattern = Pattern { code: "jack", name: message!("jack"), strain: 1.0 };
static TWIST: Pattern = Pattern { code: "twist", name: message!("twist"), strain: 2.0 };
static CROSSOVER: Pattern = Pattern { code: "crossover", name: message!("crossover"), strain: 2.0 };
static FOOTSWITCH: Pattern = Pattern { code: "footswitch", name: message!("footswitch"), strain: 1.5 };
static BRACKET: Pattern = Pattern { code: "bracket", name: message!("bracket"), strain: 0.5 };
static DOUBLE_STEP: Pattern = Pattern { code: "double-step", name: message!("double-step"), strain: 1.5 };
static HANDS: Pattern = Pattern { code: "hands", name: message!("hands"), strain: 1.0 };

/// Steps more than this many seconds apart do not form a pattern.
const CONNECTED: f32 = 0.301;
/// The longest gap within a run or a drill: 8th notes at 180 BPM.
const RUNNING: f32 = 0.167;
const MIN_RUN_LENGTH: usize = 9;
const MIN_DRILL_LENGTH: usize = 5;

/// The left foot's and the right's.
type Named = [Vec<&'static Pattern>; 2];

pub(super) fn all_patterns(game: GameId) -> Vec<&'static Pattern> {
    vec![&RUN, &DRILL, &JACK, crossing(game), &FOOTSWITCH, &BRACKET, &DOUBLE_STEP, &HANDS]
}

/// Each row's patterns.
pub(super) fn patterns(floor: &Floor, rows: &[Row], stances: &[Stance], game: GameId) -> Vec<Named> {
    let start = floor.start();
    let moves = rows.iter().zip([&start].into_iter().chain(stances).zip(stances));
    let mut named: Vec<Named> = moves
        .map(|(row, (before, after))| [0, 1].map(|foot| of_step(floor, row, [before, after], foot, game)))
        .collect();

    let runs_on = |index: usize| {
        let feet = [index - 1, index].map(|index| lone_foot(&stances[index]));
        rows[index].gap <= RUNNING && matches!(feet, [Some(one), Some(other)] if one != other)
    };
    // From its second step on, both feet of a drill stay where they are.
    let drills_on = |index: usize| runs_on(index) && stances[index].feet == stances[index - 1].feet;
    for (pattern, lead, shortest, goes_on) in [
        (&DRILL, 2, MIN_DRILL_LENGTH, &drills_on as &dyn Fn(usize) -> bool),
        (&RUN, 1, MIN_RUN_LENGTH, &runs_on),
    ] {
        let mut first = 1;
        for end in (1..=rows.len()).filter(|index| *index == rows.len() || !goes_on(*index)) {
            let streak = first - lead.min(first)..end;
            if streak.len() >= shortest {
                for index in streak {
                    let own = lone_foot(&stances[index]).map(|foot| &mut named[index][foot]);
                    own.into_iter()
                        .filter(|own| own.last() != Some(&pattern))
                        .for_each(|own| own.push(pattern));
                }
            }
            first = end + 1;
        }
    }
    named
}

/// The same move has another name in each game.
fn crossing(game: GameId) -> &'static Pattern {
    if game == GameId::Pump { &TWIST } else { &CROSSOVER }
}

fn lone_foot(stance: &Stance) -> Option<usize> {
    (stance.stepped[0] != stance.stepped[1]).then_some(stance.stepped[1].into())
}

fn of_step(
    floor: &Floor,
    row: &Row,
    [before, after]: [&Stance; 2],
    foot: usize,
    game: GameId,
) -> Vec<&'static Pattern> {
    let panels = |stance: &Stance, foot: usize| floor.place(stance.feet[foot]).panels;
    let needed = row.pressed | row.held;
    if needed.count_ones() > 1 && floor.coverings(needed).is_empty() {
        return vec![&HANDS];
    }
    if !after.stepped[foot] {
        return Vec::new();
    }
    let previous = lone_foot(before).filter(|_| lone_foot(after).is_some() && row.gap <= CONNECTED);
    let is_same_panel = previous.is_some_and(|previous| panels(before, previous) & row.pressed != 0);
    let is_other_free = (row.held | row.released) & panels(before, 1 - foot) == 0;
    let found = [
        (crossing(game), floor.is_crossed(after.feet) && before.feet[foot] != after.feet[foot]),
        (&FOOTSWITCH, previous == Some(1 - foot) && is_same_panel),
        (&DOUBLE_STEP, previous == Some(foot) && !is_same_panel && is_other_free),
        (&JACK, previous == Some(foot) && is_same_panel),
        (&BRACKET, floor.place(after.feet[foot]).is_bracket()),
    ];
    found.into_iter().filter_map(|(pattern, is_found)| is_found.then_some(pattern)).collect()
}
