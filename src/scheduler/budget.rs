//! Caps the bytes that slow work holds, so that no workspace ever waits for another's.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::Notify;

use crate::model::WorkspaceId;

/// A budget of bytes of which one workspace gets at most half. A workspace that holds none is always served, even past
/// the limit, since the others may keep theirs for minutes.
pub struct SharedBudget {
    limit: u64,
    held: Mutex<HashMap<WorkspaceId, u64>>,
    freed: Notify,
}

/// A part of a [`SharedBudget`], which is given back when this is dropped.
pub struct Share<'a> {
    budget: &'a SharedBudget,
    workspace: WorkspaceId,
    bytes: u64,
}

impl SharedBudget {
    pub fn new(limit: u64) -> Self {
        Self { limit, held: Mutex::default(), freed: Notify::new() }
    }

    pub async fn reserve(&self, workspace: WorkspaceId, bytes: u64) -> Share<'_> {
        loop {
            let freed = self.freed.notified();
            if self.try_take(workspace, bytes) {
                return Share { budget: self, workspace, bytes };
            }
            freed.await;
        }
    }

    fn try_take(&self, workspace: WorkspaceId, bytes: u64) -> bool {
        let mut held = self.held();
        let (all, own) = (held.values().sum::<u64>(), held.get(&workspace).copied().unwrap_or(0));
        let fits = own == 0 || (own + bytes <= self.limit / 2 && all + bytes <= self.limit);
        if fits {
            held.insert(workspace, own + bytes);
        }
        fits
    }

    fn held(&self) -> MutexGuard<'_, HashMap<WorkspaceId, u64>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Share<'_> {
    /// Replaces an estimate with what is really held.
    pub fn correct_to(&mut self, bytes: u64) {
        let mut held = self.budget.held();
        let own = held.remove(&self.workspace).unwrap_or(0) + bytes - std::mem::replace(&mut self.bytes, bytes);
        held.extend((own > 0).then_some((self.workspace, own)));
        self.budget.freed.notify_waiters();
    }
}

impl Drop for Share<'_> {
    fn drop(&mut self) {
        self.correct_to(0);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::model::Id;

    #[test]
    fn a_workspace_gets_half_and_one_that_holds_nothing_never_waits() {
        let (budget, first) = (SharedBudget::new(100), WorkspaceId::new());
        let take_all =
            |workspace| std::iter::from_fn(|| budget.reserve(workspace, 25).now_or_never()).collect::<Vec<_>>();
        let mut shares = [first, WorkspaceId::new(), WorkspaceId::new()].map(take_all);
        assert_eq!(shares.each_ref().map(Vec::len), [2, 2, 1]);

        let mut waiting = Box::pin(budget.reserve(first, 25));
        assert!((&mut waiting).now_or_never().is_none());
        shares[0][0].correct_to(0);
        shares[2].clear();
        assert!(waiting.now_or_never().is_some());
    }
}
