//! Announces the beginning and the end of an outage, in place of a chat message for each run that meets it.

use std::time::Duration;

use despacho_workflow::Redacted;
use serde_json::{Value, json};

use crate::model::{Agent, EmailRecords, EventData, EventKind, Inbox, RunStatus, Webhook, WebhookFormat, WorkflowRun};
use crate::store::events::EventLog;
use crate::store::{self, StoreError, Tx, agents, if_readable, outages};

/// An outage that no run has met for this long is forgotten, so that the next failure is announced again.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(12 * 3600);

/// Notes that the run has met an outage, and now waits to try again or has failed. Emits a failed run's event too,
/// which reaches a chat only for the outage's first such run.
pub async fn note(tx: &Tx, run: &WorkflowRun, records: &EmailRecords, error: &Redacted) -> Result<(), StoreError> {
    let has_failed = run.status == RunStatus::Failed;
    let (outage, is_new) = outages::note_failure(tx, run, has_failed).await?;
    if is_new {
        let extra = json!({"outage": outage, "error": error});
        announce(tx, &records.agent, EventKind::WorkflowOutageBegan, &extra, has_failed).await?;
    }
    if has_failed {
        let kind = EventKind::WorkflowRunFailed;
        let event_data = EventData { extra: Some(&json!({"outage": outage})), ..records.event_data(Some(run)) };
        let is_recipient = |webhook: &Webhook| {
            webhook.is_subscribed_to(kind, Some(run.inbox_id))
                && (webhook.format != WebhookFormat::Chat || outage.failed_runs == 1)
        };
        EventLog::open(tx, run.workspace_id).await?.emit_to(kind, event_data, is_recipient).await?;
    }
    Ok(())
}

pub async fn announce_ended(tx: &Tx) -> Result<(), StoreError> {
    for outage in outages::take_ended(tx).await? {
        if let Some(agent) = if_readable(agents::get(tx, outage.workspace_id, outage.agent_id).await)? {
            announce(tx, &agent, EventKind::WorkflowOutageEnded, &json!({"outage": outage}), false).await?;
        }
    }
    outages::forget_idle(tx, tx.now() - FORGOTTEN_AFTER).await
}

/// A chat that is told of failed runs is told of outages in their place, unless `is_told_by_failure`.
async fn announce(
    tx: &Tx,
    agent: &Agent,
    kind: EventKind,
    extra: &Value,
    is_told_by_failure: bool,
) -> Result<(), StoreError> {
    let mut inboxes = if_readable(store::all::<Inbox>(tx, agent.workspace_id).await)?.unwrap_or_default();
    inboxes.retain(|inbox| inbox.agent_id == Some(agent.id));
    let is_recipient = |webhook: &Webhook| {
        let inbox = inboxes.iter().map(|inbox| inbox.id).find(|id| webhook.inbox_id == Some(*id));
        if webhook.format == WebhookFormat::Chat && webhook.is_subscribed_to(EventKind::WorkflowRunFailed, inbox) {
            !is_told_by_failure
        } else {
            webhook.is_subscribed_to(kind, inbox)
        }
    };
    let event_data = EventData { agent: Some(agent), extra: Some(extra), ..EventData::default() };
    EventLog::open(tx, agent.workspace_id).await?.emit_to(kind, event_data, is_recipient).await.map(drop)
}
