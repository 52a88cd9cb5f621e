//! Downloads one message from an IMAP server, and ingests it or records it as undeliverable.

use std::sync::Arc;

use bytes::Bytes;
use despacho_mail::Summary;

use super::connection::{Connection, MessageInfo};
use super::error::ImapError;
use crate::model::{ActiveStatus, Channel, Inbox, Mailbox};
use crate::pipeline::ingest::envelope::{Envelope, Origin};
use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::pipeline::ingest::undeliverable::{self, NewUndeliverable};
use crate::pipeline::ingest::{IngestError, ingest};
use crate::services::Services;
use crate::store::{self, StoreError, inboxes};
use crate::vault::sha256_hex;

const WINDOW_BYTES: usize = 1 << 20;

/// The reason why a message was not imported, divided by which side failed.
pub enum ImportError {
    /// The IMAP server failed, perhaps for this message only.
    Server(ImapError),
    /// This node or its storage failed, so the next message would fail too.
    Local(anyhow::Error),
}

impl From<ImapError> for ImportError {
    fn from(error: ImapError) -> Self {
        Self::Server(error)
    }
}

fn local_error(error: impl Into<anyhow::Error>) -> ImportError {
    ImportError::Local(error.into())
}

/// Imports one message, and returns whether the inbox has it now.
/// The result is false if the message is gone, too old, or recorded as undeliverable.
pub async fn take(
    services: &Arc<Services>,
    connection: &mut Connection,
    mailbox: &Mailbox,
    uid: u32,
) -> Result<bool, ImportError> {
    let is_wanted = |info: &MessageInfo| info.arrived_at.is_none_or(|time| time.seconds() >= mailbox.since.seconds());
    let Some(info) = connection.describe(uid).await?.filter(is_wanted) else { return Ok(false) };
    let raw = match download(services, connection, &info).await? {
        Ok(spool) => spool.load().await.map_err(local_error)?,
        Err(too_large @ SpoolError::TooLarge(_)) => {
            let head = connection.read(uid, &format!("[]<0.{}>", despacho_mail::MAX_HEADER_BYTES)).await?;
            return record_undeliverable(services, mailbox, uid, too_large.to_string(), &head, None)
                .await
                .map(|()| false)
                .map_err(local_error);
        }
        Err(error) => return Err(local_error(error)),
    };
    match live_inbox(services, mailbox).await.map_err(local_error)?.filter(|inbox| inbox.status == ActiveStatus::Active)
    {
        Some(inbox) => {
            let origin = Origin::Mailbox { arrived_at: info.arrived_at };
            ingest(services, raw, Envelope::to(inbox, origin)).await.map(|_| true).map_err(local_error)
        }
        None => {
            let reason = "the mailbox's inbox is inactive or deleted".to_owned();
            record_undeliverable(services, mailbox, uid, reason, &raw, Some(Bytes::clone(&raw)))
                .await
                .map(|()| false)
                .map_err(local_error)
        }
    }
}

/// Downloads a message. A large one is read in windows until the data ends, since some servers only estimate the size.
async fn download<'a>(
    services: &'a Services,
    connection: &mut Connection,
    info: &MessageInfo,
) -> Result<Result<MessageSpool<'a>, SpoolError>, ImapError> {
    let mut spool = MessageSpool::new(services);
    let limit = services.settings.max_message_size;
    if info.size > limit {
        return Ok(Err(SpoolError::TooLarge(limit)));
    }
    let is_small = info.size < WINDOW_BYTES as u64;
    let mut received = 0;
    loop {
        let section = if is_small { "[]".to_owned() } else { format!("[]<{received}.{WINDOW_BYTES}>") };
        let window = connection.read(info.uid, &section).await?;
        received += window.len();
        if received == 0 && info.size > 0 {
            return Err(ImapError::Refused { command: "UID FETCH", why: "it gave no content".to_owned() });
        }
        if let Err(refusal) = spool.push(&window).await {
            return Ok(Err(refusal));
        }
        if is_small || window.is_empty() || (window.len() != WINDOW_BYTES && received as u64 >= info.size) {
            return Ok(Ok(spool));
        }
    }
}

async fn live_inbox(services: &Services, mailbox: &Mailbox) -> Result<Option<Inbox>, StoreError> {
    let workspace = mailbox.workspace_id;
    let id = mailbox.inbox_id;
    services.store.read(move |db| async move { store::find(&db, workspace, id).await }).await
}

/// Records a message as undeliverable. `head` is as much of the message's start as is known.
pub async fn record_undeliverable(
    services: &Services,
    mailbox: &Mailbox,
    uid: u32,
    reason: String,
    head: &[u8],
    raw: Option<Bytes>,
) -> Result<(), IngestError> {
    let workspace = mailbox.workspace_id;
    let id = mailbox.inbox_id;
    let inbox =
        services.store.read(move |db| async move { inboxes::even_if_deleted(&db, workspace, id).await }).await?;
    let location_key = format!("{} {} {uid}", mailbox.id, mailbox.cursor.uid_validity);
    let notice = NewUndeliverable {
        source: Channel::Imap,
        delivery_key: Some(if head.is_empty() { location_key } else { sha256_hex(head) }),
        reason,
        summary: Summary::of(head),
        location: Some(format!("{} at {}, folder {}, UID {uid}", mailbox.username, mailbox.host, mailbox.folder)),
        raw,
    };
    undeliverable::record(services, notice, &inbox.email.clone(), Some(inbox)).await
}
