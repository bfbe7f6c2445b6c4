//! A streaming JSON reader. A value of the wrong type is skipped, and the rest is still read.

use jiter::JsonErrorType::{
    EofWhileParsingList, EofWhileParsingObject, EofWhileParsingString, EofWhileParsingValue,
};
use jiter::{Jiter, JiterError, JiterErrorType, JsonErrorType, NumberAny, NumberInt, Peek};
use serde_json::{Map, Value};

use super::{damage, extent};
use crate::formats::{ReadError, number};
use crate::model::Limit;

const TRAILING_COMMA: JiterErrorType = JiterErrorType::JsonError(JsonErrorType::TrailingComma);

pub(crate) type ParseResult<T = ()> = Result<T, Box<ParseError>>;

/// Why parsing stopped early.
pub(crate) enum ParseError {
    /// A syntax error at this byte. Its line is found later, since that takes a pass over the document.
    Damage(usize),
    PastLimit(Limit),
}

pub(crate) struct Cursor<'a> {
    document: &'a [u8],
    /// Where the parser's input starts in the document.
    offset: usize,
    parser: Jiter<'a>,
    depth: u32,
}

impl<'a> Cursor<'a> {
    /// Reads a whole document with `read`, which takes one value.
    pub fn over<T>(json: &'a [u8], read: impl FnOnce(&mut Self) -> ParseResult<T>) -> Result<T, ReadError> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let mut cursor = Self { document: json, offset: 0, parser: Jiter::new(json), depth: 0 };
        let whole = read(&mut cursor)
            .and_then(|value| cursor.parser.finish().map(|()| value).map_err(|error| cursor.damage(error)));
        whole.map_err(|halt| match *halt {
            ParseError::Damage(index) => ReadError::Damaged(damage::describe(json, index)),
            ParseError::PastLimit(limit) => limit.into(),
        })
    }

    /// The first result that `recognise` gives for a top-level key. Nothing after that key is read.
    pub fn find_key<T>(
        json: &'a [u8],
        recognise: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, ReadError> {
        let mut found = None;
        let walk = Self::over(json, |json| {
            json.members(recognise, |json, meaning| {
                found = meaning;
                // An error is the one way to leave the walk early.
                if found.is_some() { Err(Box::new(ParseError::Damage(0))) } else { json.skip_section() }
            })
        });
        if found.is_some() { Ok(found) } else { walk.map(|_| None) }
    }

    /// Calls `take` with each member of an object and its key, as mapped by `recognise`. False if it is not an
    /// object.
    #[inline]
    pub fn members<Key>(
        &mut self,
        recognise: impl Fn(&str) -> Key,
        mut take: impl FnMut(&mut Self, Key) -> ParseResult,
    ) -> ParseResult<bool> {
        if !self.enter(Peek::Object)? {
            return Ok(false);
        }
        let mut step = self.parser.known_object();
        loop {
            match step {
                Ok(Some(key)) => {
                    let key = recognise(key);
                    take(self, key)?;
                }
                Ok(None) => break,
                Err(error) => self.allow_trailing_comma(error)?,
            }
            step = self.parser.next_key();
        }
        self.depth -= 1;
        Ok(true)
    }

    /// Calls `take` with each item of a list and its index. False if it is not a list.
    #[inline]
    pub fn items(&mut self, mut take: impl FnMut(&mut Self, usize) -> ParseResult) -> ParseResult<bool> {
        if !self.enter(Peek::Array)? {
            return Ok(false);
        }
        let mut step = self.parser.known_array();
        for index in 0.. {
            match step {
                Ok(Some(_)) => take(self, index)?,
                Ok(None) => break,
                Err(error) => self.allow_trailing_comma(error)?,
            }
            step = self.parser.array_step();
        }
        self.depth -= 1;
        Ok(true)
    }

    /// A number, a flag as 0 or 1, or a number in quotes. Null is absent, and anything else is NaN.
    #[inline(always)]
    pub fn number(&mut self) -> ParseResult<Option<f64>> {
        match self.peek()? {
            next if next.is_num() => {
                let number = match self.parser.known_number(next) {
                    Ok(NumberAny::Int(NumberInt::Int(whole))) => whole as f64,
                    Ok(NumberAny::Float(number)) => number,
                    // It may be a whole number too long for 64 bits.
                    Err(_) => self.parser.known_float(next).map_err(|error| self.damage(error))?,
                };
                // Adding zero turns -0 into 0, which would otherwise sort before it.
                Ok(Some(if number.is_finite() { number + 0.0 } else { f64::NAN }))
            }
            next => self.stand_in_for_number(next),
        }
    }

    /// A string; anything else is blank.
    pub fn text(&mut self) -> ParseResult<String> {
        if self.peek()? != Peek::String {
            return self.skip().map(|()| String::new());
        }
        let rest = self.rest();
        self.parser.known_str().map(str::to_owned).or_else(|error| self.as_written(rest, error))
    }

    /// The document up to the next value, from which [`key_before`] can tell that value's key.
    #[inline]
    pub fn read_so_far(&self) -> &'a [u8] {
        &self.document[..self.offset + self.parser.current_index()]
    }

    pub fn is_at_object(&mut self) -> ParseResult<bool> {
        Ok(self.peek()? == Peek::Object)
    }

