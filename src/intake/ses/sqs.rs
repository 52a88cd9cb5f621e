//! Long-polls an SQS queue for SES notifications.
//!
//! A notification is deleted only once its mail is stored, so a refused one comes back, and in the end goes to the
//! dead-letter queue. Its visibility timeout is never extended, so `deploy/ses/queue-attributes.json` sets 300 s.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;
use url::Url;

use super::notification::Notification;
use super::{NotificationError, Ses};
use crate::egress::Aws;
use crate::model::{EventData, EventKind};
use crate::store::{StoreError, Tx, events, workspaces};

const FAILURES_BEFORE_ALARM: u64 = 4;
const PAUSE_AFTER_ERROR: Duration = Duration::from_secs(5);
/// The pause after an empty poll, which prevents a busy loop if the queue answers at once.
const PAUSE_AFTER_EMPTY_POLL: Duration = Duration::from_millis(250);

/// The SQS queue that SES notifications are read from, with the AWS client that calls it.
pub struct Queue {
    pub aws: Aws,
    pub url: Url,
    pub region: String,
}

/// The response to SQS's `ReceiveMessage`.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Batch {
    messages: Option<Vec<QueueMessage>>,
}

/// One message from the queue, with the handle that deletes it.
#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct QueueMessage {
    body: String,
    receipt_handle: String,
}

pub async fn poll(ses: Arc<Ses>, queue: Queue, stop: CancellationToken) {
    let mut failures = 0;
    while let Some(batch) = stop.run_until_cancelled(queue.receive()).await {
        failures = if batch.is_ok() { 0 } else { failures + 1 };
        let batch = match batch {
            Ok(batch) => batch,
            Err(error) => {
                tracing::warn!(error = format!("{error:#}"), "cannot read --ses-queue");
                if failures == FAILURES_BEFORE_ALARM && queue.raise_alarm(&ses, &error).await.is_err() {
                    failures -= 1;
                }
                continue;
            }
        };
        for fault in
            join_all(batch.iter().map(|message| queue.handle(&ses, message))).await.into_iter().filter_map(Result::err)
        {
            tracing::warn!(error = format!("{fault:#}"), "a notification stays in --ses-queue");
        }
    }
}

impl Queue {
    async fn receive(&self) -> anyhow::Result<Vec<QueueMessage>> {
        let reply = self.call("ReceiveMessage", json!({"MaxNumberOfMessages": 10, "WaitTimeSeconds": 20})).await;
        let batch = reply.and_then(|body| Ok(serde_json::from_slice::<Batch>(&body)?.messages.unwrap_or_default()));
        match &batch {
            Err(_) => tokio::time::sleep(PAUSE_AFTER_ERROR).await,
            Ok(batch) if batch.is_empty() => tokio::time::sleep(PAUSE_AFTER_EMPTY_POLL).await,
            Ok(_) => {}
        }
        batch
    }

    async fn raise_alarm(&self, ses: &Ses, error: &anyhow::Error) -> Result<(), StoreError> {
        let extra = json!({"mailbox": null, "ses_queue": {"url": self.url.as_str(), "last_error": error.root_cause().to_string()}});
        let emit = move |tx: Tx| async move {
            let event_data = EventData { extra: Some(&extra), ..EventData::default() };
            events::emit(&tx, workspaces::oldest(&tx).await?.id, EventKind::MailboxFailing, event_data).await.map(drop)
        };
        ses.services.store.write(emit).await
    }

    async fn handle(&self, ses: &Ses, message: &QueueMessage) -> anyhow::Result<()> {
        match serde_json::from_str::<Notification>(&message.body) {
            Ok(notification) => receive_raw(ses, notification).await?,
            Err(_) => ses.receive_from_sns(message.body.as_bytes()).await?,
        }
        self.call("DeleteMessage", json!({"ReceiptHandle": message.receipt_handle})).await.map(drop)
    }

    async fn call(&self, action: &str, input: Value) -> anyhow::Result<bytes::Bytes> {
        self.aws.call_sqs(&self.url, &self.region, action, input).await
    }
}

/// Handles a notification without an SNS envelope. It has no signature, so only the queue's policy vouches for it.
async fn receive_raw(ses: &Ses, notification: Notification) -> Result<(), NotificationError> {
    if ses.sns.has_topics() && notification.topic().is_some() {
        ses.sns.topic(notification.topic())?;
    }
    ses.receive(notification).await
}
