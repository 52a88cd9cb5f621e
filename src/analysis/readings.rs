//! What was read from an e-mail, as it is kept for the e-mail's life so that nothing is read twice.

use std::time::Duration;

use despacho_documents::{Format, NoteKind, Reading};
use serde::{Deserialize, Serialize};

use super::AnalysisError;
use crate::model::stored_json::Versioned;
use crate::model::{AgentRunId, Email, Sealed};
use crate::reader_pool::XmlContent;
use crate::services::Services;
use crate::store::{Db, StoreError, readings};
use crate::vault::{SealPurpose, Vault};

/// The text of an e-mail and of its attachments, with the place of each word. It is not redacted, and some of it may
/// come from a locked PDF, so it is stored sealed.
#[derive(Serialize, Deserialize)]
pub struct Readings {
    pub conditions: Conditions,
    pub body: String,
    /// One for each attachment, which is `None` if that is not to be read.
    pub attachments: Vec<Option<FileReading>>,
}

/// What was read from one attachment.
#[derive(Serialize, Deserialize)]
pub struct FileReading {
    /// `None` for a container, and for a file of an unknown kind.
    pub format: Option<Format>,
    pub reading: Reading,
    pub xml: XmlContent,
}

/// What a reading depends on besides the e-mail itself.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub agent_run: AgentRunId,
    /// A digest of the passwords that were tried.
    pub passwords: String,
    /// Empty for those that are installed.
    pub ocr_languages: Vec<String>,
}

impl Versioned for Readings {
    const VERSION: u32 = 1;
}

impl Readings {
    /// `None` also if they cannot be opened, since the documents can then be read again.
    pub async fn load(services: &Services, email: &Email) -> Result<Option<Self>, StoreError> {
        let (workspace, id) = (email.workspace_id, email.id);
        let sealed = services.store.read(move |db| async move { readings::find(&db, workspace, id).await }).await?;
        Ok(sealed.and_then(|sealed| services.vault.open_compressed(SealPurpose::Readings(id), &sealed).ok()))
    }

    /// Like [`load`](Self::load), within a transaction.
    pub async fn find(db: &Db, vault: &Vault, email: &Email) -> Result<Option<Self>, StoreError> {
        let sealed = readings::find(db, email.workspace_id, email.id).await?;
        Ok(sealed.and_then(|sealed| vault.open_compressed(SealPurpose::Readings(email.id), &sealed).ok()))
    }

    pub fn text_bytes(&self) -> usize {
        self.body.len() + self.attachments.iter().flatten().map(|file| file.reading.text_bytes()).sum::<usize>()
    }

    pub fn seal(&self, vault: &Vault, email: &Email) -> Sealed {
        vault.seal_compressed(SealPurpose::Readings(email.id), self)
    }

    /// Drops the readings that could come out better or otherwise under the present conditions. A new agent run tries
    /// again what was not read whole, since the cause may have passed.
    pub fn keep_what_holds(&mut self, now: &Conditions) {
        let then = &self.conditions;
        for file in &mut self.attachments {
            file.take_if(|FileReading { reading, .. }| {
                let needs_password = reading.was_unlocked || reading.has(NoteKind::Locked);
                let needs_ocr = reading.pages.iter().any(|page| page.picture.is_some());
                let lacks_ocr = reading.pages.iter().any(|page| page.picture.is_some() && page.recognised.is_none());
                (then.agent_run != now.agent_run && (lacks_ocr || !reading.notes.is_empty()))
                    || (needs_password && then.passwords != now.passwords)
                    || (needs_ocr && !now.ocr_languages.is_empty() && then.ocr_languages != now.ocr_languages)
            });
        }
    }
}

impl From<Reading> for FileReading {
    fn from(reading: Reading) -> Self {
        Self { format: None, reading, xml: XmlContent::default() }
    }
}

/// Stores sealed readings in a transaction of their own.
pub async fn save(services: &Services, email: &Email, sealed: Sealed) -> Result<(), StoreError> {
    let (workspace, id) = (email.workspace_id, email.id);
    services.store.write(move |tx| async move { readings::save(&tx, workspace, id, sealed).await }).await
}

impl From<StoreError> for AnalysisError {
    fn from(error: StoreError) -> Self {
        Self::Transient { why: error.to_string(), wait: Duration::ZERO }
    }
}
