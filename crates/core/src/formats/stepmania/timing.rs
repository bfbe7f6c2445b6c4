//! From timing tags to a chart's timing, effects and labels.

use lanesheet_locales::message;

use super::dialect::Dialect;
use super::entries::{Entry, snap_entries};
use super::timing_tags::TimingTags;
use super::warps::{self, ROWS_PER_BEAT, on_grid};
use crate::formats::number::{parse_prefix, positive_whole, read_optional};
use crate::games::panel::{Factor, FactorKind};
use crate::model::{
    Beat, Code, Delay, Limit, Marker, Measure, Place, Report, Seconds, Signature, SortByNumber, Tempo,
    TimingParts, Warp,
};

/// The game's tempo for a file that gives none.
const DEFAULT_BPM: f64 = 60.0;
/// Editors write this at the start of every song.
const DEFAULT_LABEL: &str = "Song Start";

/// The parsed timing tags.
pub(super) struct ParsedTiming {
    pub parts: TimingParts,
    pub factors: Vec<Factor>,
    pub labels: Vec<Marker>,
    /// Ticks per beat, from each beat on.
    pub tick_counts: Vec<(Beat, f64)>,
    /// Ranges whose steps are fake.
    pub fakes: Vec<Warp>,
}

type KindOfValues = fn([f64; 3]) -> FactorKind;

