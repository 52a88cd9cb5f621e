//! Gets the refresh token of a secret or a mailbox by a person's consent: OAuth2's authorisation-code flow.

use std::time::Duration;

use despacho_workflow::Redactor;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::actions::access::pending::{Flow, Pending};
use crate::actions::access::session;
use crate::actions::crud::edit::{Editable, locked};
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Refusal, Result};
use crate::auth::Permission;
use crate::auth::code_flow::{CodeAnswer, CodeRequest};
use crate::egress::token::{ChosenBy, Proof, TokenRequest};
use crate::model::{AuditAction, Grant, GrantId, GrantTokens, Mailbox, OAuth2, Secret, WorkspaceId};
use crate::oauth2::{self, change_grant, keep_access_token};
use crate::store::Tx;
use crate::vault::{UnsealError, Vault};

pub const CALLBACK_PATH: &str = "/connect/callback";

/// A kind of record that can have an OAuth2 client.
pub trait Connectable: Editable<Input: Default> {
    const CONNECTABLE_KIND: ConnectableKind;

    fn client(&self, vault: &Vault) -> Result<Option<oauth2::Client>, UnsealError>;

    /// Whether its access token may be sent there.
    fn may_go_to(&self, url: &Url) -> bool;
}

/// Names each kind of [`Connectable`].
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ConnectableKind {
    Secret,
    Mailbox,
}

impl Connectable for Secret {
    const CONNECTABLE_KIND: ConnectableKind = ConnectableKind::Secret;

    fn client(&self, vault: &Vault) -> Result<Option<oauth2::Client>, UnsealError> {
        oauth2::Client::of_secret(vault, self)
    }

    fn may_go_to(&self, url: &Url) -> bool {
        self.allowed_hosts.or_any().admits(url)
    }
}

impl Connectable for Mailbox {
    const CONNECTABLE_KIND: ConnectableKind = ConnectableKind::Mailbox;

    fn client(&self, vault: &Vault) -> Result<Option<oauth2::Client>, UnsealError> {
        oauth2::Client::of_mailbox(vault, self)
    }

    fn may_go_to(&self, url: &Url) -> bool {
        url.host_str() == Some(&self.host)
    }
}

/// A connection whose browser is at the provider.
#[derive(Serialize, Deserialize)]
pub struct BegunConnection {
    pub workspace: WorkspaceId,
    pub kind: ConnectableKind,
    pub record: String,
    /// The client as the person saw it. If it has changed since, their consent is not for it.
    client: (GrantId, OAuth2),
    request: CodeRequest,
}

impl Flow for BegunConnection {
    const NAME: &str = "connect";
    const LIFETIME: Duration = Duration::from_secs(1800);
}

pub fn redirect_uri(actor: &Actor) -> String {
    format!("{}{CALLBACK_PATH}", actor.services.settings.app_url)
}

/// Returns the provider's page, to which the browser with that cookie is to be sent.
pub async fn begin<T: Connectable>(actor: &Actor, key: &str, ticket: &str) -> Result<Url> {
    let record: T = view::find(actor, key).await?;
    let not_connectable = || ActionError::Conflict(Refusal::NotConnectable);
    let oauth2::Client { workspace, grant, settings, .. } =
        record.client(&actor.services.vault)?.ok_or_else(not_connectable)?;
    let endpoint = settings.authorization_url.as_ref().and_then(|url| url.parse().ok()).ok_or_else(not_connectable)?;
    let request = CodeRequest::new(redirect_uri(actor));
    let scope = settings.scope.as_deref().map(|scope| ("scope", scope));
    let url = request.url(endpoint, &settings.client_id, scope.as_slice());

    let pending = Pending::new(ticket, &request.state);
    let begun = BegunConnection {
        workspace,
        kind: T::CONNECTABLE_KIND,
        record: record.id().to_string(),
        client: (grant, settings),
        request,
    };
    let keep = move |tx: Tx, actor: Actor| async move { pending.keep(&tx, &actor.services.vault, &begun).await };
    actor.write(Permission::Write(T::RESOURCE), keep).await.map(|()| url)
}

/// The connection that this browser began with that state, and the caller in its workspace. It is given only once.
pub async fn take_begun(actor: &Actor, ticket: &str, answer: &CodeAnswer) -> Result<(Actor, BegunConnection)> {
    let pending = Pending::<BegunConnection>::new(ticket, &answer.state);
    let take = move |tx: Tx, actor: Actor| async move { pending.take(&tx, &actor.services.vault).await };
    let Some(begun) = actor.write(Permission::Authenticated, take).await? else {
        tracing::warn!("a connection was refused: its state has been used, has expired, or is another browser's");
        return Err(ActionError::Excluded(Refusal::UnknownState));
    };
    let user = session::signed_in_user(&actor.services, ticket, Some(begun.workspace)).await?;
    Ok((user.ok_or(ActionError::UnknownWorkspace)?.actor, begun))
}

/// Exchanges the code for tokens and stores them. The record is then used at once, as after any change.
pub async fn finish<T: Connectable>(actor: &Actor, begun: BegunConnection, answer: CodeAnswer) -> Result<T> {
    actor.require(Permission::Write(T::RESOURCE))?;
    let refuse = |why: &str| {
        let why = Redactor::default().record(why).to_string();
        tracing::warn!(record = begun.record, ?why, "a connection was refused");
        ActionError::Unprocessable(Refusal::NotConnected(why))
    };
    if let Some(why) = answer.refusal() {
        return Err(refuse(&why));
    }
    let client = unchanged_client(actor, &view::find::<T>(actor, &begun.record).await?, &begun)?;
    let CodeRequest { verifier, redirect_uri, .. } = &begun.request;
    let proof = Proof::Code { code: &answer.code, verifier, redirect_uri };
    let request = TokenRequest { client: &client.settings, secret: &client.secret, proof };
    let issued = actor.services.egress.request_token(request, ChosenBy::Workspace).await;
    let issued = issued.map_err(|error| refuse(&error.0.reason))?;
    if issued.refresh_token.is_none() {
        return Err(refuse("it sent no refresh token; most providers need the scope offline_access for one"));
    }

    let work = move |tx: Tx, actor: Actor| async move {
        let mut record: T = locked(&tx, &actor, &begun.record).await?;
        unchanged_client(&actor, &record, &begun)?;
        record.update(&tx, &actor, T::Input::default()).await?;
        let replace = |_: &mut Grant, tokens: &mut GrantTokens| {
            tokens.refresh.clone_from(&issued.refresh_token);
            tokens.failure = None;
            keep_access_token(tokens, issued);
        };
        change_grant(&tx, &actor.services, client.workspace, client.grant, replace).await?;
        actor.audit(&tx, AuditAction::Connected, T::KIND, record.id(), record.name()).await.map(|()| record)
    };
    actor.write(Permission::Write(T::RESOURCE), work).await
}

fn unchanged_client(actor: &Actor, record: &impl Connectable, begun: &BegunConnection) -> Result<oauth2::Client> {
    let client = record.client(&actor.services.vault)?;
    let is_same = |client: &oauth2::Client| (client.grant, &client.settings) == (begun.client.0, &begun.client.1);
    client
        .filter(is_same)
        .ok_or_else(|| ActionError::Conflict(Refusal::NotConnected("its settings were changed meanwhile".to_owned())))
}
