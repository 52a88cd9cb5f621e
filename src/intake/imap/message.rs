//! One message, from the server to the disk.

use std::sync::Arc;

use bytes::Bytes;
use despacho_mail::Summary;

use super::connection::{Connection, Listing};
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

pub enum Failure {
    /// It may be this message alone.
    Server(ImapError),
    /// It would be the same for the next.
    Own(anyhow::Error),
}

impl From<ImapError> for Failure {
    fn from(error: ImapError) -> Self {
        Self::Server(error)
    }
}

fn own(error: impl Into<anyhow::Error>) -> Failure {
    Failure::Own(error.into())
}

/// True if the inbox has it now. False if it is gone, too old, or recorded as undeliverable.
pub async fn take(
    services: &Arc<Services>,
    connection: &mut Connection,
    mailbox: &Mailbox,
    uid: u32,
) -> Result<bool, Failure> {
    let is_wanted = |listing: &Listing| listing.arrived_at.is_none_or(|time| time.seconds() >= mailbox.since.seconds());
    let Some(listing) = connection.describe(uid).await?.filter(is_wanted) else { return Ok(false) };
    let raw = match download(services, connection, &listing).await? {
        Ok(spool) => spool.load().await.map_err(own)?,
        Err(too_large @ SpoolError::TooLarge(_)) => {
            let head = connection.read(uid, &format!("[]<0.{}>", despacho_mail::MAX_HEADER_BYTES)).await?;
            return give_notice(services, mailbox, uid, too_large.to_string(), &head, None)
                .await
                .map(|()| false)
                .map_err(own);
        }
        Err(error) => return Err(own(error)),
    };
    match live_inbox(services, mailbox).await.map_err(own)?.filter(|inbox| inbox.status == ActiveStatus::Active) {
        Some(inbox) => {
            let origin = Origin::Mailbox { arrived_at: listing.arrived_at };
            ingest(services, raw, Envelope::to(inbox, origin)).await.map(|_| true).map_err(own)
        }
        None => {
            let reason = "the mailbox's inbox is inactive or deleted".to_owned();
            give_notice(services, mailbox, uid, reason, &raw, Some(Bytes::clone(&raw)))
                .await
                .map(|()| false)
                .map_err(own)
        }
    }
}

/// A large one in windows until there is no more, since some servers only estimate the size.
async fn download<'a>(
    services: &'a Services,
    connection: &mut Connection,
    listing: &Listing,
) -> Result<Result<MessageSpool<'a>, SpoolError>, ImapError> {
    let (mut spool, limit) = (MessageSpool::new(services), services.settings.max_message_size);
    if listing.size > limit {
        return Ok(Err(SpoolError::TooLarge(limit)));
    }
    let (is_small, mut received) = (listing.size < WINDOW_BYTES as u64, 0);
    loop {
        let section = if is_small { "[]".to_owned() } else { format!("[]<{received}.{WINDOW_BYTES}>") };
        let window = connection.read(listing.uid, &section).await?;
        received += window.len();
        if received == 0 && listing.size > 0 {
            return Err(ImapError::Refused { command: "UID FETCH", why: "it gave no content".to_owned() });
        }
        if let Err(refusal) = spool.push(&window).await {
            return Ok(Err(refusal));
        }
        if is_small || window.is_empty() || (window.len() != WINDOW_BYTES && received as u64 >= listing.size) {
            return Ok(Ok(spool));
        }
    }
}

async fn live_inbox(services: &Services, mailbox: &Mailbox) -> Result<Option<Inbox>, StoreError> {
    let (workspace, id) = (mailbox.workspace_id, mailbox.inbox_id);
    services.store.read(move |db| async move { store::find(&db, workspace, id).await }).await
}

/// `head` is as much of the message's start as is known.
pub async fn give_notice(
    services: &Services,
    mailbox: &Mailbox,
    uid: u32,
    reason: String,
    head: &[u8],
    raw: Option<Bytes>,
) -> Result<(), IngestError> {
    let (workspace, id) = (mailbox.workspace_id, mailbox.inbox_id);
    let inbox =
        services.store.read(move |db| async move { inboxes::even_if_deleted(&db, workspace, id).await }).await?;
    let by_place = format!("{} {} {uid}", mailbox.id, mailbox.cursor.uid_validity);
    let notice = NewUndeliverable {
        source: Channel::Imap,
        delivery_key: Some(if head.is_empty() { by_place } else { sha256_hex(head) }),
        reason,
        summary: Summary::of(head),
        location: Some(format!("{} at {}, folder {}, UID {uid}", mailbox.username, mailbox.host, mailbox.folder)),
        raw,
    };
    undeliverable::record(services, notice, &inbox.email.clone(), Some(inbox)).await
}
