//! The view options. This is their one declaration: the command's flags and TypeScript's type derive from it.

mod deserialize;
#[cfg(feature = "clap")]
pub(crate) mod flags;

use lanesheet_core::MeasureRange;
use lanesheet_core::games::LaneOrder;
use serde::{Deserialize, Serialize};

pub(crate) use self::deserialize::number;
use self::deserialize::{optional_number, parsed};
use crate::color::{Color, ColorRole};

/// How a chart is to be shown. What is left out is chosen to suit the chart.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None, long_about = None, next_help_heading = "Look"))]
#[serde(default, rename_all = "camelCase")]
pub struct View {
    /// Only these measures: 17-32, 17-, 17, or peak for the densest 16 (peak:8 for eight)
    #[serde(deserialize_with = "parsed")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    #[cfg_attr(feature = "clap", arg(long, value_name = "RANGE"))]
    pub measures: Option<MeasureRange>,
    /// Measures to pick out, such as 17-20
    #[serde(deserialize_with = "parsed")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    #[cfg_attr(feature = "clap", arg(long, value_name = "RANGE"))]
    pub selection: Option<MeasureRange>,
    /// CSS pixels per beat; on the time axis, per beat of the main tempo
    #[cfg_attr(feature = "clap", arg(long, value_name = "PX", value_parser = flags::positive))]
    #[serde(deserialize_with = "optional_number")]
    pub scale: Option<f64>,
    /// A factor on the size of everything. With it, the scale is adjusted to fill the height
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = flags::positive))]
    #[serde(deserialize_with = "optional_number")]
    pub size: Option<f64>,
    /// What distance along a column stands for, instead of what suits the game
    #[cfg_attr(feature = "clap", arg(long))]
    pub axis: Option<AxisKind>,
    /// Swap left and right
    #[cfg_attr(feature = "clap", arg(long))]
    pub mirror: bool,
    /// The order of the BT lanes or the panels, such as 3142, applied after mirroring
    #[serde(deserialize_with = "parsed")]
    #[cfg_attr(feature = "typescript", tsify(type = "string | undefined"))]
    #[cfg_attr(feature = "clap", arg(long, value_name = "ORDER"))]
    pub lanes: Option<LaneOrder>,
    /// Colour notes by the division of the beat that they fall on
    #[cfg_attr(feature = "clap", arg(long))]
    pub rhythm: bool,
    /// Suggest a hand or a foot for each note, name the patterns, and give the time and combo at each measure
    #[cfg_attr(feature = "clap", arg(long))]
    pub technique: bool,
    /// How Beat Saber's layers are shown
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub layout: Layout,
    /// What to show beside the notes
    #[cfg_attr(feature = "clap", arg(long, value_delimiter = ',', value_name = "LAYER,…"))]
    pub layers: Vec<Layer>,
    /// Name K-Shoot MANIA's difficulties as the arcade does: NOV, ADV, EXH and MXM
    #[cfg_attr(feature = "clap", arg(long))]
    pub arcade: bool,
    /// Mark the chart's warnings and errors
    #[cfg_attr(feature = "clap", arg(long))]
    pub problems: bool,
    /// The colours of the whole sheet
    #[cfg_attr(feature = "clap", arg(long, value_enum, default_value_t))]
    pub theme: ThemeName,
    /// Use colours and patterns that suit colour-blind eyes
    #[cfg_attr(feature = "clap", arg(long))]
    pub colorblind: bool,
    /// Replace some of the theme's colours, as in left-laser=#ffd000
    #[cfg_attr(feature = "clap", arg(long = "color", value_name = "ROLE=#RRGGBB", value_parser = flags::role_and_color))]
    pub colors: Vec<(ColorRole, Color)>,
}

/// What distance along a column stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum AxisKind {
    /// Every beat is as long as the next
    Beat,
    /// Every second is as long as the next
    Time,
}

/// How Beat Saber's layers are shown.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Three pips beside a note show its layers, and a line follows each hand
    #[default]
    Posts,
    /// Twelve lanes: three for each column of the grid
    Lanes,
    /// One view from the front for each moment
    Frames,
}

/// A set of colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    /// For screens
    #[default]
    Dark,
    /// For print
    Light,
}

/// Something to show beside the notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
pub enum Layer {
    /// The audio effects of FX holds
    Effects,
    /// The lasers' filters
    Filters,
    /// The key sounds of FX chips
    Sounds,
    /// The charter's comments
    Comments,
    /// The highway's tilt and rotation
    Tilt,
    /// The camera's zooms
    Zoom,
    /// The scroll speed
    Speed,
}

impl Layer {
    /// Every layer.
    pub const ALL: [Self; 7] =
        [Self::Effects, Self::Filters, Self::Sounds, Self::Comments, Self::Tilt, Self::Zoom, Self::Speed];
}
