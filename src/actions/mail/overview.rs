//! A workspace's mail as a whole, for a person.

use crate::actions::{Actor, Result};
use crate::model::{Attention, AuditEntry, AuditEntryId, Email, EmailStatus, Timestamp, WorkflowRun};
use crate::store::overview::{self, Search};
use crate::store::{Db, audit_log, runs};

/// An e-mail with its runs, oldest first.
pub struct EmailWithRuns {
    pub email: Email,
    pub runs: Vec<WorkflowRun>,
}

pub async fn attention(actor: &Actor) -> Result<Attention> {
    let workspace = actor.workspace()?.id;
    Ok(actor.services.store.read(move |db| async move { overview::attention(&db, workspace).await }).await?)
}

pub async fn mail_by_day(actor: &Actor, status: EmailStatus, first: Timestamp, days: u32) -> Result<Vec<u64>> {
    let workspace = actor.workspace()?.id;
    Ok(actor
        .services
        .store
        .read(move |db| async move { overview::by_day(&db, workspace, status, first, days).await })
        .await?)
}

pub async fn search(actor: &Actor, search: Search, limit: usize) -> Result<Vec<EmailWithRuns>> {
    let workspace = actor.workspace()?.id;
    let work = move |db: Db| async move {
        let mut items = Vec::new();
        for email in overview::search(&db, workspace, &search, limit).await? {
            items.push(EmailWithRuns { runs: runs::of_email(&db, &email).await?, email });
        }
        Ok(items)
    };
    actor.services.store.read(work).await
}

pub async fn with_runs(actor: &Actor, email: Email) -> Result<EmailWithRuns> {
    actor
        .services
        .store
        .read(move |db| async move { Ok(EmailWithRuns { runs: runs::of_email(&db, &email).await?, email }) })
        .await
}

pub async fn changes(actor: &Actor, before: Option<AuditEntryId>, limit: usize) -> Result<Vec<AuditEntry>> {
    actor.require_admin()?;
    let workspace = actor.workspace()?.id;
    Ok(actor
        .services
        .store
        .read(move |db| async move { audit_log::newest(&db, workspace, before, limit).await })
        .await?)
}
