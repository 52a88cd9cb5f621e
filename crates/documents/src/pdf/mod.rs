//! Reads a PDF. `hayro` says where each glyph is drawn, and the lines are put together here.
//!
//! Ready-made text extractors in Rust break up the rows of tables. `tests/tools/compare_pdf_readers.py` scores them.

pub mod embedded;
pub mod excerpt;
mod form;
mod legibility;
mod marks;
pub mod page;
mod tree;
mod visibility;

use std::sync::Arc;

use hayro::hayro_interpret::InterpreterCache;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};

use crate::{Note, NoteKind, Reading, xml};

pub const SIGNATURE: &[u8] = b"%PDF-";
pub const MAX_PAGES: usize = 500;

pub fn read(bytes: Vec<u8>, passwords: &[String]) -> Reading {
    open(bytes, passwords).map_or_else(Reading::from, |(pdf, was_unlocked)| Reading { was_unlocked, ..read_open(&pdf) })
}

/// Opens a PDF, and also returns whether it needed one of the passwords.
pub fn open(mut bytes: Vec<u8>, passwords: &[String]) -> Result<(Pdf, bool), Note> {
    // Offsets count from the signature, whatever a web server or a mailer has put before it.
    bytes.drain(..memchr::memmem::find(&bytes, SIGNATURE).unwrap_or(0));
    let bytes = Arc::new(bytes);
    for password in std::iter::once("").chain(passwords.iter().map(String::as_str)) {
        match Pdf::new_with_password(bytes.clone(), password) {
            Ok(pdf) => return Ok((pdf, !password.is_empty())),
            Err(LoadPdfError::Decryption(DecryptionError::PasswordProtected)) => {}
            Err(LoadPdfError::Decryption(_)) => {
                return Err(NoteKind::Locked.because("its encryption is of an unknown kind"));
            }
            Err(LoadPdfError::Invalid) => return Err(NoteKind::Unreadable.because("the PDF is damaged")),
        }
    }
    let why = if passwords.is_empty() { "it needs a password" } else { "none of the agent's passwords opens it" };
    Err(NoteKind::Locked.because(why))
}

fn read_open(pdf: &Pdf) -> Reading {
    let cache = InterpreterCache::new();
    let pages = pdf.pages().iter().take(MAX_PAGES).map(|page| page::read(page, &cache)).collect();
    let form = form::section(pdf);
    let mut sections = Vec::from_iter(form.iter().flatten().cloned());
    let mut reading = Reading { pages, notes: form.err().into_iter().collect(), ..Reading::default() };
    for file in embedded::xml_files(pdf).map(|file| xml::read(&file.bytes, None)) {
        sections.push(format!("[embedded XML]\n{}", file.unplaced));
        reading.xml.extend(file.xml);
    }
    reading.unplaced = Reading::from(sections.join("\n")).unplaced;
    reading.embedded_files = embedded::files(pdf).count();
    if reading.pages.iter().all(|page| page.picture.is_none() && page.layer.text().is_empty()) {
        reading.notes.push(NoteKind::NoTextLayer.because("its pages are empty"));
    }
    let count = pdf.pages().len();
    if count > MAX_PAGES {
        reading.notes.push(NoteKind::CutShort.because(format!("it has {count} pages, and the limit is {MAX_PAGES}")));
    }
    reading
}
