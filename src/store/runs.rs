//! Workflow runs and their steps.

use despacho_workflow::StepStatus;
use strum::VariantNames;

use super::agents::{self, ReadableRecords};
use super::db::{Db, JobKind, Result, Tx, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::queue::{self, Job};
use super::records::{insert, update_fields};
use super::select::Select;
use super::table::{Table, record, table};
use super::{events, if_readable};
use crate::model::{
    Email, EmailRecords, EventData, RunStatus, Timestamp, Transition, WorkflowRun, WorkflowRunId, WorkflowStep,
    WorkspaceId,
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
        agent_run_id,
        status,
        stalled,
        pinned,
        item,
        result,
        sent_before_approval,
        approval,
        resumed_from,
        resumed_by,
        is_handled,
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

table!(
    WorkflowStep,
    "workflow_steps",
    [
        id,
        workflow_run_id,
        position,
        label,
        status,
        request,
        response,
        output,
        error,
        error_code,
        effect,
        outcome_unknown,
        duration_ms,
        started_at,
        finished_at,
        created_at,
        updated_at,
    ],
    unstored[kind]
);

const STATUS: Field = Field("status", FieldKind::Word(RunStatus::VARIANTS));

impl Listed for WorkflowRun {
    const FILTERS: &[Field] = &[
        STATUS,
        Field("email_id", FieldKind::Id),
        Field("inbox_id", FieldKind::Id),
        Field("agent_id", FieldKind::Id),
        Field("agent_run_id", FieldKind::Id),
        CREATED_AT,
        Field("finished_at", FieldKind::Time),
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, STATUS];
}

impl Job for WorkflowRun {
    type Partition = WorkspaceId;
    const PARTITION_COLUMN: &str = "workspace_id";
    const KIND: JobKind = JobKind::Run;

    fn start(&mut self, now: Timestamp) -> Result<()> {
        Ok(self.apply(Transition::Start, now)?)
    }

    async fn save_start(&self, tx: &Tx) -> Result<()> {
        update_fields!(tx, self, [status, started_at, updated_at]).await
    }
}

/// Stores the run with all of its steps, and queues it if it is pending.
pub async fn create(tx: &Tx, run: &WorkflowRun, steps: &[WorkflowStep]) -> Result<()> {
    insert(tx, run).await?;
    add_steps(tx, steps).await?;
    if run.status == RunStatus::Pending {
        queue::schedule(tx, run, tx.now()).await?;
    }
    Ok(())
}

pub async fn add_steps(tx: &Tx, steps: &[WorkflowStep]) -> Result<()> {
    for step in steps {
        insert(tx, step).await?;
    }
    Ok(())
}

pub async fn steps(db: &Db, run: &WorkflowRun) -> Result<Vec<WorkflowStep>> {
    db.all(&steps_query(), args![run.id]).await
}

/// The run's steps without those that cannot be decoded.
pub(super) async fn readable_steps(db: &Db, run: &WorkflowRun) -> Result<Vec<WorkflowStep>> {
    Ok(db.all_or_unreadable(WorkflowStep::NAME, &steps_query(), args![run.id]).await?.0)
}

fn steps_query() -> String {
    format!("SELECT {} FROM workflow_steps WHERE workflow_run_id = $1 ORDER BY position", WorkflowStep::COLUMNS)
}

/// Loads the run's inbox, e-mail, agent and agent run, even if they have been deleted since.
pub async fn email_records(db: &Db, run: &WorkflowRun) -> Result<EmailRecords> {
    agents::email_records(db, agents::run(db, run.workspace_id, run.agent_run_id).await?).await
}

/// Emits the event for the run's status, with those of its related records that can be decoded.
pub async fn emit_status_event(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let Some(kind) = run.status_event() else { return Ok(()) };
    let agent_run = if_readable(agents::run(tx, run.workspace_id, run.agent_run_id).await)?;
    let records = ReadableRecords::load(tx, run.workspace_id, run.inbox_id, run.email_id, run.agent_id).await?;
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
    update_fields!(tx, run, [status, stalled, summary, error, duration_ms, finished_at, updated_at]).await
}

pub async fn save_step(tx: &Tx, step: &WorkflowStep) -> Result<()> {
    let sql = "UPDATE workflow_steps
               SET status = $3, request = $4, response = $5, output = $6, error = $7, outcome_unknown = $8,
                   duration_ms = $9, started_at = $10, finished_at = $11, updated_at = $12, error_code = $13, effect = $14
               WHERE workflow_run_id = $1 AND position = $2";
    let values = args![
        step.workflow_run_id,
        step.position,
        step.status,
        step.request,
        step.response,
        step.output,
        step.error,
        step.outcome_unknown,
        step.duration_ms,
        step.started_at,
        step.finished_at,
        tx.now(),
        step.error_code,
        step.effect,
    ];
    tx.execute(sql, values).await.map(drop)
}

/// Stores a run that has stalled. The step that was on its way, if any, may or may not have arrived.
pub async fn save_stalled(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    save_status(tx, run).await?;
    let sql = "UPDATE workflow_steps SET outcome_unknown = 1 WHERE workflow_run_id = $1 AND status = $2";
    tx.execute(sql, args![run.id, StepStatus::Running]).await.map(drop)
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

/// Marks a failed or stalled run as handled and clears its owner, so that the later writes of a worker that was only
/// paused are refused.
pub async fn fence(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    tx.execute("UPDATE workflow_runs SET owner = NULL, is_handled = 1 WHERE id = $1", args![run.id]).await.map(drop)
}

/// Like [`fence`], and the run can no longer be resumed.
pub async fn mark_replaced(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let sql = "UPDATE workflow_runs SET owner = NULL, is_handled = 1, is_replaced = 1 WHERE id = $1";
    tx.execute(sql, args![run.id]).await?;
    discard_outputs(tx, run).await
}

/// Erases the steps' sealed responses. Only a resume reads them, and they hold secrets that may since have been
/// deleted.
pub async fn discard_outputs(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let sql = "UPDATE workflow_steps SET output = NULL WHERE workflow_run_id = $1 AND output IS NOT NULL";
    tx.execute(sql, args![run.id]).await.map(drop)
}
