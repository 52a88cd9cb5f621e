//! The job queue, in which a table's own rows are the jobs.
//! A row waits while it has a `due_at`. A claim replaces that with an `owner` and a `lease_until`.
//!
//! Job libraries hand a dead worker's job to the next worker. That must not happen to a workflow run, so each table
//! decides what follows an expired lease.

use std::hash::Hash;
use std::time::Duration;

use super::db::{Column, Db, FromRow, JobKind, Result, Tx, Value, Write, args};
use super::records::insertion;
use super::table::Record;
use super::workspaces::WorkspaceOptions;
use crate::model::{ClaimId, Id, Timestamp, millis};
use crate::timeouts::TIMEOUTS;

/// How long a job whose row cannot be read waits before it is looked at again.
pub const UNREADABLE_PAUSE: Duration = Duration::from_secs(60);

/// Whether two partitions belong to one group.
pub type SameGroup<P> = fn(P, P) -> bool;

/// A record type whose rows are queued for workers and claimed by them.
pub trait Job: Record {
    /// The key that jobs are grouped by, such as the workspace, so that workers serve each group fairly.
    type Partition: Column + Copy + Eq + Hash + Send + Sync + 'static;
    /// What the transaction that makes a job knows about it, and its worker would otherwise have to load.
    type Loaded: Send + Sync + 'static;
    const PARTITION_COLUMN: &str;
    const KIND: JobKind;
    /// The groups of partitions that share workers, from the widest to the narrowest. Each takes its share of the last.
    const GROUPS: &[SameGroup<Self::Partition>] = &[|a, b| a == b];

    /// How many more of the partition's jobs may run, over all nodes. It holds until the transaction ends.
    fn room(_: &Tx, _: Self::Partition) -> impl Future<Output = Result<usize>> + Send {
        async { Ok(usize::MAX) }
    }

    /// Changes a job that is being claimed, or refuses it.
    fn start(&mut self, _now: Timestamp) -> Result<()> {
        Ok(())
    }

    /// Stores what [`start`](Self::start) changed.
    fn save_start(&self, _: &Tx) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }
}

/// A job together with the claim that lets this worker run it.
pub struct Claimed<T: Job> {
    pub job: T,
    pub claim: Claim,
    /// Only a job that was handed to its worker as it was made can have this.
    pub loaded: Option<Box<T::Loaded>>,
}

/// A worker's exclusive right to work on one job.
#[derive(Clone)]
pub struct Claim {
    table: &'static str,
    key: Value,
    owner: ClaimId,
}

/// Queues a job, taking it from its owner if it has one.
pub async fn schedule<T: Job>(tx: &Tx, job: &T, due_at: Timestamp) -> Result<()> {
    tx.wake_workers(T::KIND);
    let sql = format!("UPDATE {} SET due_at = $2, owner = NULL WHERE id = $1", T::NAME);
    tx.execute(&sql, vec![job.id().to_value(), due_at.to_value()]).await.map(drop)
}

pub async fn insert_due<T: Job>(tx: &Tx, job: &T) -> Result<()> {
    tx.wake_workers(T::KIND);
    tx.defer(insertion(job, ", due_at", args![tx.now()])).await
}

/// Stores a new job as already claimed, for a process that starts it at once.
pub async fn insert_claimed<T: Job>(tx: &Tx, mut job: T) -> Result<Claimed<T>> {
    let owner = ClaimId::new();
    job.start(tx.now())?;
    tx.defer(insertion(&job, ", owner, lease_until", args![owner, tx.now() + TIMEOUTS.lease])).await?;
    Ok(Claimed::by(owner, job))
}

/// Each partition that has waiting jobs, with the time at which its first is due. The query skips from partition to
/// partition along the index, so its cost does not grow with the backlog.
pub async fn partitions<T: Job>(db: &Db) -> Result<Vec<(T::Partition, Timestamp)>> {
    let partition = T::PARTITION_COLUMN;
    let waiting = format!("FROM {} WHERE due_at IS NOT NULL", T::NAME);
    let sql = format!(
        "WITH RECURSIVE found (value) AS (
             SELECT (SELECT {partition} {waiting} ORDER BY {partition} LIMIT 1)
             UNION ALL
             SELECT (SELECT {partition} {waiting} AND {partition} > value ORDER BY {partition} LIMIT 1) FROM found WHERE value IS NOT NULL
         )
         SELECT value, (SELECT MIN(due_at) {waiting} AND {partition} = value) FROM found WHERE value IS NOT NULL"
    );
    db.all(&sql, args![]).await
}

