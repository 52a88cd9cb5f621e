//! Records mail that cannot be stored as an e-mail, and emits its event.

use bytes::Bytes;
use despacho_mail::Summary;
use serde_json::json;

use super::IngestError;
use crate::model::{Channel, EventData, EventKind, Id, Inbox, Undeliverable, UndeliverableId};
use crate::services::Services;
use crate::store::{Db, StoreError, Tx, events, undeliverables, workspaces};

/// What a source knows about a message that it could not deliver to an inbox.
#[derive(Clone)]
pub struct NewUndeliverable {
    pub source: Channel,
    pub delivery_key: Option<String>,
    pub reason: String,
    pub summary: Summary,
    pub location: Option<String>,
    /// The message, if it is at hand.
    pub raw: Option<Bytes>,
}

/// Stores the undeliverable message and emits its event. `inbox` is the inbox that it was meant for, if known.
pub async fn record(
    services: &Services,
    notice: NewUndeliverable,
    recipient: &str,
    inbox: Option<Inbox>,
) -> Result<(), IngestError> {
    let address = recipient.to_owned();
    let named = inbox.as_ref().map(|inbox| inbox.workspace_id);
    let choose = move |db: Db| async move {
        Ok::<_, StoreError>(match named.or(workspaces::owner_of_address(&db, &address).await?) {
            Some(workspace) => (workspace, false),
            None => (workspaces::oldest(&db).await?.id, true),
        })
    };
    let (workspace, is_unclaimed) = services.store.read(choose).await?;
    let summary = if is_unclaimed { Summary::default() } else { notice.summary };
    let id = UndeliverableId::new();
    let record = Undeliverable {
        id,
        workspace_id: workspace,
        inbox_id: inbox.as_ref().map(|inbox| inbox.id),
        source: notice.source,
        delivery_key: notice.delivery_key.map(|key| format!("{key} {recipient}")),
        is_unclaimed,
        reason: notice.reason,
        from: summary.from,
        to: vec![recipient.to_owned()],
        subject: summary.subject,
        location: notice.location,
        stored_size: notice.raw.as_ref().map(|raw| raw.len() as u64),
        created_at: id.created_at(),
    };
    let key = record.raw_key();
    services.store.require_room(record.stored_size.unwrap_or(0))?;
    if let Some(raw) = notice.raw {
        services.blobs.put(&key, raw).await?;
    }
    let is_new = services.store.write(move |tx| insert_and_emit(tx, record, inbox)).await;
    if !matches!(is_new, Ok(true) | Err(StoreError::Unconfirmed(_))) {
        services.blobs.delete(&key).await?;
    }
    Ok(is_new.map(drop)?)
}

async fn insert_and_emit(tx: Tx, record: Undeliverable, inbox: Option<Inbox>) -> Result<bool, StoreError> {
    let is_new = undeliverables::add(&tx, &record).await?;
    if is_new {
        let extra = json!({"undeliverable_email": record});
        let event_data = EventData { inbox: inbox.as_ref(), extra: Some(&extra), ..EventData::default() };
        events::emit(&tx, record.workspace_id, EventKind::EmailUndeliverable, event_data).await?;
    }
    Ok(is_new)
}
