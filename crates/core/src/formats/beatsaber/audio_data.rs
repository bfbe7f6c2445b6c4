use serde_json::Value;

use crate::formats::json::{items, number};
use crate::model::{Beat, Delay, Seconds, SortByNumber, Tempo, TimingParts};

/// A smaller gap between two regions is a rounding error.
const ROUNDING: Seconds = Seconds(0.002);

/// `AudioData.dat`, which alone gives a version 4 map its tempo.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct AudioData {
    /// In order, never empty.
    regions: Vec<Region>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Region {
    beat: Beat,
    time: Seconds,
    seconds_per_beat: f64,
}

impl AudioData {
    /// `None` if it has no usable region.
    pub fn read(root: &Value) -> Option<Self> {
        let frequency = number(&root["songFrequency"]).unwrap_or(0.0);
        let regions = items(&root["bpmData"]).iter().map(|region| {
            let [start, end, first_beat, last_beat] =
                ["si", "ei", "sb", "eb"].map(|key| number(&region[key]).unwrap_or(0.0));
            let seconds_per_beat = (end - start) / frequency / (last_beat - first_beat);
            Region { beat: Beat(first_beat), time: Seconds(start / frequency), seconds_per_beat }
        });
        let mut regions: Vec<Region> = regions
            .filter(|region| region.seconds_per_beat.is_normal() && region.seconds_per_beat > 0.0)
            .collect();
        regions.sort_by_number(|region| region.beat);
        (!regions.is_empty()).then_some(Self { regions })
    }

    /// The first and the last region extend without end. A gap between two regions is a delay.
    pub fn set_tempos(&self, timing: &mut TimingParts) {
        let regions = &self.regions
            [self.regions.partition_point(|region| region.beat <= Beat::ZERO).saturating_sub(1)..];
        timing.offset = regions[0].time_at(Beat::ZERO);
        for (index, region) in regions.iter().enumerate() {
            let mut seconds_per_beat = region.seconds_per_beat;
            if let Some(next) = regions.get(index + 1) {
                let gap = next.time - region.time_at(next.beat);
                if gap > ROUNDING {
                    timing.delays.push(Delay { beat: next.beat, seconds: gap, after_notes: false });
                } else if next.time > region.time && next.beat > region.beat {
                    seconds_per_beat = (next.time - region.time).0 / (next.beat - region.beat).0;
                }
            }
            timing.tempos.push(Tempo { beat: region.beat.max(Beat::ZERO), bpm: 60.0 / seconds_per_beat });
        }
    }
}

impl Region {
    fn time_at(&self, beat: Beat) -> Seconds {
        self.time + Seconds((beat - self.beat).0 * self.seconds_per_beat)
    }
}
