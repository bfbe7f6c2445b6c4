//! A chart's technique in figures.

use lanesheet_locales::Message;
use serde::Serialize;

use crate::chart::Chart;
use crate::games::{Gauge, LaneOrder, Pattern, Technique};
use crate::model::{Diagnostic, Seconds, SortByNumber};

/// Charts with tempo tricks have hundreds.
const MAX_TEMPOS: usize = 12;

/// What a chart asks of its player.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Analysis {
    /// The left's and the right's.
    pub limbs: [Message; 2],
    /// The patterns that occur.
    pub patterns: Vec<PatternCount>,
    /// The game's own measures.
    pub gauges: Vec<Gauge>,
    /// Normal, mirror, and then each lane order from the easiest, in a game whose players choose by them.
    pub orders: Vec<OrderCounts>,
    /// The tempos, the longest lasting first.
    pub tempos: Vec<TempoTime>,
}

/// The notes of one pattern.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PatternCount {
    /// Its stable name.
    pub kind: &'static str,
    /// As players say it.
    pub name: &'static Message,
    /// The left limb's and the right's.
    pub counts: [usize; 2],
}

/// One way to arrange a chart.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct OrderCounts {
    /// The `mirror` option.
    pub mirror: bool,
    /// The `lanes` option, or blank.
    pub lanes: String,
    /// The pattern counts in this arrangement.
    pub patterns: Vec<PatternCount>,
}

/// The time spent at one tempo.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TempoTime {
    /// To two decimals.
    pub bpm: f64,
    /// In all.
    pub seconds: Seconds,
}

impl Chart {
    /// Suggests a hand or a foot for each note.
    pub fn technique(&self) -> Technique {
        self.objects.game().technique(&self.timing)
    }

    /// Advice for its charter, given the length of the song if that is known. Each is only a note.
    pub fn review(&self, song: Option<Seconds>) -> Vec<Diagnostic> {
        self.objects.game().review(&self.timing, song)
    }

    /// `written` is this chart before any mirror or lane order.
    pub fn analysis(&self, technique: &Technique, written: &Self) -> Analysis {
        let mut patterns = count(technique, &technique.patterns);
        patterns.retain(|pattern| pattern.counts != [0, 0]);
        Analysis {
            limbs: technique.limb_names.clone(),
            patterns,
            gauges: self.objects.game().gauges(&self.timing, technique),
            orders: if technique.order_patterns.is_empty() { Vec::new() } else { written.orders() },
            tempos: self.tempo_times(),
        }
    }

    fn orders(&self) -> Vec<OrderCounts> {
        let arranged = |mirror: bool, order: Option<LaneOrder>| {
            let mut objects = self.objects.clone();
            objects.rearrange(mirror, order.as_ref());
            let technique = objects.game().technique(&self.timing);
            let lanes = order.map(|order| order.to_string()).unwrap_or_default();
            OrderCounts { mirror, lanes, patterns: count(&technique, &technique.order_patterns) }
        };
        let all = self.objects.game().lanes().into_iter().flat_map(LaneOrder::all);
        let mut orders: Vec<OrderCounts> = all.map(|order| arranged(false, Some(order))).collect();
        orders.sort_by_number(|order| {
            order.patterns.iter().flat_map(|pattern| pattern.counts).sum::<usize>() as f64
        });
        [arranged(false, None), arranged(true, None)].into_iter().chain(orders).collect()
    }

    fn tempo_times(&self) -> Vec<TempoTime> {
        let groups = self.timing.group_tempos();
        let mut times: Vec<TempoTime> = groups
            .iter()
            .map(|group| TempoTime { bpm: (group.bpm * 100.0).round() / 100.0, seconds: group.duration })
            .collect();
        times.sort_by_number(|time| -time.seconds.0);
        times.truncate(MAX_TEMPOS);
        times
    }
}

fn count(technique: &Technique, patterns: &[&'static Pattern]) -> Vec<PatternCount> {
    let of = |pattern: &'static Pattern| PatternCount {
        kind: pattern.code,
        name: &pattern.name,
        counts: technique.counts(pattern),
    };
    patterns.iter().copied().map(of).collect()
}
