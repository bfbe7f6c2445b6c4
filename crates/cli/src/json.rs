//! JSON that is safe to print on a terminal.

use crate::terminal;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use std::io::{self, Write};

pub fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(out, TerminalSafe)).map_err(io::Error::from)
}

/// Also escapes the characters that JSON allows and a terminal obeys.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, text: &str) -> io::Result<()> {
        for piece in text.split_inclusive(terminal::needs_escape) {
            match piece.char_indices().next_back().filter(|(_, last)| terminal::needs_escape(*last)) {
                Some((index, last)) => write!(out, "{}\\u{:04x}", &piece[..index], u32::from(last))?,
                None => out.write_all(piece.as_bytes())?,
            }
        }
        Ok(())
    }
}
