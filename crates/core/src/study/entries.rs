//! A chart as a flat list of comparable things: its objects, and its events of timing, sound and camera.

use std::cmp::Ordering;
use std::collections::HashMap;

use lanesheet_locales::{Message, message};

use super::events::shared_events;
use crate::chart::Chart;
use crate::games::{Event, Object, Spot, State, length_in_steps, steps};
use crate::model::Beat;

pub(super) struct Entry {
    pub beat: Beat,
    pub end: Beat,
    pub source: Source,
    place: (i64, Spot),
    pub state: State,
}

pub(super) enum Source {
    /// The object with this index, which is described only if it has changed.
    Object(usize),
    Event(Box<Description>),
}

/// An entry's name and state, in words.
#[derive(Clone)]
pub(super) struct Description {
    name: Message,
    state: Option<Message>,
}

/// Describes some of one chart's entries.
pub(super) struct Describer(HashMap<usize, Description>);

impl Entry {
    pub fn order(&self, other: &Self) -> Ordering {
        self.place_order(other).then_with(|| self.state.cmp(&other.state))
    }

    pub fn place_order(&self, other: &Self) -> Ordering {
        self.place.cmp(&other.place)
    }

    fn of_event(Event { beat, spot, state, name, value }: Event) -> Self {
        let source = Source::Event(Box::new(Description { name, state: Some(value) }));
        Self { beat, end: beat, source, place: (steps(beat), spot), state }
    }
}

/// Sorted by [`Entry::order`].
pub(super) fn entries(chart: &Chart) -> Vec<Entry> {
    let (game, mut entries, mut indices) = (chart.objects.game(), Vec::new(), 0..);
    game.for_each(&mut |object| {
        if let (Some(index), Some((spot, state))) = (indices.next(), object.state()) {
            let (beat, end) = object.extent();
            let state = if end > beat { state.beat(end) } else { state };
            entries.push(Entry {
                beat,
                end,
                source: Source::Object(index),
                place: (steps(beat), spot),
                state,
            });
        }
    });
    let events = shared_events(chart).chain(game.events());
    entries.extend(events.filter(|event| event.beat <= chart.timing.end()).map(Entry::of_event));
    entries.sort_by(Entry::order);
    entries
}

/// The sorted indices of those entries that are objects.
pub(super) fn object_indices<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<usize> {
    let index = |entry: &Entry| if let Source::Object(index) = entry.source { Some(index) } else { None };
    let mut indices: Vec<usize> = entries.filter_map(index).collect();
    indices.sort_unstable();
    indices
}

impl Describer {
    pub fn new<'a>(chart: &Chart, entries: impl Iterator<Item = &'a Entry>) -> Self {
        let (wanted, mut descriptions, mut indices) = (object_indices(entries), HashMap::new(), 0..);
        chart.objects.game().for_each(&mut |object| {
            let index = indices.next().filter(|index| wanted.binary_search(index).is_ok());
            descriptions.extend(index.map(|index| (index, Description::of(object))));
        });
        Self(descriptions)
    }

    pub fn describe<'a>(&'a self, entry: &'a Entry) -> &'a Description {
        match &entry.source {
            Source::Object(index) => &self.0[index],
            Source::Event(description) => description,
        }
    }
}

impl Description {
    fn of(object: &dyn Object) -> Self {
        let (beat, end) = object.extent();
        let length = (end > beat).then(|| length_in_steps(end - beat));
        let parts: Vec<Message> = length.into_iter().chain(object.describe_state()).collect();
        Self { name: object.name(), state: (!parts.is_empty()).then(|| Message::list(parts)) }
    }

    pub fn whole(&self) -> Message {
        match &self.state {
            Some(state) => message!("name-and-state", name = &self.name, state = state),
            None => self.name.clone(),
        }
    }

    pub fn change_from(&self, old: &Self) -> Message {
        if old.name != self.name {
            return message!("old-to-new", old = old.whole(), new = self.whole());
        }
        let or_plain = |state: &Option<Message>| state.clone().unwrap_or(message!("plain-state"));
        let state = match old.state == self.state {
            true => message!("reshaped"),
            false => message!("old-to-new", old = or_plain(&old.state), new = or_plain(&self.state)),
        };
        message!("name-and-state", name = &self.name, state = state)
    }
}
