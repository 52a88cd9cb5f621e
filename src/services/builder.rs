//! The one place where a process's services are put together.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::task::TaskTracker;

use super::{MessageResources, Services};
use crate::auth::openid::{OpenIdProvider, OpenIdSettings};
use crate::config::Settings;
use crate::egress::{Egress, MailRelay, SenderChecks};
use crate::installation::OpenInstallation;
use crate::installation::mail_store::{MailStoreAccess, MailStoreConfig};
use crate::llm::{self, Llm, Prices};
use crate::model::Role;
use crate::raw_mail::memory::FreshMessages;
use crate::reader_pool::ReaderPool;
use crate::scheduler::budget::SharedBudget;
use crate::scheduler::semaphore::FairSemaphore;
use crate::scheduler::slots::WorkerSlots;

const MIN_ANALYSIS_SLOTS: usize = 512;
const RUN_SLOTS: usize = 256;
const EMAILS_READ_AT_ONCE: usize = 9;
const CONTAINERS_UNPACKED_AT_ONCE: usize = 2;
/// The limit for all model calls together. Each byte is in memory a few times over, as base64 and as a request.
const SCAN_BYTES_IN_FLIGHT: u64 = 64 << 20;
/// OCR works on as many pages at once as there are cores, up to this number.
const MAX_PAGES_RECOGNISED_AT_ONCE: usize = 8;

/// A function that looks up an environment variable by name.
type VariableLookup = Box<dyn Fn(&str) -> Option<String> + Send>;

/// Collects what differs between a server, a command beside one and a temporary installation, and makes [`Services`].
pub struct ServicesBuilder {
    settings: Settings,
    egress: Egress,
    mail_store: MailStoreConfig,
    sender_checks: Option<SenderChecks>,
    mail_relay: Option<MailRelay>,
    single_sign_on: Option<OpenIdSettings>,
    prices: Prices,
    max_model_calls: u16,
    model_variables: VariableLookup,
}

impl ServicesBuilder {
    pub fn new(settings: Settings, egress: Egress, mail_store: MailStoreConfig) -> Self {
        Self {
            settings,
            egress,
            mail_store,
            sender_checks: None,
            mail_relay: None,
            single_sign_on: None,
            prices: Prices::default(),
            max_model_calls: llm::DEFAULT_CALLS_IN_FLIGHT,
            model_variables: Box::new(|name| std::env::var(name).ok()),
        }
    }

    pub fn role(mut self, role: Role) -> Self {
        self.settings.role = role;
        self
    }

    pub fn app_url(mut self, url: String) -> Self {
        self.settings.app_url = url;
        self
    }

    pub fn retention(mut self, period: Option<Duration>) -> Self {
        self.settings.retention = period;
        self
    }

    pub fn sender_checks(mut self, trusted_arc_sealers: Vec<String>) -> anyhow::Result<Self> {
        self.sender_checks = Some(self.egress.sender_checks(trusted_arc_sealers)?);
        Ok(self)
    }

    pub fn without_sender_checks(self) -> Self {
        Self { sender_checks: None, ..self }
    }

    pub fn mail_relay(self, mail_relay: Option<MailRelay>) -> Self {
        Self { mail_relay, ..self }
    }

    pub fn single_sign_on(self, single_sign_on: Option<OpenIdSettings>) -> Self {
        Self { single_sign_on, ..self }
    }

    pub fn prices(self, prices: Prices) -> Self {
        Self { prices, ..self }
    }

    pub fn max_model_calls(self, max_model_calls: u16) -> Self {
        Self { max_model_calls, ..self }
    }

    /// Gives the model providers their keys and URLs from this lookup, and not from the process's environment.
    pub fn model_variables(self, lookup: impl Fn(&str) -> Option<String> + Send + 'static) -> Self {
        Self { model_variables: Box::new(lookup), ..self }
    }

    pub async fn build(
        self,
        installation: OpenInstallation,
        mail_access: MailStoreAccess,
    ) -> anyhow::Result<Arc<Services>> {
        let OpenInstallation { store, vault, signing_key, authority } = installation;
        let blobs = self.mail_store.open(&store, &self.egress, mail_access).await?;
        let client = self.egress.operator_client()?;
        let identity_provider = self.single_sign_on.map(|settings| OpenIdProvider::new(settings, client.clone()));
        let llm = Llm::new(client, self.prices, self.max_model_calls, self.model_variables);
        // One workspace gets at most half of the slots, which has to be enough for every call to the model.
        let analysis_slots = MIN_ANALYSIS_SLOTS.max(2 * llm.calls_in_flight);
        let ocr_pages = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_PAGES_RECOGNISED_AT_ONCE);
        Ok(Arc::new(Services {
            settings: self.settings,
            store,
            blobs,
            vault,
            signing_key,
            authority,
            egress: self.egress,
            sender_checks: self.sender_checks,
            mail_relay: self.mail_relay,
            identity_provider,
            llm,
            analysis_slots: WorkerSlots::new(analysis_slots, usize::MAX),
            run_slots: WorkerSlots::new(RUN_SLOTS, usize::MAX),
            background_tasks: TaskTracker::new(),
            foreground: MessageResources::default(),
            background: MessageResources::default(),
            fresh_messages: FreshMessages::default(),
            display_readers: ReaderPool::default(),
            reading_permits: FairSemaphore::new(EMAILS_READ_AT_ONCE),
            unpacking_permits: FairSemaphore::new(CONTAINERS_UNPACKED_AT_ONCE),
            ocr_readers: ReaderPool::new(ocr_pages),
            ocr_permits: FairSemaphore::new(ocr_pages),
            scan_memory: SharedBudget::new(SCAN_BYTES_IN_FLIGHT),
        }))
    }
}
