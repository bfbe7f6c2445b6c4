//! The public JSON form of a chart.

use serde::Serialize;

use super::{Analysis, Passage, Stats};
use crate::chart::{Chart, ChartId, Meta};
use crate::games::{ObjectsDump, Technique};
use crate::model::{Beat, Delay, Diagnostic, Marker, Measure, Stop, Tempo};

/// A whole chart as `lanesheet dump` prints it.
#[derive(Serialize)]
// An interface, which tsify would write, cannot extend a union.
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "AnyGame & ObjectsDump"))]
pub struct Dump<'a> {
    #[serde(flatten)]
    common: AnyGame<'a>,
    #[serde(flatten)]
    objects: ObjectsDump<'a>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct AnyGame<'a> {
    id: &'a ChartId,
    file: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    slot: Option<u32>,
    #[serde(flatten)]
    meta: &'a Meta,
    tempos: &'a [Tempo],
    measures: Vec<Beat>,
    signatures: Vec<SignatureChange>,
    stops: &'a [Stop],
    delays: &'a [Delay],
    warps: Vec<Stop>,
    comments: &'a [Marker],
    stats: Stats,
    diagnostics: Vec<Diagnostic>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passages: Option<Vec<Passage>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    analysis: Option<Analysis>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct SignatureChange {
    beat: Beat,
    numerator: u32,
    denominator: u32,
}

impl Chart {
    /// The public JSON form. `file` is the chart's path within its input, as people read it.
    pub fn dump<'a>(&'a self, id: &'a ChartId, file: &'a str) -> Dump<'a> {
        self.dump_with(id, file, None)
    }

    /// As [`Self::dump`], with technique. `written` is this chart before any mirror or lane order.
    pub fn dump_technique<'a>(&'a self, id: &'a ChartId, file: &'a str, written: &Self) -> Dump<'a> {
        let technique = self.technique();
        let mut dump = self.dump_with(id, file, Some(&technique));
        dump.common.passages = Some(self.passages(&technique));
        dump.common.analysis = Some(self.analysis(&technique, written));
        dump.common.diagnostics.extend(self.review(None));
        dump
    }

    fn dump_with<'a>(&'a self, id: &'a ChartId, file: &'a str, technique: Option<&Technique>) -> Dump<'a> {
        let timing = &self.timing;
        let common = AnyGame {
            id,
            file,
            slot: id.slot,
            meta: &self.meta,
            tempos: timing.tempos(),
            measures: timing.measures().iter().map(|measure| measure.beat).collect(),
            signatures: timing.signature_changes().map(signature_change).collect(),
            stops: timing.stops(),
            delays: timing.delays(),
            warps: timing
                .warps()
                .iter()
                .map(|warp| Stop { beat: warp.beat, length: warp.length() })
                .collect(),
            comments: &self.comments,
            stats: self.stats(),
            diagnostics: self.diagnostics.clone(),
            passages: None,
            analysis: None,
        };
        Dump { common, objects: self.objects.dump(timing, technique) }
    }
}

fn signature_change(Measure { beat, signature, .. }: Measure) -> SignatureChange {
    SignatureChange { beat, numerator: signature.numerator, denominator: signature.denominator }
}
