//! Enforces a workspace's monthly limits on e-mails and cost. Mail over a limit is held, and never lost.

use std::time::Duration;

use serde_json::json;

use crate::model::{
    AgentRun, Email, EventData, EventKind, HoldReason, Inbox, MonthlyUsage, Timestamp, Usd, Workspace, WorkspaceId,
    WorkspaceScope,
};
use crate::services::Services;
use crate::store::analyses::{self, AnalysisJob};
use crate::store::workspaces::WorkspaceOptions;
use crate::store::{self, Db, StoreError, Tx, events, usage, workspaces};

/// Held mail is checked again after this long. That is only a fallback: whatever ends a hold also releases its mail.
const RECHECK_AFTER: Duration = Duration::from_secs(300);

/// Locks and returns the workspace if it has a limit. The lock serialises the starts and ends of analyses and changes
/// of the limits, so that none sees another half done.
async fn lock_if_limited(tx: &Tx, id: WorkspaceId, has_limit: bool) -> Result<Option<Workspace>, StoreError> {
    if !has_limit {
        return Ok(None);
    }
    store::lock(tx, WorkspaceScope::Only(id), id).await
}

/// Returns the reason to hold the e-mail, or `None` if it may be analysed now.
pub async fn check(tx: &Tx, job: &AnalysisJob, model: &str, is_priced: bool) -> Result<Option<HoldReason>, StoreError> {
    let has_limit = workspaces::get(tx, job.workspace_id).await?.has_limit();
    let Some(mut workspace) = lock_if_limited(tx, job.workspace_id, has_limit).await? else { return Ok(None) };
    if workspace.monthly_cost_limit.is_some() && (!is_priced || usage::is_unmetered(tx, workspace.id, model).await?) {
        return Ok(Some(HoldReason::UnpricedModel));
    }
    if job.is_counted {
        // An earlier attempt has already counted this e-mail, so the limit on e-mails no longer applies to it.
        workspace.monthly_emails_limit = None;
    }
    let used = usage::month(tx, workspace.id, tx.now()).await?;
    let (in_flight, older) = (analyses::others_in_flight(tx, job).await?, analyses::older_in_line(tx, job).await?);
    // What is left of a limit goes to the oldest mail, also when several e-mails are released at once.
    let with_older = MonthlyUsage { emails: used.emails + u64::from(older), ..used.clone() };
    let after_older = limit_reached(&workspace, &with_older, in_flight + older).map(|_| HoldReason::CostInFlight);
    Ok(limit_reached(&workspace, &used, in_flight).or(after_older))
}

/// Whether the cost limit leaves room for a call to the model that reads no new mail, as a preview and a backtest make.
pub async fn allows_trial(
    db: &Db,
    services: &Services,
    workspace: &Workspace,
    model: &str,
) -> Result<bool, StoreError> {
    let Some(limit) = workspace.monthly_cost_limit else { return Ok(true) };
    Ok(services.llm.prices.get(model).is_some()
        && !usage::is_unmetered(db, workspace.id, model).await?
        && usage::month(db, workspace.id, Timestamp::now()).await?.cost < limit)
}

/// Adds an attempt's cost to the month's usage, and releases the next e-mails that wait for their turn.
pub async fn record_cost(tx: &Tx, workspace: &WorkspaceOptions, run: &AgentRun, spent: Usd) -> Result<(), StoreError> {
    let limited = lock_if_limited(tx, workspace.id, workspace.has_limit).await?;
    usage::count_run(tx, run, spent).await?;
    if let Some(workspace) = limited {
        if workspace.monthly_cost_limit.is_some() && !run.priced {
            usage::mark_unmetered(tx, run).await?;
        }
        analyses::release_next_in_turn(tx, run.workspace_id).await?;
    }
    Ok(())
}

/// Returns the limit that stops a new run, if any. A run's cost is known only afterwards, so each run in flight is
/// assumed to cost as much as the month's most expensive one.
fn limit_reached(workspace: &Workspace, used: &MonthlyUsage, in_flight: u32) -> Option<HoldReason> {
    if workspace.monthly_emails_limit.is_some_and(|limit| used.emails >= limit) {
        return Some(HoldReason::MonthlyEmailsLimit);
    }
    let limit = workspace.monthly_cost_limit?;
    if used.cost >= limit {
        return Some(HoldReason::MonthlyCostLimit);
    }
    (in_flight > 0 && used.highest_run_cost.is_none_or(|highest_cost| used.cost + highest_cost * in_flight >= limit))
        .then_some(HoldReason::CostInFlight)
}

/// When held mail is checked again. `None` if it waits until something releases it.
pub fn ends_at(hold: HoldReason, now: Timestamp) -> Option<Timestamp> {
    match hold {
        HoldReason::NoAgent => None,
        HoldReason::MonthlyEmailsLimit | HoldReason::MonthlyCostLimit => Some(now.start_of_next_month()),
        HoldReason::UnpricedModel | HoldReason::CostInFlight | HoldReason::NoModelCredit => Some(now + RECHECK_AFTER),
    }
}

/// Emits `WorkspaceLimitReached` once for a limit, and not once for each e-mail that the limit holds.
pub async fn emit_limit_reached(tx: &Tx, hold: HoldReason, inbox: &Inbox, email: &Email) -> Result<(), StoreError> {
    let workspace = email.workspace_id;
    if matches!(hold, HoldReason::NoAgent | HoldReason::CostInFlight)
        || usage::month(tx, workspace, tx.now()).await?.announced == Some(hold)
    {
        return Ok(());
    }
    usage::set_announced(tx, workspace, Some(hold)).await?;
    let event_data = EventData { extra: Some(&json!({"limit": hold})), ..EventData::mail(inbox, email) };
    events::emit(tx, workspace, EventKind::WorkspaceLimitReached, event_data).await.map(drop)
}

/// Clears the "no credit" announcement once no mail is held for that reason, so that the next time that the credit runs
/// out is announced too.
pub async fn end_credit_hold(tx: &Tx, workspace: WorkspaceId) -> Result<(), StoreError> {
    let was_announced = usage::month(tx, workspace, tx.now()).await?.announced == Some(HoldReason::NoModelCredit);
    if was_announced && !analyses::any_held(tx, workspace, HoldReason::NoModelCredit).await? {
        usage::set_announced(tx, workspace, None).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_under_way_count_against_the_cost_limit() {
        let workspace =
            Workspace { monthly_cost_limit: "1".parse().ok(), ..Workspace::new(String::new(), String::new()) };
        for (cost, highest_cost, in_flight, hold) in [
            ("0", "", 0, None),
            ("0", "", 1, Some(HoldReason::CostInFlight)),
            ("0.4", "0.2", 2, None),
            ("0.4", "0.2", 3, Some(HoldReason::CostInFlight)),
            ("0.999999999999", "0.2", 0, None),
            ("1", "0.2", 0, Some(HoldReason::MonthlyCostLimit)),
        ] {
            let used = MonthlyUsage {
                cost: cost.parse().unwrap(),
                highest_run_cost: highest_cost.parse().ok(),
                ..MonthlyUsage::default()
            };
            assert_eq!(limit_reached(&workspace, &used, in_flight), hold, "{cost} {highest_cost} {in_flight}");
        }
    }

    #[test]
    fn a_monthly_hold_ends_on_the_first_of_the_next_month() {
        let ends = ends_at(HoldReason::MonthlyEmailsLimit, "2027-12-31T23:59:59Z".parse().unwrap());
        assert_eq!(ends, "2028-01-01".parse().ok());
    }
}
