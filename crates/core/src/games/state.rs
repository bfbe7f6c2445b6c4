//! The values that a diff compares. They are rounded, so that how a file spells a number plays no part.

use lanesheet_locales::{Message, message};

use crate::model::{Beat, Decimal};

/// Finer than any row, and coarse enough that 0.333 is a third.
const STEPS_PER_BEAT: f64 = 480.0;

/// An object's position within its beat. Two objects in one spot are the same object, perhaps changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    track: &'static str,
    position: [i64; 2],
}

/// The values that must be equal for something to be unchanged.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    numbers: Vec<i64>,
    texts: Vec<String>,
    /// The states of a long object along its length, by step.
    course: Vec<(i64, State)>,
}

/// Something at a beat that is no object, such as a tempo or a camera move.
#[derive(Debug, Clone, PartialEq)]
pub struct Event {
    /// Where it happens.
    pub beat: Beat,
    /// The same for all events of one sort.
    pub spot: Spot,
    /// What is compared.
    pub state: State,
    /// What it is called: `tempo`.
    pub name: Message,
    /// What is said of its state: `174 BPM`.
    pub value: Message,
}

impl Spot {
    pub(crate) fn new(track: &'static str, position: [f64; 2]) -> Self {
        Self { track, position: position.map(thousandths) }
    }
}

impl State {
    pub(crate) fn numbers(mut self, numbers: impl IntoIterator<Item = f64>) -> Self {
        self.numbers.extend(numbers.into_iter().map(thousandths));
        self
    }

    pub(crate) fn beat(mut self, beat: Beat) -> Self {
        self.numbers.push(steps(beat));
        self
    }

    pub(crate) fn text(mut self, text: &str) -> Self {
        self.texts.push(text.to_owned());
        self
    }

    /// Adds what an object is like from a beat on. Beats come in order.
    pub(crate) fn at(mut self, beat: Beat, state: Self) -> Self {
        self.course.push((steps(beat), state));
        self
    }

    /// The beats at which two courses diverge, unsorted.
    pub(crate) fn divergences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Beat> + 'a {
        [(self, other), (other, self)].into_iter().flat_map(|(one, other)| {
            let own = one.course.iter().filter(|point| other.course.binary_search(point).is_err());
            own.map(|(step, _)| Beat(*step as f64 / STEPS_PER_BEAT))
        })
    }
}

impl Event {
    /// An event whose state is only its text.
    pub(crate) fn of_text(beat: Beat, track: &'static str, name: Message, text: &str) -> Self {
        Self::new(beat, track, name, State::default().text(text), Message::verbatim(text))
    }

    pub(crate) fn new(beat: Beat, track: &'static str, name: Message, state: State, value: Message) -> Self {
        Self { beat, spot: Spot::new(track, [0.0; 2]), state, name, value }
    }
}

/// A beat in the steps that are compared.
pub(crate) fn steps(beat: Beat) -> i64 {
    // The epsilon makes a beat that is exactly between two steps always round the same way.
    (beat.0 * STEPS_PER_BEAT + 1e-6).round() as i64
}

/// `length 1.5`, of the length as it is compared.
pub(crate) fn length_in_steps(length: Beat) -> Message {
    message!("length", beats = Decimal(steps(length) as f64 / STEPS_PER_BEAT))
}

fn thousandths(number: f64) -> i64 {
    (number * 1000.0).round() as i64
}
