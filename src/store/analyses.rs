//! The queue of e-mails that an agent has yet to read. Its rows are narrow and short-lived, unlike the e-mails' own.

use bytes::Bytes;

use super::db::{Column, JobKind, Result, Tx, Write, args};
use super::queue::{self, Job};
use super::records::update_fields;
use super::table::{record, table};
use crate::model::{AgentRunId, Email, EmailId, EmailRecords, HoldReason, InboxId, Secret, Timestamp, WorkspaceId};

/// The queue entry for an e-mail that an agent has yet to read.
#[derive(Debug, Clone)]
pub struct AnalysisJob {
    pub id: EmailId,
    pub workspace_id: WorkspaceId,
    pub inbox_id: InboxId,
    /// Set by the first attempt, and continued by the later ones.
    pub agent_run_id: Option<AgentRunId>,
    /// How many times a worker died while working on this e-mail.
    pub deaths: u64,
    /// How many times the job was postponed because the model or the mail store was unavailable.
    pub retries: u64,
    pub held: Option<HoldReason>,
    /// Whether the e-mail has been counted towards the month's limit of e-mails.
    pub is_counted: bool,
}

/// What an analysis works on once its agent run has been started.
pub struct AnalysisRecords {
    pub records: EmailRecords,
    pub secrets: Vec<Secret>,
    /// The message, if it is still in memory from its arrival.
    pub raw: Option<Bytes>,
}

table!(AnalysisJob, "analyses", [id, workspace_id, inbox_id, agent_run_id, deaths, retries, held, is_counted]);
record!(AnalysisJob, EmailId);

impl Job for AnalysisJob {
    type Partition = WorkspaceId;
    type Loaded = AnalysisRecords;
    const PARTITION_COLUMN: &str = "workspace_id";
    const KIND: JobKind = JobKind::Analysis;
}

impl AnalysisJob {
    pub fn of(email: &Email) -> Self {
        let Email { id, workspace_id, inbox_id, .. } = *email;
        Self { id, workspace_id, inbox_id, agent_run_id: None, deaths: 0, retries: 0, held: None, is_counted: false }
    }
}

pub async fn enqueue(tx: &Tx, email: &Email) -> Result<()> {
    queue::insert_due(tx, &AnalysisJob::of(email)).await
}

pub async fn save(tx: &Tx, job: &AnalysisJob) -> Result<()> {
    update_fields!(tx, job, [agent_run_id, retries, held, is_counted]).await
}

/// Records that the job's worker died, and queues the job again.
pub async fn count_death(tx: &Tx, job: &AnalysisJob, due_at: Timestamp) -> Result<()> {
    tx.wake_workers(JobKind::Analysis);
    let sql = "UPDATE analyses SET deaths = deaths + 1, owner = NULL, due_at = $2 WHERE id = $1";
    tx.execute(sql, args![job.id, due_at]).await.map(drop)
}

/// Queues a workspace's held mail, or that of one inbox, to be looked at again.
pub async fn release_held(tx: &Tx, workspace: WorkspaceId, inbox: Option<InboxId>) -> Result<()> {
    tx.wake_workers(JobKind::Analysis);
    let sql = "UPDATE analyses SET due_at = $3, held = NULL
               WHERE workspace_id = $1 AND inbox_id = COALESCE($2, inbox_id) AND held IS NOT NULL AND owner IS NULL";
    tx.execute(sql, args![workspace, inbox, tx.now()]).await.map(drop)
}

pub async fn release_one(tx: &Tx, email: EmailId) -> Result<()> {
    tx.wake_workers(JobKind::Analysis);
    let sql = "UPDATE analyses SET due_at = $2, held = NULL WHERE id = $1 AND owner IS NULL";
    tx.execute(sql, args![email, tx.now()]).await.map(drop)
}

/// Queues the next two e-mails that were held for the cost of runs in flight. Releasing two for each run that ends lets
/// the number in flight grow again once their cost is known.
pub async fn release_next_in_turn(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = "UPDATE analyses SET due_at = $3, held = NULL WHERE owner IS NULL AND id IN
               (SELECT id FROM analyses WHERE workspace_id = $1 AND held = $2 AND owner IS NULL ORDER BY id LIMIT 2)";
    if tx.execute(sql, args![workspace, HoldReason::CostInFlight, tx.now()]).await? > 0 {
        tx.wake_workers(JobKind::Analysis);
    }
    Ok(())
}

/// Queues the mail that was held for an unpriced model. It is called at start-up, which may have brought new prices or
/// another provider.
pub async fn release_unpriced(tx: &Tx) -> Result<()> {
    tx.wake_workers(JobKind::Analysis);
    tx.execute("DELETE FROM unmetered_models", args![]).await?;
    let sql = "UPDATE analyses SET due_at = $2, held = NULL WHERE held = $1 AND owner IS NULL";
    tx.execute(sql, args![HoldReason::UnpricedModel, tx.now()]).await.map(drop)
}

pub async fn any_held(tx: &Tx, workspace: WorkspaceId, hold: HoldReason) -> Result<bool> {
    let sql = "SELECT id FROM analyses WHERE workspace_id = $1 AND held = $2 LIMIT 1";
    Ok(tx.first::<(EmailId,)>(sql, args![workspace, hold]).await?.is_some())
}

pub async fn remove(tx: &Tx, job: &AnalysisJob) -> Result<()> {
    let sql = "DELETE FROM analyses WHERE id = $1".to_owned();
    tx.defer(Write { table: "analyses", key: job.id.to_value(), sql, args: args![job.id] }).await
}

/// Counts the workspace's older e-mails that are about to be read, or wait for their turn, up to a thousand of those.
pub async fn older_in_line(tx: &Tx, job: &AnalysisJob) -> Result<u32> {
    let sql = "SELECT (SELECT COUNT(*) FROM analyses WHERE lease_until > 0 AND workspace_id = $1 AND id || '' < $2 AND agent_run_id IS NULL)
               + (SELECT COUNT(*) FROM (SELECT 1 FROM analyses WHERE workspace_id = $1 AND held = $3 AND id < $2 AND owner IS NULL LIMIT 1000) AS held)";
    Ok(tx.first(sql, args![job.workspace_id, job.id, HoldReason::CostInFlight]).await?.map_or(0, |(count,)| count))
}

/// Counts the workspace's other e-mails that a model is reading now. One that waits for a retry is not counted, because
/// it spends nothing.
pub async fn others_in_flight(tx: &Tx, job: &AnalysisJob) -> Result<u32> {
    let sql = "SELECT COUNT(*) FROM analyses
               WHERE lease_until > 0 AND workspace_id = $1 AND id <> $2 AND agent_run_id IS NOT NULL";
    Ok(tx.first(sql, args![job.workspace_id, job.id]).await?.map_or(0, |(count,)| count))
}
