//! The track, its lines and the measure numbers.

use std::ops::Range;

use lanesheet_core::{Beat, Timing, message};

use super::labels::{LABEL_GAP, LABEL_SIZE, LINE_HEIGHT};
use super::{Align, Frame, Swatch, ellipsize, text_width};
use crate::layout::{Column, Overhang, Span, Track};

/// Beat lines closer than this many CSS pixels would shade the track rather than rule it.
const MIN_BEAT_LINE_GAP: f64 = 7.0;
/// The same limit for bar lines.
const MIN_BAR_LINE_GAP: f64 = 9.0;

/// In device pixels. Between narrower lanes, lines would be all that shows.
const MIN_RULED_LANE_WIDTH: f64 = 6.0;
/// Measure numbers shrink with the sheet only to this share of their size, so that they still tell the place.
const MIN_NUMBER_SCALE: f64 = 0.75;
const BEAT_NUMBER_SHARE: f64 = 0.8;

const SELECTION: Swatch = Swatch::new(0x4c9fff, 0x1a6fe0);

/// The room that the chart's longest measure number needs, and the number of a beat if the game counts in those.
pub(crate) fn number_gutter(timing: &Timing, track: Track, size: f64) -> f64 {
    let digits = f64::from(timing.measures().len().ilog10() + 1).max(2.0);
    let measure = text_width("0", LABEL_SIZE) * digits * number_growth(size);
    let beat =
        text_width("0", LABEL_SIZE * BEAT_NUMBER_SHARE) * (timing.end().0.max(1.0).log10().floor() + 2.0);
    measure.max(if track.numbers_beats { beat } else { 0.0 }) + LABEL_GAP
}

fn number_growth(size: f64) -> f64 {
    (MIN_NUMBER_SCALE / size).max(1.0)
}

pub(crate) fn paint_lanes(frame: &mut Frame<'_>) {
    let (width, line, length) = (frame.track_width(), frame.hairline(), frame.length());
    frame.rect(0.0..width, 0.0..length, frame.theme.track);
    let step = if frame.lane_width() < MIN_RULED_LANE_WIDTH { frame.track.lanes } else { 1 };
    for lane in (0..=frame.track.lanes).step_by(step) {
        let x = lane as f64 * frame.lane_width();
        frame.rect(x..x + line, 0.0..length + line, frame.theme.lane_line);
    }
}

pub(crate) fn paint_measures(frame: &mut Frame<'_>, overhang: Overhang) {
    let (timing, width, line) = (frame.timing, frame.track_width(), frame.hairline());
    let measures = timing.measure_at(frame.span.start)..timing.measure_at(frame.span.end) + 1;
    paint_beat_lines(frame, measures.clone());
    let bars = measures.clone().map(|index| timing.measures()[index].beat).chain([timing.end()]);
    let mut free_from = 0.0;
    for beat in bars {
        let rise = frame.rise(beat);
        if frame.span.start <= beat && beat <= frame.span.end && rise >= free_from {
            frame.rect(0.0..width + line, rise..rise + line, frame.theme.bar_line);
            free_from = rise + frame.px(MIN_BAR_LINE_GAP);
        }
    }
    paint_numbers(frame, measures, overhang);
}

/// Tints the track, and more strongly behind its numbers.
pub(crate) fn paint_selection(frame: &mut Frame<'_>, selection: Span, column: &Column) {
    let Some(rise) = frame.window(selection.start, selection.end) else { return };
    let (color, gutter) = (frame.theme.color(SELECTION), (column.track_left - column.left) / frame.size);
    frame.rect(
        -(gutter * frame.ratio).floor()..-frame.px(column.overhang.left),
        rise.clone(),
        color.with_opacity(0.3),
    );
    frame.rect(0.0..frame.track_width(), rise, color.with_opacity(0.12));
}

/// Past the column's end, where no object is.
pub(crate) fn paint_thinning_notice(frame: &mut Frame<'_>) {
    let (text, rise) = (message!("thinned-column").to_string(), frame.length() + frame.px(6.0));
    frame.text(&text, 0.0, rise, Align::Left, LABEL_SIZE, frame.theme.stop);
}

/// In the padding above the column.
pub(crate) fn paint_name(frame: &mut Frame<'_>, name: &str) {
    let name = ellipsize(name, LABEL_SIZE, frame.track.width() + 24.0);
    let rise = match frame.track.time_runs_up {
        true => frame.length() + frame.px(frame.track.padding - LINE_HEIGHT),
        false => -frame.px(frame.track.padding - 1.0),
    };
    frame.text(&name, 0.0, rise, Align::Left, LABEL_SIZE, frame.theme.text);
}

fn paint_beat_lines(frame: &mut Frame<'_>, measures: Range<usize>) {
    let (width, line, closest) =
        (frame.track_width(), frame.hairline(), MIN_BEAT_LINE_GAP * frame.ratio / frame.size.min(1.0));
    for index in measures {
        let (measure, end) = (frame.timing.measures()[index], frame.timing.measure_end(index));
        let mut count = ((frame.span.start - measure.beat).0 / measure.count.0 - 1e-6).ceil().max(1.0);
        loop {
            let beat = measure.beat + Beat(count * measure.count.0);
            if beat > frame.span.end || beat > end - Beat(1e-6) {
                break;
            }
            let rise = frame.rise(beat);
            let roomy = frame.axis.beat(frame.axis.distance(beat) + closest / frame.scale);
            let counts_to_next = ((roomy - beat).0 / measure.count.0).ceil().max(1.0);
            if counts_to_next == 1.0 {
                frame.rect(line..width, rise..rise + line, frame.theme.beat_line);
            }
            count += counts_to_next;
        }
    }
}

/// Numbers stand clear of every object, and are left out where they would touch.
fn paint_numbers(frame: &mut Frame<'_>, measures: Range<usize>, overhang: Overhang) {
    let (x, growth) = (-frame.px(overhang.left + LABEL_GAP), number_growth(frame.size));
    let (color, line_height) = (frame.theme.muted_text, frame.px(LINE_HEIGHT * growth));
    let mut free_from = 0.0;
    for index in measures {
        let beat = frame.timing.measures()[index].beat;
        let rise = frame.rise(beat);
        if frame.span.contains(beat) && rise >= free_from {
            frame.text(&(index + 1).to_string(), x, rise, Align::Right, LABEL_SIZE * growth, color);
            frame.rect(x + frame.px(2.0)..0.0, rise..rise + frame.hairline(), frame.theme.lane_line);
            free_from = rise + line_height * growth.sqrt();
            if frame.track.numbers_beats && growth == 1.0 && beat.0.fract() == 0.0 {
                let text = message!("map-beat-label", beat = beat.0).to_string();
                let faint = color.mixed(frame.theme.background, 0.25);
                frame.text(&text, x, free_from, Align::Right, LABEL_SIZE * BEAT_NUMBER_SHARE, faint);
                free_from += line_height;
            }
        }
    }
}
