//! One view from the front for each moment, at its true time. Close ones stand on alternate sides.

use kurbo::{Point, Rect, Size};
use lanesheet_core::games::beatsaber::{Cell, Chain, LANES, LAYERS, Objects, Swing};
use lanesheet_core::{Beat, Seconds, SortByNumber, Timing};

use super::arrangement::Arrangement;
use super::colors::WALL;
use super::front_view::cell_centre;
use super::glyphs::Glyphs;
use super::links::links;
use super::scroll_rate::ScrollRate;
use super::walls::Walls;
use crate::layout::MIN_FIT_RATIO;
use crate::paint::{Emphasis, Frame};

const CELL: f64 = 15.0;
const RADIUS: f64 = 6.2;
/// Between the two sides, where each moment has a tick at its time.
const CENTRE_GAP: f64 = 18.0;
const INSET: f64 = 3.0;
/// From one view to the next on the same side.
const PITCH: f64 = LAYERS as f64 * CELL + 3.0;
/// Swings that start this close are played together.
const TOGETHER: Seconds = Seconds(0.04);
/// Bombs come in dense streams, of which a view shows this much.
const BOMB_RUN: Seconds = Seconds(0.12);

pub(super) struct Frames {
    /// In order of beat.
    moments: Vec<Moment>,
    /// For each note and then each bomb, the index of its moment.
    moment_of: Vec<usize>,
    scroll_rate: ScrollRate,
    glyphs: Glyphs,
}

struct Moment {
    beat: Beat,
    time: Seconds,
    is_right: bool,
    /// Indices into `moment_of`.
    members: Vec<usize>,
    /// In lanes and layers.
    walls: Vec<Rect>,
}

impl Frames {
    pub fn new(objects: &Objects, swings: &[Swing], walls: &Walls, timing: &Timing) -> Self {
        let swings = swings.iter().map(|swing| (swing.beat, TOGETHER, swing.notes.clone()));
        let bombs = objects.bombs.iter().zip(objects.notes.len()..);
        let bombs = bombs.map(|(bomb, index)| (bomb.beat, BOMB_RUN, vec![index]));
        let mut arrivals: Vec<_> =
            swings.chain(bombs).chain(walls.starts().map(|beat| (beat, BOMB_RUN, Vec::new()))).collect();
        arrivals.sort_by_number(|arrival| arrival.0);

        let (mut moments, mut moment_of) =
            (Vec::<Moment>::new(), vec![0; objects.notes.len() + objects.bombs.len()]);
        for (beat, reach, members) in arrivals {
            let time = timing.time_at(beat);
            if moments.last().is_none_or(|last| time - last.time > reach) {
                moments.push(Moment { beat, time, is_right: false, members: Vec::new(), walls: Vec::new() });
            }
            let index = moments.len() - 1;
            members.iter().for_each(|member| moment_of[*member] = index);
            if members.is_empty() || moments[index].beat == beat {
                moments[index].walls = walls.faces_at(beat);
            }
            moments[index].members.extend(members);
        }

        let every_other = moments.array_windows().map(|[first, _, third]| third.time - first.time);
        let scroll_rate = ScrollRate::for_pitch(PITCH / MIN_FIT_RATIO, every_other.collect(), 220.0..=900.0);
        let mut latest = [Seconds(f64::NEG_INFINITY); 2];
        for moment in &mut moments {
            moment.is_right =
                moment.time - latest[0] < scroll_rate.time_of(PITCH - 1.0) && latest[1] < latest[0];
            latest[usize::from(moment.is_right)] = moment.time;
        }
        Self { moments, moment_of, scroll_rate, glyphs: Glyphs::new() }
    }

