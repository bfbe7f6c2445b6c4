//! Values on their way to and from JavaScript.

use lanesheet_core::{Message, message};
use lanesheet_files::{Error, ErrorCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{Deserializer, Serializer};
use wasm_bindgen::prelude::*;

use crate::errors::{message_of, to_js_error};

#[wasm_bindgen(typescript_custom_section)]
const MESSAGE: &str = "export type Message = string;";

/// Plain objects rather than `Map`s, so that a value equals its JSON.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    serde_path_to_error::deserialize(Deserializer::from(value)).map_err(|error| {
        let (name, cause) = (error.path().to_string(), JsValue::from(error.into_inner()));
        let message = match message_of(&cause) {
            text if text.starts_with("invalid type") || cause.is_instance_of::<js_sys::TypeError>() => {
                message!("option-of-wrong-type", name = name)
            }
            text => Message::verbatim(text),
        };
        to_js_error(Error::new(ErrorCode::BadOption, message))
    })
}
