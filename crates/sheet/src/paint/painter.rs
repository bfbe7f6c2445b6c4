use kurbo::{Rect, Size};
use lanesheet_core::games::{Object, Technique};
use lanesheet_core::{Beat, Marker, Message};

use super::{Frame, Label, Swatch};
use crate::layout::{Axis, Overhang, Span, Track};
use crate::view::Layer;

/// All that a game adds to the shared layout, grid and labels.
pub(crate) trait Painter {
    fn track(&self) -> Track;

    /// The pixels per beat that keep this chart's notes apart.
    fn wanted_scale(&self, axis: &Axis) -> f64;

    fn overhang(&self, span: Span) -> Overhang;

    /// The game's own additions to the gutter.
    fn labels(&self, comments: &[Marker]) -> Vec<Label>;

    /// The layers that this game has.
    fn layers(&self) -> &'static [Layer] {
        &[]
    }

    /// The colours that a player of this game may want to change.
    fn chosen_colors(&self) -> &'static [Swatch];

    /// What is on or beside the track but is no object.
    fn paint_backdrop(&self, frame: &mut Frame<'_>, overhang: Overhang);

    fn paint(&self, frame: &mut Frame<'_>);

    /// Painted over the objects.
    fn paint_technique(&self, frame: &mut Frame<'_>, technique: &Technique);

    /// An example of each thing that it paints.
    fn legend(&self) -> Vec<LegendExample>;

    /// An example of each technique mark.
    fn technique_legend(&self) -> Vec<LegendExample>;

    /// Visits the objects in the game's own order, each with a way to find where it is drawn.
    fn for_each_object(&self, visit: &mut dyn FnMut(&dyn Object, &Locate<'_>));

    /// The size of what stands at the moving lane's judgement line, in CSS pixels.
    fn diagram_size(&self) -> Size {
        Size::ZERO
    }

    /// The frame's origin is the diagram's left corner on the side where time starts.
    fn paint_diagram(&self, _frame: &mut Frame<'_>, _now: Beat, _technique: &Technique) {}

    /// The size of the game's view of one moment from the front, in CSS pixels, if it has one.
    fn front_view_size(&self) -> Option<Size> {
        None
    }

    /// The frame's origin is the view's bottom left corner.
    fn paint_front_view(&self, _frame: &mut Frame<'_>, _beat: Beat) {}
}

/// A row of the legend: a chart of a beat or so, with its objects from beat ¼ on.
pub(crate) struct LegendExample {
    pub name: Message,
    /// The chart, in any of the game's formats.
    pub text: String,
}

/// Finds an object in a frame. For a curve it finds the part around the beat that is pointed at.
pub(crate) type Locate<'a> = dyn Fn(&Frame<'_>, Beat) -> Option<Target> + 'a;

/// An object as something to point at.
pub(crate) struct Target {
    /// In (x, rise).
    pub bounds: Rect,
    /// From 0 for the smallest objects up to 1. Small objects lie on large ones, and win a hit test.
    pub depth: f64,
}
