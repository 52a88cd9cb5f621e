//! Running totals, so that neither a limit nor a report has to add up agent runs.

use jiff::civil::Date;

use super::db::{Column, Db, FromRow, Result, Row, Tx, Write, args};
use crate::model::{AgentRun, AgentRunStatus, DailyUsage, HoldReason, MonthlyUsage, Timestamp, Usd, WorkspaceId};

impl FromRow for MonthlyUsage {
    fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self { emails: row.take()?, cost: row.take()?, highest_run_cost: row.take()?, announced: row.take()? })
    }
}

impl FromRow for DailyUsage {
    fn from_row(row: &mut Row) -> Result<Self> {
        Ok(Self {
            day: row.take()?,
            llm_model: row.take()?,
            emails: row.take()?,
            input_tokens: row.take()?,
            output_tokens: row.take()?,
            cost: row.take()?,
        })
    }
}

fn month_of(time: Timestamp) -> String {
    time.date().first_of_month().to_string()
}

/// SQL for the shard of a total that this transaction adds to. Connections to PostgreSQL seldom share one,
/// so that one workspace's commits do not wait for each other.
fn own_shard(tx: &Tx) -> &'static str {
    tx.dialect("0", "1 + pg_backend_pid() % 64")
}

pub async fn month(db: &Db, workspace: WorkspaceId, now: Timestamp) -> Result<MonthlyUsage> {
    let sql = "SELECT CAST(SUM(emails) AS BIGINT), CAST(SUM(cost) AS BIGINT), MAX(dearest_run), MAX(announced)
               FROM usage_months WHERE workspace_id = $1 AND month = $2 GROUP BY month";
    Ok(db.first(sql, args![workspace, month_of(now)]).await?.unwrap_or_default())
}

pub async fn days(db: &Db, workspace: WorkspaceId, from: Date, to: Date) -> Result<Vec<DailyUsage>> {
    let sql = "SELECT day, llm_model, CAST(SUM(emails) AS BIGINT), CAST(SUM(input_tokens) AS BIGINT),
                   CAST(SUM(output_tokens) AS BIGINT), CAST(SUM(cost) AS BIGINT)
               FROM usage_days WHERE workspace_id = $1 AND day BETWEEN $2 AND $3 GROUP BY day, llm_model";
    db.all(sql, args![workspace, from.to_string(), to.to_string()]).await
}

pub async fn count_email(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = format!(
        "INSERT INTO usage_months (workspace_id, month, shard, emails, cost) VALUES ($1, $2, {}, 1, 0)
         ON CONFLICT (workspace_id, month, shard) DO UPDATE SET emails = usage_months.emails + 1",
        own_shard(tx)
    );
    let args = args![workspace, month_of(tx.now())];
    tx.defer(Write { table: "usage_months", key: workspace.to_value(), sql, args }).await
}

/// Adds an agent run to the totals. `spent` is the part of its cost that has not been counted yet.
pub async fn count_run(tx: &Tx, run: &AgentRun, spent: Usd) -> Result<()> {
    if run.answer.is_some() && (run.priced || spent > Usd::default()) {
        let sql = format!(
            "INSERT INTO usage_months (workspace_id, month, shard, emails, cost, dearest_run)
             VALUES ($1, $2, {}, 0, $3, $4)
             ON CONFLICT (workspace_id, month, shard) DO UPDATE SET cost = usage_months.cost + $3,
             dearest_run = CASE WHEN usage_months.dearest_run > $4 THEN usage_months.dearest_run ELSE $4 END",
            own_shard(tx)
        );
        let args = args![run.workspace_id, month_of(tx.now()), spent, run.total_cost];
        tx.defer(Write { table: "usage_months", key: run.workspace_id.to_value(), sql, args }).await?;
    }
    if run.status == AgentRunStatus::Success {
        add_to_day(tx, run, 1).await?;
    }
    Ok(())
}

/// Adds a preview's tokens and cost to the totals, without counting an e-mail.
pub async fn count_preview(tx: &Tx, unfinished: &AgentRun) -> Result<()> {
    count_run(tx, unfinished, unfinished.total_cost).await?;
    add_to_day(tx, unfinished, 0).await
}

async fn add_to_day(tx: &Tx, run: &AgentRun, emails: u64) -> Result<()> {
    let sql = format!(
        "INSERT INTO usage_days VALUES ($1, $2, $3, {}, $4, $5, $6, $7)
         ON CONFLICT (workspace_id, day, llm_model, shard)
         DO UPDATE SET emails = usage_days.emails + $4, input_tokens = usage_days.input_tokens + $5,
             output_tokens = usage_days.output_tokens + $6, cost = usage_days.cost + $7",
        own_shard(tx)
    );
    let day = tx.now().date().to_string();
    let args = args![run.workspace_id, day, run.llm_model, emails, run.input_tokens, run.output_tokens, run.total_cost];
    tx.defer(Write { table: "usage_days", key: run.workspace_id.to_value(), sql, args }).await
}

/// Only the first shard says what was announced.
pub async fn set_announced(tx: &Tx, workspace: WorkspaceId, hold: Option<HoldReason>) -> Result<()> {
    let sql =
        "INSERT INTO usage_months (workspace_id, month, shard, emails, cost, announced) VALUES ($1, $2, 0, 0, 0, $3)
               ON CONFLICT (workspace_id, month, shard) DO UPDATE SET announced = $3";
    tx.execute(sql, args![workspace, month_of(tx.now()), hold]).await.map(drop)
}

/// Records that the provider of the run's model reports no token counts, so that a cost limit cannot be enforced.
pub async fn mark_unmetered(tx: &Tx, run: &AgentRun) -> Result<()> {
    let sql = "INSERT INTO unmetered_models VALUES ($1, $2) ON CONFLICT DO NOTHING";
    tx.execute(sql, args![run.workspace_id, run.llm_model]).await.map(drop)
}

pub async fn is_unmetered(db: &Db, workspace: WorkspaceId, model: &str) -> Result<bool> {
    let sql = "SELECT llm_model FROM unmetered_models WHERE workspace_id = $1 AND llm_model = $2";
    Ok(db.first::<(String,)>(sql, args![workspace, model]).await?.is_some())
}

/// Forgets the unmetered models and the announced hold after a change of limits, since they applied to the old ones.
pub async fn reset_limit_state(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    tx.execute("DELETE FROM unmetered_models WHERE workspace_id = $1", args![workspace]).await?;
    set_announced(tx, workspace, None).await
}
