//! Running totals, so that neither a limit nor a report has to add up agent runs.

use jiff::civil::Date;

use super::db::{Db, Result, Tx, args};
use super::table::{Table, table};
use crate::model::{AgentRun, AgentRunStatus, DailyUsage, HoldReason, MonthlyUsage, Timestamp, Usd, WorkspaceId};

table!(MonthlyUsage, "usage_months", [emails, cost, highest_run_cost as "dearest_run", announced]);
table!(DailyUsage, "usage_days", [day, llm_model, emails, input_tokens, output_tokens, cost]);

fn month_of(time: Timestamp) -> String {
    time.date().first_of_month().to_string()
}

pub async fn month(db: &Db, workspace: WorkspaceId, now: Timestamp) -> Result<MonthlyUsage> {
    let sql = format!("SELECT {} FROM usage_months WHERE workspace_id = $1 AND month = $2", MonthlyUsage::COLUMNS);
    Ok(db.first(&sql, args![workspace, month_of(now)]).await?.unwrap_or_default())
}

pub async fn days(db: &Db, workspace: WorkspaceId, from: Date, to: Date) -> Result<Vec<DailyUsage>> {
    let sql =
        format!("SELECT {} FROM usage_days WHERE workspace_id = $1 AND day BETWEEN $2 AND $3", DailyUsage::COLUMNS);
    db.all(&sql, args![workspace, from.to_string(), to.to_string()]).await
}

pub async fn count_email(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = "INSERT INTO usage_months (workspace_id, month, emails, cost) VALUES ($1, $2, 1, 0)
               ON CONFLICT (workspace_id, month) DO UPDATE SET emails = usage_months.emails + 1";
    tx.execute(sql, args![workspace, month_of(tx.now())]).await.map(drop)
}

/// Adds an agent run to the totals. `spent` is the part of its cost that has not been counted yet.
pub async fn count_run(tx: &Tx, run: &AgentRun, spent: Usd) -> Result<()> {
    if run.answer.is_some() && (run.priced || spent > Usd::default()) {
        let sql = "INSERT INTO usage_months (workspace_id, month, emails, cost, dearest_run) VALUES ($1, $2, 0, $3, $4)
                   ON CONFLICT (workspace_id, month) DO UPDATE SET cost = usage_months.cost + $3,
                   dearest_run = CASE WHEN usage_months.dearest_run > $4 THEN usage_months.dearest_run ELSE $4 END";
        tx.execute(sql, args![run.workspace_id, month_of(tx.now()), spent, run.total_cost]).await?;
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
    let sql = "INSERT INTO usage_days VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (workspace_id, day, llm_model)
               DO UPDATE SET emails = usage_days.emails + $4, input_tokens = usage_days.input_tokens + $5,
                   output_tokens = usage_days.output_tokens + $6, cost = usage_days.cost + $7";
    let day = tx.now().date().to_string();
    tx.execute(
        sql,
        args![run.workspace_id, day, run.llm_model, emails, run.input_tokens, run.output_tokens, run.total_cost],
    )
    .await
    .map(drop)
}

pub async fn set_announced(tx: &Tx, workspace: WorkspaceId, hold: Option<HoldReason>) -> Result<()> {
    let sql = "INSERT INTO usage_months (workspace_id, month, emails, cost, announced) VALUES ($1, $2, 0, 0, $3)
               ON CONFLICT (workspace_id, month) DO UPDATE SET announced = $3";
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
