//! Gathers the text of a stored e-mail and of its attachments.

use std::time::Duration;

use despacho_mail::{
    Attachment, Format, Hints, Message, NoteKind, Placement, Reading, Role, enclosed_message, picture_type,
};

use super::AnalysisError;
use crate::blobs::BlobError;
use crate::cpu::run_cpu_bound;
use crate::model::{AgentFailure, Email, Timestamp};
use crate::raw_mail::integrity;
use crate::reader_pool::ReaderSession;
use crate::reader_pool::abridge::abridge;
use crate::services::Services;

/// Once readers have worked this long on an e-mail, its remaining documents are left unread.
const TIME_FOR_ALL: Duration = Duration::from_secs(60);
/// With this much text in hand, a further document's share of the prompt is far below [`LATE_TEXT_BYTES`].
const AMPLE_TEXT_BYTES: usize = 8 << 20;
const LATE_TEXT_BYTES: usize = 64 << 10;

pub struct Texts {
    pub body: String,
    /// One for each attachment.
    pub documents: Vec<Document>,
}

#[derive(Default)]
pub struct Document {
    pub reading: Reading,
    /// Its media type, if a model could see more in its bytes than there is in its text.
    pub scan: Option<&'static str>,
}

struct Reader<'a> {
    session: ReaderSession<'a>,
    passwords: &'a [String],
}

pub async fn read(services: &Services, email: &Email, passwords: &[String]) -> Result<Texts, AnalysisError> {
    let _permit = services.readings.acquire(email.workspace_id).await;
    let raw = services.background.load(&services.blobs, email).await?;
    let mut reader = Reader { session: services.background.extractor.session(), passwords };
    let body = run_cpu_bound(raw.len(), || {
        let message = Message::parse(&raw);
        integrity::check_message(email, &message)?;
        let content =
            message.content().map_err(|why| AnalysisError::permanent(AgentFailure::UnreadableMessage, why))?;
        Ok::<_, AnalysisError>(content.body())
    });
    let body = reader.session.readable(&body?).await?;

    let (mut documents, mut held) = (Vec::new(), 0);
    for (file, placement) in email.attachments.iter().zip(&email.placements) {
        let mut document = if file.dropped || !matches!(file.role, Role::Document | Role::Container) {
            Document::default()
        } else if reader.session.time_spent > TIME_FOR_ALL {
            let limit = TIME_FOR_ALL.as_secs();
            Reading::unreadable(format!("the documents before it used up the e-mail's limit of {limit} s")).into()
        } else if placement.is_unpacked {
            let own = services.blobs.get(&email.key_of(placement), placement.range.clone()).await?;
            let alone = Placement { range: 0..own.len() as u64, ..placement.clone() };
            run_cpu_bound(own.len(), || integrity::check_attachment(file, &alone.extract(&own).unwrap_or_default()))?;
            reader.read(file, &alone, &own).await?
        } else {
            reader.read(file, placement, &raw).await?
        };
        if held > AMPLE_TEXT_BYTES {
            document.reading.text = abridge(&document.reading.text, LATE_TEXT_BYTES).into();
        }
        held += document.reading.text.len();
        documents.push(document);
    }
    Ok(Texts { body, documents })
}

impl Reader<'_> {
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
                scan @ Some(_) => Document { reading: NoteKind::NoTextLayer.because("it is a picture").into(), scan },
                None if bytes.is_empty() => Document::default(),
                None => Reading::unreadable("its format is not one whose text can be read").into(),
            });
        };
        let hints = Hints { charset: placement.charset.clone(), passwords: self.passwords.to_vec() };
        let mut reading = self.session.read(format, bytes, hints).await?;
        let is_scan = format == Format::Pdf && reading.has(NoteKind::NoTextLayer);
        if is_scan && reading.was_unlocked {
            reading.notes.push(NoteKind::NotShown.because("a model cannot open a PDF that has a password"));
        }
        Ok(Document { scan: (is_scan && !reading.was_unlocked).then_some("application/pdf"), reading })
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
        Self { reading, scan: None }
    }
}

impl Texts {
    /// The size of each, the body's included.
    pub fn lengths(&self) -> Vec<usize> {
        let documents = self.documents.iter().map(|document| &document.reading.text);
        documents.chain([&self.body]).map(|text| text.trim().len()).collect()
    }
}
