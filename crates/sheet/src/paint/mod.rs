//! What painting has in common for every game: surfaces, themes, the grid and the labels.

mod badge;
mod frame;
pub(crate) mod grid;
mod label;
mod labels;
mod painter;
mod sampling;
pub(crate) mod shapes;
mod surface;
mod swatch;
mod text;
mod theme;

pub(crate) use badge::Letter;
pub(crate) use frame::Frame;
pub(crate) use label::{Label, LabelKind};
pub(crate) use labels::{LABEL_SIZE, LINE_HEIGHT, Labels};
pub(crate) use painter::{LegendExample, Locate, Painter, Target};
pub(crate) use sampling::thinned;
pub(crate) use surface::CountingSurface;
pub use surface::{Align, FONT_FAMILIES, MITER_LIMIT, Surface, Text};
pub(crate) use swatch::Swatch;
pub(crate) use text::{BOLD, ellipsize, pack_lines, text_width, words, wrapped};
pub use theme::page_colors;
pub(crate) use theme::{Emphasis, Theme};
