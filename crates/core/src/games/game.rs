use std::any::Any;

use lanesheet_locales::Message;
use serde::Serialize;

use super::{ComboRun, Event, Gauge, Kind, LaneOrder, Lanes, Object, Technique};
use crate::model::{Beat, Diagnostic, Seconds, Timing};

/// One chart's objects, as the code that all games share sees them.
pub trait Game: Any {
    /// The game's kinds of object, in the order in which statistics list them. Other kinds are not counted.
    fn kinds(&self) -> &'static [&'static Kind];

    /// Visits every object that is drawn, always in the same order. An object's index is its place in that order.
    fn for_each(&self, visit: &mut dyn FnMut(&dyn Object));

    /// Drops every object whose index is not among `kept`, which is sorted, and everything that is no object.
    fn keep_only(&mut self, kept: &[usize]);

    /// What a diff compares besides the objects and the timing.
    fn events(&self) -> Vec<Event>;

    /// Counts of things made of several objects, for statistics to list first.
    fn groupings(&self) -> Vec<(&'static Kind, u32)> {
        Vec::new()
    }

    /// The best that a player can do.
    fn score(&self, timing: &Timing) -> Score;

    /// Visits all that adds to the combo, in no order.
    fn for_each_combo(&self, timing: &Timing, visit: &mut dyn FnMut(ComboRun));

    /// Suggests a hand or a foot for each note.
    fn technique(&self, timing: &Timing) -> Technique;

    /// What its players measure a chart by, besides the counts of its patterns.
    fn gauges(&self, _timing: &Timing, _technique: &Technique) -> Vec<Gauge> {
        Vec::new()
    }

    /// Whether [`Self::review`] looks for anything.
    fn has_review(&self) -> bool {
        false
    }

    /// Advice for its charter, given the length of the song if that is known.
    fn review(&self, _timing: &Timing, _song: Option<Seconds>) -> Vec<Diagnostic> {
        Vec::new()
    }

    /// What the hits are shared among, such as hands or panels. [`Object::share`] is an index into these.
    fn shares(&self) -> Vec<Message>;

    /// The buttons, panels or cells that the game is played on, with the hits on each.
    fn controls(&self) -> Vec<Control>;

    /// The room that a beat takes on the game's own track, from each beat on. None if the track runs by time.
    fn scroll(&self, _timing: &Timing) -> Option<Vec<(Beat, f64)>> {
        None
    }

    /// A factor on the spacing of that whole track, at one moment.
    fn spacing_at(&self, _timing: &Timing, _time: Seconds) -> f64 {
        1.0
    }

    /// Swaps left and right.
    fn mirror(&mut self);

    /// The lanes that a [`LaneOrder`] rearranges, if the game has any.
    fn lanes(&self) -> Option<Lanes>;

    /// Rearranges the lanes by an order that fits them.
    fn reorder_lanes(&mut self, order: &LaneOrder);

    /// Makes room for the objects of another chart of this game, so that the two can share a track.
    fn widen_for(&mut self, _other: &dyn Game) {}

    /// The lowest and the highest speed of its notes, in a game whose charts set one.
    fn get_jump_speed_range(&self) -> Option<[f64; 2]> {
        None
    }

    /// Remarks for a sheet's heading, such as that some objects are not drawn.
    fn remarks(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Whether charters name a place by its beat from the start, and not by its measure.
    fn counts_in_beats(&self) -> bool {
        false
    }
}

/// A part of a picture of the controller, pad or grid.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    /// As a player would say it.
    pub name: Message,
    /// Left, top, width and height, where a usual button is 1 wide.
    pub bounds: [f32; 4],
    /// It is a knob.
    pub is_round: bool,
    /// The hits on it.
    pub count: usize,
}

/// The best that a player can do, in the game's own words.
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    /// The longest combo of each player. Never empty.
    pub combos: Vec<u64>,
    /// The highest score, in a game where that differs from chart to chart.
    pub max_score: Option<u64>,
    /// What the longest combo is called: `Max chain`.
    pub combo_name: Message,
    /// For a heading: `870 chain`.
    pub summary: Message,
}
