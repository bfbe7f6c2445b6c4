//! The rotations of a 90° or 360° map, in a gutter beside lanes that stay straight.

use kurbo::Affine;
use lanesheet_core::games::beatsaber::Rotation;
use lanesheet_core::message;

use crate::paint::shapes::polygon;
use crate::paint::{Align, Frame, LABEL_SIZE, LINE_HEIGHT};

pub(super) const GUTTER: f64 = 40.0;
const ARROW_LENGTH: f64 = 7.0;

/// An arrowhead points the way to turn. It is hollow if the notes on its line come before the turn.
pub(super) fn paint(frame: &mut Frame<'_>, turns: &[Rotation], overhang: f64) {
    let (left, length, color) =
        (frame.track_width() + frame.px(overhang + 3.0), frame.px(ARROW_LENGTH), frame.theme.graph);
    let arrowhead = polygon(&[(0.5, 0.0), (-0.5, 0.6), (-0.5, -0.6)]);
    let moments: Vec<&[Rotation]> = frame
        .span
        .select(turns, |turn| turn.beat)
        .chunk_by(|a, b| a.beat == b.beat && a.late == b.late)
        .collect();
    let (mut free_from, mut last) = (f64::NEG_INFINITY, None);
    for moment in frame.sample(&moments) {
        let degrees: f64 = moment.iter().map(|turn| f64::from(turn.degrees)).sum();
        if degrees == 0.0 {
            continue;
        }
        // A late turn is drawn one line after an early turn on the same beat.
        let shares_beat = last.replace(moment[0].beat) == Some(moment[0].beat);
        let rise =
            frame.rise(moment[0].beat).max(0.0) + if shares_beat { frame.px(LINE_HEIGHT) } else { 0.0 };
        let place = Affine::translate((left + length / 2.0, rise))
            * Affine::scale_non_uniform(length * degrees.signum(), length);
        match moment[0].late {
            true => frame.stroke(&arrowhead, place, 1.2 * frame.ratio, color),
            false => frame.fill(&arrowhead, place, color),
        }
        if rise >= free_from {
            // Above its line, along which a bookmark's tick may run.
            let text = message!("degrees", degrees = degrees.abs().min(999.0).round()).to_string();
            frame.text(
                &text,
                left + length + frame.px(3.0),
                rise + frame.px(2.0),
                Align::Left,
                LABEL_SIZE,
                color,
            );
            free_from = rise + frame.px(LINE_HEIGHT);
        }
    }
}
