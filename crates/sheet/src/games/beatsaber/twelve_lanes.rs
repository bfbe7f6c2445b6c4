//! Each of the grid's lanes as three, one for each layer.

use kurbo::{Point, Rect, Size};
use lanesheet_core::Beat;
use lanesheet_core::games::beatsaber::{Cell, Chain, LANES, LAYERS, Objects};

use super::arrangement::Arrangement;
use super::glyphs::Glyphs;
use super::links::links;
use super::places::{on_line, on_sheet, paint_rhythm};
use super::scroll_rate::ScrollRate;
use crate::paint::Frame;

const RADIUS: f64 = 8.0;

pub(super) struct TwelveLanes {
    scroll_rate: ScrollRate,
    glyphs: Glyphs,
}

impl TwelveLanes {
    pub fn new(scroll_rate: ScrollRate) -> Self {
        Self { scroll_rate, glyphs: Glyphs::new() }
    }
}

impl Arrangement for TwelveLanes {
    fn lane_width(&self) -> f64 {
        LAYERS as f64 * (2.0 * RADIUS + 1.0)
    }

    fn scroll_rate(&self) -> ScrollRate {
        self.scroll_rate
    }

    fn point(&self, frame: &Frame<'_>, beat: Beat, cell: Cell) -> Point {
        let Cell { lane, layer } = on_sheet(cell);
        on_line(frame, beat, f64::from(lane) + (f64::from(layer) - 1.0) / LAYERS as f64)
    }

    fn bounds(&self, frame: &Frame<'_>, _: usize, beat: Beat, cell: Cell) -> Rect {
        Rect::from_center_size(self.point(frame, beat, cell), Size::new(2.0, 2.0) * frame.px(RADIUS))
    }

    /// Each lane's three layers get lighter from bottom to top.
    fn paint_backdrop(&self, frame: &mut Frame<'_>) {
        for (layer, lane) in (1..LAYERS).flat_map(|layer| (0..LANES).map(move |lane| (layer, lane))) {
            let edge =
                |layer: usize| ((lane as f64 + layer as f64 / LAYERS as f64) * frame.lane_width()).round();
            let color = frame.theme.text.with_opacity(0.035 * layer as f32);
            frame.rect(edge(layer)..edge(layer + 1), 0.0..frame.length(), color);
        }
    }

    /// Where notes overlap, the one to be cut first lies on top.
    fn paint(&self, frame: &mut Frame<'_>, objects: &Objects, chains: &[&Chain]) {
        let (span, radius) = (frame.span, RADIUS * frame.ratio);
        let notes = span.select(&objects.notes, |note| note.beat);
        for note in frame.sample(notes) {
            paint_rhythm(frame, note.beat, on_sheet(note.cell).lane.into());
        }
        for chain in chains {
            for link in links(chain).filter(|link| span.contains(link.beat)) {
                let centre = self.point(frame, link.beat, link.cell);
                self.glyphs.paint_link(frame, chain.hand, centre, radius, link.angle);
            }
        }
        for bomb in frame.sample(span.select(&objects.bombs, |bomb| bomb.beat)) {
            self.glyphs.paint_bomb(frame, self.point(frame, bomb.beat, bomb.cell), radius);
        }
        for note in frame.sample(notes).rev() {
            self.glyphs.paint_note(frame, note, self.point(frame, note.beat, note.cell), radius);
        }
    }
}
