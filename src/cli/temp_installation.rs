//! An installation in a temporary folder, for the commands that need no server.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use super::output::{complain, printable};
use super::server_options::ServerOptions;
use super::storage::StorageOptions;
use crate::actions::Actor;
use crate::actions::crud::edit::{self, Editable};
use crate::actions::crud::input::{self, Mode};
use crate::actions::crud::view;
use crate::auth::{Authority, Principal};
use crate::config::Settings;
use crate::intake::files::Messages;
use crate::llm::{self, Llm, Prices};
use crate::model::{Agent, Email, Inbox};
use crate::pipeline::ingest::envelope::{Envelope, Origin};
use crate::pipeline::ingest::{IngestResult, ingest};
use crate::services::Services;

pub struct TempInstallation {
    pub actor: Actor,
    pub authority: Arc<Authority>,
    _folder: tempfile::TempDir,
}

impl TempInstallation {
    /// `variable` is what the model providers are told. Senders are not checked.
    pub async fn open(
        server: &ServerOptions,
        app_url: Option<String>,
        variable: impl Fn(&str) -> Option<String>,
    ) -> anyhow::Result<Self> {
        let folder = tempfile::Builder::new().prefix("despacho-").tempdir()?;
        let (options, egress) = (StorageOptions::in_folder(folder.path()), server.egress()?);
        let (storage, settings) = (options.open().await?, server.settings(&options));
        let settings = Settings { app_url: app_url.unwrap_or(settings.app_url), ..settings };
        let (blobs, authority) = (options.own_mail_store(&storage, &egress).await?, storage.authority.clone());
        let llm = Llm::new(egress.operator_client()?, Prices::load(None)?, llm::DEFAULT_CALLS_IN_FLIGHT, variable);
        let services = Arc::new(Services::new(settings, storage, blobs, egress, None, llm));
        let actor = services
            .store
            .clone()
            .read(|db| async move { Actor::new(&db, services, Principal::operator(), None).await })
            .await?;
        Ok(Self { actor, authority, _folder: folder })
    }

    pub async fn create<T: Editable>(&self, body: Value) -> anyhow::Result<T> {
        Ok(edit::create(&self.actor, input::input_of(&body, Mode::Create)?).await?)
    }

    /// Takes the file into a new inbox, whose agent may send to these hosts.
    pub async fn take_in(&self, path: &Path, allowed_hosts: &[String]) -> anyhow::Result<Email> {
        let agent = json!({"label": "None", "llm_model": "openai/none", "workflow_allowed_hosts": allowed_hosts});
        let agent: Agent = self.create(agent).await?;
        let inbox: Inbox = self.create(json!({"label": "Inbox", "agent_id": agent.id})).await?;
        let services = &self.actor.services;
        let take = async {
            let mut messages = Messages::open(path).await?;
            let raw = messages.next(services).await?.context("it is empty")??;
            ensure!(messages.next(services).await?.is_none(), "it holds several messages");
            let receipts = ingest(services, raw, Envelope::to(inbox, Origin::Upload)).await?;
            let [IngestResult::Stored(email)] = &receipts[..] else { bail!("it was not stored") };
            let email: Email = view::by_id(&self.actor, email.id).await?;
            if let Some(reason) = &email.rejection_reason {
                complain(format_args!(
                    "An inbox with the usual settings would reject this message: {}",
                    printable(reason)
                ));
            }
            email.error.clone().map_or(Ok(email), |why| bail!("{why}"))
        };
        take.await.with_context(|| format!("cannot read {}", path.display()))
    }
}
