//! Chips and holds.

use std::ops::Range;

use kurbo::Rect;
use lanesheet_core::games::ksm::{BT_LANES, Objects};
use lanesheet_core::{Beat, Note};

use super::colors::{BT_CHIP, BT_HOLD, BT_HOLD_EDGE, FX, KEY_SOUND};
use crate::color::Color;
use crate::paint::{Emphasis, Frame};

const BT_CHIP_HEIGHT: f64 = 4.0;
/// How far an FX chip shows above and below a BT chip, and so below a slam.
const FX_CHIP_MARGIN: f64 = 2.0;
/// How far past its own beat a closing slam and its tail reach.
const SLAM_REACH: Beat = Beat(0.2);

/// A chip's or a hold's rectangle within the column.
struct Block {
    lane: usize,
    note: Note,
    x: Range<f64>,
    rise: Range<f64>,
}

pub(super) fn paint_fx_holds(frame: &mut Frame<'_>, objects: &Objects) {
    let color = frame.theme.object(FX);
    let holds = holds(frame, objects.fx(), 0.0);
    paint_holds(frame, &holds, color.with_opacity(0.5), color.with_opacity(0.9));
}

pub(super) fn paint_bt_holds(frame: &mut Frame<'_>, objects: &Objects) {
    let holds = holds(frame, objects.bt(), frame.px(2.0));
    let body = match frame.theme.emphasis {
        // Mixed with the track, or the body would merge with its edge.
        Emphasis::Tinted(tint) => tint.mixed(frame.theme.track, 0.4),
        Emphasis::Normal | Emphasis::Dimmed => frame.theme.object(BT_HOLD),
    };
    paint_holds(frame, &holds, body, frame.theme.object(BT_HOLD_EDGE));
}

pub(super) fn paint_fx_chips(frame: &mut Frame<'_>, objects: &Objects) {
    let chips = chips(frame, objects.fx(), 0.0, frame.px(FX_CHIP_MARGIN));
    paint_fx(frame, objects, &chips);
}

/// A laser's colour over orange is grey or pink, so a chip under one is painted again, all but its far edge.
pub(super) fn paint_fx_chips_through_lasers(frame: &mut Frame<'_>, objects: &Objects) {
    let is_under_laser = |beat: Beat| {
        objects.lasers.iter().any(|knob| {
            let started = &knob[..knob.partition_point(|laser| laser.start() <= beat)];
            started.last().is_some_and(|laser| laser.end() + SLAM_REACH >= beat)
        })
    };
    let mut chips = chips(frame, objects.fx(), 0.0, frame.px(FX_CHIP_MARGIN));
    chips.retain(|chip| is_under_laser(chip.note.beat));
    chips.iter_mut().for_each(|chip| chip.rise.end -= frame.px(FX_CHIP_MARGIN + 1.0));
    paint_fx(frame, objects, &chips);
}

fn paint_fx(frame: &mut Frame<'_>, objects: &Objects, chips: &[Block]) {
    paint_chips(frame, chips, |frame, chip| {
        frame.rhythm_color(chip.note.beat).unwrap_or(frame.theme.object(FX))
    });
    for chip in
        chips.iter().filter(|chip| objects.effects.has_key_sound(BT_LANES + chip.lane, chip.note.beat))
    {
        // A slit as well as a colour, for print and for colour-blind eyes.
        let inset = |range: &Range<f64>| range.start + frame.px(3.0)..range.end - frame.px(3.0);
        let (slit_x, slit_rise) = (inset(&chip.x), inset(&chip.rise));
        frame.rect(chip.x.clone(), chip.rise.clone(), frame.theme.object(KEY_SOUND));
        frame.rect(slit_x, slit_rise, frame.theme.object(FX).mixed(frame.theme.outline, 0.45));
    }
}

