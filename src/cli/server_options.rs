//! The flags that describe a server's environment, and the services that are built from them.

use std::sync::Arc;

use anyhow::ensure;
use serde::{Deserialize, Serialize};
use url::Host;

use super::network::NetworkOptions;
use super::ocr::OcrOptions;
use super::storage::StorageOptions;
use crate::config::{Environment, Settings};
use crate::egress::{AllowedRange, Egress};
use crate::installation::mail_store::MailStoreAccess;
use crate::llm::Prices;
use crate::model::Role;
use crate::services::{Services, ServicesBuilder};
use crate::store::{Store, installation};

pub const DEFAULT_HTTP: &str = "127.0.0.1:8025";
const DEFAULT_DOMAIN: &str = "despacho.localhost";
const DEFAULT_MAX_MESSAGE_SIZE: u64 = 40 << 20;

/// The flags for the environment, mail domains, size limit, sender checks, OCR and network.
#[derive(Default, clap::Args, Serialize, Deserialize)]
#[serde(default)]
#[command(next_help_heading = "Site")]
pub struct ServerOptions {
    /// Which security rules apply. Required when a listener is not on loopback [default: development]
    #[arg(long)]
    pub env: Option<Environment>,
    /// A domain to receive mail for. Repeatable, and new inboxes use the first [default: despacho.localhost]
    #[arg(long, value_delimiter = ',', value_parser = domain)]
    pub domain: Vec<String>,
    /// The largest message to accept, in bytes or with a unit, up to 1GiB [default: 40MiB]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub max_message_size: Option<u64>,
    /// A private address range that steps, webhooks, mailboxes and token URLs may reach. Repeatable
    #[arg(long, value_name = "CIDR[:PORT]", value_delimiter = ',')]
    pub allow_private: Vec<AllowedRange>,
    /// Check SPF, DKIM and DMARC in development too
    #[arg(long)]
    pub verify_senders: bool,
    /// Do not check SPF, DKIM and DMARC outside development
    #[arg(long)]
    pub no_verify_senders: bool,
    /// A forwarder whose ARC-sealed sender checks are trusted, such as google.com. Repeatable
    #[arg(long, value_name = "DOMAIN", value_delimiter = ',', value_parser = domain)]
    pub trusted_arc_sealer: Vec<String>,
    #[command(flatten)]
    #[serde(skip)]
    pub ocr: OcrOptions,
    #[command(flatten)]
    pub network: NetworkOptions,
}

fn domain(text: &str) -> Result<String, &'static str> {
    match Host::parse(text.trim()) {
        Ok(Host::Domain(name)) => Ok(name),
        _ => Err("expected a domain such as mail.example.com"),
    }
}

fn size(text: &str) -> Result<u64, &'static str> {
    let bytes = text.parse::<bytesize::ByteSize>().ok().map(|size| size.as_u64());
    bytes.filter(|bytes| (1..=1 << 30).contains(bytes)).ok_or("expected a size up to 1GiB, such as 40MiB")
}

impl ServerOptions {
    pub fn environment(&self) -> Environment {
        self.env.unwrap_or(Environment::Development)
    }

    pub fn primary_domain(&self) -> &str {
        self.domain.first().map_or(DEFAULT_DOMAIN, String::as_str)
    }

    pub fn egress(&self) -> anyhow::Result<Egress> {
        self.network.egress(self.environment(), self.allow_private.clone())
    }

    /// A builder configured from these flags, with defaults for the settings that only `serve` has flags for.
    pub fn builder(&self, storage: &StorageOptions) -> anyhow::Result<ServicesBuilder> {
        ensure!(
            !(self.verify_senders && self.no_verify_senders),
            "--verify-senders and --no-verify-senders contradict each other"
        );
        let settings = Settings {
            environment: self.environment(),
            role: Role::All,
            data_dir: storage.data_dir.clone(),
            app_url: format!("http://{DEFAULT_HTTP}"),
            domains: if self.domain.is_empty() { vec![DEFAULT_DOMAIN.to_owned()] } else { self.domain.clone() },
            max_message_size: self.max_message_size.unwrap_or(DEFAULT_MAX_MESSAGE_SIZE),
            retention: None,
            ocr_languages: self.ocr.languages(),
        };
        let builder = ServicesBuilder::new(settings, self.egress()?, storage.mail_store_config());
        let is_on_by_default = self.environment() != Environment::Development;
        if self.verify_senders || (is_on_by_default && !self.no_verify_senders) {
            return builder.sender_checks(self.trusted_arc_sealer.clone());
        }
        Ok(builder)
    }

    /// Opens the services for a command other than `serve`.
    /// A server stores its flags, so a flag that is not given here takes the server's value.
    pub async fn open(self, storage: &StorageOptions, mail_access: MailStoreAccess) -> anyhow::Result<Arc<Services>> {
        self.open_with_prices(storage, mail_access, Prices::load(None)?).await
    }

    pub async fn open_with_prices(
        self,
        storage: &StorageOptions,
        mail_access: MailStoreAccess,
        prices: Prices,
    ) -> anyhow::Result<Arc<Services>> {
        let opened = storage.open().await?;
        let options = self.or(Self::of_server(&opened.store).await?);
        let mut builder = options.builder(storage)?.prices(prices);
        if let Some(url) = opened.store.read(|db| async move { installation::app_url(&db).await }).await? {
            builder = builder.app_url(url);
        }
        builder.build(opened, mail_access).await
    }

    /// The flags that the last server to take mail stored at its start, or the defaults if there was none.
    pub async fn of_server(store: &Store) -> anyhow::Result<Self> {
        let stored = store.read(|db| async move { installation::server_options(&db).await }).await?;
        Ok(stored.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default())
    }

    fn or(mut self, other: Self) -> Self {
        fn given_or<T>(given: Vec<T>, other: Vec<T>) -> Vec<T> {
            if given.is_empty() { other } else { given }
        }
        self.network.dns = self.network.dns.or(other.network.dns);
        let has_sender_flag = self.verify_senders || self.no_verify_senders;
        Self {
            env: self.env.or(other.env),
            domain: given_or(self.domain, other.domain),
            max_message_size: self.max_message_size.or(other.max_message_size),
            allow_private: given_or(self.allow_private, other.allow_private),
            verify_senders: if has_sender_flag { self.verify_senders } else { other.verify_senders },
            no_verify_senders: if has_sender_flag { self.no_verify_senders } else { other.no_verify_senders },
            trusted_arc_sealer: given_or(self.trusted_arc_sealer, other.trusted_arc_sealer),
            ocr: self.ocr,
            network: self.network,
        }
    }
}
