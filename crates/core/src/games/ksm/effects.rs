use serde::Serialize;

use super::Curve;
use crate::model::{Beat, Marker, Note};

/// Sound and camera events. None of them moves a note. Every list is in order of beat.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Effects {
    /// The audio effect on an FX hold from this beat on; a blank name is none.
    pub fx_effects: Vec<FxEvent>,
    /// The sound of the FX chip at this beat.
    pub key_sounds: Vec<FxEvent>,
    /// The lasers' filter from this beat on.
    pub filters: Vec<Marker>,
    /// The automatic tilt from this beat on. Manual tilt is a graph.
    pub tilt_modes: Vec<Marker>,
    /// The camera and the scroll speed.
    pub graphs: Vec<Graph>,
}

/// A sound on an FX lane.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct FxEvent {
    /// Where it starts.
    pub beat: Beat,
    /// 4 or 5, as for notes.
    pub lane: usize,
    /// As KSH spells it, with any parameters: `Retrigger;16`.
    pub name: String,
}

/// A value that moves from point to point.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Graph {
    /// As KSH spells it: `zoom_top`.
    pub name: &'static str,
    /// In order of beat.
    pub points: Vec<GraphPoint>,
}

/// The value jumps where `from` and `to` differ.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GraphPoint {
    /// Where it is.
    pub beat: Beat,
    /// The value before the jump.
    pub from: f64,
    /// The value after the jump.
    pub to: f64,
    /// The shape of the segment that leaves this point; straight if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "[number, number]"))]
    pub curve: Option<Curve>,
}

pub(crate) const GRAPH_NAMES: [&str; 11] = [
    "tilt",
    "zoom_top",
    "zoom_bottom",
    "zoom_side",
    "center_split",
    "highway_wipe",
    "rotation_deg",
    "rotation_deg_highway",
    "rotation_deg_jdgline",
    "rotation_deg_layer",
    "scroll_speed",
];

impl Graph {
    /// The value that has no effect.
    pub fn rest(&self) -> f64 {
        f64::from(self.name == "scroll_speed")
    }

    /// Whether it never leaves that value.
    pub fn is_at_rest(&self) -> bool {
        self.points.iter().all(|point| point.from == self.rest() && point.to == self.rest())
    }
}

impl Effects {
    /// A second value at one beat makes a jump.
    pub(crate) fn plot(&mut self, name: &'static str, beat: Beat, value: f64) {
        let index = self.graphs.iter().position(|graph| graph.name == name).unwrap_or_else(|| {
            self.graphs.push(Graph { name, points: Vec::new() });
            self.graphs.len() - 1
        });
        let points = &mut self.graphs[index].points;
        match points.last_mut() {
            Some(last) if last.beat == beat => last.to = value,
            _ => points.push(GraphPoint { beat, from: value, to: value, curve: None }),
        }
    }

    /// Shapes the segment that leaves a graph's point. False if the graph has no point at that beat.
    pub(crate) fn bend(&mut self, name: &str, beat: Beat, curve: Option<Curve>) -> bool {
        let Some(graph) = self.graphs.iter_mut().find(|graph| graph.name == name) else { return false };
        let index = graph.points.binary_search_by(|point| point.beat.0.total_cmp(&beat.0));
        index.map(|index| graph.points[index].curve = curve).is_ok()
    }

    /// An FX hold's effects, or an FX chip's key sound.
    pub fn sounds_of(&self, lane: usize, note: Note) -> impl Iterator<Item = &FxEvent> {
        self.events_of(lane, note).filter(|event| !event.name.is_empty())
    }

    /// As [`Self::sounds_of`], with the blank events that turn an effect off.
    pub(super) fn events_of(&self, lane: usize, note: Note) -> impl Iterator<Item = &FxEvent> {
        let events = if note.is_hold() { &self.fx_effects } else { &self.key_sounds };
        let from_start = events[events.partition_point(|event| event.beat < note.beat)..].iter();
        let during = from_start.take_while(move |event| event.beat == note.beat || event.beat < note.end);
        during.filter(move |event| event.lane == lane)
    }

    /// The lasers' filter at a beat.
    pub fn filter_at(&self, beat: Beat) -> &str {
        self.filters[..self.filters.partition_point(|filter| filter.beat <= beat)]
            .last()
            .map_or("peak", |filter| &filter.text)
    }

    /// Whether the FX chip there plays a sound.
    pub fn has_key_sound(&self, lane: usize, beat: Beat) -> bool {
        let from_beat = &self.key_sounds[self.key_sounds.partition_point(|sound| sound.beat < beat)..];
        from_beat.iter().take_while(|sound| sound.beat == beat).any(|sound| sound.lane == lane)
    }
}
