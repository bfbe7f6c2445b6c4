//! The game turns a hand's two simultaneous notes onto the line that joins them, so one swing cuts both.

use super::objects::SAME_MOMENT;
use super::{Hand, Note};

const MAX_TURN: f32 = 40.0;

pub(crate) fn snap(notes: &mut [Note]) {
    for note in notes.iter_mut() {
        note.snapped_angle = note.angle;
    }
    for moment in notes.chunk_by_mut(|a, b| b.beat - a.beat <= SAME_MOMENT).filter(|moment| moment.len() > 1)
    {
        for hand in [Hand::Left, Hand::Right] {
            let mut own = moment.iter_mut().filter(|note| note.hand == hand && !note.fake);
            if let (Some(first), Some(second), None) = (own.next(), own.next(), own.next())
                && let Some(angle) = shared_angle(first, second)
            {
                (first.snapped_angle, second.snapped_angle) = (angle, angle);
            }
        }
    }
}

fn shared_angle(first: &Note, second: &Note) -> Option<f32> {
    if first.cell.is_at(second.cell) || !(first.dot || second.dot || first.angle == second.angle) {
        return None;
    }
    let (across, up) = (second.cell.lane - first.cell.lane, second.cell.layer - first.cell.layer);
    let line = across.atan2(-up).to_degrees();
    let Some(arrow) = [first, second].into_iter().find(|note| !note.dot) else {
        return Some(line.rem_euclid(180.0));
    };
    let turn = (line - arrow.angle + 90.0).rem_euclid(180.0) - 90.0;
    (turn.abs() <= MAX_TURN).then(|| (arrow.angle + turn).rem_euclid(360.0))
}
