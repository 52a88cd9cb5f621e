//! Creates, changes and deletes the mailboxes that mail is imported from.

use despacho_workflow::Redactor;
use schemars::JsonSchema;
use serde::Deserialize;

use super::oauth2_fields::{OAuth2Fields, OAuth2Input, check_certificate, connection, refresh_token};
use crate::actions::crud::edit::{Credentials, Deletable, Editable, by_ids};
use crate::actions::crud::input::{Input, OptionalField};
use crate::actions::crud::view::Viewable;
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::auth::Resource;
use crate::model::{
    ActiveStatus, AfterImport, FolderCursor, Id, Inbox, InboxId, MailProvider, Mailbox, MailboxId, MailboxProtocol,
    MailboxStatus, MailboxTls, RecordKind, Sealed, Timestamp, ValueFault,
};
use crate::services::Services;
use crate::store::{self, Db, StoreError, Tx, mailboxes, queue};
use crate::vault::SealPurpose;

pub(in crate::actions) const DEFAULT_FOLDER: &str = "INBOX";

/// The fields for creating or changing a mailbox.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct MailboxInput {
    id: OptionalField<MailboxId>,
    #[schemars(length(min = 1, max = 255))]
    external_id: OptionalField<String>,
    inbox_id: OptionalField<InboxId>,
    /// Left out, it is `imap`. `graph` is Microsoft Graph, and needs `oauth2`.
    protocol: OptionalField<MailboxProtocol>,
    /// Whose own verdicts on senders are trusted. Left out, it is `microsoft` for `graph`.
    provider: OptionalField<Option<MailProvider>>,
    /// Required for `imap`. Changing `protocol`, `host`, `port` or `tls` requires the credential again.
    #[schemars(length(min = 1, max = 255))]
    host: OptionalField<String>,
    /// Left out, it is 993 with `tls` and otherwise 143, or 443 for `graph`.
    #[schemars(range(min = 1))]
    port: OptionalField<u16>,
    /// Left out, it is `tls`. `none` is for development.
    tls: OptionalField<MailboxTls>,
    #[schemars(length(min = 1, max = 320), pattern(r"^[^\x00-\x1f]+$"))]
    username: OptionalField<String>,
    /// Never shown again.
    #[schemars(length(min = 1, max = 8192))]
    password: OptionalField<String>,
    oauth2: OptionalField<Option<OAuth2Input>>,
    /// Left out, it is `INBOX`.
    #[schemars(length(min = 1, max = 255))]
    folder: OptionalField<String>,
    /// Left out, it is now.
    since: OptionalField<Timestamp>,
    after_import: OptionalField<AfterImport>,
    status: OptionalField<ActiveStatus>,
}

impl Input for MailboxInput {
    type Answer = Mailbox;
    const REQUIRED: &[&str] = &["inbox_id", "username"];
}

