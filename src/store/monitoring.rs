//! How the installation as a whole is doing, for monitoring.

use std::time::Duration;

use strum::IntoEnumIterator;

use super::analyses::AnalysisJob;
use super::db::{Db, JobKind, Result, args};
use super::queue::Job;
use super::{discarded_files, nodes, overview, workspaces};
use crate::model::{AttentionKind, MailboxId, MailboxStatus, Role, Timestamp, WebhookDelivery, WorkflowRun};

/// The state of the whole installation's queues, mailboxes and nodes at one moment.
pub struct MonitoringSnapshot {
    pub queues: [QueueStats; 3],
    /// The counts of items that need a person, summed over the workspaces.
    pub attention_counts: Vec<(AttentionKind, usize)>,
    /// Each mailbox that is not inactive, with its status and the time of its last check.
    pub mailboxes: Vec<(MailboxId, MailboxStatus, Option<Timestamp>)>,
    pub nodes: Vec<Role>,
    /// The files of purged mail that wait because the mail store refuses to delete.
    pub undeleted_files: u64,
}

/// How many jobs of one kind are due, postponed and in flight.
pub struct QueueStats {
    pub work: JobKind,
    pub due: u64,
    /// How long the oldest due job has been due.
    pub age: Duration,
    /// The jobs that wait for a retry, or for the end of a hold.
    pub postponed: u64,
    pub in_flight: u64,
}

pub async fn read(db: &Db, now: Timestamp) -> Result<MonitoringSnapshot> {
    let mut attention_counts: Vec<_> = AttentionKind::iter().map(|kind| (kind, 0)).collect();
    for workspace in workspaces::all(db).await? {
        for (kind, total) in &mut attention_counts {
            *total += overview::count(db, workspace.id, *kind).await?;
        }
    }
    let sql = "SELECT id, status, last_checked_at FROM mailboxes WHERE deleted_at IS NULL AND status <> $1";
    Ok(MonitoringSnapshot {
        queues: [
            queue::<AnalysisJob>(db, now).await?,
            queue::<WorkflowRun>(db, now).await?,
            queue::<WebhookDelivery>(db, now).await?,
        ],
        attention_counts,
        mailboxes: db.all(sql, args![MailboxStatus::Inactive]).await?,
        nodes: nodes::running(db, now).await?,
        undeleted_files: discarded_files::undeleted(db).await?.map_or(0, |files| files.count),
    })
}

async fn queue<T: Job>(db: &Db, now: Timestamp) -> Result<QueueStats> {
    let count = |condition: &str| {
        format!("SELECT COUNT(*), MIN(due_at) FROM {} WHERE due_at IS NOT NULL AND {condition}", T::NAME)
    };
    let (due, first): (u64, Option<Timestamp>) =
        db.first(&count("due_at <= $1"), args![now]).await?.unwrap_or_default();
    let (postponed,) = db.first(&count("due_at > $1"), args![now]).await?.unwrap_or_default();
    let leased = format!("SELECT COUNT(*) FROM {} WHERE lease_until IS NOT NULL", T::NAME);
    let (in_flight,) = db.first(&leased, args![]).await?.unwrap_or_default();
    Ok(QueueStats { work: T::KIND, due, age: now.since(first.unwrap_or(now)), postponed, in_flight })
}
