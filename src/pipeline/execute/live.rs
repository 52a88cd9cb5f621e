//! Sends a run's steps. Each step's `running` mark is on disk before its request leaves.

use std::collections::BTreeMap;
use std::sync::Arc;

use despacho_workflow::{Response, Run, StepOutcome, StepReport};
use tracing::Instrument;

use super::attempt::StepAttempt;
use super::context::RunContext;
use super::driver::{RunMode, drive};
use super::journal::{self, Journal};
use crate::metrics::{METRICS, TimedWork};
use crate::model::{WorkflowRun, WorkflowStep};
use crate::services::Services;
use crate::store::queue::Claimed;
use crate::store::{StoreError, Tx, emails, runs};

/// The mode that sends each request and keeps the journal.
struct Live<'a> {
    services: &'a Arc<Services>,
    context: &'a RunContext,
    journal: Journal<'a>,
}

/// Why a worker leaves a run unfinished.
enum Interruption {
    /// The run has been declared stalled, or a person has taken it over.
    ClaimLost,
    Store(StoreError),
}

/// The rows that a claimed run starts from.
struct StoredRun {
    context: RunContext,
    steps: Vec<WorkflowStep>,
    is_withdrawn: bool,
}

#[tracing::instrument(level = "debug", skip_all, fields(run = %claimed.job.id, email = %claimed.job.email_id))]
pub async fn execute(services: Arc<Services>, claimed: Claimed<WorkflowRun>) -> anyhow::Result<()> {
    let record = claimed.job.clone();
    let stored = match services.store.write_until_available(move |tx| StoredRun::load(tx, record)).await {
        Ok(stored) => stored,
        Err(error @ StoreError::Unreadable(_)) => return Ok(journal::fail_unsent(&services, claimed, error).await?),
        Err(error) => return Err(error.into()),
    };
    let (mut run, inherited) = match stored.open(&services, &claimed.job) {
        Ok(opened) => opened,
        Err(error) => return Ok(journal::fail_unsent(&services, claimed, error).await?),
    };

    let journal = Journal::new(&services, claimed, stored.steps, stored.context.records.clone());
    let mut live = Live { services: &services, context: &stored.context, journal };
    match drive(&mut run, inherited, &mut live).await {
        Ok(verdict) => Ok(live.journal.finish(verdict).await?),
        Err(Interruption::ClaimLost) => Ok(()),
        Err(Interruption::Store(error)) => Err(error.into()),
    }
}

impl StoredRun {
    async fn load(tx: Tx, run: WorkflowRun) -> Result<Self, StoreError> {
        Ok(Self {
            context: RunContext::of(&tx, &run).await?,
            steps: runs::steps(&tx, &run).await?,
            is_withdrawn: emails::is_withdrawn(&tx, run.workspace_id, run.email_id).await?,
        })
    }

    /// The run, and the responses that it inherits from one that it resumes.
    fn open(&self, services: &Services, record: &WorkflowRun) -> anyhow::Result<(Run, BTreeMap<usize, Response>)> {
        anyhow::ensure!(!self.is_withdrawn, "the e-mail or its inbox was deleted before the run began");
        Ok((self.context.open(services, record)?, services.vault.open_outputs(&self.steps)?))
    }
}

impl Live<'_> {
    async fn send(&mut self, run: &mut Run, position: usize) -> Result<StepOutcome, Interruption> {
        let started = self.journal.start(position);
        let is_pinned = self.journal.run().pinned;
        let attempt = match StepAttempt::prepare(self.services, self.context, is_pinned, run, started).await {
            Ok(attempt) => attempt,
            Err(refused) => {
                self.journal.note_request(position, refused.request);
                return Ok(refused.outcome);
            }
        };
        let is_marked = self.journal.mark_running(position, attempt.request()).await.map_err(Interruption::Store)?;
        if !is_marked {
            return Err(Interruption::ClaimLost);
        }
        let sent = attempt.send(self.journal.still_holds_claim());
        METRICS.time(TimedWork::Step, sent).await.ok_or(Interruption::ClaimLost)
    }
}

impl RunMode for Live<'_> {
    type Interruption = Interruption;

    async fn call(&mut self, run: &mut Run, position: usize) -> Result<StepOutcome, Interruption> {
        self.send(run, position).instrument(tracing::debug_span!("step", position)).await
    }

    fn record(&mut self, run: &Run, position: usize, report: StepReport) {
        self.journal.conclude(position, report, run.response_of(position));
    }
}
