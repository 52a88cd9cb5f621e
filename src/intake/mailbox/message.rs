//! Downloads one message of a mailbox, and ingests it or records it as undeliverable.

use std::sync::Arc;

use bytes::Bytes;
use despacho_mail::Summary;

use super::error::Result;
use super::folder::{Download, Folder};
use crate::model::{ActiveStatus, Channel, Inbox, Mailbox, MessageKey};
use crate::pipeline::ingest::envelope::{Envelope, Origin};
use crate::pipeline::ingest::ingest;
use crate::pipeline::ingest::spool::SpoolError;
use crate::pipeline::ingest::undeliverable::{self, NewUndeliverable};
use crate::services::Services;
use crate::store::{self, Db, emails, inboxes};
use crate::vault::sha256_hex;

/// What became of a message that a folder listed.
pub enum Taken<M> {
    InInbox(M),
    /// It is too old, or recorded as undeliverable.
    LeftOut,
    NotFound,
}

pub async fn take<F: Folder>(
    services: &Arc<Services>,
    folder: &mut F,
    mailbox: &Mailbox,
    key: &MessageKey,
) -> Result<Taken<F::Message>> {
    let Some((message, arrived_at)) = folder.find(key).await? else { return Ok(Taken::NotFound) };
    if !mailbox.wants(arrived_at) {
        return Ok(Taken::LeftOut);
    }
    // Graph does not promise the same bytes twice, so a message that was stored just before a crash is known by its id.
    let delivery_key = matches!(key, MessageKey::ImmutableId(_)).then(|| in_account(mailbox, key));
    if delivery_key.is_some() && is_delivered(services, mailbox, delivery_key.clone()).await? {
        return Ok(Taken::InInbox(message));
    }

    let raw = match folder.download(services, &message).await? {
        Download::Whole(spool) => spool.load().await?,
        Download::Impossible(why) => {
            return record_undeliverable(services, mailbox, key, why, &[], None).await.map(|()| Taken::LeftOut);
        }
        Download::TooLarge(head) => {
            let reason = SpoolError::TooLarge(services.settings.max_message_size).to_string();
            return record_undeliverable(services, mailbox, key, reason, &head, None).await.map(|()| Taken::LeftOut);
        }
    };
    let Some(inbox) = active_inbox(services, mailbox).await? else {
        let reason = "the mailbox's inbox is inactive or deleted".to_owned();
        let kept = Some(Bytes::clone(&raw));
        return record_undeliverable(services, mailbox, key, reason, &raw, kept).await.map(|()| Taken::LeftOut);
    };
    let origin = Origin::Mailbox { arrived_at, provider: mailbox.provider, delivery_key };
    ingest(services, raw, Envelope::to(inbox, origin)).await?;
    Ok(Taken::InInbox(message))
}

/// An id is unique only within its account, and several accounts can be read into one inbox.
fn in_account(mailbox: &Mailbox, key: &MessageKey) -> String {
    format!("{} {key}", mailbox.username.to_lowercase())
}

async fn is_delivered(services: &Services, mailbox: &Mailbox, key: Option<String>) -> Result<bool> {
    let (workspace, id) = (mailbox.workspace_id, mailbox.inbox_id);
    let find = move |db: Db| async move { emails::delivered_as(&db, workspace, id, key.as_deref()).await };
    Ok(services.store.read(find).await?.is_some())
}

async fn active_inbox(services: &Services, mailbox: &Mailbox) -> Result<Option<Inbox>> {
    let (workspace, id) = (mailbox.workspace_id, mailbox.inbox_id);
    let inbox = services.store.read(move |db| async move { store::find::<Inbox>(&db, workspace, id).await }).await?;
    Ok(inbox.filter(|inbox| inbox.status == ActiveStatus::Active))
}

/// Records a message as undeliverable. `head` is as much of the message's start as is known.
pub async fn record_undeliverable(
    services: &Services,
    mailbox: &Mailbox,
    key: &MessageKey,
    reason: String,
    head: &[u8],
    raw: Option<Bytes>,
) -> Result<()> {
    let (workspace, id) = (mailbox.workspace_id, mailbox.inbox_id);
    let inbox =
        services.store.read(move |db| async move { inboxes::even_if_deleted(&db, workspace, id).await }).await?;
    let (source, delivery_key) = match key {
        MessageKey::Uid(uid) if head.is_empty() => {
            (Channel::Imap, format!("{} {} {uid}", mailbox.id, mailbox.cursor.uid_validity))
        }
        MessageKey::Uid(_) => (Channel::Imap, sha256_hex(head)),
        // The record of a failed download must not hide a later one of why the message was not delivered.
        MessageKey::ImmutableId(_) => {
            (Channel::Graph, format!("{}{}", in_account(mailbox, key), if head.is_empty() { " unread" } else { "" }))
        }
    };
    let notice = NewUndeliverable {
        source,
        delivery_key: Some(delivery_key),
        reason,
        summary: Summary::of(head),
        location: Some(format!("{} at {}, folder {}, {key}", mailbox.username, mailbox.host, mailbox.folder)),
        raw,
    };
    Ok(undeliverable::record(services, notice, &inbox.email.clone(), Some(inbox)).await?)
}
