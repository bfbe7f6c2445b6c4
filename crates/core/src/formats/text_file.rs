use lanesheet_locales::message;

use super::lines::find_line;
use crate::model::{Code, Diagnostic};

/// A file's text, and what a reader may need to know of where it came from.
#[derive(Debug, Clone, PartialEq)]
pub struct TextFile {
    /// Within the input. Some formats take the difficulty or the title from it.
    pub path: String,
    /// All of it.
    pub text: String,
    /// How its bytes became text.
    pub encoding: TextEncoding,
    /// Whether any bytes were invalid in that encoding, and became U+FFFD.
    pub is_lossy: bool,
}

/// How a file's bytes became text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum TextEncoding {
    /// They were valid UTF-8.
    Utf8,
    /// By a byte order mark or the user's choice.
    Stated,
    /// By guessing the encoding with this name.
    Guessed(String),
}

impl TextFile {
    /// A file whose bytes were valid UTF-8.
    pub fn from_utf8(path: String, text: String) -> Self {
        Self { path, text, encoding: TextEncoding::Utf8, is_lossy: false }
    }

    /// The diagnostic for its invalid bytes, on the line of the first.
    pub(super) fn check_decoding(&self) -> Option<Diagnostic> {
        self.is_lossy.then(|| Diagnostic {
            line: find_line(&self.text, |line| line.contains(char::REPLACEMENT_CHARACTER)),
            ..Diagnostic::new(Code::UndecodableText, message!("undecodable-text"))
        })
    }
}

impl TextEncoding {
    /// The encoding's name, if it was guessed.
    pub fn guess(&self) -> Option<&String> {
        if let Self::Guessed(name) = self { Some(name) } else { None }
    }
}
