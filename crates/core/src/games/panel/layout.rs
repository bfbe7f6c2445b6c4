//! The table of pad layouts.

use std::ops::Range;

use lanesheet_locales::{Message, message};

use crate::games::GameId;

/// Which panels a chart is played on, and by whom.
#[derive(Debug, PartialEq)]
pub struct Layout {
    /// Whose pads they are.
    pub game: GameId,
    /// As JSON spells it. After the game and a dash, it is also StepMania's name for the style.
    pub mode: &'static str,
    /// As players say it.
    pub name: Message,
    /// How the players share the pads.
    pub sharing: Sharing,
    /// Each of a pad's panels in the order of their lanes, as steps right and up from its centre.
    pad: &'static [(i8, i8)],
    /// The columns that are played, numbered across both pads.
    pub(crate) columns: Range<usize>,
}

/// How the players share the pads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// There is one player.
    Alone,
    /// Each has a pad.
    Apart,
    /// They all use both.
    Together,
}

/// Where one lane is stepped on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Panel {
    /// 0 is the left or the only one.
    pub pad: u8,
    /// -1, 0 or 1 from the pad's centre, to the right.
    pub x: i8,
    /// -1, 0 or 1 from the pad's centre, toward the screen.
    pub y: i8,
}

const PUMP: &[(i8, i8)] = &[(-1, -1), (-1, 1), (0, 0), (1, 1), (1, -1)];
const DANCE: &[(i8, i8)] = &[(-1, 0), (0, -1), (0, 1), (1, 0)];
const SOLO: &[(i8, i8)] = &[(-1, 0), (-1, 1), (0, -1), (0, 1), (1, 1), (1, 0)];

/// In the order in which a song's charts are listed.
#[rustfmt::skip]
pub static LAYOUTS: [Layout; 10] = [
    Layout::new(GameId::Pump, "single", message!("pump-single"), Sharing::Alone, PUMP, 0..5),
    Layout::new(GameId::Pump, "halfdouble", message!("pump-halfdouble"), Sharing::Alone, PUMP, 2..8),
    Layout::new(GameId::Pump, "double", message!("pump-double"), Sharing::Alone, PUMP, 0..10),
    Layout::new(GameId::Pump, "couple", message!("pump-couple"), Sharing::Apart, PUMP, 0..10),
    Layout::new(GameId::Pump, "routine", message!("pump-routine"), Sharing::Together, PUMP, 0..10),
    Layout::new(GameId::Dance, "single", message!("dance-single"), Sharing::Alone, DANCE, 0..4),
    Layout::new(GameId::Dance, "solo", message!("dance-solo"), Sharing::Alone, SOLO, 0..6),
    Layout::new(GameId::Dance, "double", message!("dance-double"), Sharing::Alone, DANCE, 0..8),
    Layout::new(GameId::Dance, "couple", message!("dance-couple"), Sharing::Apart, DANCE, 0..8),
    Layout::new(GameId::Dance, "routine", message!("dance-routine"), Sharing::Together, DANCE, 0..8),
];

/// Nobody plays it, but a diff of a solo and a double needs the room.
static TWO_SOLOS: Layout =
    Layout::new(GameId::Dance, "double", message!("dance-double"), Sharing::Alone, SOLO, 0..12);

impl Layout {
    const fn new(
        game: GameId,
        mode: &'static str,
        name: Message,
        sharing: Sharing,
        pad: &'static [(i8, i8)],
        columns: Range<usize>,
    ) -> Self {
        Self { game, mode, name, sharing, pad, columns }
    }

    pub(crate) fn find(game: GameId, mode: &str) -> Option<&'static Self> {
        LAYOUTS.iter().find(|layout| layout.game == game && layout.mode == mode)
    }

    /// Its place in [`LAYOUTS`].
    pub(crate) fn rank(&self) -> u8 {
        LAYOUTS.iter().take_while(|layout| !std::ptr::eq(*layout, self)).count() as u8
    }

    /// How many lanes it has.
    pub fn lanes(&self) -> usize {
        self.columns.len()
    }

    /// How many panels one pad has.
    pub fn per_pad(&self) -> usize {
        self.pad.len()
    }

    /// 1 or 2.
    pub fn pads(&self) -> usize {
        self.columns.end.div_ceil(self.per_pad())
    }

    /// Where a lane is stepped on.
    pub fn panel(&self, lane: usize) -> Panel {
        let column = self.columns.start + lane;
        let (x, y) = self.pad[column % self.per_pad()];
        Panel { pad: (column / self.per_pad()) as u8, x, y }
    }

    /// The lane of a panel, if that is played.
    pub fn lane_of(&self, panel: Panel) -> Option<usize> {
        (0..self.lanes()).find(|lane| self.panel(*lane) == panel)
    }

    /// The lane that a mirror puts in this one's place. The players of a couple keep their own pads.
    pub(super) fn mirrored(&self, lane: usize) -> usize {
        let Panel { pad, x, y } = self.panel(lane);
        let pad = if self.sharing == Sharing::Apart { pad } else { self.pads() as u8 - 1 - pad };
        self.lane_of(Panel { pad, x: -x, y }).unwrap_or(lane)
    }

    /// The first layout that has all the panels of two of one game.
    pub(super) fn covering(&'static self, other: &'static Self) -> &'static Self {
        let covers = |wide: &Self, narrow: &Self| {
            (0..narrow.lanes()).all(|lane| wide.lane_of(narrow.panel(lane)).is_some())
        };
        let fitting = LAYOUTS.iter().find(|layout| covers(layout, self) && covers(layout, other));
        if self == other { self } else { fitting.unwrap_or(&TWO_SOLOS) }
    }

    /// A lane's panel, and its pad if there are two: `left pad up-right`.
    pub fn panel_name(&self, lane: usize) -> Message {
        static NAMES: [[Message; 3]; 3] = [
            [message!("direction-down-left"), message!("direction-down"), message!("direction-down-right")],
            [message!("direction-left"), message!("centre-panel"), message!("direction-right")],
            [message!("direction-up-left"), message!("direction-up"), message!("direction-up-right")],
        ];
        let Panel { pad, x, y } = self.panel(lane);
        let panel = &NAMES[(y + 1) as usize][(x + 1) as usize];
        match (self.pads(), pad) {
            (1, _) => panel.clone(),
            (_, 0) => message!("left-pad-panel", panel = panel),
            _ => message!("right-pad-panel", panel = panel),
        }
    }
}