impl TimingTags<'_> {
    /// `length` is that of the rows, which may go on past the `last_step`.
    pub fn read(&self, last_step: Beat, length: Beat, report: &mut Report) -> Result<ParsedTiming, Limit> {
        let mut parts = if self.dialect == Dialect::Sm {
            self.read_sm_timing(last_step, report)
        } else {
            self.read_ssc_timing(report)
        };
        let delays = self.read_positive("DELAYS", report);
        let delays = delays.iter().filter(|delay| delay.beat >= Beat::ZERO);
        parts.delays.splice(0..0, delays.map(|delay| Delay::before_notes(delay.beat, delay.value())));
        parts.delays.sort_by_number(|delay| delay.beat);
        parts.offset = parts.offset - Seconds(self.read_offset(report));
        parts.generate_measures(&self.bars(report), last_step.max(length - Beat(1.0 / ROWS_PER_BEAT)))?;
        Ok(ParsedTiming {
            factors: self.factors(report),
            labels: self.labels(),
            tick_counts: self.read_tick_counts(report),
            fakes: warps::ranges(&self.read_positive("FAKES", report)),
            parts,
        })
    }

    /// In an `.sm`, a negative tempo or stop, or an instant tempo, starts a warp.
    fn read_sm_timing(&self, last_step: Beat, report: &mut Report) -> TimingParts {
        let tempos = self.read_tempos(report);
        let (parts, endless_warp) = warps::convert_to_warps(&tempos, &self.read_entries("STOPS", report));
        if let Some(cause) = endless_warp.filter(|cause| on_grid(cause.beat) <= last_step) {
            report.add(Code::EndlessWarp, cause.location(), message!("endless-warp"));
        }
        parts
    }

    /// In an `.ssc` only `#WARPS` skips notes. Those under an instant tempo are judged.
    fn read_ssc_timing(&self, report: &mut Report) -> TimingParts {
        let tempos = snap_entries(self.read_tempos(report));
        let stops = self.read_positive("STOPS", report);
        let mut warps = self.read_positive("WARPS", report);
        if self.dialect == Dialect::EarlySsc {
            for warp in warps.iter_mut().filter(|warp| warp.value() > warp.beat.0) {
                warp.values[0] -= warp.beat.0;
            }
        }
        TimingParts {
            tempos: tempos.iter().map(|tempo| Tempo { beat: tempo.beat, bpm: tempo.value() }).collect(),
            delays: stops.iter().map(|stop| Delay::after_notes(stop.beat, stop.value())).collect(),
            warps: warps::ranges(&warps),
            ..TimingParts::default()
        }
    }

    fn read_offset(&self, report: &mut Report) -> f64 {
        let value = self.get_value("OFFSET");
        read_optional("#OFFSET", &value.text(), Place::line(value.offset as u32), report).unwrap_or(0.0)
    }

    /// Never empty, and not yet on the grid.
    fn read_tempos(&self, report: &mut Report) -> Vec<Entry> {
        let mut tempos = self.read_entries("BPMS", report);
        for zero in tempos.extract_if(.., |tempo| tempo.value() == 0.0) {
            report.add(Code::BadTempo, zero.location(), message!("tempo-is-zero"));
        }
        if self.dialect != Dialect::Sm {
            remove_negative("BPMS", &mut tempos, report);
        }
        if tempos.is_empty() {
            report.add(Code::BadTempo, Place::line(0), message!("no-tempo", bpm = DEFAULT_BPM));
            tempos.push(Entry { beat: Beat::ZERO, values: [DEFAULT_BPM; 3], offset: 0 });
        }
        tempos
    }

    /// The entries above 0, on the grid.
    fn read_positive(&self, name: &str, report: &mut Report) -> Vec<Entry> {
        let mut entries = self.read_entries(name, report);
        remove_negative(name, &mut entries, report);
        entries.retain(|entry| entry.value() > 0.0);
        snap_entries(entries)
    }

    fn read_tick_counts(&self, report: &mut Report) -> Vec<(Beat, f64)> {
        let entries = snap_entries(self.read_entries("TICKCOUNTS", report));
        let clamp = |entry: Entry| {
            let count = entry.value().clamp(0.0, ROWS_PER_BEAT);
            if count != entry.value() {
                let message = message!("tick-count-clamped", max = ROWS_PER_BEAT, count = count);
                report.add(Code::BadNumber, entry.location(), message);
            }
            (entry.beat, count)
        };
        entries.into_iter().map(clamp).collect()
    }

    fn bars(&self, report: &mut Report) -> Vec<Measure> {
        let mut bars = vec![Measure::new(Beat::ZERO, Signature::COMMON)];
        for Entry { beat, values: [above, below, _], offset } in
            snap_entries(self.read_entries("TIMESIGNATURES", report))
        {
            let beat = beat.max(Beat::ZERO);
            match positive_whole(above).zip(positive_whole(below)) {
                Some((numerator, denominator)) => {
                    let count = Beat(4.0 / f64::from(denominator));
                    bars.push(Measure { beat, signature: Signature { numerator, denominator }, count });
                }
                None => {
                    let message = message!("bad-signature", value = format!("{above}/{below}"));
                    report.add(Code::BadSignature, Place::line(offset).at(beat), message);
                }
            }
        }
        bars
    }

    /// The factors that change something.
    fn factors(&self, report: &mut Report) -> Vec<Factor> {
        let speed = |[_, over, unit]: [f64; 3]| {
            if unit == 0.0 { FactorKind::Speed(Beat(over)) } else { FactorKind::TimedSpeed(Seconds(over)) }
        };
        let kinds: [(&str, KindOfValues); 3] =
            [("SCROLLS", |_| FactorKind::Scroll), ("SPEEDS", speed), ("COMBOS", |_| FactorKind::Combo)];
        let mut factors = Vec::new();
        for (name, kind) in kinds {
            let mut current = 1.0;
            for Entry { beat, values, .. } in snap_entries(self.read_entries(name, report)) {
                if std::mem::replace(&mut current, values[0]) != values[0] {
                    factors.push(Factor { beat: beat.max(Beat::ZERO), kind: kind(values), value: values[0] });
                }
            }
        }
        factors.sort_by_number(|factor| factor.beat);
        factors
    }

    fn labels(&self) -> Vec<Marker> {
        let label = |item: &str| {
            let (beat, text) = item.split_once('=')?;
            Some(Marker::new(on_grid(Beat(parse_prefix(beat)?.0)).max(Beat::ZERO), text))
        };
        let mut labels: Vec<Marker> = self.get_value("LABELS").text().split(',').filter_map(label).collect();
        labels.retain(|label| !label.text.is_empty() && label.text != DEFAULT_LABEL);
        labels.sort_by_number(|label| label.beat);
        labels
    }
}

/// Reports and removes the entries with a negative value or, in the tags where the game checks it, a negative beat.
fn remove_negative(name: &str, entries: &mut Vec<Entry>, report: &mut Report) {
    let checks_beat = matches!(name, "BPMS" | "STOPS");
    for entry in entries.extract_if(.., |entry| entry.value() < 0.0 || checks_beat && entry.beat < Beat::ZERO)
    {
        let code = if name == "BPMS" { Code::BadTempo } else { Code::BadNumber };
        report.add(code, entry.location(), message!("negative-entry", name = name));
    }
}
