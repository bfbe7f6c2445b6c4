//! Messages for JSON syntax errors.

use jiter::LinePosition;
use lanesheet_locales::{Message, message};

pub(super) fn describe(document: &[u8], index: usize) -> Message {
    let LinePosition { line, column } = LinePosition::find(document, index);
    let rest = document.get(index..).unwrap_or_default();
    let cause = match rest {
        _ if document.trim_ascii().is_empty() => return message!("is-empty"),
        _ if rest.iter().all(|byte| *byte == 0 || byte.is_ascii_whitespace()) => {
            return message!("json-cut-short", line = line, column = column);
        }
        [b'/', b'/' | b'*', ..] => message!("json-has-comment"),
        _ if rest.starts_with(b"NaN") => message!("json-has-non-number", word = "NaN"),
        _ if rest.starts_with(b"Infinity") || rest.starts_with(b"-Infinity") => {
            message!("json-has-non-number", word = "Infinity")
        }
        _ => {
            let next =
                String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().take(1).collect::<String>();
            message!("json-has-stray-character", character = next.escape_debug().to_string())
        }
    };
    message!("json-damaged", line = line, column = column, cause = cause)
}

/// Whether a text would be JSON but for the comment that it starts with.
pub(crate) fn opens_with_comment(head: &[u8]) -> bool {
    let mut lines = head.split(|byte| *byte == b'\n').map(<[u8]>::trim_ascii);
    matches!(head, [b'/', b'/' | b'*', ..])
        && lines.any(|line| line.starts_with(b"{") || line.starts_with(b"/*") && line.contains(&b'{'))
}
