//! Sends a run's steps. Each call's `running` mark is on disk before its request leaves.

use std::sync::Arc;

use despacho_workflow::{Call, CheckResult, Response, Run, StepOutcome, StepReport, StepStatus};
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::attempt::StepAttempt;
use super::context::RunContext;
use super::driver::{RunMode, conclude, drive};
use super::history::{Histories, open_histories};
use super::journal::{Journal, StartedCall};
use super::leave::{Destinations, Exit, fail_unsent, leave};
use super::pause::{Pause, outdated_steps};
use crate::metrics::{METRICS, TimedWork};
use crate::model::{Timestamp, WorkflowRun, WorkflowStep};
use crate::services::Services;
use crate::store::queue::Claimed;
use crate::store::runs::RunRecords;
use crate::store::{Db, StoreError, Tx, runs, secrets, steps};

/// The mode that sends each request and keeps the journal.
struct Live<'a> {
    services: &'a Arc<Services>,
    context: &'a RunContext,
    record: WorkflowRun,
    journal: Journal<'a>,
    /// Cancelled when the server shuts down.
    stop: CancellationToken,
}

/// Why a worker leaves a run before its verdict.
enum Interruption {
    Exit(Exit),
    /// The run has been declared stalled, or a person has taken it over.
    ClaimLost,
    Store(StoreError),
}

/// The rows that a claimed run starts from.
struct StoredRun {
    context: RunContext,
    steps: Vec<WorkflowStep>,
    is_withdrawn: bool,
    /// Another run of the agent has been at work since this one's first answer.
    is_overtaken: bool,
}

#[tracing::instrument(level = "debug", skip_all, fields(run = %claimed.job.id, email = %claimed.job.email_id))]
pub async fn execute(
    services: Arc<Services>,
    mut claimed: Claimed<WorkflowRun>,
    stop: CancellationToken,
) -> anyhow::Result<()> {
    let mut stored = match StoredRun::of(&services, &mut claimed).await {
        Ok(stored) => stored,
        Err(error @ StoreError::Unreadable(_)) => return Ok(fail_unsent(&services, claimed, error).await?),
        Err(error) => return Err(error.into()),
    };
    let (mut run, histories) = match stored.open(&services, &claimed).await {
        Ok(opened) => opened,
        Err(error) => return Ok(fail_unsent(&services, claimed, error).await?),
    };

    let StoredRun { context, steps, .. } = stored;
    let Claimed { job: record, claim, .. } = claimed;
    let journal = Journal::new(&services, claim, &context.secrets, steps);
    let mut live = Live { services: &services, context: &context, record, journal, stop };
    let exit = match drive(&mut run, &histories, &mut live).await {
        Ok(verdict) => Exit::Finish(verdict),
        Err(Interruption::Exit(exit)) => exit,
        Err(Interruption::ClaimLost) => return Ok(()),
        Err(Interruption::Store(error)) => return Err(error.into()),
    };
    let destinations = Destinations::seen_by(&live.record, run.workflow(), live.journal.steps(), &exit);
    Ok(leave(&services, live.record, context.records.clone(), live.journal, exit, destinations).await?)
}

impl StoredRun {
    async fn of(services: &Services, claimed: &mut Claimed<WorkflowRun>) -> Result<Self, StoreError> {
        if let Some(known) = claimed.loaded.take()
            && let Ok(Some(stored)) = services.store.read_briefly(move |db| Self::if_unchanged(db, *known)).await
        {
            return Ok(stored);
        }
        let run = claimed.job.clone();
        services.store.write_until_available(move |tx| Self::load(tx, run)).await
    }

    /// The agent may have been changed or deleted while its model was reading.
    async fn if_unchanged(db: Db, RunRecords { records, steps }: RunRecords) -> Result<Option<Self>, StoreError> {
        let Some(workspace) = runs::workspace_if_unchanged(&db, &records).await? else { return Ok(None) };
        let secrets = secrets::of_workspace(&db, workspace.id).await?;
        let context = RunContext { workspace, records, secrets };
        Ok(Some(Self { context, steps, is_withdrawn: false, is_overtaken: false }))
    }

    async fn load(tx: Tx, run: WorkflowRun) -> Result<Self, StoreError> {
        let steps = steps::of_run(&tx, &run).await?;
        let answered = steps.iter().find(|step| step.read_only && step.status == StepStatus::Success);
        let is_overtaken = match answered.and_then(|step| step.started_at) {
            Some(since) => runs::is_overtaken(&tx, &run, since).await?,
            None => false,
        };
        Ok(Self {
            context: RunContext::of(&tx, &run).await?,
            steps,
            is_overtaken,
            is_withdrawn: runs::is_withdrawn(&tx, &run).await?,
        })
    }

