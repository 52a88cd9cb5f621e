//! Stores a run's progress.
//! A call's result commits together with the next call's `running` mark, so each request costs one sync to disk.

use std::collections::BTreeSet;
use std::sync::Arc;

use despacho_workflow::{Call, Effect, RecordedRequest, Request, Run, StepReport, StepStatus};
use tokio::time::Instant;

use crate::metrics::METRICS;
use crate::model::{Secret, Timestamp, WorkflowCall, WorkflowRun, WorkflowStep, millis};
use crate::services::Services;
use crate::store::queue::Claim;
use crate::store::{StoreError, Tx, Write, secrets, steps};
use crate::timeouts::TIMEOUTS;
use crate::vault::SealPurpose;

/// Tracks the steps of a claimed run, and writes them to the store while the claim holds.
pub struct Journal<'a> {
    services: &'a Services,
    claim: Claim,
    secrets: &'a [Secret],
    /// Without their calls, of which only the unsaved ones are kept.
    steps: Vec<WorkflowStep>,
    unsaved_steps: BTreeSet<usize>,
    unsaved_calls: Vec<WorkflowCall>,
    /// A time no later than the last commit that confirmed this worker's claim on the run.
    confirmed_at: Instant,
}

/// The call that is being made.
pub struct StartedCall {
    call: Call,
    item_digest: Option<String>,
    pub at: Timestamp,
}

/// The steps and calls that have changed since the last commit.
#[derive(Clone)]
pub struct Changes {
    steps: Vec<WorkflowStep>,
    calls: Vec<WorkflowCall>,
}

impl<'a> Journal<'a> {
    pub fn new(services: &'a Services, claim: Claim, secrets: &'a [Secret], mut steps: Vec<WorkflowStep>) -> Self {
        steps.iter_mut().for_each(|step| step.calls = Vec::new());
        let (unsaved_steps, unsaved_calls) = Default::default();
        Self { services, claim, secrets, steps, unsaved_steps, unsaved_calls, confirmed_at: Instant::now() }
    }

    pub fn steps(&self) -> &[WorkflowStep] {
        &self.steps
    }

    pub fn close(mut self) -> (Claim, Changes) {
        let changes = self.take_changes();
        (self.claim, changes)
    }

    fn take_changes(&mut self) -> Changes {
        let steps = std::mem::take(&mut self.unsaved_steps).into_iter().map(|position| self.steps[position].clone());
        Changes { steps: steps.collect(), calls: std::mem::take(&mut self.unsaved_calls) }
    }

    /// Stores the call as `running`, and returns false if it must not be sent. A worker whose run was declared stalled
    /// still stores what it knows but starts nothing new, because a person may be acting on that run by now.
    pub async fn mark_running(&mut self, started: &StartedCall, request: &Request) -> Result<bool, StoreError> {
        let ended = self.take_changes();
        let step = self.note_request(started, request.record.clone());
        step.status = StepStatus::Running;
        step.effect = if step.read_only { Effect::None } else { Effect::Unknown };
        let call = started.call.index.map(|index| step.split_off_call(index, started.item_digest.clone()));
        let next = Changes { steps: vec![step.clone()], calls: Vec::from_iter(call) };
        let secret_uses = self.secret_uses(request, started.at);
        self.confirmed_at = Instant::now();
        let store = &self.services.store;
        if store.is_remote() && ended.calls.is_empty() && next.calls.is_empty() {
            let mark = steps::update_of(&next.steps[0], started.at);
            let others = ended.steps.iter().map(|step| steps::update_of(step, started.at)).chain(secret_uses.clone());
            if steps::try_mark_running(store, &self.claim, mark, others.collect()).await {
                return Ok(true);
            }
        }
        let claim = self.claim.clone();
        // The transaction is cloned for each try.
        let (ended, next) = (Arc::new(ended), Arc::new(next));
        let mark = move |tx: Tx| async move {
            let holds_claim = claim.confirm(&tx).await?;
            if holds_claim || claim.lock_if_owner(&tx).await? {
                ended.save(&tx).await?;
            }
            if holds_claim {
                next.save(&tx).await?;
                for write in secret_uses {
                    tx.defer(write).await?;
                }
            }
            Ok(holds_claim)
        };
        store.write_until_available(mark).await
    }

