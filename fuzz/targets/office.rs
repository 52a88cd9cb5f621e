//! Our walks through the records of an XLS workbook, and through the XML of Word, OpenDocument and e-invoices.

#![no_main]

use std::io::{Cursor, Write};

use despacho_documents::{Format, Hints};

#[allow(dead_code)]
#[path = "../../crates/documents/src/office/appearance.rs"]
mod appearance;
#[allow(dead_code)]
#[path = "../../crates/documents/src/colour.rs"]
mod colour;
#[path = "../../crates/documents/src/office/xls_styles.rs"]
mod xls_styles;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if !bytes.starts_with(b"<") {
        if let Some(workbook) = xls_styles::Workbook::open(bytes) {
            (0..3).for_each(|sheet| drop(workbook.sheet(sheet)));
        }
        return;
    }
    for (format, name) in [(Format::Word, "word/document.xml"), (Format::OpenDocument, "content.xml")] {
        let mut package = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        package.start_file(name, stored).expect("it is in memory");
        package.write_all(bytes).expect("it is in memory");
        format.read(package.finish().expect("it is in memory").into_inner(), &Hints::default());
    }
    let _ = Format::Xml.embedded_files(bytes.to_vec(), |file| file.map(drop));
});
