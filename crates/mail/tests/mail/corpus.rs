use despacho_documents::{Format, Hints, NoteKind};
use despacho_mail::*;
use serde_json::{Value, json};

use crate::support::*;

const SAVED: &str = "with the other line end";

fn as_sent() -> Vec<(String, Vec<u8>, Value)> {
    let expected: Value = serde_json::from_slice(&corpus("expected.json")).unwrap();
    let messages = expected["messages"].as_object().unwrap().clone();
    messages.into_iter().map(|(name, expected)| (name.clone(), corpus(&name), expected)).collect()
}

fn with_line_ends(raw: &[u8], end: &[u8]) -> Vec<u8> {
    let lines = raw.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    lines.collect::<Vec<_>>().join(end)
}

/// Each message as it was sent, and as a system with the other line end saves it.
fn cases() -> Vec<(String, Vec<u8>, Value)> {
    let saved = as_sent().into_iter().map(|(name, raw, expected)| {
        let end = if raw.contains(&b'\r') { "\n" } else { "\r\n" };
        (format!("{name} {SAVED}"), with_line_ends(&raw, end.as_bytes()), expected)
    });
    as_sent().into_iter().chain(saved).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The message's own parts, and then what its containers hold.
fn all_files(message: &Value) -> Vec<Value> {
    let own = list(&message["attachments"]);
    let inner = own.iter().filter(|file| file["role"] == "container").flat_map(|file| list(&file["children"]));
    own.iter().chain(inner).cloned().collect()
}

#[test]
fn headers_are_decoded() {
    for (name, raw, expected) in cases() {
        let summary = Message::parse(&raw).summary();
        assert_eq!(json!([summary.subject, summary.from]), json!([expected["subject"], expected["from"]]), "{name}");
        let id = expected["message_id"].as_str().map_or(MessageId::Absent, |id| MessageId::Valid(id.to_owned()));
        assert_eq!(summary.message_id, id, "{name}");
    }
}

#[test]
fn attachments_are_listed_in_order_with_their_exact_bytes() {
    for (name, raw, expected) in cases() {
        let found = attachments(&raw);
        assert_eq!(found.len(), all_files(&expected).len(), "{name}");
        for ((file, bytes), expected) in found.iter().zip(all_files(&expected)) {
            assert_eq!(bytes.len() as u64, file.size, "{name}");
            // A part without a transfer encoding is its lines, so saving the message has changed it.
            let is_changed = name.ends_with(SAVED) && !bytes.is_empty() && memchr::memmem::find(&raw, bytes).is_some();
            for &key in &["content_type", "role", "size", "sha256"][..if is_changed { 2 } else { 4 }] {
                assert_eq!(json!(file)[key], expected[key], "{name}: {key}");
            }
            if let Some(filename) = expected["safe_filename"].as_str().or(expected["filename"].as_str()) {
                assert_eq!(file.filename, filename.trim_start_matches("cfdi/"), "{name}");
            }
        }
    }
}

#[test]
fn the_text_of_messages_and_of_pdfs_is_read() {
    for (name, raw, expected) in cases().into_iter().filter(|(.., expected)| expected["text_needs"] != "unwrap") {
        let text = readable(&raw);
        for phrase in list(&expected["links"]).iter().chain([&expected["text_contains"]]).filter_map(Value::as_str) {
            assert!(text.contains(phrase), "{name}: {text}");
        }
        for phrase in list(&expected["text_lacks"]) {
            assert!(!text.contains(phrase.as_str().unwrap()), "{name}: {text}");
        }
        for ((_, bytes), expected) in attachments(&raw).iter().zip(all_files(&expected)) {
            let Some(phrase) = expected["pdf_text_contains"].as_str() else { continue };
            let password = expected["pdf_password"].as_str();
            let read = |passwords: &[&str]| {
                let hints = Hints { charset: None, passwords: passwords.iter().map(ToString::to_string).collect() };
                Format::of(bytes, "").unwrap().read(bytes.clone(), &hints)
            };
            assert_eq!(read(&[]).has(NoteKind::Locked), password.is_some(), "{name}");
            assert!(squeezed(&read(password.as_slice()).text()).contains(phrase), "{name}");
        }
    }
}

#[test]
fn only_a_redelivery_has_the_fingerprint_of_another_message() {
    let fingerprint = |raw: &[u8]| Message::parse(raw).fingerprint();
    let all = cases();
    for (name, raw, expected) in &all {
        let first = all.iter().find(|(_, other, _)| fingerprint(other) == fingerprint(raw)).unwrap();
        assert_eq!(first.0, expected["duplicate_of"].as_str().unwrap_or(name.trim_end_matches(SAVED).trim()));
    }
}
