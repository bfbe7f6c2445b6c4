//! What the layouts of Beat Saber have in common.

use kurbo::{Point, Rect};
use lanesheet_core::Beat;
use lanesheet_core::games::beatsaber::{Cell, Chain, Objects};

use super::scroll_rate::ScrollRate;
use crate::paint::Frame;

/// One way to show the layers. In each, height on the sheet is time.
pub(super) trait Arrangement {
    fn lane_width(&self) -> f64;

    fn scroll_rate(&self) -> ScrollRate;

    /// Whether the track's lanes are the grid's, so that walls and arcs have their place on it.
    fn is_from_above(&self) -> bool {
        true
    }

    /// Where something in a cell is drawn, if nothing is in its way.
    fn point(&self, frame: &Frame<'_>, beat: Beat, cell: Cell) -> Point;

    /// The bounds of a note or a bomb. `index` counts the notes and then the bombs.
    fn bounds(&self, frame: &Frame<'_>, index: usize, beat: Beat, cell: Cell) -> Rect;

    fn paint_backdrop(&self, _frame: &mut Frame<'_>) {}

    /// Marks resets on each hand's line, if the layout has such lines.
    fn paint_resets(&self, _frame: &mut Frame<'_>) {}

    /// The notes, the bombs and the links of these chains.
    fn paint(&self, frame: &mut Frame<'_>, objects: &Objects, chains: &[&Chain]);
}
