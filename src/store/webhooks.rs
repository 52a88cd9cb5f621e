//! Webhooks and their deliveries. A delivery's row is a job while it is pending, and again while it awaits a retry.

use strum::VariantNames;

use super::db::{Db, JobKind, Result, Tx, args};
use super::list::{CREATED_AT, Field, FieldKind, Listed, UPDATED_AT};
use super::queue::{self, Job};
use super::select::Select;
use super::table::{Table, record, table};
use crate::model::{
    ActiveStatus, DeliveryId, DeliveryStatus, Timestamp, Webhook, WebhookDelivery, WebhookFormat, WebhookId,
    WorkspaceId,
};

table!(
    Webhook,
    "webhooks",
    [
        id, external_id, workspace_id, inbox_id, status, label, format, url, auth, auth_basic_user, auth_header_key, keys,
        subscribed_events, consecutive_failures, gone_at, signing_secret_rotated_at, signing_secret_previous_expires_at,
        custom_metadata, created_at, updated_at,
    ],
    unstored [signing_secret, previous_secret_expires_at, metadata]
);
record!(Webhook, WebhookId, IS_DELETABLE, HAS_EXTERNAL_ID);

table!(
    WebhookDelivery,
    "webhook_deliveries",
    [
        id,
        workspace_id,
        webhook_id,
        system_event_id,
        attempt,
        is_requested,
        status,
        request_headers,
        request_body,
        response_status,
        response_headers,
        response_body,
        error,
        duration_ms,
        delivered_at,
        next_retry_at,
        created_at,
        updated_at,
    ]
);
record!(WebhookDelivery, DeliveryId);

const STATUS: Field = Field("status", FieldKind::Word(DeliveryStatus::VARIANTS));
const ATTEMPT: Field = Field("attempt", FieldKind::Integer);

impl Listed for Webhook {
    const FILTERS: &[Field] = &[
        Field("status", FieldKind::Word(ActiveStatus::VARIANTS)),
        Field("inbox_id", FieldKind::Id),
        Field("external_id", FieldKind::Text),
        CREATED_AT,
        UPDATED_AT,
    ];
    const SORTS: &[Field] = &[CREATED_AT, UPDATED_AT, Field("label", FieldKind::Text)];
}

impl Listed for WebhookDelivery {
    const FILTERS: &[Field] = &[
        STATUS,
        Field("system_event_id", FieldKind::Id),
        ATTEMPT,
        Field("response_status", FieldKind::Integer),
        CREATED_AT,
        Field("delivered_at", FieldKind::Time),
    ];
    const SORTS: &[Field] = &[CREATED_AT, ATTEMPT, STATUS];
    const PARENT: &str = "webhook_id";
}

impl Job for WebhookDelivery {
    type Partition = WebhookId;
    type Loaded = ();
    const PARTITION_COLUMN: &str = "webhook_id";
    const KIND: JobKind = JobKind::Delivery;
}

/// The workspace's active webhooks. One that cannot be decoded is left out, since every event of its workspace would
/// otherwise fail.
pub async fn active(db: &Db, workspace: WorkspaceId) -> Result<Vec<Webhook>> {
    Select::live(workspace).matching("status", &ActiveStatus::Active).all_readable(db).await
}

pub async fn enqueue(tx: &Tx, delivery: &WebhookDelivery) -> Result<()> {
    queue::insert_due(tx, delivery).await
}

pub async fn count_success(tx: &Tx, webhook: WebhookId) -> Result<()> {
    tx.execute(
        "UPDATE webhooks SET consecutive_failures = 0 WHERE id = $1 AND consecutive_failures > 0",
        args![webhook],
    )
    .await
    .map(drop)
}

pub async fn count_failure(tx: &Tx, webhook: WebhookId) -> Result<()> {
    tx.execute("UPDATE webhooks SET consecutive_failures = consecutive_failures + 1 WHERE id = $1", args![webhook])
        .await
        .map(drop)
}

/// Makes the webhook inactive because its receiver is gone. False if it is already, or if its sealed keys have changed
/// since it was loaded.
pub async fn mark_gone(tx: &Tx, webhook: &Webhook) -> Result<bool> {
    let sql =
        "UPDATE webhooks SET status = $3, gone_at = $4, updated_at = $4 WHERE id = $1 AND keys = $2 AND status <> $3";
    Ok(tx.execute(sql, args![webhook.id, webhook.keys, ActiveStatus::Inactive, tx.now()]).await? == 1)
}

/// Ends the event's earlier attempts that wait for a retry, since a new round takes their place.
pub async fn cancel_retries(tx: &Tx, delivery: &WebhookDelivery) -> Result<()> {
    let sql = "UPDATE webhook_deliveries SET due_at = NULL, next_retry_at = NULL
               WHERE webhook_id = $1 AND system_event_id = $2 AND status = $3 AND due_at IS NOT NULL";
    tx.execute(sql, args![delivery.webhook_id, delivery.system_event_id, DeliveryStatus::Failed]).await.map(drop)
}

/// Whether a new round of attempts at the same event has begun since this attempt did.
pub async fn is_replayed(db: &Db, delivery: &WebhookDelivery) -> Result<bool> {
    let sql = "SELECT id FROM webhook_deliveries WHERE webhook_id = $1 AND system_event_id = $2 AND id > $3 LIMIT 1";
    let newer = db.first::<(DeliveryId,)>(sql, args![delivery.webhook_id, delivery.system_event_id, delivery.id]);
    Ok(newer.await?.is_some())
}

/// Deletes all of the workspace's webhooks, and erases their keys.
pub async fn wipe_all(tx: &Tx, workspace: WorkspaceId) -> Result<()> {
    let sql = "UPDATE webhooks SET keys = $2, deleted_at = $3 WHERE workspace_id = $1 AND deleted_at IS NULL";
    tx.execute(sql, args![workspace, Vec::<u8>::new(), tx.now()]).await.map(drop)
}

/// The chat webhooks that have had no reminder since that time. Each is given to one caller only.
pub async fn claim_reminders(tx: &Tx, since: Timestamp) -> Result<Vec<Webhook>> {
    let sql = format!(
        "UPDATE webhooks SET reminded_at = $1 WHERE format = $2 AND status = $3 AND deleted_at IS NULL
         AND COALESCE(reminded_at, created_at) <= $4 RETURNING {}",
        Webhook::COLUMNS
    );
    let values = args![tx.now(), WebhookFormat::Chat, ActiveStatus::Active, since];
    Ok(tx.all_or_unreadable(Webhook::NAME, &sql, values).await?.0)
}
