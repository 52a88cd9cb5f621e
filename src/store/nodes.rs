//! Records which servers are running.
//! No job depends on this table. It only holds back the commands that need all servers to be stopped.

use super::db::{Db, Result, Tx, Value, args};
use crate::model::{NodeId, Role, Timestamp};
use crate::timeouts::TIMEOUTS;

/// A report from the future was made under a wrong clock, and a node that lives has replaced it since.
const IS_RUNNING: &str = "seen_at BETWEEN $1 AND $2";

/// Takes the lock that keeps a node from reporting while a command that needs all nodes stopped is running.
pub async fn lock(tx: &Tx) -> Result<()> {
    tx.lock_name("nodes").await
}

/// Records that the node is running with a pool of that many connections, and removes the nodes that have not reported
/// for a whole lease.
pub async fn report(tx: &Tx, id: NodeId, role: Role, connections: u32) -> Result<()> {
    lock(tx).await?;
    let sql = format!("DELETE FROM nodes WHERE id = $3 OR NOT {IS_RUNNING}");
    tx.execute(&sql, [around(tx.now()), args![id]].concat()).await?;
    tx.execute("INSERT INTO nodes VALUES ($1, $2, $3, $4)", args![id, role, tx.now(), connections]).await.map(drop)
}

pub async fn leave(tx: &Tx, id: NodeId) -> Result<()> {
    tx.execute("DELETE FROM nodes WHERE id = $1", args![id]).await.map(drop)
}

pub async fn running(db: &Db, now: Timestamp) -> Result<Vec<Role>> {
    let roles: Vec<(Role,)> = db.all(&format!("SELECT role FROM nodes WHERE {IS_RUNNING}"), around(now)).await?;
    Ok(roles.into_iter().map(|(role,)| role).collect())
}

/// For each running node, how many connections it may open.
pub async fn connections(db: &Db, now: Timestamp) -> Result<Vec<u32>> {
    let pools: Vec<(u32,)> = db.all(&format!("SELECT connections FROM nodes WHERE {IS_RUNNING}"), around(now)).await?;
    Ok(pools.into_iter().map(|(connections,)| connections).collect())
}

/// The arguments of [`IS_RUNNING`].
fn around(now: Timestamp) -> Vec<Value> {
    args![now - TIMEOUTS.lease, now + TIMEOUTS.lease]
}
