//! The table of back-office users.

use super::db::{Db, Result, Tx, args};
use super::select::Select;
use super::table::{Table, record, table};
use crate::model::{User, UserId, WorkspaceId};

table!(User, "users", [id, workspace_id, email, name, role, password_hash]);
record!(User, UserId);

pub async fn of_workspace(db: &Db, workspace: WorkspaceId) -> Result<Vec<User>> {
    Select::live(workspace).then("ORDER BY name", args![]).all(db).await
}

/// The users with that address in all workspaces. This and [`with_id`] take no workspace, because signing in is how a
/// person finds their workspaces.
pub async fn with_email(db: &Db, email: &str) -> Result<Vec<User>> {
    db.all(&in_live_workspaces("email"), args![email]).await
}

pub async fn with_id(db: &Db, id: UserId) -> Result<Option<User>> {
    db.first(&in_live_workspaces("id"), args![id]).await
}

fn in_live_workspaces(column: &str) -> String {
    let is_live = "workspace_id IN (SELECT id FROM workspaces WHERE deleted_at IS NULL)";
    format!("SELECT {} FROM users WHERE {column} = $1 AND {is_live} ORDER BY id", User::COLUMNS)
}

pub async fn delete(tx: &Tx, user: &User) -> Result<()> {
    tx.execute("DELETE FROM users WHERE id = $1", args![user.id]).await.map(drop)
}
