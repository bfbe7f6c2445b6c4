use lanesheet_locales::Message;
use serde::Serialize;

use super::Hits;
use crate::chart::Chart;
use crate::games::{Kind, Score};
use crate::model::{Beat, Seconds};

/// The figures that head a sheet.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// The longest possible combo, which K-Shoot MANIA calls the chain. For a couple, the longer of the two.
    pub combo: u64,
    /// The combo of each player of a couple.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pad_combos: Option<[u64; 2]>,
    /// Beat Saber's maximum score.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_score: Option<u64>,
    /// What the game calls its longest combo.
    #[serde(skip)]
    pub combo_name: Message,
    /// The combo or the score in a few words.
    #[serde(skip)]
    pub score_summary: Message,
    /// From beat 0 to the end of the last measure.
    pub duration: Seconds,
    /// How many there are.
    pub measures: u32,
    /// The slowest tempo.
    pub min_bpm: f64,
    /// The fastest tempo.
    pub max_bpm: f64,
    /// The tempo that lasts longest in total.
    pub main_bpm: f64,
}

/// A chart's figures.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// The figures that head a sheet.
    #[serde(flatten)]
    pub totals: Totals,
    /// The count of each kind that occurs.
    pub counts: Vec<Count>,
    /// Hits per second from the first to the last. Like the peak and the combo, it is for one player.
    pub mean_nps: f64,
    /// The most hits within any one second.
    pub peak_nps: u32,
    /// Where that second starts.
    pub peak_beat: Beat,
    /// The hits of each hand or, on a pad, of each panel.
    pub balance: Vec<Share>,
}

/// How many objects are of one kind.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Count {
    /// The kind's stable name.
    pub kind: &'static str,
    /// What one is called.
    pub name: &'static Message,
    /// What several are called.
    pub plural: &'static Message,
    /// How many there are.
    pub count: u32,
}

/// The hits of one hand or panel.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Share {
    /// The hand or panel.
    pub name: Message,
    /// How many there are.
    pub count: u32,
}

impl Chart {
    /// The figures that cost little to work out.
    pub fn totals(&self) -> Totals {
        let timing = &self.timing;
        let tempos = timing.group_tempos();
        let Score { combos, max_score, combo_name, summary } = self.objects.game().score(timing);
        Totals {
            combo: combos.iter().copied().max().unwrap_or(0),
            pad_combos: combos.try_into().ok(),
            max_score,
            combo_name,
            score_summary: summary,
            duration: timing.duration(),
            measures: timing.measures().len() as u32,
            min_bpm: tempos.range().min,
            max_bpm: tempos.range().max,
            main_bpm: tempos.main_bpm(),
        }
    }

    /// How many notes, lasers, walls and other objects it has.
    pub fn count_objects(&self) -> u64 {
        let mut count = 0;
        self.objects.game().for_each(&mut |_| count += 1);
        count
    }

    /// All the figures.
    pub fn stats(&self) -> Stats {
        let game = self.objects.game();
        let mut balance: Vec<Share> =
            game.shares().into_iter().map(|name| Share { name, count: 0 }).collect();
        let mut counts: Vec<Count> = game.kinds().iter().copied().map(|kind| Count::of(kind, 0)).collect();
        game.for_each(&mut |object| {
            let kind = object.kind();
            if let Some(index) = game.kinds().iter().position(|known| std::ptr::eq(*known, kind)) {
                counts[index].count += 1;
            }
            if let Some(share) = object.share() {
                balance[share].count += 1;
            }
        });
        counts.splice(0..0, game.groupings().into_iter().map(|(kind, count)| Count::of(kind, count)));
        counts.retain(|tally| tally.count > 0);

        let totals = self.totals();
        let players = [0, 1].map(|player| self.hits_of(Some(player)));
        let [first, second] = players.each_ref().map(Hits::peak);
        let (peak_nps, peak_time) = if second.0 > first.0 { second } else { first };
        let mean_nps = players[0].mean().max(players[1].mean());
        let peak_beat = self.timing.beat_at(peak_time).max(Beat::ZERO);
        Stats { totals, counts, mean_nps, peak_nps, peak_beat, balance }
    }
}

impl Count {
    fn of(kind: &'static Kind, count: u32) -> Self {
        Self { kind: kind.code, name: &kind.name, plural: &kind.plural, count }
    }
}
