use despacho_mail::*;

use crate::support::*;

fn document(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/documents/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_format_is_known_by_its_bytes_and_gives_its_amount_without_signatures() {
    for (name, amount) in [
        ("table.pdf", "1.250,50"),
        ("form.pdf", "1.250,50"),
        ("restricted.pdf", "1.250,50"),
        ("factur-x.pdf", "1250.50"),
        ("nfe.xml", "1250.50"),
        ("cfdi.xml", "1250.50"),
        ("ubl.xml", "1250.50"),
        ("invoice.xlsx", "1250.5"),
        ("invoice.xls", "1250.5"),
        ("invoice.docx", "1.250,50"),
    ] {
        let Reading { text, notes, .. } = read(&document(name), &[]);
        assert!(text.contains(amount) && !text.contains("U0lHTkVE") && notes.is_empty(), "{name}: {notes:?} {text}");
    }
}

#[test]
fn stray_bytes_before_a_pdf_change_nothing() {
    let pdf = document("table.pdf");
    assert_eq!(read(&[b"\xef\xbb\xbf\r\nWarning: headers sent\r\n", pdf.as_slice()].concat(), &[]), read(&pdf, &[]));
}

#[test]
fn a_locked_pdf_opens_with_any_of_the_passwords() {
    for name in ["locked-3.pdf", "locked-4.pdf", "locked-6.pdf"] {
        assert!(read(&document(name), &["wrong"]).has(NoteKind::Locked), "{name}");
        let opened = read(&document(name), &["wrong", "s3same"]);
        assert!(opened.was_unlocked && opened.text.contains("1.250,50"), "{name}");
    }
}

#[test]
fn text_layers_are_judged_page_by_page() {
    for name in ["scan.pdf", "cover-and-scans.pdf", "gibberish.pdf"] {
        assert!(read(&document(name), &[]).has(NoteKind::NoTextLayer), "{name}");
    }
    let mixed = read(&document("cover-and-scans.pdf"), &[]);
    assert!(mixed.text.contains("[page 1]") && mixed.notes[0].message.contains("on page 2"), "{mixed:?}");
}

#[test]
fn text_reads_the_same_however_windows_or_a_spreadsheet_saved_it() {
    let text = "Descrição;Total\nPapel;1.250,50 €\n";
    let windows = text.replace('\n', "\r\n");
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{windows}").encode_utf16().flat_map(order).collect();
    for bytes in [
        text.into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{windows}").into(),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ] {
        assert_eq!(read(&bytes, &[]).text, text);
    }
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let xml = b"<?xml version='1.0' encoding='ISO-8859-2'?><a>\xb3</a>".to_vec();
    let hints = Hints { charset: Some("utf-8".to_owned()), ..Hints::default() };
    assert!(Format::Xml.read(xml, &hints).text.ends_with("<a>ł</a>"));
}
