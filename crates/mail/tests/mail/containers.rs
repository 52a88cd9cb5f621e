use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_mail::*;
use proptest::prelude::*;

use crate::support::*;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn sent(files: &[(&str, &[u8])]) -> Vec<(Attachment, Vec<u8>)> {
    let part = |(name, bytes): &(&str, &[u8])| {
        let headers =
            format!("Content-Type: application/octet-stream; name={name}\r\nContent-Transfer-Encoding: base64");
        (headers, BASE64_STANDARD.encode(bytes))
    };
    let parts: Vec<_> = files.iter().map(part).collect();
    attachments(&mixed("From: a@acme.test", &parts.iter().map(|(a, b)| (a.as_str(), b.as_str())).collect::<Vec<_>>()))
}

fn notes(files: &[(Attachment, Vec<u8>)]) -> String {
    files.iter().flat_map(|(file, _)| &file.notes).map(|note| note.message.as_str()).collect()
}

#[test]
fn unpacked_files_are_numbered_after_the_messages_own_and_know_their_container() {
    let inner = zipped(&[("c.pdf", b"c")]);
    let outer = zipped(&[("dir/inner.zip", &inner), ("__MACOSX/._b.pdf", b"x"), ("b.pdf", b"b")]);
    let files = sent(&[("outer.zip", &outer), ("a.pdf", b"a")]);
    let listed: Vec<_> = files.iter().map(|(file, _)| (file.filename.as_str(), file.parent)).collect();
    assert_eq!(
        listed,
        [("outer.zip", None), ("a.pdf", None), ("inner.zip", Some(0)), ("b.pdf", Some(0)), ("c.pdf", Some(2))]
    );
    assert_eq!(files[4].1, b"c");
}

#[test]
fn files_out_of_the_newer_containers_come_after_all_that_the_first_release_listed() {
    let newer = ["portfolio.pdf", "invoice.7z", "forwarded.msg", "xml-with-pdf.xml"].map(|name| (name, document(name)));
    let nested = zipped(&[("inner.7z", &newer[1].1), ("inner.zip", &zipped(&[("old.txt", b"a")]))]);
    let mut parts: Vec<(&str, &[u8])> = newer.iter().map(|(name, bytes)| (*name, bytes.as_slice())).collect();
    parts.push(("last.zip", &nested));
    let files = sent(&parts);
    let names: Vec<_> = files[5..8].iter().map(|(file, _)| file.filename.as_str()).collect();
    assert_eq!((names, notes(&files)), (vec!["inner.7z", "inner.zip", "old.txt"], String::new()));
    let roles: Vec<Role> = files[..4].iter().map(|(file, _)| file.role).collect();
    assert_eq!(roles, [Role::Document, Role::Container, Role::Container, Role::Document]);
    assert_eq!(files[8..].iter().map(|(file, _)| file.parent.unwrap()).collect::<Vec<_>>(), [0, 1, 2, 3, 5]);
    for (file, bytes) in &files[8..] {
        assert!(file.content_type == "application/pdf" && *bytes == document("plain.pdf"), "{file:?}");
    }
}

#[test]
fn the_xml_in_a_pdf_is_no_attachment_of_its_own() {
    let files = sent(&[("a.pdf", &document("factur-x.pdf"))]);
    assert_eq!((files.len(), notes(&files)), (1, String::new()));
}

#[test]
fn a_newer_container_that_is_locked_or_damaged_says_so() {
    let xml = b"<Invoice><EmbeddedDocumentBinaryObject>not base64!</EmbeddedDocumentBinaryObject></Invoice>";
    for (bytes, cause) in
        [(&document("locked.7z")[..], "locked"), (&document("invoice.7z")[..300], "damaged"), (xml, "not base64")]
    {
        let files = sent(&[("a", bytes)]);
        assert!(files.len() == 1 && notes(&files).contains(cause), "{cause}: {}", notes(&files));
    }
}

#[test]
fn a_container_past_a_limit_or_damaged_says_so_and_keeps_its_bytes() {
    let names: Vec<String> = (0..MAX_PARTS).map(|number| number.to_string()).collect();
    let many = zipped(&names.iter().map(|name| (name.as_str(), b"".as_slice())).collect::<Vec<_>>());
    let bomb = zipped(&[("small", b"a"), ("zeros", &vec![0; 9 << 20])]);
    let mut locked = zipped(&[("a.pdf", b"a")]);
    let directory = locked.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    locked[directory + 8] |= 1;
    for (bytes, cause) in
        [(&many[..], "1000 attachments"), (&bomb, "unpacked size"), (&bomb[..99], "damaged"), (&locked, "locked")]
    {
        let files = sent(&[("a.zip", bytes)]);
        assert!(files.len() == 1 && files[0].1 == bytes && notes(&files).contains(cause), "{cause}: {}", notes(&files));
    }
    let nested = (0..6).fold(Vec::new(), |inner, _| zipped(&[("a.zip", &inner)]));
    assert!(notes(&sent(&[("a.zip", &nested)])).contains("5 containers"));
}

#[test]
fn a_signed_file_is_read_in_the_streaming_form_too() {
    let head = b"\x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02\xa0\x80\x30\x80\x02\x01\x01\x31\x00\x30\x80\x06\x01\x2a\xa0\x80";
    let signed = [head.as_slice(), b"\x24\x80\x04\x02<a\x04\x02/>", &[0; 12]].concat();
    let files = sent(&[("invoice.xml.p7m", &signed)]);
    assert_eq!((files[1].0.filename.as_str(), files[1].1.as_slice()), ("invoice.xml", b"<a/>".as_slice()));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_damage_to_a_container_makes_the_reader_panic(which in 0..3usize, edits in prop::collection::vec((0..3000usize, any::<u8>()), 1..6)) {
        let (file, mut bytes) = attachments(&corpus(["winmail-dat.eml", "zip-with-cfdi.eml", "smime-opaque-signed.eml"][which])).remove(0);
        let length = bytes.len();
        edits.into_iter().for_each(|(at, byte)| bytes[at % length] = byte);
        prop_assert_eq!(&sent(&[(&file.filename, &bytes)])[0].1, &bytes);
    }
}