impl MailboxInput {
    async fn apply_to(self, mailbox: &mut Mailbox, tx: &Tx, actor: &Actor) -> Result<()> {
        let is_active =
            self.status.0.map_or(mailbox.status != MailboxStatus::Inactive, |status| status == ActiveStatus::Active);
        if let Some(inbox) = self.inbox_id.0.or(is_active.then_some(mailbox.inbox_id))
            && store::find::<Inbox>(tx, mailbox.workspace_id, inbox).await?.is_none()
        {
            return Err(ActionError::unprocessable("inbox_id", Refusal::NoSuchRecord(RecordKind::Inbox)));
        }
        let before = mailbox.clone();
        self.external_id.apply_to(&mut mailbox.external_id);
        self.inbox_id.apply_to(&mut mailbox.inbox_id);
        self.protocol.apply_to(&mut mailbox.protocol);
        self.tls.apply_to(&mut mailbox.tls);
        if mailbox.host.is_empty() || mailbox.protocol != before.protocol {
            mailbox.host = mailbox.protocol.usual_host().unwrap_or_default().to_owned();
            mailbox.port = mailbox.protocol.usual_port(mailbox.tls);
            mailbox.provider = mailbox.protocol.usual_provider();
        }
        self.provider.apply_to(&mut mailbox.provider);
        self.host.apply_to(&mut mailbox.host);
        self.port.apply_to(&mut mailbox.port);
        self.username.apply_to(&mut mailbox.username);
        self.folder.apply_to(&mut mailbox.folder);
        if (mailbox.inbox_id, mailbox.protocol) != (before.inbox_id, before.protocol) {
            // Duplicates are detected per inbox, and the two protocols need not give the same bytes, so `since` moves
            // forward. Reading the folder from the start would otherwise book old mail again.
            mailbox.since = mailbox.since.max(mailbox.last_checked_at.unwrap_or(mailbox.since));
        }
        if let Some(since) = self.since.0
            && since != before.since
        {
            mailbox.since = since;
        }
        self.after_import.apply_to(&mut mailbox.after_import);
        let is_graph = mailbox.protocol == MailboxProtocol::Graph;
        if mailbox.host.is_empty() {
            return Err(ValidationErrors::field("host", ValueFault::Required).into());
        } else if is_graph && mailbox.tls == MailboxTls::Starttls {
            return Err(ValidationErrors::field("tls", Refusal::NotWithGraph).into());
        } else if is_graph && self.password.0.is_some() {
            return Err(ValidationErrors::field("password", Refusal::NotWithGraph).into());
        }
        let server =
            actor.services.egress.guard.inspect_server(&mailbox.host, mailbox.port, mailbox.tls != MailboxTls::None);
        server.map_err(|refusal| ActionError::refused("host", refusal))?;
        if matches!(&mailbox.after_import, AfterImport::MoveTo(other) if other.eq_ignore_ascii_case(&mailbox.folder)) {
            return Err(ValidationErrors::field("after_import", Refusal::SameFolder).into());
        }

        let has_moved = (mailbox.protocol, &mailbox.host, mailbox.port, mailbox.tls)
            != (before.protocol, &before.host, before.port, before.tls);
        set_credential(mailbox, tx, actor, self.password.0, self.oauth2.0, has_moved).await?;
        if has_moved
            || (&mailbox.username, &mailbox.folder) != (&before.username, &before.folder)
            || mailbox.since < before.since
        {
            mailbox.cursor = FolderCursor::default();
            mailboxes::forget_finished(tx, mailbox.id).await?;
        }

        mailbox.status = if is_active { MailboxStatus::Active } else { MailboxStatus::Inactive };
        mailbox.failures = 0;
        mailbox.last_error = None;
        mailbox.cursor.refusal = None;
        Ok(())
    }
}

/// Stores the password or the OAuth2 client, each of which replaces the other.
/// A stored credential is never sent to a new server or token URL, so such a change needs it again.
async fn set_credential(
    mailbox: &mut Mailbox,
    tx: &Tx,
    actor: &Actor,
    password: Option<String>,
    oauth2: Option<Option<OAuth2Input>>,
    has_moved: bool,
) -> Result<()> {
    let mut oauth2 = match (&password, oauth2) {
        (Some(_), Some(Some(_))) => {
            return Err(ValidationErrors::field("password", Refusal::PasswordAndOauth2).into());
        }
        (Some(_), _) => None,
        (None, given) => given.unwrap_or_else(|| mailbox.oauth2.clone().map(Into::into)),
    };
    if oauth2.is_none() && mailbox.protocol == MailboxProtocol::Graph {
        return Err(ValidationErrors::field("oauth2", ValueFault::Required).into());
    }
    let is_new = mailbox.credential.0.is_empty();
    let oauth2_fields = OAuth2Fields { settings: &mut mailbox.oauth2, grant: &mut mailbox.grant_id };
    let is_redirected = has_moved || oauth2_fields.is_redirected_by(oauth2.as_ref());
    let client_secret = oauth2.as_mut().and_then(|client| {
        // A public client has no secret, and a refresh token that is given or comes by a consent.
        let is_public = client.refresh_token.is_some() || (is_new && client.authorization_url.is_some());
        client.client_secret.take().or((is_redirected && is_public).then(String::new))
    });
    if let Some(secret) = &client_secret {
        check_certificate("oauth2.client_secret", secret)?;
    }
    match password.or(client_secret) {
        Some(secret) => mailbox.credential = actor.services.vault.seal(SealPurpose::Mailbox(mailbox.id), &secret),
        None if is_redirected => {
            return Err(ValidationErrors::field("password", Refusal::PasswordNeeded).into());
        }
        None => {}
    }
    oauth2_fields.set(tx, actor, oauth2, is_redirected).await
}

