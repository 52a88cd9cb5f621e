//! Loads the pictures and scanned PDFs that go to the model as files.

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_mail::{Note, NoteKind};
use tokio::sync::SemaphorePermit;

use super::{AnalysisError, Documents};
use crate::cpu::run_cpu_bound;
use crate::llm::{Provider, Scan};
use crate::model::Email;
use crate::raw_mail::attachments::AttachmentReader;
use crate::services::Services;

/// Encoded as base64, this many bytes stay under 20 MB, the smallest request limit of any provider.
const MAX_BYTES: u64 = 14_000_000;
const MAX_FILES: usize = 20;

/// The attachments that go to the model as files.
#[derive(Default)]
pub struct Scans<'a> {
    pub files: Vec<Scan>,
    /// Why a scan is not sent, by attachment number.
    pub notes: HashMap<usize, Note>,
    /// Reserves the memory that `files` take.
    pub memory: Option<SemaphorePermit<'a>>,
}

/// Loads the scans that fit the limits. If the provider has refused a request with scans (`refusal`), none is loaded
/// and each gets a note.
pub async fn load<'a>(
    services: &'a Services,
    email: &Email,
    documents: &Documents,
    provider: Provider,
    refusal: Option<&str>,
) -> Result<Scans<'a>, AnalysisError> {
    let mut scans = Scans::default();
    let mut chosen = Vec::new();
    let mut size = 0;
    for (file, document) in email.attachments.iter().zip(&documents.attachments) {
        let Some(media_type) = &document.scan_type else { continue };
        let reason_to_skip = if let Some(refusal) = refusal {
            Some(format!("a request with the files was refused ({refusal})"))
        } else if chosen.len() == MAX_FILES || size + file.size > MAX_BYTES {
            Some(format!("it would pass the limit of {MAX_FILES} scans or {} MB", MAX_BYTES / 1_000_000))
        } else {
            provider.why_file_refused(media_type, file.size)
        };
        match reason_to_skip {
            Some(why) => drop(scans.notes.insert(file.index, NoteKind::NotShown.because(why))),
            None => {
                size += file.size;
                chosen.push((file.index, media_type.clone()));
            }
        }
    }
    let permit = services.scan_memory.acquire_many(size as u32).await.expect("the semaphore is never closed");
    scans.memory = Some(permit);
    let files = AttachmentReader::new(&services.blobs, email);
    for (index, media_type) in chosen {
        let bytes = files.whole(index).await.map_err(|unread| unread.cause)?;
        scans.files.push(Scan {
            index,
            media_type,
            base64: run_cpu_bound(bytes.len(), || BASE64_STANDARD.encode(bytes)),
        });
    }
    Ok(scans)
}
