//! The passages where a player is likeliest to fail.

use std::ops::Range;

use lanesheet_locales::{Message, message};
use serde::Serialize;

use crate::chart::Chart;
use crate::games::{Pattern, Technique};
use crate::model::{Beat, SortByNumber};

/// The pattern of a passage that is only dense.
static PEAK: Pattern = Pattern { code: "peak", name: message!("profile-peak"), strain: 0.0 };

const MEASURES: usize = 4;
const MOST: usize = 8;
const MAX_OF_A_KIND: usize = 3;
/// A passage needs this many notes of its pattern.
const MIN_NOTES: u32 = 4;
/// In seconds. Without it, a burst in a few tiny measures would lead the list.
const MIN_SECONDS: f64 = 3.0;

/// A few hard measures.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Passage {
    /// The stable name of the pattern that makes it hard, or `peak`.
    pub kind: &'static str,
    /// `hand-trip, measures 45–48`
    pub label: Message,
    /// That pattern's name.
    #[serde(skip)]
    pub name: &'static Message,
    /// Where it starts.
    pub beat: Beat,
    /// How long it is.
    pub length: Beat,
    /// Its first and last, counted from 1.
    pub measures: [usize; 2],
}

struct Candidate {
    pattern: &'static Pattern,
    measures: Range<usize>,
    /// Notes a second, with those of the pattern counted extra.
    score: f64,
}

impl Chart {
    /// The hardest first. They never overlap.
    pub fn passages(&self, technique: &Technique) -> Vec<Passage> {
        let (hits, mut candidates) = (self.count_by_measure(|_| true), Vec::new());
        for &pattern in technique.patterns.iter().filter(|pattern| pattern.strain > 0.0) {
            let own = self
                .count_by_measure(|index| technique.plays.get(index).is_some_and(|play| play.is_in(pattern)));
            candidates.extend(self.candidates(pattern, &own, &hits));
        }
        candidates.extend(self.candidates(&PEAK, &hits, &hits));
        candidates.sort_by_number(|candidate| -candidate.score);

        let mut chosen: Vec<Candidate> = Vec::new();
        for next in candidates {
            let is_apart = |other: &Candidate| {
                other.measures.end <= next.measures.start || next.measures.end <= other.measures.start
            };
            let alike = chosen.iter().filter(|other| other.pattern.code == next.pattern.code).count();
            if chosen.len() < MOST && alike < MAX_OF_A_KIND && chosen.iter().all(is_apart) {
                chosen.push(next);
            }
        }
        chosen.into_iter().map(|candidate| self.passage(candidate)).collect()
    }

    /// Counts in each measure the hits whose index `is_counted`.
    fn count_by_measure(&self, is_counted: impl Fn(usize) -> bool) -> Vec<u32> {
        let (mut counts, mut indices) = (vec![0; self.timing.measures().len()], 0..);
        self.objects.game().for_each(&mut |object| {
            if indices.next().is_some_and(&is_counted) && object.kind().is_hit {
                counts[self.timing.measure_at(object.beat())] += 1;
            }
        });
        counts
    }

    fn candidates(
        &self,
        pattern: &'static Pattern,
        own: &[u32],
        hits: &[u32],
    ) -> impl Iterator<Item = Candidate> {
        let timing = &self.timing;
        (0..own.len()).filter(|first| own[*first] > 0).filter_map(move |first| {
            let last = (first..own.len().min(first + MEASURES)).rfind(|index| own[*index] > 0)?;
            let [own, hits] = [own, hits].map(|counts| counts[first..=last].iter().sum::<u32>());
            let [start, end] =
                [timing.measures()[first].beat, timing.measure_end(last)].map(|beat| timing.time_at(beat));
            let score =
                (f64::from(hits) + pattern.strain * f64::from(own)) / (end - start).0.max(MIN_SECONDS);
            (own >= MIN_NOTES).then_some(Candidate { pattern, measures: first..last + 1, score })
        })
    }

    fn passage(&self, Candidate { pattern, measures, .. }: Candidate) -> Passage {
        let (beat, first, last) =
            (self.timing.measures()[measures.start].beat, measures.start + 1, measures.end);
        let label = match first == last {
            true => message!("passage-in-measure", pattern = &pattern.name, measure = first),
            false => message!("passage-in-measures", pattern = &pattern.name, first = first, last = last),
        };
        let length = self.timing.measure_end(last - 1) - beat;
        Passage { kind: pattern.code, label, name: &pattern.name, beat, length, measures: [first, last] }
    }
}
