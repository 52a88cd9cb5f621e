//! The table of back-office users.

use super::db::{Db, Result, Tx, args};
use super::records::update_fields;
use super::select::Select;
use super::table::{Table, record, table};
use crate::model::{Identity, Timestamp, User, UserId, WorkspaceId};

table!(
    User,
    "users",
    [
        id,
        workspace_id,
        email,
        name,
        role,
        password_hash,
        second_factor_id,
        identity,
        is_from_group,
        language,
        mail_notices,
        mail_error,
        reminded_at,
    ]
);
record!(User, UserId);

pub async fn of_workspace(db: &Db, workspace: WorkspaceId) -> Result<Vec<User>> {
    Select::live(workspace).then("ORDER BY name", args![]).all(db).await
}

/// The users with that address in all workspaces. This and the next two take no workspace, because signing in is how a
/// person finds their workspaces.
pub async fn with_email(db: &Db, email: &str) -> Result<Vec<User>> {
    db.all(&in_live_workspaces("email"), args![email]).await
}

pub async fn with_id(db: &Db, id: UserId) -> Result<Option<User>> {
    db.first(&in_live_workspaces("id"), args![id]).await
}

pub async fn with_identity(db: &Db, identity: &Identity) -> Result<Vec<User>> {
    db.all(&in_live_workspaces("identity"), args![*identity]).await
}

fn in_live_workspaces(column: &str) -> String {
    let is_live = "workspace_id IN (SELECT id FROM workspaces WHERE deleted_at IS NULL)";
    format!("SELECT {} FROM users WHERE {column} = $1 AND {is_live} ORDER BY id", User::COLUMNS)
}

pub async fn save_preferences(tx: &Tx, user: &User) -> Result<()> {
    update_fields!(tx, user, [language, mail_notices]).await
}

pub async fn save_mail_error(tx: &Tx, id: UserId, error: Option<String>) -> Result<()> {
    tx.execute("UPDATE users SET mail_error = $2 WHERE id = $1", args![id, error]).await.map(drop)
}

/// The users who have not been due a digest since that time. Each is given to one caller only.
pub async fn claim_reminders(tx: &Tx, since: Timestamp) -> Result<Vec<User>> {
    let sql = format!("UPDATE users SET reminded_at = $1 WHERE reminded_at <= $2 RETURNING {}", User::COLUMNS);
    Ok(tx.all_or_unreadable(User::NAME, &sql, args![tx.now(), since]).await?.0)
}
