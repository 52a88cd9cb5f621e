//! How a message came, and for whom.

use despacho_mail::Verdict;

use crate::egress::Peer;
use crate::model::{Authentication, Inbox, JsonObject, Timestamp, WaitKind};
use crate::store::{Store, StoreError, installation};
use crate::vault::sha256_hex;

pub struct Envelope {
    pub origin: Origin,
    /// At most one for each inbox.
    pub deliveries: Vec<Delivery>,
}

pub struct Delivery {
    pub inbox: Inbox,
    /// The addresses by which the sender named that inbox, in lower case.
    pub recipients: Vec<String>,
}

pub enum Origin {
    Smtp(Peer),
    Upload,
    Ses(SesReceipt),
    Mailbox { arrived_at: Option<Timestamp> },
    Import { needs_approval: bool },
}

/// What Amazon SES found, which stands in for our own checks.
pub struct SesReceipt {
    pub delivery_key: String,
    pub mail_from: String,
    pub arrived_at: Option<Timestamp>,
    pub authentication: Authentication,
    pub spam: Verdict,
    pub virus: Verdict,
    pub metadata: JsonObject,
}

impl Envelope {
    pub fn new(origin: Origin) -> Self {
        Self { origin, deliveries: Vec::new() }
    }

    /// For a source that belongs to one inbox.
    pub fn to(inbox: Inbox, origin: Origin) -> Self {
        Self { origin, deliveries: vec![Delivery { recipients: vec![inbox.email.clone()], inbox }] }
    }

    pub fn add(&mut self, inbox: Inbox, recipient: String) {
        match self.deliveries.iter_mut().find(|delivery| delivery.inbox.id == inbox.id) {
            Some(delivery) if delivery.recipients.contains(&recipient) => {}
            Some(delivery) => delivery.recipients.push(recipient),
            None => self.deliveries.push(Delivery { inbox, recipients: vec![recipient] }),
        }
    }
}

impl Origin {
    pub fn peer(&self) -> Option<&Peer> {
        match self {
            Self::Smtp(peer) => Some(peer),
            _ => None,
        }
    }

    /// Why each run of this mail has to wait for a person.
    pub async fn forced_wait(&self, store: &Store) -> Result<Option<WaitKind>, StoreError> {
        Ok(match *self {
            Self::Import { needs_approval } => needs_approval.then_some(WaitKind::Imported),
            Self::Mailbox { arrived_at } | Self::Ses(SesReceipt { arrived_at, .. }) => {
                let restored_at = store.read(|db| async move { installation::restored_at(&db).await }).await?;
                (arrived_at < restored_at).then_some(WaitKind::Restored)
            }
            Self::Smtp(_) | Self::Upload => None,
        })
    }

    /// The same each time that a source hands over one delivery. A message's fingerprint would not do, since a
    /// rejected copy has none, and a forged copy may share it.
    pub fn delivery_key(&self, raw: &[u8]) -> Option<String> {
        match self {
            Self::Smtp(_) | Self::Upload => None,
            Self::Ses(receipt) => Some(receipt.delivery_key.clone()),
            Self::Mailbox { .. } | Self::Import { .. } => Some(sha256_hex(raw)),
        }
    }
}