    pub fn is_at_null(&mut self) -> ParseResult<bool> {
        Ok(self.peek()? == Peek::Null)
    }

    #[inline(always)]
    pub fn skip(&mut self) -> ParseResult {
        match self.peek()? {
            next if next.is_num() => {
                self.parser.known_number_bytes(next).map(drop).map_err(|error| self.damage(error))
            }
            next => self.skip_other(next),
        }
    }

    /// Jumps over the next value, unparsed, if it is a list whose text `is_unwanted`.
    pub fn jump_over_list(&mut self, is_unwanted: impl FnOnce(&[u8]) -> bool) -> ParseResult<bool> {
        if self.peek()? != Peek::Array {
            return Ok(false);
        }
        let rest = self.rest();
        let Some(length) = extent::of_list(rest).filter(|&length| is_unwanted(&rest[..length])) else {
            return Ok(false);
        };
        self.resume(&rest[length..]);
        Ok(true)
    }

    /// [`Self::skip`] for a value that may be a long list. Damage inside one goes unnoticed.
    pub fn skip_section(&mut self) -> ParseResult {
        if self.jump_over_list(|_| true)? { Ok(()) } else { self.skip() }
    }

    pub fn tree(&mut self) -> ParseResult<Value> {
        Ok(match self.peek()? {
            Peek::Object => {
                let mut members = Map::new();
                self.members(str::to_owned, |json, key| {
                    json.tree().map(|value| _ = members.insert(key, value))
                })?;
                Value::Object(members)
            }
            Peek::Array => {
                let mut items = Vec::new();
                self.items(|json, _| json.tree().map(|value| items.push(value)))?;
                Value::Array(items)
            }
            Peek::String => Value::String(self.text()?),
            Peek::True | Peek::False => Value::Bool(self.number()? == Some(1.0)),
            _ => self.number()?.into(),
        })
    }

    #[inline(always)]
    fn peek(&mut self) -> ParseResult<Peek> {
        self.parser.peek().map_err(|error| self.damage(error))
    }

    #[inline(always)]
    fn enter(&mut self, wanted: Peek) -> ParseResult<bool> {
        let next = self.peek()?;
        if next != wanted {
            return self.skip_other(next).map(|()| false);
        }
        self.depth += 1;
        // Deeper nesting would overflow wasm's stack.
        Limit::JsonNesting.check(self.depth.into())?;
        Ok(true)
    }

    fn skip_other(&mut self, next: Peek) -> ParseResult {
        match next {
            // The parser's own skipping would stop at a trailing comma.
            Peek::Object => self.members(|_| (), |json, ()| json.skip()).map(drop),
            Peek::Array => self.items(|json, _| json.skip()).map(drop),
            Peek::String => {
                let rest = self.rest();
                self.parser.known_skip(next).or_else(|error| self.as_written(rest, error).map(drop))
            }
            _ => self.parser.known_skip(next).map_err(|error| self.damage(error)),
        }
    }

    fn stand_in_for_number(&mut self, next: Peek) -> ParseResult<Option<f64>> {
        if next == Peek::String {
            return Ok(number::finite(&self.text()?).or(Some(f64::NAN)));
        }
        self.skip_other(next)?;
        Ok(match next {
            Peek::Null => None,
            Peek::True | Peek::False => Some(f64::from(next == Peek::True)),
            _ => Some(f64::NAN),
        })
    }

    /// Reads a string with a bad escape, such as half a surrogate pair, as it is written.
    #[cold]
    fn as_written(&mut self, from_quote: &'a [u8], error: JiterError) -> ParseResult<String> {
        let length = extent::of_string(from_quote).ok_or_else(|| self.damage(error))?;
        self.resume(&from_quote[length..]);
        Ok(String::from_utf8_lossy(&from_quote[1..length - 1]).into_owned())
    }

    #[inline]
    fn rest(&self) -> &'a [u8] {
        &self.document[self.offset + self.parser.current_index()..]
    }

    #[inline]
    fn resume(&mut self, rest: &'a [u8]) {
        self.offset = self.document.len() - rest.len();
        self.parser = Jiter::new(rest);
    }

    /// The games accept one. The parser has stopped at the closing bracket, which its next step takes.
    fn allow_trailing_comma(&self, error: JiterError) -> ParseResult {
        if error.error_type == TRAILING_COMMA { Ok(()) } else { Err(self.damage(error)) }
    }

    #[cold]
    fn damage(&self, error: JiterError) -> Box<ParseError> {
        let is_at_end = matches!(
            error.error_type,
            JiterErrorType::JsonError(
                EofWhileParsingList | EofWhileParsingObject | EofWhileParsingString | EofWhileParsingValue
            )
        );
        Box::new(ParseError::Damage(if is_at_end { self.document.len() } else { self.offset + error.index }))
    }
}

/// The last key in a prefix of a document.
pub(crate) fn key_before(json: &[u8]) -> String {
    String::from_utf8_lossy(json.rsplit(|byte| *byte == b'"').nth(1).unwrap_or_default()).into_owned()
}

impl From<Limit> for Box<ParseError> {
    fn from(limit: Limit) -> Self {
        Self::new(ParseError::PastLimit(limit))
    }
}
