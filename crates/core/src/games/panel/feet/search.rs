//! The Viterbi algorithm over stances.

use std::collections::BTreeMap;

use super::cost::cost;
use super::floor::{Floor, Panels, PlaceId, Stance};
use super::rows::Row;

/// A path that costs this much more than the best is dropped. Any stance is a few steps from any other.
const BEAM_WIDTH: f32 = 3.0;

type Covering = [Option<PlaceId>; 2];

struct Node {
    stance: Stance,
    cost: f32,
    /// The index of the node before.
    parent: u32,
}

/// The stance after each row.
pub(super) fn cheapest_path(floor: &Floor, rows: &[Row]) -> Vec<Stance> {
    let mut known: BTreeMap<Panels, Vec<Covering>> = BTreeMap::new();
    let (mut nodes, mut first) = (vec![Node { stance: floor.start(), cost: 0.0, parent: 0 }], 0);
    let mut reached: Vec<Node> = Vec::new();
    for row in rows {
        let needed = row.pressed | row.held;
        let coverings = known.entry(needed).or_insert_with(|| coverings_or_hands(floor, needed));
        for (parent, node) in nodes.iter().enumerate().skip(first) {
            for covering in &*coverings {
                let stance = step(floor, &node.stance, covering, row);
                let next = Node {
                    stance,
                    cost: node.cost + cost(floor, &node.stance, &stance, row),
                    parent: parent as u32,
                };
                match reached.iter_mut().find(|other| other.stance == stance) {
                    Some(other) if next.cost < other.cost => *other = next,
                    Some(_) => {}
                    None => reached.push(next),
                }
            }
        }
        // Costs are relative to the best, so that a long chart is as precise as a short one.
        let best = reached.iter().map(|node| node.cost).fold(f32::INFINITY, f32::min);
        first = nodes.len();
        let rebased = reached.drain(..).map(|node| Node { cost: node.cost - best, ..node });
        nodes.extend(rebased.filter(|node| node.cost < BEAM_WIDTH));
    }
    let last = nodes[first..].iter().find(|node| node.cost == 0.0);
    let path = std::iter::successors(last, |node| nodes.get(node.parent as usize)).take(rows.len());
    let mut stances: Vec<Stance> = path.map(|node| node.stance).collect();
    stances.reverse();
    stances
}

/// Where two feet cannot reach, they take the outermost panels and leave the rest to the hands.
fn coverings_or_hands(floor: &Floor, needed: Panels) -> Vec<Covering> {
    let coverings = floor.coverings(needed);
    let outermost = [needed.trailing_zeros(), needed.ilog2()].map(|lane| Some(lane as PlaceId));
    if coverings.is_empty() { vec![outermost] } else { coverings }
}

fn step(floor: &Floor, before: &Stance, covering: &Covering, row: &Row) -> Stance {
    let feet = [0, 1].map(|foot| covering[foot].unwrap_or(before.feet[foot]));
    let turn = floor.turn(feet);
    let is_level = turn == 0.0 || turn.abs() > 1.99;
    Stance {
        feet,
        stepped: covering
            .map(|place| place.is_some_and(|place| floor.place(place).panels & row.pressed != 0)),
        is_right_ahead: if is_level { before.is_right_ahead } else { turn > 0.0 },
    }
}
