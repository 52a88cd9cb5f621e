//! Our walk through a TIFF's pages and fax strips, the cleaning of a page for OCR, and the parsing of Tesseract's table.

#![no_main]

use despacho_documents::ocr::{self, Tesseract};
use despacho_documents::{Format, Hints, picture_size};

/// Larger pictures would only make each try slow.
const MAX_PIXELS: u64 = 40_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let is_small = picture_size(bytes).is_some_and(|(width, height)| width.saturating_mul(height) <= MAX_PIXELS);
    if !bytes.starts_with(b"II*\0") || !is_small {
        return;
    }
    // The stand-in prints the languages that it is given, so the end of the input is taken as Tesseract's table.
    let table = String::from_utf8_lossy(bytes.rsplit(|&byte| byte == 0).next().unwrap_or_default());
    let program = concat!(env!("CARGO_MANIFEST_DIR"), "/echo-languages").into();
    let tesseract = Tesseract { program, data: None, languages: vec![table.into()] };
    if let Some(page) = Format::Picture.read(bytes.to_vec(), &Hints::default()).pages.first() {
        let _ = ocr::recognise(&tesseract, Format::Picture, bytes.to_vec(), &[], (0, page));
    }
});
