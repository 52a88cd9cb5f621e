//! Caps the work of one kind that is in flight. A permit that comes free goes to the workspace that has the fewest.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::model::WorkspaceId;

/// A workspace gets no more permits once it has this many for each free one, so that a flood leaves some for others.
const TAKEN_FOR_EACH_FREE: usize = 8;

/// A semaphore that shares its permits fairly between workspaces.
pub struct FairSemaphore(Mutex<State>);

/// The free permits of a [`FairSemaphore`], and each workspace's queue.
struct State {
    free: usize,
    queues: HashMap<WorkspaceId, WorkspaceQueue>,
}

/// How many permits one workspace holds, and its callers that wait for one.
#[derive(Default)]
struct WorkspaceQueue {
    taken: usize,
    waiting: VecDeque<oneshot::Sender<Permit>>,
}

/// One unit of a [`FairSemaphore`], which is given back when this is dropped.
pub struct Permit {
    semaphore: Arc<FairSemaphore>,
    workspace: WorkspaceId,
}

impl FairSemaphore {
    pub fn new(permits: usize) -> Arc<Self> {
        Arc::new(Self(Mutex::new(State { free: permits, queues: HashMap::new() })))
    }

    pub async fn acquire(self: &Arc<Self>, workspace: WorkspaceId) -> Permit {
        let (sender, permit) = oneshot::channel();
        self.state().queues.entry(workspace).or_default().waiting.push_back(sender);
        self.grant_permits();
        permit.await.expect("a waiter is only ever taken out to be given a permit")
    }

    fn grant_permits(self: &Arc<Self>) {
        while let Some((workspace, waiter)) = self.next_in_turn() {
            // If the waiter has gone, the permit is dropped and so given back.
            drop(waiter.send(Permit { semaphore: self.clone(), workspace }));
        }
    }

    fn next_in_turn(&self) -> Option<(WorkspaceId, oneshot::Sender<Permit>)> {
        let State { free, queues } = &mut *self.state();
        queues.retain(|_, queue| {
            while queue.waiting.pop_front_if(|waiter| waiter.is_closed()).is_some() {}
            queue.taken > 0 || !queue.waiting.is_empty()
        });
        let eligible = queues
            .iter_mut()
            .filter(|(_, queue)| !queue.waiting.is_empty() && queue.taken < *free * TAKEN_FOR_EACH_FREE);
        // Ties are broken at random, so that no workspace is always passed over.
        let (&workspace, queue) = eligible.min_by_key(|(_, queue)| (queue.taken, fastrand::u32(..)))?;
        queue.taken += 1;
        *free -= 1;
        Some((workspace, queue.waiting.pop_front()?))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut state = self.semaphore.state();
        state.free += 1;
        state.queues.entry(self.workspace).and_modify(|queue| queue.taken -= 1);
        drop(state);
        self.semaphore.grant_permits();
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::model::Id;

    #[test]
    fn a_flood_leaves_room_and_permits_come_back() {
        let (semaphore, flooded) = (FairSemaphore::new(18), WorkspaceId::new());
        let take_all =
            |workspace| std::iter::from_fn(|| semaphore.acquire(workspace).now_or_never()).collect::<Vec<_>>();
        let (first, second) = (take_all(flooded), take_all(WorkspaceId::new()));
        assert_eq!((first.len(), second.len(), take_all(WorkspaceId::new()).len()), (16, 2, 0));
        drop((first, second));
        assert_eq!(take_all(flooded).len(), 16);
    }
}
