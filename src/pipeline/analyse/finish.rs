//! The transaction after the model call. The analysis, its workflow run and their events commit together.

use despacho_workflow::Redacted;

use super::limits;
use super::save_result::save_result;
use crate::analysis::Decision;
use crate::model::{
    AgentFailure, EmailMetadata, EmailRecords, EmailStatus, EventKind, HoldReason, Sealed, Timestamp, Usd, WorkflowRun,
};
use crate::pipeline::review;
use crate::scheduler::slots::WorkerSlots;
use crate::store::analyses::{self, AnalysisJob};
use crate::store::events::EventLog;
use crate::store::queue::Claim;
use crate::store::{StoreError, Tx, agents, emails, readings};

/// One attempt at an analysis, ready to be stored.
#[derive(Clone)]
pub struct AnalysisAttempt {
    pub job: AnalysisJob,
    pub records: EmailRecords,
    /// What this attempt's model calls cost.
    pub spent: Usd,
    pub outcome: AttemptOutcome,
    /// What was read from the e-mail, if that is not stored yet.
    pub readings: Option<Sealed>,
    /// The analysis started as its e-mail arrived, so no other has made runs of it.
    pub is_first: bool,
}

/// How an attempt at an analysis ended: with a decision, with a failure, or with a retry to come.
#[derive(Clone)]
pub enum AttemptOutcome {
    Decided(Decision),
    Failed { code: AgentFailure, why: Redacted },
    Postponed { why: Redacted, until: Timestamp, hold: Option<HoldReason> },
}

/// Stores the attempt, and then removes or postpones its job. Does nothing if the claim is lost.
pub async fn finish(
    tx: Tx,
    slots: WorkerSlots<WorkflowRun>,
    claim: Claim,
    attempt: AnalysisAttempt,
) -> Result<(), StoreError> {
    let AnalysisAttempt { mut job, mut records, spent, outcome, readings, is_first } = attempt;
    let Some(workspace) = claim.lock_with_options(&tx).await? else { return Ok(()) };
    let mut events = EventLog::open_for(&tx, &workspace).await?;
    if let Some(sealed) = readings {
        readings::save(&tx, job.workspace_id, job.id, sealed).await?;
    }
    match outcome {
        AttemptOutcome::Postponed { why, until, hold } => {
            records.agent_run.error = Some(why);
            records.agent_run.updated_at = tx.now();
            if let Some(hold) = hold {
                put_on_hold(&tx, &mut records, hold).await?;
            }
            agents::save_run(&tx, &records.agent_run).await?;
            limits::record_cost(&tx, &workspace, &records.agent_run, spent).await?;
            if let Some(hold) = hold {
                limits::emit_limit_reached(&tx, hold, &records.inbox, &records.email).await?;
            }
            job.retries += 1;
            job.held = hold;
            analyses::save(&tx, &job).await?;
            return claim.release(&tx, Some(until)).await.map(drop);
        }
        AttemptOutcome::Failed { code, why } => fail(&tx, &mut events, &mut records, code, why).await?,
        AttemptOutcome::Decided(decision) => {
            records.agent_run.finish(None, tx.now());
            agents::save_run(&tx, &records.agent_run).await?;
            save_result(&tx, &slots, &mut events, &mut records, decision, is_first).await?;
        }
    }
    limits::record_cost(&tx, &workspace, &records.agent_run, spent).await?;
    analyses::remove(&tx, &job).await?;
    if job.retries > 0 {
        limits::end_credit_hold(&tx, job.workspace_id).await?;
    }
    Ok(())
}

async fn put_on_hold(tx: &Tx, records: &mut EmailRecords, hold: HoldReason) -> Result<(), StoreError> {
    // The run's start is reset, because the time allowed for an outage counts from it and a hold must not use it up.
    records.agent_run.started_at = tx.now();
    records.email.move_to(EmailStatus::Approved, tx.now());
    records.email.metadata = Some(EmailMetadata { held: hold });
    emails::save_progress(tx, &records.email).await
}

async fn fail(
    tx: &Tx,
    events: &mut EventLog<'_>,
    records: &mut EmailRecords,
    code: AgentFailure,
    why: Redacted,
) -> Result<(), StoreError> {
    records.agent_run.finish(Some((code, why.clone())), tx.now());
    records.email.error = Some(why);
    records.email.move_to(EmailStatus::Failed, tx.now());
    agents::save_run(tx, &records.agent_run).await?;
    emails::save_progress(tx, &records.email).await?;
    let needs_review = review::raise_deferred(tx, &mut records.email).await?;
    let kinds = [EventKind::AgentRunFailed, EventKind::EmailFailed];
    for kind in kinds.into_iter().chain(needs_review.then_some(EventKind::EmailNeedsReview)) {
        events.emit(kind, records.event_data(None)).await?;
    }
    Ok(())
}
