//! Reads the text of a PDF. `hayro` says where each glyph is drawn, and the lines are put together here.

mod data;
mod layout;
mod legibility;
mod page;

use std::sync::Arc;

use hayro::hayro_interpret::InterpreterCache;
use hayro::hayro_syntax::{DecryptionError, LoadPdfError, Pdf};

use super::Reading;
use crate::{Note, NoteKind};

pub const SIGNATURE: &[u8] = b"%PDF-";
const MAX_PAGES: usize = 500;
const MAX_PAGES_NAMED: usize = 20;

pub fn read(bytes: Vec<u8>, passwords: &[String]) -> Reading {
    open(bytes, passwords)
        .map_or_else(|refusal| refusal, |(pdf, was_unlocked)| Reading { was_unlocked, ..read_open(&pdf) })
}

/// Opens a PDF, and also returns whether it needed one of the passwords.
pub fn open(mut bytes: Vec<u8>, passwords: &[String]) -> Result<(Pdf, bool), Reading> {
    // Offsets count from the signature, whatever a web server or a mailer has put before it.
    bytes.drain(..memchr::memmem::find(&bytes, SIGNATURE).unwrap_or(0));
    let bytes = Arc::new(bytes);
    for password in std::iter::once("").chain(passwords.iter().map(String::as_str)) {
        match Pdf::new_with_password(bytes.clone(), password) {
            Ok(pdf) => return Ok((pdf, !password.is_empty())),
            Err(LoadPdfError::Decryption(DecryptionError::PasswordProtected)) => {}
            Err(LoadPdfError::Decryption(_)) => {
                return Err(NoteKind::Locked.because("its encryption is of an unknown kind").into());
            }
            Err(LoadPdfError::Invalid) => return Err(Reading::unreadable("the PDF is damaged")),
        }
    }
    let why = if passwords.is_empty() { "it needs a password" } else { "none of the agent's passwords opens it" };
    Err(NoteKind::Locked.because(why).into())
}

fn read_open(pdf: &Pdf) -> Reading {
    let cache = InterpreterCache::new();
    let count = pdf.pages().len();
    let mut sections = Vec::new();
    let mut scans = Vec::new();
    let mut notes = Vec::new();
    for (page, number) in pdf.pages().iter().zip(1..=MAX_PAGES) {
        let page::PageText { text, is_scan } = page::read(page, &cache);
        scans.extend(is_scan.then_some(number));
        if !text.is_empty() {
            sections.push(if count == 1 { text } else { format!("[page {number}]\n{text}") });
        }
    }
    if scans.len() == count || sections.is_empty() {
        notes.push(NoteKind::NoTextLayer.because("it is probably a scan"));
    } else if !scans.is_empty() {
        notes.push(scanned_pages(&scans));
    }
    if count > MAX_PAGES {
        notes.push(NoteKind::CutShort.because(format!("it has {count} pages, and the limit is {MAX_PAGES}")));
    }
    sections.extend(data::sections(pdf));
    Reading { text: sections.join("\n"), notes, was_unlocked: false }
}

fn scanned_pages(pages: &[usize]) -> Note {
    let named: Vec<String> = pages.iter().take(MAX_PAGES_NAMED).map(usize::to_string).collect();
    let more = if pages.len() > named.len() { " and others" } else { "" };
    NoteKind::NoTextLayer.because(format!("on page {}{more}, probably scanned", named.join(", ")))
}
