//! Pump It Up's combo factors: `#COMBOS` in an `.ssc`, and `|M|` in a `.ksf`.

use crate::games::ComboRun;
use crate::games::panel::{Factor, FactorKind};
use crate::model::Beat;

/// A tick's beat is a quotient, and may fall this far before the factor that starts on it.
const TOLERANCE: Beat = Beat(1e-6);

/// Sets the weight of each run to the factor in force at its start. `factors` are in order of beat.
pub(super) fn apply_combo_factors(runs: &mut [ComboRun], factors: &[Factor]) {
    let factors: Vec<&Factor> = factors.iter().filter(|factor| factor.kind == FactorKind::Combo).collect();
    for run in runs {
        let started = &factors[..factors.partition_point(|factor| factor.beat <= run.beat + TOLERANCE)];
        // The cast drops a fraction, as the game does, and makes a negative factor add nothing.
        run.weight = started.last().map_or(1, |factor| factor.value as u32);
    }
}
