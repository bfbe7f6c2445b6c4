//! The chart as read so far.

use lanesheet_locales::message;

use super::buttons::Buttons;
use super::lasers::Knob;
use super::row::Row;
use super::spin;
use super::tick::Tick;
use crate::formats::ksm_rules::check_spin;
use crate::games::ksm::{Curve, Objects};
use crate::model::{Beat, Code, Marker, Place, Report, Signature, TimingParts, quote};

pub(super) struct Body {
    pub objects: Objects,
    pub timing: TimingParts,
    pub comments: Vec<Marker>,
    pub report: Report,
    pub buttons: Buttons,
    pub knobs: [Knob; 2],
    pub signature: Signature,
    /// A graph's curve may be written before its point, so these wait for the end.
    pub graph_curves: Vec<GraphCurve>,
    /// One for each spin.
    spin_lines: Vec<u32>,
}

pub(super) struct GraphCurve {
    pub graph: &'static str,
    pub line: u32,
    pub beat: Beat,
    pub curve: Option<Curve>,
}

impl Body {
    pub fn new() -> Self {
        Self {
            objects: Objects::default(),
            timing: TimingParts::default(),
            comments: Vec::new(),
            report: Report::default(),
            buttons: Buttons::default(),
            knobs: [Knob::new(0), Knob::new(1)],
            signature: Signature::COMMON,
            graph_curves: Vec::new(),
            spin_lines: Vec::new(),
        }
    }

    pub fn check_bar(&mut self, place: Place<'_>, has_trailing_space: bool) {
        if has_trailing_space {
            self.report.add(Code::BarWithSpace, place, message!("bar-with-space"));
        }
    }

    pub fn place_row(&mut self, row: Row, line: u32, tick: Tick) {
        self.buttons.take(row, tick.beat(), &mut self.objects);
        let ([left, right], [left_lasers, right_lasers]) = (&mut self.knobs, &mut self.objects.lasers);
        left.take(row.laser(0), tick, line, left_lasers, &mut self.report);
        right.take(row.laser(1), tick, line, right_lasers, &mut self.report);
    }

    /// A row with a spin, or a damaged one.
    pub fn place_other_row(&mut self, text: &str, line: u32, tick: Tick) {
        let (row, after) = Row::parse(text);
        let spin = spin::parse(after, tick.beat());
        let has_shape = matches!(text.as_bytes(), [_, _, _, _, b'|', _, _, b'|', ..]);
        if !(has_shape && row.is_well_formed() && (after.is_empty() || spin.is_some())) {
            let message = message!("ksh-malformed-row", row = quote(text));
            self.report.add(Code::MalformedRow, Place::line(line).at(tick.beat()), message);
        }
        self.objects.spins.extend(spin);
        self.spin_lines.extend(spin.map(|_| line));
        self.place_row(row, line, tick);
    }

    /// Options for the next row do not cross a bar line.
    pub fn forget_options(&mut self) {
        self.buttons.forget_options();
        self.knobs.iter_mut().for_each(|knob| knob.forget_options(&mut self.report));
    }

    /// Ends any open hold or laser, and resolves what depends on later lines.
    pub fn close(&mut self, line: u32, end: Tick) {
        self.timing.end = end.beat();
        self.place_row(Row::EMPTY, line, end);
        for (spin, &line) in self.objects.spins.iter().zip(&self.spin_lines) {
            check_spin(&self.objects, spin, Place::line(line), &mut self.report);
        }
        for &GraphCurve { graph, line, beat, curve } in &self.graph_curves {
            if !self.objects.effects.bend(graph, beat, curve) {
                let message = message!("curve-without-point", graph = graph);
                self.report.add(Code::BadNumber, Place::line(line).at(beat), message);
            }
        }
    }
}
