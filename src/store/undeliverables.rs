//! The table of undeliverable messages, and their retention.

use super::db::{Result, Tx, args};
use super::list::{CREATED_AT, Field, Listed};
use super::records::insert;
use super::retention::BATCH;
use super::select::Select;
use super::table::{record, table};
use crate::model::{EventKind, Timestamp, Undeliverable, UndeliverableId, WorkspaceId, first_id_at};

table!(
    Undeliverable,
    "undeliverables",
    [
        id,
        workspace_id,
        inbox_id,
        source,
        delivery_key,
        is_unclaimed,
        reason,
        from,
        to,
        subject,
        location,
        stored_size,
        created_at
    ]
);
record!(Undeliverable, UndeliverableId);

impl Listed for Undeliverable {
    const FILTERS: &[Field] = &[CREATED_AT];
    const SORTS: &[Field] = &[CREATED_AT];
}

/// False if that delivery has a record already.
pub async fn add(tx: &Tx, record: &Undeliverable) -> Result<bool> {
    if let Some(key) = &record.delivery_key {
        tx.lock_name(key).await?;
        if Select::<Undeliverable>::live(record.workspace_id).matching("delivery_key", key).count(tx).await? > 0 {
            return Ok(false);
        }
    }
    insert(tx, record).await.map(|()| true)
}

/// Deletes one batch of old records, and empties the events that repeat their details. True if the batch was full.
pub async fn delete_before(tx: &Tx, workspace: WorkspaceId, time: Timestamp) -> Result<bool> {
    let end = first_id_at(time);
    let old = Select::<Undeliverable>::live(workspace)
        .and("id < ?", args![end])
        .then("LIMIT ?", args![BATCH])
        .all_readable(tx)
        .await?;
    for record in &old {
        super::discarded_files::add(tx, &record.raw_key()).await?;
        tx.execute("DELETE FROM undeliverables WHERE id = $1", args![record.id]).await?;
    }
    if !old.is_empty() {
        let sql =
            "UPDATE events SET payload = '{}' WHERE workspace_id = $1 AND slug = $2 AND id < $3 AND payload <> '{}'";
        tx.execute(sql, args![workspace, EventKind::EmailUndeliverable, end]).await?;
    }
    Ok(old.len() == BATCH)
}
