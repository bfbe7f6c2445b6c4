use std::any::Any;

use lanesheet_locales::{Message, message};

use super::step::KINDS;
use super::{Factor, FactorKind, Jump, Objects, Panel, Sharing, feet};
use crate::games::object::retain_indices;
use crate::games::{
    ComboRun, Control, Event, Game, GameId, Kind, LaneOrder, Lanes, Object, Score, State, Technique,
};
use crate::model::{Beat, Grouped, Seconds, Timing};

static STEP: Kind = Kind { code: "step", name: message!("step"), plural: message!("steps"), is_hit: false };
static JUMP: Kind = Kind { code: "jump", name: message!("jump"), plural: message!("jumps"), is_hit: false };

impl Objects {
    fn move_lanes(&mut self, destination: impl Fn(usize) -> usize) {
        self.steps.iter_mut().for_each(|step| step.lane = destination(step.lane.into()) as u8);
    }
}

impl Game for Objects {
    fn kinds(&self) -> &'static [&'static Kind] {
        &KINDS
    }

    fn for_each(&self, visit: &mut dyn FnMut(&dyn Object)) {
        self.iter().for_each(|step| visit(&step));
    }

    fn keep_only(&mut self, kept: &[usize]) {
        let mut is_next_kept = retain_indices(kept);
        self.steps.retain(|_| is_next_kept());
        (self.jumps, self.factors) = (Vec::new(), Vec::new());
    }

    fn events(&self) -> Vec<Event> {
        let factor = |factor: &Factor| {
            let (track, over) = match factor.kind {
                FactorKind::Scroll => ("scroll", [0.0; 2]),
                FactorKind::Speed(beats) => ("speed", [beats.0, 0.0]),
                FactorKind::TimedSpeed(seconds) => ("speed", [0.0, seconds.0]),
                FactorKind::Combo => ("combo", [0.0; 2]),
            };
            let state = State::default().numbers([factor.value]).numbers(over);
            Event::new(factor.beat, track, message!("event-effect"), state, factor.describe())
        };
        let jump = |jump: &Jump| {
            Event::new(
                jump.beat,
                "jump",
                message!("event-bunki"),
                State::default().numbers([jump.rows as f64]),
                jump.describe(),
            )
        };
        self.factors.iter().map(factor).chain(self.jumps.iter().map(jump)).collect()
    }

    /// Dancers count rows: each is a step, and one of several arrows is a jump too.
    fn groupings(&self) -> Vec<(&'static Kind, u32)> {
        let rows = self.steps.chunk_by(|a, b| a.beat == b.beat);
        let arrows = rows.map(|row| row.iter().filter(|step| step.is_played()).count());
        let rows_of = |least: usize| arrows.clone().filter(|count| *count >= least).count() as u32;
        if self.layout.game == GameId::Dance {
            vec![(&STEP, rows_of(1)), (&JUMP, rows_of(2))]
        } else {
            Vec::new()
        }
    }

    fn score(&self, _: &Timing) -> Score {
        let mut combos = vec![0_u64; if self.layout.sharing == Sharing::Apart { 2 } else { 1 }];
        for (player, combo) in (0..).zip(&mut combos) {
            let own = self.combo.iter().filter(|run| run.player == player);
            *combo = own.map(ComboRun::total).fold(0, u64::saturating_add);
        }
        let summary = match *combos {
            [left, right] => message!("couple-combo-summary", left = Grouped(left), right = Grouped(right)),
            _ => message!("combo-summary", combo = Grouped(combos[0])),
        };
        Score { combos, max_score: None, combo_name: message!("max-combo"), summary }
    }

    fn for_each_combo(&self, _: &Timing, visit: &mut dyn FnMut(ComboRun)) {
        self.combo.iter().copied().for_each(visit);
    }

    fn technique(&self, timing: &Timing) -> Technique {
        feet::technique(self, timing)
    }

    fn shares(&self) -> Vec<Message> {
        (0..self.layout.lanes()).map(|lane| self.layout.panel_name(lane)).collect()
    }

    fn controls(&self) -> Vec<Control> {
        let control = |lane: usize| {
            let Panel { pad, x, y } = self.layout.panel(lane);
            let steps = self.steps.iter().filter(|step| usize::from(step.lane) == lane && step.is_played());
            Control {
                name: self.layout.panel_name(lane),
                bounds: [3.2 * f32::from(pad) + f32::from(1 + x), f32::from(1 - y), 1.0, 1.0],
                is_round: false,
                count: steps.count(),
            }
        };
        (0..self.layout.lanes()).map(control).collect()
    }

    fn scroll(&self, _: &Timing) -> Option<Vec<(Beat, f64)>> {
        let scrolls = self.factors.iter().filter(|factor| factor.kind == FactorKind::Scroll);
        Some(scrolls.map(|factor| (factor.beat, factor.value)).collect())
    }

    fn spacing_at(&self, timing: &Timing, time: Seconds) -> f64 {
        let reached =
            &self.factors[..self.factors.partition_point(|factor| factor.beat <= timing.beat_at(time))];
        let mut speeds = reached.iter().rev().filter_map(|factor| match factor.kind {
            FactorKind::Speed(length) => Some((factor, timing.time_at(factor.beat + length))),
            FactorKind::TimedSpeed(seconds) => Some((factor, timing.time_at(factor.beat) + seconds)),
            FactorKind::Scroll | FactorKind::Combo => None,
        });
        let Some((speed, end)) = speeds.next() else { return 1.0 };
        let (start, before) =
            (timing.time_at(speed.beat), speeds.next().map_or(1.0, |(earlier, _)| earlier.value));
        let progress =
            if time < end && start < end { ((time - start).0 / (end - start).0).max(0.0) } else { 1.0 };
        before + (speed.value - before) * progress
    }

    fn mirror(&mut self) {
        let layout = self.layout;
        self.move_lanes(|lane| layout.mirrored(lane));
    }

    fn lanes(&self) -> Option<Lanes> {
        let (count, per_pad) = (self.layout.lanes(), self.layout.per_pad());
        let per_pad = if count.is_multiple_of(per_pad) { per_pad } else { count };
        Some(Lanes { count, per_pad, are_pads_apart: self.layout.sharing == Sharing::Apart })
    }

    fn reorder_lanes(&mut self, order: &LaneOrder) {
        self.move_lanes(|lane| order.destination(lane));
    }

    fn widen_for(&mut self, other: &dyn Game) {
        if let Some(other) = (other as &dyn Any).downcast_ref::<Self>() {
            let (own, wide) = (self.layout, self.layout.covering(other.layout));
            self.move_lanes(|lane| wide.lane_of(own.panel(lane)).unwrap_or(lane));
            self.layout = wide;
        }
    }
}
