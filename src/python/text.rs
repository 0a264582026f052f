//! A program's source or output, from bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use pyo3::prelude::*;

/// Reads `data` as a browser reads a Korean page that declares no encoding.
#[pyfunction]
pub fn decode(data: &[u8]) -> Cow<'_, str> {
    guess(data).decode(data).0
}

/// Writes `text` in the encoding in which `decode` reads `model`. For UTF-16, that gives UTF-8.
#[pyfunction]
pub fn encode_like<'a>(text: &'a str, model: &[u8]) -> Cow<'a, [u8]> {
    Encoding::for_bom(model).map_or_else(|| guess(model), |(marked, _)| marked).encode(text).0
}

fn guess(data: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A megabyte is evidence enough, and a flood of output would take seconds.
    detector.feed(&data[..data.len().min(1 << 20)], false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
