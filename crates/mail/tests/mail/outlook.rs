use std::io::{Cursor, Write};

use despacho_mail::*;
use proptest::prelude::*;

use crate::support::*;

const ATTACHMENT: &str = "/__attach_version1.0_#00000000";
const RECIPIENT: &str = "/__recip_version1.0_#00000000";

/// A stream's path and its bytes.
type Stream = (String, Vec<u8>);

fn text(object: &str, id: u16, value: &str) -> Stream {
    (format!("{object}/__substg1.0_{id:04X}001F"), value.encode_utf16().flat_map(u16::to_le_bytes).collect())
}

fn numbers(object: &str, header_bytes: usize, values: &[(u16, u64)]) -> Stream {
    let entry = |(id, value): &(u16, u64)| [&[3, 0], &id.to_le_bytes()[..], &[0; 4], &value.to_le_bytes()].concat();
    (
        format!("{object}/__properties_version1.0"),
        vec![0; header_bytes].into_iter().chain(values.iter().flat_map(entry)).collect(),
    )
}

fn converted(streams: &[Stream]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    for (path, bytes) in streams {
        file.create_storage_all(std::path::Path::new(path).parent().unwrap()).unwrap();
        file.create_stream(path).unwrap().write_all(bytes).unwrap();
    }
    let bytes = file.into_inner().into_inner();
    SavedFile { bytes: &bytes, ..SavedFile::default() }.to_message(None).unwrap().into_owned()
}

#[test]
fn a_message_that_was_written_in_outlook_gets_headers_from_its_properties() {
    let raw = converted(&[
        numbers("", 32, &[(0x0039, 134_000_000_000_000_000), (0x3ffd, 1250)]),
        text("", 0x0037, "Faktura č. 7\r\nBcc: other@acme.test"),
        text("", 0x0c1f, "/O=ACME/CN=BILLING"),
        text("", 0x5d01, "billing@acme.test"),
        ("/__substg1.0_1000001E".to_owned(), b"1 380,50 K\xe8\0".to_vec()),
        numbers(RECIPIENT, 8, &[(0x0c15, 2)]),
        text(RECIPIENT, 0x3003, "payables@buyer.test"),
    ]);
    let Summary { from, cc, bcc, subject, sent_at, .. } = Summary::of(&raw);
    assert_eq!(
        (from.unwrap().as_str(), cc, bcc.len()),
        ("billing@acme.test", vec!["payables@buyer.test".to_owned()], 0)
    );
    assert!(subject.unwrap().starts_with("Faktura č. 7"));
    assert_eq!((sent_at, readable(&raw).as_str()), (Some(1_755_526_400), "1 380,50 Kč"));
}

#[test]
fn a_message_that_arrived_keeps_its_headers_and_one_attached_to_it_keeps_its_files() {
    let inner = format!("{ATTACHMENT}/__substg1.0_3701000D");
    let headers =
        "From: A <a@acme.test>\r\nMessage-ID: <1@acme.test>\r\nContent-Type: multipart/mixed;\r\n boundary=gone\r\n";
    let streams = [
        numbers("", 32, &[]),
        text("", 0x007d, headers),
        text("", 0x5d01, "other@acme.test"),
        numbers(&inner, 24, &[]),
        text(&format!("{inner}{ATTACHMENT}"), 0x3707, "Rechnung März.xml"),
        (format!("{inner}{ATTACHMENT}/__substg1.0_37010102"), b"<a>\xe4\n</a>".to_vec()),
    ];
    let raw = converted(&streams);
    assert_eq!((Summary::of(&raw).from.unwrap().as_str(), &raw), ("a@acme.test", &converted(&streams)));
    let files = attachments(&raw);
    assert_eq!((files[1].0.filename.as_str(), files[1].0.parent), ("Rechnung März.xml", Some(0)));
    assert_eq!(files[1].1, streams[5].1);
}

#[test]
fn a_body_that_is_only_rich_text_is_kept_as_a_file() {
    let rtf = compressed_rtf::compress_rtf("{\\rtf1 Total 9.50}").unwrap();
    let files = attachments(&converted(&[numbers("", 32, &[]), ("/__substg1.0_10090102".to_owned(), rtf)]));
    assert_eq!(
        (files[0].0.filename.as_str(), files[0].1.as_slice()),
        ("message.rtf", b"{\\rtf1 Total 9.50}".as_slice())
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_readable_message(edits in prop::collection::vec((0..5632usize, any::<u8>()), 1..6)) {
        let mut bytes = document("forwarded.msg");
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(raw) = (SavedFile { bytes: &bytes, name: Some("a.msg"), ..SavedFile::default() }).to_message(None) {
            prop_assert!(Message::parse(&raw).content().is_ok());
        }
    }
}
