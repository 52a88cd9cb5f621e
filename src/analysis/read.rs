//! The first stage: gathers the text of a stored e-mail and of its attachments.

use std::time::Duration;

use despacho_mail::{
    Attachment, Format, Hints, Message, Note, NoteKind, Placement, Reading, Role, enclosed_message, picture_type,
};
use despacho_workflow::{Redactor, Secrets};
use serde::{Deserialize, Serialize};

use super::AnalysisError;
use super::excerpt::{BUDGET_BYTES, excerpt, fair_share};
use crate::blobs::BlobError;
use crate::cpu::{REDACTION_COST, run_cpu_bound};
use crate::model::{AgentFailure, Email, EmailRecords, Timestamp};
use crate::raw_mail::integrity;
use crate::reader_pool::ReaderSession;
use crate::reader_pool::abridge::abridge;
use crate::services::Services;

/// Once readers have worked this long on an e-mail, its remaining documents are left unread.
const TIME_LIMIT_PER_EMAIL: Duration = Duration::from_secs(60);
/// Once this much text has been read, each further document is cut to [`SHORTENED_TEXT_BYTES`] to save memory. Its
/// share of the prompt is far below that anyway.
const SHORTEN_AFTER_BYTES: usize = 8 << 20;
const SHORTENED_TEXT_BYTES: usize = 64 << 10;

/// The text of an e-mail as the model is shown it: redacted, and cut to fit the prompt.
///
/// An answer can only come from this text, so it is kept for the checks. The cut bounds what an e-mail holds in memory
/// while it waits for a model.
#[derive(Serialize, Deserialize)]
pub struct Documents {
    pub body: String,
    /// One for each attachment.
    pub attachments: Vec<Document>,
}

/// The text that could be read from one attachment, with notes on what is missing.
#[derive(Default, Serialize, Deserialize)]
pub struct Document {
    pub text: String,
    /// Why the text is missing or incomplete.
    pub notes: Vec<Note>,
    /// The attachment's share of the prompt in bytes, if its text was longer than that.
    pub cut_to: Option<usize>,
    /// The media type, if a model could see more in the bytes than there is in the text.
    pub scan_type: Option<String>,
}

/// Reads the attachments of one e-mail.
struct DocumentReader<'a> {
    session: ReaderSession<'a>,
    passwords: &'a [String],
}

#[tracing::instrument(level = "debug", skip_all)]
pub async fn read(
    services: &Services,
    records: &EmailRecords,
    secrets: &Secrets,
    redactor: &Redactor,
) -> Result<Documents, AnalysisError> {
    let keys = &records.agent.rules.pdf_password_secrets;
    let passwords: Vec<String> = keys.iter().filter_map(|key| secrets.get(key).map(str::to_owned)).collect();
    let mut documents = read_whole(services, &records.email, &passwords).await?;
    documents.fit_to_prompt(redactor);
    Ok(documents)
}

async fn read_whole(services: &Services, email: &Email, passwords: &[String]) -> Result<Documents, AnalysisError> {
    let _permit = services.reading_permits.acquire(email.workspace_id).await;
    let raw = services.background.budget.load(&services.blobs, email).await?;
    let mut reader = DocumentReader { session: services.background.readers.session(), passwords };
    let body = run_cpu_bound(raw.len(), || {
        let message = Message::parse(&raw);
        integrity::check_message(email, &message)?;
        let content =
            message.content().map_err(|why| AnalysisError::permanent(AgentFailure::UnreadableMessage, why))?;
        Ok::<_, AnalysisError>(content.body())
    });
    let body = reader.session.readable(&body?).await?;

    let mut documents = Vec::new();
    let mut text_bytes = 0;
    for (file, placement) in email.attachments.iter().zip(&email.placements) {
        let mut document = if file.dropped || !matches!(file.role, Role::Document | Role::Container) {
            Document::default()
        } else if reader.session.time_spent > TIME_LIMIT_PER_EMAIL {
            let limit = TIME_LIMIT_PER_EMAIL.as_secs();
            Reading::unreadable(format!("the documents before it used up the e-mail's limit of {limit} s")).into()
        } else if placement.is_unpacked {
            let encoded = services.blobs.get(&email.key_of(placement), placement.range.clone()).await?;
            let whole_placement = Placement { range: 0..encoded.len() as u64, ..placement.clone() };
            run_cpu_bound(encoded.len(), || {
                integrity::check_attachment(file, &whole_placement.extract(&encoded).unwrap_or_default())
            })?;
            reader.read(file, &whole_placement, &encoded).await?
        } else {
            reader.read(file, placement, &raw).await?
        };
        if text_bytes > SHORTEN_AFTER_BYTES {
            document.text = abridge(&document.text, SHORTENED_TEXT_BYTES).into();
        }
        text_bytes += document.text.len();
        documents.push(document);
    }
    Ok(Documents { body, attachments: documents })
}

