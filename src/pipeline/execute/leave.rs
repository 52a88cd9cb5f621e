//! The commit with which a worker leaves a run: because it has ended, pauses, or has to wait for a person.

use std::sync::Arc;
use std::time::Duration;

use despacho_workflow::{
    Effect, FailedCheck, Redacted, Redactor, RunVerdict, StepStatus, Workflow, without_quoted_answers,
};

use super::journal::{Changes, Journal};
use super::pause::{Pause, has_met_outage};
use crate::metrics::{METRICS, TimedWork};
use crate::model::{EmailRecords, RunStatus, Timestamp, Transition, WaitKind, WorkflowRun, WorkflowStep};
use crate::pipeline::outage;
use crate::services::Services;
use crate::store::events::EventLog;
use crate::store::queue::{Claim, Claimed};
use crate::store::{StoreError, Tx, outages, runs};

/// For how long one run's 429 keeps the others back. The limit may well be that of one endpoint or record.
const LONGEST_SHARED_PAUSE: Duration = Duration::from_secs(60);

/// Why a worker leaves a run that it still holds.
pub enum Exit {
    Finish(RunVerdict),
    Pause(Pause),
    WaitForApproval(Vec<FailedCheck>),
}

/// What a run has shown of its agent's destinations.
#[derive(Clone)]
pub enum Destinations {
    Down(Redacted),
    Answering,
    Unknown,
}

/// Everything that the last commit stores.
#[derive(Clone)]
struct LastCommit {
    claim: Claim,
    run: WorkflowRun,
    records: Arc<EmailRecords>,
    changes: Changes,
    destinations: Destinations,
    /// Until when the other runs of the queue are kept back.
    shared_pause: Option<Timestamp>,
}

/// Stores the run's new status with its last steps and its event, unless a person has taken the run over.
pub async fn leave(
    services: &Services,
    mut run: WorkflowRun,
    records: Arc<EmailRecords>,
    journal: Journal<'_>,
    exit: Exit,
    destinations: Destinations,
) -> Result<(), StoreError> {
    let now = Timestamp::now();
    run.summary.succeeded = journal.steps().iter().filter(|step| step.status == StepStatus::Success).count();
    let mut shared_pause = None;
    match exit {
        Exit::Finish(verdict) => {
            let has_waited = run.approval.is_some() || run.resumed_from.is_some() || run.backoff.is_some();
            finish(&mut run, verdict)?;
            if !has_waited {
                METRICS.observe(TimedWork::Chain, now.since(records.email.received_at));
            }
        }
        Exit::Pause(Pause { backoff, until, is_for_all_runs }) => {
            shared_pause = is_for_all_runs.then(|| until.min(now + LONGEST_SHARED_PAUSE));
            run.apply(Transition::Pause(backoff, until), now)?;
        }
        Exit::WaitForApproval(failed) => {
            run.check_state.shown = failed.iter().map(|check| check.digest.clone()).collect();
            run.approval.get_or_insert_default().reopen(WaitKind::Check, failed.into_iter().map(Into::into));
            run.apply(Transition::RequireApproval, now)?;
        }
    }
    let (claim, changes) = journal.close();
    let commit = LastCommit { claim, run, records, changes, destinations, shared_pause };
    services.store.write_until_available(move |tx| commit.store(tx)).await
}

impl LastCommit {
    async fn store(self, tx: Tx) -> Result<(), StoreError> {
        let Self { claim, mut run, records, changes, destinations, shared_pause } = self;
        let Some(workspace) = claim.lock_with_options(&tx).await? else { return Ok(()) };
        let mut events = EventLog::open_for(&tx, &workspace).await?;
        if run.status == RunStatus::AwaitingApproval {
            if runs::is_withdrawn(&tx, &run).await? {
                // Nobody could approve it.
                run.apply(Transition::Decline, tx.now())?;
            }
            runs::save_approval(&tx, &run).await?;
        }
        if run.cannot_go_on() {
            changes.save_without_outputs(&tx, &run).await?;
        } else {
            changes.save(&tx).await?;
        }
        runs::save_status_and_release(&tx, &run).await?;
        if let Some(until) = shared_pause {
            runs::postpone_queue(&tx, run.queue, until).await?;
        }
        match destinations {
            Destinations::Down(error) => return outage::note(&tx, &run, &records, &error).await,
            Destinations::Answering => outages::note_recovery(&tx, &run).await?,
            Destinations::Unknown => {}
        }
        let Some(kind) = run.status_event() else { return Ok(()) };
        events.emit(kind, records.event_data(Some(&run))).await.map(drop)
    }
}

impl Destinations {
    /// A run that has also failed for another reason is not counted into an outage, so that it is still announced. Nor
    /// does a notice count, or a chat that is down would hide the failures of the ERP.
    pub fn seen_by(run: &WorkflowRun, workflow: &Workflow, steps: &[WorkflowStep], exit: &Exit) -> Self {
        let steps = Vec::from_iter(
            steps.iter().zip(workflow.steps()).filter_map(|(step, own)| (!own.is_notice).then_some(step)),
        );
        let Some(affected) = steps.iter().rfind(|step| has_met_outage(step)) else {
            let has_answer = steps.iter().any(|step| step.response.status.is_some());
            let is_in_doubt = steps.iter().any(|step| step.effect == Effect::Unknown);
            let has_got_through = match exit {
                Exit::Finish(_) => true,
                Exit::Pause(_) => false,
                // Look-ups may work while writes do not, so they count only for a run that had met a failure itself.
                Exit::WaitForApproval(_) => run.backoff.is_some() || run.resumed_from.is_some(),
            };
            return if has_answer && has_got_through && !is_in_doubt { Self::Answering } else { Self::Unknown };
        };
        let is_outage = match exit {
            Exit::Pause(pause) => pause.is_outage(),
            Exit::Finish(_) => steps.iter().all(|step| step.status != StepStatus::Failed || has_met_outage(step)),
            Exit::WaitForApproval(_) => false,
        };
        affected.error.clone().filter(|_| is_outage).map_or(Self::Unknown, Self::Down)
    }
}

/// Fails a claimed run that cannot go on. Its steps stay as they are.
pub async fn fail_unsent(
    services: &Services,
    claimed: Claimed<WorkflowRun>,
    why: impl ToString,
) -> Result<(), StoreError> {
    let Claimed { job: mut run, claim, .. } = claimed;
    let error = Some(Redactor::default().redact(&why.to_string()));
    let verdict = RunVerdict { succeeded_steps: run.summary.succeeded, error, ..RunVerdict::default() };
    finish(&mut run, verdict)?;
    let close = move |tx: Tx| async move {
        if !claim.release(&tx, None).await? {
            return Ok(());
        }
        runs::save_status(&tx, &run).await?;
        runs::emit_status_event(&tx, &run).await
    };
    services.store.write_until_available(close).await
}

fn finish(run: &mut WorkflowRun, verdict: RunVerdict) -> Result<(), StoreError> {
    run.apply(Transition::Finish(verdict), Timestamp::now())?;
    if let Some(error) = &run.error {
        tracing::warn!(email = %run.email_id, run = %run.id, error = ?&*without_quoted_answers(error), "a workflow run failed");
    }
    Ok(())
}
