//! Finds repeats: runs that share a key, and so may book one document twice.

use super::db::{Db, Result, Tx, args};
use crate::model::{Approval, Email, EmailId, RepeatKey, WorkflowRun, WorkflowRunId, WorkspaceId};

/// SQL for whether `WorkflowStep::was_sent` holds for any step of the row whose alias is `run`.
const HAS_SENT: &str = "EXISTS (SELECT 1 FROM workflow_steps WHERE workflow_run_id = run.id
                                AND (effect <> 'none' OR (error_code = 'unexpected_status' AND read_only = 0)))";

/// A workflow run that has sent a request, or is about to, and so may have booked its document.
#[derive(Clone, Copy)]
pub struct Booking {
    pub run: WorkflowRunId,
    pub has_sent: bool,
}

/// Locks the workspace's repeat checks until the transaction ends, so that two copies cannot miss each other. The order
/// of locks is the e-mail, its runs, and then this one.
pub async fn lock(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    tx.lock_name(&format!("unique_by {workspace}")).await
}

/// A key that the run has only as implied can become its own, as after a correction.
pub async fn add_key(tx: &Tx, run: &WorkflowRun, key: &RepeatKey) -> Result<()> {
    let sql = "INSERT INTO repeat_keys VALUES ($1, $2, $3, $4)
               ON CONFLICT (workflow_run_id, key) DO UPDATE SET is_implied = 0 WHERE excluded.is_implied = 0";
    tx.execute(sql, args![run.id, key.digest, run.workspace_id, key.is_implied]).await.map(drop)
}

pub async fn copy_keys(tx: &Tx, from: &WorkflowRun, to: &WorkflowRun) -> Result<()> {
    let sql =
        "INSERT INTO repeat_keys SELECT $2, key, workspace_id, is_implied FROM repeat_keys WHERE workflow_run_id = $1";
    tx.execute(sql, args![from.id, to.id]).await.map(drop)
}

/// The oldest run with that key which a new run would repeat. Declined runs do not count, and those of an earlier
/// reading of the same e-mail count only if they sent something.
pub async fn oldest_with(db: &Db, new: &WorkflowRun, key: &RepeatKey) -> Result<Option<WorkflowRunId>> {
    let sql = format!(
        "SELECT run.id FROM repeat_keys CROSS JOIN workflow_runs AS run
         WHERE repeat_keys.workspace_id = $1 AND repeat_keys.key = $2 AND run.id = repeat_keys.workflow_run_id
         AND (repeat_keys.is_implied = 0 OR repeat_keys.is_implied <> $5)
         AND run.status <> 'declined' AND (run.email_id <> $3 OR run.agent_run_id = $4 OR {HAS_SENT})
         ORDER BY repeat_keys.workflow_run_id LIMIT 1"
    );
    let found =
        db.first(&sql, args![new.workspace_id, key.digest, new.email_id, new.agent_run_id, key.is_implied]).await?;
    Ok(found.map(|(id,)| id))
}

/// The e-mail's runs that have sent something, oldest first.
pub async fn sent_for(db: &Db, workspace: WorkspaceId, email: EmailId) -> Result<Vec<WorkflowRunId>> {
    let sql = format!(
        "SELECT id FROM workflow_runs AS run WHERE workspace_id = $1 AND email_id = $2 AND {HAS_SENT} ORDER BY id"
    );
    Ok(db.all(&sql, args![workspace, email]).await?.into_iter().map(|(id,)| id).collect())
}

/// The keys of all the e-mail's runs, each with its run's item.
pub async fn keys_of(db: &Db, email: &Email) -> Result<Vec<(Option<u64>, RepeatKey)>> {
    let sql = "SELECT DISTINCT run.item, key, is_implied FROM workflow_runs AS run CROSS JOIN repeat_keys
               WHERE run.workspace_id = $1 AND run.email_id = $2 AND repeat_keys.workflow_run_id = run.id
               ORDER BY 2, 3, 1";
    let rows = db.all(sql, args![email.workspace_id, email.id]).await?;
    Ok(rows.into_iter().map(|(item, digest, is_implied)| (item, RepeatKey { digest, is_implied })).collect())
}

pub async fn has_key(db: &Db, run: WorkflowRunId, key: &RepeatKey) -> Result<bool> {
    let sql = "SELECT key FROM repeat_keys WHERE workflow_run_id = $1 AND key = $2
               AND (is_implied = 0 OR is_implied <> $3)";
    Ok(db.first::<(String,)>(sql, args![run, key.digest, key.is_implied]).await?.is_some())
}

/// The bookings that share a key with the run, oldest first. The run's own chain of resumes, which has the same agent
/// run and item, is left out, and so is a run that makes its look-ups and will then wait.
pub async fn other_bookings(db: &Db, run: &WorkflowRun) -> Result<Vec<Booking>> {
    let sql = format!(
        "SELECT DISTINCT run.id, CAST(CASE WHEN {HAS_SENT} THEN 1 ELSE 0 END AS BIGINT), run.approval
         FROM repeat_keys AS own CROSS JOIN repeat_keys AS other CROSS JOIN workflow_runs AS run
         WHERE own.workflow_run_id = $1 AND other.workspace_id = own.workspace_id AND other.key = own.key
         AND (own.is_implied = 0 OR other.is_implied = 0)
         AND run.id = other.workflow_run_id AND (run.agent_run_id <> $2 OR COALESCE(run.item, 0) <> $3)
         AND (run.status = 'pending' OR (run.status = 'running' AND run.stalled = 0) OR {HAS_SENT})
         ORDER BY 1"
    );
    let mut rows: Vec<(_, bool, Option<Approval>)> =
        db.all(&sql, args![run.id, run.agent_run_id, run.item.unwrap_or(0)]).await?;
    rows.retain(|(_, has_sent, approval)| *has_sent || !approval.as_ref().is_some_and(Approval::is_undecided));
    Ok(rows.into_iter().map(|(run, has_sent, _)| Booking { run, has_sent }).collect())
}
