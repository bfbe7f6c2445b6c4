//! The list of games. A new one is added here, and the compiler then asks for its painter.

use std::any::Any;
use std::sync::Arc;

use lanesheet_locales::{Message, message};
use serde::{Deserialize, Serialize};

use super::beatsaber::BeatSaberDump;
use super::ksm::KsmDump;
use super::panel::PanelDump;
use super::{Game, LaneOrder, Technique, beatsaber, ksm, panel};
use crate::model::Timing;

/// Which game a chart is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum GameId {
    /// K-Shoot MANIA.
    #[default]
    Ksm,
    /// Pump It Up.
    Pump,
    /// Dance Dance Revolution, In The Groove and their kin.
    Dance,
    /// Beat Saber.
    BeatSaber,
}

impl GameId {
    /// As a list of songs calls it.
    pub fn name(self) -> Message {
        match self {
            Self::Ksm => message!("game-ksm"),
            Self::Pump => message!("game-pump"),
            Self::Dance => message!("game-dance"),
            Self::BeatSaber => message!("game-beatsaber"),
        }
    }
}

/// What the player hits, in the game's own words. Shared, so that a painter can hold on to it.
#[derive(Debug, Clone, PartialEq)]
pub enum Objects {
    /// Buttons and lasers.
    Ksm(Arc<ksm::Objects>),
    /// Steps on one or two pads.
    Panel(Arc<panel::Objects>),
    /// Notes, bombs and walls.
    BeatSaber(Arc<beatsaber::Objects>),
}

/// A game's part of the public JSON.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub(crate) enum ObjectsDump<'a> {
    Ksm(KsmDump<'a>),
    Panel(PanelDump<'a>),
    BeatSaber(BeatSaberDump<'a>),
}

impl Objects {
    /// The objects behind the interface that all games share.
    pub fn game(&self) -> &dyn Game {
        match self {
            Self::Ksm(objects) => &**objects,
            Self::Panel(objects) => &**objects,
            Self::BeatSaber(objects) => &**objects,
        }
    }

    /// As [`Self::game`], but mutable. Shared objects are cloned first.
    pub fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Ksm(objects) => Arc::<ksm::Objects>::make_mut(objects),
            Self::Panel(objects) => Arc::<panel::Objects>::make_mut(objects),
            Self::BeatSaber(objects) => Arc::<beatsaber::Objects>::make_mut(objects),
        }
    }

    /// The game's own type, such as [`ksm::Objects`], if the objects are of that game.
    pub fn of<G: Game>(&self) -> Option<&G> {
        (self.game() as &dyn Any).downcast_ref()
    }

    /// Mirrors the objects and then reorders their lanes. An order that does not fit is ignored.
    pub fn rearrange(&mut self, mirror: bool, order: Option<&LaneOrder>) {
        if mirror {
            self.game_mut().mirror();
        }
        if let Some(order) = order.filter(|order| order.check(self.game().lanes()).is_ok()) {
            self.game_mut().reorder_lanes(order);
        }
    }

    pub(crate) fn dump(&self, timing: &Timing, technique: Option<&Technique>) -> ObjectsDump<'_> {
        match self {
            Self::Ksm(objects) => ObjectsDump::Ksm(KsmDump::new(objects, timing, technique)),
            Self::Panel(objects) => ObjectsDump::Panel(PanelDump::new(objects, timing, technique)),
            Self::BeatSaber(objects) => {
                ObjectsDump::BeatSaber(BeatSaberDump::new(objects, timing, technique))
            }
        }
    }
}
