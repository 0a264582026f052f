//! A program's source or output, from bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use pyo3::prelude::*;

/// Reads `data` as a browser reads a Korean page that declares no encoding.
#[pyfunction]
pub fn decode(data: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // A megabyte is evidence enough, and a flood of output would take seconds.
    detector.feed(&data[..data.len().min(1 << 20)], false);
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(data).0
}
