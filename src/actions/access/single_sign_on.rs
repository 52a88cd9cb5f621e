//! Signs people in through the identity provider: those who were invited, and those whose groups give them a role.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use despacho_workflow::Redactor;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};
use url::Url;

use super::pending::{Flow, Pending};
use super::session::{self, Device, Method};
use super::users::change_entry;
use crate::actions::{ActionError, Result};
use crate::auth::code_flow::{CodeAnswer, CodeRequest};
use crate::auth::openid::{Endpoints, GroupRule, KnownPerson, OpenIdProvider};
use crate::auth::password::new_ticket;
use crate::egress::token::{ChosenBy, Proof, TokenRequest};
use crate::model::{Account, AuditAction, AuditEntry, Language, OAuth2, RecordKind, User, UserRole, WorkspaceId};
use crate::services::Services;
use crate::store::{self, Tx, audit_log, sessions, users, workspaces};

pub const CALLBACK_PATH: &str = "/sso/callback";
const SCOPE: &str = "openid email profile";
const MAX_NAME_CHARS: usize = 120;

/// A sign-in whose browser is at the provider.
#[derive(Serialize, Deserialize)]
struct BegunSignIn {
    request: CodeRequest,
    nonce: String,
    /// The page that the person wanted.
    next: String,
}

impl Flow for BegunSignIn {
    const NAME: &str = "single sign-on";
    const LIFETIME: Duration = Duration::from_secs(900);
}

/// Why someone was not signed in. The log has all of it, and the person is told only the kind.
#[derive(Debug, thiserror::Error)]
pub enum SignOnRefusal {
    #[error("the provider cannot be used: {0:#}")]
    ProviderUnavailable(anyhow::Error),
    #[error("the state is unknown: it has been used, has expired, or is another browser's")]
    UnknownState,
    #[error("the provider refused: {0}")]
    Declined(String),
    #[error("{0:#}")]
    InvalidAnswer(anyhow::Error),
    #[error(
        "the provider has not verified the address of the subject {0}; Entra ID needs the claims email and xms_edov"
    )]
    UnverifiedAddress(String),
    #[error("{0} is neither invited nor in a group that has a role")]
    NoAccess(String),
    #[error(transparent)]
    Failed(#[from] ActionError),
}

fn provider(services: &Services) -> Result<&OpenIdProvider> {
    services.identity_provider.as_ref().ok_or(ActionError::NotFound("identity provider"))
}

fn log(refusal: &SignOnRefusal) {
    tracing::warn!(why = ?&*Redactor::default().record(&refusal.to_string()), "a single sign-on was refused");
}

/// Returns the provider's page, to which the browser with that cookie is to be sent.
pub async fn begin(services: &Arc<Services>, ticket: &str, next: String) -> Result<Url, SignOnRefusal> {
    let provider = provider(services)?;
    let endpoints = provider.endpoints().await.map_err(SignOnRefusal::ProviderUnavailable).inspect_err(log)?;
    let (request, nonce) = (CodeRequest::new(format!("{}{CALLBACK_PATH}", services.settings.app_url)), new_ticket());
    let more = [("scope", SCOPE), ("nonce", &nonce)];
    let url = request.url(endpoints.authorization_endpoint.clone(), &provider.settings.client_id, &more);

    let (pending, shared) = (Pending::new(ticket, &request.state), services.clone());
    let begun = BegunSignIn { request, nonce, next };
    services.store.write(move |tx| async move { pending.keep(&tx, &shared.vault, &begun).await }).await?;
    Ok(url)
}

/// Returns the new session's ticket, and the page that the person wanted.
pub async fn finish(
    services: &Arc<Services>,
    answer: CodeAnswer,
    device: Device,
) -> Result<(String, String), SignOnRefusal> {
    let attempt = async {
        let provider = provider(services)?;
        let (pending, shared) = (Pending::<BegunSignIn>::new(&device.ticket, &answer.state), services.clone());
        let begun = services.store.write(move |tx| async move { pending.take(&tx, &shared.vault).await }).await?;
        if let Some(why) = answer.refusal() {
            return Err(SignOnRefusal::Declined(why));
        }
        let begun = begun.ok_or(SignOnRefusal::UnknownState)?;
        let endpoints = provider.endpoints().await.map_err(SignOnRefusal::ProviderUnavailable)?;
        let person =
            identify(services, provider, &endpoints, &begun, &answer).await.map_err(SignOnRefusal::InvalidAnswer)?;
        let email =
            person.email.clone().ok_or_else(|| SignOnRefusal::UnverifiedAddress(person.identity.subject.clone()))?;

        let (rules, refusal) = (provider.settings.groups.clone(), SignOnRefusal::NoAccess(email.clone()));
        let sign_in = move |tx: Tx| async move {
            let own = users_of(&tx, &person, &email, &rules, device.language).await?;
            if own.is_empty() {
                return Ok(None);
            }
            session::start(&tx, &email, &own, Method::SingleSignOn, device).await.map(Some)
        };
        Ok((services.store.write(sign_in).await?.ok_or(refusal)?, begun.next))
    };
    attempt.await.inspect_err(log)
}

