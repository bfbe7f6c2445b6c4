//! One label in the gutter.

use super::labels::LABEL_SIZE;
use super::{Swatch, Theme, ellipsize};
use crate::color::Color;
use lanesheet_core::{Beat, Diagnostic, Edit, Severity};

const MAX_TEXT_WIDTH: f64 = 96.0;

pub(crate) struct Label {
    pub(super) beat: Beat,
    pub(super) kind: LabelKind,
    pub(super) text: String,
    /// Where labels collide, the one with more weight stays.
    pub(super) weight: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LabelKind {
    Tempo,
    /// The tempo at a column's start.
    Reminder,
    Signature,
    Stop,
    Delay,
    Warp,
    /// A title for what follows.
    Section,
    Remark,
    /// Words in a colour of the game's.
    Words(Swatch),
    /// As `Words`, for a short name that replaces the one before.
    Setting(Swatch),
    Problem,
    /// The time and the combo.
    Progress,
    Pattern,
    Edit(Edit),
}

impl Label {
    pub fn new(beat: Beat, kind: LabelKind, text: String) -> Self {
        Self { beat: beat.max(Beat::ZERO), kind, text, weight: 0.0 }
    }

    pub fn of_problem(problem: &Diagnostic) -> Option<Self> {
        let beat = problem.beat.filter(|_| problem.severity > Severity::Note)?;
        Some(Self {
            weight: f64::MAX,
            ..Self::new(beat, LabelKind::Problem, format!("! {}", <&str>::from(problem.code)))
        })
    }

    pub(super) fn is_trick(&self) -> bool {
        match self.kind {
            LabelKind::Tempo => self.weight < 1.5,
            LabelKind::Delay => self.weight < 0.4,
            kind => kind == LabelKind::Warp,
        }
    }

    pub(super) fn reduce_to_tick(&mut self) {
        self.text.clear();
    }

    /// A label with a file's own text, which may be of any length.
    pub fn with_text(beat: Beat, kind: LabelKind, words: &str) -> Self {
        Self {
            weight: -1.0,
            ..Self::new(beat, kind, ellipsize(words, LABEL_SIZE, MAX_TEXT_WIDTH).into_owned())
        }
    }
}

impl LabelKind {
    pub(super) fn is_tempo(self) -> bool {
        matches!(self, Self::Tempo | Self::Reminder)
    }

    pub(super) fn is_worded(self) -> bool {
        matches!(self, Self::Section | Self::Remark | Self::Words(_) | Self::Problem | Self::Pattern)
    }

    pub(super) fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Tempo => theme.tempo,
            Self::Reminder => theme.tempo.mixed(theme.track, 0.35),
            Self::Signature | Self::Warp => theme.signature,
            Self::Stop | Self::Delay | Self::Problem => theme.stop,
            Self::Section => theme.text,
            Self::Remark | Self::Progress => theme.muted_text,
            Self::Pattern => theme.graph,
            Self::Words(swatch) | Self::Setting(swatch) => theme.color(swatch).mixed(theme.text, 0.3),
            Self::Edit(edit) => theme.edits[edit as usize],
        }
    }
}
