//! Fetches and caches OAuth2 access tokens.
//! Only one node at a time asks for a new token, and it stores a rotated refresh token before the access token is used.

use std::sync::Arc;
use std::time::Duration;

use crate::egress::token::{self, ChosenBy, IssuedTokens, Proof, TokenRequest, TokenRequestError};
use crate::model::{Grant, GrantId, GrantTokens, Mailbox, OAuth2, Secret, Timestamp, WorkspaceId};
use crate::services::Services;
use crate::store::{self, StoreError, Tx};
use crate::vault::{SealPurpose, UnsealError, Vault};

/// How long a grant stays locked for a refresh. It is longer than a token request can take.
const LOCK_DURATION: Duration = token::DEADLINE.saturating_add(Duration::from_secs(5));
const POLL_EVERY: Duration = Duration::from_millis(50);
/// How long before its expiry a token is replaced. It is longer than a request takes to arrive.
const EXPIRY_MARGIN: Duration = Duration::from_secs(60);

/// A workspace's OAuth2 client, with its secret in the clear and the id of the grant that holds its tokens.
#[derive(Clone)]
pub struct Client {
    pub workspace: WorkspaceId,
    pub grant: GrantId,
    pub settings: OAuth2,
    pub secret: String,
}

/// The error of a client that gets its refresh token by a person's consent, and has none yet.
#[derive(Debug, thiserror::Error)]
#[error("no OAuth2 access token: it has to be connected, on its page in the back office")]
pub struct NotConnected;

impl Client {
    /// `None` unless the secret is an OAuth2 client.
    pub fn of_secret(vault: &Vault, secret: &Secret) -> Result<Option<Self>, UnsealError> {
        let Some((settings, grant)) = secret.oauth2.clone().zip(secret.grant_id) else { return Ok(None) };
        Ok(Some(Self { workspace: secret.workspace_id, grant, settings, secret: vault.open_secret(secret)? }))
    }

    /// `None` if the mailbox has a password.
    pub fn of_mailbox(vault: &Vault, mailbox: &Mailbox) -> Result<Option<Self>, UnsealError> {
        let Some((settings, grant)) = mailbox.oauth2.clone().zip(mailbox.grant_id) else { return Ok(None) };
        Ok(Some(Self { workspace: mailbox.workspace_id, grant, settings, secret: vault.open_credential(mailbox)? }))
    }

    /// Returns the stored access token if it is fresh. Otherwise fetches a new one, or waits for the caller that does
    /// and shares its outcome, so that the waits for a token URL that hangs do not add up.
    pub async fn access_token(&self, services: &Arc<Services>) -> anyhow::Result<String> {
        let workspace = self.workspace;
        let id = self.grant;
        let mut first_seen_token = None;
        let mut first_seen_failure = None;
        loop {
            let grant = services.store.read(move |db| async move { store::find::<Grant>(&db, workspace, id).await });
            let grant = grant.await?.ok_or_else(|| anyhow::anyhow!("the OAuth2 client was changed or deleted"))?;
            let tokens: GrantTokens = services.vault.open(SealPurpose::Grant(id), &grant.tokens)?;
            anyhow::ensure!(tokens.refresh.is_some() || self.settings.authorization_url.is_none(), NotConnected);
            // A token that was fetched while this caller waited is used whatever its lifetime, as none could be
            // fresher.
            let is_new = *first_seen_token.get_or_insert(tokens.access.clone()) != tokens.access;
            if let Some(access) = &tokens.access
                && (is_new || tokens.fresh_until > Some(Timestamp::now()))
            {
                return Ok(access.clone());
            }
            let failed_at = tokens.failure.as_ref().map(|failure| failure.at);
            if *first_seen_failure.get_or_insert(failed_at) != failed_at
                && let Some(failure) = tokens.failure
            {
                return Err(TokenRequestError(failure).into());
            }
            if grant.locked_until < Some(Timestamp::now()) {
                // The refresh runs in its own task, because cancelling it halfway would lose the only refresh token
                // that still works.
                let refresh = services.background_tasks.spawn(self.clone().refresh(services.clone(), grant, tokens));
                if let Some(access) = refresh.await?? {
                    return Ok(access);
                }
            }
            tokio::time::sleep(POLL_EVERY).await;
        }
    }

    /// Removes a refused access token from the store. A newer token that has replaced it is kept.
    pub async fn forget(&self, services: &Arc<Services>, refused: String) -> Result<(), StoreError> {
        self.change(services, move |_, tokens| {
            if tokens.access.as_ref() == Some(&refused) {
                tokens.access = None;
            }
        })
        .await
    }

    /// Fetches and stores a new access token. `None` if another caller has locked or changed the grant since `seen`.
    async fn refresh(
        self,
        services: Arc<Services>,
        seen: Grant,
        tokens: GrantTokens,
    ) -> anyhow::Result<Option<String>> {
        if !services.store.write(move |tx| lock_if_unchanged(tx, seen)).await? {
            return Ok(None);
        }
        let proof = tokens.refresh.as_deref().map_or(Proof::ClientCredentials, Proof::RefreshToken);
        let request = TokenRequest { client: &self.settings, secret: &self.secret, proof };
        let outcome = services.egress.request_token(request, ChosenBy::Workspace).await;
        let issued = outcome.as_ref().ok().cloned();
        let failure = outcome.as_ref().err().map(|error| error.0.clone());
        let used_refresh_token = tokens.refresh;
        let store = self.change(&services, move |grant, tokens| {
            grant.locked_until = None;
            // A refresh that a new consent has overtaken, or whose node was paused past its lock, must change nothing.
            if tokens.refresh == used_refresh_token {
                tokens.failure = failure;
                if let Some(issued) = issued {
                    tokens.refresh = tokens.refresh.take().map(|former| issued.refresh_token.clone().unwrap_or(former));
                    keep_access_token(tokens, issued);
                }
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
        let shared = services.clone();
        let workspace = self.workspace;
        let id = self.grant;
        services
            .store
            .write_until_available(move |tx| async move { change_grant(&tx, &shared, workspace, id, edit).await })
            .await
    }
}

pub fn keep_access_token(tokens: &mut GrantTokens, issued: IssuedTokens) {
    tokens.fresh_until = Some(Timestamp::now() + (issued.lifetime - EXPIRY_MARGIN.min(issued.lifetime / 2)));
    tokens.access = Some(issued.access_token);
}

/// Locks a grant, lets `edit` change it and its unsealed tokens, and stores both. Does nothing if it is deleted.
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
    store::update(&tx, &Grant { locked_until: Some(tx.now() + LOCK_DURATION), ..seen }).await.map(|()| true)
}
