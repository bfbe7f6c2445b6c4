use serde::{Serialize, Serializer};

use super::{Jump, JumpSpeedEvent};
use crate::model::{Beat, Marker};

/// The columns of the grid.
pub const LANES: usize = 4;
/// The rows of the grid.
pub const LAYERS: usize = 3;
/// Objects this close, a few milliseconds at usual tempos, come at one moment. Real maps are not on a grid.
pub(crate) const SAME_MOMENT: Beat = Beat(0.003);

/// Every list is in order of beat. Angles are degrees counter-clockwise from down, as the player sees them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Objects {
    /// What is cut.
    pub notes: Vec<Note>,
    /// What must not be cut.
    pub bombs: Vec<Bomb>,
    /// What is dodged.
    pub walls: Vec<Wall>,
    /// Curves that guide a swing.
    pub arcs: Vec<Arc>,
    /// Notes that are cut as a row of links.
    pub chains: Vec<Chain>,
    /// The file's rotation events.
    pub rotations: Vec<Rotation>,
    /// Every turn of the lanes: the events or, in version 4, the changes of heading from note to note.
    pub turns: Vec<Rotation>,
    /// The mapper's names for sections.
    pub bookmarks: Vec<Marker>,
    /// None without an info file.
    pub jump: Option<Jump>,
    /// Version 4.1's changes of the jump speed.
    pub jump_speed_events: Vec<JumpSpeedEvent>,
    /// The mods that the map requires.
    pub mods: Vec<String>,
}

/// Which saber cuts something.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Hand {
    /// The red one.
    #[default]
    Left,
    /// The blue one.
    Right,
}

/// A place on the grid, from the bottom left. Mods put objects between cells and outside it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Cell {
    /// From 0 at the left.
    pub lane: f32,
    /// From 0 at the bottom.
    pub layer: f32,
}

/// A block to cut.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Note {
    /// When it reaches the player.
    pub beat: Beat,
    /// Its place on the grid.
    #[serde(flatten)]
    pub cell: Cell,
    /// The saber that it is for.
    #[cfg_attr(feature = "typescript", tsify(type = "0 | 1"))]
    pub hand: Hand,
    /// It may be cut in any direction.
    pub dot: bool,
    /// The way to cut it.
    pub angle: f32,
    /// The angle in play, after the game has turned a pair of notes onto the line that joins them.
    pub snapped_angle: f32,
    /// A chain starts with it.
    pub chain_head: bool,
    /// A mod's decoration, which cannot be hit and counts for nothing.
    pub fake: bool,
    /// The way that the player faces for it, in degrees clockwise.
    #[serde(skip)]
    pub heading: f32,
    /// Its place in the file's list.
    #[serde(skip)]
    pub(crate) index: u32,
}

/// A spiked ball that must not be cut.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Bomb {
    /// When it reaches the player.
    pub beat: Beat,
    /// Its place on the grid.
    #[serde(flatten)]
    pub cell: Cell,
    /// A mod's decoration, which counts for nothing.
    pub fake: bool,
    /// Its place in the file's list.
    #[serde(skip)]
    pub(crate) index: u32,
}

/// An obstacle to dodge.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Wall {
    /// When it reaches the player.
    pub beat: Beat,
    /// As in the file, where it may be negative.
    pub length: Beat,
    /// Its place on the grid.
    #[serde(flatten)]
    pub cell: Cell,
    /// In lanes. A negative one extends to the left.
    pub width: f32,
    /// In layers.
    pub height: f32,
    /// A mod's decoration, which counts for nothing.
    pub fake: bool,
    /// The way that the player faces for it, in degrees clockwise.
    #[serde(skip)]
    pub heading: f32,
    /// Its place in the file's list.
    #[serde(skip)]
    pub(crate) index: u32,
}

