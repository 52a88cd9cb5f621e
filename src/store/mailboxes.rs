//! The table of mailboxes.
//! An active mailbox is a job that its worker keeps for as long as the connection lasts.

use strum::VariantNames;

use super::db::{Db, JobKind, Result, Tx, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::queue::Job;
use super::records::update_fields;
use super::select::Select;
use super::table::{record, table};
use crate::model::{Inbox, Mailbox, MailboxId, MailboxStatus, WorkspaceId};

table!(
    Mailbox,
    "mailboxes",
    [
        id,
        external_id,
        workspace_id,
        inbox_id,
        protocol,
        provider,
        host,
        port,
        tls,
        username,
        credential,
        oauth2,
        grant_id,
        folder,
        since,
        after_import,
        status,
        cursor,
        failures,
        last_checked_at,
        last_error,
        created_at,
        updated_at,
    ],
    unstored[connection]
);
record!(Mailbox, MailboxId, IS_DELETABLE, HAS_EXTERNAL_ID);

impl Listed for Mailbox {
    const FILTERS: &[Field] = &[
        Field("status", FieldKind::Word(MailboxStatus::VARIANTS)),
        Field("inbox_id", FieldKind::Id),
        Field("external_id", FieldKind::Text),
        CREATED_AT,
        UPDATED_AT,
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT];
}

impl Job for Mailbox {
    type Partition = WorkspaceId;
    type Loaded = ();
    const PARTITION_COLUMN: &str = "workspace_id";
    const KIND: JobKind = JobKind::Mailbox;
}

/// Those that are not inactive.
pub async fn of_inbox(db: &Db, inbox: &Inbox) -> Result<Vec<Mailbox>> {
    let own = Select::live(inbox.workspace_id).matching("inbox_id", &inbox.id);
    own.and("status <> ?", args![MailboxStatus::Inactive]).all_readable(db).await
}

pub async fn save_progress(tx: &Tx, mailbox: &Mailbox) -> Result<()> {
    update_fields!(tx, mailbox, [status, cursor, failures, last_checked_at, last_error]).await
}

pub async fn is_finished(db: &Db, mailbox: MailboxId, message_id: String) -> Result<bool> {
    let sql = "SELECT message_id FROM finished_messages WHERE mailbox_id = $1 AND message_id = $2";
    Ok(db.first::<(String,)>(sql, args![mailbox, message_id]).await?.is_some())
}

pub async fn add_finished(tx: &Tx, mailbox: MailboxId, message_id: String) -> Result<()> {
    let sql = "INSERT INTO finished_messages VALUES ($1, $2) ON CONFLICT DO NOTHING";
    tx.execute(sql, args![mailbox, message_id]).await.map(drop)
}

pub async fn forget_finished(tx: &Tx, mailbox: MailboxId) -> Result<()> {
    tx.execute("DELETE FROM finished_messages WHERE mailbox_id = $1", args![mailbox]).await.map(drop)
}

/// Takes the mailbox from its worker, and does not queue it again.
pub async fn stop(tx: &Tx, mailbox: &Mailbox) -> Result<()> {
    let sql = "UPDATE mailboxes SET due_at = NULL, owner = NULL, lease_until = NULL WHERE id = $1";
    tx.execute(sql, args![mailbox.id]).await.map(drop)
}

/// Deletes all of the workspace's mailboxes, and erases their credentials.
pub async fn wipe_all(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = "DELETE FROM finished_messages WHERE mailbox_id IN (SELECT id FROM mailboxes WHERE workspace_id = $1)";
    tx.execute(sql, args![workspace]).await?;
    let sql = "UPDATE mailboxes SET credential = $2, deleted_at = $3, due_at = NULL, owner = NULL, lease_until = NULL
               WHERE workspace_id = $1 AND deleted_at IS NULL";
    tx.execute(sql, args![workspace, Vec::<u8>::new(), tx.now()]).await.map(drop)
}
