//! What follows a worker's death: a run is marked as stalled, and any other job is queued again.

use std::time::Duration;

use crate::model::{Mailbox, Timestamp, Transition, WebhookDelivery, WorkflowRun};
use crate::store::analyses::{self, AnalysisJob};
use crate::store::{StoreError, Tx, queue, runs};

/// From this death on, an e-mail comes back at a random moment. One that kills its worker then stops taking the
/// same innocent mail down with it each time.
const DEATHS_BEFORE_SCATTERING: u64 = 2;
const SCATTER: Duration = Duration::from_secs(10);

pub async fn sweep(tx: &Tx, now: Timestamp) -> Result<(), StoreError> {
    for analysis in queue::expire::<AnalysisJob>(tx, now).await? {
        let share = if analysis.deaths < DEATHS_BEFORE_SCATTERING { 0.0 } else { fastrand::f64() };
        analyses::count_death(tx, &analysis, now + SCATTER.mul_f64(share)).await?;
    }
    for mut run in queue::expire::<WorkflowRun>(tx, now).await? {
        if let Err(error) = run.apply(Transition::Stall, now) {
            tracing::error!(%error, run = %run.id, "a run that was not running had a lease");
            continue;
        }
        runs::save_stalled(tx, &run).await?;
        runs::announce(tx, &run).await?;
    }
    for delivery in queue::expire::<WebhookDelivery>(tx, now).await? {
        queue::schedule(tx, &delivery, now).await?;
    }
    for mailbox in queue::expire::<Mailbox>(tx, now).await? {
        queue::schedule(tx, &mailbox, now).await?;
    }
    Ok(())
}
