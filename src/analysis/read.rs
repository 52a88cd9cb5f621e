//! The first stage: gathers the text of a stored e-mail and of its attachments.

use std::time::Duration;

use bytes::Bytes;
use despacho_documents::{Format, Hints, NoteKind, Reading, abridge};
use despacho_mail::{Attachment, Message, Placement, Role, enclosed_message};

use super::readings::{self, Conditions, FileReading, Readings};
use super::{AnalysisError, recognise};
use crate::blobs::BlobError;
use crate::cpu::run_cpu_bound;
use crate::model::{AgentFailure, Email, EmailRecords, Sealed, Timestamp, stored_json};
use crate::raw_mail::integrity;
use crate::reader_pool::{MAX_TEXT_BYTES, ReaderSession};
use crate::services::Services;
use crate::vault::sha256_hex;

/// Once readers have worked this long on an e-mail, its remaining documents are left unread.
const TIME_LIMIT_PER_EMAIL: Duration = Duration::from_secs(60);
/// Once this much text has been read, each further document is cut to [`SHORTENED_TEXT_BYTES`] to save memory. Its
/// share of the prompt is far below that anyway.
const SHORTEN_AFTER_BYTES: usize = 8 << 20;
const SHORTENED_TEXT_BYTES: usize = 64 << 10;
/// Readings up to this size wait in memory for the analysis's own commit, which saves one.
const MAX_UNSTORED_BYTES: usize = 32 << 10;

/// Says that an e-mail has just arrived, so that no readings of it can be stored yet.
pub struct Arrival {
    /// Its message, if that is still in memory. It then needs no check against its hash.
    pub raw: Option<Bytes>,
}

/// Reads the attachments of one e-mail.
struct DocumentReader<'a> {
    session: ReaderSession<'a>,
    email: &'a Email,
    passwords: &'a [String],
}

/// Returns the readings, and their sealed form if the caller still has to store that.
/// Unless `may_replace`, readings that are stored already stay as they are.
pub async fn read(
    services: &Services,
    records: &EmailRecords,
    passwords: &[String],
    arrival: Option<Arrival>,
    may_replace: bool,
) -> Result<(Readings, Option<Sealed>), AnalysisError> {
    let email = &records.email;
    let conditions = Conditions {
        agent_run: records.agent_run.id,
        passwords: sha256_hex(stored_json::encode(&passwords)),
        ocr_languages: services.settings.ocr_languages.clone(),
    };
    let permit = services.reading_permits.acquire(email.workspace_id).await;
    let mut attachments = Vec::new();
    let stored = if arrival.is_some() { None } else { Readings::load(services, email).await? };
    let may_save = may_replace || stored.is_none();
    if let Some(mut kept) = stored {
        if kept.conditions == conditions {
            return Ok((kept, None));
        }
        kept.keep_what_holds(&conditions);
        attachments = kept.attachments;
    }
    attachments.resize_with(email.attachments.len(), || None);
    let unread: Vec<usize> = (0..attachments.len()).filter(|&index| attachments[index].is_none()).collect();
    let mut reader = DocumentReader { session: services.background.readers.session(), email, passwords };
    let body = reader.read_all(services, arrival.and_then(|arrival| arrival.raw), &mut attachments).await?;
    // OCR takes seconds and has a queue of its own, so other mail is read meanwhile.
    drop(permit);
    let has_used_ocr = recognise::pictures(services, email, passwords, &mut attachments, &unread).await?;

    let has_kept_any = unread.len() < attachments.len();
    let readings = Readings { conditions, body, attachments };
    // Plain text is read again sooner than it is loaded, but an approval looks at an invoice within its transaction.
    let is_plain_text = reader.session.time_spent.is_zero() && !has_kept_any;
    if !may_save || (is_plain_text && !records.agent.rules.reads_invoices()) {
        return Ok((readings, None));
    }
    let sealed = run_cpu_bound(email.raw_size as usize, || readings.seal(&services.vault, email));
    if has_used_ocr || sealed.0.len() > MAX_UNSTORED_BYTES {
        readings::save(services, email, sealed).await?;
        return Ok((readings, None));
    }
    Ok((readings, Some(sealed)))
}

