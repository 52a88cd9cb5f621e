//! Stores a run's progress.
//! A step's result commits together with the next step's `running` mark, so each request costs one sync to disk.

use std::sync::Arc;

use despacho_workflow::{Effect, RecordedRequest, Redactor, Request, Response, RunVerdict, StepReport, StepStatus};
use tokio::time::Instant;

use crate::metrics::{METRICS, TimedWork};
use crate::model::{EmailRecords, RunStatus, Timestamp, Transition, WorkflowRun, WorkflowStep, millis};
use crate::services::Services;
use crate::store::queue::{Claim, Claimed};
use crate::store::{StoreError, Tx, runs, secrets};
use crate::timeouts::TIMEOUTS;

/// Tracks the steps of a claimed run, and writes them to the store while the claim holds.
pub struct Journal<'a> {
    services: &'a Services,
    claim: Claim,
    run: WorkflowRun,
    steps: Vec<WorkflowStep>,
    records: Arc<EmailRecords>,
    /// The steps before this one are stored as they ended.
    first_unsaved: usize,
    /// A time no later than the last commit that confirmed this worker's claim on the run.
    confirmed_at: Instant,
}

impl<'a> Journal<'a> {
    pub fn new(
        services: &'a Services,
        claimed: Claimed<WorkflowRun>,
        steps: Vec<WorkflowStep>,
        records: Arc<EmailRecords>,
    ) -> Self {
        let Claimed { job: run, claim } = claimed;
        Self { services, claim, run, steps, records, first_unsaved: 0, confirmed_at: Instant::now() }
    }

    pub fn run(&self) -> &WorkflowRun {
        &self.run
    }

    pub fn start(&mut self, position: usize) -> Timestamp {
        *self.steps[position].started_at.insert(Timestamp::now())
    }

    pub fn note_request(&mut self, position: usize, request: RecordedRequest) {
        self.steps[position].request = request;
    }

    /// Stores the step as `running`, and returns false if it must not be sent. A worker whose run was declared stalled
    /// still stores what it knows but starts nothing new, because a person may be acting on that run by now.
    pub async fn mark_running(&mut self, position: usize, request: &Request) -> Result<bool, StoreError> {
        self.note_request(position, request.record.clone());
        self.steps[position].status = StepStatus::Running;
        self.steps[position].effect = Effect::Unknown;
        let claim = self.claim.clone();
        let workspace = self.run.workspace_id;
        let used = request.secrets_used.clone();
        let ended = self.steps[self.first_unsaved..position].to_vec();
        let next = self.steps[position].clone();
        self.first_unsaved = position;
        self.confirmed_at = Instant::now();
        let mark = move |tx: Tx| async move {
            let holds_claim = claim.renew(&tx).await?;
            if holds_claim || claim.lock_if_owner(&tx).await? {
                save_all(&tx, &ended).await?;
            }
            if holds_claim {
                runs::save_step(&tx, &next).await?;
                for key in &used {
                    secrets::mark_used(&tx, workspace, key).await?;
                }
            }
            Ok(holds_claim)
        };
        self.services.store.write_until_available(mark).await
    }

    /// Whether the claim still holds. The store is asked again only if the last confirmation is old, as after a slow
    /// connect or a pause of this process.
    pub async fn still_holds_claim(&self) -> bool {
        if self.confirmed_at.elapsed() < TIMEOUTS.renew_every() {
            return true;
        }
        let claim = self.claim.clone();
        let renew = move |tx: Tx| async move { claim.renew(&tx).await };
        self.services.store.write_until_available(renew).await.unwrap_or(false)
    }

    /// Notes how a step ended, to be stored with the next commit. `response` is given if the step succeeded.
    pub fn conclude(&mut self, position: usize, report: StepReport, response: Option<&Response>) {
        let step = &mut self.steps[position];
        if step.status == StepStatus::Success {
            // A step that a resume inherited keeps the record of the run that sent it.
            return;
        }
        let outcome = if report.outcome_unknown { "unknown" } else { report.status.into() };
        METRICS.steps.with_label_values(&[outcome]).inc();
        let now = Timestamp::now();
        step.output = response.map(|response| self.services.vault.seal_output(step.id, response));
        step.duration_ms = step.started_at.map(|started| millis(now.since(started)));
        step.finished_at = Some(now);
        step.apply(report);
    }

    /// Stores the verdict with the last steps and the run's event, unless a person has taken the run over.
    pub async fn finish(self, verdict: RunVerdict) -> Result<(), StoreError> {
        let Self { services, claim, mut run, mut steps, records, first_unsaved, .. } = self;
        end(&mut run, verdict)?;
        if run.approval.is_none() && run.resumed_from.is_none() {
            METRICS.observe(TimedWork::Chain, run.updated_at.since(records.email.received_at));
        }
        let ended = steps.split_off(first_unsaved);
        let close = move |tx: Tx| async move {
            if !claim.release(&tx, None).await? {
                return Ok(());
            }
            save_all(&tx, &ended).await?;
            runs::save_status(&tx, &run).await?;
            if run.status == RunStatus::Success {
                runs::discard_outputs(&tx, &run).await?;
            }
            runs::emit_status_event_with(&tx, &run, &records).await
        };
        services.store.write_until_available(close).await
    }
}

/// Fails a claimed run that cannot begin. Its steps stay as they are.
pub async fn fail_unsent(
    services: &Services,
    claimed: Claimed<WorkflowRun>,
    why: impl ToString,
) -> Result<(), StoreError> {
    let Claimed { job: mut run, claim } = claimed;
    let error = Some(Redactor::default().redact(&why.to_string()));
    let verdict = RunVerdict { succeeded_steps: run.summary.succeeded, error };
    end(&mut run, verdict)?;
    let close = move |tx: Tx| async move {
        if !claim.release(&tx, None).await? {
            return Ok(());
        }
        runs::save_status(&tx, &run).await?;
        runs::emit_status_event(&tx, &run).await
    };
    services.store.write_until_available(close).await
}

fn end(run: &mut WorkflowRun, verdict: RunVerdict) -> Result<(), StoreError> {
    run.apply(Transition::Finish(verdict), Timestamp::now())?;
    if let Some(error) = &run.error {
        tracing::warn!(email = %run.email_id, run = %run.id, error = ?&**error, "a workflow run failed");
    }
    Ok(())
}

async fn save_all(tx: &Tx, steps: &[WorkflowStep]) -> Result<(), StoreError> {
    for step in steps {
        runs::save_step(tx, step).await?;
    }
    Ok(())
}
