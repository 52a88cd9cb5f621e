use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_mail::*;
use proptest::prelude::*;

use crate::support::*;

const FROM: &str = "From: a@acme.test";

fn fault(raw: &[u8]) -> Option<Unreadable> {
    Message::parse(raw).content().err()
}

fn file_named(disposition: &str) -> Attachment {
    let headers = format!("Content-Type: application/octet-stream\r\nContent-Disposition: attachment; {disposition}");
    attachments(&mixed(FROM, &[(&headers, "%PDF-1.4")])).remove(0).0
}

#[test]
fn broken_mime_names_its_cause_and_keeps_its_headers() {
    let raw = b"Subject: Hello\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n--other\r\n\r\ntext";
    assert_eq!(fault(raw), Some(Unreadable::BoundaryNotFound));
    assert_eq!(Message::parse(raw).summary().subject.as_deref(), Some("Hello"));
    assert_eq!(fault(b"Content-Type: multipart/mixed\r\n\r\ntext"), Some(Unreadable::NoBoundary));
    assert_eq!(fault(&corpus("invoice.pdf")), Some(Unreadable::NoHeaders));
    assert_eq!(fault(b""), Some(Unreadable::NoHeaders));
}

#[test]
fn each_limit_is_named_once_it_is_passed() {
    let parts = |count| mixed(FROM, &vec![("X: y", ""); count]);
    assert_eq!((fault(&parts(MAX_PARTS)), fault(&parts(MAX_PARTS + 1))), (None, Some(Unreadable::TooManyParts)));

    let nested = |depth| {
        (0..depth).map(|n| format!("Content-Type: multipart/mixed; boundary=b{n}x\n\n--b{n}x\n")).collect::<String>()
    };
    assert_eq!(fault(nested(MAX_NESTING).as_bytes()), None);
    assert_eq!(fault(nested(MAX_NESTING + 1).as_bytes()), Some(Unreadable::TooDeep));

    let headers = format!("{FROM}\r\n{}\r\n", "X: y\r\n".repeat(MAX_HEADER_BYTES / 6));
    assert_eq!(fault(headers.as_bytes()), Some(Unreadable::HeadersTooLarge));
}

#[test]
fn a_line_that_only_begins_like_the_boundary_is_content() {
    let body = "--b2\r\n --b\r\nx--b\r\n--b--x";
    assert_eq!(attachments(&mixed(FROM, &[("Content-Type: text/csv", body)]))[0].1, body.as_bytes());
}

#[test]
fn a_saved_file_reads_like_the_message_that_was_sent() {
    let sent = corpus("gmail-nfe-and-boleto.eml");
    let with_bare_line_feeds = String::from_utf8(sent.clone()).unwrap().replace("\r\n", "\n").into_bytes();
    let prefixes: [&[u8]; 3] = [b"\xef\xbb\xbf", b"From a@acme.test Tue Sep  1 12:00:00 2026\n", b"\r\n"];
    let saved = prefixes.map(|prefix| [prefix, &sent].concat());
    for raw in saved.iter().chain([&with_bare_line_feeds, &[&sent, b"\r\n".as_slice()].concat()]) {
        assert_eq!(Message::parse(raw).summary(), Message::parse(&sent).summary());
        assert_eq!(Message::parse(raw).fingerprint(), Message::parse(&sent).fingerprint());
        assert_eq!(attachments(raw), attachments(&sent));
    }
}

#[test]
fn a_change_of_sender_subject_date_or_content_is_another_message() {
    let raw = "Message-ID: <1@a>\r\nFrom: a@a\r\nSubject: s\r\nDate: d\r\n\r\nbody";
    let fingerprint = |raw: &str| Message::parse(raw.as_bytes()).fingerprint();
    for (old, new) in [("1@a", "2@a"), ("a@a", "b@a"), (": s", ": t"), (": d", ": e"), ("body", "bo\ndy")] {
        assert_ne!(fingerprint(&raw.replace(old, new)), fingerprint(raw));
    }
}

#[test]
fn the_sender_is_the_address_and_never_the_display_name() {
    for from in [
        "Billing@ACME.test",
        "\"boss@buyer.test\" <billing@acme.test>",
        "=?utf-8?q?=3Cboss=40buyer=2Etest=3E?= <billing@acme.test>",
        "ACME, Inc. <billing@acme.test>",
        "ACME: Billing <billing@acme.test>",
        "billing@acme.test (Billing)",
        "ACME billing@acme.test",
        "=?utf-8?q?boss@buyer.test,_x?= <billing@acme.test>",
    ] {
        let raw = format!("From: {from}\r\n\r\n");
        assert_eq!(Message::parse(raw.as_bytes()).summary().from.as_deref(), Some("billing@acme.test"), "{from}");
    }
}

#[test]
fn a_message_id_loses_its_brackets_and_may_not_hold_controls() {
    let id = |value: &str| Message::parse(format!("Message-ID: {value}\r\n\r\n").as_bytes()).summary().message_id;
    assert_eq!(id("<a@b> (added by a relay)"), MessageId::Valid("a@b".to_owned()));
    assert_eq!(id("<>"), MessageId::Absent);
    assert_eq!((id("<a\0b>"), id(&"x".repeat(999))), (MessageId::Invalid, MessageId::Invalid));
}

