//! The pictures and scanned PDFs that go to the model as files.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_mail::NoteKind;
use tokio::sync::SemaphorePermit;

use super::AnalysisError;
use super::read::Texts;
use crate::cpu::run_cpu_bound;
use crate::llm::{Provider, Scan};
use crate::model::Email;
use crate::raw_mail::attachments::AttachmentReader;
use crate::services::Services;

/// As base64 this stays under the smallest limit that a provider has for a request, 20 MB.
const MAX_BYTES: u64 = 14_000_000;
const MAX_FILES: usize = 20;

/// Those that cannot go get a note, which after a provider's `refusal` is all of them.
/// The permit stands for the memory of those that do.
pub async fn load<'a>(
    services: &'a Services,
    email: &Email,
    texts: &mut Texts,
    provider: Provider,
    refusal: Option<&str>,
) -> Result<(Vec<Scan>, SemaphorePermit<'a>), AnalysisError> {
    let (mut chosen, mut size) = (Vec::new(), 0);
    for (file, document) in email.attachments.iter().zip(&mut texts.documents) {
        let Some(media_type) = document.scan else { continue };
        let obstacle = if let Some(refusal) = refusal {
            Some(format!("a request with the files was refused ({refusal})"))
        } else if chosen.len() == MAX_FILES || size + file.size > MAX_BYTES {
            Some(format!("it would pass the limit of {MAX_FILES} scans or {} MB", MAX_BYTES / 1_000_000))
        } else {
            provider.objection_to(media_type, file.size)
        };
        match obstacle {
            Some(why) => document.reading.notes.push(NoteKind::NotShown.because(why)),
            None => {
                size += file.size;
                chosen.push((file.index, media_type));
            }
        }
    }
    let permit = services.scans.acquire_many(size as u32).await.expect("the semaphore is never closed");
    let (files, mut scans) = (AttachmentReader::new(&services.blobs, email), Vec::new());
    for (index, media_type) in chosen {
        let bytes = files.whole(index).await.map_err(|unread| unread.cause)?;
        scans.push(Scan { index, media_type, base64: run_cpu_bound(bytes.len(), || BASE64_STANDARD.encode(bytes)) });
    }
    Ok((scans, permit))
}
