//! Documents as real programs write them, through the crate's public interface. The tests of OCR need Tesseract, and are
//! in `tests/tools/test_ocr.py`.

#![allow(clippy::unwrap_used)]

mod formats;
mod html;
mod office;
mod pdf;
mod pictures;
mod support;
