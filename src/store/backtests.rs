//! Backtests. One that is running is a job, which goes on from its last e-mail after a crash.

use strum::VariantNames;

use super::db::{Db, JobKind, Result, Tx, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed};
use super::queue::Job;
use super::records::update_fields;
use super::runs::HAS_BOOKED;
use super::table::{record, table};
use crate::model::{Agent, Backtest, BacktestId, BacktestStatus, EmailId, WorkspaceId};

table!(
    Backtest,
    "backtests",
    [
        id,
        workspace_id,
        agent_id,
        llm_model,
        system_message,
        rules,
        status,
        email_ids,
        emails_total,
        emails_done,
        total_cost,
        priced,
        error,
        report,
        started_by,
        finished_at,
        created_at,
        updated_at,
    ]
);
record!(Backtest, BacktestId);

impl Listed for Backtest {
    const FILTERS: &[Field] =
        &[Field("agent_id", FieldKind::Id), Field("status", FieldKind::Word(BacktestStatus::VARIANTS)), CREATED_AT];
    const SORTS: &[Field] = &[CREATED_AT];
}

impl Job for Backtest {
    type Partition = WorkspaceId;
    type Loaded = ();
    const PARTITION_COLUMN: &str = "workspace_id";
    const KIND: JobKind = JobKind::Backtest;
}

/// The newest e-mails that the agent has booked, and that are still stored.
pub async fn booked_mail(db: &Db, agent: &Agent, limit: usize) -> Result<Vec<EmailId>> {
    let sql = format!(
        "SELECT id FROM emails WHERE workspace_id = $1 AND agent_id = $2 AND deleted_at IS NULL AND purged_at IS NULL
         AND EXISTS (SELECT 1 FROM workflow_runs WHERE workspace_id = $1 AND email_id = emails.id AND {HAS_BOOKED})
         ORDER BY id DESC LIMIT $3"
    );
    Ok(db.all(&sql, args![agent.workspace_id, agent.id, limit]).await?.into_iter().map(|(id,)| id).collect())
}

pub async fn save_progress(tx: &Tx, backtest: &Backtest) -> Result<()> {
    update_fields!(tx, backtest, [status, emails_done, total_cost, priced, error, report, finished_at, updated_at])
        .await
}

pub async fn delete_all(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    tx.execute("DELETE FROM backtests WHERE workspace_id = $1", args![workspace]).await.map(drop)
}
