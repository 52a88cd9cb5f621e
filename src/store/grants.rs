//! The table that holds the tokens of OAuth2 clients.

use super::db::{Result, Tx, args};
use super::table::{record, table};
use crate::model::{Grant, GrantId, WorkspaceId};

table!(Grant, "grants", [id, workspace_id, tokens, locked_until]);
record!(Grant, GrantId);

/// Deletes one grant or, without an id, all of the workspace's grants.
pub async fn delete(tx: &Tx, workspace: WorkspaceId, id: Option<GrantId>) -> Result<()> {
    tx.execute("DELETE FROM grants WHERE workspace_id = $1 AND id = COALESCE($2, id)", args![workspace, id])
        .await
        .map(drop)
}
