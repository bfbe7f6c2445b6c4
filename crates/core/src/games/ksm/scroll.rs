//! How the track moves: it stands still in a stop, and otherwise follows the graph of its speed.

use super::{GraphPoint, Objects};
use crate::model::{Beat, SortByNumber, Timing};

/// A gradual change of speed is approximated in this many steps.
const STEPS: u8 = 8;

pub(super) fn scroll(objects: &Objects, timing: &Timing) -> Vec<(Beat, f64)> {
    let graph = objects.effects.graphs.iter().find(|graph| graph.name == "scroll_speed");
    let points = graph.map_or(&[][..], |graph| &graph.points);
    let mut beats: Vec<Beat> = points.iter().map(|point| point.beat).collect();
    for [start, end] in points.array_windows().filter(|[start, end]| start.to != end.from) {
        let length = (end.beat - start.beat).0 / f64::from(STEPS);
        beats.extend((1..STEPS).map(|step| start.beat + Beat(f64::from(step) * length)));
    }
    beats.extend(timing.stops().iter().flat_map(|stop| [stop.beat, stop.beat + stop.length]));
    beats.sort_by_number(|beat| *beat);

    let (mut stops, mut stopped_until) = (timing.stops().iter().peekable(), Beat::ZERO);
    let piece = |(index, &beat): (usize, &Beat)| {
        while let Some(stop) = stops.next_if(|stop| stop.beat <= beat) {
            stopped_until = stopped_until.max(stop.beat + stop.length);
        }
        let middle = Beat(beat.0.midpoint(beats.get(index + 1).unwrap_or(&beat).0));
        (beat, if beat < stopped_until { 0.0 } else { speed_at(points, middle) })
    };
    beats.iter().enumerate().map(piece).collect()
}

fn speed_at(points: &[GraphPoint], beat: Beat) -> f64 {
    let (before, after) = points.split_at(points.partition_point(|point| point.beat <= beat));
    match (before.last(), after.first()) {
        (Some(point), Some(next)) => {
            let elapsed = (beat - point.beat).0 / (next.beat - point.beat).0;
            point.to + (next.from - point.to) * point.curve.map_or(elapsed, |curve| curve.travel_at(elapsed))
        }
        (last, _) => last.map_or(1.0, |point| point.to),
    }
}
