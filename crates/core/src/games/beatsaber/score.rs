use super::{Chain, Objects};
use crate::model::{Beat, SortByNumber};

const NOTE: u64 = 115;
const CHAIN_HEAD: u64 = 85;
const LINK: u64 = 20;
/// The multiplier of each of the first cuts. All later ones get the last.
const MULTIPLIERS: [u64; 14] = [1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4, 8];
const FULL_MULTIPLIER: u64 = MULTIPLIERS[MULTIPLIERS.len() - 1];

impl Objects {
    /// Every note and link adds one.
    pub fn max_combo(&self) -> u64 {
        self.note_cuts().count() as u64 + self.links()
    }

    /// The score with every cut perfect.
    pub fn max_score(&self) -> u64 {
        let points = self.note_cuts().map(|(_, points)| points).sum::<u64>() + self.links() * LINK;
        let shortfall = self
            .first_cuts()
            .into_iter()
            .zip(MULTIPLIERS)
            .map(|(points, times)| points * (FULL_MULTIPLIER - times));
        points * FULL_MULTIPLIER - shortfall.sum::<u64>()
    }

    fn note_cuts(&self) -> impl Iterator<Item = (Beat, u64)> {
        let notes = self.notes.iter().filter(|note| !note.fake);
        notes.map(|note| (note.beat, if note.chain_head { CHAIN_HEAD } else { NOTE }))
    }

    fn real_chains(&self) -> impl Iterator<Item = &Chain> {
        self.chains.iter().filter(|chain| !chain.fake && chain.links() > 0)
    }

    fn links(&self) -> u64 {
        self.real_chains().map(|chain| u64::from(chain.links())).sum()
    }

    /// The points of the cuts that come before the multiplier is full, the cheaper first at one moment.
    fn first_cuts(&self) -> Vec<u64> {
        let count = MULTIPLIERS.len();
        let last_beat = self.note_cuts().nth(count).map_or(Beat(f64::INFINITY), |(beat, _)| beat);
        let mut cuts: Vec<(Beat, u64)> =
            self.note_cuts().take_while(|(beat, _)| *beat <= last_beat).collect();
        for chain in self.real_chains().take_while(|chain| chain.beat <= last_beat).take(count * count) {
            cuts.extend((1..=chain.links()).take(count).map(|link| (chain.link_beat(link), LINK)));
        }
        cuts.sort_by_number(|(_, points)| *points as f64);
        cuts.sort_by_number(|(beat, _)| *beat);
        cuts.into_iter().map(|(_, points)| points).collect()
    }
}
