//! Which hand takes each button. While one hand turns its knob, the other takes every button.

use lanesheet_locales::message;

use super::object::resting_hand;
use super::{Laser, Objects};
use crate::games::{Pattern, Play, Technique};
use crate::model::{Beat, Note, Seconds, Timing};

/// A note that one hand takes while the other is on its knob.
pub static ONE_HAND: Pattern = Pattern { code: "one-hand", name: message!("one-hand"), strain: 1.0 };
/// Such a note on the busy hand's side.
pub static HAND_TRIP: Pattern = Pattern { code: "hand-trip", name: message!("hand-trip"), strain: 3.0 };
pub(super) static BOTH_KNOBS: Pattern =
    Pattern { code: "both-knobs", name: message!("both-knobs"), strain: 2.0 };
pub(super) static JACK: Pattern = Pattern { code: "jack", name: message!("jack"), strain: 1.0 };

/// 16th notes at 120 BPM.
const MAX_JACK_GAP: Seconds = Seconds(0.126);

/// The ranges in which one knob must be turned: sorted, disjoint, and with both ends included.
pub(super) struct Turns(pub Vec<(Beat, Beat)>);

impl Turns {
    pub fn of(sections: &[Laser]) -> Self {
        let mut turns: Vec<(Beat, Beat)> = Vec::new();
        for points in sections.iter().map(|laser| &laser.points) {
            for (index, point) in points.iter().enumerate() {
                let moves_until =
                    points.get(index + 1).filter(|next| next.from != point.to).map(|next| next.beat);
                let Some(end) = moves_until.or(point.is_slam().then_some(point.beat)) else { continue };
                match turns.last_mut().filter(|last| last.1 >= point.beat) {
                    Some(last) => last.1 = end,
                    None => turns.push((point.beat, end)),
                }
            }
        }
        Self(turns)
    }

    /// A hold may be let go as a turn begins.
    fn meets(&self, note: &Note) -> bool {
        let next = self.0.get(self.0.partition_point(|turn| turn.1 < note.beat));
        next.is_some_and(|turn| turn.0 <= note.beat || turn.0 < note.end)
    }
}

pub(super) fn technique(objects: &Objects, timing: &Timing) -> Technique {
    let (turns, mut plays) = (objects.lasers.each_ref().map(|sections| Turns::of(sections)), Vec::new());
    for (lane, notes) in objects.buttons.iter().enumerate() {
        let mut previous = Seconds(f64::NEG_INFINITY);
        for note in notes {
            let (mut play, time) =
                (play_of(lane, turns.each_ref().map(|knob| knob.meets(note))), timing.time_at(note.beat));
            play.patterns.extend((time - previous <= MAX_JACK_GAP).then_some(&JACK));
            plays.push(play);
            previous = time;
        }
    }
    Technique {
        plays,
        patterns: vec![&ONE_HAND, &HAND_TRIP, &BOTH_KNOBS, &JACK],
        order_patterns: vec![&ONE_HAND, &HAND_TRIP],
        limb_names: [message!("left-hand"), message!("right-hand")],
    }
}

fn play_of(lane: usize, is_busy: [bool; 2]) -> Play {
    let own = resting_hand(lane);
    let (limb, patterns) = match [own, own.other()].map(|hand| is_busy[hand as usize]) {
        [false, false] => (own, vec![]),
        [false, true] => (own, vec![&ONE_HAND]),
        [true, false] => (own.other(), vec![&HAND_TRIP, &ONE_HAND]),
        [true, true] => (own, vec![&BOTH_KNOBS]),
    };
    Play { limb: Some(limb), patterns }
}
