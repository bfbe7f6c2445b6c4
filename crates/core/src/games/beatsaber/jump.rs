//! How notes come at the player, and the events that change it.

use serde::Serialize;

use super::Objects;
use crate::model::{Beat, Seconds};

/// In metres a second. An event that asks for less gets this, which keeps the reaction time finite.
const MIN_SPEED: f64 = 0.01;

/// How notes come at the player.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Jump {
    /// In metres a second.
    pub speed: f64,
    /// In metres, from where a note appears to as far behind the player.
    pub distance: f64,
    /// From its appearing to its cut.
    pub reaction: Seconds,
}

/// A point on the graph of the jump speed. The speed eases to it from the event before.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct JumpSpeedEvent {
    /// Where the speed is reached.
    pub beat: Beat,
    /// Added to the info file's speed, in metres a second.
    pub delta: f64,
    /// The game's number for the easing.
    pub easing: i32,
    /// Whether the speed stays that of the event before, whatever `delta` is.
    pub keeps_previous: bool,
}

impl Jump {
    /// By the game's rule, from the info file's tempo, speed and offset.
    pub(crate) fn new(bpm: f64, speed: f64, offset: f64) -> Self {
        const MAX_HALF: f64 = 17.999;
        let beat = 60.0 / bpm;
        let beats = [4.0, 2.0].into_iter().find(|beats| speed * beat * beats <= MAX_HALF).unwrap_or(1.0);
        let reaction = (beats + offset).max(0.25) * beat;
        Self { speed, distance: 2.0 * speed * reaction, reaction: Seconds(reaction) }
    }

    /// Below the base speed the game keeps the distance, and above it the reaction time.
    fn with_delta(self, delta: f64) -> Self {
        if delta == 0.0 {
            return self;
        }
        let speed = (self.speed + delta).max(MIN_SPEED);
        if speed < self.speed {
            Self { speed, reaction: Seconds(self.distance / 2.0 / speed), ..self }
        } else {
            Self { speed, distance: 2.0 * speed * self.reaction.0, ..self }
        }
    }
}

impl Objects {
    /// The jump at the map's lowest speed and at its highest. `None` without an info file.
    pub fn get_jump_range(&self) -> Option<[Jump; 2]> {
        let base = self.jump?;
        let changes = self.jump_speed_events.iter().filter(|event| !event.keeps_previous);
        let starts_at_base = changes.clone().next().is_none_or(|first| first.beat > Beat::ZERO);
        let deltas = changes.map(|event| event.delta).chain(starts_at_base.then_some(0.0));
        Some([f64::min, f64::max].map(|choose| base.with_delta(deltas.clone().reduce(choose).unwrap_or(0.0))))
    }
}
