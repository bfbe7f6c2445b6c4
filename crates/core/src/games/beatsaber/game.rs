use lanesheet_locales::{Message, message};

use super::object::{KINDS, cell_name};
use super::{Cell, JumpSpeedEvent, LANES, LAYERS, Objects, Rotation, mirror, review, technique};
use crate::games::object::{hands, retain_indices};
use crate::games::{
    ComboRun, Control, Event, Game, Gauge, Kind, LaneOrder, Lanes, Object, Score, State, Technique,
};
use crate::model::{Beat, Decimal, Diagnostic, Grouped, Marker, Seconds, Timing};

impl Game for Objects {
    fn kinds(&self) -> &'static [&'static Kind] {
        &KINDS
    }

    fn for_each(&self, visit: &mut dyn FnMut(&dyn Object)) {
        self.iter().for_each(|object| visit(&object));
    }

    fn keep_only(&mut self, kept: &[usize]) {
        let mut is_next_kept = retain_indices(kept);
        self.notes.retain(|note| !note.fake && is_next_kept());
        self.bombs.retain(|bomb| !bomb.fake && is_next_kept());
        self.walls.retain(|wall| !wall.fake && is_next_kept());
        self.arcs.retain(|_| is_next_kept());
        self.chains.retain(|chain| !chain.fake && is_next_kept());
        (self.rotations, self.turns, self.bookmarks) = (Vec::new(), Vec::new(), Vec::new());
        self.jump_speed_events.clear();
    }

    fn events(&self) -> Vec<Event> {
        let event = |&Rotation { beat, late, degrees }: &Rotation| {
            let angle = message!("degrees", degrees = Decimal(degrees.into()));
            let value = if late { message!("late-rotation", angle = angle) } else { angle };
            let state = State::default().numbers([degrees.into(), late.into()]);
            Event::new(beat, "rotation", message!("event-rotation"), state, value)
        };
        let bookmark =
            |mark: &Marker| Event::of_text(mark.beat, "bookmark", message!("event-bookmark"), &mark.text);
        let jump_speeds = self.jump_speed_events.iter().map(describe_jump_speed_event);
        self.turns.iter().map(event).chain(self.bookmarks.iter().map(bookmark)).chain(jump_speeds).collect()
    }

    fn score(&self, _: &Timing) -> Score {
        let score = self.max_score();
        Score {
            combos: vec![self.max_combo()],
            max_score: Some(score),
            combo_name: message!("max-combo"),
            summary: message!("score-summary", score = Grouped(score)),
        }
    }

    /// A chain's links count where it ends, which is mostly within an eighth of a beat.
    fn for_each_combo(&self, _: &Timing, visit: &mut dyn FnMut(ComboRun)) {
        let notes = self.notes.iter().filter(|note| !note.fake).map(|note| (note.beat, 1));
        let chains =
            self.chains.iter().filter(|chain| !chain.fake).map(|chain| (chain.tail_beat, chain.links()));
        for (beat, count) in notes.chain(chains) {
            visit(ComboRun { count: count.into(), ..ComboRun::one(beat.max(Beat::ZERO)) });
        }
    }

    fn technique(&self, timing: &Timing) -> Technique {
        technique::technique(self, timing)
    }

    fn gauges(&self, timing: &Timing, _: &Technique) -> Vec<Gauge> {
        technique::gauges(self, timing)
    }

    fn has_review(&self) -> bool {
        true
    }

    fn review(&self, timing: &Timing, song: Option<Seconds>) -> Vec<Diagnostic> {
        review::review(self, timing, song)
    }

    fn shares(&self) -> Vec<Message> {
        hands()
    }

    fn controls(&self) -> Vec<Control> {
        let cells = (0..LAYERS).flat_map(|layer| (0..LANES).map(move |lane| (lane as f32, layer as f32)));
        let mut controls: Vec<Control> = cells
            .map(|(lane, layer)| Control {
                name: cell_name(Cell { lane, layer }),
                bounds: [lane, LAYERS as f32 - 1.0 - layer, 1.0, 1.0],
                is_round: false,
                count: 0,
            })
            .collect();
        // A mod's note outside the grid counts for the nearest cell.
        let nearest = |place: f32, count: usize| (place.round() as usize).min(count - 1);
        for Cell { lane, layer } in self.notes.iter().filter(|note| !note.fake).map(|note| note.cell) {
            controls[nearest(layer, LAYERS) * LANES + nearest(lane, LANES)].count += 1;
        }
        controls
    }

    fn mirror(&mut self) {
        mirror::mirror(self);
    }

    fn lanes(&self) -> Option<Lanes> {
        None
    }

    fn reorder_lanes(&mut self, _: &LaneOrder) {}

    fn get_jump_speed_range(&self) -> Option<[f64; 2]> {
        Some(self.get_jump_range()?.map(|jump| jump.speed))
    }

    fn remarks(&self) -> Vec<Message> {
        let count = self.fakes();
        (count > 0).then(|| message!("hidden-fakes", count = count)).into_iter().collect()
    }

    fn counts_in_beats(&self) -> bool {
        true
    }
}

fn describe_jump_speed_event(
    &JumpSpeedEvent { beat, delta, easing, keeps_previous }: &JumpSpeedEvent,
) -> Event {
    let (state, value) = if keeps_previous {
        (State::default(), message!("jump-speed-kept"))
    } else {
        let change = format!("{}{}", if delta < 0.0 { "" } else { "+" }, Decimal(delta));
        let value = message!("jump-speed-change", change = change, easing = easing);
        (State::default().numbers([delta, easing.into()]), value)
    };
    Event::new(beat, "jump speed event", message!("event-jump-speed"), state, value)
}
