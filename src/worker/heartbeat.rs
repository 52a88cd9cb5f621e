//! Keeps this node in the list of those that run.

use crate::model::{Id, NodeId, Role};
use crate::store::{Store, StoreError, Tx, nodes};
use crate::timeouts::TIMEOUTS;

pub struct Heartbeat {
    store: Store,
    id: NodeId,
    role: Role,
}

impl Heartbeat {
    pub async fn announce(store: Store, role: Role) -> Result<Self, StoreError> {
        let heartbeat = Self { store, id: NodeId::new(), role };
        heartbeat.report().await.map(|()| heartbeat)
    }

    /// Returns only once the node can do no more.
    pub async fn keep(&self) -> StoreError {
        loop {
            tokio::time::sleep(TIMEOUTS.renew_every()).await;
            if let Err(error @ StoreError::Superseded) = self.report().await {
                return error;
            }
        }
    }

    pub async fn withdraw(self) {
        // Otherwise it just takes a few seconds to be seen as gone.
        let _ = self.store.write(move |tx| async move { nodes::leave(&tx, self.id).await }).await;
    }

    async fn report(&self) -> Result<(), StoreError> {
        let (id, role) = (self.id, self.role);
        self.store.write(move |tx: Tx| async move { nodes::report(&tx, id, role).await }).await
    }
}
