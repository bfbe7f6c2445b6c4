//! The default layout: each note at its true time, with a post of three pips beside it for its layers.

use std::collections::BTreeMap;

use kurbo::{Point, Rect, Size};
use lanesheet_core::games::beatsaber::{Cell, Chain, Hand, LAYERS, Note, Objects, Swing};
use lanesheet_core::{Beat, Seconds, SortByNumber, Timing};

use super::arrangement::Arrangement;
use super::colors::BOMB;
use super::glyphs::Glyphs;
use super::hand_lines::HandLines;
use super::links::{Link, links};
use super::places::{on_line, on_sheet, paint_rhythm};
use super::scroll_rate::ScrollRate;
use crate::paint::Frame;

const LANE_WIDTH: f64 = 36.0;
const RADIUS: f64 = 9.5;
/// The radius of two notes that share a lane.
const SHARED_RADIUS: f64 = 6.5;
const BOMB_SHARE: f64 = 0.8;
/// In lanes. A glyph stands left of its lane's middle, to leave room for its pips.
const GLYPH_SHIFT: f64 = -0.08;
/// A chain this short is cut in one swing, so its links are part of its head.
const QUICK_CHAIN: Beat = Beat(0.26);

pub(super) struct Posts {
    /// In order of beat.
    posts: Vec<Post>,
    /// For each note and then each bomb, the index of its post.
    post_of: Vec<usize>,
    lines: HandLines,
    scroll_rate: ScrollRate,
    glyphs: Glyphs,
}

/// What one swing cuts in one lane, or the bombs of one lane and moment.
struct Post {
    beat: Beat,
    lane: f32,
    /// The note whose shape is drawn. None for bombs.
    note: Option<Note>,
    layers: [bool; LAYERS],
    /// -1 or 1 for the half of the lane that it keeps to, where another is too close; else 0.
    side: i8,
    /// Indices into `post_of`.
    members: Vec<usize>,
}

impl Post {
    fn new(beat: Beat, cell: Cell, note: Option<Note>) -> Self {
        Self { beat, lane: on_sheet(cell).lane, note, layers: [false; LAYERS], side: 0, members: Vec::new() }
    }

    fn is_in_lane_of(&self, cell: Cell) -> bool {
        (self.lane - on_sheet(cell).lane).abs() < 0.5
    }

    fn light(&mut self, cell: Cell) {
        self.layers[(cell.layer.round() as usize).min(LAYERS - 1)] = true;
    }

    /// In lanes.
    fn across(&self) -> f64 {
        f64::from(self.lane) + if self.side == 0 { GLYPH_SHIFT } else { 0.25 * f64::from(self.side) - 0.05 }
    }

    fn radius(&self) -> f64 {
        if self.side == 0 { RADIUS } else { SHARED_RADIUS }
    }

    /// Each hand keeps to its own side.
    fn own_side(&self) -> Option<i8> {
        self.note.map(|note| if note.hand == Hand::Left { -1 } else { 1 })
    }
}

impl Posts {
    pub fn new(objects: &Objects, swings: &[Swing], timing: &Timing) -> Self {
        let (scroll_rate, mut posts) = (ScrollRate::of_hands(swings), Vec::new());
        swings.iter().for_each(|swing| add_swing(&mut posts, swing, &objects.notes));
        add_bombs(&mut posts, objects);
        posts.sort_by_number(|post| post.beat);
        separate_overlapping(&mut posts, scroll_rate.time_of(1.7 * RADIUS), timing);

        let mut post_of = vec![0; objects.notes.len() + objects.bombs.len()];
        for (index, post) in posts.iter().enumerate() {
            post.members.iter().for_each(|member| post_of[*member] = index);
        }
        for chain in &objects.chains {
            let Some(head) = objects.head_of(chain) else { continue };
            let post = &mut posts[post_of[head]];
            links(chain).filter(|link| is_part_of_head(chain, link)).for_each(|link| post.light(link.cell));
        }
        let mut lines = HandLines::default();
        for swing in swings {
            let lanes = swing.notes.iter().map(|note| posts[post_of[*note]].across());
            lines.add(swing, lanes.sum::<f64>() / swing.notes.len() as f64);
        }
        Self { posts, post_of, lines, scroll_rate, glyphs: Glyphs::new() }
    }

    fn paint_post(&self, frame: &mut Frame<'_>, post: &Post) {
        let (centre, radius) = (on_line(frame, post.beat, post.across()), post.radius() * frame.ratio);
        match &post.note {
            Some(note) => self.glyphs.paint_whole_note(frame, note, centre, radius),
            None => self.glyphs.paint_bomb(frame, centre, radius * BOMB_SHARE),
        }
        // On a sheet this small pips are only noise.
        if frame.ratio < 0.5 {
            return;
        }
        let [reach, width, height] = if post.side == 0 { [12.0, 4.0, 5.0] } else { [7.0, 3.0, 4.0] };
        let (left, height) = (centre.x.floor() + frame.px(reach), frame.px(height));
        let (pitch, theme) = (height + frame.hairline(), frame.theme);
        let lit = if post.note.is_some() { theme.object_text() } else { theme.object(BOMB) };
        for (layer, is_lit) in post.layers.into_iter().enumerate() {
            let bottom = (centre.y - height / 2.0).round() + (layer as f64 - 1.0) * pitch;
            let color = if is_lit { lit } else { theme.raised.mixed(theme.muted_text, 0.16) };
            frame.rect(left..left + frame.px(width), bottom..bottom + height, color);
        }
    }
}

