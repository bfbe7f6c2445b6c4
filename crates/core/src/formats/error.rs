use std::fmt;

use lanesheet_locales::{Message, message};

use super::Foreign;
use crate::model::Limit;

/// Why a file gives no chart at all. Lesser damage is a [`Diagnostic`](crate::Diagnostic).
#[derive(Debug, Clone, PartialEq)]
pub enum ReadError {
    /// It is some other kind of file.
    NotAChart(Foreign),
    /// It belongs to a song but holds no notes.
    NoNotes(Message),
    /// It is in a supported format, but is broken.
    Damaged(Message),
    /// It is in an unsupported version of its format.
    Unsupported(Message),
    /// It exceeds a limit.
    PastLimit(Limit),
}

impl ReadError {
    /// The cause, and what to do about it.
    pub fn message(&self) -> Message {
        match self {
            Self::NotAChart(foreign) => foreign.message(),
            Self::NoNotes(message) | Self::Damaged(message) | Self::Unsupported(message) => message.clone(),
            Self::PastLimit(limit) => limit.message(),
        }
    }

    pub(super) fn no_measures() -> Self {
        Self::Damaged(message!("no-measures"))
    }
}

impl From<Limit> for ReadError {
    fn from(limit: Limit) -> Self {
        Self::PastLimit(limit)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for ReadError {}
