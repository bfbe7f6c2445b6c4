//! Beat Saber: notes, bombs and walls on a grid of four lanes and three layers.

mod dump;
mod game;
mod jump;
mod mirror;
mod object;
mod objects;
mod review;
mod score;
mod snapping;
mod swings;
mod technique;

pub(super) use dump::BeatSaberDump;
pub use jump::{Jump, JumpSpeedEvent};
pub use object::BeatSaberObject;
pub(crate) use objects::SAME_MOMENT;
pub use objects::{Arc, Bomb, Cell, Chain, Hand, LANES, LAYERS, MidAnchor, Note, Objects, Rotation, Wall};
pub(crate) use snapping::snap;
pub use swings::Swing;
pub use technique::{BACKHAND, FOREHAND, RESET};
