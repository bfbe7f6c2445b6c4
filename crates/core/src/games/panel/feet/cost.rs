//! The cost of going from one stance to the next. The unit is an unhurried double step.

use super::floor::{Floor, Stance};
use super::rows::Row;

const DOUBLE_STEP: f32 = 1.0;
/// Seconds. A quicker double step is harder in proportion, up to three times.
const UNHURRIED: f32 = 0.25;
/// Per panel per second of a foot's speed.
const TRAVEL: f32 = 0.01;
/// Steps a second that one foot can repeat with ease.
const EASY_JACKS: f32 = 8.0;
/// Per step per second above that.
const JACK: f32 = 0.05;
/// Changing feet on a panel with time enough to repeat the step.
const SLOW_FOOTSWITCH: f32 = 0.2;
/// Changing feet on a panel at the side, which takes the whole body there.
const SIDESWITCH: f32 = 0.2;
const HOLDSWITCH: f32 = 0.15;
/// Standing with the back to the screen. It falls off steeply toward standing sideways, which is free.
const FACING_AWAY: f32 = 0.8;
const SPIN: f32 = 4.0;
/// A bracket with time enough to jump.
const SLOW_BRACKET: f32 = 0.2;
/// A bracket with the legs crossed, or one that must keep a hold down.
const AWKWARD_BRACKET: f32 = 0.4;
/// Leaving a foot over a mine, where the charter means it to move on.
const MINE: f32 = 2.0;

pub(super) fn cost(floor: &Floor, before: &Stance, after: &Stance, row: &Row) -> f32 {
    foot_cost(floor, before, after, row, 0)
        + foot_cost(floor, before, after, row, 1)
        + body_cost(floor, before, after)
}

fn foot_cost(floor: &Floor, before: &Stance, after: &Stance, row: &Row, foot: usize) -> f32 {
    let (from, to) = (floor.place(before.feet[foot]), floor.place(after.feet[foot]));
    let other_panels = floor.place(before.feet[1 - foot]).panels;
    let stays = from.panels & to.panels != 0;
    let mut cost =
        if stays { 0.0 } else { TRAVEL * floor.distance(before.feet[foot], after.feet[foot]) / row.gap };
    if to.panels & row.held & !from.panels != 0 {
        cost += HOLDSWITCH;
    }
    if !after.stepped[foot] {
        return cost + if to.panels & row.mined & !row.pressed != 0 { MINE } else { 0.0 };
    }

    let is_alone = !after.stepped[1 - foot];
    let repeats = is_alone && before.stepped[foot] && !before.stepped[1 - foot];
    let is_forced = (row.held | row.released) & other_panels != 0 || from.panels & row.mined != 0;
    if repeats && stays {
        cost += JACK * (1.0 / row.gap - EASY_JACKS).max(0.0);
    } else if repeats && !is_forced {
        cost += DOUBLE_STEP * (UNHURRIED / row.gap).clamp(1.0, 3.0);
    } else if !stays && is_alone && from.panels & row.released != 0 {
        cost += DOUBLE_STEP;
    }

    let switched = to.panels & row.pressed & other_panels;
    if is_alone && switched != 0 && (before.stepped[1 - foot] || !stays) {
        cost += SLOW_FOOTSWITCH * slowness(row.gap, 0.2);
        cost += if switched & floor.sides != 0 { SIDESWITCH } else { 0.0 };
    }
    if to.is_bracket() {
        cost += if is_alone { SLOW_BRACKET * slowness(row.gap, 0.15) } else { 0.0 };
        cost += if floor.is_crossed(after.feet) || to.panels & row.held != 0 { AWKWARD_BRACKET } else { 0.0 };
    }
    cost
}

fn body_cost(floor: &Floor, before: &Stance, after: &Stance) -> f32 {
    let [was, is] = [before, after].map(|stance| floor.turn(stance.feet).abs());
    let past_sideways = (is - 1.0).max(0.0);
    let spins = before.is_right_ahead != after.is_right_ahead && was.min(is) >= 1.0 && was + is > 2.0;
    FACING_AWAY * past_sideways * past_sideways * past_sideways + if spins { SPIN } else { 0.0 }
}

/// From 0 at a gap of `quick` seconds toward 1 at a long one.
fn slowness(gap: f32, quick: f32) -> f32 {
    (1.0 - quick / gap).max(0.0)
}
