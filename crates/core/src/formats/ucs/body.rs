//! The chart as read so far.

use lanesheet_locales::message;

use crate::formats::holds::Steps;
use crate::formats::number::{positive_whole, read_prefix};
use crate::formats::{ReadError, freeze};
use crate::games::ComboRun;
use crate::games::panel::{Step, StepKind};
use crate::model::{
    Beat, Code, Delay, Limit, Measure, Place, Report, Seconds, Signature, Tempo, Timing, TimingParts, quote,
};

const DEFAULT_SPLIT: u32 = 2;

pub(super) struct Body {
    lanes: usize,
    steps: Steps,
    combo: Vec<ComboRun>,
    timing: TimingParts,
    /// Where the beats in a measure change.
    bars: Vec<Measure>,
    report: Report,
    /// The slowest tempo, and its line.
    slowest: (f64, u32),
    /// Rows per beat, once a tag or the first row has set it.
    split: Option<u32>,
    /// Where that was set, and the rows since. Counting from there keeps errors from adding up.
    since: (Beat, u32),
    /// The last row's beat, its line, and whether it was too short.
    last_row: Option<(Beat, u32, bool)>,
}

impl Body {
    pub fn new(lanes: usize) -> Self {
        Self {
            lanes,
            steps: Steps::default(),
            combo: Vec::new(),
            timing: TimingParts::default(),
            bars: vec![Measure::new(Beat::ZERO, Signature::COMMON)],
            report: Report::default(),
            slowest: (f64::INFINITY, 1),
            split: None,
            since: (Beat::ZERO, 0),
            last_row: None,
        }
    }

    pub fn take_tag(&mut self, name: &str, text: &str, line: u32) {
        if !["bpm", "delay", "beat", "split"].contains(&name) {
            return;
        }
        let beat = self.beat();
        // The editor writes the decimal separator of its user's locale.
        let number =
            read_prefix(name, &text.replacen(',', ".", 1), Place::line(line).at(beat), &mut self.report);
        match (name, number, number.and_then(positive_whole)) {
            ("bpm", Some(bpm), _) if bpm > 0.0 => {
                self.timing.tempos.push(Tempo { beat, bpm });
                self.slowest = if bpm < self.slowest.0 { (bpm, line) } else { self.slowest };
            }
            ("bpm", ..) => {
                self.report.add(Code::BadTempo, Place::line(line).at(beat), message!("tempo-not-positive"));
            }
            ("delay", Some(milliseconds), _) if self.last_row.is_none() => {
                self.timing.offset = self.timing.offset + Seconds(milliseconds / 1000.0);
            }
            ("delay", Some(milliseconds), _) => {
                self.timing.delays.push(Delay::before_notes(beat, milliseconds / 1000.0));
            }
            ("beat", _, Some(numerator)) => {
                let signature = Signature { numerator, denominator: 4 };
                let is_new = self.bars.last().is_none_or(|bar| bar.signature != signature);
                self.bars.extend(is_new.then(|| Measure::new(beat, signature)));
            }
            ("split", _, Some(split)) => (self.split, self.since) = (Some(split), (beat, 0)),
            _ => {
                let message = message!("bad-value", name = name, value = quote(text));
                self.report.add(Code::BadNumber, Place::line(line).at(beat), message);
            }
        }
    }

    pub fn take_row(&mut self, text: &str, line: u32) -> Result<(), Limit> {
        if text.is_empty() {
            return Ok(());
        }
        if self.split.is_none() {
            self.split = Some(DEFAULT_SPLIT);
            self.report.add(
                Code::BadNumber,
                Place::line(line),
                message!("ucs-no-split", split = DEFAULT_SPLIT),
            );
        }
        let (beat, mut is_well_formed, mut counts) = (self.beat(), text.len() == self.lanes, false);
        for (lane, cell) in text.bytes().take(self.lanes).enumerate() {
            match cell.to_ascii_uppercase() {
                b'.' => continue,
                b'X' => self.steps.add(Step::new(beat, lane, StepKind::Tap), line, &mut self.report)?,
                b'M' => self.steps.open(Step::new(beat, lane, StepKind::Hold), line, &mut self.report)?,
                b'H' if self.steps.is_open(lane) => {}
                b'H' | b'W' => self.steps.close(lane, beat, line, &mut self.report),
                _ => {
                    is_well_formed = false;
                    continue;
                }
            }
            counts = true;
        }
        if !is_well_formed {
            let message = message!("ucs-malformed-row", row = quote(text), count = self.lanes);
            self.report.add(Code::MalformedRow, Place::line(line).at(beat), message);
        }
        self.combo.extend(counts.then(|| ComboRun::one(beat)));
        self.last_row = Some((beat, line, text.len() < self.lanes));
        self.since.1 += 1;
        Ok(())
    }

    pub fn finish(mut self) -> Result<(Vec<Step>, Vec<ComboRun>, TimingParts, Report), ReadError> {
        let (last_beat, line, is_short) = self.last_row.ok_or_else(ReadError::no_measures)?;
        if is_short {
            self.report.add_cut_short(line);
        }
        if self.timing.tempos.is_empty() {
            self.report.add(Code::BadTempo, Place::line(1), message!("no-tempo", bpm = Timing::DEFAULT_BPM));
        }
        self.timing.generate_measures(&self.bars, last_beat)?;
        let mut steps = self.steps.finish(&mut self.report);
        let frozen = freeze::remove_endless(&mut self.timing, &mut steps, self.slowest.1, &mut self.report);
        self.combo.retain(|run| frozen.is_none_or(|beat| run.beat <= beat));
        Ok((steps, self.combo, self.timing, self.report))
    }

    /// Rounded, so that three blocks of a third end on the beat.
    fn beat(&self) -> Beat {
        let beat = self.since.0.0 + f64::from(self.since.1) / f64::from(self.split.unwrap_or(DEFAULT_SPLIT));
        Beat(if (beat - beat.round()).abs() < 1e-9 { beat.round() } else { beat })
    }
}
