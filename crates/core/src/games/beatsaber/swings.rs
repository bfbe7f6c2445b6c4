//! Which notes are cut by one swing of a saber, and which way the wrist faces for it.

use serde::Serialize;

use super::{Hand, Note, Objects};
use crate::model::{Beat, Seconds, Timing};

/// The notes of a slider follow each other by a sixteenth of a beat or so, and by an eighth at the slowest.
const MAX_GAP: Seconds = Seconds(0.075);
/// In degrees. A saber that has to turn farther than this has turned back.
const MAX_TURN: f32 = 90.0;
/// A longer run of dots is swept through by many swings.
const MAX_NOTES: usize = 12;

/// One movement of one hand.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Swing {
    /// Whose it is.
    #[cfg_attr(feature = "typescript", tsify(type = "0 | 1"))]
    pub hand: Hand,
    /// Where it meets its first note.
    pub beat: Beat,
    /// When that is.
    pub time: Seconds,
    /// The direction of its first arrow, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub angle: Option<f32>,
    /// Whether it is a forehand, rather than a backhand.
    pub forehand: bool,
    /// The hand must first go back, with nothing to cut on the way.
    pub reset: bool,
    /// The indices of its notes, in order.
    pub notes: Vec<usize>,
}

impl Swing {
    /// After a rest this long, a swing no longer follows from the one before.
    pub const MAX_REST: Seconds = Seconds(1.6);

    /// The turn in degrees, from 0 to 180, if both have a direction.
    pub(super) fn turn_to(&self, angle: Option<f32>) -> Option<f32> {
        Some(turn_between(self.angle?, angle?))
    }

    fn can_take(&self, note: &Note, notes: &[Note]) -> bool {
        let comes_back =
            self.notes.iter().any(|own| notes[*own].cell.is_at(note.cell) && notes[*own].beat < note.beat);
        let is_along = self.turn_to((!note.dot).then_some(note.angle)).is_none_or(|turn| turn <= MAX_TURN);
        self.notes.len() < MAX_NOTES && is_along && !comes_back
    }

    /// Downward is a forehand and upward a backhand. A dot or a sideways cut is whichever comes next.
    fn follow(&mut self, previous: Option<&Self>) {
        let previous = previous.filter(|previous| self.time - previous.time <= Self::MAX_REST);
        let turn = previous.and_then(|previous| previous.turn_to(self.angle));
        self.forehand = match (self.angle.map(|angle| turn_between(0.0, angle)), previous) {
            (Some(..67.5), _) | (None, None) => true,
            (Some(112.5..), _) => false,
            (_, Some(previous)) => previous.forehand == turn.is_some_and(|turn| turn <= 45.0),
            // From rest, the palm leads toward the other hand.
            (Some(_), None) => self.angle.is_some_and(|angle| angle < 180.0) == (self.hand == Hand::Left),
        };
        let repeats = previous.is_some_and(|previous| previous.forehand == self.forehand);
        self.reset = turn.is_some_and(|turn| turn <= 45.0 || repeats && turn < 135.0);
    }
}

fn turn_between(one: f32, other: f32) -> f32 {
    ((other - one + 180.0).rem_euclid(360.0) - 180.0).abs()
}

impl Objects {
    /// The swings in order of beat, without fakes.
    pub fn swings(&self, timing: &Timing) -> Vec<Swing> {
        let (mut swings, mut latest) = (Vec::<Swing>::new(), [None; 2]);
        for (index, note) in self.notes.iter().enumerate().filter(|(_, note)| !note.fake) {
            let (time, Note { hand, beat, .. }) = (timing.time_at(note.beat), *note);
            let open = latest[hand as usize].filter(|&(swing, last): &(usize, Seconds)| {
                time - last <= MAX_GAP && swings[swing].can_take(note, &self.notes)
            });
            let place = open.map_or(swings.len(), |(swing, _)| swing);
            if open.is_none() {
                swings.push(Swing {
                    hand,
                    beat,
                    time,
                    angle: None,
                    forehand: true,
                    reset: false,
                    notes: Vec::new(),
                });
            }
            let swing = &mut swings[place];
            swing.angle = swing.angle.or((!note.dot).then_some(note.angle));
            swing.notes.push(index);
            latest[hand as usize] = Some((place, time));
        }
        let mut previous: [Option<&Swing>; 2] = [None; 2];
        for swing in &mut swings {
            let hand = swing.hand as usize;
            swing.follow(previous[hand]);
            previous[hand] = Some(swing);
        }
        swings
    }
}

/// Pairs of successive swings of one hand.
pub(super) fn successive(swings: &[Swing]) -> impl Iterator<Item = [&Swing; 2]> {
    let mut previous = [None; 2];
    swings.iter().filter_map(move |swing| Some([previous[swing.hand as usize].replace(swing)?, swing]))
}
