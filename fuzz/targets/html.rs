//! Our walk through a page, its styles and its tables.

#![no_main]

use despacho_documents::{Format, Hints};

libfuzzer_sys::fuzz_target!(|page: &[u8]| {
    assert!(!Format::Html.read(page.to_vec(), &Hints::default()).text().contains('\0'));
});
