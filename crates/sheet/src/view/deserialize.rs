//! Reading options that come from JavaScript.

use std::str::FromStr;

use lanesheet_core::Message;
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer};

/// A value that is written as text, where blank means none.
pub(super) fn parsed<'de, D: Deserializer<'de>, T: FromStr<Err = Message>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?.filter(|text| !text.is_empty());
    text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
}

/// JavaScript's NaN passes for a number.
pub(crate) fn number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f64, D::Error> {
    optional_number(deserializer)?.ok_or_else(|| D::Error::invalid_type(Unexpected::Unit, &"a number"))
}

pub(super) fn optional_number<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<f64>, D::Error> {
    match Option::<f64>::deserialize(deserializer)? {
        Some(number) if number.is_nan() => {
            Err(D::Error::invalid_type(Unexpected::Float(number), &"a number"))
        }
        number => Ok(number),
    }
}
