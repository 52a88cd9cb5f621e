//! Views, deletes and uploads e-mails.

use despacho_mail::{Message, MessageId, Summary};

use crate::actions::crud::edit::Deletable;
use crate::actions::crud::view::{self, Viewable};
use crate::actions::runs::approvals;
use crate::actions::settings::workspaces::check_not_kept;
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors, suppliers};
use crate::auth::{Permission, Resource};
use crate::blobs::BlobError;
use crate::cpu::run_cpu_bound;
use crate::model::{
    ActiveStatus, AuditAction, Email, EmailBody, Inbox, InboxId, RecordKind, RunStatus, Undeliverable, ValueFault,
    WorkspaceId,
};
use crate::pipeline::ingest::envelope::{Envelope, InboxTarget, Origin};
use crate::pipeline::ingest::file::{FileLabel, to_message};
use crate::pipeline::ingest::spool::MessageSpool;
use crate::pipeline::ingest::{IngestResult, ingest};
use crate::store::{self, Db, Tx, analyses, inboxes, invoices, runs};

impl Viewable for Email {
    const KIND: RecordKind = RecordKind::Email;
    const RESOURCE: Resource = Resource::Emails;

    async fn detail(&mut self, actor: &Actor) -> Result<()> {
        let body = match actor.services.load_raw(self).await {
            Ok(raw) => run_cpu_bound(raw.len(), || {
                Message::parse(&raw).content().map(|content| content.body()).unwrap_or_default()
            }),
            Err(BlobError::Gone | BlobError::Damaged) => despacho_mail::Body::default(),
            Err(error) => return Err(error.into()),
        };
        self.body = Some(EmailBody { text: body.plain(), html: body.html() });
        Ok(())
    }
}

impl Deletable for Email {
    fn name(&self) -> &str {
        self.subject.as_deref().unwrap_or_default()
    }

    /// The subject stays out of the audit log, where it would outlive the e-mail's purge.
    async fn audit_deletion(&self, tx: &Tx, actor: &Actor) -> Result<()> {
        actor.audit_email(tx, AuditAction::Deleted, self).await?;
        Ok(invoices::remove_of_email(tx, self).await?)
    }

    /// Declines the waiting runs and dismisses the failed or stalled ones. Clears the fingerprint, so that the same
    /// message can be sent in again, and `purged_at`, so that retention removes what an earlier purge left.
    async fn before_delete(&mut self, tx: &Tx, actor: &Actor) -> Result<()> {
        let own_runs = runs::lock_all_of(tx, self).await?;
        check_not_kept(tx, actor.workspace()?, Some(self.id)).await?;
        for run in own_runs {
            match run.status {
                RunStatus::AwaitingApproval => {
                    drop(approvals::decline_locked(tx, actor, run, Some("the e-mail was deleted".to_owned())).await?)
                }
                _ if run.is_failed_or_stalled() => runs::fence(tx, &run).await?,
                _ => {}
            }
        }
        let id = self.id;
        suppliers::change_corrections(tx, self, |supplier, _| supplier.corrections.retain(|each| each.email_id != id))
            .await?;
        self.fingerprint = None;
        self.purged_at = None;
        self.clear_review();
        // Held mail has to leave the queue before retention can purge it.
        if self.metadata.is_some() {
            analyses::release_one(tx, self.id).await?;
        }
        Ok(store::update(tx, self).await?)
    }
}

/// Finds an e-mail, and fails if its raw message has been purged.
pub async fn unpurged(actor: &Actor, key: &str) -> Result<Email> {
    let email: Email = view::find(actor, key).await?;
    if email.purged_at.is_some() {
        return Err(ActionError::Purged);
    }
    Ok(email)
}

/// Finds an undeliverable message. One that was addressed to no workspace needs a system token.
pub async fn readable_undeliverable(actor: &Actor, key: &str) -> Result<Undeliverable> {
    let record: Undeliverable = view::find(actor, key).await?;
    if record.is_unclaimed {
        actor.require_system("read mail that was addressed to no workspace")?;
    }
    Ok(record)
}

/// Ingests an uploaded message or document. If `inbox` is `None`, the To header chooses the inbox.
pub async fn upload(actor: &Actor, file: MessageSpool<'_>, label: FileLabel, inbox: Option<InboxId>) -> Result<Email> {
    actor.require(Permission::Write(Resource::Emails))?;
    let workspace = actor.workspace()?.id;
    let file = file.load().await?;
    if file.is_empty() {
        return Err(ValidationErrors::field("file", ValueFault::Empty).into());
    }
    let find_inbox = move |db: Db| async move { chosen_inbox(&db, workspace, inbox).await };
    let chosen = actor.read_briefly(Permission::Write(Resource::Emails), find_inbox).await?;
    let raw = to_message(file, &label, chosen.as_ref()).map_err(|why| ActionError::UnsupportedFile {
        name: label.name.unwrap_or_else(|| "the file".to_owned()),
        why,
    })?;
    let summary = Summary::of(&raw);
    if summary.message_id == MessageId::Invalid {
        return Err(ActionError::InvalidMessageId);
    }
    let delivery = match chosen {
        Some(inbox) => InboxTarget { recipients: vec![inbox.email.clone()], inbox },
        None => {
            let route = move |db: Db, _| async move { route_by_header(&db, workspace, summary.to).await };
            actor.read(Permission::Write(Resource::Emails), route).await?
        }
    };
    let envelope =
        Envelope { origin: Origin::Upload { by: actor.principal.person.clone() }, deliveries: vec![delivery] };
    let email = match ingest(&actor.services, raw, envelope).await?.pop() {
        Some(IngestResult::Stored(email)) => *email,
        Some(IngestResult::Duplicate { of }) => return Err(ActionError::Duplicate(of)),
        None => return Err(anyhow::anyhow!("a delivery got no receipt").into()),
    };
    // Only a person's uploads go into the audit log, which a token's daily work would flood.
    if actor.principal.account().is_some() {
        let id = email.id;
        let audit = move |tx: Tx, actor: Actor| async move {
            actor.audit(&tx, AuditAction::Uploaded, RecordKind::Email, id, "").await
        };
        actor.write(Permission::Write(Resource::Emails), audit).await?;
    }
    Ok(email)
}

async fn chosen_inbox(db: &Db, workspace: WorkspaceId, chosen: Option<InboxId>) -> Result<Option<Inbox>> {
    let Some(id) = chosen else { return Ok(None) };
    let inbox: Inbox = store::find(db, workspace, id).await?.ok_or(ActionError::InboxNotFound)?;
    if inbox.status == ActiveStatus::Inactive {
        return Err(ActionError::Unprocessable(Refusal::InactiveInbox));
    }
    Ok(Some(inbox))
}

async fn route_by_header(db: &Db, workspace: WorkspaceId, to: Vec<String>) -> Result<InboxTarget> {
    for recipient in &to {
        if let Some(inbox) = inboxes::route(db, recipient).await?.filter(|inbox| inbox.workspace_id == workspace) {
            return Ok(InboxTarget { inbox, recipients: vec![recipient.clone()] });
        }
    }
    Err(if to.is_empty() { ActionError::MissingRecipient } else { ActionError::NoInboxInTo })
}
