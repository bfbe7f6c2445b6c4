//! Bytes to text, for charts and file names that are not UTF-8.
//!
//! The encoding tables outweigh the rest of Lanesheet, so in the browser this crate is a wasm module
//! of its own, fetched only when a file needs it.
#![warn(missing_docs)]

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen::prelude::wasm_bindgen;

/// Detection is slow, and no surer after this many bytes.
const SAMPLE_BYTES: usize = 256 << 10;

/// A text, and whether its encoding is known for sure.
#[cfg_attr(target_arch = "wasm32", wasm_bindgen(getter_with_clone))]
#[derive(Debug, PartialEq)]
pub struct Decoded {
    /// Without a byte order mark.
    pub text: String,
    /// The encoding's name, if neither a byte order mark nor a label gave it.
    pub guess: Option<String>,
    /// Whether any bytes were invalid, and became U+FFFD.
    pub lossy: bool,
}

/// Decodes by the byte order mark, else by `label`, else by a guess that favours `country` (`jp`, `kr`), if given.
/// `None` if the label names no encoding.
///
/// ```
/// let decoded = lanesheet_text::decode(b"title=\x95\x5c\x82\xcc\x89\xcc", Some("jp".to_owned()), None).unwrap();
/// assert_eq!(decoded.text, "title=表の歌");
/// assert_eq!(decoded.guess.as_deref(), Some("Shift_JIS"));
/// ```
#[cfg_attr(target_arch = "wasm32", wasm_bindgen)]
pub fn decode(bytes: &[u8], country: Option<String>, label: Option<String>) -> Option<Decoded> {
    let labelled = match label {
        Some(label) => Some(by_label(&label)?),
        None => None,
    };
    let stated = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(labelled);
    let encoding = stated.unwrap_or_else(|| guess(bytes, country.as_deref()));
    let (text, _, lossy) = encoding.decode(bytes);
    Some(Decoded {
        text: text.into_owned(),
        lossy,
        guess: stated.is_none().then(|| encoding.name().to_owned()),
    })
}

fn by_label(label: &str) -> Option<&'static Encoding> {
    // Windows' own names for these two are not among the web's labels.
    let web_label = match label.to_ascii_lowercase().as_str() {
        "cp932" => "shift_jis",
        "cp949" => "euc-kr",
        _ => label,
    };
    Encoding::for_label_no_replacement(web_label.as_bytes())
}

fn guess(bytes: &[u8], country: Option<&str>) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(country.map(str::as_bytes), Utf8Detection::Allow)
}
