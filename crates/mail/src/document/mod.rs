//! Recognises a document's format and reads its text.

mod office;
pub(crate) mod pdf;
mod xml;

use std::fmt::Display;

use memchr::memmem;
use serde::{Deserialize, Serialize};

pub(crate) use self::office::is_package;
use crate::text::decode_text;
use crate::{Note, NoteKind};

/// Wide enough that no line is wrapped in the middle of a value or a link.
const HTML_LINE_WIDTH: usize = 10_000;
const HEAD_BYTES: usize = 4096;
const HTML_OPENINGS: [&str; 3] = ["<!doctype html", "<html", "<table"];

/// A kind of document whose text can be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Pdf,
    Spreadsheet,
    Word,
    Xml,
    Html,
    Text,
}

/// What a reader needs besides a document's bytes: its charset, and passwords to try.
#[derive(Default, Serialize, Deserialize)]
pub struct Hints {
    pub charset: Option<String>,
    /// Tried in turn on a locked PDF.
    pub passwords: Vec<String>,
}

/// The text that was read from a document, with notes on what is missing from it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub text: String,
    /// What the text lacks.
    pub notes: Vec<Note>,
    /// The document needed one of the passwords, so its bytes are of no use to a model.
    pub was_unlocked: bool,
}

impl Reading {
    pub fn unreadable(why: impl Display) -> Self {
        NoteKind::Unreadable.because(why).into()
    }

    pub fn has(&self, kind: NoteKind) -> bool {
        self.notes.iter().any(|note| note.kind == kind)
    }
}

impl From<String> for Reading {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl From<Note> for Reading {
    fn from(note: Note) -> Self {
        Self { notes: vec![note], ..Self::default() }
    }
}

impl Format {
    /// Recognises the format mainly by the bytes, because senders label PDFs as text and text as anything.
    pub fn of(bytes: &[u8], content_type: &str) -> Option<Self> {
        let head = &bytes[..bytes.len().min(HEAD_BYTES)];
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(office::COMPOUND_FILE) {
            return office::format(bytes, content_type);
        }
        let is_declared_pdf = content_type == "application/pdf";
        let pdf_start = memmem::find(if is_declared_pdf { bytes } else { head }, pdf::SIGNATURE);
        if pdf_start.is_some_and(|start| start == 0 || memmem::find(&bytes[start..], b"endobj").is_some()) {
            return Some(Self::Pdf);
        }
        if !is_text(head) {
            return (is_declared_pdf && !head.is_empty() && !infer::is_image(head)).then_some(Self::Pdf);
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

    pub fn read(self, bytes: Vec<u8>, hints: &Hints) -> Reading {
        let charset = hints.charset.as_deref();
        match self {
            Self::Pdf => pdf::read(bytes, &hints.passwords),
            Self::Spreadsheet => office::read_spreadsheet(&bytes),
            Self::Word => office::read_word(&bytes),
            Self::Xml => xml::read(&bytes, charset).into(),
            Self::Html => read_html(&decode_text(&bytes, charset)),
            Self::Text => decode_text(&bytes, charset).replace("\r\n", "\n").replace('\r', "\n").into(),
        }
    }
}

/// The media type of a picture, by its bytes.
pub fn picture_type(bytes: &[u8]) -> Option<&'static str> {
    infer::get(bytes).filter(|kind| kind.matcher_type() == infer::MatcherType::Image).map(|kind| kind.mime_type())
}

/// Whether the bytes look like text. Text has a stray control character at most, while a tenth of random bytes are.
fn is_text(head: &[u8]) -> bool {
    let controls = head.iter().filter(|&&byte| byte < b' ' && !byte.is_ascii_whitespace()).count();
    !head.is_empty() && (controls <= 1 + head.len() / 50 || encoding_rs::Encoding::for_bom(head).is_some())
}

/// Raw mode gives each table cell a line of its own, so that neighbouring figures cannot run together.
fn read_html(html: &str) -> Reading {
    let renderer = html2text::config::plain().raw_mode(true).no_link_wrapping().allow_width_overflow().use_doc_css();
    renderer.string_from_read(html.as_bytes(), HTML_LINE_WIDTH).map_or_else(Reading::unreadable, Reading::from)
}
