//! The transaction that stores a message's e-mails with their events, and starts or queues their analyses.

use std::collections::BTreeMap;
use std::sync::Arc;

use bytes::Bytes;

use super::IngestResult;
use crate::model::{Email, EmailStatus, EventData, EventKind, Inbox};
use crate::pipeline::analyse::begin;
use crate::services::Services;
use crate::store::analyses::{AnalysisJob, AnalysisRecords};
use crate::store::events::EventLog;
use crate::store::{StoreError, Tx, email_search, emails, queue};

/// An e-mail for one inbox, both as it was received and after the inbox's verdict.
pub struct ScreenedEmail {
    pub inbox: Inbox,
    pub received: Email,
    pub with_verdict: Email,
}

pub async fn record_all(
    tx: Tx,
    services: Arc<Services>,
    screened: Vec<ScreenedEmail>,
    fingerprint: String,
    raw: Option<Bytes>,
) -> Result<Vec<IngestResult>, StoreError> {
    // Two messages that name the same inboxes in opposite orders must not lock their rows in those orders.
    let mut numbered = Vec::from_iter(screened.into_iter().enumerate());
    numbered.sort_by_key(|(_, each)| (each.inbox.workspace_id, each.inbox.id));
    let mut results = BTreeMap::new();
    for (index, each) in numbered {
        results.insert(index, record(&tx, &services, each, &fingerprint, raw.clone()).await?);
    }
    Ok(results.into_values().collect())
}

async fn record(
    tx: &Tx,
    services: &Services,
    ScreenedEmail { inbox, received, mut with_verdict }: ScreenedEmail,
    fingerprint: &str,
    raw: Option<Bytes>,
) -> Result<IngestResult, StoreError> {
    let workspace = inbox.workspace_id;
    let is_approved = with_verdict.status == EmailStatus::Approved;
    with_verdict.fingerprint = is_approved.then(|| fingerprint.to_owned());
    let mut events = EventLog::open(tx, workspace).await?;
    let handover = is_approved.then(|| services.analysis_slots.reserve(workspace)).flatten();
    let started = match handover {
        Some(_) => begin::prepare_on_arrival(tx, services, &inbox, &with_verdict).await?,
        None => None,
    };

    let to_store = started.as_ref().map_or(&with_verdict, |started| &started.records.email);
    if let Some(original) = emails::insert_unless_duplicate(tx, to_store, fingerprint).await? {
        events.emit(EventKind::EmailDuplicate, EventData::mail(&inbox, &original)).await?;
        return Ok(IngestResult::Duplicate { of: original.id });
    }
    email_search::add(tx, &with_verdict).await?;
    events.emit(EventKind::EmailReceived, EventData::mail(&inbox, &received)).await?;
    events.emit(with_verdict.verdict_event(), EventData::mail(&inbox, &with_verdict)).await?;

    let job = AnalysisJob::of(&with_verdict);
    match (handover, started) {
        (Some(handover), Some(started)) => {
            handover.send_after_commit(tx, begin::claim_started(tx, job, AnalysisRecords { raw, ..started }).await?)
        }
        (Some(handover), None) => handover.send_after_commit(tx, queue::insert_claimed(tx, job).await?),
        (None, _) if is_approved => queue::insert_due(tx, &job).await?,
        (None, _) => {}
    }
    Ok(IngestResult::Stored(Box::new(received)))
}
