use std::sync::Arc;

use lanesheet_core::{Chart, ChartId, Diff, Edit, MeasureRange, Seconds};
use lanesheet_files::Media;
use lanesheet_sheet::{
    AxisKind, Card, LaneFrame, Layer, Layout, MovingLane, Point, PosterOptions, Sheet, Size, View,
};
use pollster::block_on;

use crate::{Recording, open};

const WINDOW: f64 = 600.0;

/// Takes a file through all that the page does with one: open, read, lay out, paint, inspect, compare.
/// It may be refused, but nothing may panic. Returns how many charts were read.
pub fn exercise(name: &str, bytes: &[u8]) -> usize {
    exercise_charts(&charts_in(name, bytes))
}

/// As [`exercise`], and also compares the first file's charts with the second's.
pub fn exercise_pair(name: &str, old: &[u8], new: &[u8]) -> usize {
    exercise_charts(&[charts_in(name, old), charts_in(name, new)].concat())
}

fn charts_in(name: &str, bytes: &[u8]) -> Vec<Arc<Chart>> {
    let Ok(library) = open(&[(name, bytes)]).inspect_err(|error| assert!(!error.to_string().is_empty()))
    else {
        return Vec::new();
    };
    let charts = library.listings().take(4).filter_map(|listing| {
        let _ = block_on(library.read_media(listing, Media::Jacket));
        block_on(library.read(listing)).ok()
    });
    charts.map(Arc::new).collect()
}

fn exercise_charts(charts: &[Arc<Chart>]) -> usize {
    charts.iter().for_each(exercise_chart);
    charts.array_windows().for_each(|[old, new]| exercise_diff(old, new));
    charts.len()
}

fn exercise_diff(old: &Chart, new: &Chart) {
    let (Ok(forward), Ok(backward)) = (Diff::new(old, new), Diff::new(new, old)) else {
        return assert_ne!(old.meta.game, new.meta.game);
    };
    let count = |diff: &Diff, edit: Edit| diff.changes.iter().filter(|change| change.edit == edit).count();
    assert_eq!(
        count(&forward, Edit::Added) + count(&backward, Edit::Added),
        count(&forward, Edit::Removed) + count(&backward, Edit::Removed)
    );
    serde_json::to_writer(std::io::sink(), &forward.changes).expect("changes are valid JSON");
    let view = View::default();
    for sheet in [Sheet::of_diff(&forward, &view, 700.0), Sheet::side_by_side(new, old, &view, 700.0)] {
        sheet.paint(&mut Recording::default(), 0.0..WINDOW, 1.0);
    }
}

fn exercise_chart(chart: &Arc<Chart>) {
    let id = ChartId { file: String::new(), slot: None };
    serde_json::to_writer(std::io::sink(), &chart.dump(&id, "")).expect("a chart is valid JSON");
    assert!(chart.hits().density(&chart.timing, 16).iter().all(|density| density.is_finite()));
    serde_json::to_writer(std::io::sink(), &chart.dump_technique(&id, "", chart))
        .expect("so is its technique");
    let diff = Diff::new(chart, chart).expect("it is one game");
    assert_eq!(diff.changes, []);

    let everything = View {
        axis: Some(AxisKind::Time),
        measures: Some(MeasureRange::Peak(8)),
        mirror: true,
        rhythm: true,
        technique: true,
        selection: Some(MeasureRange::Peak(2)),
        problems: true,
        layout: Layout::Lanes,
        layers: Layer::ALL.to_vec(),
        ..View::default()
    };
    let frames = View { layout: Layout::Frames, ..View::default() };
    for (view, height, ratio) in
        [(View::default(), 700.0, 1.0), (everything, 240.0, 1.5), (frames, 400.0, 1.0)]
    {
        let (sheet, mut recording) = (Sheet::new(Arc::clone(chart), &view, height), Recording::default());
        for left in [0.0, sheet.width() / 2.0, sheet.width() - WINDOW] {
            sheet.paint(&mut recording, left..left + WINDOW, ratio);
            assert!(sheet.x_of(sheet.anchor_at(left, Some(100.0))).is_finite());
        }
        for time in [-1.0, 0.0, 1.3, chart.timing.duration().0].map(Seconds) {
            let frame = LaneFrame { time, speed: 400.0, size: Size::new(WINDOW, height), ratio };
            MovingLane::new(&sheet, view.mirror).paint(&sheet, &mut recording, frame);
        }
        if let Some(hit) = sheet.hit(Point::new(70.0, height / 2.0), 500.0) {
            sheet.paint_front_view(&mut recording, hit.object.beat, ratio);
            sheet.hit_in_order(hit.object.beat, 1);
        }
    }
    if let Ok(card) = Card::new(Arc::clone(chart), &View::default(), &PosterOptions::default()) {
        card.paint(&mut Recording::default());
    }
}