async fn identify(
    services: &Services,
    provider: &OpenIdProvider,
    endpoints: &Endpoints,
    begun: &BegunSignIn,
    answer: &CodeAnswer,
) -> anyhow::Result<KnownPerson> {
    ensure!(answer.issuer.is_empty() || answer.issuer == endpoints.issuer, "the answer names the wrong issuer");
    let client = OAuth2 {
        token_url: endpoints.token_endpoint.to_string(),
        client_id: provider.settings.client_id.clone(),
        scope: None,
        authorization_url: Some(endpoints.authorization_endpoint.to_string()),
    };
    let CodeRequest { verifier, redirect_uri, .. } = &begun.request;
    let proof = Proof::Code { code: &answer.code, verifier, redirect_uri };
    let request = TokenRequest { client: &client, secret: provider.settings.client_secret.expose_secret(), proof };
    let issued = services.egress.request_token(request, ChosenBy::Operator).await?;
    let id_token = issued.id_token.context("the provider gave no ID token")?;
    provider.identify(endpoints, &id_token, &issued.access_token, &begun.nonce).await
}

/// The users that this person may sign in as, after making, changing and removing those that their groups decide.
async fn users_of(
    tx: &Tx,
    person: &KnownPerson,
    email: &str,
    rules: &[GroupRule],
    language: Language,
) -> Result<Vec<User>> {
    tx.lock_name(email).await?;
    let (mut roles, are_roles_known) = roles_of(tx, person, rules).await?;
    let mut same_address = users::with_email(tx, email).await?;
    // Rules on approvers count addresses, so one account must not be two users of a workspace.
    for former in users::with_identity(tx, &person.identity).await?.iter().filter(|user| user.email != email) {
        tracing::warn!(user = %former.id, "this user's account has a new address; remove the user to let that one in");
        roles.remove(&former.workspace_id);
        same_address.retain(|user| user.workspace_id != former.workspace_id);
    }
    let mut own = Vec::new();
    for seen in same_address {
        let role = roles.remove(&seen.workspace_id);
        let Some(mut user) = store::lock::<User>(tx, seen.workspace_id, seen.id).await? else { continue };
        if user
            .identity
            .as_ref()
            .is_some_and(|known| known.issuer == person.identity.issuer && *known != person.identity)
        {
            tracing::warn!(user = %user.id, "a user's address now belongs to another account at the provider");
            continue;
        }
        match role {
            _ if !user.is_from_group => {}
            None if !are_roles_known => continue,
            Some(role) if role == user.role => {}
            Some(role) => {
                audit_log::add(tx, change_entry(&user, "role", [user.role, role])).await?;
                user.role = role;
            }
            None => {
                sessions::end_all_of(tx, Account::User(user.id)).await?;
                store::remove(tx, &user).await?;
                audit(tx, AuditAction::Deleted, &user).await?;
                continue;
            }
        }
        user.identity = Some(person.identity.clone());
        store::update(tx, &user).await?;
        own.push(user);
    }
    for (workspace, role) in roles {
        let name =
            person.name.as_deref().unwrap_or(email).chars().filter(|each| !each.is_control()).take(MAX_NAME_CHARS);
        let user = User::new(workspace, email.to_owned(), name.collect(), role, language);
        let user = User { identity: Some(person.identity.clone()), is_from_group: true, ..user };
        store::insert(tx, &user).await?;
        audit(tx, AuditAction::Created, &user).await?;
        own.push(user);
    }
    Ok(own)
}

/// The highest role that the person's groups give them in each workspace, and whether that is certain to be all.
async fn roles_of(
    tx: &Tx,
    person: &KnownPerson,
    rules: &[GroupRule],
) -> Result<(BTreeMap<WorkspaceId, UserRole>, bool)> {
    if person.groups.is_none() && !rules.is_empty() {
        tracing::warn!(
            "the provider left out a person's groups as too many; have it send only those assigned to Despacho"
        );
    }
    let (mut roles, mut is_all) = (BTreeMap::new(), person.groups.is_some());
    for rule in rules.iter().filter(|rule| person.groups.iter().flatten().any(|group| rule.is_for(group))) {
        match workspaces::with_id_or_slug(tx, &rule.workspace).await? {
            Some(workspace) => {
                roles.entry(workspace.id).and_modify(|role| *role = rule.role.max(*role)).or_insert(rule.role);
            }
            None => {
                tracing::warn!(workspace = rule.workspace, "--oidc-group names no workspace");
                is_all = false;
            }
        }
    }
    Ok((roles, is_all))
}

async fn audit(tx: &Tx, action: AuditAction, user: &User) -> Result<()> {
    Ok(audit_log::add(tx, AuditEntry::new(user.workspace_id, action, RecordKind::User, user.id, &user.email)).await?)
}
