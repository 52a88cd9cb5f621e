//! What every part of a running process shares.

use std::io::Write;
use std::sync::Arc;

use bytes::Bytes;
use futures_util::TryStreamExt;
use tokio_util::task::TaskTracker;

use crate::auth::SigningKey;
use crate::blobs::{BlobError, Blobs};
use crate::config::Settings;
use crate::egress::{Egress, SenderChecks};
use crate::installation::OpenInstallation;
use crate::llm::Llm;
use crate::model::{Email, WorkflowRun};
use crate::raw_mail::memory::{self, LoadedMessage, MemoryBudget};
use crate::reader_pool::ReaderPool;
use crate::scheduler::semaphore::FairSemaphore;
use crate::scheduler::slots::WorkerSlots;
use crate::store::Store;
use crate::store::analyses::AnalysisJob;
use crate::vault::Vault;

/// For all model calls together. Each byte is in memory a few times over, as base64 and as a request.
const SCAN_BYTES_IN_FLIGHT: usize = 48 << 20;

/// What the stages share.
pub struct Services {
    pub settings: Settings,
    pub store: Store,
    pub blobs: Blobs,
    pub vault: Vault,
    pub signing_key: SigningKey,
    pub egress: Egress,
    /// `None` when they are turned off.
    pub sender_checks: Option<SenderChecks>,
    pub llm: Llm,
    pub analyses: WorkerSlots<AnalysisJob>,
    pub runs: WorkerSlots<WorkflowRun>,
    /// Tasks that outlive their callers, and that an orderly stop waits for.
    pub background_tasks: TaskTracker,
    /// For those who wait for an answer: senders and callers. Slow documents in the agents' hands cannot hold them up.
    pub foreground: MessageResources,
    pub background: MessageResources,
    /// The queues of `background` serve in order of arrival, so a workspace may have only a few e-mails in them.
    pub readings: Arc<FairSemaphore>,
    /// For what the back office shows, which must hold up neither of those.
    pub viewer: ReaderPool,
    /// A small message can unpack to a lot, which no budget has foreseen.
    pub unpacking: tokio::sync::Semaphore,
    /// The bytes of the scans that are on their way to a model.
    pub scans: tokio::sync::Semaphore,
}

/// What it takes to work on a whole message.
#[derive(Default)]
pub struct MessageResources {
    pub budget: MemoryBudget,
    pub extractor: ReaderPool,
}

impl MessageResources {
    pub async fn load(&self, blobs: &Blobs, email: &Email) -> Result<LoadedMessage, BlobError> {
        if email.purged_at.is_some() {
            return Err(BlobError::Gone);
        }
        let reservation = self.budget.reserve(email.raw_size).await;
        if email.raw_size <= memory::SMALL_MESSAGE_BYTES.into() {
            return Ok(reservation.holding(blobs.get(&email.raw_key, 0..email.raw_size).await?));
        }
        let unavailable = |error: std::io::Error| BlobError::Unavailable(error.to_string());
        let mut whole = memory::large_buffer(email.raw_size).map_err(unavailable)?;
        let (mut windows, mut unfilled) = (blobs.stream(&email.raw_key, 0..email.raw_size), &mut whole[..]);
        while let Some(window) = windows.try_next().await? {
            unfilled.write_all(&window).map_err(unavailable)?;
        }
        Ok(reservation.holding(Bytes::from_owner(whole)))
    }
}

impl Services {
    pub fn new(
        settings: Settings,
        storage: OpenInstallation,
        blobs: Blobs,
        egress: Egress,
        sender_checks: Option<SenderChecks>,
        llm: Llm,
    ) -> Self {
        let OpenInstallation { store, vault, signing_key, .. } = storage;
        Self {
            settings,
            store,
            blobs,
            vault,
            signing_key,
            egress,
            sender_checks,
            // One workspace gets at most half, which has to be enough for every call to the model.
            analyses: WorkerSlots::new((2 * llm.calls_in_flight).max(512), usize::MAX),
            runs: WorkerSlots::new(128, usize::MAX),
            llm,
            background_tasks: TaskTracker::new(),
            foreground: MessageResources::default(),
            background: MessageResources::default(),
            readings: FairSemaphore::new(9),
            viewer: ReaderPool::default(),
            unpacking: tokio::sync::Semaphore::new(2),
            scans: tokio::sync::Semaphore::new(SCAN_BYTES_IN_FLIGHT),
        }
    }

    pub fn checks_senders(&self) -> bool {
        self.sender_checks.is_some()
    }

    /// A stored message, whole, once there is room for it.
    pub async fn load_raw(&self, email: &Email) -> Result<LoadedMessage, BlobError> {
        self.foreground.load(&self.blobs, email).await
    }
}
