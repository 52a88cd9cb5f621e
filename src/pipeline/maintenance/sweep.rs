//! Recovers the jobs of workers that died: a run is marked as stalled, and any other job is queued again.

use std::time::Duration;

use crate::model::{Backtest, Mailbox, OutgoingMail, Timestamp, Transition, WebhookDelivery, WorkflowRun};
use crate::store::analyses::{self, AnalysisJob};
use crate::store::queue::Job;
use crate::store::{StoreError, Tx, queue, runs, steps};

/// An e-mail whose worker has already died this often is retried after a random delay. An e-mail that crashes its
/// worker then no longer interrupts the same other e-mails each time.
const DEATHS_BEFORE_JITTER: u64 = 2;
const MAX_JITTER: Duration = Duration::from_secs(10);

pub async fn sweep(tx: &Tx, now: Timestamp) -> Result<(), StoreError> {
    for analysis in queue::expire::<AnalysisJob>(tx, now).await? {
        let share = if analysis.deaths < DEATHS_BEFORE_JITTER { 0.0 } else { fastrand::f64() };
        analyses::count_death(tx, &analysis, now + MAX_JITTER.mul_f64(share)).await?;
    }
    for mut run in queue::expire::<WorkflowRun>(tx, now).await? {
        if let Err(error) = run.apply(Transition::Stall, now) {
            tracing::error!(%error, run = %run.id, "a run that was not running had a lease");
            continue;
        }
        runs::save_status(tx, &run).await?;
        steps::mark_in_doubt(tx, &run).await?;
        runs::emit_status_event(tx, &run).await?;
    }
    requeue::<WebhookDelivery>(tx, now).await?;
    requeue::<Mailbox>(tx, now).await?;
    requeue::<Backtest>(tx, now).await?;
    requeue::<OutgoingMail>(tx, now).await
}

async fn requeue<T: Job>(tx: &Tx, now: Timestamp) -> Result<(), StoreError> {
    for job in queue::expire::<T>(tx, now).await? {
        queue::schedule(tx, &job, now).await?;
    }
    Ok(())
}

/// Moves the times at which jobs are due back with the clock, or they would wait for as long as it had been ahead.
pub async fn set_back_jobs(tx: &Tx, step: Duration) -> Result<(), StoreError> {
    queue::set_back::<AnalysisJob>(tx, step).await?;
    queue::set_back::<WorkflowRun>(tx, step).await?;
    queue::set_back::<WebhookDelivery>(tx, step).await?;
    queue::set_back::<Mailbox>(tx, step).await?;
    queue::set_back::<Backtest>(tx, step).await?;
    queue::set_back::<OutgoingMail>(tx, step).await
}
