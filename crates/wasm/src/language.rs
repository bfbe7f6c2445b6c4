use wasm_bindgen::prelude::*;

/// An instance keeps one language, so elements in different languages use different instances.
#[wasm_bindgen(js_name = setLanguage)]
pub fn set_language(language: &str, catalogue: String) {
    lanesheet_locales::set_language(language, catalogue);
}
