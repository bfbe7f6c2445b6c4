use std::borrow::Cow;

use super::Meta;
use crate::games::{LaneOrder, Objects};
use crate::model::{Diagnostic, Marker, Timing};

/// One difficulty of one song, with every quirk of its file format resolved.
#[derive(Debug, Clone, PartialEq)]
pub struct Chart {
    /// Its title, difficulty and media.
    pub meta: Meta,
    /// The map between its beats and the audio.
    pub timing: Timing,
    /// What the player hits.
    pub objects: Objects,
    /// The charter's remarks, in order of beat.
    pub comments: Vec<Marker>,
    /// The problems found in its file.
    pub diagnostics: Vec<Diagnostic>,
    /// A hash of its file's text, so it also changes with lines that the reader ignores.
    pub fingerprint: u64,
}

impl Chart {
    /// A copy that is mirrored and then has its lanes reordered. An order that does not fit is ignored.
    pub fn rearranged(&self, mirror: bool, order: Option<&LaneOrder>) -> Cow<'_, Self> {
        let mut chart = Cow::Borrowed(self);
        if mirror || order.is_some() {
            chart.to_mut().objects.rearrange(mirror, order);
        }
        chart
    }

    /// Whether `other` is this chart, saved again with no edit.
    pub fn is_same_save(&self, other: &Self) -> bool {
        // The hash covers only the chart's own file, and a map's other files can change the rest.
        (self.fingerprint, &self.meta, &self.timing, &self.objects)
            == (other.fingerprint, &other.meta, &other.timing, &other.objects)
    }
}
