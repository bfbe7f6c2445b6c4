//! The Beat Saber painter. Seen from above a note's layer is lost, so the layout has to show it some other way.

mod arcs;
mod arrangement;
mod colors;
mod frames;
mod front_view;
mod glyphs;
mod hand_lines;
mod legend;
mod links;
mod places;
mod posts;
mod scroll_rate;
mod turns;
mod twelve_lanes;
mod walls;

use std::sync::Arc;

use kurbo::{Point, Rect, Size};
use lanesheet_core::games::beatsaber::{BACKHAND, BeatSaberObject, FOREHAND, LANES, Objects, RESET};
use lanesheet_core::games::{Object, Technique};
use lanesheet_core::{Beat, Marker, Seconds, Timing};

use self::arrangement::Arrangement;
use self::frames::Frames;
use self::posts::Posts;
use self::scroll_rate::ScrollRate;
use self::twelve_lanes::TwelveLanes;
use self::walls::Walls;
use crate::layout::{Axis, IntervalIndex, Overhang, Span, Track};
use crate::paint::{Frame, Label, LabelKind, LegendExample, Letter, Locate, Painter, Swatch, Target};
use crate::view::{AxisKind, Layout};

pub(crate) struct BeatSaberPainter {
    /// Without the fakes, which are never drawn.
    objects: Arc<Objects>,
    layout: Layout,
    arrangement: Box<dyn Arrangement>,
    walls: Walls,
    arcs: IntervalIndex,
    chains: IntervalIndex,
    /// Without the gutter for turns.
    overhang: Overhang,
    seconds_per_beat: f64,
}

impl BeatSaberPainter {
    pub fn new(objects: &Arc<Objects>, layout: Layout, timing: &Timing) -> Self {
        let objects =
            if objects.fakes() == 0 { Arc::clone(objects) } else { Arc::new(objects.without_fakes()) };
        let (swings, walls) = (objects.swings(timing), Walls::new(&objects.walls));
        let arrangement: Box<dyn Arrangement> = match layout {
            Layout::Posts => Box::new(Posts::new(&objects, &swings, timing)),
            Layout::Lanes => Box::new(TwelveLanes::new(ScrollRate::of_hands(&swings))),
            Layout::Frames => Box::new(Frames::new(&objects, &swings, &walls, timing)),
        };
        Self {
            overhang: overhang(&objects, &*arrangement),
            arcs: IntervalIndex::new(objects.arcs.iter().map(|arc| (arc.beat, arc.tail_beat))),
            chains: IntervalIndex::new(objects.chains.iter().map(|chain| (chain.beat, chain.tail_beat))),
            seconds_per_beat: 60.0 / timing.main_bpm(),
            objects,
            layout,
            arrangement,
            walls,
        }
    }

    /// `index` is the object's place among the notes and then the bombs.
    fn locate(&self, frame: &Frame<'_>, object: BeatSaberObject<'_>, index: usize, pointed: Beat) -> Target {
        let arrangement = &*self.arrangement;
        let around = |point, side: f64| Rect::from_center_size(point, Size::new(side, side) * frame.ratio);
        let (bounds, depth) = match object {
            BeatSaberObject::Note(note) => (arrangement.bounds(frame, index, note.beat, note.cell), 0.0),
            BeatSaberObject::Bomb(bomb) => (arrangement.bounds(frame, index, bomb.beat, bomb.cell), 0.05),
            BeatSaberObject::Chain(chain) => {
                let tail = arrangement.point(frame, chain.tail_beat.min(frame.span.end), chain.tail);
                (
                    around(arrangement.point(frame, chain.beat, chain.head), 28.0).union(around(tail, 28.0)),
                    0.3,
                )
            }
            BeatSaberObject::Arc(arc) => (around(arcs::point_at(frame, arc, arrangement, pointed), 8.0), 0.4),
            BeatSaberObject::Wall(wall) if arrangement.is_from_above() => (walls::bounds(frame, wall), 0.6),
            BeatSaberObject::Wall(wall) => {
                (around(arrangement.point(frame, wall.beat.max(frame.span.start), wall.cell), 12.0), 0.6)
            }
        };
        Target { bounds, depth }
    }
}

/// Room for what mods put beside the grid, for arcs, and for the marks of walls.
fn overhang(objects: &Objects, arrangement: &dyn Arrangement) -> Overhang {
    if !arrangement.is_from_above() {
        return Overhang::default();
    }
    let cells = objects.notes.iter().map(|note| note.cell).chain(objects.bombs.iter().map(|bomb| bomb.cell));
    let lanes = cells.map(|cell| places::on_sheet(cell).lane);
    let (leftmost, rightmost) =
        lanes.fold((0.0, LANES as f32 - 1.0), |(left, right), lane| (lane.min(left), lane.max(right)));
    let least = if objects.arcs.is_empty() { walls::MARGIN } else { arcs::SWING };
    let room = |lanes: f32| (f64::from(lanes) * arrangement.lane_width()).max(least);
    Overhang { left: room(-leftmost), right: room(rightmost + 1.0 - LANES as f32) }
}

