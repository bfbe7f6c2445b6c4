//! A document as a tree, whose every lookup tolerates a value of the wrong type.

use serde_json::{Map, Value};

use super::{Cursor, ParseResult};
use crate::formats::ReadError;
use crate::formats::number::finite;

pub(crate) fn parse(text: &str) -> Result<Value, ReadError> {
    Cursor::over(text.as_bytes(), Cursor::tree)
}

/// The tree with every list left empty and unparsed, which is enough for a heading.
pub(crate) fn outline(text: &str) -> Result<Value, ReadError> {
    Cursor::over(text.as_bytes(), outline_of)
}

fn outline_of(json: &mut Cursor<'_>) -> ParseResult<Value> {
    if json.jump_over_list(|_| true)? {
        return Ok(Value::Array(Vec::new()));
    }
    if !json.is_at_object()? {
        return json.tree();
    }
    let mut members = Map::new();
    json.members(str::to_owned, |json, key| outline_of(json).map(|value| _ = members.insert(key, value)))?;
    Ok(Value::Object(members))
}

/// The value under a dotted path such as `audio.bgm.offset`, or null.
pub(crate) fn lookup<'a>(root: &'a Value, path: &str) -> &'a Value {
    path.split('.').fold(root, |value, key| &value[key])
}

/// The elements of an array; anything else has none.
pub(crate) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The members of an object; anything else has none.
pub(crate) fn members(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value))
}

/// A string, trimmed; anything else is blank.
pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// A number, whether or not it is in quotes.
pub(crate) fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| finite(value.as_str()?))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{Cursor, outline, parse};

    #[test]
    fn trailing_commas_and_undecodable_strings_cost_nothing_else() {
        let text = r#"{"a":[1,"x\ud83d\"",],"b":{"c":"\u00e9",},}"#;
        assert_eq!(parse(text), Ok(json!({"a": [1.0, r#"x\ud83d\""#], "b": {"c": "é"}})));
        assert_eq!(outline(text), Ok(json!({"a": [], "b": {"c": "é"}})));
        assert_eq!(Cursor::over(text.as_bytes(), Cursor::skip), Ok(()));
    }

    #[test]
    fn damage_after_a_jump_is_located_in_the_whole_file() {
        let error = outline("{\"a\":[\n1,\n2],\n\"b\":?}").unwrap_err();
        assert!(error.to_string().contains("line 4, column 5"), "{error}");
    }
}
