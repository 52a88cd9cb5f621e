//! Processes an e-mail again: filters, agent and workflow, under the inbox's current settings.

use despacho_mail::Message;
use despacho_workflow::RedactedJson;

use crate::actions::crud::edit::locked;
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Refusal, Result};
use crate::auth::{Permission, Resource};
use crate::blobs::BlobError;
use crate::cpu::run_cpu_bound;
use crate::model::{AuditAction, Email, EmailId, EmailStatus, EventData, Inbox, WorkflowStep};
use crate::pipeline::ingest::screen;
use crate::raw_mail::integrity;
use crate::store::{self, Db, Tx, analyses, emails, events, runs, steps};

pub async fn reprocess(actor: &Actor, key: &str) -> Result<EmailId> {
    restart(actor, key, false).await
}

/// Nobody has looked at this e-mail alone, so it is refused if any of its steps has had an effect, or may have.
pub async fn reprocess_one_of_many(actor: &Actor, key: &str) -> Result<EmailId> {
    restart(actor, key, true).await
}

async fn restart(actor: &Actor, key: &str, is_one_of_many: bool) -> Result<EmailId> {
    actor.require(Permission::Write(Resource::Emails))?;
    let mut email: Email = view::find(actor, key).await?;
    let inbox_id = email.inbox_id;
    let find_inbox = move |db: Db, actor: Actor| async move {
        let inbox: Option<Inbox> = store::find(&db, actor.workspace()?.id, inbox_id).await?;
        inbox.ok_or_else(|| ActionError::Conflict(Refusal::InboxDeleted))
    };
    let inbox = actor.read(Permission::Write(Resource::Emails), find_inbox).await?;
    let raw = match actor.services.load_raw(&email).await {
        Err(BlobError::Gone) => return Err(purged()),
        loaded => loaded?,
    };
    let message = run_cpu_bound(raw.len(), || Message::parse(&raw));
    run_cpu_bound(raw.len(), || integrity::check_message(&email, &message))?;
    screen::apply_filters(&actor.services, &mut email, &inbox, &message).await?;
    let fingerprint = run_cpu_bound(raw.len(), || message.fingerprint());
    actor
        .write(Permission::Write(Resource::Emails), move |tx, actor| async move {
            restart_processing(&tx, &actor, email, &inbox, fingerprint, is_one_of_many).await
        })
        .await
}

async fn restart_processing(
    tx: &Tx,
    actor: &Actor,
    mut email: Email,
    inbox: &Inbox,
    fingerprint: String,
    is_one_of_many: bool,
) -> Result<EmailId> {
    let current: Email = locked(tx, actor, &email.id.to_string()).await?;
    if current.purged_at.is_some() {
        return Err(purged());
    }
    if !current.status.is_final() {
        return Err(ActionError::Conflict(Refusal::StillBeingRead(current.status)));
    }
    for run in runs::lock_all_of(tx, &current).await? {
        if run.is_live() {
            return Err(ActionError::Conflict(Refusal::RunIsLive));
        }
        if is_one_of_many && steps::of_run(tx, &run).await?.iter().any(WorkflowStep::has_had_effect) {
            return Err(ActionError::Repeat(run.id));
        }
        runs::fence(tx, &run).await?;
    }

    email.fingerprint = None;
    if email.status == EmailStatus::Approved {
        if let Some(other) = emails::original_of(tx, &email, &fingerprint).await? {
            return Err(ActionError::Conflict(Refusal::OtherCopy(other.id)));
        }
        email.fingerprint = Some(fingerprint);
    }
    email.agent_id = inbox.agent_id;
    email.agent_metadata = RedactedJson::empty_object();
    email.clear_review();
    email.move_to(email.status, tx.now());
    store::update(tx, &email).await?;
    events::emit(tx, email.workspace_id, email.verdict_event(), EventData::mail(inbox, &email)).await?;
    if email.status == EmailStatus::Approved {
        analyses::enqueue(tx, &email).await?;
    }
    actor.audit_email(tx, AuditAction::Reprocessed, &email).await?;
    Ok(email.id)
}

fn purged() -> ActionError {
    ActionError::Conflict(Refusal::Purged)
}
