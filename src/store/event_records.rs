//! Keeps what an event says about its records without a copy of each in every event.
//!
//! An event holds only the fields of its e-mail and its run that can change later, and the rest is read from their
//! rows. The inbox with the agent, and any long field, are stored once in `event_values` under their digest.

use std::collections::{BTreeMap, HashMap, HashSet};

use despacho_workflow::Json;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::db::{Column, Db, Result, StoreError, Tx, Value, ValueKind, Write, args};
use super::records::{fields, if_readable, referenced};
use super::table::Record;
use crate::model::stored_json::{self, DecodeError};
use crate::model::{
    Agent, AgentId, AgentRun, AgentRunId, AgentRunStatus, Email, Event, EventData, Inbox, InboxId, JsonObject,
    WorkflowRun, WorkflowRunId, WorkspaceId,
};
use crate::vault::sha256_hex;

/// A longer text takes less room as a row of its own, since a chain's events mostly repeat it. Such a row and its index
/// entry take about 200 bytes more than the text.
const MAX_INLINE_BYTES: usize = 256;
/// A digest only has to tell apart the values of one e-mail, or the settings of one workspace.
const DIGEST_CHARS: usize = 20;

/// What an event's row holds in the place of its records.
#[derive(Serialize, Deserialize)]
pub struct References {
    /// The digest of the agent and the inbox.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    settings: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    email: Option<State>,
    /// An event is only ever about an agent run that has ended, and such a run does not change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    agent_run: Option<AgentRunId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<(WorkflowRunId, State)>,
}

/// The values that a record's changing fields had, in the form of their columns. Nulls are left out.
type State = BTreeMap<String, StoredValue>;

/// One value of a [`State`].
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredValue {
    Integer(i64),
    Text(String),
    Shared { digest: String },
}

/// A record of which some fields change after it has been stored.
trait Changing: Record<Scope = WorkspaceId> + Serialize {
    fn changing_fields(&self) -> Vec<(&'static str, Value)>;

    fn set_field(&mut self, name: &str, value: Value) -> Result<(), DecodeError>;
}

/// Implements [`Changing`]. It does not compile unless every field is in one of the lists, so that no new field can
/// make an old event say what was not true then. The other fields never change, or no event shows them.
macro_rules! changing {
    ($type:ident, [$($field:ident),+ $(,)?], others [$($other:ident),+ $(,)?]) => {
        impl Changing for $type {
            fn changing_fields(&self) -> Vec<(&'static str, Value)> {
                let Self { $($field: _,)+ $($other: _,)+ } = self;
                fields!(self, [$($field),+])
            }

            fn set_field(&mut self, name: &str, value: Value) -> Result<(), DecodeError> {
                match name {
                    $(stringify!($field) => self.$field = Column::from_value(value)?,)+
                    _ => return Err(DecodeError::UnknownField(name.to_owned())),
                }
                Ok(())
            }
        }
    };
}

changing!(
    Email,
    [
        agent_id, attachments, status, rejection_reason, error, needs_review, dismissed_by, dismissed_at,
        agent_metadata, metadata, processed_at, updated_at,
    ],
    others [
        id, workspace_id, inbox_id, message_id, raw_key, raw_size, purged_at, fingerprint, delivery_key, forced_wait,
        uploaded_by, lacks_from_header, subject, from, to, cc, bcc, header_to, forwarded, forwarded_for, placements,
        authentication, rejection, deferred_review, spam_verdict, virus_verdict, aws_ses_metadata, custom_metadata,
        sent_at, entitlement_held_at, received_at, created_at, body,
    ]
);

changing!(
    WorkflowRun,
    [
        invoice_id, status, stalled, open, dismissed_by, dismissed_at, only_notice_failed, nothing_to_book, retry_at,
        reference, result, evidence, approval, summary, error, duration_ms, started_at, finished_at, updated_at,
    ],
    others [
        id, workspace_id, inbox_id, email_id, agent_id, agent_run_id, backoff, queue, pinned, item, rest_of_result,
        sent_before_approval, check_state, is_unannounced, resumed_from, resumed_by, is_replaced, definition, plan,
        created_at, steps,
    ]
);

/// Makes the [`References`] of one transaction's events, and stores each value that they share once.
#[derive(Default)]
pub struct Referrer {
    stored: HashSet<(Uuid, String)>,
    /// The digests of the settings so far. No transaction changes settings between two of its events.
    settings: HashMap<(Option<AgentId>, Option<InboxId>), String>,
}

/// The agent and the inbox of an event, as its payload shows them.
#[derive(Serialize)]
struct Settings<'a> {
    agent: Option<Agent>,
    inbox: Option<&'a Inbox>,
}

