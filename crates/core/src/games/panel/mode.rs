use std::ops::Range;

use lanesheet_locales::{Message, message};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{LAYOUTS, Layout};

/// Which panels a Pump It Up chart is played on, where its file leaves that open.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum), value(rename_all = "lower"))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// One pad.
    Single,
    /// The middle six panels of two pads.
    HalfDouble,
    /// Two pads.
    Double,
    /// Two players, a pad each.
    Couple,
}

impl Mode {
    /// As JSON and options spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// [`LAYOUTS`] starts with these modes, in order.
    pub fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    /// The columns of the two pads that it plays.
    pub(crate) fn columns(self) -> Range<usize> {
        self.layout().columns.clone()
    }

    /// A level as players say it: `S14`.
    pub(crate) fn level_name(self, level: Message) -> Message {
        match self {
            Self::Single => message!("level-single", level = level),
            Self::HalfDouble => message!("level-half-double", level = level),
            Self::Double => message!("level-double", level = level),
            Self::Couple => message!("level-couple", level = level),
        }
    }
}
