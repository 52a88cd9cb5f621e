use despacho_documents::*;

use crate::support::*;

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
        ("invoice.odt", "1.250,50"),
    ] {
        let reading = read(&document(name), &[]);
        let (text, notes) = (reading.text(), reading.notes);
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
        assert!(opened.was_unlocked && opened.text().contains("1.250,50"), "{name}");
    }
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
        assert_eq!(read(&bytes, &[]).text(), text);
    }
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let xml = b"<?xml version='1.0' encoding='ISO-8859-2'?><a>\xb3</a>".to_vec();
    let hints = Hints { charset: Some("utf-8".to_owned()), ..Hints::default() };
    assert!(Format::Xml.read(xml, &hints).text().ends_with("<a>ł</a>"));
}

#[test]
fn nul_is_dropped_from_every_kind_of_text() {
    for text in ["Pay 7\u{0}7.10", "<a>Pay 7\u{0}7.10</a>", "<html>Pay 7\u{0}7.10"] {
        assert!(read(text.as_bytes(), &[]).text().contains("Pay 77.10"), "{text:?}");
    }
}

#[test]
fn text_that_begins_like_a_picture_is_text() {
    assert_eq!(Format::of(b"BMW leasing;1.250,50\n", "text/csv"), Some(Format::Text));
}

#[test]
fn the_files_in_ubl_cii_and_fatturapa_are_decoded_however_they_are_wrapped() {
    for element in [
        "<b:EmbeddedDocumentBinaryObject xmlns:b='b' filename='a.pdf'>JVBE&#13;\n Ri0=</b:EmbeddedDocumentBinaryObject>",
        "<AttachmentBinaryObject filename='a.pdf'><![CDATA[JVBERi0]]></AttachmentBinaryObject>",
        "<Allegati><NomeAttachment>a.pdf</NomeAttachment><Attachment>JVBERi0=</Attachment></Allegati>",
    ] {
        let mut files = Vec::new();
        let take = |file: Result<EmbeddedFile, String>| file.map(|file| files.push((file.name.unwrap(), file.bytes)));
        Format::Xml.embedded_files(format!("<Invoice>{element}</Invoice>").into(), take).unwrap();
        assert_eq!(files, [("a.pdf".to_owned(), b"%PDF-".to_vec())]);
        assert!(Format::Xml.signs_of_embedded_files().iter().any(|sign| element.contains(sign)));
    }
}

#[test]
fn xml_that_is_unsafe_to_parse_is_named_as_such() {
    let deep = "<a>".repeat(200_000) + &"</a>".repeat(200_000);
    for (xml, why) in [
        (r#"<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>"#, UnsafeXml::Entities),
        (r#"<?xml version="1.0"?><!DOCTYPE a SYSTEM "a.dtd"><a/>"#, UnsafeXml::Dtd),
        (&deep, UnsafeXml::TooDeep),
    ] {
        assert_eq!(read(xml.as_bytes(), &[]).xml, [Err(why)]);
    }
    assert!(matches!(&read(&document("factur-x.pdf"), &[]).xml[..], [Ok(xml)] if xml.contains("1250.50")));
}
