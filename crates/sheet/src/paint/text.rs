//! Measuring and wrapping text without a font.

use std::borrow::Cow;

const SEPARATOR: &str = "  ·  ";
/// Bold letters are this much wider.
pub(crate) const BOLD: f64 = 1.1;

/// No less than the width of `text` in any usual face, so that layout needs no font.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    text.chars().map(advance).sum::<f64>() * size
}

/// `text`, cut short with an ellipsis if it is wider than `width`.
pub(crate) fn ellipsize(text: &str, size: f64, width: f64) -> Cow<'_, str> {
    let (mut used, mut kept) = (0.0, 0);
    for (count, character) in text.chars().enumerate() {
        if used + size <= width {
            kept = count;
        }
        used += advance(character) * size;
        if used > width {
            let start: String = text.chars().take(kept).collect();
            return format!("{}…", start.trim_end()).into();
        }
    }
    text.into()
}

/// `text` on at most `most` lines, broken between words or, in scripts that have no spaces, between characters.
pub(crate) fn wrapped(text: &str, size: f64, width: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text) {
        let is_last = lines.len() >= most;
        match lines.last_mut() {
            Some(line) if is_last || text_width(line, size) + text_width(word.trim_end(), size) <= width => {
                line.push_str(word);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.iter().map(|line| ellipsize(line.trim_end(), size, width).into_owned()).collect()
}

/// Splits into words, each with the space that follows it.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(
        |character| matches!(character, ' ' | '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'),
    )
}

fn advance(character: char) -> f64 {
    match character {
        ' ' | '.' | ',' | ':' | ';' | '/' | '\'' | '-' | 'i' | 'j' | 'l' | 'I' | 'f' | 't' | '·' => 0.39,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'A'..='Z' | '+' | '#' | '&' | '=' | '<' | '>' | '×' => 0.8,
        '\0'..='\u{52f}' | '–' => 0.64,
        _ => 1.0,
    }
}

/// As many facts to a line as fit. One is broken only if it is too long alone.
pub(crate) fn pack_lines<'a>(facts: impl Iterator<Item = &'a String>, size: f64, width: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for fact in facts.filter(|fact| !fact.is_empty()) {
        match lines.last_mut() {
            Some(line)
                if text_width(line, size) + text_width(SEPARATOR, size) + text_width(fact, size) <= width =>
            {
                line.extend([SEPARATOR, fact]);
            }
            _ => lines.extend(wrapped(fact, size, width, 2)),
        }
    }
    lines
}
