use lanesheet_locales::message;

use super::command::{Command, CommandKind};
use super::header::Header;
use crate::formats::number::positive_whole;
use crate::games::panel::{Factor, FactorKind, Jump};
use crate::model::{
    Beat, Code, Limit, Measure, Place, Report, Seconds, Signature, SortByNumber, Tempo, TimingParts,
};

/// The rows in the order that they are played, and the timing that they give.
#[derive(Default)]
pub(super) struct Playback {
    /// `None` is a run of empty rows, which ends any hold.
    pub steps: Vec<(Beat, Option<usize>)>,
    pub timing: TimingParts,
    /// Where a new measure must begin, and its signature.
    pub bars: Vec<(Beat, Signature)>,
    pub jumps: Vec<Jump>,
    pub factors: Vec<Factor>,
}

impl Playback {
    pub fn start(header: &Header, offset: Seconds) -> Self {
        let mut playback = Self::default();
        playback.timing.offset = offset;
        playback.timing.tempos.push(Tempo { beat: Beat::ZERO, bpm: header.bpm() });
        playback.bars.push((Beat::ZERO, header.signature()));
        let scroll = header.scroll_factor.filter(|factor| *factor != 1.0);
        playback.factors.extend(scroll.map(|value| Factor {
            beat: Beat::ZERO,
            kind: FactorKind::Scroll,
            value,
        }));
        playback
    }

    /// Takes a command that does not change when rows are played.
    pub fn note_effect(
        &mut self,
        &Command { kind, value, line, .. }: &Command,
        beat: Beat,
        report: &mut Report,
    ) {
        match (kind, positive_whole(value)) {
            (CommandKind::ComboFactor, _) => {
                self.factors.push(Factor { beat, kind: FactorKind::Combo, value });
            }
            (CommandKind::ScrollFactor, _) => {
                self.factors.push(Factor { beat, kind: FactorKind::Scroll, value });
            }
            (CommandKind::BeatsPerBar, Some(numerator)) => {
                self.bars.push((beat, Signature { numerator, denominator: 4 }));
            }
            (CommandKind::BeatsPerBar, None) => {
                report.add(
                    Code::BadSignature,
                    Place::line(line).at(beat),
                    message!("bad-signature", value = value),
                );
            }
            _ => {}
        }
    }

    /// The format has no bar lines, so measures simply run on until they hold the last row.
    pub fn finish(&mut self) -> Result<(), Limit> {
        self.factors.sort_by_number(|factor| factor.beat);
        let last_row = self.steps.last().map_or(Beat::ZERO, |(beat, _)| *beat);
        let mut bars: Vec<Measure> =
            self.bars.iter().map(|&(beat, signature)| Measure::new(beat, signature)).collect();
        bars.sort_by_number(|bar| bar.beat);
        self.timing.generate_measures(&bars, last_row)
    }
}
