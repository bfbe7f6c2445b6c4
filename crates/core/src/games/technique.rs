//! How a chart is played, in the terms that all games share. All of it is a suggestion.

use lanesheet_locales::Message;
use serde::Serialize;

/// A hand or a foot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "their names say it all")]
pub enum Limb {
    Left,
    Right,
}

/// Something that players have a name for, such as a crossover.
#[derive(Debug, PartialEq)]
pub struct Pattern {
    /// Its stable name in JSON.
    pub code: &'static str,
    /// As players say it.
    pub name: Message,
    /// How many extra notes each of its notes counts as when passages are ranked. 0 for a pattern that is not hard.
    pub strain: f64,
}

/// How one object is hit.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Play {
    /// None for what is not hit.
    pub limb: Option<Limb>,
    /// The patterns that it is part of, the most notable first.
    pub patterns: Vec<&'static Pattern>,
}

/// How a whole chart is played.
#[derive(Debug, Clone, PartialEq)]
pub struct Technique {
    /// By the index of each object. Objects after the last that is hit may be left out.
    pub plays: Vec<Play>,
    /// All the game's patterns.
    pub patterns: Vec<&'static Pattern>,
    /// The patterns by which players choose a lane order.
    pub order_patterns: Vec<&'static Pattern>,
    /// The left's and the right's.
    pub limb_names: [Message; 2],
}

/// One measure of what a chart asks of its player.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Gauge {
    /// Its stable name.
    pub kind: &'static str,
    /// As players say it.
    pub name: Message,
    /// With its unit.
    pub value: Message,
    /// From 0 to 1, if it is an axis of a profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<f64>,
}

/// A note's part of the public JSON, which is empty unless technique was asked for.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct PlayDump {
    #[serde(skip_serializing_if = "Option::is_none")]
    limb: Option<Limb>,
    #[serde(skip_serializing_if = "Option::is_none")]
    patterns: Option<Vec<&'static str>>,
}

impl Limb {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl Play {
    pub(crate) fn by(limb: Limb) -> Self {
        Self { limb: Some(limb), patterns: Vec::new() }
    }

    /// Whether it is part of a pattern.
    pub fn is_in(&self, pattern: &'static Pattern) -> bool {
        self.patterns.iter().any(|own| std::ptr::eq(*own, pattern))
    }
}

impl Technique {
    /// How many of a pattern's notes the left limb takes, and how many the right.
    pub fn counts(&self, pattern: &'static Pattern) -> [usize; 2] {
        Limb::BOTH.map(|limb| {
            self.plays.iter().filter(|play| play.limb == Some(limb) && play.is_in(pattern)).count()
        })
    }

    /// `left foot, crossover`
    pub fn describe(&self, index: usize) -> Option<Message> {
        let play = self.plays.get(index)?;
        let patterns = play.patterns.iter().map(|pattern| pattern.name.clone());
        Some(Message::list(
            [self.limb_names[play.limb? as usize].clone()].into_iter().chain(patterns).collect(),
        ))
    }
}

impl PlayDump {
    pub fn of(play: Option<&Play>) -> Self {
        play.map_or_else(Self::default, |play| Self {
            limb: play.limb,
            patterns: Some(play.patterns.iter().map(|pattern| pattern.code).collect()),
        })
    }
}
