//! The K-Shoot MANIA painter.

mod buttons;
mod colors;
mod graphs;
mod hands;
mod labels;
mod lasers;
mod legend;
mod marks;
mod ribbon;

use std::sync::Arc;

use lanesheet_core::games::ksm::{BT_LANES, KsmObject, Objects};
use lanesheet_core::games::{Object, Technique};
use lanesheet_core::{Beat, Marker};

use self::graphs::Graphs;
use self::lasers::{LANE_WIDTH, Section};
use crate::layout::{Axis, Gaps, Overhang, Span, Track};
use crate::paint::{Frame, Label, LegendExample, Locate, Painter, Swatch, Target};
use crate::view::{AxisKind, Layer};

/// What successive chips in one lane need in order to read as two.
const CHIP_PITCH: f64 = 11.0;

pub(crate) struct KsmPainter {
    objects: Arc<Objects>,
    layers: Vec<Layer>,
    graphs: Graphs,
}

impl KsmPainter {
    pub fn new(objects: Arc<Objects>, layers: &[Layer]) -> Self {
        Self { graphs: Graphs::new(layers, &objects.effects), layers: layers.to_vec(), objects }
    }

    fn locate(&self, frame: &Frame<'_>, object: KsmObject<'_>, pointed: Beat) -> Option<Target> {
        let section = |laser| Section::of(&self.objects, laser);
        let (bounds, depth) = match object {
            KsmObject::Button(lane, note, _) => {
                let [bt, fx] = if note.is_hold() { [0.3, 0.6] } else { [0.0, 0.05] };
                (buttons::bounds(frame, lane, note), if lane < BT_LANES { bt } else { fx })
            }
            KsmObject::Slam(laser, index, _) => (section(laser).slam_bounds(frame, index), 0.1),
            KsmObject::Laser(laser, _) => (section(laser).bounds_at(frame, pointed)?, 0.4),
        };
        Some(Target { bounds, depth })
    }
}

impl Painter for KsmPainter {
    fn track(&self) -> Track {
        Track {
            lanes: BT_LANES,
            lane_width: LANE_WIDTH,
            padding: 16.0,
            time_runs_up: true,
            default_axis: AxisKind::Beat,
            numbers_beats: false,
        }
    }

    fn wanted_scale(&self, axis: &Axis) -> f64 {
        let mut gaps = Gaps::per(1.0);
        for lane in &self.objects.buttons {
            gaps.add(axis, lane.iter().map(|note| note.beat));
        }
        (CHIP_PITCH / gaps.tightest_common()).clamp(50.0, 90.0)
    }

    fn overhang(&self, span: Span) -> Overhang {
        let lasers = lasers::overhang(&self.objects, span);
        Overhang { right: lasers.right + self.graphs.width(), ..lasers }
    }

    fn labels(&self, comments: &[Marker]) -> Vec<Label> {
        labels::labels(&self.layers, &self.objects.effects, comments)
    }

    fn layers(&self) -> &'static [Layer] {
        &Layer::ALL
    }

    fn chosen_colors(&self) -> &'static [Swatch] {
        &colors::LASERS
    }

    fn paint_backdrop(&self, frame: &mut Frame<'_>, overhang: Overhang) {
        self.graphs.paint(frame, &self.objects.effects, overhang.right - self.graphs.width());
    }

    fn paint(&self, frame: &mut Frame<'_>) {
        let objects = &self.objects;
        buttons::paint_fx_holds(frame, objects);
        buttons::paint_bt_holds(frame, objects);
        buttons::paint_fx_chips(frame, objects);
        lasers::paint(frame, objects);
        buttons::paint_fx_chips_through_lasers(frame, objects);
        marks::paint_starts(frame, objects);
        marks::paint_spins(frame, objects);
        buttons::paint_bt_chips(frame, objects);
    }

    fn paint_technique(&self, frame: &mut Frame<'_>, technique: &Technique) {
        hands::paint(frame, &self.objects, technique);
    }

    fn technique_legend(&self) -> Vec<LegendExample> {
        legend::technique_samples()
    }

    fn legend(&self) -> Vec<LegendExample> {
        legend::samples()
    }

    fn for_each_object(&self, visit: &mut dyn FnMut(&dyn Object, &Locate<'_>)) {
        self.objects
            .iter()
            .for_each(|object| visit(&object, &|frame, pointed| self.locate(frame, object, pointed)));
    }
}
