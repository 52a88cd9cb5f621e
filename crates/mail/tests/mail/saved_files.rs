use despacho_mail::*;

use crate::support::*;

fn as_message(name: &str, bytes: &[u8]) -> Result<Vec<u8>, FileRefusal> {
    Ok(SavedFile { bytes, name: Some(name), ..SavedFile::default() }.to_message(Some("in@buyer.test"))?.into_owned())
}

#[test]
fn a_document_becomes_the_one_attachment_of_a_message_byte_for_byte() {
    let names =
        ["plain.pdf", "nfe.xml", "cfdi.xml", "fax.tiff", "photo.heic", "invoice.xls", "invoice.docx", "locked.7z"];
    let mut files = names.map(|name| (name, document(name))).to_vec();
    files.push(("Preços; \u{20ac}=1 %41.csv", b"Total;9,50\r\n".to_vec()));
    files.push(("dated.pdf", b"%PDF-1.4\nDate: today\n\nendobj".to_vec()));
    for (name, bytes) in files {
        let raw = as_message(name, &bytes).unwrap();
        let [(file, content)] = &attachments(&raw)[..] else { panic!("{name}") };
        assert_eq!((file.filename.as_str(), content), (name, &bytes));
        let summary = Summary::of(&raw);
        assert_eq!((summary.subject.unwrap().as_str(), summary.to), (name, vec!["in@buyer.test".to_owned()]));
    }
}

#[test]
fn a_message_stays_as_it_is_whatever_it_is_called() {
    for raw in [corpus("whole-message-is-pdf.eml"), [b"\xef\xbb\xbf\r\n", &corpus("html-only.eml")[..]].concat()] {
        assert_eq!(as_message("a.pdf", &raw).unwrap(), raw);
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    let long = [0xfe_u8, 0].repeat(MAX_HEADER_BYTES);
    for bytes in [&b"Remember to pay"[..], b"MZ\x90\0\x03\0\0\0", &long] {
        assert!(matches!(as_message("a.pdf", bytes), Err(FileRefusal::UnknownKind)), "{:?}", &bytes[..4]);
    }
    assert!(matches!(as_message("a.pdf", b""), Err(FileRefusal::Empty)));
    assert!(
        as_message("cut.msg", &document("forwarded.msg")[..1000])
            .unwrap_err()
            .to_string()
            .contains("Outlook file is damaged")
    );
}
