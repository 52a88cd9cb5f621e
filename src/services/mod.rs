//! What every part of a running process shares.

mod builder;

use std::sync::Arc;

use tokio_util::task::TaskTracker;

pub use self::builder::ServicesBuilder;
use crate::auth::openid::OpenIdProvider;
use crate::auth::{Authority, SigningKey};
use crate::blobs::{BlobError, Blobs};
use crate::config::Settings;
use crate::egress::{Egress, MailRelay, SenderChecks};
use crate::llm::Llm;
use crate::model::{Email, WorkflowRun};
use crate::raw_mail::memory::{FreshMessages, LoadedMessage, MemoryBudget};
use crate::reader_pool::ReaderPool;
use crate::scheduler::budget::SharedBudget;
use crate::scheduler::semaphore::FairSemaphore;
use crate::scheduler::slots::WorkerSlots;
use crate::store::Store;
use crate::store::analyses::AnalysisJob;
use crate::vault::Vault;

/// The storage, clients and limits that one process shares between its listeners, workers and commands.
pub struct Services {
    pub settings: Settings,
    pub store: Store,
    pub blobs: Blobs,
    pub vault: Vault,
    pub signing_key: SigningKey,
    pub authority: Arc<Authority>,
    pub egress: Egress,
    /// `None` when sender checks are turned off.
    pub sender_checks: Option<SenderChecks>,
    /// `None` when no mail is sent to users.
    pub mail_relay: Option<MailRelay>,
    /// `None` without single sign-on.
    pub identity_provider: Option<OpenIdProvider>,
    pub llm: Llm,
    pub analysis_slots: WorkerSlots<AnalysisJob>,
    pub run_slots: WorkerSlots<WorkflowRun>,
    /// Tasks that outlive their callers, and that an orderly stop waits for.
    pub background_tasks: TaskTracker,
    /// Resources for senders and API callers, who wait for an answer and must not queue behind slow analyses.
    pub foreground: MessageResources,
    /// Resources for analyses.
    pub background: MessageResources,
    pub fresh_messages: FreshMessages,
    /// Readers for what the back office shows, so that a person browsing holds up no mail.
    pub display_readers: ReaderPool,
    /// Limits how many e-mails a workspace has in the queues of `background`, which serve in order of arrival.
    pub reading_permits: Arc<FairSemaphore>,
    /// Limits how many containers are unpacked at once, since a small message can unpack to more than any budget.
    pub unpacking_permits: Arc<FairSemaphore>,
    /// Readers for OCR, which is slow and must not hold up the reading of text.
    pub ocr_readers: ReaderPool,
    /// One permit for each of `ocr_readers`, so that workspaces take turns at them.
    pub ocr_permits: Arc<FairSemaphore>,
    /// Limits the bytes of the scans that are on their way to a model.
    pub scan_memory: SharedBudget,
}

/// The memory budget and the document readers that work on a whole message needs.
#[derive(Default)]
pub struct MessageResources {
    pub budget: MemoryBudget,
    pub readers: ReaderPool,
}

impl Services {
    pub fn checks_senders(&self) -> bool {
        self.sender_checks.is_some()
    }

    pub fn allows_passwords(&self) -> bool {
        self.identity_provider.as_ref().is_none_or(|provider| provider.settings.allows_passwords)
    }

    /// Loads a stored message for a caller who is waiting.
    pub async fn load_raw(&self, email: &Email) -> Result<LoadedMessage, BlobError> {
        self.foreground.budget.load(&self.blobs, email).await
    }
}
