//! Reads the audit log: who changed what in a workspace.

use super::{Actor, Result};
use crate::auth::Permission;
use crate::model::{AuditEntry, AuditEntryId};
use crate::store::{Db, audit_log};

pub async fn newest(actor: &Actor, before: Option<AuditEntryId>, limit: usize) -> Result<Vec<AuditEntry>> {
    let work = move |db: Db, actor: Actor| async move {
        Ok(audit_log::newest(&db, actor.workspace()?.id, before, limit).await?)
    };
    actor.read(Permission::Admin, work).await
}
