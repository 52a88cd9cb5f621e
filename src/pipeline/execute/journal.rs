//! A run's writes. A step's result commits together with the next step's mark, so a chain costs one sync a request.

use std::sync::Arc;

use despacho_workflow::{Effect, RecordedRequest, Redactor, Report, Request, StepStatus};
use tokio::time::Instant;

use crate::metrics::{METRICS, TimedWork};
use crate::model::{EmailRecords, EventKind, RunStatus, Sealed, Timestamp, WorkflowRun, WorkflowStep, millis};
use crate::services::Services;
use crate::store::queue::{Claim, RENEW_EVERY};
use crate::store::{StoreError, Tx, events, runs, secrets};
use crate::vault::SealPurpose;

pub struct Journal<'a> {
    services: &'a Services,
    claim: Claim,
    run: WorkflowRun,
    steps: Vec<WorkflowStep>,
    records: Arc<EmailRecords>,
    /// The steps before this one are stored as they ended.
    first_unsaved: usize,
    /// No later than the last commit that found the run still ours.
    confirmed_at: Instant,
}

impl<'a> Journal<'a> {
    pub fn new(
        services: &'a Services,
        claim: Claim,
        run: WorkflowRun,
        steps: Vec<WorkflowStep>,
        records: Arc<EmailRecords>,
    ) -> Self {
        Self { services, claim, run, steps, records, first_unsaved: 0, confirmed_at: Instant::now() }
    }

    pub fn start(&mut self, position: usize) -> Timestamp {
        *self.steps[position].started_at.insert(Timestamp::now())
    }

    pub fn note_request(&mut self, position: usize, request: RecordedRequest) {
        self.steps[position].request = request;
    }

    pub fn output_purpose(&self, position: usize) -> SealPurpose<'static> {
        SealPurpose::StepOutput(self.steps[position].id)
    }

    /// False if the step must not be sent. A worker whose run was declared stalled still stores what it knows, but
    /// starts nothing new: a person may be acting on that run by now.
    pub async fn mark_running(&mut self, position: usize, request: &Request) -> Result<bool, StoreError> {
        self.note_request(position, request.record.clone());
        self.steps[position].status = StepStatus::Running;
        self.steps[position].effect = Effect::Unknown;
        let (claim, workspace, used) = (self.claim.clone(), self.run.workspace_id, request.secrets_used.clone());
        let (ended, next) = (self.steps[self.first_unsaved..position].to_vec(), self.steps[position].clone());
        self.first_unsaved = position;
        self.confirmed_at = Instant::now();
        let mark = move |tx: Tx| async move {
            let is_ours = claim.renew(&tx).await?;
            if is_ours || claim.lock_if_owner(&tx).await? {
                save_all(&tx, &ended).await?;
            }
            if is_ours {
                runs::save_step(&tx, &next).await?;
                for key in &used {
                    secrets::mark_used(&tx, workspace, key).await?;
                }
            }
            Ok(is_ours)
        };
        self.services.store.write_until_available(mark).await
    }

    /// Asks the store again if the mark is no longer fresh: connecting was slow, or this process was paused.
    pub async fn is_still_ours(&self) -> bool {
        let claim = self.claim.clone();
        self.confirmed_at.elapsed() < RENEW_EVERY
            || self
                .services
                .store
                .write_until_available(move |tx| async move { claim.renew(&tx).await })
                .await
                .unwrap_or(false)
    }

    pub fn conclude(&mut self, position: usize, report: Report, output: Option<Sealed>) {
        let (step, now) = (&mut self.steps[position], Timestamp::now());
        let outcome = if report.outcome_unknown { "unknown" } else { report.status.into() };
        METRICS.steps.with_label_values(&[outcome]).inc();
        step.output = output;
        step.duration_ms = step.started_at.map(|started| millis(now.since(started)));
        step.finished_at = Some(now);
        Report {
            status: step.status,
            response: step.response,
            error: step.error,
            error_code: step.error_code,
            effect: step.effect,
            outcome_unknown: step.outcome_unknown,
        } = report;
    }

    /// `fault` is why the run could not even begin.
    pub async fn finish(self, redactor: &Redactor, fault: Option<String>) -> Result<(), StoreError> {
        let Self { services, claim, mut run, mut steps, records, first_unsaved, .. } = self;
        let failed = steps.iter().filter(|step| step.status == StepStatus::Failed);
        let lines = failed.map(|step| format!("step {}: {}", step.position, step.error.as_deref().unwrap_or_default()));
        let errors: Vec<String> = fault.into_iter().chain(lines).collect();
        let now = Timestamp::now();
        run.summary.succeeded = steps.iter().filter(|step| step.status == StepStatus::Success).count();
        run.summary.error = run.summary.total - run.summary.succeeded;
        run.error = (!errors.is_empty()).then(|| redactor.redact(&errors.join("\n")));
        run.duration_ms = run.started_at.map(|started| millis(now.since(started)));
        (run.finished_at, run.updated_at) = (Some(now), now);
        let kind;
        (run.status, kind) = match run.error {
            None => (RunStatus::Success, EventKind::WorkflowRunSucceeded),
            Some(_) => (RunStatus::Failed, EventKind::WorkflowRunFailed),
        };
        if let Some(error) = &run.error {
            tracing::warn!(email = %run.email_id, run = %run.id, error = ?&**error, "a workflow run failed");
        }
        if run.approval.is_none() && run.resumed_from.is_none() {
            METRICS.observe(TimedWork::Chain, now.since(records.email.received_at));
        }
        let ended = steps.split_off(first_unsaved);
        let close = move |tx: Tx| async move {
            if claim.release(&tx, None).await? {
                save_all(&tx, &ended).await?;
                runs::save(&tx, &run).await?;
                if run.status == RunStatus::Success {
                    runs::discard_outputs(&tx, &run).await?;
                }
                events::emit(&tx, run.workspace_id, kind, records.event_data(Some(&run))).await?;
            }
            Ok(())
        };
        services.store.write_until_available(close).await
    }
}

async fn save_all(tx: &Tx, steps: &[WorkflowStep]) -> Result<(), StoreError> {
    for step in steps {
        runs::save_step(tx, step).await?;
    }
    Ok(())
}