/// Claims up to `limit` of a partition's due jobs, oldest first.
pub async fn claim<T: Job>(tx: &Tx, partition: T::Partition, limit: usize, now: Timestamp) -> Result<Vec<Claimed<T>>> {
    let owner = ClaimId::new();
    let sql = format!(
        "WITH next AS MATERIALIZED (
             SELECT id FROM {table} WHERE {partition} = $2 AND due_at <= $1 ORDER BY due_at, id LIMIT $3 {skip_locked}
         )
         UPDATE {table} SET due_at = NULL, owner = $4, lease_until = $5
         WHERE id IN (SELECT id FROM next) RETURNING {columns}",
        table = T::NAME,
        partition = T::PARTITION_COLUMN,
        skip_locked = tx.dialect("", "FOR UPDATE SKIP LOCKED"),
        columns = T::COLUMNS,
    );
    let values = args![now, partition, limit, owner, now + TIMEOUTS.lease];
    let (jobs, mut set_aside) = tx.all_or_unreadable::<T>(T::NAME, &sql, values).await?;
    let mut claimed = Vec::new();
    for mut job in jobs {
        if let Err(error) = job.start(now) {
            tracing::error!(%error, table = T::NAME, id = %job.id(), "a queued job cannot start, and is passed over");
            set_aside.push(job.id().to_value());
            continue;
        }
        job.save_start(tx).await?;
        claimed.push(Claimed::by(owner, job));
    }
    for key in set_aside {
        // The job stays queued, so that it goes on by itself once its row has been repaired.
        Claim { table: T::NAME, key, owner }.release(tx, Some(now + UNREADABLE_PAUSE)).await?;
        // The workers are woken again, because the skipped job may have kept a due job out of this batch.
        tx.wake_workers(T::KIND);
    }
    Ok(claimed)
}

/// Makes the waiting jobs due that much earlier, and at the earliest now.
pub async fn set_back<T: Job>(tx: &Tx, step: Duration) -> Result<()> {
    let later_of = tx.dialect("MAX", "GREATEST");
    let sql = format!("UPDATE {} SET due_at = {later_of}($1, due_at - $2) WHERE due_at > $1", T::NAME);
    tx.execute(&sql, args![tx.now(), millis(step)]).await.map(drop)
}

/// Ends the leases that have run out and returns their jobs, which still name their owner. A lease that ends too
/// far ahead is ended as well: its worker took it under a wrong clock and stopped before it could renew it.
pub async fn expire<T: Job>(tx: &Tx, now: Timestamp) -> Result<Vec<T>> {
    let sql = format!(
        "WITH expired AS MATERIALIZED (
             SELECT id FROM {table} WHERE lease_until IS NOT NULL AND lease_until NOT BETWEEN $1 AND $2
             LIMIT 500 {skip_locked}
         )
         UPDATE {table} SET lease_until = NULL WHERE id IN (SELECT id FROM expired) RETURNING {columns}",
        table = T::NAME,
        skip_locked = tx.dialect("", "FOR UPDATE SKIP LOCKED"),
        columns = T::COLUMNS,
    );
    let values = args![now, now + 2 * UNREADABLE_PAUSE];
    let (jobs, unreadable) = tx.all_or_unreadable(T::NAME, &sql, values).await?;
    for id in unreadable {
        // The lease is extended, so that the job is swept like any other once its row has been repaired.
        let sql = format!("UPDATE {} SET lease_until = $2 WHERE id = $1", T::NAME);
        tx.execute(&sql, vec![id, (now + UNREADABLE_PAUSE).to_value()]).await?;
    }
    Ok(jobs)
}

/// The ids of the jobs that are waiting or leased and whose rows cannot be read.
pub async fn unreadable<T: Job>(db: &Db) -> Result<Vec<String>> {
    let sql = format!(
        "SELECT {} FROM {} WHERE id > $1 AND COALESCE(due_at, lease_until) IS NOT NULL ORDER BY id LIMIT 500",
        T::COLUMNS,
        T::NAME
    );
    let mut found = Vec::new();
    let mut after = String::new();
    loop {
        let (jobs, unreadable) = db.all_or_unreadable::<T>(T::NAME, &sql, args![after]).await?;
        let unreadable: Vec<String> = unreadable.into_iter().filter_map(|id| String::from_value(id).ok()).collect();
        let last = jobs.last().map(|job| job.id().to_string()).max(unreadable.last().cloned());
        found.extend(unreadable);
        let Some(last) = last else { return Ok(found) };
        after = last;
    }
}

