use lanesheet_locales::Message;
use serde::Serialize;

use super::density::SAME_MOMENT;
use crate::chart::Chart;
use crate::games::{Detail, Object};
use crate::model::{Beat, Seconds};

/// What there is to know about one object.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    /// The stable name of its kind.
    pub kind: &'static str,
    /// Its kind and its lane or hand: `FX hold · L`.
    pub name: Message,
    /// Where it starts.
    pub beat: Beat,
    /// Counted from 1.
    pub measure: u32,
    /// Counted from 1.
    pub beat_in_measure: f64,
    /// When it starts.
    pub time: Seconds,
    /// The combo after it is hit, with no misses.
    pub combo: u64,
    /// 16 for a 16th note: the coarsest division of a whole note that it falls on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rhythm: Option<u32>,
    /// The time since the previous hit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gap: Option<Seconds>,
    /// How long it lasts, in beats.
    pub length: Beat,
    /// How long it lasts, in time.
    pub duration: Seconds,
    /// Its audio effect, key sound or filter; in Beat Saber, its direction or size.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail: Option<Message>,
    /// What to call that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub detail_name: Option<Message>,
}

impl Chart {
    /// Describes the object with this index.
    pub fn inspect(&self, index: usize) -> Option<Inspection> {
        let (mut indices, mut found) = (0.., None);
        self.objects.game().for_each(&mut |object| {
            if indices.next() == Some(index) {
                found = Some(self.describe(object));
            }
        });
        found
    }

    fn describe(&self, object: &dyn Object) -> Inspection {
        let (timing, (beat, end)) = (&self.timing, object.extent());
        let time = timing.time_at(beat);
        let (measure, beat_in_measure) = timing.measure_and_beat(beat);
        let previous = object.kind().is_hit.then(|| self.hit_before(beat)).flatten();
        let (detail_name, detail) = object.detail().map(|Detail { name, value }| (name, value)).unzip();
        Inspection {
            kind: object.kind().code,
            name: object.name(),
            beat,
            measure,
            beat_in_measure,
            time,
            combo: self.combo(object.player()).at(beat),
            rhythm: timing.rhythm_at(beat),
            gap: previous.map(|previous| time - timing.time_at(previous)),
            length: end - beat,
            duration: timing.time_at(end) - time,
            detail,
            detail_name,
        }
    }

    /// The last hit that is not part of the chord at `beat`.
    fn hit_before(&self, beat: Beat) -> Option<Beat> {
        let latest = self.timing.beat_at(self.timing.time_at(beat) - SAME_MOMENT).min(beat);
        let mut previous = None;
        self.objects.game().for_each(&mut |other| {
            let start = other.beat();
            if other.kind().is_hit && start <= latest && start < beat && Some(start) > previous {
                previous = Some(start);
            }
        });
        previous
    }
}
