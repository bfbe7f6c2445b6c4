use lanesheet_locales::{Message, message};

use super::{Spot, State};
use crate::model::Beat;

/// A kind of object, such as a BT chip or a bomb.
#[derive(Debug, PartialEq)]
pub struct Kind {
    /// Its stable name in JSON.
    pub code: &'static str,
    /// What one is called.
    pub name: Message,
    /// What several are called.
    pub plural: Message,
    /// Whether the player must act at its start. These are the notes of "notes per second".
    pub is_hit: bool,
}

/// What sets an object apart from others of its kind, place and length.
#[derive(Debug, Clone, PartialEq)]
pub struct Detail {
    /// What sort of detail it is: `Effect`.
    pub name: Message,
    /// The detail itself: `Gate;8`.
    pub value: Message,
}

/// One of a chart's objects, of any game.
pub trait Object {
    /// What it is.
    fn kind(&self) -> &'static Kind;

    /// Where it starts and where it ends, which is never earlier.
    fn extent(&self) -> (Beat, Beat);

    /// Which lane, panel, knob or hand it is for, as a player would say it.
    fn place(&self) -> Message;

    /// Its sound, direction or size.
    fn detail(&self) -> Option<Detail>;

    /// Which of its game's shares it counts toward, if it counts toward any.
    fn share(&self) -> Option<usize>;

    /// Whose combo it counts toward, where each player has one.
    fn player(&self) -> usize {
        0
    }

    /// Where it stands and all that a diff compares besides its extent. `None` for a part of another object.
    fn state(&self) -> Option<(Spot, State)>;

    /// What a diff says of its state.
    fn describe_state(&self) -> Option<Message> {
        self.detail().map(|detail| detail.value)
    }

    /// Where it starts.
    fn beat(&self) -> Beat {
        self.extent().0
    }

    /// Its kind and its place: `FX hold · L`.
    fn name(&self) -> Message {
        message!("object-name", kind = &self.kind().name, place = self.place())
    }
}

/// A predicate for `retain` that keeps the items whose indices are in `kept`, which is sorted.
pub(super) fn retain_indices(kept: &[usize]) -> impl FnMut() -> bool {
    let (mut kept, mut indices) = (kept.iter().peekable(), 0..);
    move || {
        let index = indices.next();
        kept.next_if(|kept| Some(**kept) == index).is_some()
    }
}

/// The shares of a game that is played with two hands.
pub(super) fn hands() -> Vec<Message> {
    vec![message!("left-hand"), message!("right-hand")]
}
