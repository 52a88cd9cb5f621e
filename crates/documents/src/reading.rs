//! What was read from a document.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{Note, NoteKind, Page, UnsafeXml, abridge};

const MAX_PAGES_NAMED: usize = 20;

/// The text that was read from a document, with notes on what is missing from it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// Only PDFs and pictures have pages.
    pub pages: Vec<Page>,
    /// The text that stands on no page: that of the other formats, and a PDF's form values and embedded XML.
    pub unplaced: String,
    /// What the text lacks. A page that still needs OCR has no note yet.
    pub notes: Vec<Note>,
    /// The document needed one of the passwords, so its bytes are of no use to a model.
    pub was_unlocked: bool,
    /// How many [files](crate::Format::embedded_files) a PDF holds, whose text is not in this reading.
    pub embedded_files: usize,
    /// The whole text of each XML document that the file is or holds, or why it must not be parsed. It is for the
    /// process that has read the file, and is neither sent on nor stored.
    #[serde(skip)]
    pub xml: Vec<Result<String, UnsafeXml>>,
}

impl Reading {
    pub fn unreadable(why: impl Display) -> Self {
        NoteKind::Unreadable.because(why).into()
    }

    pub fn has(&self, kind: NoteKind) -> bool {
        self.notes.iter().any(|note| note.kind == kind)
    }

    /// The whole text, as a model is shown it.
    pub fn text(&self) -> String {
        let pages = self.pages.iter().map(Page::text).zip(1..).filter(|(text, _)| !text.is_empty());
        let pages = pages.map(|(text, number)| match self.pages.len() {
            1 => text,
            _ => format!("[page {number}]\n{text}"),
        });
        pages.chain((!self.unplaced.is_empty()).then(|| self.unplaced.clone())).collect::<Vec<_>>().join("\n")
    }

    pub fn text_bytes(&self) -> usize {
        self.pages.iter().map(Page::text_bytes).sum::<usize>() + self.unplaced.len()
    }

    /// Notes a problem with the pages that have these indices, and names them unless they are all.
    pub fn note_pages(&mut self, indices: &[usize], kind: NoteKind, why: impl Display) {
        let named: Vec<String> = indices.iter().take(MAX_PAGES_NAMED).map(|index| (index + 1).to_string()).collect();
        let more = if indices.len() > named.len() { " and others" } else { "" };
        if indices.len() == self.pages.len() {
            self.notes.push(kind.because(why));
        } else {
            self.notes.push(kind.because(format!("on page {}{more}, {why}", named.join(", "))));
        }
    }

    /// Cuts the pages' text and the unplaced text to `max_bytes` each. What goes is in the middle, since an invoice has
    /// its parties at the start and its total at the end.
    pub fn shorten(&mut self, max_bytes: usize) {
        self.unplaced = abridge(&self.unplaced, max_bytes).into();
        if self.pages.iter().map(Page::text_bytes).sum::<usize>() <= max_bytes {
            return;
        }
        let (mut for_end, mut last_kept) = (max_bytes / 4, self.pages.len());
        while last_kept > 1 && self.pages[last_kept - 1].text_bytes() <= for_end {
            last_kept -= 1;
            for_end -= self.pages[last_kept].text_bytes();
        }
        let mut for_start = max_bytes - max_bytes / 4;
        for page in &mut self.pages[..last_kept] {
            let length = page.text_bytes();
            page.layer.truncate(for_start);
            page.hidden.clear();
            for_start = for_start.saturating_sub(length);
        }
        self.notes.push(NoteKind::CutShort.because(format!("its pages have more than {max_bytes} bytes of text")));
    }
}

impl From<String> for Reading {
    fn from(unplaced: String) -> Self {
        Self { unplaced: unplaced.replace('\0', ""), ..Self::default() }
    }
}

impl From<Note> for Reading {
    fn from(note: Note) -> Self {
        Self { notes: vec![note], ..Self::default() }
    }
}
