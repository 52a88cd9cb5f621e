//! Tables and queries for agents, their versions and their runs.

use strum::VariantNames;

use super::db::{Db, Result, Tx, args};
use super::if_readable;
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::records::{insert, referenced, update_fields};
use super::select::Select;
use super::table::{record, table};
use super::workspaces::ANY_LIMIT;
use crate::model::{
    Agent, AgentId, AgentRun, AgentRunId, AgentRunStatus, AgentVersion, AgentVersionId, Email, EmailId, EmailRecords,
    EventData, Inbox, InboxId, WorkspaceId,
};

table!(
    Agent,
    "agents",
    [
        id, external_id, workspace_id, label, llm_model, system_message, rules, version, version_id,
        custom_metadata, created_at, updated_at,
    ],
    unstored [skills_repo, warnings, metadata]
);
record!(Agent, AgentId, IS_DELETABLE, HAS_EXTERNAL_ID);

table!(
    AgentVersion,
    "agent_versions",
    [id, workspace_id, agent_id, version, system_message, snapshot, created_at],
    unstored[agent]
);
record!(AgentVersion, AgentVersionId);

table!(
    AgentRun,
    "agent_runs",
    [
        id,
        workspace_id,
        inbox_id,
        agent_id,
        email_id,
        agent_version_id,
        agent_version,
        llm_model,
        status,
        error,
        error_code,
        entered_by,
        entered_by_person,
        answer,
        input_tokens,
        output_tokens,
        cache_read,
        cache_write,
        cost_per_token,
        total_cost,
        priced,
        duration_ms,
        started_at,
        finished_at,
        created_at,
        updated_at,
    ]
);
record!(AgentRun, AgentRunId);

const VERSION: Field = Field("version", FieldKind::Integer);
const MODEL: Field = Field("llm_model", FieldKind::Text);
const STATUS: Field = Field("status", FieldKind::Word(AgentRunStatus::VARIANTS));
const COST: Field = Field("total_cost", FieldKind::Money);

impl Listed for Agent {
    const FILTERS: &[Field] = &[MODEL, Field("external_id", FieldKind::Text), CREATED_AT, UPDATED_AT];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, Field("label", FieldKind::Text), VERSION];
}

impl Listed for AgentVersion {
    const FILTERS: &[Field] = &[VERSION, CREATED_AT];
    const SORTS: &[Field] = &[VERSION, CREATED_AT];
}

impl Listed for AgentRun {
    const FILTERS: &[Field] = &[
        STATUS,
        Field("agent_id", FieldKind::Id),
        Field("email_id", FieldKind::Id),
        Field("inbox_id", FieldKind::Id),
        MODEL,
        CREATED_AT,
        Field("finished_at", FieldKind::Time),
        COST,
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, COST, STATUS];
}

/// Stores a snapshot of the agent as it is now, under its current version number.
pub async fn add_version(tx: &Tx, agent: &Agent) -> Result<()> {
    insert(tx, &AgentVersion::of(agent)).await
}

pub async fn version(db: &Db, run: &AgentRun) -> Result<AgentVersion> {
    referenced(db, run.workspace_id, run.agent_version_id).await
}

/// The agent, even if it has been deleted.
pub async fn get(db: &Db, workspace: WorkspaceId, id: AgentId) -> Result<Agent> {
    referenced(db, workspace, id).await
}

/// The agent that may read the inbox's mail at once. `None` if the inbox has been changed or deleted since it was
/// loaded, has no agent, or is in a workspace with a monthly limit.
pub async fn ready_for(db: &Db, inbox: &Inbox) -> Result<Option<Agent>> {
    let is_assigned = "EXISTS (SELECT 1 FROM inboxes
                       WHERE id = ? AND updated_at = ? AND agent_id = agents.id AND deleted_at IS NULL)";
    let has_no_limit =
        format!("EXISTS (SELECT 1 FROM workspaces WHERE id = agents.workspace_id AND {ANY_LIMIT} IS NULL)");
    let agent = Select::live(inbox.workspace_id).matching("id", &inbox.agent_id);
    agent.and(is_assigned, args![inbox.id, inbox.updated_at]).and(&has_no_limit, []).first(db).await
}

pub async fn run(db: &Db, workspace: WorkspaceId, id: AgentRunId) -> Result<AgentRun> {
    referenced(db, workspace, id).await
}

/// Loads an agent run's inbox, e-mail and agent, even if they have been deleted since.
pub async fn email_records(db: &Db, agent_run: AgentRun) -> Result<EmailRecords> {
    let workspace = agent_run.workspace_id;
    Ok(EmailRecords {
        inbox: referenced(db, workspace, agent_run.inbox_id).await?,
        email: referenced(db, workspace, agent_run.email_id).await?,
        agent: referenced(db, workspace, agent_run.agent_id).await?,
        agent_run,
    })
}

/// The inbox, e-mail and agent for a run's event, each present only if its row can be decoded.
/// A row that cannot be decoded is left out, so that it does not prevent the event.
pub struct ReadableRecords {
    inbox: Option<Inbox>,
    pub(super) email: Option<Email>,
    agent: Option<Agent>,
}

impl ReadableRecords {
    pub async fn load(db: &Db, workspace: WorkspaceId, inbox: InboxId, email: EmailId, agent: AgentId) -> Result<Self> {
        Ok(Self {
            inbox: if_readable(referenced(db, workspace, inbox).await)?,
            email: if_readable(referenced(db, workspace, email).await)?,
            agent: if_readable(referenced(db, workspace, agent).await)?,
        })
    }

    pub fn event_data(&self) -> EventData<'_> {
        EventData {
            inbox: self.inbox.as_ref(),
            email: self.email.as_ref(),
            agent: self.agent.as_ref(),
            ..EventData::default()
        }
    }
}

pub async fn save_run(tx: &Tx, run: &AgentRun) -> Result<()> {
    update_fields!(
        tx,
        run,
        [
            status,
            error,
            error_code,
            answer,
            input_tokens,
            output_tokens,
            cache_read,
            cache_write,
            cost_per_token,
            total_cost,
            priced,
            duration_ms,
            started_at,
            finished_at,
            updated_at,
        ]
    )
    .await
}
