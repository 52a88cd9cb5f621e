//! The outages of agents' destinations.

use super::db::{Column, Result, Tx, Write, args};
use super::table::{Table, table};
use crate::model::{Outage, Timestamp, WorkflowRun};

table!(Outage, "outages", [agent_id, workspace_id, began_at, last_failure_at, failed_runs]);

/// Notes that the run has met an outage. Returns that outage, and whether it begins with this.
pub async fn note_failure(tx: &Tx, run: &WorkflowRun, has_failed: bool) -> Result<(Outage, bool)> {
    let insert = "INSERT INTO outages VALUES ($1, $2, $3, $3, 0, 0) ON CONFLICT DO NOTHING";
    let update = format!(
        "UPDATE outages SET last_failure_at = $2, failed_runs = failed_runs + $3, has_recovered = 0 WHERE agent_id = $1
         RETURNING {}",
        Outage::COLUMNS
    );
    loop {
        let is_new = tx.execute(insert, args![run.agent_id, run.workspace_id, tx.now()]).await? == 1;
        // Another node can end the outage between the two statements.
        if let Some(outage) = tx.first(&update, args![run.agent_id, tx.now(), has_failed]).await? {
            return Ok((outage, is_new));
        }
    }
}

/// Notes that the run has got its answers, in case its agent has an outage.
pub async fn note_recovery(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    let sql = "UPDATE outages SET has_recovered = 1 WHERE agent_id = $1 AND has_recovered = 0".to_owned();
    tx.defer(Write { table: Outage::NAME, key: run.agent_id.to_value(), sql, args: args![run.agent_id] }).await
}

/// Deletes and returns the outages that are over: a run has got through since the last failure, and none that met the
/// outage is still trying.
pub async fn take_ended(tx: &Tx) -> Result<Vec<Outage>> {
    let sql = format!(
        "DELETE FROM outages WHERE has_recovered = 1 AND NOT EXISTS (
             SELECT 1 FROM workflow_runs AS run WHERE run.agent_id = outages.agent_id AND run.backoff IS NOT NULL
             AND run.created_at <= outages.last_failure_at
         ) RETURNING {}",
        Outage::COLUMNS
    );
    tx.all(&sql, args![]).await
}

/// Deletes the outages that no run has met since that time.
pub async fn forget_idle(tx: &Tx, since: Timestamp) -> Result<()> {
    tx.execute("DELETE FROM outages WHERE last_failure_at < $1", args![since]).await.map(drop)
}
