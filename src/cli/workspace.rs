//! Picks the workspace that a command acts in. Whoever can run a command on the storage acts as the owner.

use std::sync::Arc;

use anyhow::{Context, ensure};

use super::network::NetworkOptions;
use super::server_options::ServerOptions;
use super::storage::StorageOptions;
use crate::actions::{ActionError, Actor};
use crate::auth::Principal;
use crate::installation::mail_store::MailStoreAccess;
use crate::llm::Prices;
use crate::model::{Workspace, WorkspaceScope};
use crate::services::Services;
use crate::store::{self, Db, workspaces};

/// The `--workspace` flag, which may be left out if there is only one workspace.
#[derive(clap::Args)]
pub struct WorkspaceChoice {
    /// A workspace's slug or id, if there are several
    #[arg(long, value_name = "SLUG")]
    workspace: Option<String>,
}

/// The flags of a command that works in one workspace of an installation that exists.
#[derive(clap::Args)]
pub struct WorkspaceOptions {
    #[command(flatten)]
    workspace: WorkspaceChoice,
    #[command(flatten)]
    storage: StorageOptions,
    #[command(flatten)]
    network: NetworkOptions,
}

impl WorkspaceOptions {
    pub async fn open(self) -> anyhow::Result<Actor> {
        self.open_with_prices(Prices::load(None)?).await
    }

    pub async fn open_with_prices(self, prices: Prices) -> anyhow::Result<Actor> {
        let (services, choice) = self.open_services(prices).await?;
        choice.actor(services).await
    }

    pub async fn open_services(self, prices: Prices) -> anyhow::Result<(Arc<Services>, WorkspaceChoice)> {
        self.storage.storage_config()?.require_installed().await?;
        let server = ServerOptions { network: self.network, ..ServerOptions::default() };
        Ok((server.open_with_prices(&self.storage, MailStoreAccess::Reads, prices).await?, self.workspace))
    }
}

impl WorkspaceChoice {
    /// The owner, acting in the chosen workspace.
    pub async fn actor(&self, services: Arc<Services>) -> anyhow::Result<Actor> {
        let id = self.id(&services).await?;
        let actor = as_owner(services, id).await?;
        require_one(&actor).map(|()| actor)
    }

    /// The id of the workspace that the flag names, if it is given.
    pub async fn id(&self, services: &Services) -> anyhow::Result<Option<String>> {
        let Some(key) = self.workspace.clone() else { return Ok(None) };
        services.store.read(|db| async move { Ok(Some(workspace_named(&db, &key).await?.id.to_string())) }).await
    }
}

pub async fn as_owner(services: Arc<Services>, workspace: Option<String>) -> Result<Actor, ActionError> {
    let store = services.store.clone();
    store.read(|db| async move { Actor::new(&db, services, Principal::owner(), workspace).await }).await
}

pub fn require_one(actor: &Actor) -> anyhow::Result<()> {
    ensure!(actor.workspace().is_ok(), "there is not exactly one workspace, so --workspace has to name one");
    Ok(())
}

pub async fn workspace_named(db: &Db, key: &str) -> anyhow::Result<Workspace> {
    let found = workspaces::with_id_or_slug(db, key).await?;
    found.or(store::find_by_key(db, WorkspaceScope::Organization, key).await?).context("--workspace names no workspace")
}