/// Stops the mailbox's current reader and, unless it is inactive, queues a new one that has the new settings.
async fn restart_reader(tx: &Tx, mailbox: &Mailbox) -> Result<()> {
    mailboxes::stop(tx, mailbox).await?;
    if mailbox.status != MailboxStatus::Inactive {
        queue::schedule(tx, mailbox, tx.now()).await?;
    }
    Ok(())
}

impl Viewable for Mailbox {
    const KIND: RecordKind = RecordKind::Mailbox;
    const RESOURCE: Resource = Resource::Mailboxes;

    async fn complete(&mut self, db: &Db, services: &Services) -> Result<(), StoreError> {
        self.connection = connection(db, services, self.workspace_id, self.oauth2.as_ref().zip(self.grant_id)).await?;
        let inbox = store::if_readable(store::find::<Inbox>(db, self.workspace_id, self.inbox_id).await)?.flatten();
        if self.status == MailboxStatus::Active && inbox.is_none_or(|inbox| inbox.status == ActiveStatus::Inactive) {
            let why = "its inbox is inactive or deleted, so its mail is kept as undeliverable";
            self.last_error.get_or_insert_with(|| Redactor::default().record(why));
        }
        Ok(())
    }
}

impl Editable for Mailbox {
    type Input = MailboxInput;

    async fn credentials(&self, tx: &Tx, actor: &Actor) -> Result<Credentials> {
        let name = if self.oauth2.is_some() { "oauth2.client_secret" } else { "password" };
        let credential = actor.services.vault.open_credential(self)?;
        Ok(vec![(name, Some(credential)), refresh_token(tx, actor, self.grant_id).await?])
    }

    async fn create(tx: &Tx, actor: &Actor, input: MailboxInput) -> Result<Self> {
        let id = MailboxId::new();
        let mut mailbox = Self {
            id,
            external_id: id.to_string(),
            workspace_id: actor.workspace()?.id,
            inbox_id: *input.inbox_id.required("inbox_id")?,
            protocol: MailboxProtocol::Imap,
            provider: None,
            host: String::new(),
            port: 0,
            tls: MailboxTls::Tls,
            username: String::new(),
            credential: Sealed::default(),
            oauth2: None,
            connection: None,
            grant_id: None,
            folder: DEFAULT_FOLDER.to_owned(),
            since: id.created_at(),
            after_import: AfterImport::Leave,
            status: MailboxStatus::Active,
            cursor: FolderCursor::default(),
            failures: 0,
            last_checked_at: None,
            last_error: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        };
        input.apply_to(&mut mailbox, tx, actor).await?;
        store::insert(tx, &mailbox).await?;
        restart_reader(tx, &mailbox).await.map(|()| mailbox)
    }

    async fn update(&mut self, tx: &Tx, actor: &Actor, input: MailboxInput) -> Result<()> {
        input.apply_to(self, tx, actor).await?;
        self.updated_at = tx.now();
        store::update(tx, self).await?;
        restart_reader(tx, self).await
    }

    async fn existing(tx: &Tx, actor: &Actor, input: &MailboxInput) -> Result<Option<Self>> {
        by_ids(tx, actor, &input.id, &input.external_id).await
    }
}

impl Deletable for Mailbox {
    fn name(&self) -> &str {
        &self.username
    }

    async fn before_delete(&mut self, tx: &Tx, actor: &Actor) -> Result<()> {
        OAuth2Fields { settings: &mut self.oauth2, grant: &mut self.grant_id }.set(tx, actor, None, false).await?;
        self.credential = Sealed::default();
        store::update(tx, self).await?;
        mailboxes::forget_finished(tx, self.id).await?;
        Ok(mailboxes::stop(tx, self).await?)
    }
}
