//! Reads XML invoices: their text without signatures and certificates, and apart from it the files that they carry.

use std::ops::Range;
use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use encoding_rs::Encoding;
use quick_xml::events::Event;
use regex::Regex;
use roxmltree::{Document, Node};
use serde::{Deserialize, Serialize};

use crate::text::decode_text;
use crate::{EmbeddedFile, Reading};

/// Where a CFDI keeps its signatures.
const SIGNATURE_ATTRIBUTES: [&str; 4] = ["Sello", "Certificado", "SelloCFD", "SelloSAT"];

/// The ends of the names of the elements in which UBL, CII and FatturaPA keep files. The last is for UTF-16.
pub const SIGNS_OF_FILES: [&str; 3] = ["BinaryObject", "NomeAttachment", "B\0i\0n\0a\0r\0y\0O\0"];

/// The deepest e-invoices, with their signatures, nest about twenty elements.
const MAX_DEPTH: usize = 100;

/// Why an XML document is not parsed. Each of these could make a parser's work grow without bound.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum UnsafeXml {
    #[error("its XML declares entities in a DTD")]
    Entities,
    #[error("its XML has a DTD")]
    Dtd,
    #[error("its XML is nested too deeply, past the depth limit of {MAX_DEPTH}")]
    TooDeep,
}

/// Gives the XML without its signatures and long base64. XML that cannot be parsed keeps its signatures.
pub fn read(bytes: &[u8], charset: Option<&str>) -> Reading {
    static BASE64: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:[A-Za-z0-9+/]{64,}(?:\s|&#x?[0-9D]+;)*){8,}[A-Za-z0-9+/]*=*").expect("the pattern is valid")
    });
    let whole = decode_text(bytes, declared_encoding(bytes).or(charset));
    let whole = whole.trim_start();
    let mut kept = String::new();
    let mut done = 0;
    for range in parse(whole).iter().flat_map(Document::descendants).flat_map(signatures) {
        if range.start >= done {
            kept.push_str(&whole[done..range.start]);
            done = range.end;
        }
    }
    kept.push_str(&whole[done..]);
    let kept = BASE64.replace_all(&kept, "[base64 left out]");
    let lines: Vec<&str> = kept.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    Reading { xml: vec![check(whole).map(|()| whole.to_owned())], ..lines.join("\n").into() }
}

/// `None` if the XML is unsafe or not well formed.
pub fn parse(text: &str) -> Option<Document<'_>> {
    check(text).ok()?;
    Document::parse(text.trim_start()).ok()
}

/// Scans the XML without building a tree, up to the first fault in its syntax.
fn check(text: &str) -> Result<(), UnsafeXml> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut depth = 0_usize;
    loop {
        match reader.read_event() {
            Ok(Event::DocType(_)) if text.contains("<!ENTITY") => return Err(UnsafeXml::Entities),
            Ok(Event::DocType(_)) => return Err(UnsafeXml::Dtd),
            Ok(Event::Start(_)) if depth == MAX_DEPTH => return Err(UnsafeXml::TooDeep),
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth = depth.saturating_sub(1),
            Ok(Event::Eof) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}

/// The files that an e-invoice carries as base64, or for each why it cannot be decoded.
pub fn embedded_files(bytes: &[u8]) -> Vec<Result<EmbeddedFile, String>> {
    let text = decode_text(bytes, declared_encoding(bytes));
    let Some(document) = parse(&text) else {
        return vec![Err(check(&text).err().map_or("its XML is not well formed".to_owned(), |why| why.to_string()))];
    };
    let decode = |node: Node| {
        let name = match node.tag_name().name() {
            "EmbeddedDocumentBinaryObject" | "AttachmentBinaryObject" => node.attribute("filename"),
            "Allegati" => child(node, "NomeAttachment")?.text(),
            _ => return None,
        };
        let mut base64 = child(node, "Attachment").unwrap_or(node).text()?.as_bytes().to_vec();
        base64.retain(|&byte| !byte.is_ascii_whitespace() && byte != b'=');
        let file = |bytes| EmbeddedFile { name: name.map(str::to_owned), bytes };
        let decoded = BASE64_STANDARD_NO_PAD.decode(&base64).map_err(|_| "a file in it is not base64".to_owned());
        (!base64.is_empty()).then(|| decoded.map(file))
    };
    document.descendants().filter_map(decode).collect()
}

fn child<'a, 'input>(parent: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    parent.children().find(|child| child.tag_name().name() == name)
}

fn signatures(node: Node) -> Vec<Range<usize>> {
    let is_part = |child: Node| ["SignedInfo", "SignatureValue", "KeyInfo"].contains(&child.tag_name().name());
    if node.tag_name().name() == "Signature" && node.children().any(is_part) {
        return vec![node.range()];
    }
    node.attributes()
        .filter(|attribute| SIGNATURE_ATTRIBUTES.contains(&attribute.name()))
        .map(|seal| seal.range())
        .collect()
}

/// The encoding that the file itself declares, which is more reliable than the one that its mailer gives.
fn declared_encoding(bytes: &[u8]) -> Option<&str> {
    static DECLARATION: LazyLock<regex::bytes::Regex> = LazyLock::new(|| {
        regex::bytes::Regex::new(r#"^\s*<\?xml[^>]*?encoding\s*=\s*["']([\w-]+)"#).expect("the pattern is valid")
    });
    let label = str::from_utf8(DECLARATION.captures(bytes)?.get(1)?.as_bytes()).ok()?;
    // A declaration that reads as ASCII is not in UTF-16, whatever it says.
    Encoding::for_label(label.as_bytes()).is_some_and(Encoding::is_ascii_compatible).then_some(label)
}
