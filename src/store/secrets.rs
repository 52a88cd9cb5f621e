//! The table of secrets, and the record of when each was last used.

use std::time::Duration;

use super::db::{Column, Db, Result, Tx, Write, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::records::find;
use super::select::Select;
use super::table::{record, table};
use crate::model::{Grant, Secret, SecretId, Timestamp, WorkspaceId};

/// `last_used_at` is updated at most this often, or else every run of a busy workspace would wait for the same row.
const LAST_USE_PRECISION: Duration = Duration::from_secs(1);

table!(
    Secret,
    "secrets",
    [id, workspace_id, key, value, allowed_hosts, oauth2, grant_id, notes, last_used_at, created_at, updated_at],
    unstored[tokens, connection]
);
record!(Secret, SecretId, IS_DELETABLE);

impl Listed for Secret {
    const FILTERS: &[Field] = &[Field("key", FieldKind::Text), CREATED_AT, UPDATED_AT];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, Field("key", FieldKind::Text)];
}

pub async fn of_workspace(db: &Db, workspace: WorkspaceId) -> Result<Vec<Secret>> {
    let mut secrets: Vec<Secret> = Select::live(workspace).all(db).await?;
    for secret in &mut secrets {
        if let Some(id) = secret.grant_id {
            secret.tokens = find::<Grant>(db, workspace, id).await?.map(|grant| grant.tokens);
        }
    }
    Ok(secrets)
}

/// The write that notes a use of the secret. `None` if its last use, as it was loaded, is recent enough.
pub fn use_of(secret: &Secret, now: Timestamp) -> Option<Write> {
    let recently = now - LAST_USE_PRECISION;
    (secret.last_used_at < Some(recently)).then(|| Write {
        table: "secrets",
        key: secret.id.to_value(),
        sql: "UPDATE secrets SET last_used_at = $2 WHERE id = $1 AND COALESCE(last_used_at, 0) < $3".to_owned(),
        args: args![secret.id, now, recently],
    })
}

/// Deletes all of the workspace's secrets, and erases their values.
pub async fn wipe_all(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = "UPDATE secrets SET value = $2, deleted_at = $3 WHERE workspace_id = $1 AND deleted_at IS NULL";
    tx.execute(sql, args![workspace, Vec::<u8>::new(), tx.now()]).await.map(drop)
}
