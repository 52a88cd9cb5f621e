//! The table of inboxes, and the routing and reservation of their addresses.

use strum::VariantNames;

use super::db::{Db, Result, Tx, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::records::referenced;
use super::table::{Table, record, table};
use crate::model::{ActiveStatus, AgentId, Inbox, InboxId, WorkspaceId};

table!(
    Inbox,
    "inboxes",
    [
        id,
        external_id,
        workspace_id,
        agent_id,
        label,
        slug,
        email,
        status,
        allowed_recipients,
        filters,
        attachments_allow,
        attachments_max_file_number,
        attachments_max_file_size,
        attachments_max_total_size,
        has_default_file_size,
        has_default_total_size,
        attachments_allow_rules,
        custom_metadata,
        created_at,
        updated_at,
    ],
    unstored[metadata]
);
record!(Inbox, InboxId, IS_DELETABLE, HAS_EXTERNAL_ID);

impl Listed for Inbox {
    const FILTERS: &[Field] = &[
        Field("status", FieldKind::Word(ActiveStatus::VARIANTS)),
        Field("agent_id", FieldKind::Id),
        Field("slug", FieldKind::Text),
        Field("email", FieldKind::Address),
        Field("external_id", FieldKind::Text),
        CREATED_AT,
        UPDATED_AT,
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, Field("label", FieldKind::Text), Field("slug", FieldKind::Text)];
}

/// The active inbox at an address. The query takes no workspace, because this is how mail finds its workspace.
pub async fn route(db: &Db, address: &str) -> Result<Option<Inbox>> {
    let sql = format!("SELECT {} FROM inboxes WHERE email = $1 AND status = $2 AND deleted_at IS NULL", Inbox::COLUMNS);
    db.first(&sql, args![despacho_mail::without_tag(address), ActiveStatus::Active]).await
}

/// Finds inboxes by id, `external_id` or address in all workspaces, so it is only for the operator's commands.
pub async fn named(db: &Db, key: &str) -> Result<Vec<Inbox>> {
    let sql = format!(
        "SELECT {} FROM inboxes WHERE ($1 IN (id, email) OR external_id = $2) AND deleted_at IS NULL",
        Inbox::COLUMNS
    );
    db.all(&sql, args![key.to_lowercase(), key]).await
}

pub async fn even_if_deleted(db: &Db, workspace: WorkspaceId, id: InboxId) -> Result<Inbox> {
    referenced(db, workspace, id).await
}

/// False if the address is, or ever was, another workspace's.
pub async fn reserve_address(tx: &Tx, workspace: WorkspaceId, address: &str) -> Result<bool> {
    tx.execute("INSERT INTO addresses VALUES ($1, $2) ON CONFLICT DO NOTHING", args![address, workspace]).await?;
    Ok(address_holder(tx, address).await? == Some(workspace))
}

pub async fn address_holder(db: &Db, address: &str) -> Result<Option<WorkspaceId>> {
    Ok(db.first("SELECT workspace_id FROM addresses WHERE address = $1", args![address]).await?.map(|(holder,)| holder))
}

/// Makes the inboxes without size limits of their own show that one.
pub async fn set_default_size_limit(tx: &Tx, bytes: u64) -> Result<()> {
    for size in ["file_size", "total_size"] {
        let sql = format!(
            "UPDATE inboxes SET attachments_max_{size} = $1 WHERE has_default_{size} = 1 AND attachments_max_{size} <> $1"
        );
        tx.execute(&sql, args![bytes]).await?;
    }
    Ok(())
}

pub async fn detach_agent(tx: &Tx, workspace: WorkspaceId, agent: AgentId) -> Result<()> {
    let sql = "UPDATE inboxes SET agent_id = NULL, updated_at = $3 WHERE workspace_id = $1 AND agent_id = $2";
    tx.execute(sql, args![workspace, agent, tx.now()]).await.map(drop)
}

pub async fn delete_all(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = "UPDATE inboxes SET deleted_at = $2 WHERE workspace_id = $1 AND deleted_at IS NULL";
    tx.execute(sql, args![workspace, tx.now()]).await.map(drop)
}
