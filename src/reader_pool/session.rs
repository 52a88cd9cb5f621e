//! What a caller can have the readers do.

use std::time::{Duration, Instant};

use despacho_documents::ocr::{Recognition, Tesseract};
use despacho_documents::{EmbeddedFile, Format, Hints, NoteKind, Page, Reading};
use despacho_mail::{Body, Bundle, UnpackBudget, UnpackError};
use serde::de::DeserializeOwned;

use super::protocol::{Binary, MAX_TEXT_BYTES, Operation, ReadFailure, TIME_LIMIT, Task, Unpacked};
use super::{ReaderPool, ReaderStartError, XmlContent};
use crate::cpu::run_cpu_bound;

/// A document whose reader is killed from outside is retried after each of these pauses.
const PAUSES_AFTER_A_KILL: [Duration; 4] =
    [Duration::ZERO, Duration::from_secs(1), Duration::from_secs(3), Duration::from_secs(9)];

/// The outer error is this machine's fault and passes. The inner one is the document's.
type Outcome<T, Failure = ReadFailure> = Result<Result<T, Failure>, ReaderStartError>;

/// One caller's handle on a [`ReaderPool`], which adds up the time that the readers spend for it.
pub struct ReaderSession<'a> {
    pool: &'a ReaderPool,
    /// How long readers have worked for this caller. The wait for a free reader is not counted, as other mail causes
    /// it.
    pub time_spent: Duration,
}

impl ReaderPool {
    pub fn session(&self) -> ReaderSession<'_> {
        ReaderSession { pool: self, time_spent: Duration::ZERO }
    }
}

impl ReaderSession<'_> {
    pub async fn read(&mut self, format: Format, bytes: Vec<u8>, hints: Hints) -> Result<Reading, ReaderStartError> {
        Ok(self.read_with_xml(format, bytes, hints).await?.0)
    }

    pub async fn read_with_xml(
        &mut self,
        format: Format,
        bytes: Vec<u8>,
        hints: Hints,
    ) -> Result<(Reading, XmlContent), ReaderStartError> {
        if !format.needs_isolation() && bytes.len() <= MAX_TEXT_BYTES {
            return Ok((format.read(bytes, &hints), XmlContent::default()));
        }
        let outcome = self.run(Operation::Read(format), &bytes, hints).await?;
        Ok(outcome.unwrap_or_else(|why| (Reading::unreadable(why), XmlContent::default())))
    }

    /// `page` is what was read of the page with that index.
    pub async fn recognise(
        &mut self,
        tesseract: Tesseract,
        format: Format,
        bytes: &[u8],
        hints: Hints,
        (index, page): (usize, Page),
    ) -> Outcome<Recognition> {
        self.run(Operation::Recognise { tesseract, format, index, page: Box::new(page) }, bytes, hints).await
    }

    pub async fn sanitise(&mut self, html: &str) -> Outcome<String> {
        self.run(Operation::Sanitise, html.as_bytes(), Hints::default()).await
    }

    pub async fn count_pages(&mut self, format: Format, bytes: &[u8], hints: Hints) -> Outcome<usize> {
        self.run(Operation::CountPages(format), bytes, hints).await
    }

    /// The page with that index, as PNG or JPEG.
    pub async fn draw_page(&mut self, format: Format, bytes: &[u8], hints: Hints, index: usize) -> Outcome<Vec<u8>> {
        Ok(self.run(Operation::DrawPage(format, index), bytes, hints).await?.map(|Binary(picture)| picture))
    }

    /// A PDF of the pages with those indices.
    pub async fn cut_pages(&mut self, pdf: &[u8], hints: Hints, indices: Vec<usize>) -> Outcome<Vec<u8>> {
        Ok(self.run(Operation::CutPages(indices), pdf, hints).await?.map(|Binary(excerpt)| excerpt))
    }

    /// A sender waits for this, so all of a session's bundles share one time limit.
    pub async fn unpack(
        &mut self,
        bundle: Bundle,
        bytes: &[u8],
        budget: &mut UnpackBudget,
    ) -> Outcome<Vec<EmbeddedFile>, UnpackError> {
        let outcome: Result<Unpacked, _> = if self.time_spent > TIME_LIMIT {
            Err(ReadFailure::TimedOut(TIME_LIMIT))
        } else {
            self.run(Operation::Unpack(bundle, *budget), bytes, Hints::default()).await?
        };
        Ok(outcome.map_err(|why| UnpackError::Unreadable(why.to_string())).and_then(|(files, left)| {
            *budget = left;
            Ok(files?.into_iter().map(|(name, Binary(bytes))| EmbeddedFile { name, bytes }).collect())
        }))
    }

    /// The message's own text as a person would read it. HTML that cannot be read is replaced by a note that says so.
    pub async fn readable(&mut self, body: &Body) -> Result<String, ReaderStartError> {
        let deadline = self.time_spent + TIME_LIMIT;
        let mut passages = Vec::new();
        for passage in &body.passages {
            // The passage is decoded already, whatever charset its own markup names.
            let hints = Hints { charset: Some("utf-8".to_owned()), ..Hints::default() };
            let reading = match &passage.html {
                Some(_) if self.time_spent > deadline => Some(Reading::unreadable(ReadFailure::TimedOut(TIME_LIMIT))),
                Some(html) => Some(self.read(Format::Html, html.clone().into(), hints).await?),
                None => None,
            };
            let size = passage.plain.as_ref().map_or(0, String::len);
            passages.push(run_cpu_bound(size, || match reading {
                Some(reading) if reading.has(NoteKind::Unreadable) => {
                    format!("{}\n[HTML version {}]", passage.readable(None), reading.notes[0].message)
                }
                reading => passage.readable(reading.as_ref().map(|rendered| rendered.unplaced.as_str())),
            }));
        }
        Ok(passages.join("\n\n"))
    }

    async fn run<T: DeserializeOwned>(&mut self, work: Operation, bytes: &[u8], hints: Hints) -> Outcome<T> {
        let task = Task { work, hints, length: bytes.len() };
        let mut pauses = PAUSES_AFTER_A_KILL.iter();
        loop {
            let permit = self.pool.permits.acquire().await;
            let started = Instant::now();
            let outcome = self.pool.run(&task, bytes).await?;
            self.time_spent += started.elapsed();
            drop(permit);
            match (outcome, pauses.next()) {
                (Err(ReadFailure::Killed), Some(&pause)) => tokio::time::sleep(pause).await,
                (outcome, _) => return Ok(outcome),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The child is the tests' binary, which ends without a reply. What it reads does not matter here.
    #[tokio::test]
    async fn the_wait_for_a_free_reader_does_not_count_against_an_email() {
        let pool = ReaderPool::new(1);
        let (mut session, other) = (pool.session(), pool.permits.acquire().await);
        let release = async {
            tokio::time::sleep(Duration::from_millis(200)).await;
            drop(other);
            Instant::now()
        };
        let (outcome, released) = tokio::join!(session.sanitise(""), release);
        assert!(outcome.is_ok() && !session.time_spent.is_zero());
        assert!(session.time_spent <= released.elapsed());
    }
}
