use super::{Beat, Delay, Limit, Measure, Seconds, Stop, Tempo, Warp};

/// A bar line this close to the next is the same one.
const MIN_MEASURE: Beat = Beat(0.01);

/// A chart's timing as a reader has gathered it.
#[derive(Default)]
pub(crate) struct TimingParts {
    /// Positive tempos in any order. The earliest also holds before its beat.
    pub tempos: Vec<Tempo>,
    /// At least one, in order, the first at beat 0.
    pub measures: Vec<Measure>,
    pub stops: Vec<Stop>,
    /// In order, and on one beat those before its notes first. Those at one place add up.
    pub delays: Vec<Delay>,
    /// In order, and never touching.
    pub warps: Vec<Warp>,
    pub end: Beat,
    /// Where beat 0 falls in the audio.
    pub offset: Seconds,
}

impl TimingParts {
    /// Generates measures for a format with no bar lines. Each of `patterns`, the first at beat 0, repeats until the
    /// next begins, and the last measure holds `last_beat`. Their signatures count in the measure's `count`.
    pub fn generate_measures(&mut self, patterns: &[Measure], last_beat: Beat) -> Result<(), Limit> {
        Limit::Beats.check(last_beat.0)?;
        for (index, pattern) in
            patterns.iter().enumerate().take_while(|(_, pattern)| pattern.beat <= last_beat)
        {
            let next = patterns.get(index + 1).map(|next| next.beat).filter(|next| *next <= last_beat);
            let length = f64::from(pattern.signature.numerator) * pattern.count.0;
            for repeat in 0.. {
                self.end = pattern.beat + Beat(f64::from(repeat) * length);
                if next.map_or(self.end > last_beat, |next| self.end + MIN_MEASURE > next) {
                    break;
                }
                let beat = if self.measures.is_empty() { Beat::ZERO } else { self.end };
                self.measures.push(Measure { beat, ..*pattern });
                Limit::Measures.check(self.measures.len() as f64)?;
            }
        }
        Ok(())
    }
}
