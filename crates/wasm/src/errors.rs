//! Errors on their way to and from JavaScript.

use lanesheet_files::{Error, ErrorCode};
use lanesheet_sheet::PictureError;
use wasm_bindgen::JsValue;

pub fn picture_refused(error: PictureError) -> JsValue {
    let code = match error {
        PictureError::PastLimit(_) => ErrorCode::Limit,
        PictureError::NoSuchMeasures(_) => ErrorCode::BadOption,
    };
    to_js_error(Error::new(code, error.message()))
}

/// A JavaScript `Error` with a `code`.
pub fn to_js_error(Error { code, message, .. }: Error) -> JsValue {
    let error = js_sys::Error::new(&message.to_string());
    // Setting a property of a new object cannot fail.
    let _ = js_sys::Reflect::set(
        &error,
        &"code".into(),
        &serde_wasm_bindgen::to_value(&code).unwrap_or_default(),
    );
    error.into()
}

pub fn message_of(error: &JsValue) -> String {
    let message = js_sys::Reflect::get(error, &"message".into()).ok().and_then(|message| message.as_string());
    message.or_else(|| error.as_string()).unwrap_or_default()
}
