use std::io::{Cursor, Write};

use despacho_documents::*;

use crate::support::*;

fn package(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_number_reads_as_its_cell_shows_it() {
    assert_lines("number-format.xlsx", &["Invoice number INV-000417", "Tax rate 7.5%", "Total £1,234.56"]);
    let shown = ["Number INV-000417 2", "Rate 7.5% 2", "Total £1,234.56 2", "Credit (5.00) 2", "Acct R$ 1,234.50 2"];
    for name in ["number-format.xls", "number-format.ods"] {
        assert_lines(name, &shown);
        assert_lines(name, &["Cnpj 11.222.333/0001-81 2", "Zip 00001-234 2", "2469.12"]);
        assert_eq!(read(&document(name), &[]).notes, []);
    }
}

#[test]
fn a_formula_without_a_stored_value_is_given_as_written_with_a_note() {
    for (name, line) in [("formula.xlsx", "Total due =SUM(D2:D3)*1.2"), ("formula-zero.xlsx", "Total =SUM(D1:D1)")] {
        assert_lines(name, &[line]);
        assert!(read(&document(name), &[]).notes[0].message.contains("no value"), "{name}");
    }
}

#[test]
fn a_word_table_keeps_its_columns_and_its_raised_cents_apart() {
    let row = "<tr><tc><tcPr><gridSpan val='2'/></tcPr><p><r><t>Total</t></r></p></tc><tc><p><r><t>149</t></r>\
               <r><rPr><vertAlign val='superscript'/></rPr><t>95</t></r></p></tc></tr>";
    assert_eq!(read(&package(&[("word/document.xml", row)]), &[]).text(), "Total \t\t149 95 \t\n");
}

#[test]
fn a_word_document_of_only_pictures_says_so() {
    let pasted = package(&[("word/document.xml", "<p/>"), ("word/media/image1.png", "")]);
    assert!(read(&pasted, &[]).has(NoteKind::NoTextLayer));
}
