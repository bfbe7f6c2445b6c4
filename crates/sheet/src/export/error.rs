use std::fmt;

use lanesheet_core::{Limit, Message};

/// Why a picture cannot be made.
#[derive(Debug, Clone, PartialEq)]
pub enum PictureError {
    /// It would be too large.
    PastLimit(Limit),
    /// The view asks for measures that the chart does not have.
    NoSuchMeasures(Message),
}

impl PictureError {
    /// The cause.
    pub fn message(&self) -> Message {
        match self {
            Self::PastLimit(limit) => limit.message(),
            Self::NoSuchMeasures(message) => message.clone(),
        }
    }
}

impl From<Limit> for PictureError {
    fn from(limit: Limit) -> Self {
        Self::PastLimit(limit)
    }
}

impl fmt::Display for PictureError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for PictureError {}
