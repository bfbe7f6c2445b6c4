use lanesheet_locales::message;

use super::row::MISSING;
use super::tick::Tick;
use crate::games::ksm::{Curve, Laser, LaserPoint};
use crate::model::{Beat, Code, Place, Report, quote};

/// Points this close or closer make a slam: a 32nd note.
const MAX_SLAM_PULSES: u64 = 30;
const LAST_POSITION: f64 = 50.0;

/// Turns one knob's characters in successive rows into laser sections.
pub(super) struct Knob {
    index: u8,
    /// The open section's points as the file has them, before slams are joined.
    written: Vec<WrittenPoint>,
    is_wide: bool,
    first_line: u32,
    /// Options for the next row: the place of a `laserrange`, and a curve.
    next_wide: Option<(u32, Beat)>,
    next_curve: Option<Curve>,
}

struct WrittenPoint {
    tick: Tick,
    position: f64,
    curve: Option<Curve>,
}

impl Knob {
    pub fn new(index: u8) -> Self {
        Self { index, written: Vec::new(), is_wide: false, first_line: 0, next_wide: None, next_curve: None }
    }

    pub fn set_range(&mut self, value: &str, line: u32, beat: Beat, report: &mut Report) {
        self.next_wide = (value == "2x").then_some((line, beat));
        if !matches!(value, "1x" | "2x") {
            let message = message!("bad-laser-range", value = quote(value));
            report.add(Code::IdleLaserRange, Place::line(line).at(beat), message);
        }
    }

    pub fn set_curve(&mut self, curve: Option<Curve>) {
        self.next_curve = curve;
    }

    #[inline(always)]
    pub fn forget_options(&mut self, report: &mut Report) {
        if let Some((line, beat)) = self.next_wide.take() {
            let message = message!("idle-laser-range");
            report.add(Code::IdleLaserRange, Place::line(line).at(beat), message);
        }
        self.next_curve = None;
    }

    #[inline(always)]
    pub fn take(&mut self, cell: u8, tick: Tick, line: u32, sections: &mut Vec<Laser>, report: &mut Report) {
        match cell {
            b':' | MISSING => {}
            b'-' if self.written.is_empty() => {}
            b'-' => sections.extend(self.close(report)),
            _ => self.add_point(cell, tick, line),
        }
        self.forget_options(report);
    }

    fn add_point(&mut self, cell: u8, tick: Tick, line: u32) {
        if self.written.is_empty() {
            self.is_wide = self.next_wide.take().is_some();
            self.first_line = line;
        }
        self.written.push(WrittenPoint {
            tick,
            position: position(cell, self.is_wide),
            curve: self.next_curve,
        });
    }

    fn close(&mut self, report: &mut Report) -> Option<Laser> {
        let laser = if let [only] = self.written.as_slice() {
            let place = Place::line(self.first_line).at(only.tick.beat());
            report.add(Code::OnePointLaser, place, message!("one-point-laser"));
            None
        } else {
            Some(Laser { knob: self.index, wide: self.is_wide, points: join_slams(&self.written) })
        };
        self.written.clear();
        laser
    }
}

fn position(cell: u8, is_wide: bool) -> f64 {
    let step = match cell {
        // Moved slightly, so that a wide laser can meet a normal one's ends.
        b'C' if is_wide => return 0.25,
        b'b' if is_wide => return 0.75,
        b'0'..=b'9' => cell - b'0',
        b'A'..=b'Z' => cell - b'A' + 10,
        b'a'..=b'o' => cell - b'a' + 36,
        _ => 0,
    };
    f64::from(step) / LAST_POSITION
}

/// Puts both ends of each slam at its first point's beat. The second point stays only if it starts another.
fn join_slams(written: &[WrittenPoint]) -> Vec<LaserPoint> {
    let mut points = Vec::with_capacity(written.len());
    let mut ends_a_slam = false;
    for (index, point) in written.iter().enumerate() {
        let slam_end = written.get(index + 1).filter(|next| {
            next.position != point.position && next.tick.whole_pulses_since(point.tick) <= MAX_SLAM_PULSES
        });
        if slam_end.is_some() || !ends_a_slam {
            let to = slam_end.unwrap_or(point).position;
            points.push(LaserPoint { beat: point.tick.beat(), from: point.position, to, curve: point.curve });
        }
        ends_a_slam = slam_end.is_some();
    }
    points
}