/// A curve from one place to another, which guides a swing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Arc {
    /// When it reaches the player.
    pub beat: Beat,
    /// When its end reaches the player.
    pub tail_beat: Beat,
    /// The saber that it is for.
    #[cfg_attr(feature = "typescript", tsify(type = "0 | 1"))]
    pub hand: Hand,
    /// Where it starts.
    pub head: Cell,
    /// Where it ends.
    pub tail: Cell,
    /// Of the head and of the tail; none for a dot.
    #[cfg_attr(feature = "typescript", tsify(type = "[number | null, number | null]"))]
    pub angles: [Option<f32>; 2],
    /// How far the curve swings out at the head and at the tail.
    pub multipliers: [f32; 2],
    /// How it bows out.
    pub mid_anchor: MidAnchor,
}

/// Which way an arc within one lane bows out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MidAnchor {
    /// It does not.
    #[default]
    Straight,
    /// A quarter turn clockwise from its head's direction.
    Clockwise,
    /// A quarter turn the other way.
    Counterclockwise,
}

/// The links after a head. The head is a note of its own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Chain {
    /// When it reaches the player.
    pub beat: Beat,
    /// When its end reaches the player.
    pub tail_beat: Beat,
    /// The saber that it is for.
    #[cfg_attr(feature = "typescript", tsify(type = "0 | 1"))]
    pub hand: Hand,
    /// Where it starts.
    pub head: Cell,
    /// Where it ends.
    pub tail: Cell,
    /// The way to cut it.
    pub angle: f32,
    /// How many slices it has, including the head.
    pub slices: u32,
    /// How much of the way to the tail the links are spread over.
    pub squish: f32,
    /// A mod's decoration, which counts for nothing.
    pub fake: bool,
    /// Its place in the file's list.
    #[serde(skip)]
    pub(crate) index: u32,
}

/// A turn of the lanes around the player.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rotation {
    /// When it reaches the player.
    pub beat: Beat,
    /// It applies after the objects on its own beat, not to them.
    pub late: bool,
    /// Clockwise.
    pub degrees: f32,
}

impl Serialize for Hand {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(*self as u8)
    }
}

impl Cell {
    /// Whether the two are one cell, give or take a mod's rounding.
    pub fn is_at(self, other: Self) -> bool {
        (self.lane - other.lane).abs() < 0.1 && (self.layer - other.layer).abs() < 0.1
    }
}

impl Wall {
    /// Its two ends, the earlier first.
    pub fn extent(&self) -> (Beat, Beat) {
        let other_end = self.beat + self.length;
        (self.beat.min(other_end), self.beat.max(other_end))
    }
}

impl Chain {
    /// How many follow the head.
    pub fn links(&self) -> u32 {
        self.slices.saturating_sub(1)
    }

    /// Links count from 1. Squish moves them in space, not in time.
    pub fn link_beat(&self, link: u32) -> Beat {
        self.beat + Beat((self.tail_beat - self.beat).0 * f64::from(link) / f64::from(self.links()))
    }
}

impl Objects {
    /// How many fake objects are left off the sheet.
    pub fn fakes(&self) -> usize {
        let notes = self.notes.iter().map(|note| note.fake).chain(self.bombs.iter().map(|bomb| bomb.fake));
        let others =
            self.walls.iter().map(|wall| wall.fake).chain(self.chains.iter().map(|chain| chain.fake));
        notes.chain(others).filter(|fake| *fake).count()
    }

    /// A copy without the fakes.
    pub fn without_fakes(&self) -> Self {
        let mut real = self.clone();
        real.notes.retain(|note| !note.fake);
        real.bombs.retain(|bomb| !bomb.fake);
        real.walls.retain(|wall| !wall.fake);
        real.chains.retain(|chain| !chain.fake);
        real
    }

    /// The index of the note that heads a chain.
    pub fn head_of(&self, chain: &Chain) -> Option<usize> {
        /// Real moments hold a dozen notes at most; this keeps a crafted one from taking quadratic time.
        const MAX_AT_ONE_MOMENT: usize = 64;
        let first = self.notes.partition_point(|note| note.beat < chain.beat - SAME_MOMENT);
        let moment = self.notes[first..].iter().take(MAX_AT_ONE_MOMENT);
        let mut moment = moment.take_while(|note| note.beat <= chain.beat + SAME_MOMENT);
        let is_head =
            |note: &Note| note.hand == chain.hand && note.fake == chain.fake && note.cell.is_at(chain.head);
        moment.position(is_head).map(|index| first + index)
    }
}