fn add_swing(posts: &mut Vec<Post>, swing: &Swing, notes: &[Note]) {
    let first = posts.len();
    for &index in &swing.notes {
        let note = notes[index];
        let place =
            (first..posts.len()).find(|post| posts[*post].is_in_lane_of(note.cell)).unwrap_or_else(|| {
                posts.push(Post::new(note.beat, note.cell, Some(note)));
                posts.len() - 1
            });
        let post = &mut posts[place];
        // An arrow is shown in preference to a dot.
        if post.note.is_some_and(|shown| shown.dot && !note.dot) {
            post.note = Some(note);
        }
        post.light(note.cell);
        post.members.push(index);
    }
}

fn add_bombs(posts: &mut Vec<Post>, objects: &Objects) {
    let (mut latest, mut indices) = (BTreeMap::new(), objects.notes.len()..);
    for bomb in &objects.bombs {
        let place = latest.entry(lane_key(on_sheet(bomb.cell).lane)).or_insert(posts.len());
        if posts.get(*place).is_none_or(|post| bomb.beat - post.beat > Beat(0.02)) {
            *place = posts.len();
            posts.push(Post::new(bomb.beat, bomb.cell, None));
        }
        posts[*place].light(bomb.cell);
        posts[*place].members.extend(indices.next());
    }
}

/// Moves two posts that would overlap side by side. Bombs may lie on each other.
fn separate_overlapping(posts: &mut [Post], too_close: Seconds, timing: &Timing) {
    let mut latest = BTreeMap::new();
    for index in 0..posts.len() {
        let (lane, is_note) = (lane_key(posts[index].lane), posts[index].note.is_some());
        let time = timing.time_at(posts[index].beat);
        let near = |is_note: bool| latest.get(&(lane, is_note)).filter(|(_, last)| time - *last < too_close);
        if let Some(&(before, _)) = near(true).or(near(false).filter(|_| is_note)) {
            let before: usize = before;
            if posts[before].side == 0 {
                let opposite = posts[index].own_side().map(|side| -side);
                posts[before].side = posts[before].own_side().or(opposite).unwrap_or(-1);
            }
            posts[index].side = -posts[before].side;
        }
        latest.insert((lane, is_note), (index, time));
    }
}

fn lane_key(lane: f32) -> i8 {
    lane.round() as i8
}

fn is_part_of_head(chain: &Chain, link: &Link) -> bool {
    chain.tail_beat - chain.beat <= QUICK_CHAIN && (link.cell.lane - chain.head.lane).abs() < 0.5
}

impl Arrangement for Posts {
    fn lane_width(&self) -> f64 {
        LANE_WIDTH
    }

    fn scroll_rate(&self) -> ScrollRate {
        self.scroll_rate
    }

    fn point(&self, frame: &Frame<'_>, beat: Beat, cell: Cell) -> Point {
        on_line(frame, beat, f64::from(on_sheet(cell).lane) + GLYPH_SHIFT)
    }

    fn bounds(&self, frame: &Frame<'_>, index: usize, _: Beat, _: Cell) -> Rect {
        let post = &self.posts[self.post_of[index]];
        let size = Size::new(2.0, 2.0) * frame.px(post.radius());
        Rect::from_center_size(on_line(frame, post.beat.max(frame.span.start), post.across()), size)
    }

    fn paint_resets(&self, frame: &mut Frame<'_>) {
        self.lines.paint_resets(frame);
    }

    fn paint(&self, frame: &mut Frame<'_>, _: &Objects, chains: &[&Chain]) {
        let span = frame.span;
        self.lines.paint(frame);
        for chain in chains {
            for link in links(chain).filter(|link| span.contains(link.beat) && !is_part_of_head(chain, link))
            {
                let centre = self.point(frame, link.beat, link.cell);
                self.glyphs.paint_link(frame, chain.hand, centre, RADIUS * frame.ratio, link.angle);
            }
        }
        let here = span.select(&self.posts, |post| post.beat);
        for post in frame.sample_among(here, |post| post.note.is_none()) {
            self.paint_post(frame, post);
        }
        let notes = frame.sample_among(here, |post| post.note.is_some());
        notes.iter().for_each(|post| paint_rhythm(frame, post.beat, post.lane.into()));
        notes.iter().rev().for_each(|post| self.paint_post(frame, post));
    }
}
