//! The camera's movements and the scroll speed, as graphs beside the track.

use crate::paint::shapes::polyline;
use crate::paint::{Align, Frame};
use crate::view::Layer;
use kurbo::{Affine, Point};
use lanesheet_core::games::ksm::{Effects, Graph, GraphPoint};
use lanesheet_core::{Beat, Message, message};

const GRAPH_WIDTH: f64 = 26.0;
const GRAPH_GAP: f64 = 4.0;
/// How many straight pieces stand for a curved segment.
const CURVE_PIECES: u8 = 12;
const CAPTION_SIZE: f64 = 8.0;
/// Each graph's name in the chart, its layer, and its name on the sheet.
static GRAPHS: [(&str, Layer, Message); 11] = [
    ("tilt", Layer::Tilt, message!("graph-tilt")),
    ("rotation_deg", Layer::Tilt, message!("graph-turn")),
    ("rotation_deg_highway", Layer::Tilt, message!("graph-highway-rotation")),
    ("rotation_deg_jdgline", Layer::Tilt, message!("graph-line-rotation")),
    ("rotation_deg_layer", Layer::Tilt, message!("graph-layer-rotation")),
    ("zoom_top", Layer::Zoom, message!("graph-top")),
    ("zoom_bottom", Layer::Zoom, message!("graph-near")),
    ("zoom_side", Layer::Zoom, message!("graph-side")),
    ("center_split", Layer::Zoom, message!("graph-split")),
    ("highway_wipe", Layer::Zoom, message!("graph-wipe")),
    ("scroll_speed", Layer::Speed, message!("graph-speed")),
];

/// The visible graphs. Each fills its own plot, with its resting value in the middle.
pub(super) struct Graphs(Vec<Plot>);

struct Plot {
    /// Its index among the chart's graphs.
    index: usize,
    caption: String,
    farthest: f64,
}

impl Graphs {
    pub fn new(layers: &[Layer], effects: &Effects) -> Self {
        let plot = |&(name, _, ref caption): &(&str, Layer, Message)| {
            let (index, graph) = effects
                .graphs
                .iter()
                .enumerate()
                .find(|(_, graph)| graph.name == name && !graph.is_at_rest())?;
            let distances = graph
                .points
                .iter()
                .flat_map(|point| [point.from, point.to])
                .map(|value| (value - graph.rest()).abs());
            Some(Plot { index, caption: caption.to_string(), farthest: distances.fold(0.0, f64::max) })
        };
        Self(GRAPHS.iter().filter(|(_, layer, _)| layers.contains(layer)).filter_map(plot).collect())
    }

    /// In CSS pixels.
    pub fn width(&self) -> f64 {
        self.0.len() as f64 * (GRAPH_WIDTH + GRAPH_GAP)
    }

    /// They start `overhang` CSS pixels to the right of the track.
    pub fn paint(&self, frame: &mut Frame<'_>, effects: &Effects, overhang: f64) {
        for (place, plot) in self.0.iter().enumerate() {
            let left = frame.track_width()
                + frame.px(overhang + GRAPH_GAP + place as f64 * (GRAPH_WIDTH + GRAPH_GAP));
            let (half, line, length) = (frame.px(GRAPH_WIDTH / 2.0), frame.hairline(), frame.length());
            frame.rect(left..left + 2.0 * half, 0.0..length, frame.theme.track.with_opacity(0.7));
            frame.rect(left + half..left + half + line, 0.0..length, frame.theme.lane_line);
            frame.text(
                &plot.caption,
                left,
                -frame.px(CAPTION_SIZE + 2.0),
                Align::Left,
                CAPTION_SIZE,
                frame.theme.muted_text,
            );

            let graph = &effects.graphs[plot.index];
            let x = |value: f64| {
                left + half + line / 2.0 + (value - graph.rest()) / plot.farthest * (half - line)
            };
            let inside = frame.sample(frame.span.select(&graph.points, |point| point.beat));
            let mut corners = vec![(value_before(graph, frame.span.start), frame.span.start)];
            let end = (value_before(graph, frame.span.end), frame.span.end);
            for (value, beat) in
                inside.flat_map(|&GraphPoint { beat, from, to, .. }| [(from, beat), (to, beat)]).chain([end])
            {
                corners.extend(curve_between(graph, corners[corners.len() - 1].1, beat));
                corners.push((value, beat));
            }
            let place = |(value, beat): (f64, Beat)| Point::new(x(value), frame.rise(beat));
            let path = polyline(corners.into_iter().map(place));
            frame.stroke(&path, Affine::IDENTITY, 1.25 * frame.ratio, frame.theme.graph);
        }
    }
}

/// The corners strictly between two beats of one segment, if it is curved.
fn curve_between(graph: &Graph, start: Beat, end: Beat) -> impl Iterator<Item = (f64, Beat)> {
    let left_from = graph.points[..graph.points.partition_point(|point| point.beat <= start)].last();
    let is_curved = start < end && left_from.is_some_and(|point| point.curve.is_some());
    let shares =
        (1..CURVE_PIECES).filter(move |_| is_curved).map(|piece| f64::from(piece) / f64::from(CURVE_PIECES));
    shares
        .map(move |share| start + Beat((end - start).0 * share))
        .map(|beat| (value_before(graph, beat), beat))
}

/// The value as `beat` is approached. A graph holds its first value before it starts, and its last after.
fn value_before(graph: &Graph, beat: Beat) -> f64 {
    let next = graph.points.partition_point(|point| point.beat < beat);
    match (graph.points[..next].last(), graph.points.get(next)) {
        (Some(last), Some(next)) => {
            let elapsed = (beat - last.beat).0 / (next.beat - last.beat).0;
            last.to + (next.from - last.to) * last.curve.map_or(elapsed, |curve| curve.travel_at(elapsed))
        }
        (last, next) => last.map(|point| point.to).or(next.map(|point| point.from)).unwrap_or(graph.rest()),
    }
}
