//! Access tokens. One node at a time asks for a new one, and stores a rotated refresh token before anything is used.

use std::sync::Arc;
use std::time::Duration;

use crate::egress::token::{self, TokenRequest};
use crate::model::{Grant, GrantId, GrantTokens, OAuth2, Timestamp, WorkspaceId};
use crate::services::Services;
use crate::store::{self, StoreError, Tx};
use crate::vault::SealPurpose;

/// Longer than a request can take.
const LOCK: Duration = token::DEADLINE.saturating_add(Duration::from_secs(5));
const LOOK_EVERY: Duration = Duration::from_millis(50);
/// Longer than a step can take.
const EXPIRY_MARGIN: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Client {
    pub workspace: WorkspaceId,
    pub grant: GrantId,
    pub settings: OAuth2,
    pub secret: String,
}

impl Client {
    pub async fn access_token(&self, services: &Arc<Services>) -> anyhow::Result<String> {
        let (workspace, id) = (self.workspace, self.grant);
        let mut waited_for = None;
        loop {
            let grant = services.store.read(move |db| async move { store::find::<Grant>(&db, workspace, id).await });
            let grant = grant.await?.ok_or_else(|| anyhow::anyhow!("the OAuth2 client was changed or deleted"))?;
            let tokens: GrantTokens = services.vault.open(SealPurpose::Grant(id), &grant.tokens)?;
            // One that was fetched while this caller waited is as fresh as any can be.
            let is_new = *waited_for.get_or_insert(tokens.access.clone()) != tokens.access;
            if let Some(access) =
                tokens.access.clone().filter(|_| is_new || tokens.fresh_until > Some(Timestamp::now()))
            {
                return Ok(access);
            }
            if grant.locked_until < Some(Timestamp::now()) {
                // In a task of its own: dropped halfway, it would lose the only refresh token that still works.
                let refresh = services.background_tasks.spawn(self.clone().refresh(services.clone(), grant, tokens));
                if let Some(access) = refresh.await?? {
                    return Ok(access);
                }
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// For a token that was refused. A newer one stays.
    pub async fn forget(&self, services: &Arc<Services>, refused: String) -> Result<(), StoreError> {
        self.change(services, move |_, tokens| drop(tokens.access.take_if(|access| *access == refused))).await
    }

    /// `None` if another got there first.
    async fn refresh(
        self,
        services: Arc<Services>,
        seen: Grant,
        tokens: GrantTokens,
    ) -> anyhow::Result<Option<String>> {
        if !services.store.write(move |tx| lock_if_unchanged(tx, seen)).await? {
            return Ok(None);
        }
        let request =
            TokenRequest { client: &self.settings, secret: &self.secret, refresh_token: tokens.refresh.as_deref() };
        let outcome = services.egress.request_token(request).await;
        let (issued, spent) = (outcome.as_ref().ok().cloned(), tokens.refresh);
        let store = self.change(&services, move |grant, tokens| {
            grant.locked_until = None;
            // A node that was paused past its lock must not put an older token back.
            if let Some(issued) = issued.filter(|_| tokens.refresh == spent) {
                tokens.refresh = tokens.refresh.take().map(|former| issued.refresh_token.unwrap_or(former));
                tokens.fresh_until =
                    Some(Timestamp::now() + (issued.lifetime - EXPIRY_MARGIN.min(issued.lifetime / 2)));
                tokens.access = Some(issued.access_token);
            }
        });
        store.await?;
        Ok(Some(outcome?.access_token))
    }

    async fn change(
        &self,
        services: &Arc<Services>,
        edit: impl FnOnce(&mut Grant, &mut GrantTokens) + Clone + Send + 'static,
    ) -> Result<(), StoreError> {
        let (shared, workspace, id) = (services.clone(), self.workspace, self.grant);
        services
            .store
            .write_until_available(move |tx| async move { change_grant(&tx, &shared, workspace, id, edit).await })
            .await
    }
}

pub async fn change_grant(
    tx: &Tx,
    services: &Services,
    workspace: WorkspaceId,
    id: GrantId,
    edit: impl FnOnce(&mut Grant, &mut GrantTokens),
) -> Result<(), StoreError> {
    let Some(mut grant) = store::lock::<Grant>(tx, workspace, id).await? else { return Ok(()) };
    let tokens = services.vault.open(SealPurpose::Grant(id), &grant.tokens);
    let mut tokens = tokens.map_err(|error| StoreError::Defect(error.to_string()))?;
    edit(&mut grant, &mut tokens);
    grant.tokens = services.vault.seal(SealPurpose::Grant(id), &tokens);
    store::update(tx, &grant).await
}

async fn lock_if_unchanged(tx: Tx, seen: Grant) -> Result<bool, StoreError> {
    let current = store::lock::<Grant>(&tx, seen.workspace_id, seen.id).await?;
    if !current.is_some_and(|current| current.tokens.0 == seen.tokens.0 && current.locked_until < Some(tx.now())) {
        return Ok(false);
    }
    store::update(&tx, &Grant { locked_until: Some(tx.now() + LOCK), ..seen }).await.map(|()| true)
}
