//! Receives mail from Amazon SES, whose notifications come from SNS over HTTPS or out of an SQS queue.

mod notification;
mod sns;
pub mod sqs;

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use futures_util::TryStreamExt;
use object_store::aws::AmazonS3;
use object_store::path::Path;
use object_store::{Attribute, ObjectStoreExt};

use self::notification::Notification;
pub use self::sns::{Sns, Topic};
use crate::model::Channel;
use crate::pipeline::ingest::envelope::{Envelope, Origin};
use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::pipeline::ingest::undeliverable::{self, NewUndeliverable};
use crate::pipeline::ingest::{IngestError, ingest};
use crate::raw_mail::memory::LoadedMessage;
use crate::services::Services;
use crate::store::inboxes;

/// The metadata keys that mark an object which SES encrypted before it stored it in S3.
const ENCRYPTION_METADATA_KEYS: [&str; 2] = ["x-amz-key-v2", "x-amz-key"];

/// The receiver that turns SES notifications into e-mails or undeliverable records.
pub struct Ses {
    pub services: Arc<Services>,
    pub sns: Sns,
    /// The name and the client of the one bucket that messages may be read from.
    pub bucket: Option<(String, AmazonS3)>,
}

/// The reason why a notification from SNS or SQS was not accepted.
#[derive(Debug, thiserror::Error)]
pub enum NotificationError {
    #[error("the notification is malformed: {0}")]
    Malformed(String),
    #[error("the notification is refused: {0}")]
    Untrusted(&'static str),
    /// The failure may pass, so the notification should be sent again.
    #[error("{0}")]
    Transient(String),
}

impl From<IngestError> for NotificationError {
    fn from(error: IngestError) -> Self {
        Self::Transient(error.to_string())
    }
}

impl From<serde_json::Error> for NotificationError {
    fn from(error: serde_json::Error) -> Self {
        Self::Malformed(format!("{:?} error at column {}", error.classify(), error.column()))
    }
}

/// A notification's message, or the reason why it can never be fetched.
type Content = Result<LoadedMessage, String>;

impl Ses {
    /// Verifies and handles an SNS message. When this returns `Ok`, any mail that it announced is durably recorded.
    pub async fn receive_from_sns(&self, body: &[u8]) -> Result<(), NotificationError> {
        match self.sns.open(body).await? {
            Some(message) => self.receive(serde_json::from_str(&message)?).await,
            None => Ok(()),
        }
    }

    async fn receive(&self, mut notification: Notification) -> Result<(), NotificationError> {
        if notification.is_for_setup() {
            tracing::info!("Amazon SES is connected: its set-up notification has arrived");
        }
        if notification.is_for_setup() || !notification.is_of_received_mail() {
            return Ok(());
        }
        let recipients = notification.recipients()?;
        let mut envelope = Envelope::new(Origin::Ses(notification.receipt()?));
        let mut unknown_recipients = Vec::new();
        for recipient in recipients {
            let address = recipient.clone();
            let inbox = self.services.store.read(move |db| async move { inboxes::route(&db, &address).await });
            match inbox.await.map_err(IngestError::from)? {
                Some(inbox) => envelope.add(inbox, recipient),
                None => unknown_recipients.push(recipient),
            }
        }
        let content = self.content(&mut notification).await?;
        let notice = NewUndeliverable {
            source: Channel::Ses,
            delivery_key: envelope.origin.delivery_key(&[]),
            reason: content.as_ref().err().cloned().unwrap_or_else(|| "no active inbox has that address".to_owned()),
            summary: notification.summary(),
            location: notification.object().map(|(bucket, key)| format!("s3://{bucket}/{key}")),
            raw: content.as_deref().ok().cloned(),
        };
        for recipient in &unknown_recipients {
            undeliverable::record(&self.services, notice.clone(), recipient, None).await?;
        }
        match content {
            Ok(raw) if !envelope.deliveries.is_empty() => drop(ingest(&self.services, raw, envelope).await?),
            _ => {
                for each in envelope.deliveries {
                    undeliverable::record(&self.services, notice.clone(), &each.recipients[0], Some(each.inbox))
                        .await?;
                }
            }
        }
        Ok(())
    }

    async fn content(&self, notification: &mut Notification) -> Result<Content, NotificationError> {
        let mut spool = MessageSpool::new(&self.services);
        let filled = match (notification.content.take(), notification.object()) {
            // The notification does not always name its encoding. Every raw message has a colon, and base64 has none.
            (Some(text), _) if text.contains(':') => spool.push(text.as_bytes()).await,
            (Some(text), _) => match BASE64_STANDARD.decode(text.replace(['\r', '\n'], "")) {
                Ok(bytes) => spool.push(&bytes).await,
                Err(_) => return Ok(Err("the notification's content is neither a message nor base64".to_owned())),
            },
            (None, Some((bucket, key))) => return self.download(bucket, key).await,
            (None, None) => return Ok(Err("the receipt rule has neither an SNS nor an S3 action".to_owned())),
        };
        load_content(filled.map(|()| spool)).await
    }

    async fn download(&self, bucket: &str, key: &str) -> Result<Content, NotificationError> {
        let Some((_, store)) = self.bucket.as_ref().filter(|(name, _)| name == bucket) else {
            return Ok(Err("the message is in a bucket that --ses-bucket does not name".to_owned()));
        };
        let Ok(path) = Path::parse(key) else { return Ok(Err("the object's key cannot be used".to_owned())) };
        let unavailable =
            |error: object_store::Error| NotificationError::Transient(crate::blobs::BlobError::from(error).to_string());
        let object = match store.get(&path).await {
            Err(object_store::Error::NotFound { .. }) => return Ok(Err("the object is no longer in S3".to_owned())),
            found => found.map_err(unavailable)?,
        };
        if ENCRYPTION_METADATA_KEYS
            .iter()
            .any(|&mark| object.attributes.get(&Attribute::Metadata(mark.into())).is_some())
        {
            return Ok(Err(
                "SES encrypted the object on the client side: take the KMS key off the receipt rule".to_owned()
            ));
        }
        let mut spool = MessageSpool::new(&self.services);
        let mut pieces = object.into_stream();
        while let Some(piece) = pieces.try_next().await.map_err(unavailable)? {
            if let Err(refusal) = spool.push(&piece).await {
                return load_content(Err(refusal)).await;
            }
        }
        load_content(Ok(spool)).await
    }
}

async fn load_content(spool: Result<MessageSpool<'_>, SpoolError>) -> Result<Content, NotificationError> {
    match async { spool?.load().await }.await {
        Err(error @ SpoolError::Disk(_)) => Err(NotificationError::Transient(error.to_string())),
        outcome => Ok(outcome.map_err(|too_large| too_large.to_string())),
    }
}
