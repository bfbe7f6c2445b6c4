//! Tempos, time signatures, stops and remarks, in the gutter to the right of a column.

use lanesheet_core::{Decimal, Measure, Signature, SortByNumber, Tempo, TempoGroups, Timing, message};

use super::label::{Label, LabelKind};
use super::{Align, Frame, text_width};
use crate::layout::{Overhang, Span};

pub(crate) const LABEL_SIZE: f64 = 10.0;
pub(crate) const LINE_HEIGHT: f64 = 11.0;
/// Between a label and the nearest object.
pub(crate) const LABEL_GAP: f64 = 4.0;
/// How many lines a label may move along to make room for another kind.
const MAX_NUDGE_LINES: usize = 3;
/// A chart with more timing changes than this has gimmicks, and only the changes that a player feels get text.
const MAX_TIMING_LABELS: usize = 60;
/// How many labels back the tempo of a column is looked for, which keeps layout linear.
const MAX_TEMPO_SEARCH: usize = 60;

pub(crate) struct Labels {
    /// In order of beat.
    labels: Vec<Label>,
    /// Overlapping stops, joined.
    stopped: Vec<Span>,
    tempo_varies: bool,
    tempo_groups: TempoGroups,
}

impl Labels {
    /// `others` are the painter's own.
    pub fn new(timing: &Timing, others: Vec<Label>) -> Self {
        let mut labels: Vec<Label> = Vec::new();
        let tempo_groups = timing.group_tempos();
        // In a run of quick changes, the longest lasting tempo is kept.
        for (tempo, duration) in timing.tempo_durations() {
            let text = Decimal(tempo_groups.get_nominal_bpm(tempo.bpm)).to_string();
            match labels.last_mut().filter(|last| last.text == text) {
                Some(same) => same.weight += duration.0,
                None => labels
                    .push(Label { weight: duration.0, ..Label::new(tempo.beat, LabelKind::Tempo, text) }),
            }
        }
        let tempo_varies = labels.len() > 1;
        if timing.signature_changes().any(|measure| measure.signature != Signature::COMMON) {
            for Measure { beat, signature, .. } in timing.signature_changes() {
                labels.push(Label::new(beat, LabelKind::Signature, signature.to_string()));
            }
        }
        let stopped = joined_stops(timing);
        labels.extend(
            stopped.iter().map(|stop| Label::new(stop.start, LabelKind::Stop, message!("stop").to_string())),
        );
        for delay in timing.delays() {
            let milliseconds = (delay.seconds.0 * 1000.0).round();
            let text = match delay.after_notes {
                true => message!("stop-label", milliseconds = milliseconds),
                false => message!("delay-label", milliseconds = milliseconds),
            };
            labels.push(Label {
                weight: delay.seconds.0,
                ..Label::new(delay.beat, LabelKind::Delay, text.to_string())
            });
        }
        labels.extend(
            timing
                .warps()
                .iter()
                .map(|warp| Label::new(warp.beat, LabelKind::Warp, message!("warp").to_string())),
        );
        let instant_tempos = timing.tempos().iter().filter(|tempo| tempo.is_instant());
        labels.extend(
            instant_tempos
                .map(|tempo| Label::new(tempo.beat, LabelKind::Warp, message!("instant-label").to_string())),
        );
        if labels.len() > MAX_TIMING_LABELS {
            labels.iter_mut().filter(|label| label.is_trick()).for_each(Label::reduce_to_tick);
        }
        labels.extend(others);
        labels.sort_by_number(|label| label.beat);
        Self { labels, stopped, tempo_varies, tempo_groups }
    }

    /// The width that a column's labels need, in CSS pixels.
    pub fn gutter(&self, timing: &Timing, span: Span) -> f64 {
        let reminder = self.reminder(timing, span);
        let labels = span.select(&self.labels, |label| label.beat).iter().chain(&reminder);
        labels.map(|label| LABEL_GAP + text_width(&label.text, LABEL_SIZE)).fold(0.0, f64::max)
    }

