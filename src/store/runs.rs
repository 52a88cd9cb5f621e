//! Workflow runs, and their place in the queue.

use std::sync::Arc;

use despacho_workflow::Json;
use strum::VariantNames;
use uuid::Uuid;

use super::agents::{self, ReadableRecords};
use super::db::{Column, Db, JobKind, Result, Tx, Value, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::queue::{self, Job, SameGroup};
use super::records::{fields, insert_later, referenced, referenced_without, update, update_fields, update_of};
use super::select::Select;
use super::table::{Table, record, table};
use super::{events, if_readable, invoices, steps};
use crate::model::{
    ClaimId, Email, EmailId, EmailRecords, EventData, RunQueue, RunStatus, Timestamp, Transition, WorkflowRun,
    WorkflowRunId, WorkflowStep, Workspace, WorkspaceId, WorkspaceScope,
};

table!(
    WorkflowRun,
    "workflow_runs",
    [
        id,
        workspace_id,
        inbox_id,
        email_id,
        agent_id,
        agent_run_id, invoice_id, status, stalled, open, dismissed_by, dismissed_at, is_unannounced, only_notice_failed,
        nothing_to_book,
        retry_at,
        backoff,
        queue,
        reference,
        pinned,
        item,
        result,
        evidence,
        sent_before_approval,
        approval,
        check_state,
        resumed_from,
        resumed_by,
        is_replaced,
        definition,
        plan,
        summary,
        error,
        duration_ms,
        started_at,
        finished_at,
        created_at,
        updated_at,
    ],
    unstored[rest_of_result, steps]
);
record!(WorkflowRun, WorkflowRunId);

/// SQL for [`WorkflowRun::has_booked`].
pub(super) const HAS_BOOKED: &str = "((status = 'success' AND nothing_to_book = 0) OR only_notice_failed = 1)";

const STATUS: Field = Field("status", FieldKind::Word(RunStatus::VARIANTS));

impl Listed for WorkflowRun {
    const FILTERS: &[Field] = &[
        STATUS,
        Field("open", FieldKind::Flag),
        Field("email_id", FieldKind::Id),
        Field("inbox_id", FieldKind::Id),
        Field("agent_id", FieldKind::Id),
        Field("agent_run_id", FieldKind::Id),
        CREATED_AT,
        Field("finished_at", FieldKind::Time),
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, STATUS];
}

/// What the transaction that made a run knew of it.
pub struct RunRecords {
    pub records: Arc<EmailRecords>,
    pub steps: Vec<WorkflowStep>,
}

impl Job for WorkflowRun {
    type Partition = RunQueue;
    type Loaded = RunRecords;
    const PARTITION_COLUMN: &str = "queue";
    const KIND: JobKind = JobKind::Run;
    const GROUPS: &[SameGroup<RunQueue>] =
        &[|a, b| a.workspace == b.workspace, |a, b| a.workspace == b.workspace && a.destinations == b.destinations];

    /// What the agent's `max_concurrent_runs` leaves. One lock serves all agents, so that two nodes that claim for
    /// several cannot deadlock.
    async fn room(tx: &Tx, queue: RunQueue) -> Result<usize> {
        // The runs of an agent that cannot be read are let through, so that they fail with that reason.
        let agent = if_readable(agents::get(tx, queue.workspace, queue.agent).await)?;
        let Some(limit) = agent.and_then(|agent| agent.rules.max_concurrent_runs) else { return Ok(usize::MAX) };
        tx.lock_name("max_concurrent_runs").await?;
        let sql = "SELECT COUNT(*) FROM workflow_runs WHERE lease_until IS NOT NULL AND agent_id = $1";
        let (running,): (usize,) = tx.first(sql, args![queue.agent]).await?.unwrap_or_default();
        Ok((limit as usize).saturating_sub(running))
    }

    fn start(&mut self, now: Timestamp) -> Result<()> {
        Ok(self.apply(Transition::Start, now)?)
    }

    async fn save_start(&self, tx: &Tx) -> Result<()> {
        update_fields!(tx, self, [status, retry_at, started_at, updated_at]).await
    }
}

/// Stores the run with all of its steps, and queues it if it is pending.
pub async fn create(tx: &Tx, run: &WorkflowRun, steps: &[WorkflowStep]) -> Result<()> {
    if run.status == RunStatus::Pending {
        queue::insert_due(tx, run).await?;
    } else {
        insert_later(tx, run).await?;
    }
    steps::add_all(tx, steps).await
}

/// The records' workspace, unless their e-mail, inbox or agent has been changed or deleted since they were loaded.
pub async fn workspace_if_unchanged(db: &Db, records: &EmailRecords) -> Result<Option<Workspace>> {
    let EmailRecords { email, inbox, agent, .. } = records;
    let is_unchanged = |table: &str, more: &str| {
        format!("EXISTS (SELECT 1 FROM {table} WHERE id = ? AND updated_at = ? AND deleted_at IS NULL {more})")
    };
    Select::even_if_deleted(WorkspaceScope::Only(email.workspace_id))
        .and(&is_unchanged("emails", ""), args![email.id, email.updated_at])
        .and(&is_unchanged("inboxes", ""), args![inbox.id, inbox.updated_at])
        .and(&is_unchanged("agents", "AND version_id = ?"), args![agent.id, agent.updated_at, agent.version_id])
        .first(db)
        .await
}

/// Loads the run's inbox, e-mail, agent and agent run, even if they have been deleted since. The run of one item gets
/// neither the whole result nor the model's answer, or an e-mail would cost the square of its size.
pub async fn email_records(db: &Db, run: &WorkflowRun) -> Result<EmailRecords> {
    let workspace = run.workspace_id;
    if run.item.is_none() {
        return agents::email_records(db, agents::run(db, workspace, run.agent_run_id).await?).await;
    }
    Ok(EmailRecords {
        inbox: referenced(db, workspace, run.inbox_id).await?,
        email: referenced_without(db, workspace, run.email_id, ("agent_metadata", "'null'")).await?,
        agent: referenced(db, workspace, run.agent_id).await?,
        agent_run: referenced_without(db, workspace, run.agent_run_id, ("answer", "CAST(NULL AS TEXT)")).await?,
    })
}

/// Emits the event for the run's status, with those of its related records that can be decoded.
pub async fn emit_status_event(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let Some(kind) = run.status_event() else { return Ok(()) };
    let agent_run = if_readable(agents::run(tx, run.workspace_id, run.agent_run_id).await)?;
    let mut records = ReadableRecords::load(tx, run.workspace_id, run.inbox_id, run.email_id, run.agent_id).await?;
    if let Some(email) = records.email.as_mut().filter(|_| run.item.is_some() && agent_run.is_some()) {
        email.take_result();
    }
    let data = EventData { agent_run: agent_run.as_ref(), workflow_run: Some(run), ..records.event_data() };
    events::emit(tx, run.workspace_id, kind, data).await.map(drop)
}

/// Like [`emit_status_event`], for a caller that has the records at hand.
pub async fn emit_status_event_with(tx: &Tx, run: &WorkflowRun, records: &EmailRecords) -> Result<()> {
    let Some(kind) = run.status_event() else { return Ok(()) };
    events::emit(tx, run.workspace_id, kind, records.event_data(Some(run))).await.map(drop)
}

/// Stores what a [`Transition`] changes.
pub async fn save_status(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    save_status_with(tx, run, Vec::new()).await
}

/// Stores the status of a run whose claim the transaction has locked, and gives that claim up in the same write.
/// Nothing can follow a run that has succeeded or was declined, so its plan is erased.
pub async fn save_status_and_release(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let mut more = vec![
        ("owner", None::<ClaimId>.to_value()),
        ("lease_until", None::<Timestamp>.to_value()),
        ("due_at", run.retry_at.to_value()),
    ];
    if run.cannot_go_on() {
        more.push(("plan", Vec::<u8>::new().to_value()));
    }
    save_status_with(tx, run, more).await
}

async fn save_status_with(tx: &Tx, run: &WorkflowRun, more: Vec<(&str, Value)>) -> Result<()> {
    let mut fields = fields!(
        run,
        [
            status,
            stalled,
            open,
            is_unannounced,
            only_notice_failed,
            nothing_to_book,
            retry_at,
            backoff,
            check_state,
            reference,
            summary,
            error,
            duration_ms,
            started_at,
            finished_at,
            updated_at,
        ]
    );
    fields.extend(more);
    tx.defer(update_of(run, fields)).await?;
    if run.open {
        // A deleted e-mail has no page on which a person could dismiss its run.
        let sql = "UPDATE workflow_runs SET open = 0 WHERE id = $1
                   AND EXISTS (SELECT 1 FROM emails WHERE id = $2 AND deleted_at IS NOT NULL)";
        tx.execute(sql, args![run.id, run.email_id]).await?;
    }
    invoices::save_status(tx, run).await
}

/// Stores all of a run that the transaction has locked.
pub async fn save(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    update(tx, run).await?;
    invoices::save_status(tx, run).await
}

/// Whether the run's e-mail, inbox, agent or workspace has been deleted, so that nothing more should be sent for it.
pub async fn is_withdrawn(db: &Db, run: &WorkflowRun) -> Result<bool> {
    let sql = "SELECT emails.id FROM emails CROSS JOIN inboxes CROSS JOIN agents
               WHERE emails.id = $1 AND inboxes.id = $2 AND agents.id = $3
               AND COALESCE(emails.deleted_at, inboxes.deleted_at, agents.deleted_at) IS NULL";
    Ok(db.first::<(EmailId,)>(sql, args![run.email_id, run.inbox_id, run.agent_id]).await?.is_none())
}

/// How many runs of that inbox or agent wait, are queued, are under way or could be resumed. `column` holds its id.
pub async fn count_live(db: &Db, workspace: WorkspaceId, column: &str, id: Uuid) -> Result<usize> {
    let own = Select::<WorkflowRun>::live(workspace).and(&format!("{column} || '' = ?"), args![id]);
    let live = own.clone().and("status IN ('awaiting_approval', 'pending', 'running') AND stalled = 0", []);
    Ok(live.count(db).await? + own.and("open = 1", []).count(db).await?)
}

pub async fn result_of(db: &Db, workspace: WorkspaceId, id: WorkflowRunId) -> Result<Json> {
    let found = Select::<WorkflowRun>::live(workspace).matching("id", &id).columns(db, "result").await;
    Ok(if_readable(found)?.and_then(|mut rows| rows.pop()).map(|(result,)| result).unwrap_or_default())
}

/// The oldest runs that wait and can still be approved, among those that are newer than `after`.
pub async fn waiting(
    db: &Db,
    workspace: WorkspaceId,
    after: Option<WorkflowRunId>,
    limit: usize,
) -> Result<Vec<WorkflowRun>> {
    let mut waiting = Select::live(workspace).matching("status", &RunStatus::AwaitingApproval);
    for (table, column) in [("agents", "agent_id"), ("inboxes", "inbox_id")] {
        waiting = waiting.and(
            &format!("EXISTS (SELECT 1 FROM {table} WHERE id = workflow_runs.{column} AND deleted_at IS NULL)"),
            [],
        );
    }
    if let Some(after) = after {
        waiting = waiting.and("id > ?", args![after]);
    }
    waiting.then("ORDER BY id LIMIT ?", args![limit]).all_readable(db).await
}

/// The waiting runs of all workspaces whose approvers have not been told. Each is given to one caller only.
pub async fn claim_unannounced(tx: &Tx, limit: usize) -> Result<Vec<WorkflowRun>> {
    let sql = format!(
        "WITH next AS MATERIALIZED (SELECT id FROM workflow_runs WHERE is_unannounced = 1 ORDER BY id LIMIT $1 {})
         UPDATE workflow_runs SET is_unannounced = 0 WHERE id IN (SELECT id FROM next) RETURNING {}",
        tx.dialect("", "FOR UPDATE SKIP LOCKED"),
        WorkflowRun::COLUMNS
    );
    Ok(tx.all_or_unreadable(WorkflowRun::NAME, &sql, args![limit]).await?.0)
}

pub async fn save_dismissal(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    update_fields!(tx, run, [dismissed_by, dismissed_at]).await
}

/// Stores the reasons to wait, with what goes with them.
pub async fn save_approval(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    update_fields!(tx, run, [approval, check_state]).await
}

/// Whether another run of the agent has been at work since that time. The `||` keeps the planner on the index by time.
pub async fn is_overtaken(db: &Db, run: &WorkflowRun, since: Timestamp) -> Result<bool> {
    let sql = "SELECT id FROM workflow_runs WHERE workspace_id = $1 AND updated_at >= $2 AND started_at IS NOT NULL
               AND agent_id || '' = $3 AND id <> $4 LIMIT 1";
    Ok(db.first::<(WorkflowRunId,)>(sql, args![run.workspace_id, since, run.agent_id, run.id]).await?.is_some())
}

/// Keeps the other due runs of the queue back until that time.
pub async fn postpone_queue(tx: &Tx, queue: RunQueue, until: Timestamp) -> Result<()> {
    let sql = format!(
        "WITH due AS MATERIALIZED (SELECT id FROM workflow_runs WHERE queue = $1 AND due_at <= $2 {})
         UPDATE workflow_runs SET due_at = $3, retry_at = $3 WHERE id IN (SELECT id FROM due)",
        tx.dialect("", "FOR UPDATE SKIP LOCKED")
    );
    tx.execute(&sql, args![queue, tx.now(), until]).await.map(drop)
}

/// Oldest first.
pub async fn of_email(db: &Db, email: &Email) -> Result<Vec<WorkflowRun>> {
    all_of(email).all(db).await
}

/// Oldest first, without the runs that cannot be decoded. The list may be incomplete, so it is only for display.
pub async fn readable_of_email(db: &Db, email: &Email) -> Result<Vec<WorkflowRun>> {
    all_of(email).all_readable(db).await
}

fn all_of(email: &Email) -> Select<WorkflowRun> {
    Select::live(email.workspace_id).matching("email_id", &email.id).then("ORDER BY id", args![])
}

/// Locks the e-mail's runs, oldest first. No worker changes them or their steps before the transaction ends.
pub async fn lock_all_of(tx: &Tx, email: &Email) -> Result<Vec<WorkflowRun>> {
    all_of(email).locked(tx).all(tx).await
}

/// Closes a failed or stalled run and clears its owner, so that the later writes of a worker that was only paused are
/// refused.
pub async fn fence(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    tx.execute("UPDATE workflow_runs SET owner = NULL, open = 0 WHERE id = $1", args![run.id]).await.map(drop)
}

/// Like [`fence`], and the run can no longer be resumed.
pub async fn mark_replaced(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let sql = "UPDATE workflow_runs SET owner = NULL, open = 0, is_replaced = 1 WHERE id = $1";
    tx.execute(sql, args![run.id]).await?;
    steps::discard_outputs(tx, run).await
}
