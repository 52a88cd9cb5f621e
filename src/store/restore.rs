//! Makes the unfinished work in a restored backup wait for a person.
//! Whatever could still be sent from the backup may have been sent already, after the backup was taken.

use super::db::{Result, Tx, args};

use super::runs;
use super::table::Table;
use crate::model::{RunStatus, Transition, WaitKind, WorkflowRun};

/// The numbers of runs and e-mails that a restore has made wait for a person.
pub struct PausedWork {
    pub runs: u64,
    pub emails: u64,
}

pub async fn pause_unfinished_work(tx: &Tx) -> Result<PausedWork> {
    tx.execute("UPDATE installation SET restored_at = $1", args![tx.now()]).await?;
    // Sessions and sign-in links are deleted, because they may have been ended or used since the backup.
    tx.execute_script("DELETE FROM sessions; DELETE FROM links; DELETE FROM pending_flows").await?;
    tx.execute("DELETE FROM outages", args![]).await?;
    tx.execute("DELETE FROM outgoing_mail", args![]).await?;
    // Future runs of queued or unbooked e-mails must wait, because those may have been processed since the backup.
    let sql = "UPDATE emails SET caution = $1 WHERE id IN (SELECT id FROM analyses) OR NOT EXISTS
        (SELECT 1 FROM workflow_runs WHERE workspace_id = emails.workspace_id AND email_id = emails.id AND status = 'success')";
    tx.execute(sql, args![WaitKind::Restored]).await?;
    let (emails,) = tx.first("SELECT COUNT(*) FROM analyses", args![]).await?.unwrap_or_default();
    let mut held = PausedWork { runs: 0, emails };

    // A running or failed run may have been resumed since the backup, unless it was already replaced. The outcome of
    // its remaining steps is therefore unknown.
    let sql = "UPDATE workflow_steps SET outcome_unknown = 1, effect = 'unknown' WHERE status <> 'success' AND read_only = 0
        AND workflow_run_id IN (SELECT id FROM workflow_runs WHERE status IN ('running', 'failed') AND is_replaced = 0)";
    tx.execute(sql, args![]).await?;
    // A loop may have gone on to its end, so the doubt is no longer about the one call at which it stopped.
    let sql = "DELETE FROM workflow_calls WHERE status <> 'success'
        AND workflow_run_id IN (SELECT id FROM workflow_runs WHERE status IN ('running', 'failed') AND is_replaced = 0)";
    tx.execute(sql, args![]).await?;

    let sql = format!(
        "SELECT {} FROM workflow_runs WHERE id > $1 AND status IN ('pending', 'awaiting_approval', 'running') AND stalled = 0
        ORDER BY id LIMIT 1",
        WorkflowRun::COLUMNS
    );
    let mut after = String::new();
    while let Some(run) = tx.first::<WorkflowRun>(&sql, args![after]).await? {
        after = run.id.to_string();
        hold(tx, run).await?;
        held.runs += 1;
    }
    Ok(held)
}

async fn hold(tx: &Tx, mut run: WorkflowRun) -> Result<()> {
    let was_waiting = run.status == RunStatus::AwaitingApproval;
    if run.status == RunStatus::Running {
        run.apply(Transition::Stall, tx.now())?;
    } else {
        run.approval.get_or_insert_default().reopen(WaitKind::Restored, [WaitKind::Restored.reason(None)]);
        run.apply(Transition::RequireApproval, tx.now())?;
    }
    runs::save(tx, &run).await?;
    tx.execute("UPDATE workflow_runs SET due_at = NULL, owner = NULL, lease_until = NULL WHERE id = $1", args![run.id])
        .await?;
    if !was_waiting {
        runs::emit_status_event(tx, &run).await?;
    }
    Ok(())
}