    pub fn paint(&self, frame: &mut Frame<'_>, overhang: Overhang) {
        let (track_right, line) = (frame.track_width() + frame.hairline(), frame.hairline());
        let x = track_right + frame.px(overhang.right + LABEL_GAP) - line;
        self.paint_stops(frame, x - frame.px(3.0));

        let reminder = self.reminder(frame.timing, frame.span);
        let mut labels: Vec<&Label> = reminder
            .iter()
            .chain(frame.sample(frame.span.select(&self.labels, |label| label.beat)))
            .collect();
        let opens_column = |label: &Label| label.beat == frame.span.start && label.kind.is_tempo();
        let priority = |label: &Label| if opens_column(label) { f64::INFINITY } else { label.weight };
        labels.sort_by_number(|label| -priority(label));

        let mut slots = Slots { taken: Vec::new(), height: frame.px(LINE_HEIGHT), last: frame.length() };
        let mut ticked = vec![false; frame.length() as usize + 1];
        for label in labels {
            let (rise, color) = (frame.rise(label.beat).max(0.0), label.kind.color(frame.theme));
            let needs_tick = label.kind != LabelKind::Stop;
            if needs_tick
                && ticked.get_mut(rise as usize).is_some_and(|ticked| !std::mem::replace(ticked, true))
            {
                let crosses_track = matches!(
                    label.kind,
                    LabelKind::Delay | LabelKind::Warp | LabelKind::Section | LabelKind::Problem
                );
                let from = if crosses_track && !label.text.is_empty() { 0.0 } else { track_right };
                frame.rect(from..x - frame.px(2.0), rise..rise + line, color.with_opacity(0.6));
            }
            if !label.text.is_empty()
                && let Some(rise) = slots.take(rise, label.kind)
            {
                frame.text(&label.text, x, rise, Align::Left, LABEL_SIZE, color);
            }
        }
    }

    fn paint_stops(&self, frame: &mut Frame<'_>, bracket_x: f64) {
        let color = frame.theme.stop;
        for stop in frame.sample(frame.span.overlapping(&self.stopped, |stop| (stop.start, stop.end))) {
            let Some(rise) = frame.window(stop.start, stop.end) else { continue };
            let rise = rise.start..rise.end.max(rise.start + frame.px(2.0));
            frame.rect(0.0..bracket_x, rise.clone(), color.with_opacity(0.16));
            frame.rect(bracket_x - frame.hairline()..bracket_x + frame.hairline(), rise, color);
        }
    }

    fn reminder(&self, timing: &Timing, span: Span) -> Option<Label> {
        let mut at_start =
            span.select(&self.labels, |label| label.beat).iter().take_while(|label| label.beat == span.start);
        let is_needed = self.tempo_varies && !at_start.any(|label| label.kind == LabelKind::Tempo);
        let before = &self.labels[..self.labels.partition_point(|label| label.beat <= span.start)];
        let tempo = before.iter().rev().take(MAX_TEMPO_SEARCH).find(|label| label.kind == LabelKind::Tempo);
        let is_trick = tempo.is_some_and(|tempo| tempo.text.is_empty());
        let in_force = Tempo { beat: span.start, bpm: timing.bpm_at(span.start) };
        (is_needed && !is_trick && !in_force.is_instant()).then(|| {
            let text = Decimal(self.tempo_groups.get_nominal_bpm(in_force.bpm)).to_string();
            Label::new(span.start, LabelKind::Reminder, text)
        })
    }
}

/// The places in a gutter that labels have taken.
struct Slots {
    taken: Vec<(f64, LabelKind)>,
    height: f64,
    last: f64,
}

impl Slots {
    /// A label moves past one of another kind. One that collides with its own kind is dropped, so the order never
    /// misleads.
    fn take(&mut self, mut rise: f64, kind: LabelKind) -> Option<f64> {
        for _ in 0..=MAX_NUDGE_LINES {
            match self.taken.iter().find(|(taken, _)| (taken - rise).abs() < self.height) {
                Some(&(taken, other))
                    if (other != kind || kind.is_worded()) && taken + self.height <= self.last =>
                {
                    rise = taken + self.height;
                }
                Some(_) => return None,
                None => {
                    self.taken.push((rise, kind));
                    return Some(rise);
                }
            }
        }
        None
    }
}

fn joined_stops(timing: &Timing) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    for stop in timing.stops() {
        let end = stop.beat + stop.length;
        match spans.last_mut() {
            Some(last) if stop.beat < last.end => last.end = last.end.max(end),
            _ => spans.push(Span { start: stop.beat, end }),
        }
    }
    spans
}