impl Painter for BeatSaberPainter {
    fn track(&self) -> Track {
        let is_from_above = self.arrangement.is_from_above();
        Track {
            lanes: if is_from_above { LANES } else { 1 },
            lane_width: self.arrangement.lane_width(),
            padding: if is_from_above { 18.0 } else { 28.0 },
            time_runs_up: true,
            default_axis: AxisKind::Time,
            numbers_beats: true,
        }
    }

    fn wanted_scale(&self, _: &Axis) -> f64 {
        self.arrangement.scroll_rate().0 * self.seconds_per_beat
    }

    fn overhang(&self, _: Span) -> Overhang {
        let gutter = if self.objects.turns.is_empty() { 0.0 } else { turns::GUTTER };
        Overhang { right: self.overhang.right + gutter, ..self.overhang }
    }

    fn labels(&self, _: &[Marker]) -> Vec<Label> {
        self.objects
            .bookmarks
            .iter()
            .map(|bookmark| Label::with_text(bookmark.beat, LabelKind::Section, &bookmark.text))
            .collect()
    }

    fn chosen_colors(&self) -> &'static [Swatch] {
        &colors::HANDS
    }

    fn paint_backdrop(&self, frame: &mut Frame<'_>, _: Overhang) {
        self.arrangement.paint_backdrop(frame);
        turns::paint(frame, &self.objects.turns, self.overhang.right);
    }

    fn paint(&self, frame: &mut Frame<'_>) {
        let (objects, arrangement, span) = (&*self.objects, &*self.arrangement, frame.span);
        if arrangement.is_from_above() {
            self.walls.paint(frame);
        }
        let reaches_here = |head: Beat, tail: Beat| head.max(tail).max(Beat::ZERO) >= span.start;
        let near_arcs = self.arcs.touching(&objects.arcs, span);
        for arc in frame.sample_among(near_arcs, |arc| reaches_here(arc.beat, arc.tail_beat)) {
            arcs::paint(frame, arc, arrangement);
        }
        let near_chains = self.chains.touching(&objects.chains, span);
        let chains = frame.sample_among(near_chains, |chain| reaches_here(chain.beat, chain.tail_beat));
        arrangement.paint(frame, objects, &chains);
    }

    fn paint_technique(&self, frame: &mut Frame<'_>, technique: &Technique) {
        self.arrangement.paint_resets(frame);
        let notes = &self.objects.notes;
        for index in frame.sample_indices(frame.span.indices(notes, |note| note.beat)) {
            let (play, note) = (&technique.plays[index], &notes[index]);
            let is_backhand = play.is_in(&BACKHAND);
            if is_backhand || play.is_in(&FOREHAND) {
                let bounds = self.arrangement.bounds(frame, index, note.beat, note.cell);
                let (radius, disc) = if play.is_in(&RESET) {
                    (6.5, Some(frame.theme.color(colors::RESET)))
                } else {
                    (4.8, Letter::disc(is_backhand))
                };
                let letter = if is_backhand { Letter::B } else { Letter::F };
                letter.paint(frame, Point::new(bounds.x0, bounds.y1), radius, disc);
            }
        }
    }

    fn technique_legend(&self) -> Vec<LegendExample> {
        legend::technique_samples()
    }

    fn legend(&self) -> Vec<LegendExample> {
        legend::samples(self.layout)
    }

    fn for_each_object(&self, visit: &mut dyn FnMut(&dyn Object, &Locate<'_>)) {
        for (index, object) in self.objects.iter().enumerate() {
            visit(&object, &|frame, pointed| Some(self.locate(frame, object, index, pointed)));
        }
    }

    fn diagram_size(&self) -> Size {
        front_view::SIZE
    }

    /// The next swing, once it is near.
    fn paint_diagram(&self, frame: &mut Frame<'_>, now: Beat, _: &Technique) {
        let notes = &self.objects.notes;
        let next = notes.get(notes.partition_point(|note| note.beat < now)).map(|note| note.beat);
        let is_near = |beat: &Beat| frame.timing.time_at(*beat) - frame.timing.time_at(now) < Seconds(1.0);
        let beat = next.filter(is_near).unwrap_or(now);
        front_view::paint(frame, &self.objects, beat);
    }

    fn front_view_size(&self) -> Option<Size> {
        Some(front_view::SIZE)
    }

    fn paint_front_view(&self, frame: &mut Frame<'_>, beat: Beat) {
        front_view::paint(frame, &self.objects, beat);
    }
}
