//! The audit log's table, and the query for a page of it.

use super::db::{Db, Result};
use super::select::Select;
use super::table::{record, table};
use crate::model::{AuditEntry, AuditEntryId, WorkspaceId};

table!(AuditEntry, "changes", [id, workspace_id, actor, action as "deed", record_kind as "noun", record_id, name]);
record!(AuditEntry, AuditEntryId);

pub async fn newest(
    db: &Db,
    workspace: WorkspaceId,
    before: Option<AuditEntryId>,
    limit: usize,
) -> Result<Vec<AuditEntry>> {
    Select::live(workspace).newest(before, limit).all_readable(db).await
}
