//! Limits how many jobs of one kind a process works on, and shares those slots between partitions.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;
use tokio::sync::mpsc::UnboundedSender;

use crate::store::Tx;
use crate::store::queue::{Claimed, Job};

/// Once a partition has this many jobs in flight its new ones are queued, so that a burst starts at a backlog's pace.
const HAND_OVER_BELOW: usize = 32;

/// A process's capacity for one kind of job, shared fairly between partitions such as workspaces.
pub struct WorkerSlots<T: Job>(Arc<Shared<T>>);

/// The capacity that one running job occupies, which is free again once this is dropped.
pub struct Slot<T: Job> {
    shared: Arc<Shared<T>>,
    partition: T::Partition,
}

/// A claimed job, with the slot that it occupies until its work ends.
pub struct Assignment<T: Job> {
    pub slot: Slot<T>,
    pub claimed: Claimed<T>,
}

/// A slot for a job that is being made, and the way to the worker that will run it.
pub struct Handover<T: Job> {
    slot: Slot<T>,
    channel: UnboundedSender<Assignment<T>>,
}

impl<T: Job> Handover<T> {
    /// The transaction has to be awaited to its end, or the job is left claimed as if its worker had died.
    pub fn send_after_commit(self, tx: &Tx, claimed: Claimed<T>) {
        tx.after_commit(move || drop(self.channel.send(Assignment { slot: self.slot, claimed })));
    }
}

/// The limits and state that all clones of a [`WorkerSlots`] and its slots share.
struct Shared<T: Job> {
    total: usize,
    max_per_partition: usize,
    state: Mutex<State<T>>,
    freed: Notify,
}

/// How many slots each partition has taken, and the channel that hands new jobs to the worker.
struct State<T: Job> {
    taken: HashMap<T::Partition, usize>,
    /// `None` while new jobs have to be queued.
    handover: Option<UnboundedSender<Assignment<T>>>,
}

impl<T: Job> WorkerSlots<T> {
    pub fn new(total: usize, max_per_partition: usize) -> Self {
        let state = Mutex::new(State { taken: HashMap::new(), handover: None });
        Self(Arc::new(Shared { total, max_per_partition, state, freed: Notify::new() }))
    }

    /// Sends new jobs straight to that channel. With `None` they are queued, as they must be while older ones wait.
    pub fn hand_over_to(&self, channel: Option<UnboundedSender<Assignment<T>>>) {
        self.0.state().handover = channel;
    }

    /// Takes a slot for a new job that can begin here at once. Such a job is stored as claimed, which saves the claim's
    /// own commit.
    pub fn reserve(&self, partition: T::Partition) -> Option<Handover<T>> {
        if self.in_flight_for(partition) >= HAND_OVER_BELOW || self.capacity_for(partition, 1) == 0 {
            return None;
        }
        // The slot is taken before the channel is looked up, so that a worker that is stopping either has withdrawn its
        // channel or waits for this job.
        let slot = self.take(partition);
        let channel = self.0.state().handover.clone()?;
        Some(Handover { slot, channel })
    }

    pub fn in_flight_for(&self, partition: T::Partition) -> usize {
        self.0.state().taken.get(&partition).copied().unwrap_or(0)
    }

    /// How many more jobs the partition may start now, when `partitions_waiting` (itself included) are still to be
    /// served.
    pub fn capacity_for(&self, partition: T::Partition, partitions_waiting: usize) -> usize {
        let under_limit = self.0.max_per_partition.saturating_sub(self.in_flight_for(partition));
        let taken = &self.0.state().taken;
        let in_flight = T::GROUPS.iter().map(|is_same_group| {
            taken.iter().filter(|(other, _)| is_same_group(partition, **other)).map(|(_, count)| count).sum()
        });
        allowance(in_flight, self.0.total.saturating_sub(taken.values().sum()), partitions_waiting).min(under_limit)
    }

    pub fn take(&self, partition: T::Partition) -> Slot<T> {
        *self.0.state().taken.entry(partition).or_default() += 1;
        Slot { shared: self.0.clone(), partition }
    }

    /// Waits until a slot is freed, or returns at once if one was since the last call. Only one task may wait at a
    /// time.
    pub async fn wait_for_free_slot(&self) {
        self.0.freed.notified().await;
    }

    pub async fn wait_until_idle(&self) {
        while !self.0.state().taken.is_empty() {
            self.wait_for_free_slot().await;
        }
    }
}

impl<T: Job> Clone for WorkerSlots<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Job> Shared<T> {
    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Job> Drop for Slot<T> {
    fn drop(&mut self) {
        let taken = &mut self.shared.state().taken;
        match taken.get_mut(&self.partition) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(taken.remove(&self.partition)),
        }
        self.shared.freed.notify_one();
    }
}

