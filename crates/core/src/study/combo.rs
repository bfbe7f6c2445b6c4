//! The running combo of a player who misses nothing.

use crate::chart::Chart;
use crate::games::ComboRun;
use crate::model::{Beat, Timing};

/// Less than the gap between any two notes.
const INSTANT: Beat = Beat(1e-6);

/// One player's combo through a whole chart.
pub struct Combo(Vec<ComboRun>);

impl Chart {
    /// Only a couple has a player 1, on the right pad.
    pub fn combo(&self, player: usize) -> Combo {
        let mut runs = Vec::new();
        self.objects.game().for_each_combo(&self.timing, &mut |run| {
            runs.extend((usize::from(run.player) == player).then_some(run));
        });
        Combo(runs)
    }
}

impl Combo {
    /// The combo at a beat, including the notes on it.
    pub fn at(&self, beat: Beat) -> u64 {
        self.0.iter().map(|run| run.before(beat + INSTANT)).fold(0, u64::saturating_add)
    }

    /// Where it reaches a count, or else the chart's end.
    pub fn beat_of(&self, count: u64, timing: &Timing) -> Beat {
        let (mut short, mut enough) = (Beat::ZERO, timing.end());
        while enough - short > INSTANT {
            let middle = Beat(short.0.midpoint(enough.0));
            *(if self.at(middle) < count { &mut short } else { &mut enough }) = middle;
        }
        // The search stops up to an instant early, which may be in the measure before.
        (enough + INSTANT).min(timing.end())
    }

    /// The combo at the start of each measure.
    pub fn by_measure(&self, timing: &Timing) -> Vec<u64> {
        let mut counts = vec![0_u64; timing.measures().len()];
        for run in &self.0 {
            let mut counted = 0;
            for (index, count) in counts.iter_mut().enumerate().skip(timing.measure_at(run.beat) + 1) {
                let so_far = run.before(timing.measures()[index].beat);
                *count = count.saturating_add(so_far - std::mem::replace(&mut counted, so_far));
                if counted == run.total() {
                    break;
                }
            }
        }
        for index in 1..counts.len() {
            counts[index] = counts[index].saturating_add(counts[index - 1]);
        }
        counts
    }
}
