//! Stores events and queues their webhook deliveries.
//! An event is written by the transaction that causes it, so that neither exists without the other.

use despacho_workflow::Json;
use serde::Serialize;
use tracing::field::display;

use super::db::{Column, Db, Result, StoreError, Tx, Write, args};
use super::event_records::{References, Referrer};
use super::list::{CREATED_AT, Field, FieldKind, Listed};
use super::records::referenced;
use super::select::Select;
use super::table::{Table, record, table};
use super::workspaces::WorkspaceOptions;
use super::{installation, webhooks};
use crate::metrics::METRICS;
use crate::model::{
    AgentVersion, Event, EventData, EventId, EventKind, Id, Webhook, WebhookDelivery, WorkspaceId, stored_json,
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

/// The member of a stored payload that holds its [`References`]. A payload of storage format 1 has the records instead.
const REFERENCES: &str = "$records";

/// A payload as it is stored.
#[derive(Serialize)]
struct StoredPayload<'a> {
    #[serde(rename = "$records")]
    references: References,
    #[serde(flatten)]
    extra: Option<&'a serde_json::Value>,
}

/// Emits a workspace's events in one transaction. Opening it is a query, so a transaction that opens it before its
/// writes can send them all together.
pub struct EventLog<'a> {
    tx: &'a Tx,
    workspace: WorkspaceId,
    webhooks: Vec<Webhook>,
    referrer: Referrer,
}

impl<'a> EventLog<'a> {
    pub async fn open(tx: &'a Tx, workspace: WorkspaceId) -> Result<Self> {
        Ok(Self { tx, workspace, webhooks: webhooks::active(tx, workspace).await?, referrer: Referrer::default() })
    }

    /// Like [`open`](Self::open), with no query for a workspace that is known to have no webhooks.
    pub async fn open_for(tx: &'a Tx, workspace: &WorkspaceOptions) -> Result<Self> {
        if workspace.has_webhooks {
            return Self::open(tx, workspace.id).await;
        }
        Ok(Self { tx, workspace: workspace.id, webhooks: Vec::new(), referrer: Referrer::default() })
    }

    /// Records the event, and queues it for each webhook that wants it.
    pub async fn emit(&mut self, kind: EventKind, event_data: EventData<'_>) -> Result<EventId> {
        let inbox = event_data.inbox.map(|inbox| inbox.id);
        self.emit_to(kind, event_data, |webhook| webhook.is_subscribed_to(kind, inbox)).await
    }

    /// Like [`emit`](Self::emit), for the active webhooks that `is_recipient` picks.
    pub async fn emit_to(
        &mut self,
        kind: EventKind,
        event_data: EventData<'_>,
        is_recipient: impl Fn(&Webhook) -> bool,
    ) -> Result<EventId> {
        let id = insert(self.tx, self.workspace, kind, event_data, &mut self.referrer).await?;
        for webhook in self.webhooks.iter().filter(|webhook| is_recipient(webhook)) {
            webhooks::enqueue(self.tx, &WebhookDelivery::first(webhook, id)).await?;
        }
        Ok(id)
    }
}

/// [`EventLog::emit`], for a single event.
pub async fn emit(tx: &Tx, workspace: WorkspaceId, kind: EventKind, event_data: EventData<'_>) -> Result<EventId> {
    EventLog::open(tx, workspace).await?.emit(kind, event_data).await
}

/// Stores the event without queueing any delivery.
pub async fn record(tx: &Tx, workspace: WorkspaceId, kind: EventKind, event_data: EventData<'_>) -> Result<EventId> {
    insert(tx, workspace, kind, event_data, &mut Referrer::default()).await
}

async fn insert(
    tx: &Tx,
    workspace: WorkspaceId,
    kind: EventKind,
    event_data: EventData<'_>,
    referrer: &mut Referrer,
) -> Result<EventId> {
    let id = EventId::new();
    let references = referrer.refer_to(tx, workspace, event_data).await?;
    let email = event_data.email.map(|email| email.id);
    let args = args![
        id,
        workspace,
        event_data.inbox.map(|inbox| inbox.id),
        email,
        kind,
        stored_json::encode(&StoredPayload { references, extra: event_data.extra }),
        event_data.agent.map(|agent| agent.version_id),
        id.created_at(),
    ];
    let sql = format!("INSERT INTO events ({}) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $8)", Event::COLUMNS);
    tx.defer(Write { table: Event::NAME, key: id.to_value(), sql, args }).await?;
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

/// Builds the whole payload. A stored one lacks the organization, the agent's long fields and the model's answer, and
/// refers to its records.
pub async fn complete(db: &Db, event: &mut Event) -> Result<()> {
    resolve_references(db, event).await?;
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
        && run.get("answer") == Some(&Json::Null)
        && let Some((Some(text),)) =
            db.first(sql, args![event.workspace_id, run.get("id").and_then(Json::as_str)]).await?
    {
        run.insert("answer".to_owned(), Json::String(text));
    }
    Ok(())
}

async fn resolve_references(db: &Db, event: &mut Event) -> Result<()> {
    let Some(stored) = event.payload.shift_remove(REFERENCES) else { return Ok(()) };
    let references: References = stored_json::decode(stored.to_string().as_bytes())
        .map_err(|why| StoreError::Unreadable(format!("a stored events.payload cannot be read: {why}")))?;
    let records = references.resolve(db, event).await?;
    let extra = std::mem::replace(&mut event.payload, records);
    event.payload.extend(extra);
    Ok(())
}

/// Copies the result and the attachments from the event that announced them, which says what they were then.
async fn restore_result(db: &Db, event: &mut Event) -> Result<()> {
    let agent_run = |event: &Event| event.payload.get("agent_run")?.get("id").cloned();
    let of_email = Select::<Event>::live(event.workspace_id).matching("email_id", &event.email_id);
    let mut announcements = of_email.and("slug || '' = ?", args![EventKind::EmailProcessed]).all_readable(db).await?;
    for announcement in &mut announcements {
        resolve_references(db, announcement).await?;
    }
    let own = announcements.into_iter().find(|announcement| agent_run(announcement) == agent_run(event));
    let mut then = own.and_then(|mut own| own.payload.swap_remove("email")).unwrap_or_default().into_members();
    if let Some(email) = event.payload.get_mut("email") {
        email.set(&["agent_metadata"], then.swap_remove("agent_metadata").unwrap_or_else(Json::empty_object));
        email.set(&["attachments"], then.swap_remove("attachments").unwrap_or(Json::Array(Vec::new())));
    }
    Ok(())
}
