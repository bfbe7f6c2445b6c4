//! `#NAME:value;`, with comments, escapes and missing semicolons.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr2, memchr3, memrchr2};

#[derive(Clone, Copy)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    pub value: Value<'a>,
    /// The offset of its `#`.
    pub start: usize,
    /// The offset of its `;` or, without one, of the next tag or the end of the text.
    pub end: usize,
}

/// Text as it is written, and its offset in the file.
#[derive(Clone, Copy, Default)]
pub(super) struct Value<'a> {
    pub raw: &'a str,
    pub offset: usize,
}

/// The tags within a range of a file.
pub(super) fn tags(file: &str, range: Range<usize>) -> impl Iterator<Item = Tag<'_>> {
    let (text, mut position) = (file.get(..range.end).unwrap_or_default(), range.start);
    std::iter::from_fn(move || {
        let start = find(text, position, [b'#'; 2])?;
        let mut end = find(text, start + 1, *b";#");
        while let Some(sign) = end.filter(|at| text.as_bytes()[*at] == b'#' && !opens_line(text, *at)) {
            end = find(text, sign + 1, *b";#");
        }
        position = end.unwrap_or(text.len());
        let (name, value) = Value { raw: &text[start + 1..position], offset: start + 1 }.split();
        Some(Tag { name: name.raw.trim_ascii(), value, start, end: position })
    })
}

/// The value of the last of `tags` with this name.
pub(super) fn find_last<'a>(tags: &[Tag<'a>], name: &str) -> Option<Value<'a>> {
    tags.iter().rfind(|tag| tag.is(name)).map(|tag| tag.value)
}

impl Tag<'_> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// A copy whose offsets are `distance` bytes later.
    pub fn shift(self, distance: usize) -> Self {
        let value = Value { offset: self.value.offset + distance, ..self.value };
        Self { value, start: self.start + distance, end: self.end + distance, ..self }
    }

    /// Whether it is `#NOTES` or its alias.
    pub fn holds_rows(&self) -> bool {
        self.is("NOTES") || self.is("NOTES2")
    }

    /// Whether no colon follows its name, so that the name has run on into the value.
    pub fn lacks_colon(&self) -> bool {
        self.name.contains(['=', '\n', '\r']) && !self.name.contains("//")
            || self.name.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("NOTES"))
                && self.name.contains('-')
    }
}

impl<'a> Value<'a> {
    /// Splits at the first colon.
    pub fn split(self) -> (Self, Self) {
        let colon = find(self.raw, 0, [b':'; 2]).unwrap_or(self.raw.len());
        let rest =
            Self { raw: self.raw.get(colon + 1..).unwrap_or_default(), offset: self.offset + colon + 1 };
        (Self { raw: &self.raw[..colon], ..self }, rest)
    }

    /// The six fields of an `.sm` chart: style, description, difficulty, level, radar values and rows.
    pub fn split_chart_fields(self) -> [Self; 6] {
        let mut rest = self;
        std::array::from_fn(|index| {
            // The reader of the rows stops at a further colon itself, which spares a pass over them.
            let (field, after) = if index < 5 { rest.split() } else { (rest, rest) };
            rest = after;
            field
        })
    }

    /// The first line that has a letter or a digit outside a comment.
    pub fn find_content(self) -> Option<Self> {
        let mut offset = self.offset;
        self.raw.split_inclusive(['\n', '\r']).find_map(|line| {
            let content =
                Self { raw: line.split_once("//").map_or(line, |(code, _)| code).trim_end(), offset };
            offset += line.len();
            content.raw.contains(char::is_alphanumeric).then_some(content)
        })
    }

    /// The text without comments, backslashes and surrounding white space.
    pub fn text(self) -> Cow<'a, str> {
        if memchr2(b'/', b'\\', self.raw.as_bytes()).is_none() {
            return self.raw.trim().into();
        }
        let (mut text, mut characters) = (String::new(), self.raw.chars().peekable());
        while let Some(character) = characters.next() {
            match character {
                '\\' => text.extend(characters.next()),
                '/' if characters.peek() == Some(&'/') => {
                    text.extend(characters.find(|next| matches!(next, '\n' | '\r')));
                }
                _ => text.push(character),
            }
        }
        text.trim().to_owned().into()
    }
}

/// The next of two bytes that is neither escaped nor in a comment. `from` must be outside any comment.
fn find(text: &str, mut from: usize, [one, other]: [u8; 2]) -> Option<usize> {
    let bytes = text.as_bytes();
    loop {
        let at = from + memchr3(one, other, b'\\', bytes.get(from..)?)?;
        let line = memrchr2(b'\n', b'\r', &bytes[from..at]).map_or(from, |end| from + end);
        from = match bytes[at] {
            _ if bytes[line..at].windows(2).any(|pair| pair == b"//") => {
                at + memchr2(b'\n', b'\r', &bytes[at..])?
            }
            b'\\' => at + 2,
            _ => return Some(at),
        };
    }
}

fn opens_line(text: &str, at: usize) -> bool {
    text[..at].trim_end_matches([' ', '\t']).ends_with(['\n', '\r'])
}
