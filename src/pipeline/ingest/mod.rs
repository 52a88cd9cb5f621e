//! Takes in mail from every source. When [`ingest`] returns `Ok`, the bytes and the rows are on disk.

mod authenticate;
pub mod envelope;
pub mod file;
mod record;
pub mod screen;
pub mod spool;
pub mod undeliverable;

use std::collections::BTreeSet;
use std::sync::Arc;

use bytes::Bytes;
use despacho_mail::{Inventory, Message, MessageId, Summary};
use despacho_workflow::RedactedJson;
use tokio::runtime::Handle;

use self::envelope::{Envelope, InboxTarget, Origin};
use self::record::{ScreenedEmail, record_all};
use crate::blobs::{BlobError, Blobs};
use crate::cpu::run_cpu_bound;
use crate::metrics::{METRICS, TimedWork};
use crate::model::{Authentication, Email, EmailId, EmailStatus, Id, Timestamp, WaitKind};
use crate::raw_mail::memory::LoadedMessage;
use crate::reader_pool::ReaderStartError;
use crate::services::Services;
use crate::store::StoreError;

/// What became of an incoming message in one inbox: it was stored, or it was a duplicate.
pub enum IngestResult {
    /// The e-mail as it was received, before the inbox's verdict.
    Stored(Box<Email>),
    Duplicate {
        of: EmailId,
    },
}

