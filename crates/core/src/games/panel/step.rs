//! Arrows and mines, one at a time.

use lanesheet_locales::{Message, message};
use serde::Serialize;

use super::{Layout, Objects, Sharing};
use crate::games::{Detail, Kind, Object, Spot, State};
use crate::model::Beat;

static TAP: Kind = Kind { code: "tap", name: message!("tap"), plural: message!("taps"), is_hit: true };
static HOLD: Kind = Kind { code: "hold", name: message!("hold"), plural: message!("holds"), is_hit: true };
static ROLL: Kind = Kind { code: "roll", name: message!("roll"), plural: message!("rolls"), is_hit: true };
static LIFT: Kind = Kind { code: "lift", name: message!("lift"), plural: message!("lifts"), is_hit: true };
static MINE: Kind = Kind { code: "mine", name: message!("mine"), plural: message!("mines"), is_hit: false };
static FAKE: Kind = Kind { code: "fake", name: message!("fake"), plural: message!("fakes"), is_hit: false };
/// The kinds that are counted, in the order of [`StepKind`].
pub(super) static KINDS: [&Kind; 5] = [&TAP, &HOLD, &ROLL, &LIFT, &MINE];

/// An arrow or a mine.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Step {
    /// Where it is pressed.
    pub beat: Beat,
    /// Where it is released, which is later only for a hold or a roll.
    pub end: Beat,
    /// Among the lanes that the chart's layout plays.
    pub lane: u8,
    /// What it asks for.
    pub kind: StepKind,
    /// From 1, or 0 if the chart does not say whose it is.
    pub player: u8,
    /// It is only for show, or is skipped by a warp.
    pub is_fake: bool,
}

/// What a step asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum StepKind {
    /// Step on it.
    Tap,
    /// Stay on it.
    Hold,
    /// Keep stepping on it.
    Roll,
    /// Step off it.
    Lift,
    /// Keep off it.
    Mine,
}

/// A step, with the layout that says where its lane is.
#[derive(Debug, Clone, Copy)]
pub struct PlacedStep<'a>(pub &'a Step, &'static Layout);

impl Step {
    pub(crate) fn new(beat: Beat, lane: usize, kind: StepKind) -> Self {
        Self { beat, end: beat, lane: lane as u8, kind, player: 0, is_fake: false }
    }

    /// Whether the player must act on it.
    pub fn is_played(&self) -> bool {
        !self.is_fake && self.kind != StepKind::Mine
    }
}

impl Objects {
    /// Every step, fakes too.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = PlacedStep<'_>> + ExactSizeIterator {
        self.steps.iter().map(|step| PlacedStep(step, self.layout))
    }
}

impl Object for PlacedStep<'_> {
    fn kind(&self) -> &'static Kind {
        if self.0.is_fake { &FAKE } else { KINDS[self.0.kind as usize] }
    }

    fn extent(&self) -> (Beat, Beat) {
        (self.0.beat, self.0.end)
    }

    fn place(&self) -> Message {
        self.1.panel_name(self.0.lane.into())
    }

    fn detail(&self) -> Option<Detail> {
        let value = message!("player-number", number = u32::from(self.0.player));
        (self.0.player > 0).then(|| Detail { name: message!("detail-player"), value })
    }

    fn share(&self) -> Option<usize> {
        self.0.is_played().then_some(self.0.lane.into())
    }

    fn player(&self) -> usize {
        if self.1.sharing == Sharing::Apart { self.1.panel(self.0.lane.into()).pad.into() } else { 0 }
    }

    fn state(&self) -> Option<(Spot, State)> {
        let Self(&Step { lane, kind, player, is_fake, .. }, layout) = *self;
        let panel = layout.panel(lane.into());
        let spot = Spot::new("step", [f64::from(3 * panel.pad as i8 + panel.x), panel.y.into()]);
        Some((spot, State::default().numbers([kind as u8, player, is_fake.into()].map(f64::from))))
    }
}
