use crate::model::Beat;

/// Evenly spaced additions to one player's combo: a note is one, and a hold many.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ComboRun {
    /// The beat of the first addition.
    pub beat: Beat,
    /// The distance between additions.
    pub step: Beat,
    /// How many there are.
    pub count: u64,
    /// How much each one adds.
    pub weight: u32,
    /// 1 for the right pad of a couple, and otherwise 0.
    pub player: u8,
}

impl ComboRun {
    pub(crate) fn one(beat: Beat) -> Self {
        Self { beat, step: Beat::ZERO, count: 1, weight: 1, player: 0 }
    }

    /// What the whole run adds.
    pub(crate) fn total(&self) -> u64 {
        self.count.saturating_mul(self.weight.into())
    }

    /// What it adds before a beat.
    pub(crate) fn before(&self, beat: Beat) -> u64 {
        const SLACK: f64 = 1e-7;
        // With no step the quotient is infinite, and so means all or none.
        ((((beat - self.beat).0 - SLACK) / self.step.0).ceil() as u64)
            .min(self.count)
            .saturating_mul(self.weight.into())
    }
}
