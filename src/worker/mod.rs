//! Claims jobs and runs the pipeline's stages on them.

mod dispatch;
mod heartbeat;
mod sweeper;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use self::dispatch::dispatch;
pub use self::heartbeat::Heartbeat;
pub use self::sweeper::keep_sweeping;
use crate::intake::mailbox;
use crate::model::{Backtest, Mailbox, OutgoingMail, Timestamp, WebhookDelivery, WorkflowRun};
use crate::pipeline::maintenance::{remind, retain};
use crate::pipeline::{analyse, backtest, deliver, execute, notify};
use crate::scheduler::slots::{Assignment, WorkerSlots};
use crate::services::Services;
use crate::store::analyses::{self, AnalysisJob};
use crate::store::queue::{Claimed, Job};

/// How often the queue is polled. Polling is only a fallback, because commits wake the workers.
const POLL_EVERY: Duration = Duration::from_secs(1);
const LONGEST_NOTICE_PAUSE: Duration = Duration::from_secs(300);
const MAINTENANCE_EVERY: Duration = Duration::from_secs(30);

/// A kind of queued job that a worker can run, with its slots and the function that does its work.
trait JobHandler: Job + Sized {
    /// Whether a job may be dropped halfway and begun again.
    const IS_REPEATABLE: bool;
    /// How many of a partition's jobs one commit may claim.
    const MAX_CLAIMS_PER_COMMIT: usize = usize::MAX;

    fn slots(services: &Services) -> WorkerSlots<Self>;

    /// A job that is not repeatable watches `stop` itself, and leaves where it safely can.
    fn work(
        services: Arc<Services>,
        claimed: Claimed<Self>,
        stop: CancellationToken,
    ) -> impl Future<Output = anyhow::Result<()>> + Send;
}

impl JobHandler for AnalysisJob {
    const IS_REPEATABLE: bool = true;
    /// The limit is low because, with a quick model, a backlog of analyses would starve their own runs of the store.
    const MAX_CLAIMS_PER_COMMIT: usize = 4;

    fn slots(services: &Services) -> WorkerSlots<Self> {
        services.analysis_slots.clone()
    }

    async fn work(services: Arc<Services>, claimed: Claimed<Self>, _: CancellationToken) -> anyhow::Result<()> {
        analyse::analyse(services, claimed).await
    }
}

impl JobHandler for WorkflowRun {
    const IS_REPEATABLE: bool = false;

    fn slots(services: &Services) -> WorkerSlots<Self> {
        services.run_slots.clone()
    }

    async fn work(services: Arc<Services>, claimed: Claimed<Self>, stop: CancellationToken) -> anyhow::Result<()> {
        execute::execute(services, claimed, stop).await
    }
}

impl JobHandler for WebhookDelivery {
    const IS_REPEATABLE: bool = true;

    fn slots(_: &Services) -> WorkerSlots<Self> {
        WorkerSlots::new(1024, 8)
    }

    async fn work(services: Arc<Services>, claimed: Claimed<Self>, _: CancellationToken) -> anyhow::Result<()> {
        deliver::deliver(services, claimed).await
    }
}

impl JobHandler for Mailbox {
    const IS_REPEATABLE: bool = true;

    fn slots(_: &Services) -> WorkerSlots<Self> {
        WorkerSlots::new(2048, usize::MAX)
    }

    async fn work(services: Arc<Services>, claimed: Claimed<Self>, _: CancellationToken) -> anyhow::Result<()> {
        mailbox::watch(services, claimed).await
    }
}

impl JobHandler for Backtest {
    const IS_REPEATABLE: bool = true;

    fn slots(_: &Services) -> WorkerSlots<Self> {
        WorkerSlots::new(16, 2)
    }

    async fn work(services: Arc<Services>, claimed: Claimed<Self>, _: CancellationToken) -> anyhow::Result<()> {
        backtest::run(services, claimed).await
    }
}

impl JobHandler for OutgoingMail {
    const IS_REPEATABLE: bool = true;

    fn slots(_: &Services) -> WorkerSlots<Self> {
        WorkerSlots::new(8, 2)
    }

    async fn work(services: Arc<Services>, claimed: Claimed<Self>, _: CancellationToken) -> anyhow::Result<()> {
        notify::send::send(services, claimed).await
    }
}

/// Works on a backtest that this process has started, as a worker would.
pub async fn run_backtest(services: Arc<Services>, claimed: Claimed<Backtest>) {
    let slot = Backtest::slots(&services).take(claimed.job.workspace_id);
    dispatch::work_under_lease(services, Assignment { slot, claimed }, CancellationToken::new()).await;
}

/// Watches the mailboxes until `stop`. It is separate from [`run`] because it belongs to intake.
pub async fn read_mailboxes(services: Arc<Services>, stop: CancellationToken) {
    dispatch::<Mailbox>(&services, &stop).await;
}

/// Works on all other jobs, and on maintenance. Returns after `stop`, once the runs in flight have finished.
pub async fn run(services: Arc<Services>, stop: CancellationToken) {
    if let Err(error) = services.store.write(|tx| async move { analyses::release_unpriced(&tx).await }).await {
        tracing::warn!(%error, "mail held for want of a price will be looked at later");
    }
    tokio::join!(
        dispatch::<AnalysisJob>(&services, &stop),
        dispatch::<WorkflowRun>(&services, &stop),
        dispatch::<WebhookDelivery>(&services, &stop),
        dispatch::<Backtest>(&services, &stop),
        stop.run_until_cancelled(run_maintenance(&services)),
        mail_users(&services, &stop),
    );
}

async fn mail_users(services: &Arc<Services>, stop: &CancellationToken) {
    if services.mail_relay.is_some() {
        tokio::join!(dispatch::<OutgoingMail>(services, stop), stop.run_until_cancelled(keep_notifying(services)));
    }
}

/// The pause doubles for as long as runs keep coming, so that an import does not flood the approvers' mailboxes.
async fn keep_notifying(services: &Arc<Services>) -> Infallible {
    let mut pause = POLL_EVERY;
    loop {
        let (for_notices, for_digests) = (services.clone(), services.clone());
        let announced = services.store.write(|tx| notify::approvers::announce(tx, for_notices)).await;
        let reminded = services.store.write(|tx| notify::approvers::remind(tx, for_digests)).await;
        pause = if matches!(announced, Ok(true)) { (pause * 2).min(LONGEST_NOTICE_PAUSE) } else { POLL_EVERY * 2 };
        if let Err(error) = announced.and(reminded) {
            tracing::warn!(%error, "the mail to approvers could not be queued");
        }
        sleep(pause).await;
    }
}

async fn run_maintenance(services: &Services) -> Infallible {
    loop {
        if let Err(error) = retain::retain(services, Timestamp::now()).await {
            tracing::warn!(error = format!("{error:#}"), "retention could not finish");
        }
        if let Err(error) = services.store.write(remind::remind).await {
            tracing::warn!(%error, "the reminders could not be queued");
        }
        sleep(MAINTENANCE_EVERY).await;
    }
}
