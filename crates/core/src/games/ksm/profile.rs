//! The six-way profile that the arcade's players know. Its own formula is not public, so this one is ours.

use lanesheet_locales::{Message, message};

use super::Objects;
use super::hands::{BOTH_KNOBS, HAND_TRIP, JACK, ONE_HAND, Turns};
use crate::games::{Gauge, Technique};
use crate::model::{Decimal, Seconds, SortByNumber, Timing};

const PEAK_WINDOW: Seconds = Seconds(2.0);
/// What a slam counts as, in time spent turning.
const SLAM_TIME: f64 = 0.1;
/// A shorter chart would be all peak.
const MIN_SECONDS: f64 = 10.0;

pub(super) fn profile(objects: &Objects, timing: &Timing, technique: &Technique) -> Vec<Gauge> {
    let mut times: Vec<Seconds> =
        objects.buttons.iter().flatten().map(|note| timing.time_at(note.beat)).collect();
    times.sort_by_number(|time| *time);
    let seconds = timing.duration().0.max(MIN_SECONDS);
    let in_window = |(index, start): (usize, &Seconds)| {
        times.partition_point(|time| *time < *start + PEAK_WINDOW) - index
    };
    let peak = times.iter().enumerate().map(in_window).max().unwrap_or(0);

    let turns = objects.lasers.iter().flat_map(|sections| Turns::of(sections).0);
    let turning: f64 = turns.map(|(start, end)| (timing.time_at(end) - timing.time_at(start)).0).sum();
    let slams =
        objects.lasers.iter().flatten().flat_map(|laser| &laser.points).filter(|point| point.is_slam());
    let knobs = turning + slams.count() as f64 * SLAM_TIME;

    let count = |pattern| technique.counts(pattern).iter().sum::<usize>();
    let tricks = timing.tempos().len() - 1 + timing.stops().len() + objects.spins.len();
    let a_second = |amount: f64| (amount, message!("rate-a-second", rate = Decimal::tenths(amount)));
    let a_minute = |count: usize| {
        let amount = 60.0 * count as f64 / seconds;
        (amount, message!("rate-a-minute", rate = amount.round()))
    };
    let share = 100.0 * knobs / seconds;
    // Each full scale is about what the hardest charts reach.
    vec![
        axis("notes", message!("profile-notes"), a_second(times.len() as f64 / seconds), 12.0),
        axis("peak", message!("profile-peak"), a_second(peak as f64 / PEAK_WINDOW.0), 24.0),
        axis(
            "knobs",
            message!("profile-knobs"),
            (share, message!("share-of-time", share = share.round())),
            100.0,
        ),
        axis("one-hand", ONE_HAND.name.clone(), a_minute(count(&ONE_HAND)), 200.0),
        axis("hand-trip", HAND_TRIP.name.clone(), a_minute(count(&HAND_TRIP)), 50.0),
        axis(
            "tricky",
            message!("profile-tricky"),
            a_minute(count(&JACK) + count(&BOTH_KNOBS) + tricks),
            60.0,
        ),
    ]
}

fn axis(kind: &'static str, name: Message, (amount, value): (f64, Message), full: f64) -> Gauge {
    Gauge { kind, name, value, share: Some((amount / full).min(1.0)) }
}