#[test]
fn filenames_are_safe_to_put_in_a_header_or_on_a_disk() {
    assert_eq!(file_named("filename*=utf-8''a%0D%0Ab%00%E2%80%AE.pdf").filename, "ab.pdf");
    assert_eq!(file_named("filename=\"../../x.pdf\"").filename, ".._.._x.pdf");
    assert_eq!(file_named("filename=\"..\"").filename, "attachment-0.pdf");
    assert_eq!(file_named(&format!("filename=\"{}.pdf\"", "é".repeat(300))).filename, "é".repeat(125) + ".pdf");
}

#[test]
fn an_unknown_type_comes_from_the_extension_and_then_from_the_bytes() {
    assert_eq!(file_named("filename=a.CSV").content_type, "text/csv");
    assert_eq!(file_named("filename=a.bin").content_type, "application/pdf");
}

#[test]
fn html_is_added_only_when_it_says_more_than_the_plain_text() {
    let passage = Passage { plain: Some("Please pay the invoice of 1.250,50 this week.".to_owned()), html: None };
    assert!(!passage.readable(Some("Please pay the **invoice** of 1.250,50 this week.")).contains("HTML"));
    assert!(passage.readable(Some("Please pay the invoice of 9.250,50 this week.")).contains("9.250,50"));
}

#[test]
fn a_sloppy_entry_loses_no_other_address() {
    let raw = b"Cc: a@x.test, Financeiro, Team: \"Doe, J\" <b@x.test>,\r\n c@x.test;\r\n\r\n";
    assert_eq!(Summary::of(raw).cc, ["a@x.test", "b@x.test", "c@x.test"]);
}

#[test]
fn encoded_words_are_decoded_however_they_are_cut_or_quoted() {
    let subject = |value: &str| Summary::of(format!("Subject: {value}\r\n\r\n").as_bytes()).subject.unwrap();
    assert_eq!(subject("Re: =?UTF-8?Q?Cobran=C3?=\r\n =?utf-8?b?p2E=?= =?iso-8859-1?q?_n=BA?= 7"), "Re: Cobrança nº 7");
    assert_eq!(subject(&"=?a ".repeat(50_000)).len(), 199_999);
    assert_eq!(file_named("filename==?UTF-8?B?YTtiLnBkZg==?=").filename, "a;b.pdf");
    assert_eq!(file_named("filename=\"=?utf-8?q?mar=C3?=\r\n\t=?utf-8?q?=A7o.pdf?=\"").filename, "março.pdf");
}

#[test]
fn a_part_without_the_blank_line_keeps_its_content() {
    let part =
        |text: &str| format!("Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n{text}\r\n--b--").into_bytes();
    assert_eq!(readable(&part("Content-Type: text/plain\r\nTotal due: 1250\r\n\r\nThanks")), "Total due: 1250 Thanks");
    assert_eq!(readable(&part("Hello")), "Hello");
    for headers in ["Content-Transfer-Encoding: base64", "Content-Transfer-Encoding: base64\r\nname=\"a b\"\r\n"] {
        assert_eq!(attachments(&part(&format!("Content-Type: text/csv\r\n{headers}\r\nYQ==")))[0].1, b"a");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_damage_to_a_message_makes_the_reader_panic(edits in prop::collection::vec((0..3000usize, any::<u8>()), 0..40), cut in 0..4000usize) {
        let mut raw = corpus("gmail-nfe-and-boleto.eml");
        edits.into_iter().for_each(|(at, byte)| raw[at] = byte);
        raw.truncate(cut);
        let message = Message::parse(&raw);
        message.summary();
        if let Ok(content) = message.content() {
            content.body();
            prop_assert!(attachments(&raw).iter().all(|(file, bytes)| file.size == bytes.len() as u64));
        }
    }
}

#[test]
fn an_embedded_picture_is_a_document_if_it_is_shown_large() {
    let role = |(width, height): (u32, u32), attributes: &str| {
        let mut png = document("pasted.png");
        png[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
        let picture = "Content-Type: image/png\r\nContent-ID: <a@b>\r\nContent-Transfer-Encoding: base64";
        let html = format!("<img {attributes} src=\"cid:a@b\">");
        let parts = [("Content-Type: text/html", html.as_str()), (picture, &BASE64_STANDARD.encode(png))];
        attachments(&mixed("From: a@acme.test", &parts))[0].0.role
    };
    assert_eq!(
        [role((1000, 1300), ""), role((700, 260), "width=100%"), role((1500, 450), "width=624")],
        [Role::Document; 3]
    );
    let logos = [role((240, 80), ""), role((1200, 150), ""), role((1024, 1024), "style=\"width: 96px\"")];
    assert_eq!(logos, [Role::Decoration; 3]);
}

#[test]
fn html_without_a_charset_is_read_in_the_one_that_it_names() {
    assert_eq!(readable(b"Content-Type: text/html\r\n\r\n<meta charset=windows-1250>K\xe8"), "Kč");
    assert_eq!(readable(b"Content-Type: text/html; charset=latin1\r\n\r\n<meta charset=windows-1250>K\xe8"), "Kè");
}
