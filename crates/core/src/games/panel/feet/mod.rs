//! A foot for every arrow: the path through the whole chart that has the lowest cost.

mod cost;
mod floor;
mod naming;
mod rows;
mod search;

use lanesheet_locales::message;

use self::floor::Floor;
use super::{Objects, Sharing, Step};
use crate::games::{Play, Technique};
use crate::model::{SortByNumber, Timing};

pub(super) fn technique(objects: &Objects, timing: &Timing) -> Technique {
    let Objects { layout, steps, .. } = objects;
    let pad_of = |step: &Step| (layout.sharing == Sharing::Apart).then(|| layout.panel(step.lane.into()).pad);
    let dancer_of = |index: &usize| pad_of(&steps[*index]).unwrap_or(steps[*index].player);
    let mut real: Vec<usize> = (0..steps.len()).filter(|index| !steps[*index].is_fake).collect();
    real.sort_by_number(dancer_of);

    let mut plays = vec![Play::default(); steps.len()];
    for own in real.chunk_by(|a, b| dancer_of(a) == dancer_of(b)) {
        let floor = Floor::new(layout, pad_of(&steps[own[0]]));
        // A chart and its mirror are solved in one canonical orientation, so that ties break alike in both.
        let lanes: Vec<usize> = (0..layout.lanes()).collect();
        let mirrored: Vec<usize> = lanes.iter().map(|lane| layout.mirrored(*lane)).collect();
        let [usual_rows, mirrored_rows] =
            [&lanes, &mirrored].map(|lanes| rows::rows(steps, own, lanes, timing));
        let is_mirrored =
            mirrored_rows.iter().map(rows::Row::shape).lt(usual_rows.iter().map(rows::Row::shape));
        let (rows, lanes) = if is_mirrored { (mirrored_rows, mirrored) } else { (usual_rows, lanes) };

        let stances = search::cheapest_path(&floor, &rows);
        let patterns = naming::patterns(&floor, &rows, &stances, layout.game);
        for ((row, stance), patterns) in rows.iter().zip(&stances).zip(patterns) {
            for &index in own[row.steps.clone()].iter().filter(|index| steps[**index].is_played()) {
                let foot = floor.foot_on(stance, lanes[usize::from(steps[index].lane)]);
                let limb = Some(if is_mirrored { foot.other() } else { foot });
                plays[index] = Play { limb, patterns: patterns[foot as usize].clone() };
            }
        }
    }
    Technique {
        plays,
        patterns: naming::all_patterns(layout.game),
        order_patterns: Vec::new(),
        limb_names: [message!("left-foot"), message!("right-foot")],
    }
}