    fn paint_view(frame: &mut Frame<'_>, moment: &Moment) {
        let (view, line, theme) = (view_bounds(frame, moment), frame.hairline(), frame.theme);
        let cell = frame.px(CELL);
        // A diff's changes lie on the views of the chart under them.
        if !matches!(theme.emphasis, Emphasis::Tinted(_)) {
            let (rise, middle) =
                (frame.rise(moment.beat.max(Beat::ZERO)), (frame.track_width() / 2.0).round());
            let tick = if moment.is_right { middle..view.x0 } else { view.x1..middle + line };
            frame.rect(
                tick,
                rise..rise + frame.px(2.0),
                frame.rhythm_color(moment.beat).unwrap_or(theme.muted_text),
            );
            frame.rect(
                view.x0 - line..view.x1 + line,
                view.y0 - line..view.y1 + line,
                theme.raised.mixed(theme.muted_text, 0.3),
            );
            frame.rect(view.x0..view.x1, view.y0..view.y1, theme.raised.mixed(theme.track, 0.4));
            for x in (1..LANES).map(|lane| view.x0 + lane as f64 * cell) {
                frame.rect(x..x + line, view.y0..view.y1, theme.raised);
            }
            for rise in (1..LAYERS).map(|layer| view.y0 + layer as f64 * cell) {
                frame.rect(view.x0..view.x1, rise..rise + line, theme.raised);
            }
        }
        for face in &moment.walls {
            let face = (face.scale_from_origin(cell) + view.origin().to_vec2()).round();
            frame.rect(face.x0..face.x1, face.y0..face.y1, theme.object(WALL).with_opacity(0.4));
        }
    }
}

fn view_bounds(frame: &Frame<'_>, moment: &Moment) -> Rect {
    let size = Size::new(LANES as f64, LAYERS as f64) * frame.px(CELL);
    let left =
        if moment.is_right { frame.track_width() - frame.px(INSET) - size.width } else { frame.px(INSET) };
    let rise = frame.rise(moment.beat.max(frame.span.start));
    Rect::from_origin_size((left, rise - (size.height / 2.0).floor()), size)
}

fn centre(frame: &Frame<'_>, moment: &Moment, cell: Cell) -> Point {
    let inside = Cell {
        lane: cell.lane.clamp(0.0, LANES as f32 - 1.0),
        layer: cell.layer.clamp(0.0, LAYERS as f32 - 1.0),
    };
    view_bounds(frame, moment).origin() + cell_centre(inside) * frame.px(CELL)
}

impl Arrangement for Frames {
    fn lane_width(&self) -> f64 {
        2.0 * (INSET + LANES as f64 * CELL) + CENTRE_GAP
    }

    fn scroll_rate(&self) -> ScrollRate {
        self.scroll_rate
    }

    fn is_from_above(&self) -> bool {
        false
    }

    /// The point lies between the two sides.
    fn point(&self, frame: &Frame<'_>, beat: Beat, cell: Cell) -> Point {
        let from_middle = f64::from(cell.lane.clamp(0.0, LANES as f32 - 1.0)) - 1.5;
        Point::new(frame.track_width() / 2.0 + from_middle * frame.px(3.0), frame.rise(beat.max(Beat::ZERO)))
    }

    fn bounds(&self, frame: &Frame<'_>, index: usize, _: Beat, cell: Cell) -> Rect {
        let at = centre(frame, &self.moments[self.moment_of[index]], cell);
        Rect::from_center_size(at, Size::new(1.0, 1.0) * frame.px(CELL))
    }

    fn paint(&self, frame: &mut Frame<'_>, objects: &Objects, chains: &[&Chain]) {
        let (here, radius) = (frame.span.select(&self.moments, |moment| moment.beat), RADIUS * frame.ratio);
        frame.sample(here).rev().for_each(|moment| Self::paint_view(frame, moment));
        for chain in chains {
            let home = objects.head_of(chain).map(|head| &self.moments[self.moment_of[head]]);
            let Some(moment) = home.filter(|moment| frame.span.contains(moment.beat)) else { continue };
            for link in links(chain) {
                self.glyphs.paint_link(
                    frame,
                    chain.hand,
                    centre(frame, moment, link.cell),
                    radius,
                    link.angle,
                );
            }
        }
        let members: Vec<usize> = here.iter().flat_map(|moment| &moment.members).copied().collect();
        for &member in frame.sample(&members).rev() {
            let moment = &self.moments[self.moment_of[member]];
            match objects.notes.get(member) {
                Some(note) => self.glyphs.paint_note(frame, note, centre(frame, moment, note.cell), radius),
                None => {
                    let cell = objects.bombs[member - objects.notes.len()].cell;
                    self.glyphs.paint_bomb(frame, centre(frame, moment, cell), radius);
                }
            }
        }
    }
}
