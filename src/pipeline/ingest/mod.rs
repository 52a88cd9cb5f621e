//! The one way in for mail, whatever brought it. When this returns `Ok`, the bytes and the rows are on disk.

pub mod envelope;
pub mod screen;
pub mod spool;
pub mod undeliverable;

use std::collections::BTreeSet;
use std::sync::Arc;

use bytes::Bytes;
use despacho_mail::{Inventory, Message, MessageId, Summary};
use despacho_workflow::RedactedJson;

use self::envelope::{Delivery, Envelope, Origin};
use crate::blobs::{BlobError, Blobs};
use crate::cpu::run_cpu_bound;
use crate::metrics::{METRICS, TimedWork};
use crate::model::{Authentication, Email, EmailId, EmailStatus, EventData, EventKind, Id, Inbox, Timestamp, WaitKind};
use crate::raw_mail::memory::LoadedMessage;
use crate::reader_pool::ReaderStartError;
use crate::scheduler::slots::WorkerSlots;
use crate::services::Services;
use crate::store::analyses::AnalysisJob;
use crate::store::{self, StoreError, Tx, emails, events};

pub enum IngestResult {
    /// The e-mail as it was received, before the inbox's verdict.
    Stored(Box<Email>),
    Duplicate {
        of: EmailId,
    },
}

/// Each of these may pass, so the sender should try again.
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

/// What holds for the message whichever inbox gets it.
struct MessageFacts {
    summary: Summary,
    inventory: Inventory,
    authentication: Authentication,
    delivery_key: Option<String>,
    forced_wait: Option<WaitKind>,
    size: u64,
}

struct ScreenedEmail {
    inbox: Inbox,
    received: Email,
    judged: Email,
}

/// One receipt for each delivery. All are stored, or none.
pub async fn ingest(
    services: &Arc<Services>,
    raw: LoadedMessage,
    envelope: Envelope,
) -> Result<Vec<IngestResult>, IngestError> {
    let shared = services.clone();
    // In a task of its own, so that a sender who hangs up cannot stop it between the bytes and the row.
    services
        .background_tasks
        .spawn(async move { METRICS.time(TimedWork::Intake, take_in(&shared, raw, envelope)).await })
        .await?
}

#[tracing::instrument(name = "ingest", level = "debug", skip_all, fields(bytes = raw.len()))]
async fn take_in(
    services: &Services,
    raw: LoadedMessage,
    envelope: Envelope,
) -> Result<Vec<IngestResult>, IngestError> {
    let (message, fingerprint, mut inventory) = run_cpu_bound(raw.len(), || {
        let message = Message::parse(&raw);
        let (fingerprint, inventory) = (message.fingerprint(), message.content().map(|content| content.attachments()));
        (message, fingerprint, inventory.unwrap_or_default())
    });
    let authentication = match (&envelope.origin, &services.sender_checks) {
        (Origin::Ses(receipt), Some(checks)) => {
            checks.see_past_forwarders(message.bytes(), receipt.authentication).await
        }
        (Origin::Ses(receipt), None) => receipt.authentication,
        (origin, Some(checks)) => {
            checks.verify(message.bytes(), origin.peer(), services.settings.primary_domain()).await
        }
        (_, None) => Authentication::default(),
    };
    let delivery_key = run_cpu_bound(raw.len(), || envelope.origin.delivery_key(&raw));
    let forced_wait = envelope.origin.forced_wait(&services.store).await?;
    let mut turn_to_unpack = None;
    if inventory.has_containers() {
        turn_to_unpack = Some(services.unpacking_permits.acquire().await);
        tokio::task::block_in_place(|| inventory.unpack(&raw));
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
    let screened = judge_each(services, &message, &facts, &envelope).await?;

    let keys: Vec<_> = screened.iter().map(|each| [each.judged.raw_key.clone(), each.judged.unpacked_key()]).collect();
    let outcome = async {
        for [raw_key, unpacked_key] in &keys {
            services.blobs.put(raw_key, raw.clone()).await?;
            if !unpacked.is_empty() {
                services.blobs.put(unpacked_key, unpacked.clone()).await?;
            }
        }
        drop((raw, unpacked, turn_to_unpack));
        let analyses = services.analysis_slots.clone();
        services.store.write(move |tx| record_all(tx, analyses, screened, fingerprint)).await.map_err(IngestError::from)
    }
    .await;
    let is_unused = |index: usize| match &outcome {
        Ok(receipts) => matches!(receipts[index], IngestResult::Duplicate { .. }),
        Err(error) => !matches!(error, IngestError::Store(StoreError::Unconfirmed(_))),
    };
    let unused: Vec<String> =
        (0..keys.len()).filter(|&index| is_unused(index)).flat_map(|index| keys[index].clone()).collect();
    if !unused.is_empty() {
        // The sender need not wait for a store that may be down.
        services.background_tasks.spawn(discard(services.blobs.clone(), unused));
    }
    outcome
}

async fn discard(blobs: Blobs, keys: Vec<String>) {
    for key in keys {
        if let Err(error) = blobs.delete(&key).await {
            tracing::warn!(%error, key, "an unused copy of a message was left behind");
        }
    }
}

async fn judge_each(
    services: &Services,
    message: &Message<'_>,
    facts: &MessageFacts,
    envelope: &Envelope,
) -> Result<Vec<ScreenedEmail>, ReaderStartError> {
    let mut screened = Vec::new();
    for delivery in &envelope.deliveries {
        let received = new_email(facts, envelope, delivery, services.settings.primary_domain());
        let mut judged = received.clone();
        screen::judge(services, &mut judged, &delivery.inbox, message).await?;
        screened.push(ScreenedEmail { inbox: delivery.inbox.clone(), received, judged });
    }
    Ok(screened)
}

async fn record_all(
    tx: Tx,
    analyses: WorkerSlots<AnalysisJob>,
    screened: Vec<ScreenedEmail>,
    fingerprint: String,
) -> Result<Vec<IngestResult>, StoreError> {
    let mut receipts = Vec::new();
    for ScreenedEmail { inbox, received, mut judged } in screened {
        let workspace = inbox.workspace_id;
        let original = emails::original_of(&tx, &judged, &fingerprint).await?;
        if let Some(original) = original.or(emails::delivered_as(&tx, &inbox, judged.delivery_key.as_deref()).await?) {
            events::emit(&tx, workspace, EventKind::EmailDuplicate, EventData::mail(&inbox, &original)).await?;
            receipts.push(IngestResult::Duplicate { of: original.id });
            continue;
        }
        judged.fingerprint = (judged.status == EmailStatus::Approved).then(|| fingerprint.clone());
        store::insert(&tx, &judged).await?;
        events::emit(&tx, workspace, EventKind::EmailReceived, EventData::mail(&inbox, &received)).await?;
        screen::announce_verdict(&tx, &judged, &inbox).await?;
        if judged.status == EmailStatus::Approved {
            analyses.add(&tx, workspace, AnalysisJob::of(&judged)).await?;
        }
        receipts.push(IngestResult::Stored(Box::new(received)));
    }
    Ok(receipts)
}

fn new_email(facts: &MessageFacts, envelope: &Envelope, delivery: &Delivery, domain: &str) -> Email {
    let (id, inbox, summary) = (EmailId::new(), &delivery.inbox, facts.summary.clone());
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