    /// The run, and what is known of its steps from before a pause or from a run that it resumes.
    async fn open(&mut self, services: &Services, claimed: &Claimed<WorkflowRun>) -> anyhow::Result<(Run, Histories)> {
        let when = if claimed.job.backoff.is_some() { "while the run waited" } else { "before the run began" };
        anyhow::ensure!(!self.is_withdrawn, "the e-mail, its inbox or its agent was deleted {when}");
        let run = self.context.open(services, &claimed.job)?;
        if let Some(backoff) = &claimed.job.backoff {
            let outdated = outdated_steps(run.workflow(), &self.steps, backoff, self.is_overtaken, Timestamp::now());
            self.reset(services, claimed, outdated).await?;
        }
        let histories = open_histories(&services.vault, run.workflow(), &self.steps)?;
        Ok((run, histories))
    }

    async fn reset(
        &mut self,
        services: &Services,
        claimed: &Claimed<WorkflowRun>,
        positions: Vec<usize>,
    ) -> Result<(), StoreError> {
        if positions.is_empty() {
            return Ok(());
        }
        positions.iter().for_each(|&position| self.steps[position].reset());
        let reset: Vec<_> = positions.into_iter().map(|position| self.steps[position].clone()).collect();
        let claim = claimed.claim.clone();
        let save = move |tx: Tx| async move {
            if claim.lock_if_owner(&tx).await? {
                for step in &reset {
                    steps::save_reset(&tx, step).await?;
                }
            }
            Ok(())
        };
        services.store.write_until_available(save).await
    }
}

impl Live<'_> {
    async fn send(&mut self, run: &mut Run, started: &StartedCall) -> Result<StepOutcome, Interruption> {
        let attempt = match StepAttempt::prepare(self.services, self.context, self.record.pinned, run, started.at).await
        {
            Ok(attempt) => attempt,
            Err(refused) => {
                self.journal.note_request(started, refused.request);
                return Ok(refused.outcome);
            }
        };
        let is_marked = self.journal.mark_running(started, attempt.request()).await.map_err(Interruption::Store)?;
        if !is_marked {
            return Err(Interruption::ClaimLost);
        }
        let sent = attempt.send(self.journal.still_holds_claim());
        METRICS.time(TimedWork::Step, sent).await.ok_or(Interruption::ClaimLost)
    }
}

impl RunMode for Live<'_> {
    type Interruption = Interruption;

    fn decide(&mut self, run: &mut Run) -> Result<(), Interruption> {
        let must_wait = self.record.needs_decision();
        let state = &mut self.record.check_state;
        // After a write, a check such as "the bill is not there yet" would fail on the run's own work.
        let are_checks_due = state.is_outdated || !self.journal.steps().iter().any(WorkflowStep::has_had_effect);
        if (must_wait || are_checks_due)
            && let Some(look_up) = run.failed_look_up(!must_wait)
        {
            run.break_off(look_up);
            return Ok(());
        }
        let results = if are_checks_due { run.failed_checks(&Timestamp::now().to_string()) } else { Vec::new() };
        let failed: Vec<_> = results.into_iter().filter_map(CheckResult::into_failure).collect();
        if must_wait || failed.iter().any(|check| !state.shown.contains(&check.digest)) {
            return Err(Interruption::Exit(Exit::WaitForApproval(failed)));
        }
        state.is_outdated = false;
        run.go_on();
        Ok(())
    }

    fn pass_over(&mut self, position: usize, report: StepReport) {
        self.journal.end_step(position, report);
    }

    /// A step keeps the record of when it was sent. Only a loop whose last item a person has confirmed still has to end.
    fn replay(&mut self, run: &mut Run, call: Call, response: Response) {
        let report = conclude(run, StepOutcome::Known(response));
        if !run.is_within_step() && self.journal.steps()[call.position].status != StepStatus::Success {
            self.journal.end_step(call.position, report);
        }
    }

    async fn call(&mut self, run: &mut Run, call: Call) -> Result<(), Interruption> {
        if self.stop.is_cancelled() && run.workflow().steps()[call.position].may_take_long() {
            let pause = Pause::for_restart(call, self.record.backoff.as_ref(), Timestamp::now());
            return Err(Interruption::Exit(Exit::Pause(pause)));
        }
        let started = StartedCall::now(run, call);
        let span = tracing::debug_span!("step", position = call.position, index = call.index);
        let outcome = self.send(run, &started).instrument(span).await?;
        let mut report = conclude(run, outcome);
        let policy = self.context.records.agent.rules.retry.as_ref().filter(|_| self.record.pinned);
        let step = &run.workflow().steps()[call.position];
        let pause = Pause::after(call, step, &report, policy, self.record.backoff.as_ref(), Timestamp::now());
        if pause.is_some() {
            report.status = StepStatus::Pending;
        }
        self.journal.conclude(run, started, report);
        pause.map_or(Ok(()), |pause| Err(Interruption::Exit(Exit::Pause(pause))))
    }
}
