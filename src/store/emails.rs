//! The table of e-mails, and the queries that find duplicates and save progress.

use strum::VariantNames;

use super::db::{Db, Result, Tx, Write, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::records::{insert, insertion, update_fields};
use super::select::Select;
use super::table::{record, table};
use crate::model::{Email, EmailId, EmailStatus, InboxId, WorkspaceId};

table!(
    Email,
    "emails",
    [
        id, workspace_id, inbox_id, agent_id, message_id, raw_key, raw_size,
        purged_at, fingerprint, delivery_key, forced_wait as "caution", uploaded_by, lacks_from_header,
        subject, from, to, cc, bcc, header_to, forwarded, forwarded_for,
        attachments, placements, authentication, status, rejection_reason, rejection, error,
        needs_review, deferred_review, dismissed_by, dismissed_at,
        agent_metadata, spam_verdict, virus_verdict, aws_ses_metadata,
        metadata, sent_at, processed_at, received_at, created_at, updated_at,
    ],
    unstored [custom_metadata, entitlement_held_at, body]
);
record!(Email, EmailId, IS_DELETABLE);

const STATUS: Field = Field("status", FieldKind::Word(EmailStatus::VARIANTS));
const FROM: Field = Field("from", FieldKind::Address);

impl Listed for Email {
    const FILTERS: &[Field] = &[
        STATUS,
        Field("inbox_id", FieldKind::Id),
        Field("agent_id", FieldKind::Id),
        Field("message_id", FieldKind::Text),
        FROM,
        Field("to", FieldKind::Addresses),
        CREATED_AT,
        UPDATED_AT,
        Field("received_at", FieldKind::Creation),
        Field("processed_at", FieldKind::Time),
        Field("needs_review", FieldKind::NonEmpty),
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, FROM, STATUS];
}

/// Stores the e-mail, unless it is a duplicate or was delivered before. Then it returns the earlier one.
pub async fn insert_unless_duplicate(tx: &Tx, email: &Email, fingerprint: &str) -> Result<Option<Email>> {
    // The unique indexes find a copy, also one that another transaction is storing. Only admitted mail is in both.
    if email.fingerprint.is_some() {
        let Write { sql, args, .. } = insertion(email, "", args![]);
        if tx.execute(&(sql + " ON CONFLICT DO NOTHING"), args).await? == 1 {
            return Ok(None);
        }
    }
    let earlier = original_of(tx, email, fingerprint).await?;
    let earlier =
        earlier.or(delivered_as(tx, email.workspace_id, email.inbox_id, email.delivery_key.as_deref()).await?);
    if earlier.is_none() {
        insert(tx, email).await?;
    }
    Ok(earlier)
}

/// The earlier e-mail that this one is a duplicate of. Others who ask about that fingerprint wait for this transaction.
pub async fn original_of(tx: &Tx, email: &Email, fingerprint: &str) -> Result<Option<Email>> {
    tx.lock_name(fingerprint).await?;
    let copy = with_fingerprint(tx, email.workspace_id, email.inbox_id, fingerprint).await?;
    Ok(copy.filter(|original| original.id != email.id))
}

/// The e-mail that was already stored for this delivery key, even if it was rejected or has been deleted.
pub async fn delivered_as(db: &Db, workspace: WorkspaceId, inbox: InboxId, key: Option<&str>) -> Result<Option<Email>> {
    let Some(key) = key else { return Ok(None) };
    let of_inbox = Select::even_if_deleted(workspace).matching("inbox_id", &inbox);
    of_inbox.matching("delivery_key", &key).first(db).await
}

pub async fn with_fingerprint(
    db: &Db,
    workspace: WorkspaceId,
    inbox: InboxId,
    fingerprint: &str,
) -> Result<Option<Email>> {
    Select::live(workspace).matching("inbox_id", &inbox).matching("fingerprint", &fingerprint).first(db).await
}

pub async fn save_progress(tx: &Tx, email: &Email) -> Result<()> {
    update_fields!(
        tx,
        email,
        [agent_id, attachments, status, error, agent_metadata, metadata, processed_at, updated_at]
    )
    .await
}

/// Stores what [`save_progress`] and [`save_review`] do, in one write.
pub async fn save_result(tx: &Tx, email: &Email) -> Result<()> {
    update_fields!(
        tx,
        email,
        [
            agent_id,
            attachments,
            status,
            error,
            agent_metadata,
            metadata,
            processed_at,
            updated_at,
            needs_review,
            deferred_review,
            dismissed_by,
            dismissed_at,
        ]
    )
    .await
}

/// Locks the e-mail's row, even if it is deleted.
pub async fn lock(tx: &Tx, email: &Email) -> Result<()> {
    Select::<Email>::even_if_deleted(email.workspace_id).matching("id", &email.id).locked(tx).ids(tx).await.map(drop)
}

/// Has retention purge the e-mail again, with what has been added to it since.
pub async fn mark_unpurged(tx: &Tx, email: &Email) -> Result<()> {
    tx.execute("UPDATE emails SET purged_at = NULL WHERE id = $1", args![email.id]).await.map(drop)
}

/// Lets retention erase what earlier purges have left of a workspace's mail.
pub async fn mark_all_unpurged(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql =
        "UPDATE emails SET purged_at = NULL WHERE workspace_id = $1 AND purged_at IS NOT NULL AND deleted_at IS NULL";
    tx.execute(sql, args![workspace]).await.map(drop)
}

pub async fn save_review(tx: &Tx, email: &Email) -> Result<()> {
    update_fields!(tx, email, [needs_review, deferred_review, dismissed_by, dismissed_at, updated_at]).await
}
