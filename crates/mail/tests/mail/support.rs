use despacho_documents::{Format, Hints};
use despacho_mail::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn corpus(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/corpus/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn document(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../documents/tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// A multipart message. Each part is its header lines and its body.
pub fn mixed(headers: &str, parts: &[(&str, &str)]) -> Vec<u8> {
    let parts: String = parts.iter().map(|(headers, body)| format!("--b\r\n{headers}\r\n\r\n{body}\r\n")).collect();
    format!("{headers}\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n{parts}--b--\r\n").into_bytes()
}

pub fn attachments(raw: &[u8]) -> Vec<(Attachment, Vec<u8>)> {
    let mut inventory = Message::parse(raw).content().unwrap().attachments();
    inventory.unpack(raw, &mut Bundle::open);
    let Inventory { attachments, placements, unpacked } = inventory;
    let bytes = placements.iter().map(|each| each.extract(if each.is_unpacked { &unpacked } else { raw }).unwrap());
    attachments.into_iter().zip(bytes).collect()
}

pub fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn readable(raw: &[u8]) -> String {
    let body = Message::parse(raw).content().unwrap().body();
    let as_decoded = Hints { charset: Some("utf-8".to_owned()), ..Hints::default() };
    let passages = body.passages.iter().map(|passage| {
        let rendered = passage.html.clone().map(|html| Format::Html.read(html.into(), &as_decoded).text());
        passage.readable(rendered.as_deref())
    });
    squeezed(&passages.collect::<Vec<_>>().join("\n"))
}
