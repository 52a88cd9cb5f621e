//! Reads spreadsheets and word processors' documents. A row becomes a line, with tabs between its cells.

mod appearance;
mod open_document;
mod open_document_styles;
mod spreadsheet;
mod word;
mod xls_styles;
mod xlsx_visibility;

use std::error::Error;
use std::io::{Cursor, Read};

use memchr::memmem;
use roxmltree::Node;
use zip::ZipArchive;

use crate::text::decode_text;
use crate::{Format, NoteKind, Reading};

/// How the old Office formats begin, and the new ones once they have a password.
pub const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const ENCRYPTED: &str = "EncryptedPackage";
const FIRST_NAME_OFFSET: usize = 30;
const PACKAGE_ENTRIES: [&str; 7] =
    ["[Content_Types].xml", "_rels/", "docProps/", "word/", "xl/", "customXml/", "mimetype"];
/// More empty cells than this in a row say nothing about which column follows.
const MAX_TABS: usize = 50;

type Failure = Box<dyn Error>;

/// Whether a ZIP is an office document, and not an archive of files.
pub fn is_package(head: &[u8]) -> bool {
    let first_name = head.get(FIRST_NAME_OFFSET..).unwrap_or_default();
    PACKAGE_ENTRIES.iter().any(|name| first_name.starts_with(name.as_bytes()))
}

pub fn format(bytes: &[u8], content_type: &str) -> Option<Format> {
    let holds = |name: &str| memmem::find(bytes, name.as_bytes()).is_some();
    if holds("mimetypeapplication/vnd.oasis.opendocument.") || content_type.contains(".opendocument.") {
        Some(Format::OpenDocument)
    } else if holds("word/document") || content_type.ends_with("wordprocessingml.document") && !holds("xl/workbook") {
        Some(Format::Word)
    } else {
        let is_declared = content_type.contains("spreadsheet") || content_type.contains("excel");
        let is_old = has_stream(bytes, "Workbook");
        (is_declared || is_old || holds("xl/workbook") || has_stream(bytes, ENCRYPTED)).then_some(Format::Spreadsheet)
    }
}

fn has_stream(bytes: &[u8], name: &str) -> bool {
    let name: Vec<u8> = name.encode_utf16().chain([0]).flat_map(u16::to_le_bytes).collect();
    bytes.starts_with(COMPOUND_FILE) && memmem::find(bytes, &name).is_some()
}

pub fn read(format: Format, bytes: &[u8]) -> Reading {
    if has_stream(bytes, ENCRYPTED) {
        return NoteKind::Locked.because("it needs a password").into();
    }
    let outcome = match format {
        Format::Word => word::text(bytes).map(|text| reading(bytes, text)),
        Format::OpenDocument => open_document::text(bytes).map(|text| reading(bytes, text)),
        _ => spreadsheet::read(bytes),
    };
    outcome.unwrap_or_else(Reading::unreadable)
}

fn reading(package: &[u8], text: String) -> Reading {
    let has_pictures = ["word/media/", "Pictures/"].iter().any(|name| memmem::find(package, name.as_bytes()).is_some());
    if has_pictures && text.trim().is_empty() {
        return NoteKind::NoTextLayer.because("it holds only pictures").into();
    }
    text.into()
}

/// The XML of those files of a ZIP whose names begin with `prefix`.
fn xml_parts(bytes: &[u8], prefix: &str) -> Result<Vec<String>, Failure> {
    let mut package = ZipArchive::new(Cursor::new(bytes))?;
    let mut parts = Vec::new();
    for index in 0..package.len() {
        let mut entry = package.by_index(index)?;
        if entry.name()?.starts_with(prefix) {
            let mut xml = Vec::new();
            entry.read_to_end(&mut xml)?;
            parts.push(decode_text(&xml, None));
        }
    }
    Ok(parts)
}

/// The value of an attribute, in whichever namespace.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == name).map(|attribute| attribute.value())
}

/// The number of columns that an attribute gives.
fn columns(node: Node, name: &str) -> Option<usize> {
    attribute(node, name)?.parse().ok().map(|count: usize| count.min(MAX_TABS))
}
