//! The painter of Pump It Up and of dance pads.

mod arrows;
mod diagram;
mod legend;

use std::ops::Range;
use std::sync::Arc;

use kurbo::{Affine, Point, Rect, Size};
use lanesheet_core::games::panel::{Jump, Objects, Sharing, Step};
use lanesheet_core::games::{GameId, Limb, Object, Technique};
use lanesheet_core::{Beat, Marker, Timing};

use self::arrows::Arrows;
use crate::color::Color;
use crate::layout::{Axis, Gaps, IntervalIndex, Overhang, Span, Track};
use crate::paint::shapes::hatch;
use crate::paint::{Frame, Label, LabelKind, LegendExample, Letter, Locate, Painter, Swatch, Target};
use crate::view::{AxisKind, Layer};

const LANE_WIDTH: f64 = 26.0;
const YELLOW: Swatch = Swatch::new(0xffd43b, 0xffcc1f).colorblind(Swatch::YELLOW);
const RED: Swatch = Swatch::new(0xff5a5f, 0xf5484e).colorblind(Swatch::VERMILION);
const BLUE: Swatch = Swatch::new(0x3d9bff, 0x2f8df5).colorblind(Swatch::SKY);
const GREEN: Swatch = Swatch::new(0x4fd67f, 0x22b05a).colorblind(Swatch::GREEN);
/// The colours of Pump It Up's lower, centre and upper panels.
const PANEL_COLORS: [Swatch; 3] = [BLUE, YELLOW, RED];
const PLAYER_COLORS: [Swatch; 4] = [RED, BLUE, YELLOW, GREEN];

pub(crate) struct PanelPainter {
    objects: Arc<Objects>,
    reach: IntervalIndex,
    arrows: Arrows,
    default_axis: AxisKind,
    /// The length, in chart beats, of the beat that a player hears. Many charts are written at a half or an eighth of
    /// their tempo.
    perceived_beat: f64,
    shows_speed: bool,
}

fn perceived_beat(bpm: f64) -> f64 {
    const HEARD: Range<f64> = 95.0..340.0;
    let doublings = (HEARD.start / bpm).log2().ceil().max(0.0) - (bpm / HEARD.end).log2().ceil().max(0.0);
    (-doublings.clamp(-6.0, 6.0)).exp2()
}

impl PanelPainter {
    pub fn new(objects: Arc<Objects>, timing: &Timing, layers: &[Layer]) -> Self {
        Self {
            reach: IntervalIndex::new(objects.steps.iter().map(|step| (step.beat, step.end))),
            arrows: Arrows::new(),
            default_axis: Axis::default_kind(timing),
            perceived_beat: perceived_beat(timing.main_bpm()),
            shows_speed: layers.contains(&Layer::Speed),
            objects,
        }
    }

    /// A couple's pads have an empty lane between them.
    fn has_gap(&self) -> bool {
        self.objects.layout.sharing == Sharing::Apart
    }

    fn x(&self, frame: &Frame<'_>, step: &Step) -> Range<f64> {
        let gaps = if self.has_gap() { self.objects.layout.panel(step.lane.into()).pad } else { 0 };
        let left = f64::from(step.lane + gaps) * frame.lane_width();
        left + frame.hairline()..left + frame.lane_width()
    }

    fn color(&self, frame: &Frame<'_>, step: &Step) -> Color {
        let layout = self.objects.layout;
        frame.rhythm_color(step.beat).unwrap_or_else(|| match usize::from(step.player).checked_sub(1) {
            Some(player) => frame.theme.object(PLAYER_COLORS[player % PLAYER_COLORS.len()]),
            None if layout.game == GameId::Dance => frame.theme.rhythm(frame.timing.rhythm_at(step.beat)),
            None => frame.theme.object(PANEL_COLORS[(layout.panel(step.lane.into()).y + 1) as usize]),
        })
    }

    /// On the time axis a warp has no room for the steps that it skips.
    fn is_drawn(frame: &Frame<'_>, step: &Step) -> bool {
        !(step.is_fake && frame.axis.kind == AxisKind::Time && frame.timing.is_warped(step.beat))
    }

    fn locate(&self, frame: &Frame<'_>, step: &Step) -> Target {
        let x = self.x(frame, step);
        let (radius, rise) = ((x.end - x.start) / 2.0, frame.clamped(step.beat, step.end));
        let bounds = Rect::new(x.start, rise.start - radius, x.end, rise.end.max(rise.start + radius));
        let depth = if step.end > step.beat { 0.3 } else { 0.0 };
        Target { bounds, depth: if step.is_fake { 0.6 } else { depth } }
    }

    /// The right pad of a double is shaded, and set off by a rail.
    fn paint_pads(&self, frame: &mut Frame<'_>) {
        let layout = self.objects.layout;
        let Some(first_right) = (0..layout.lanes()).find(|lane| layout.panel(*lane).pad == 1) else { return };
        let (line, length, seam) =
            (frame.hairline(), frame.length(), first_right as f64 * frame.lane_width());
        if self.has_gap() {
            frame.rect(seam + line..seam + frame.lane_width(), 0.0..length + line, frame.theme.background);
        } else {
            frame.rect(seam..frame.track_width(), 0.0..length, frame.theme.text.with_opacity(0.07));
            frame.rect(seam - frame.px(1.0)..seam + line + frame.px(1.0), 0.0..length, frame.theme.bar_line);
        }
    }

