//! Records which servers are running.
//! No job depends on this table. It only holds back the commands that need all servers to be stopped.

use super::db::{Db, Result, Tx, args};
use crate::model::{NodeId, Role, Timestamp};
use crate::timeouts::TIMEOUTS;

/// Takes the lock that keeps a node from reporting while a command that needs all nodes stopped is running.
pub async fn lock(tx: &Tx) -> Result<()> {
    tx.lock_name("nodes").await
}

/// Records that the node is running, and removes the nodes that have not reported for a whole lease.
pub async fn report(tx: &Tx, id: NodeId, role: Role) -> Result<()> {
    lock(tx).await?;
    tx.execute("DELETE FROM nodes WHERE id = $1 OR seen_at < $2", args![id, tx.now() - TIMEOUTS.lease]).await?;
    tx.execute("INSERT INTO nodes VALUES ($1, $2, $3)", args![id, role, tx.now()]).await.map(drop)
}

pub async fn leave(tx: &Tx, id: NodeId) -> Result<()> {
    tx.execute("DELETE FROM nodes WHERE id = $1", args![id]).await.map(drop)
}

pub async fn running(db: &Db, now: Timestamp) -> Result<Vec<Role>> {
    let roles: Vec<(Role,)> = db.all("SELECT role FROM nodes WHERE seen_at >= $1", args![now - TIMEOUTS.lease]).await?;
    Ok(roles.into_iter().map(|(role,)| role).collect())
}