/// How many jobs a partition may start. It stops once it has as many in flight as there are free slots. One workspace
/// can therefore fill half of the slots and a second half of the rest, and a newcomer finds room however slow the
/// others' models or ERPs are. `in_flight` has a count for each of the partition's groups, and a narrower group is held
/// to the same rule within what the wider one may have.
fn allowance(in_flight: impl IntoIterator<Item = usize>, free: usize, partitions_waiting: usize) -> usize {
    let ceiling = in_flight.into_iter().fold(free, |room, count| room.saturating_sub(count).div_ceil(2));
    ceiling.min(free.div_ceil(partitions_waiting))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{EmailId, Id, InboxId, WorkspaceId};
    use crate::store::analyses::AnalysisJob;
    use crate::store::tests::fixture;
    use crate::store::{StoreError, queue};

    impl WorkerSlots<AnalysisJob> {
        async fn add(&self, tx: &Tx, partition: WorkspaceId, job: AnalysisJob) -> Result<(), StoreError> {
            let Some(handover) = self.reserve(partition) else { return queue::insert_due(tx, &job).await };
            queue::insert_claimed(tx, job).await.map(|claimed| handover.send_after_commit(tx, claimed))
        }
    }

    fn analysis(workspace_id: WorkspaceId) -> AnalysisJob {
        AnalysisJob {
            id: EmailId::new(),
            workspace_id,
            inbox_id: InboxId::new(),
            agent_run_id: None,
            deaths: 0,
            retries: 0,
            held: None,
            is_counted: false,
        }
    }

    #[tokio::test]
    async fn only_the_start_of_a_burst_is_handed_over() {
        let (fixture, slots) = (fixture().await, WorkerSlots::<AnalysisJob>::new(512, usize::MAX));
        let (sender, _begun) = tokio::sync::mpsc::unbounded_channel();
        slots.hand_over_to(Some(sender));
        let partitions = [WorkspaceId::new(), WorkspaceId::new()];
        for partition in [partitions[0]; 50].into_iter().chain([partitions[1]]) {
            let slots = slots.clone();
            fixture
                .store
                .write(move |tx| async move { slots.add(&tx, partition, analysis(partition)).await })
                .await
                .unwrap();
        }
        assert_eq!(partitions.map(|partition| slots.in_flight_for(partition)), [32, 1]);
    }

    #[tokio::test]
    async fn a_job_is_handed_over_only_with_a_worker_a_slot_and_a_commit() {
        let (fixture, slots, partition) =
            (fixture().await, WorkerSlots::<AnalysisJob>::new(4, usize::MAX), WorkspaceId::new());
        let add = async |commits: bool| {
            let (slots, job) = (slots.clone(), analysis(partition));
            let id = job.id;
            let work = move |tx: Tx| async move {
                slots.add(&tx, partition, job).await?;
                commits.then_some(id).ok_or(StoreError::Superseded)
            };
            fixture.store.write(work).await
        };
        let before_the_worker = add(true).await.unwrap();
        let (sender, mut begun) = tokio::sync::mpsc::unbounded_channel();
        slots.hand_over_to(Some(sender));
        add(false).await.unwrap_err();
        assert_eq!(slots.in_flight_for(partition), 0);
        let [first, second, past_half] = [add(true).await, add(true).await, add(true).await].map(Result::unwrap);

        let begun: Vec<_> = std::iter::from_fn(|| begun.try_recv().ok()).collect();
        assert_eq!(Vec::from_iter(begun.iter().map(|each| each.claimed.job.id)), [first, second]);
        let claim = begun[0].claimed.claim.clone();
        assert!(fixture.store.write(|tx| async move { claim.renew(&tx).await }).await.unwrap());
        let queued = fixture
            .store
            .write(move |tx| async move { queue::claim::<AnalysisJob>(&tx, partition, 9, tx.now()).await });
        let mut queued = Vec::from_iter(queued.await.unwrap().iter().map(|claimed| claimed.job.id));
        queued.sort();
        assert_eq!(queued, [before_the_worker, past_half]);
        drop(begun);
        slots.wait_until_idle().await;
    }

    #[test]
    fn a_flooded_partition_stops_at_half() {
        assert_eq!(allowance([0], 100, 1), 50);
        assert_eq!(allowance([50], 50, 1), 0);
        assert_eq!(allowance([49], 51, 1), 1);
    }

    #[test]
    fn a_newcomer_gets_a_slot_while_any_is_free() {
        assert_eq!(allowance([0], 50, 2), 25);
        assert_eq!(allowance([0], 1, 9), 1);
        assert_eq!(allowance([0], 0, 1), 0);
    }

    #[test]
    fn a_destination_that_hangs_leaves_room_for_its_workspace_and_for_others() {
        assert_eq!(allowance([0, 0], 256, 1), 64);
        assert_eq!(allowance([64, 64], 192, 1), 0);
        assert_eq!(allowance([64, 0], 192, 1), 32);
        assert_eq!(allowance([0, 0], 192, 1), 48);
    }

    #[test]
    fn many_partitions_share_alike() {
        assert_eq!(allowance([0], 100, 10), 10);
    }
}
