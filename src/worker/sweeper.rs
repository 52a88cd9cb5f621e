//! Decides when it is safe to take an expired lease for the death of its worker.
//!
//! Leases also run out while the database is down or blocked, and when its clock steps forward. Each of those shows as
//! a gap in the database's time between two rounds, after which the living first get time to renew.

use std::time::{Duration, Instant};

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::POLL_EVERY;
use crate::model::Timestamp;
use crate::pipeline::maintenance::sweep;
use crate::pipeline::outage;
use crate::store::{Store, StoreError, Tx};
use crate::timeouts::TIMEOUTS;

/// What the rounds so far have seen of the database's clock.
#[derive(Clone, Copy)]
struct ClockWatch {
    last_round_at: Option<Timestamp>,
    /// Since when there has been no gap. A node that has just started cannot know, so it begins with its start.
    steady_since: Instant,
}

/// Looks for expired leases and ended outages until `stop`. Every node does so, whatever its role, so that a stalled
/// run shows even when no worker is left.
pub async fn keep_sweeping(store: Store, stop: CancellationToken) {
    let mut watch = ClockWatch { last_round_at: None, steady_since: Instant::now() };
    while stop.run_until_cancelled(sleep(POLL_EVERY)).await.is_some() {
        match store.write(move |tx| round(tx, watch)).await {
            Ok(seen) => watch = seen,
            Err(error) => {
                watch.steady_since = Instant::now();
                tracing::warn!(%error, "cannot look for expired leases");
            }
        }
    }
}

async fn round(tx: Tx, watch: ClockWatch) -> Result<ClockWatch, StoreError> {
    let set_back = watch.last_round_at.map(|last| last.since(tx.now())).unwrap_or_default();
    if set_back > POLL_EVERY {
        // Each node does this. At worst a retry then comes early, which is better than days late.
        tracing::warn!(seconds = set_back.as_secs(), "the clock was set back, and so are the jobs that wait");
        sweep::set_back_jobs(&tx, set_back).await?;
    }
    let watch = watch.after_round(tx.now(), Instant::now());
    if watch.have_all_renewed(Instant::now()) {
        sweep::sweep(&tx, tx.now()).await?;
    }
    outage::announce_ended(&tx).await.map(|()| watch)
}

impl ClockWatch {
    fn after_round(self, database_time: Timestamp, now: Instant) -> Self {
        let gap =
            self.last_round_at.map_or(Duration::ZERO, |last| database_time.since(last).max(last.since(database_time)));
        // A shorter gap ends no lease that was renewed on time.
        let is_steady = gap < POLL_EVERY + TIMEOUTS.lease / 2;
        Self { last_round_at: Some(database_time), steady_since: if is_steady { self.steady_since } else { now } }
    }

    fn have_all_renewed(self, now: Instant) -> bool {
        now.duration_since(self.steady_since) > TIMEOUTS.renew_every() + 3 * POLL_EVERY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_lease_is_ended_soon_after_a_start_a_pause_or_a_step_of_the_clock() {
        let start = Instant::now();
        let mut watch = ClockWatch { last_round_at: None, steady_since: start };
        let mut sweeps = |(elapsed, clock): (u64, i64)| {
            let now = start + Duration::from_secs(elapsed);
            watch = watch.after_round(Timestamp::from_millis(clock * 1000), now);
            watch.have_all_renewed(now)
        };
        assert_eq!([(1, 1), (7, 7), (8, 8)].map(&mut sweeps), [false, false, true]);
        assert_eq!([(25, 25), (32, 32), (33, 33)].map(&mut sweeps), [false, false, true]);
        assert_eq!([(34, 94), (41, 101), (42, 102)].map(&mut sweeps), [false, false, true]);
        assert_eq!([(43, 43), (50, 50), (51, 51)].map(&mut sweeps), [false, false, true]);
    }
}
