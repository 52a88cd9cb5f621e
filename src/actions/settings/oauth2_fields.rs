//! Sets the `oauth2` field of a mailbox or a secret, and keeps or discards its stored tokens.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::egress::token;
use crate::model::{ConnectionState, Grant, GrantId, GrantTokens, Id, OAuth2, WorkspaceId};
use crate::oauth2::change_grant;
use crate::services::Services;
use crate::store::{self, Db, StoreError, Tx, grants};
use crate::vault::SealPurpose;

/// The settings of the OAuth2 client that gets access tokens for a mailbox or a secret.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OAuth2Input {
    /// Changing this URL requires the client secret and the refresh token again.
    #[schemars(url, length(max = 2048))]
    token_url: String,
    #[schemars(length(min = 1, max = 1024))]
    client_id: String,
    #[schemars(length(max = 2048))]
    scope: Option<String>,
    /// Where a person consents, after pressing Connect in the back office. Its query is kept.
    #[schemars(url, length(max = 2048))]
    pub authorization_url: Option<String>,
    /// Never shown again. Without one, and without `authorization_url`, the grant is client credentials.
    #[schemars(length(min = 1, max = 16384))]
    pub refresh_token: Option<String>,
    /// Only a mailbox takes this field. It may be a key and its certificate, as PEM. Never shown again.
    #[schemars(length(max = 16384))]
    pub client_secret: Option<String>,
}

/// Mutable access to the OAuth2 settings and the grant id of a mailbox or a secret.
pub struct OAuth2Fields<'a> {
    pub settings: &'a mut Option<OAuth2>,
    pub grant: &'a mut Option<GrantId>,
}

impl OAuth2Fields<'_> {
    /// Whether that input would send the stored credential to another place than before.
    pub fn is_redirected_by(&self, input: Option<&OAuth2Input>) -> bool {
        self.settings.as_ref().map(|current| &current.token_url) != input.map(|input| &input.token_url)
    }

    /// Stores or removes the settings. `is_redirected` says that tokens would go to a new destination, so the stored
    /// ones must not be used.
    pub async fn set(self, tx: &Tx, actor: &Actor, input: Option<OAuth2Input>, is_redirected: bool) -> Result<()> {
        let services = &actor.services;
        let workspace = actor.workspace()?.id;
        let Some(OAuth2Input { token_url, client_id, scope, authorization_url, refresh_token, .. }) = input else {
            *self.settings = None;
            return discard_grant(tx, actor, self.grant).await;
        };
        services.egress.guard.inspect(&token_url).map_err(|refusal| ActionError::refused("oauth2", refusal))?;
        if let Some(url) = &authorization_url {
            services
                .egress
                .guard
                .inspect(url)
                .map_err(|refusal| ActionError::refused("oauth2.authorization_url", refusal))?;
        }
        let can_connect = authorization_url.is_some();
        *self.settings =
            Some(OAuth2 { token_url, client_id, scope: scope.filter(|scope| !scope.is_empty()), authorization_url });
        if let Some(id) = *self.grant {
            let mut stored = GrantTokens::default();
            let drop_access = |_: &mut Grant, tokens: &mut GrantTokens| {
                stored = tokens.clone();
                tokens.access = None;
            };
            change_grant(tx, services, workspace, id, drop_access).await?;
            match (&refresh_token, is_redirected) {
                // The original refresh token, given again by a file that is applied twice, must not replace the rotated
                // one.
                (Some(_), false) if refresh_token == stored.first_refresh => return Ok(()),
                (Some(_), true) if refresh_token == stored.first_refresh && refresh_token != stored.refresh => {
                    return Err(ValidationErrors::field("oauth2.refresh_token", Refusal::RefreshTokenSpent).into());
                }
                (None, false) => return Ok(()),
                (None, true) if stored.refresh.is_some() && !can_connect => {
                    return Err(ValidationErrors::field("oauth2.refresh_token", Refusal::RefreshTokenNeeded).into());
                }
                _ => {}
            }
        }
        discard_grant(tx, actor, self.grant).await?;
        let id = *self.grant.insert(GrantId::new());
        let tokens = services.vault.seal(
            SealPurpose::Grant(id),
            &GrantTokens { refresh: refresh_token.clone(), first_refresh: refresh_token, ..GrantTokens::default() },
        );
        Ok(store::insert(tx, &Grant { id, workspace_id: workspace, tokens, locked_until: None }).await?)
    }
}

async fn discard_grant(tx: &Tx, actor: &Actor, grant: &mut Option<GrantId>) -> Result<()> {
    let Some(id) = grant.take() else { return Ok(()) };
    Ok(grants::delete(tx, actor.workspace()?.id, Some(id)).await?)
}

impl From<OAuth2> for OAuth2Input {
    fn from(OAuth2 { token_url, client_id, scope, authorization_url }: OAuth2) -> Self {
        Self { token_url, client_id, scope, authorization_url, refresh_token: None, client_secret: None }
    }
}

/// Refuses a client secret that is meant as a key with its certificate, and cannot sign.
pub fn check_certificate(field: &str, secret: &str) -> Result<(), ValidationErrors> {
    token::assertion(secret, "", "").map(drop).map_err(|why| ValidationErrors::unreadable(field, why))
}

/// `None` unless the client gets its refresh token by a person's consent. Tokens that cannot be opened count as lost.
pub async fn connection(
    db: &Db,
    services: &Services,
    workspace: WorkspaceId,
    client: Option<(&OAuth2, GrantId)>,
) -> Result<Option<ConnectionState>, StoreError> {
    let Some((_, id)) = client.filter(|(settings, _)| settings.authorization_url.is_some()) else { return Ok(None) };
    let grant = store::find::<Grant>(db, workspace, id).await?;
    let tokens = grant.and_then(|grant| services.vault.open::<GrantTokens>(SealPurpose::Grant(id), &grant.tokens).ok());
    Ok(Some(tokens.map_or(ConnectionState::Lost, |tokens| tokens.connection())))
}

/// The refresh token that was given for the grant, under its field's name.
pub async fn refresh_token(tx: &Tx, actor: &Actor, id: Option<GrantId>) -> Result<(&'static str, Option<String>)> {
    let mut tokens = GrantTokens::default();
    if let Some(id) = id
        && let Some(grant) = store::find::<Grant>(tx, actor.workspace()?.id, id).await?
    {
        tokens = actor.services.vault.open(SealPurpose::Grant(id), &grant.tokens)?;
    }
    Ok(("oauth2.refresh_token", tokens.first_refresh))
}