impl<T: Job> Claimed<T> {
    fn by(owner: ClaimId, job: T) -> Self {
        Self { claim: Claim { table: T::NAME, key: job.id().to_value(), owner }, job, loaded: None }
    }
}

/// A worker trusts a confirmed claim until its next renewal is due, and the lease has to last well beyond that.
fn confirmed_for() -> Duration {
    2 * TIMEOUTS.renew_every()
}

impl Claim {
    /// Extends the lease. False if the lease has been ended as expired or the job has been taken away. If true, the job
    /// is this worker's for at least the rest of the transaction.
    pub async fn renew(&self, tx: &Tx) -> Result<bool> {
        // With IS NOT NULL instead of COALESCE, PostgreSQL would read the index of leases, including every ended lease
        // that has not been vacuumed yet.
        self.update(tx, "lease_until = $3", "AND COALESCE(lease_until, 0) > 0", args![tx.now() + TIMEOUTS.lease]).await
    }

    /// Locks the job's row for the rest of the transaction. False if the job has been taken away; an expired lease
    /// alone does not take it away.
    pub async fn lock_if_owner(&self, tx: &Tx) -> Result<bool> {
        Ok(self.lock::<(Option<Timestamp>,)>(tx, "lease_until").await?.is_some())
    }

    /// Like [`lock_if_owner`](Self::lock_if_owner), and the same query tells which options the job's workspace uses.
    pub async fn lock_with_options(&self, tx: &Tx) -> Result<Option<WorkspaceOptions>> {
        self.lock(tx, &WorkspaceOptions::of_job()).await
    }

    /// Like [`renew`](Self::renew), but leaves a lease alone that has long enough to run. On PostgreSQL a renewal
    /// writes the whole row and all of its index entries anew.
    pub async fn confirm(&self, tx: &Tx) -> Result<bool> {
        let Some((Some(lease_until),)) = self.lock::<(Option<Timestamp>,)>(tx, "lease_until").await? else {
            return Ok(false);
        };
        Ok(lease_until > tx.now() + confirmed_for() || self.renew(tx).await?)
    }

    /// Adds to a write's condition that [`confirm`](Self::confirm) would find the claim good without a renewal. The
    /// write then locks the job's row before its own, and has `{now}` for the database's time.
    pub(super) fn if_confirmed(&self, mut write: Write) -> Write {
        let [id, owner, margin] = [1, 2, 3].map(|number| write.args.len() + number);
        write.sql += &format!(
            " AND EXISTS (SELECT FROM {} WHERE id = ${id} AND owner = ${owner} AND lease_until > {{now}} + ${margin}
                          FOR UPDATE)",
            self.table
        );
        write.args.extend([self.key.clone(), self.owner.to_value(), millis(confirmed_for()).to_value()]);
        write
    }

    /// Locks the job's row, as `job`, and reads those columns. `None` if the job has been taken away.
    async fn lock<T: FromRow>(&self, tx: &Tx, columns: &str) -> Result<Option<T>> {
        let locking = tx.dialect("", "FOR UPDATE");
        let sql = format!("SELECT {columns} FROM {} AS job WHERE id = $1 AND owner = $2 {locking}", self.table);
        tx.first(&sql, vec![self.key.clone(), self.owner.to_value()]).await
    }

    /// Gives the job up. It can be claimed again at `due_at` or, without one, is no longer queued.
    pub async fn release(&self, tx: &Tx, due_at: Option<Timestamp>) -> Result<bool> {
        self.update(tx, "owner = NULL, lease_until = NULL, due_at = $3", "", args![due_at]).await
    }

    /// Puts the job back in the queue at once, for a worker that is stopping.
    pub async fn requeue<T: Job>(&self, tx: &Tx) -> Result<()> {
        tx.wake_workers(T::KIND);
        self.release(tx, Some(tx.now())).await.map(drop)
    }

    async fn update(&self, tx: &Tx, assignments: &str, condition: &str, more: Vec<Value>) -> Result<bool> {
        let sql = format!("UPDATE {} SET {assignments} WHERE id = $1 AND owner = $2 {condition}", self.table);
        Ok(tx.execute(&sql, [vec![self.key.clone(), self.owner.to_value()], more].concat()).await? == 1)
    }
}
