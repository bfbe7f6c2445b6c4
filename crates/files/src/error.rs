use std::fmt;

use lanesheet_core::formats::{Foreign, ReadError};
use lanesheet_core::{Limit, Message, message};
use serde::Serialize;

use crate::paths::{Role, role_of};

/// Why an input, or one of its charts, cannot be opened.
#[derive(Debug, Clone, PartialEq)]
pub struct Error {
    /// What kind of failure it is.
    pub code: ErrorCode,
    /// The cause, and what to do about it.
    pub message: Message,
    /// The file is not a chart, and only its name could suggest that it was meant to be one.
    pub(crate) is_unrelated_file: bool,
    /// The file that `message` names, and the message without that name.
    pub(crate) origin: Option<Box<(String, Message)>>,
}

/// The stable name of a kind of failure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// The file is something else.
    NotAChart,
    /// It is broken or incomplete.
    Damaged,
    /// It is of a kind that cannot be opened.
    Unsupported,
    /// It is past a limit.
    Limit,
    /// Its bytes could not be read.
    Unreadable,
    /// A name matches none of the input's charts.
    NoSuchChart,
    /// An option makes no sense.
    BadOption,
}

impl Error {
    /// An error of this kind.
    pub fn new(code: ErrorCode, message: Message) -> Self {
        Self { code, message, is_unrelated_file: false, origin: None }
    }

    /// Whether this error is worth reporting for one file among others. For a readme it is not.
    pub fn matters_for(&self, path: &str) -> bool {
        !self.is_unrelated_file || role_of(path) != Role::Unknown
    }

    pub(crate) fn damaged_zip() -> Self {
        Self::new(ErrorCode::Damaged, message!("damaged-zip"))
    }

    pub(crate) fn no_charts() -> Self {
        Self::new(ErrorCode::NotAChart, message!("no-charts"))
    }

    pub(crate) fn in_file(self, file: &str) -> Self {
        let origin = Some(Box::new((file.to_owned(), self.message.clone())));
        Self { message: message!("in-file", file = file, cause = self.message), origin, ..self }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        let code = match error {
            ReadError::Damaged(_) | ReadError::NotAChart(Foreign::DamagedJson(_)) => ErrorCode::Damaged,
            ReadError::NotAChart(_) | ReadError::NoNotes(_) => ErrorCode::NotAChart,
            ReadError::Unsupported(_) => ErrorCode::Unsupported,
            ReadError::PastLimit(_) => ErrorCode::Limit,
        };
        let is_unrelated_file = match &error {
            ReadError::NotAChart(foreign) => !foreign.may_hold_charts(),
            other => matches!(other, ReadError::NoNotes(_)),
        };
        Self { code, message: error.message(), is_unrelated_file, origin: None }
    }
}

impl From<Limit> for Error {
    fn from(limit: Limit) -> Self {
        Self::new(ErrorCode::Limit, limit.message())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::new(ErrorCode::Unreadable, message!("unreadable-file", cause = error.to_string()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

impl std::error::Error for Error {}
