use lanesheet_locales::{Message, message};

use super::object::{KINDS, button_name, knob_name};
use super::{BT_LANES, Effects, Objects, events, hands, mirror, profile, scroll};
use crate::games::object::{hands, retain_indices};
use crate::games::{ComboRun, Control, Event, Game, Gauge, Kind, LaneOrder, Lanes, Object, Score, Technique};
use crate::model::{Beat, Grouped, Timing};

impl Game for Objects {
    fn kinds(&self) -> &'static [&'static Kind] {
        &KINDS
    }

    fn for_each(&self, visit: &mut dyn FnMut(&dyn Object)) {
        self.iter().for_each(|object| visit(&object));
    }

    fn keep_only(&mut self, kept: &[usize]) {
        let mut is_next_kept = retain_indices(kept);
        self.buttons.iter_mut().for_each(|lane| lane.retain(|_| is_next_kept()));
        for knob in &mut self.lasers {
            knob.retain(|laser| {
                let is_kept = is_next_kept();
                // Its slams go or stay with it.
                laser.points.iter().filter(|point| point.is_slam()).for_each(|_| _ = is_next_kept());
                is_kept
            });
        }
        (self.spins, self.effects) = (Vec::new(), Effects::default());
    }

    fn events(&self) -> Vec<Event> {
        events::events(self)
    }

    fn score(&self, timing: &Timing) -> Score {
        let chain = self.max_chain(timing);
        let summary = message!("chain-summary", chain = Grouped(chain));
        Score { combos: vec![chain], max_score: None, combo_name: message!("max-chain"), summary }
    }

    fn for_each_combo(&self, timing: &Timing, visit: &mut dyn FnMut(ComboRun)) {
        self.for_each_link(timing, visit);
    }

    fn technique(&self, timing: &Timing) -> Technique {
        hands::technique(self, timing)
    }

    fn gauges(&self, timing: &Timing, technique: &Technique) -> Vec<Gauge> {
        profile::profile(self, timing, technique)
    }

    fn shares(&self) -> Vec<Message> {
        hands()
    }

    /// A knob's hits are its slams.
    fn controls(&self) -> Vec<Control> {
        let buttons = self.buttons.iter().enumerate().map(|(lane, notes)| Control {
            name: button_name(lane),
            bounds: match lane.checked_sub(BT_LANES) {
                None => [1.0 + lane as f32, 0.6, 1.0, 1.0],
                Some(side) => [1.25 + 2.0 * side as f32, 1.7, 1.5, 0.7],
            },
            is_round: false,
            count: notes.len(),
        });
        let knobs = self.lasers.iter().enumerate().map(|(knob, lasers)| Control {
            name: knob_name(knob),
            bounds: [5.0 * knob as f32, 0.0, 1.0, 1.0],
            is_round: true,
            count: lasers.iter().flat_map(|laser| &laser.points).filter(|point| point.is_slam()).count(),
        });
        buttons.chain(knobs).collect()
    }

    fn scroll(&self, timing: &Timing) -> Option<Vec<(Beat, f64)>> {
        Some(scroll::scroll(self, timing))
    }

    fn mirror(&mut self) {
        mirror::mirror(self);
    }

    fn lanes(&self) -> Option<Lanes> {
        Some(Lanes { count: BT_LANES, per_pad: BT_LANES, are_pads_apart: false })
    }

    fn reorder_lanes(&mut self, order: &LaneOrder) {
        order.apply(&mut self.buttons[..BT_LANES]);
    }
}