/// A transient failure to take in a message, after which the sender should try again.
#[derive(Debug, thiserror::Error)]
pub enum IngestError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Blob(#[from] BlobError),
    #[error(transparent)]
    Reader(#[from] ReaderStartError),
    #[error("the message could not be taken in: {0}")]
    Interrupted(#[from] tokio::task::JoinError),
}

/// The facts about a message that are the same for every inbox that gets it.
struct MessageFacts {
    summary: Summary,
    inventory: Inventory,
    authentication: Authentication,
    delivery_key: Option<String>,
    forced_wait: Option<WaitKind>,
    size: u64,
}

/// Stores a message, and returns one result for each delivery. Either all deliveries are stored or none is.
pub async fn ingest(
    services: &Arc<Services>,
    raw: LoadedMessage,
    envelope: Envelope,
) -> Result<Vec<IngestResult>, IngestError> {
    let shared = services.clone();
    // The work runs in its own task, so that a sender who hangs up cannot cancel it between the bytes and the row.
    services
        .background_tasks
        .spawn(async move { METRICS.time(TimedWork::Intake, screen_and_store(&shared, raw, envelope)).await })
        .await?
}

#[tracing::instrument(name = "ingest", level = "debug", skip_all, fields(bytes = raw.len()))]
async fn screen_and_store(
    services: &Arc<Services>,
    raw: LoadedMessage,
    envelope: Envelope,
) -> Result<Vec<IngestResult>, IngestError> {
    let (message, fingerprint, mut inventory) = run_cpu_bound(raw.len(), || {
        let message = Message::parse(&raw);
        let fingerprint = message.fingerprint();
        let inventory = message.content().map(|content| content.attachments());
        (message, fingerprint, inventory.unwrap_or_default())
    });
    let authentication = authenticate::verdicts(services, &envelope.origin, message.bytes()).await;
    let delivery_key = run_cpu_bound(raw.len(), || envelope.origin.delivery_key(&raw));
    let forced_wait = envelope.origin.forced_wait(&services.store).await?;
    let mut unpacking_permit = None;
    if let Some(InboxTarget { inbox, .. }) = envelope.deliveries.first()
        && run_cpu_bound(raw.len(), || inventory.has_containers(&raw))
    {
        unpacking_permit = Some(services.unpacking_permits.acquire(inbox.workspace_id).await);
        tokio::task::block_in_place(|| unpack(services, &mut inventory, &raw))?;
    }
    let unpacked = Bytes::from(std::mem::take(&mut inventory.unpacked));
    let facts = MessageFacts {
        summary: message.summary(),
        inventory,
        authentication,
        delivery_key,
        forced_wait,
        size: raw.len() as u64,
    };
    let screened = screen_each(services, &message, &facts, &envelope).await?;

    services.store.require_room(((raw.len() + unpacked.len()) * screened.len()) as u64)?;
    let keys: Vec<_> =
        screened.iter().map(|each| [each.with_verdict.raw_key.clone(), each.with_verdict.unpacked_key()]).collect();
    let outcome = async {
        for [raw_key, unpacked_key] in &keys {
            services.blobs.put(raw_key, raw.clone()).await?;
            if !unpacked.is_empty() {
                services.blobs.put(unpacked_key, unpacked.clone()).await?;
            }
        }
        let kept = services.fresh_messages.keep(&raw);
        drop((raw, unpacked, unpacking_permit));
        let shared = services.clone();
        services
            .store
            .write(move |tx| record_all(tx, shared, screened, fingerprint, kept))
            .await
            .map_err(IngestError::from)
    }
    .await;
    let is_unused = |index: usize| match &outcome {
        Ok(results) => matches!(results[index], IngestResult::Duplicate { .. }),
        Err(error) => !matches!(error, IngestError::Store(StoreError::Unconfirmed(_))),
    };
    let unused: Vec<String> =
        (0..keys.len()).filter(|&index| is_unused(index)).flat_map(|index| keys[index].clone()).collect();
    if !unused.is_empty() {
        // Unused copies are deleted in the background, so that the sender does not wait for a store that may be down.
        services.background_tasks.spawn(discard(services.blobs.clone(), unused));
    }
    outcome
}

/// Blocks the thread, also while a child process opens a container.
fn unpack(services: &Services, inventory: &mut Inventory, raw: &[u8]) -> Result<(), ReaderStartError> {
    let mut session = services.foreground.readers.session();
    let mut outcome = Ok(());
    inventory.unpack(raw, &mut |bundle, bytes, budget| {
        Handle::current().block_on(session.unpack(bundle, &bytes, budget)).unwrap_or_else(|error| {
            outcome = Err(error);
            Ok(Vec::new())
        })
    });
    outcome
}

async fn discard(blobs: Blobs, keys: Vec<String>) {
    for key in keys {
        if let Err(error) = blobs.delete(&key).await {
            tracing::warn!(%error, key, "an unused copy of a message was left behind");
        }
    }
}

async fn screen_each(
    services: &Services,
    message: &Message<'_>,
    facts: &MessageFacts,
    envelope: &Envelope,
) -> Result<Vec<ScreenedEmail>, ReaderStartError> {
    let mut screened = Vec::new();
    for delivery in &envelope.deliveries {
        let received = new_email(facts, envelope, delivery, services.settings.primary_domain());
        let mut with_verdict = received.clone();
        screen::apply_filters(services, &mut with_verdict, &delivery.inbox, message).await?;
        screened.push(ScreenedEmail { inbox: delivery.inbox.clone(), received, with_verdict });
    }
    Ok(screened)
}

fn new_email(facts: &MessageFacts, envelope: &Envelope, delivery: &InboxTarget, domain: &str) -> Email {
    let id = EmailId::new();
    let inbox = &delivery.inbox;
    let summary = facts.summary.clone();
    let now = id.created_at();
    let all_recipients: BTreeSet<&String> = envelope.deliveries.iter().flat_map(|each| &each.recipients).collect();
    let ses = match &envelope.origin {
        Origin::Ses(receipt) => Some(receipt),
        _ => None,
    };
    let envelope_sender = envelope.origin.peer().map(|peer| &peer.mail_from).or(ses.map(|receipt| &receipt.mail_from));
    Email {
        id,
        workspace_id: inbox.workspace_id,
        inbox_id: inbox.id,
        agent_id: inbox.agent_id,
        message_id: match summary.message_id {
            MessageId::Valid(given) => given,
            MessageId::Absent | MessageId::Invalid => format!("{id}@{domain}"),
        },
        raw_key: format!("{}/{}/{id}.eml", inbox.workspace_id, now.date()),
        raw_size: facts.size,
        purged_at: None,
        fingerprint: None,
        delivery_key: facts.delivery_key.clone(),
        forced_wait: facts.forced_wait,
        uploaded_by: envelope.origin.uploader(),
        lacks_from_header: summary.from.is_none(),
        subject: summary.subject,
        from: summary.from.or(envelope_sender.map(|address| address.to_lowercase())).unwrap_or_default(),
        to: delivery.recipients.clone(),
        cc: summary.cc,
        bcc: summary.bcc,
        forwarded: summary.has_forwarding_header || all_recipients != summary.to.iter().collect(),
        forwarded_for: summary.to.iter().find(|address| !all_recipients.contains(address)).cloned(),
        header_to: summary.to,
        attachments: facts.inventory.attachments.clone(),
        placements: facts.inventory.placements.clone(),
        authentication: facts.authentication,
        status: EmailStatus::Received,
        rejection_reason: None,
        rejection: None,
        error: None,
        needs_review: Vec::new(),
        deferred_review: Vec::new(),
        dismissed_by: None,
        dismissed_at: None,
        spam_verdict: ses.map(|receipt| receipt.spam),
        virus_verdict: ses.map(|receipt| receipt.virus),
        aws_ses_metadata: ses.map(|receipt| receipt.metadata.clone()).unwrap_or_default(),
        agent_metadata: RedactedJson::empty_object(),
        metadata: None,
        custom_metadata: None,
        sent_at: summary.sent_at.and_then(Timestamp::from_seconds),
        processed_at: None,
        entitlement_held_at: None,
        received_at: now,
        created_at: now,
        updated_at: now,
        body: None,
    }
}