impl Referrer {
    /// An e-mail that comes without its result, as for the run of one item, also has its attachments left out.
    pub async fn refer_to(&mut self, tx: &Tx, workspace: WorkspaceId, data: EventData<'_>) -> Result<References> {
        debug_assert!(data.agent_run.is_none_or(|run| run.status != AgentRunStatus::Running));
        let mut references =
            References { settings: None, email: None, agent_run: data.agent_run.map(|run| run.id), run: None };
        if data.agent.is_some() || data.inbox.is_some() {
            let key = (data.agent.map(|agent| agent.id), data.inbox.map(|inbox| inbox.id));
            if !self.settings.contains_key(&key) {
                let settings = Settings { agent: data.agent.map(without_long_fields), inbox: data.inbox };
                let digest = self.share(tx, workspace.into(), stored_json::encode(&settings)).await?;
                self.settings.insert(key, digest);
            }
            references.settings = self.settings.get(&key).cloned();
        }
        if let Some(email) = data.email {
            let mut fields = email.changing_fields();
            if matches!(*email.agent_metadata, Json::Null) {
                fields.retain(|(name, _)| *name != "attachments");
                fields.push(("attachments", "[]".to_value()));
            }
            references.email = Some(self.state(tx, email.id.into(), fields).await?);
        }
        if let Some(run) = data.workflow_run {
            references.run = Some((run.id, self.state(tx, run.email_id.into(), run.changing_fields()).await?));
        }
        Ok(references)
    }

    async fn state(&mut self, tx: &Tx, owner: Uuid, fields: Vec<(&str, Value)>) -> Result<State> {
        let mut state = State::new();
        for (name, value) in fields {
            let stored = match value {
                Value::Null(_) => continue,
                Value::Integer(number) => StoredValue::Integer(number),
                Value::Text(text) if text.len() <= MAX_INLINE_BYTES => StoredValue::Text(text),
                Value::Text(text) => StoredValue::Shared { digest: self.share(tx, owner, text).await? },
                Value::Bytes(_) => return Err(StoreError::Defect(format!("an event cannot show `{name}`"))),
            };
            state.insert(name.to_owned(), stored);
        }
        Ok(state)
    }

    /// Stores the text for an e-mail or a workspace unless it is there already, and returns its digest.
    async fn share(&mut self, tx: &Tx, owner: Uuid, text: String) -> Result<String> {
        let mut digest = sha256_hex(&text);
        digest.truncate(DIGEST_CHARS);
        if self.stored.insert((owner, digest.clone())) {
            let sql = "INSERT INTO event_values VALUES ($1, $2, $3) ON CONFLICT DO NOTHING".to_owned();
            let key = Value::Text(format!("{owner} {digest}"));
            tx.defer_unless_recent(Write { table: "event_values", key, sql, args: args![owner, digest, text] }).await?;
        }
        Ok(digest)
    }
}

/// The agent's version has those fields.
fn without_long_fields(agent: &Agent) -> Agent {
    let mut agent = agent.clone();
    agent.system_message = String::new();
    agent.rules.result_schema = None;
    agent.rules.workflow = None;
    agent
}

impl References {
    /// The event's records as they were. One whose row cannot be decoded is null.
    pub async fn resolve(self, db: &Db, event: &Event) -> Result<JsonObject> {
        let workspace = event.workspace_id;
        let mut records =
            JsonObject::from_iter(["agent", "inbox", "email", "agent_run"].map(|name| (name.into(), Json::Null)));
        if let Some(digest) = self.settings
            && let Some(text) = shared_value(db, workspace.into(), &digest).await?
        {
            records.extend(JsonObject::from_value(text).unwrap_or_default());
        }
        if let Some((id, state)) = event.email_id.zip(self.email) {
            let email = as_it_was::<Email>(db, workspace, id, |email| email.id.into(), state).await;
            records["email"] = Json::of(&if_readable(email)?);
        }
        if let Some(id) = self.agent_run {
            records["agent_run"] = Json::of(&if_readable(referenced::<AgentRun>(db, workspace, id).await)?);
        }
        if let Some((id, state)) = self.run {
            let run = as_it_was::<WorkflowRun>(db, workspace, id, |run| run.email_id.into(), state).await;
            records.insert("workflow_run".to_owned(), Json::of(&if_readable(run)?));
        }
        Ok(records)
    }
}

async fn as_it_was<T: Changing>(
    db: &Db,
    workspace: WorkspaceId,
    id: T::Id,
    owner_of_values: fn(&T) -> Uuid,
    mut state: State,
) -> Result<T> {
    let mut record: T = referenced(db, workspace, id).await?;
    for (name, now) in record.changing_fields() {
        let then = match state.remove(name) {
            None => Value::Null(ValueKind::Text),
            Some(StoredValue::Integer(number)) => Value::Integer(number),
            Some(StoredValue::Text(text)) => Value::Text(text),
            // A value is missing only if the e-mail has been purged since the event was read.
            Some(StoredValue::Shared { digest }) => {
                shared_value(db, owner_of_values(&record), &digest).await?.unwrap_or(now)
            }
        };
        let unreadable = |why| StoreError::Unreadable(format!("an event's {}.{name} cannot be read: {why}", T::NAME));
        record.set_field(name, then).map_err(unreadable)?;
    }
    Ok(record)
}

async fn shared_value(db: &Db, owner: Uuid, digest: &str) -> Result<Option<Value>> {
    let sql = "SELECT value FROM event_values WHERE owner_id = $1 AND digest = $2";
    Ok(db.first(sql, args![owner, digest]).await?.map(|(text,)| Value::Text(text)))
}
