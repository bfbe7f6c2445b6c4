//! One dancer's steps, a moment at a time.

use std::ops::Range;

use super::floor::Panels;
use crate::games::panel::{Step, StepKind};
use crate::model::{Beat, Timing};

/// Rows that a warp brings together are still one after the other.
const MIN_GAP: f64 = 0.02;
/// After this many seconds a dancer is at rest.
const MAX_GAP: f64 = 2.0;

pub(super) struct Row {
    /// Seconds since the row before.
    pub gap: f32,
    pub pressed: Panels,
    /// Panels under holds that continue past this row.
    pub held: Panels,
    /// Panels under holds that end on this row.
    pub released: Panels,
    /// Panels that have had a mine since the previous row.
    pub mined: Panels,
    /// A range of the dancer's own steps.
    pub steps: Range<usize>,
}

impl Row {
    pub fn shape(&self) -> [Panels; 4] {
        [self.pressed, self.held, self.released, self.mined]
    }
}

/// `own` are indices of steps, in order. `lanes` says where each lane is taken to be.
pub(super) fn rows(steps: &[Step], own: &[usize], lanes: &[usize], timing: &Timing) -> Vec<Row> {
    let (mut rows, mut hold_ends) = (Vec::new(), vec![Beat(f64::NEG_INFINITY); lanes.len()]);
    let (mut mined, mut last_time, mut end) = (0, f64::NEG_INFINITY, 0);
    for moment in own.chunk_by(|a, b| steps[*a].beat == steps[*b].beat) {
        let (beat, mut pressed) = (steps[moment[0]].beat, 0);
        end += moment.len();
        for step in moment.iter().map(|index| &steps[*index]) {
            let lane = lanes[usize::from(step.lane)];
            if step.kind == StepKind::Mine {
                mined |= 1 << lane;
            } else {
                pressed |= 1 << lane;
                hold_ends[lane] = hold_ends[lane].max(step.end);
            }
        }
        if pressed == 0 {
            continue;
        }
        let (mut held, mut released, time) = (0, 0, timing.time_at(beat).0);
        for (lane, hold_end) in hold_ends.iter().enumerate() {
            held |= Panels::from(*hold_end > beat) << lane;
            released |= Panels::from(*hold_end == beat) << lane;
        }
        rows.push(Row {
            gap: (time - last_time).clamp(MIN_GAP, MAX_GAP) as f32,
            pressed,
            held: held & !pressed,
            released: released & !pressed,
            mined: std::mem::take(&mut mined),
            steps: end - moment.len()..end,
        });
        last_time = time;
    }
    rows
}
