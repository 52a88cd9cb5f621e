//! Keeps this node in the store's list of running nodes.

use crate::model::{Id, NodeId, Role};
use crate::store::{Store, StoreError, Tx, nodes};
use crate::timeouts::TIMEOUTS;

/// This node's entry in the list of running nodes, which it renews at intervals.
pub struct Heartbeat {
    store: Store,
    id: NodeId,
    role: Role,
}

impl Heartbeat {
    /// Adds this node to the list.
    pub async fn register(store: Store, role: Role) -> Result<Self, StoreError> {
        let heartbeat = Self { store, id: NodeId::new(), role };
        heartbeat.report().await.map(|()| heartbeat)
    }

    /// Renews the entry at intervals. Returns only if the installation is superseded, so that the node has to exit.
    pub async fn keep_renewing(&self) -> StoreError {
        loop {
            tokio::time::sleep(TIMEOUTS.renew_every()).await;
            if let Err(error @ StoreError::Superseded) = self.report().await {
                return error;
            }
        }
    }

    /// Removes this node from the list.
    pub async fn unregister(self) {
        // A failure is ignored, because the entry then expires within seconds.
        let _ = self.store.write(move |tx| async move { nodes::leave(&tx, self.id).await }).await;
    }

    async fn report(&self) -> Result<(), StoreError> {
        let id = self.id;
        let role = self.role;
        let connections = self.store.max_connections();
        self.store.write(move |tx: Tx| async move { nodes::report(&tx, id, role, connections).await }).await
    }
}
