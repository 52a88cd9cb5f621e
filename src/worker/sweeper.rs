//! Decides when it is safe to take an expired lease for the death of its worker.
//!
//! Leases also run out while the database is down or blocked, and when its clock steps forward. Each of those shows as
//! a gap in the database's time between two rounds, after which the living first get time to renew.

use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::POLL_EVERY;
use crate::model::Timestamp;
use crate::pipeline::maintenance::sweep;
use crate::pipeline::outage;
use crate::store::{Store, StoreError, Tx};
use crate::timeouts::TIMEOUTS;

/// What the rounds so far have seen of the database's clock.
#[derive(Clone, Copy, Default)]
struct ClockWatch {
    last_round_at: Option<Timestamp>,
    /// How many rounds in a row have followed another without a gap. Elapsed time would not serve, because the database
    /// may have been blocked for most of it.
    steady_rounds: u32,
}

/// Looks for expired leases and ended outages until `stop`. Every node does so, whatever its role, so that a stalled
/// run shows even when no worker is left.
pub async fn keep_sweeping(store: Store, stop: CancellationToken) {
    let mut watch = ClockWatch::default();
    while stop.run_until_cancelled(sleep(POLL_EVERY)).await.is_some() {
        match store.write(move |tx| round(tx, watch)).await {
            Ok(seen) => watch = seen,
            Err(error) => {
                watch.steady_rounds = 0;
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
    let watch = watch.after_round(tx.now());
    if watch.have_all_renewed() {
        sweep::sweep(&tx, tx.now()).await?;
    }
    outage::announce_ended(&tx).await.map(|()| watch)
}

impl ClockWatch {
    fn after_round(self, database_time: Timestamp) -> Self {
        let gap = self.last_round_at.map(|last| database_time.since(last).max(last.since(database_time)));
        // A shorter gap ends no lease that was renewed on time.
        let is_steady = gap.is_some_and(|gap| gap < POLL_EVERY + TIMEOUTS.lease / 2);
        let steady_rounds = if is_steady { self.steady_rounds.saturating_add(1) } else { 0 };
        Self { last_round_at: Some(database_time), steady_rounds }
    }

    fn have_all_renewed(self) -> bool {
        POLL_EVERY * self.steady_rounds >= TIMEOUTS.renew_every() + 3 * POLL_EVERY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Given the database's time at each round, in seconds, returns those of the rounds that sweep.
    fn sweeps(rounds: impl IntoIterator<Item = i64>) -> Vec<i64> {
        let mut watch = ClockWatch::default();
        let sweeps = |&second: &i64| {
            watch = watch.after_round(Timestamp::from_millis(second * 1000));
            watch.have_all_renewed()
        };
        rounds.into_iter().filter(sweeps).collect()
    }

    #[test]
    fn no_lease_is_ended_soon_after_a_pause_or_a_step_of_the_clock() {
        assert_eq!(sweeps((1..=9).chain(25..=33)), [8, 9, 32, 33]);
        assert_eq!(sweeps((101..=109).chain(10..=18)), [108, 109, 17, 18]);
    }

    #[test]
    fn a_pause_before_the_first_round_is_no_time_to_renew() {
        assert_eq!(sweeps(17..=25), [24, 25]);
    }

    #[test]
    fn a_short_pause_after_a_long_one_is_no_time_to_renew() {
        assert_eq!(sweeps([1, 2, 20].into_iter().chain(28..=34)), [34]);
    }

    #[test]
    fn a_slow_database_is_swept_all_the_same() {
        assert_eq!(sweeps((0..=40).step_by(5)), [35, 40]);
    }
}
