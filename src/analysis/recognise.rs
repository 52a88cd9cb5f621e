//! Has the scans and pictures of an e-mail recognised, a page at a time and within the e-mail's limits.

use std::collections::HashMap;
use std::time::Duration;

use despacho_documents::ocr::{Recognition, Tesseract};
use despacho_documents::{Format, Hints, NoteKind, Page, Picture, PlacedText, Reading};
use indexmap::IndexMap;

use super::AnalysisError;
use super::readings::FileReading;
use crate::model::Email;
use crate::raw_mail::attachments::AttachmentReader;
use crate::reader_pool::tesseract::{self, NoOcr};
use crate::reader_pool::{ReadFailure, ReaderSession};
use crate::services::Services;

const MAX_PAGES_PER_EMAIL: usize = 50;
const TIME_LIMIT_PER_EMAIL: Duration = Duration::from_secs(180);

/// The state of OCR for one e-mail.
struct Recogniser<'a> {
    services: &'a Services,
    email: &'a Email,
    session: ReaderSession<'a>,
    tesseract: Tesseract,
    hints: Hints,
    pages_done: usize,
}

/// Why a page's picture was not read, or not well.
#[derive(Clone, thiserror::Error, Debug)]
enum Gap {
    #[error("OCR could not make out much of it")]
    Illegible,
    #[error("OCR stopped at the limit of {MAX_PAGES_PER_EMAIL} pages for an e-mail")]
    TooManyPages,
    #[error("OCR stopped at the limit of {} s for an e-mail", TIME_LIMIT_PER_EMAIL.as_secs())]
    OutOfTime,
    #[error("OCR failed: {0}")]
    Failed(ReadFailure),
}

/// Recognises the pictures of the attachments with those numbers, or notes why not. Returns whether OCR ran.
pub async fn pictures(
    services: &Services,
    email: &Email,
    passwords: &[String],
    readings: &mut [Option<FileReading>],
    numbers: &[usize],
) -> Result<bool, AnalysisError> {
    let mut files: Vec<(usize, Format, &mut Reading)> = Vec::new();
    for (number, file) in readings.iter_mut().enumerate().filter(|(number, _)| numbers.contains(number)) {
        if let Some(FileReading { format: Some(format), reading, .. }) = file
            && reading.pages.iter().any(|page| page.picture.is_some())
        {
            files.push((number, *format, reading));
        }
    }
    if files.is_empty() {
        return Ok(false);
    }
    let tesseract = match tesseract::find(&services.settings.ocr_languages).await {
        Ok(tesseract) => tesseract,
        Err(why) => {
            files.into_iter().for_each(|(_, format, reading)| note_missing_ocr(format, reading, &why));
            return Ok(false);
        }
    };
    let hints = Hints { charset: None, passwords: passwords.to_vec() };
    let mut recogniser =
        Recogniser { services, email, session: services.ocr_readers.session(), tesseract, hints, pages_done: 0 };
    // Scans come first, so that the limits are not spent on letterheads.
    for are_scans in [true, false] {
        for (number, format, reading) in &mut files {
            recogniser.file(*number, *format, reading, are_scans).await?;
        }
    }
    for (.., reading) in files {
        if reading.notes.is_empty() && reading.text_bytes() == 0 {
            reading.notes.push(NoteKind::NoTextLayer.because("OCR found no text in it"));
        }
    }
    Ok(true)
}

/// A picture on a page of text gets no note, since nearly every such picture is a letterhead.
fn note_missing_ocr(format: Format, reading: &mut Reading, why: &NoOcr) {
    let scans = pages_with(reading, true);
    if !scans.is_empty() {
        let what = if format == Format::Pdf { "it is probably a scan" } else { "it is a picture" };
        let kind = if matches!(why, NoOcr::Broken(_)) { NoteKind::Unreadable } else { NoteKind::NoTextLayer };
        reading.note_pages(&scans, kind, format_args!("{what}, and {why}"));
    }
}

/// The indices of the pages that are scans, or else of those that have pictures beside their text.
fn pages_with(reading: &Reading, are_scans: bool) -> Vec<usize> {
    let is_wanted = |page: &Page| page.picture.is_some_and(|picture| (picture == Picture::Scan) == are_scans);
    (0..reading.pages.len()).filter(|&index| is_wanted(&reading.pages[index])).collect()
}

impl Recogniser<'_> {
    async fn file(
        &mut self,
        number: usize,
        format: Format,
        reading: &mut Reading,
        are_scans: bool,
    ) -> Result<(), AnalysisError> {
        let mut gaps: IndexMap<String, (NoteKind, Vec<usize>)> = IndexMap::new();
        let mut seen: HashMap<u64, PlacedText> = HashMap::new();
        let mut hang: Option<Gap> = None;
        for index in pages_with(reading, are_scans) {
            let page = &mut reading.pages[index];
            let identity = if let Some(Picture::Within { identity, .. }) = page.picture { identity } else { None };
            if let Some(same) = identity.and_then(|identity| seen.get(&identity)) {
                page.recognised = Some(same.clone());
                continue;
            }
            // What made one page hang would cost the same time again on the next.
            let outcome = match &hang {
                Some(gap) => Err(gap.clone()),
                None => self.page(number, format, index, page).await?,
            };
            let gap = match outcome {
                Ok(Recognition { text, is_illegible }) => {
                    seen.extend(identity.map(|identity| (identity, text.clone())));
                    page.recognised = Some(text);
                    is_illegible.then_some(Gap::Illegible)
                }
                Err(gap @ Gap::Failed(ReadFailure::TimedOut(_))) => Some(hang.insert(gap).clone()),
                Err(gap) => Some(gap),
            };
            if let Some(gap) = gap {
                gaps.entry(gap.to_string()).or_insert((gap.kind(), Vec::new())).1.push(index);
            }
        }
        gaps.iter().for_each(|(why, (kind, pages))| reading.note_pages(pages, *kind, why));
        Ok(())
    }

    /// Workspaces take turns page by page. The file is loaded only for its turn, so that mail which waits holds none.
    #[tracing::instrument(name = "recognise", level = "debug", skip_all)]
    async fn page(
        &mut self,
        number: usize,
        format: Format,
        index: usize,
        page: &Page,
    ) -> Result<Result<Recognition, Gap>, AnalysisError> {
        if self.pages_done == MAX_PAGES_PER_EMAIL {
            return Ok(Err(Gap::TooManyPages));
        }
        if self.session.time_spent > TIME_LIMIT_PER_EMAIL {
            return Ok(Err(Gap::OutOfTime));
        }
        self.pages_done += 1;
        let _turn = self.services.ocr_permits.acquire(self.email.workspace_id).await;
        let bytes = AttachmentReader::new(&self.services.blobs, self.email)
            .whole(number)
            .await
            .map_err(|unread| unread.cause)?;
        let (tesseract, hints) = (self.tesseract.clone(), self.hints.clone());
        Ok(self.session.recognise(tesseract, format, &bytes, hints, (index, page.clone())).await?.map_err(Gap::Failed))
    }
}

impl Gap {
    fn kind(&self) -> NoteKind {
        match self {
            Self::Illegible => NoteKind::NoTextLayer,
            Self::TooManyPages | Self::OutOfTime => NoteKind::CutShort,
            Self::Failed(_) => NoteKind::Unreadable,
        }
    }
}