impl DocumentReader<'_> {
    async fn read(
        &mut self,
        file: &Attachment,
        placement: &Placement,
        source: &[u8],
    ) -> Result<Document, AnalysisError> {
        let mut bytes = placement.first_bytes(source);
        if file.role == Role::Container || !Format::is_ruled_out(&bytes, &file.content_type) {
            bytes = run_cpu_bound(file.size as usize, || placement.extract(source)).ok_or(BlobError::Damaged)?;
        }
        if file.role == Role::Container {
            return Ok(Reading::from(self.enclosed(&bytes, &file.content_type).await?).into());
        }
        let Some(format) = run_cpu_bound(bytes.len(), || Format::of(&bytes, &file.content_type)) else {
            return Ok(match picture_type(&bytes) {
                Some(media_type) => Document::scan(NoteKind::NoTextLayer.because("it is a picture").into(), media_type),
                None if bytes.is_empty() => Document::default(),
                None => Reading::unreadable("its format is not one whose text can be read").into(),
            });
        };
        let hints = Hints { charset: placement.charset.clone(), passwords: self.passwords.to_vec() };
        let mut reading = self.session.read(format, bytes, hints).await?;
        if format == Format::Pdf && reading.has(NoteKind::NoTextLayer) {
            if !reading.was_unlocked {
                return Ok(Document::scan(reading, "application/pdf"));
            }
            reading.notes.push(NoteKind::NotShown.because("a model cannot open a PDF that has a password"));
        }
        Ok(reading.into())
    }

    /// The text of the message that a container is or holds, if there is one.
    async fn enclosed(&mut self, bytes: &[u8], content_type: &str) -> Result<String, AnalysisError> {
        let enclosed = run_cpu_bound(bytes.len(), || {
            let inner = enclosed_message(bytes, content_type)?;
            let message = Message::parse(&inner);
            Some((message.summary(), message.content().ok()?.body()))
        });
        let Some((summary, body)) = enclosed else { return Ok(String::new()) };
        let date = summary.sent_at.and_then(Timestamp::from_seconds).map(|time| time.to_string());
        let headers = [("From", summary.from), ("Date", date), ("Subject", summary.subject)];
        let head: String =
            headers.into_iter().filter_map(|(name, value)| Some(format!("{name}: {}\n", value?))).collect();
        Ok(head + &self.session.readable(&body).await?)
    }
}

impl From<Reading> for Document {
    fn from(reading: Reading) -> Self {
        Self { text: reading.text, notes: reading.notes, ..Self::default() }
    }
}

impl Document {
    fn scan(reading: Reading, media_type: &str) -> Self {
        Self { scan_type: Some(media_type.to_owned()), ..reading.into() }
    }
}

impl Documents {
    fn fit_to_prompt(&mut self, redactor: &Redactor) {
        let texts = self.attachments.iter().map(|document| &document.text).chain([&self.body]);
        let lengths: Vec<usize> = texts.map(|text| text.trim().len()).collect();
        let total: usize = lengths.iter().sum();
        let share = fair_share(lengths, BUDGET_BYTES);
        run_cpu_bound(total * REDACTION_COST, || {
            self.body = excerpt(self.body.trim(), share, redactor);
            for document in &mut self.attachments {
                let text = document.text.trim();
                document.cut_to = (text.len() > share).then_some(share);
                document.text = excerpt(text, share, redactor);
            }
        });
    }
}
