//! Stores events and queues their webhook deliveries.
//! An event is written by the transaction that causes it, so that neither exists without the other.

use despacho_workflow::Json;
use tracing::field::display;

use super::db::{Db, Result, Tx, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed};
use super::records::referenced;
use super::select::Select;
use super::table::{Table, record, table};
use super::{installation, webhooks};
use crate::metrics::METRICS;
use crate::model::{
    AgentRun, AgentVersion, Email, Event, EventData, EventId, EventKind, Id, Webhook, WebhookDelivery, WorkspaceId,
    stored_json,
};

table!(
    Event,
    "events",
    [id, workspace_id, inbox_id, email_id, slug, payload, agent_version_id, created_at, updated_at]
);
record!(Event, EventId);

impl Listed for Event {
    const FILTERS: &[Field] = &[
        Field("slug", FieldKind::Text),
        Field("inbox_id", FieldKind::Id),
        Field("email_id", FieldKind::Id),
        CREATED_AT,
    ];
    const SORTS: &[Field] = &[CREATED_AT, Field("slug", FieldKind::Text)];
}

/// Records the event, and queues it for each webhook that wants it.
pub async fn emit(tx: &Tx, workspace: WorkspaceId, kind: EventKind, event_data: EventData<'_>) -> Result<EventId> {
    let inbox = event_data.inbox.map(|inbox| inbox.id);
    emit_to(tx, workspace, kind, event_data, |webhook| webhook.is_subscribed_to(kind, inbox)).await
}

/// Like [`emit`], for the active webhooks that `is_recipient` picks.
pub async fn emit_to(
    tx: &Tx,
    workspace: WorkspaceId,
    kind: EventKind,
    event_data: EventData<'_>,
    is_recipient: impl Fn(&Webhook) -> bool,
) -> Result<EventId> {
    let id = record(tx, workspace, kind, event_data).await?;
    for webhook in webhooks::active(tx, workspace).await?.iter().filter(|webhook| is_recipient(webhook)) {
        webhooks::enqueue(tx, &WebhookDelivery::first(webhook, id)).await?;
    }
    Ok(id)
}

/// Stores the event without queueing any delivery. The agent's long fields and the model's answer are left out:
/// repeated in every event they would be most of the database, and retention could not purge the answer. An e-mail that
/// comes without its result, as for the run of one item, also has its list of attachments left out.
pub async fn record(tx: &Tx, workspace: WorkspaceId, kind: EventKind, event_data: EventData<'_>) -> Result<EventId> {
    let id = EventId::new();
    let agent = event_data.agent.cloned().map(|mut agent| {
        agent.system_message = String::new();
        agent.rules.result_schema = None;
        agent.rules.workflow = None;
        agent
    });
    let agent_run = event_data.agent_run.map(|run| AgentRun { answer: None, ..run.clone() });
    let is_for_item = |email: &&Email| matches!(*email.agent_metadata, Json::Null);
    let short_email =
        event_data.email.filter(is_for_item).map(|email| Email { attachments: Vec::new(), ..email.clone() });
    let email = short_email.as_ref().or(event_data.email);
    let values = args![
        id,
        workspace,
        event_data.inbox.map(|inbox| inbox.id),
        event_data.email.map(|email| email.id),
        kind,
        stored_json::encode(&EventData { agent: agent.as_ref(), agent_run: agent_run.as_ref(), email, ..event_data }),
        agent.as_ref().map(|agent| agent.version_id),
        id.created_at(),
    ];
    tx.execute(&format!("INSERT INTO events ({}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8)", Event::COLUMNS), values)
        .await?;
    let email = event_data.email.map(|email| email.id);
    let run = event_data.workflow_run.map(|run| run.id);
    let agent_run = event_data.agent_run.map(|run| run.id);
    tx.after_commit(move || {
        METRICS.events.with_label_values(&[<&str>::from(kind)]).inc();
        let email = email.map(display);
        let agent_run = agent_run.map(display);
        let run = run.map(display);
        tracing::info!(event = %id, %workspace, email, agent_run, run, "{kind}");
    });
    Ok(id)
}

/// Adds the organization, and puts back what [`record`] left out.
pub async fn complete(db: &Db, event: &mut Event) -> Result<()> {
    let organization = Json::of(&installation::organization(db).await?);
    event.payload.shift_insert(0, "organization".to_owned(), organization);
    if let Some(Json::Object(agent)) = event.payload.get_mut("agent")
        && let Some(id) = event.agent_version_id
    {
        let version: AgentVersion = referenced(db, event.workspace_id, id).await?;
        for field in ["system_message", "result_schema", "workflow"] {
            agent.insert(field.to_owned(), version.snapshot.get(field).cloned().unwrap_or_default());
        }
    }
    if matches!(event.payload.get("email").and_then(|email| email.get("agent_metadata")), Some(Json::Null)) {
        restore_result(db, event).await?;
    }
    let sql = "SELECT answer FROM agent_runs WHERE workspace_id = $1 AND id = $2";
    if let Some(Json::Object(run)) = event.payload.get_mut("agent_run")
        && let Some((Some(text),)) =
            db.first(sql, args![event.workspace_id, run.get("id").and_then(Json::as_str)]).await?
    {
        run.insert("answer".to_owned(), Json::String(text));
    }
    Ok(())
}

/// Copies the result and the attachments from the event that announced them, which says what they were then.
async fn restore_result(db: &Db, event: &mut Event) -> Result<()> {
    let agent_run = |event: &Event| event.payload.get("agent_run")?.get("id").cloned();
    let of_email = Select::<Event>::live(event.workspace_id).matching("email_id", &event.email_id);
    let announcements = of_email.and("slug || '' = ?", args![EventKind::EmailProcessed]).all_readable(db).await?;
    let own = announcements.into_iter().find(|announcement| agent_run(announcement) == agent_run(event));
    let mut then = own.and_then(|mut own| own.payload.swap_remove("email")).unwrap_or_default().into_members();
    if let Some(email) = event.payload.get_mut("email") {
        email.set(&["agent_metadata"], then.swap_remove("agent_metadata").unwrap_or_else(Json::empty_object));
        email.set(&["attachments"], then.swap_remove("attachments").unwrap_or(Json::Array(Vec::new())));
    }
    Ok(())
}
