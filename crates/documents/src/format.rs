//! Recognises a document's format, and hands it to the reader for that format.

use memchr::memmem;
use serde::{Deserialize, Serialize};

use crate::text::decode_text;
use crate::{Reading, html, office, pdf, picture, xml};

const HEAD_BYTES: usize = 4096;
const HTML_OPENINGS: [&str; 3] = ["<!doctype html", "<html", "<table"];

/// A kind of document that can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Pdf,
    Picture,
    Spreadsheet,
    Word,
    OpenDocument,
    Xml,
    Html,
    Text,
}

/// What a reader needs besides a document's bytes: its charset, and passwords to try.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Hints {
    pub charset: Option<String>,
    /// Tried in turn on a locked PDF.
    pub passwords: Vec<String>,
}

/// A file out of a document or an archive.
pub struct EmbeddedFile {
    pub name: Option<String>,
    pub bytes: Vec<u8>,
}

impl Format {
    /// Recognises the format mainly by the bytes, because senders label PDFs as text and text as anything.
    pub fn of(bytes: &[u8], content_type: &str) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(office::COMPOUND_FILE) {
            return office::format(bytes, content_type);
        }
        // Some signatures are two letters, with which a text may begin too.
        if picture::picture_type(head).is_some() && (!is_text(head) || head.contains(&0)) {
            return Some(Self::Picture);
        }
        let is_declared_pdf = content_type == "application/pdf";
        let pdf_start = memmem::find(if is_declared_pdf { bytes } else { head }, pdf::SIGNATURE);
        if pdf_start.is_some_and(|start| start == 0 || memmem::find(&bytes[start..], b"endobj").is_some()) {
            return Some(Self::Pdf);
        }
        if !is_text(head) {
            return (is_declared_pdf && !head.is_empty()).then_some(Self::Pdf);
        }
        let opening = decode_text(head, None).trim_start().to_ascii_lowercase();
        let is_declared_xml = opening.starts_with("<?xml") && !opening.contains("<html");
        if !is_declared_xml && (content_type == "text/html" || HTML_OPENINGS.iter().any(|tag| opening.starts_with(tag)))
        {
            Some(Self::Html)
        } else {
            Some(if opening.starts_with('<') { Self::Xml } else { Self::Text })
        }
    }

    /// True if a file's first bytes already show that [`of`](Self::of) will find none.
    pub fn is_ruled_out(start: &[u8], content_type: &str) -> bool {
        let needs_the_rest = start.starts_with(b"PK\x03\x04")
            || start.starts_with(office::COMPOUND_FILE)
            || content_type == "application/pdf"
            || memmem::find(start, pdf::SIGNATURE).is_some();
        start.len() >= HEAD_BYTES && !needs_the_rest && Self::of(start, content_type).is_none()
    }

    /// Whether a crafted document can make [`read`](Self::read) panic, hang or overflow the stack. If so, call that
    /// in a process that may die.
    pub fn needs_isolation(self) -> bool {
        self != Self::Text
    }

    /// Reads all that needs no OCR.
    pub fn read(self, bytes: Vec<u8>, hints: &Hints) -> Reading {
        let charset = hints.charset.as_deref();
        match self {
            Self::Pdf => pdf::read(bytes, &hints.passwords),
            Self::Picture => picture::read(&bytes),
            Self::Spreadsheet | Self::Word | Self::OpenDocument => office::read(self, &bytes),
            Self::Xml => xml::read(&bytes, charset),
            Self::Html => html::read(&html::decode_html(&bytes, charset)),
            Self::Text => decode_text(&bytes, charset).replace("\r\n", "\n").replace('\r', "\n").into(),
        }
    }

    /// Texts of which a document that has [embedded files](Self::embedded_files) holds at least one. Looking for them
    /// is safe anywhere, and spares most documents a closer look.
    pub fn signs_of_embedded_files(self) -> &'static [&'static str] {
        match self {
            Self::Pdf => &["/EmbeddedFile", "/FileAttachment"],
            Self::Xml => &xml::SIGNS_OF_FILES,
            _ => &[],
        }
    }

    /// Gives `take` each file inside a PDF or an XML invoice, until it fails. A PDF's XML is left out, since that is
    /// read as part of the PDF.
    pub fn embedded_files<E>(
        self,
        bytes: Vec<u8>,
        take: impl FnMut(Result<EmbeddedFile, String>) -> Result<(), E>,
    ) -> Result<(), E> {
        match self {
            Self::Pdf => pdf::open(bytes, &[]).map_or(Ok(()), |(pdf, _)| pdf::embedded::files(&pdf).try_for_each(take)),
            Self::Xml => xml::embedded_files(&bytes).into_iter().try_for_each(take),
            _ => Ok(()),
        }
    }
}

/// Whether the bytes look like text. Text has a stray control character at most, while a tenth of random bytes are.
fn is_text(head: &[u8]) -> bool {
    let controls = head.iter().filter(|&&byte| byte < b' ' && !byte.is_ascii_whitespace()).count();
    !head.is_empty() && (controls <= 1 + head.len() / 50 || encoding_rs::Encoding::for_bom(head).is_some())
}