pub(super) fn paint_bt_chips(frame: &mut Frame<'_>, objects: &Objects) {
    let chips = chips(frame, objects.bt(), frame.hairline(), 0.0);
    paint_chips(frame, &chips, |frame, chip| {
        frame.rhythm_color(chip.note.beat).unwrap_or(match has_outlines(frame) {
            true => frame.theme.object(BT_CHIP),
            false => frame.theme.object_text(),
        })
    });
}

pub(super) fn bounds(frame: &Frame<'_>, lane: usize, note: Note) -> Rect {
    let (index, lanes) = lane.checked_sub(BT_LANES).map_or((lane as f64, 1.0), |side| (side as f64, 2.0));
    let (width, rise) = (lanes * frame.lane_width(), frame.clamped(note.beat, note.end));
    Rect::new(
        index * width,
        rise.start,
        (index + 1.0) * width,
        rise.end.max(rise.start + frame.px(BT_CHIP_HEIGHT)),
    )
}

/// On a very small sheet, outlines would be thicker than their chips.
fn has_outlines(frame: &Frame<'_>) -> bool {
    frame.size >= 1.0 || frame.ratio >= 0.6
}

/// All the outlines go first, so that none covers part of a close neighbour.
fn paint_chips(frame: &mut Frame<'_>, chips: &[Block], color: fn(&Frame<'_>, &Block) -> Color) {
    let (line, has_outlines) = (frame.hairline(), has_outlines(frame));
    let outlined = |range: &Range<f64>| range.start - line..range.end + line;
    for chip in chips.iter().filter(|_| has_outlines) {
        frame.rect(outlined(&chip.x), outlined(&chip.rise), frame.theme.outline);
    }
    for chip in chips {
        frame.rect(chip.x.clone(), chip.rise.clone(), color(frame, chip));
    }
}

/// Only true ends get a cap, so a hold that goes on into the next column looks open.
fn paint_holds(frame: &mut Frame<'_>, holds: &[Block], body: Color, edge: Color) {
    let line = frame.hairline();
    for hold in holds {
        frame.rect(hold.x.clone(), hold.rise.clone(), body);
    }
    for Block { note, x, rise, .. } in holds {
        frame.rect(x.start..x.start + line, rise.clone(), edge);
        frame.rect(x.end - line..x.end, rise.clone(), edge);
        let between = x.start + line..x.end - line;
        if frame.span.contains(note.beat) {
            frame.rect(between.clone(), rise.start..rise.end.min(rise.start + frame.px(2.0)), edge);
        }
        if note.end <= frame.span.end {
            frame.rect(between, rise.start.max(rise.end - line)..rise.end, edge);
        }
    }
}

fn chips(frame: &Frame<'_>, lanes: &[Vec<Note>], inset: f64, margin: f64) -> Vec<Block> {
    blocks(frame, lanes, inset, |note| {
        let rise = frame.rise(note.beat);
        (!note.is_hold() && frame.span.contains(note.beat))
            .then(|| rise - margin..rise + frame.px(BT_CHIP_HEIGHT) + margin)
    })
}

fn holds(frame: &Frame<'_>, lanes: &[Vec<Note>], inset: f64) -> Vec<Block> {
    blocks(frame, lanes, inset, |note| {
        let rise = frame.window(note.beat, note.end)?;
        Some(rise.start..rise.end.max(rise.start + frame.hairline()))
    })
}

fn blocks(
    frame: &Frame<'_>,
    lanes: &[Vec<Note>],
    inset: f64,
    rise: impl Fn(&Note) -> Option<Range<f64>>,
) -> Vec<Block> {
    let width = frame.track_width() / lanes.len() as f64;
    let mut blocks = Vec::new();
    for (lane, notes) in lanes.iter().enumerate() {
        let x = lane as f64 * width + frame.hairline() + inset..(lane + 1) as f64 * width - inset;
        let visible = frame.notes(notes);
        blocks.extend(
            visible.filter_map(|note| Some(Block { lane, note: *note, x: x.clone(), rise: rise(note)? })),
        );
    }
    blocks
}
