//! Loads the pictures and PDFs that go to the model as files, and converts those that it would not take as they are.

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_documents::{Format, Hints, Note, NoteKind, display, picture_type};
use despacho_mail::Attachment;

use super::documents::Pages;
use super::{AnalysisError, Documents};
use crate::cpu::run_cpu_bound;
use crate::llm::{Provider, Scan};
use crate::model::{EmailRecords, SendScans};
use crate::raw_mail::attachments::AttachmentReader;
use crate::reader_pool::{ReadFailure, ReaderSession};
use crate::scheduler::budget::Share;
use crate::services::Services;

/// Encoded as base64, this many bytes stay under 20 MB, the smallest request limit of any provider.
const MAX_BYTES: u64 = 14_000_000;
const MAX_FILES: usize = 20;
/// A generous guess at the size of a page that has yet to be drawn.
const BYTES_PER_PAGE: u64 = 500_000;
const PDF: &str = "application/pdf";

/// The attachments that go to the model as files.
#[derive(Default)]
pub struct Scans<'a> {
    pub files: Vec<Scan>,
    /// Why a scan, or a part of it, is not sent, by attachment number.
    pub notes: HashMap<usize, Note>,
    /// Reserves the memory that `files` take.
    pub memory: Option<Share<'a>>,
}

/// The state of loading one e-mail's scans.
struct Loader<'a> {
    session: ReaderSession<'a>,
    provider: Provider,
    hints: Hints,
    files: Vec<Scan>,
    bytes: u64,
}

/// Why a file or a page is not sent.
#[derive(Debug, thiserror::Error)]
enum NotSent {
    #[error("it would pass the limit of {MAX_FILES} scans or {} MB", MAX_BYTES / 1_000_000)]
    OverLimit,
    #[error(transparent)]
    NotDrawn(ReadFailure),
}

/// Loads the scans that fit the limits. If the provider has refused a request with scans (`refusal`), none is loaded
/// and each gets a note.
pub async fn load<'a>(
    services: &'a Services,
    records: &EmailRecords,
    documents: &Documents,
    (provider, passwords): (Provider, &[String]),
    refusal: Option<&str>,
) -> Result<Scans<'a>, AnalysisError> {
    let (email, choice) = (&records.email, records.agent.rules.send_scans);
    let paged = email
        .attachments
        .iter()
        .zip(&documents.attachments)
        .filter_map(|(file, document)| Some((file, document.pages.as_ref()?)));
    let mut wanted: Vec<(&Attachment, &Pages)> =
        paged.filter(|(_, pages)| !wanted_pages(pages, choice).is_empty()).collect();
    // Scans come first, since the model has the text of the others.
    wanted.sort_by_key(|(_, pages)| pages.scanned.is_empty());
    let mut scans = Scans::default();
    if let Some(refusal) = refusal {
        let note = NoteKind::NotShown.because(format!("a request with the files was refused ({refusal})"));
        scans.notes.extend(wanted.drain(..).map(|(file, _)| (file.index, note.clone())));
    }
    if wanted.is_empty() {
        return Ok(scans);
    }

    let estimate: u64 = wanted.iter().map(|(file, pages)| file.size.max(pages.count as u64 * BYTES_PER_PAGE)).sum();
    let mut memory = services.scan_memory.reserve(email.workspace_id, estimate.min(MAX_BYTES)).await;
    let _permit = services.reading_permits.acquire(email.workspace_id).await;
    let hints = Hints { charset: None, passwords: passwords.to_vec() };
    let mut loader =
        Loader { session: services.background.readers.session(), provider, hints, files: Vec::new(), bytes: 0 };
    let stored = AttachmentReader::new(&services.blobs, email);
    for (file, pages) in wanted {
        let outcome = if loader.files.len() == MAX_FILES {
            Err(NotSent::OverLimit.to_string())
        } else {
            let bytes = stored.whole(file.index).await.map_err(|unread| unread.cause)?;
            loader.add_file(file.index, pages, wanted_pages(pages, choice), &bytes).await?
        };
        scans.notes.extend(outcome.err().map(|why| (file.index, NoteKind::NotShown.because(why))));
    }
    memory.correct_to(loader.bytes);
    Ok(Scans { files: loader.files, memory: Some(memory), ..scans })
}

fn wanted_pages(pages: &Pages, choice: SendScans) -> Vec<usize> {
    match choice {
        SendScans::Off => Vec::new(),
        SendScans::Scans => pages.scanned.clone(),
        SendScans::All => (0..pages.count).collect(),
    }
}

impl Loader<'_> {
    /// Adds the file as it is if the provider takes that, and otherwise a picture of each wanted page. The inner error
    /// says what is left out.
    async fn add_file(
        &mut self,
        index: usize,
        pages: &Pages,
        wanted: Vec<usize>,
        bytes: &[u8],
    ) -> Result<Result<(), String>, AnalysisError> {
        let as_it_is = match pages.format {
            Format::Pdf => (!pages.needs_password).then_some(PDF),
            _ => display::fit_as_it_is(bytes),
        };
        let taken = as_it_is.filter(|media_type| self.provider.takes(media_type));
        if taken.is_some_and(|media_type| self.add(index, None, media_type, bytes).is_ok()) {
            return Ok(Ok(()));
        }
        for page in wanted {
            let drawn = self.session.draw_page(pages.format, bytes, self.hints.clone(), page).await?;
            let added = drawn.map_err(NotSent::NotDrawn).and_then(|picture| {
                self.add(index, (pages.count > 1).then_some(page), picture_type(&picture).unwrap_or_default(), &picture)
            });
            if let Err(why) = added {
                return Ok(Err(if pages.count > 1 {
                    format!("from page {} on, {why}", page + 1)
                } else {
                    why.to_string()
                }));
            }
        }
        Ok(Ok(()))
    }

    fn add(&mut self, index: usize, page: Option<usize>, media_type: &str, bytes: &[u8]) -> Result<(), NotSent> {
        if self.files.len() == MAX_FILES || self.bytes + bytes.len() as u64 > MAX_BYTES {
            return Err(NotSent::OverLimit);
        }
        self.bytes += bytes.len() as u64;
        let base64 = run_cpu_bound(bytes.len(), || BASE64_STANDARD.encode(bytes));
        self.files.push(Scan { index, page, media_type: media_type.to_owned(), base64 });
        Ok(())
    }
}