    /// In the order of their keys, so that two runs cannot lock them in opposite orders.
    fn secret_uses(&self, request: &Request, now: Timestamp) -> Vec<Write> {
        let used = request.secrets_used.iter().filter_map(|key| self.secrets.iter().find(|secret| secret.key == *key));
        used.filter_map(|secret| secrets::use_of(secret, now)).collect()
    }

    /// Puts the request in place of what the step holds of an earlier call or try.
    pub fn note_request(&mut self, started: &StartedCall, request: RecordedRequest) -> &mut WorkflowStep {
        let step = &mut self.steps[started.call.position];
        let first_call_at = step.started_at.filter(|_| started.call.index > Some(0));
        step.reset();
        step.started_at = first_call_at.or(Some(started.at));
        step.request = request;
        step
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

    /// Notes how a call ended, to be stored with the next commit. A report that is `pending` is of a call that will be
    /// made again.
    pub fn conclude(&mut self, run: &Run, StartedCall { call, item_digest, at }: StartedCall, report: StepReport) {
        count(&report);
        let vault = &self.services.vault;
        let response = run.last_response().filter(|_| report.status == StepStatus::Success);
        let now = Timestamp::now();
        let step = &mut self.steps[call.position];
        step.apply(report);
        step.finished_at = Some(now);
        step.duration_ms = Some(millis(now.since(at)));
        if let Some(index) = call.index {
            let mut ended = step.split_off_call(index, item_digest);
            ended.output = response.map(|response| vault.seal_versioned(SealPurpose::CallOutput(ended.id), response));
            self.unsaved_calls.push(ended);
            step.duration_ms = step.started_at.map(|started| millis(now.since(started)));
        } else {
            step.output = response.map(|response| vault.seal_versioned(SealPurpose::StepOutput(step.id), response));
        }
        if run.is_within_step() {
            step.status = StepStatus::Pending;
        }
        if step.status == StepStatus::Pending {
            step.finished_at = None;
        }
        self.unsaved_steps.insert(call.position);
    }

    /// Notes that a step has ended without a call of this worker's.
    pub fn end_step(&mut self, position: usize, report: StepReport) {
        count(&report);
        let step = &mut self.steps[position];
        let now = Timestamp::now();
        if report.error_code.is_some() {
            step.started_at.get_or_insert(now);
        }
        step.apply(report);
        step.finished_at = Some(now);
        step.duration_ms = step.started_at.map(|started| millis(now.since(started)));
        self.unsaved_steps.insert(position);
    }
}

impl StartedCall {
    pub fn now(run: &Run, call: Call) -> Self {
        Self { call, item_digest: run.item_digest(), at: Timestamp::now() }
    }
}

impl Changes {
    /// Also [discards](steps::discard_outputs) the run's outputs.
    pub async fn save_without_outputs(mut self, tx: &Tx, run: &WorkflowRun) -> Result<(), StoreError> {
        self.steps.iter_mut().for_each(|step| step.output = None);
        self.save(tx).await?;
        match &self.steps[..] {
            [last] => steps::discard_other_outputs(tx, run, last).await,
            _ => steps::discard_outputs(tx, run).await,
        }
    }

    pub async fn save(&self, tx: &Tx) -> Result<(), StoreError> {
        for step in &self.steps {
            steps::save(tx, step).await?;
        }
        for call in &self.calls {
            steps::save_call(tx, call).await?;
        }
        Ok(())
    }
}

fn count(report: &StepReport) {
    let outcome = match report.status {
        _ if report.outcome_unknown => "unknown",
        StepStatus::Pending => "retried",
        status => status.into(),
    };
    METRICS.steps.with_label_values(&[outcome]).inc();
}