    fn hatch_over(frame: &mut Frame<'_>, span: Span) {
        if let Some(rise) =
            frame.window(span.start, span.end).filter(|rise| rise.end - rise.start > frame.px(2.0))
        {
            let lines = hatch(Rect::new(0.0, rise.start, frame.track_width(), rise.end), frame.px(10.0));
            frame.stroke(&lines, Affine::IDENTITY, frame.hairline(), frame.theme.signature.with_opacity(0.3));
        }
    }

    /// Repeated rows are hatched; skipped ones have no height, so a heavy line stands for them.
    fn paint_jump(frame: &mut Frame<'_>, jump: &Jump) {
        Self::hatch_over(frame, Span { start: jump.beat, end: jump.beat + jump.length });
        if frame.span.contains(jump.beat) {
            let rise = frame.rise(jump.beat);
            frame.rect(
                0.0..frame.track_width(),
                rise - frame.hairline()..rise + frame.px(2.0),
                frame.theme.signature,
            );
        }
    }
}

impl Painter for PanelPainter {
    fn track(&self) -> Track {
        Track {
            lanes: self.objects.layout.lanes() + usize::from(self.has_gap()),
            lane_width: LANE_WIDTH,
            padding: 20.0,
            time_runs_up: false,
            default_axis: self.default_axis,
            numbers_beats: false,
        }
    }

    fn wanted_scale(&self, axis: &Axis) -> f64 {
        let mut gaps = Gaps::per(self.perceived_beat);
        for lane in 0..self.objects.layout.lanes() as u8 {
            let own = self.objects.steps.iter().filter(|step| step.lane == lane && step.is_played());
            gaps.add(axis, own.map(|step| step.beat));
        }
        (LANE_WIDTH * 0.9 / gaps.tightest_common()).clamp(60.0, 130.0) / self.perceived_beat
    }

    fn overhang(&self, _: Span) -> Overhang {
        Overhang { left: 2.0, right: 4.0 }
    }

    fn labels(&self, comments: &[Marker]) -> Vec<Label> {
        let jumps = self
            .objects
            .jumps
            .iter()
            .map(|jump| Label::new(jump.beat, LabelKind::Signature, jump.describe().to_string()));
        let factors = self.objects.factors.iter().filter(|_| self.shows_speed);
        let factors =
            factors.map(|factor| Label::new(factor.beat, LabelKind::Remark, factor.describe().to_string()));
        let sections =
            comments.iter().map(|section| Label::with_text(section.beat, LabelKind::Section, &section.text));
        jumps.chain(factors).chain(sections).collect()
    }

    fn layers(&self) -> &'static [Layer] {
        &[Layer::Speed]
    }

    fn chosen_colors(&self) -> &'static [Swatch] {
        &[]
    }

    fn paint_backdrop(&self, frame: &mut Frame<'_>, _: Overhang) {
        self.paint_pads(frame);
        self.objects.jumps.iter().for_each(|jump| Self::paint_jump(frame, jump));
        // On the time axis only a warp's pauses show, and those are played.
        let warps = if frame.axis.kind == AxisKind::Beat { frame.timing.warps() } else { &[] };
        for warp in frame.sample(frame.span.overlapping(warps, |warp| (warp.beat, warp.end))) {
            Self::hatch_over(frame, Span { start: warp.beat, end: warp.end });
        }
    }

    fn paint(&self, frame: &mut Frame<'_>) {
        let (span, near) = (frame.span, self.reach.touching(&self.objects.steps, frame.span));
        // Fakes lie under all else, and take no real step's place in a crowded column.
        for is_fake in [true, false] {
            let steps = frame.sample_among(near, |step| {
                step.is_fake == is_fake && step.end >= span.start && Self::is_drawn(frame, step)
            });
            for step in &steps {
                arrows::paint_body(frame, step, &self.x(frame, step), self.color(frame, step));
            }
            // Where arrows overlap, the one to be stepped first lies on top.
            for step in steps.into_iter().rev().filter(|step| span.contains(step.beat)) {
                let (panel, x) = (self.objects.layout.panel(step.lane.into()), self.x(frame, step));
                self.arrows.paint_head(frame, step, panel, &x, self.color(frame, step));
            }
        }
    }

    fn paint_technique(&self, frame: &mut Frame<'_>, technique: &Technique) {
        let steps = &self.objects.steps;
        for index in frame.sample_indices(frame.span.indices(steps, |step| step.beat)).rev() {
            let Some(foot) = technique.plays[index].limb else { continue };
            let x = self.x(frame, &steps[index]);
            let centre = Point::new(x.start.midpoint(x.end), frame.rise(steps[index].beat));
            Letter::of(foot).paint(frame, centre, 6.2, Letter::disc(foot == Limb::Right));
        }
    }

    fn diagram_size(&self) -> Size {
        diagram::size(self.objects.layout)
    }

    fn paint_diagram(&self, frame: &mut Frame<'_>, now: Beat, technique: &Technique) {
        diagram::paint(frame, &self.objects, (now, technique), |frame, step| self.color(frame, step));
    }

    fn technique_legend(&self) -> Vec<LegendExample> {
        legend::technique_samples(self.objects.layout.game)
    }

    fn legend(&self) -> Vec<LegendExample> {
        legend::samples(self.objects.layout.game)
    }

    fn for_each_object(&self, visit: &mut dyn FnMut(&dyn Object, &Locate<'_>)) {
        self.objects.iter().for_each(|step| visit(&step, &|frame, _| Some(self.locate(frame, step.0))));
    }
}
