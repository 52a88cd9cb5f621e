//! The transaction after the model call. The analysis, its workflow run and their events commit together.

use despacho_workflow::{Redacted, RedactedJson};

use super::limits;
use super::save_result::adopt;
use crate::analysis::decide::Proposal;
use crate::model::{
    AgentFailure, EmailMetadata, EmailRecords, EmailStatus, EventKind, HoldReason, Timestamp, Usd, WorkflowRun,
};
use crate::pipeline::review;
use crate::scheduler::slots::WorkerSlots;
use crate::store::analyses::{self, AnalysisJob};
use crate::store::queue::Claim;
use crate::store::{StoreError, Tx, agents, emails, events};

#[derive(Clone)]
pub enum Conclusion {
    Answered { result: RedactedJson, proposals: Vec<Proposal> },
    Failed { code: AgentFailure, why: Redacted },
    Postponed { why: Redacted, until: Timestamp, hold: Option<HoldReason> },
}

pub async fn conclude(
    tx: Tx,
    slots: WorkerSlots<WorkflowRun>,
    claim: Claim,
    mut analysis: AnalysisJob,
    mut records: EmailRecords,
    spent: Usd,
    conclusion: Conclusion,
) -> Result<(), StoreError> {
    if !claim.lock_if_owner(&tx).await? {
        return Ok(());
    }
    match conclusion {
        Conclusion::Postponed { why, until, hold } => {
            (records.agent_run.error, records.agent_run.updated_at) = (Some(why), tx.now());
            if let Some(hold) = hold {
                put_on_hold(&tx, &mut records, hold).await?;
            }
            agents::save_run(&tx, &records.agent_run).await?;
            limits::settle(&tx, &records.agent_run, spent).await?;
            if let Some(hold) = hold {
                limits::announce(&tx, hold, &records.inbox, &records.email).await?;
            }
            (analysis.retries, analysis.held) = (analysis.retries + 1, hold);
            analyses::save(&tx, &analysis).await?;
            return claim.release(&tx, Some(until)).await.map(drop);
        }
        Conclusion::Failed { code, why } => fail(&tx, &mut records, code, why).await?,
        Conclusion::Answered { result, proposals } => {
            records.agent_run.finish(None, tx.now());
            agents::save_run(&tx, &records.agent_run).await?;
            adopt(&tx, &slots, &mut records, result, proposals).await?;
        }
    }
    limits::settle(&tx, &records.agent_run, spent).await?;
    analyses::remove(&tx, &analysis).await?;
    if analysis.retries > 0 {
        limits::end_credit_hold(&tx, analysis.workspace_id).await?;
    }
    Ok(())
}

async fn put_on_hold(tx: &Tx, records: &mut EmailRecords, hold: HoldReason) -> Result<(), StoreError> {
    // The time that a model may be down is counted from the run's start, and a hold must not use it up.
    records.agent_run.started_at = tx.now();
    records.email.move_to(EmailStatus::Approved, tx.now());
    records.email.metadata = Some(EmailMetadata { held: hold });
    emails::save_progress(tx, &records.email).await
}

async fn fail(tx: &Tx, records: &mut EmailRecords, code: AgentFailure, why: Redacted) -> Result<(), StoreError> {
    records.agent_run.finish(Some((code, why.clone())), tx.now());
    records.email.error = Some(why);
    records.email.move_to(EmailStatus::Failed, tx.now());
    agents::save_run(tx, &records.agent_run).await?;
    emails::save_progress(tx, &records.email).await?;
    let needs_review = review::raise_deferred(tx, &mut records.email).await?;
    let kinds = [EventKind::AgentRunFailed, EventKind::EmailFailed];
    for kind in kinds.into_iter().chain(needs_review.then_some(EventKind::EmailNeedsReview)) {
        events::emit(tx, records.email.workspace_id, kind, records.event_data(None)).await?;
    }
    Ok(())
}
