//! The names in a zip, which are in whatever encoding its maker's system had.

use lanesheet_core::formats::FORMATS;

use crate::error::Error;
use crate::host::{self, Host};

/// The names as text, and their encoding if it had to be guessed.
pub(crate) async fn decode(
    host: &impl Host,
    names: &[&[u8]],
    label: Option<&str>,
) -> Result<(Vec<String>, Option<String>), Error> {
    // They are decoded together, since one alone is too short to guess from.
    let mut legacy = Vec::new();
    for name in names.iter().filter(|name| str::from_utf8(name).is_err()) {
        legacy.extend(name.iter().filter(|byte| **byte != b'\n').chain(b"\n"));
    }
    let decoded = match legacy.is_empty() {
        true => None,
        false => Some(host::decode(host, &legacy, encoding_hint(names), label).await?),
    };
    let (text, guess) = decoded.map(|decoded| (decoded.text, decoded.guess)).unwrap_or_default();
    let mut lines = text.split('\n');
    let name =
        |stored| str::from_utf8(stored).unwrap_or_else(|_| lines.next().unwrap_or_default()).to_owned();
    Ok((names.iter().copied().map(name).collect(), guess))
}

/// A name that is not UTF-8 as percent-encoded ASCII. Its backslashes may be halves of characters.
pub(crate) fn stable(name: &[u8]) -> String {
    let encoded = |byte: &u8| match byte {
        b'%' | b'\\' | 0x80.. => format!("%{byte:02X}"),
        _ => char::from(*byte).to_string(),
    };
    str::from_utf8(name).map_or_else(|_| name.iter().map(encoded).collect(), str::to_owned)
}

/// The encoding hint of the first chart's format.
fn encoding_hint(names: &[&[u8]]) -> Option<&'static str> {
    let format_of = |name: &&[u8]| {
        let extension = name.rsplit(|byte| *byte == b'.').next()?;
        FORMATS.iter().find(|format| {
            format.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known.as_bytes()))
        })
    };
    names.iter().find_map(format_of)?.encoding_hint()
}