impl DocumentReader<'_> {
    /// Reads the attachments that have no reading yet, and returns the message's own text.
    #[tracing::instrument(name = "read", level = "debug", skip_all)]
    async fn read_all(
        &mut self,
        services: &Services,
        fresh: Option<Bytes>,
        readings: &mut [Option<FileReading>],
    ) -> Result<String, AnalysisError> {
        let email = self.email;
        let is_from_store = fresh.is_none();
        let raw = match fresh {
            Some(raw) => raw,
            None => Bytes::from_owner(services.background.budget.load(&services.blobs, email).await?),
        };
        let body = run_cpu_bound(raw.len(), || {
            let message = Message::parse(&raw);
            if is_from_store {
                integrity::check_message(email, &message)?;
            }
            let content =
                message.content().map_err(|why| AnalysisError::permanent(AgentFailure::UnreadableMessage, why))?;
            Ok::<_, AnalysisError>(content.body())
        });
        let body = abridge(&self.session.readable(&body?).await?, MAX_TEXT_BYTES).into_owned();

        let mut text_bytes = 0;
        for ((file, placement), slot) in email.attachments.iter().zip(&email.placements).zip(readings) {
            let kept = slot.take();
            let mut found = if file.dropped || !matches!(file.role, Role::Document | Role::Container) {
                continue;
            } else if let Some(kept) = kept {
                kept
            } else if self.session.time_spent > TIME_LIMIT_PER_EMAIL {
                let limit = TIME_LIMIT_PER_EMAIL.as_secs();
                Reading::unreadable(format!("the documents before it used up the e-mail's limit of {limit} s")).into()
            } else if placement.is_unpacked {
                let encoded = services.blobs.get(&email.key_of(placement), placement.range.clone()).await?;
                let whole_placement = Placement { range: 0..encoded.len() as u64, ..placement.clone() };
                run_cpu_bound(encoded.len(), || {
                    integrity::check_attachment(file, &whole_placement.extract(&encoded).unwrap_or_default())
                })?;
                self.read(file, &whole_placement, &encoded).await?
            } else {
                self.read(file, placement, &raw).await?
            };
            if text_bytes > SHORTEN_AFTER_BYTES {
                found.reading.shorten(SHORTENED_TEXT_BYTES);
            }
            text_bytes += found.reading.text_bytes();
            *slot = Some(found);
        }
        Ok(body)
    }

    #[tracing::instrument(name = "read_file", level = "debug", skip_all, fields(attachment = file.index))]
    async fn read(
        &mut self,
        file: &Attachment,
        placement: &Placement,
        source: &[u8],
    ) -> Result<FileReading, AnalysisError> {
        let mut bytes = placement.first_bytes(source);
        if file.role == Role::Container || !Format::is_ruled_out(&bytes, &file.content_type) {
            bytes = run_cpu_bound(file.size as usize, || placement.extract(source)).ok_or(BlobError::Damaged)?;
        }
        if file.role == Role::Container {
            return Ok(Reading::from(self.enclosed(&bytes, &file.content_type).await?).into());
        }
        let Some(format) = run_cpu_bound(bytes.len(), || Format::of(&bytes, &file.content_type)) else {
            let unknown = || Reading::unreadable("its format is not one whose text can be read");
            return Ok(if bytes.is_empty() { Reading::default() } else { unknown() }.into());
        };
        let hints = Hints { charset: placement.charset.clone(), passwords: self.passwords.to_vec() };
        let (mut reading, xml) = self.session.read_with_xml(format, bytes, hints).await?;
        // The list of attachments was made on arrival, when no password was at hand.
        let was_opened = file.notes.iter().any(|note| note.kind == NoteKind::NotUnpacked)
            || self.email.attachments.iter().any(|other| other.parent == Some(file.index));
        if reading.embedded_files > 0 && !was_opened {
            let why = format!("the {} file(s) inside it were not unpacked on arrival", reading.embedded_files);
            reading.notes.push(NoteKind::CutShort.because(why));
        }
        Ok(FileReading { format: Some(format), reading, xml })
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
        Ok(head + &abridge(&self.session.readable(&body).await?, MAX_TEXT_BYTES))
    }
}
