//! Describes how a message arrived, and which inboxes it is for.

use despacho_mail::Verdict;

use crate::egress::Peer;
use crate::model::{Account, Authentication, Inbox, JsonObject, MailProvider, Timestamp, WaitKind};
use crate::store::{Store, StoreError, installation};
use crate::vault::sha256_hex;

/// The source of an incoming message and the inboxes that it is for.
pub struct Envelope {
    pub origin: Origin,
    /// At most one for each inbox.
    pub deliveries: Vec<InboxTarget>,
}

/// One inbox that an incoming message is for, with the addresses that led to it.
pub struct InboxTarget {
    pub inbox: Inbox,
    /// The addresses by which the sender named that inbox, in lower case.
    pub recipients: Vec<String>,
}

/// The channel by which a message arrived, with what that channel knows about it.
pub enum Origin {
    Smtp(Peer),
    /// `by` is the person.
    Upload {
        by: String,
    },
    Ses(SesReceipt),
    Mailbox {
        arrived_at: Option<Timestamp>,
        provider: Option<MailProvider>,
        /// Without it, the delivery is known by its bytes.
        delivery_key: Option<String>,
    },
    Import {
        needs_approval: bool,
    },
}

/// What Amazon SES reported about a message, which replaces this service's own sender checks.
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

    /// Makes the envelope for a source that belongs to one inbox.
    pub fn to(inbox: Inbox, origin: Origin) -> Self {
        Self { origin, deliveries: vec![InboxTarget { recipients: vec![inbox.email.clone()], inbox }] }
    }

    pub fn add(&mut self, inbox: Inbox, recipient: String) {
        match self.deliveries.iter_mut().find(|delivery| delivery.inbox.id == inbox.id) {
            Some(delivery) if delivery.recipients.contains(&recipient) => {}
            Some(delivery) => delivery.recipients.push(recipient),
            None => self.deliveries.push(InboxTarget { inbox, recipients: vec![recipient] }),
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

    /// Whoever can import has the storage, and so is the owner.
    pub fn uploader(&self) -> Option<String> {
        match self {
            Self::Upload { by } => Some(by.clone()),
            Self::Import { .. } => Some(Account::Owner.to_string()),
            Self::Smtp(_) | Self::Ses(_) | Self::Mailbox { .. } => None,
        }
    }

    /// Why every run of this mail has to wait for a person, if it has to.
    pub async fn forced_wait(&self, store: &Store) -> Result<Option<WaitKind>, StoreError> {
        Ok(match *self {
            Self::Import { needs_approval } => needs_approval.then_some(WaitKind::Imported),
            Self::Mailbox { arrived_at, .. } | Self::Ses(SesReceipt { arrived_at, .. }) => {
                let restored_at = store.read(|db| async move { installation::restored_at(&db).await }).await?;
                (arrived_at < restored_at).then_some(WaitKind::Restored)
            }
            Self::Smtp(_) | Self::Upload { .. } => None,
        })
    }

    /// A key that is the same each time that a source hands over the same delivery. The message's fingerprint would not
    /// do, because a rejected copy has none and a forged copy may share it.
    pub fn delivery_key(&self, raw: &[u8]) -> Option<String> {
        match self {
            Self::Smtp(_) | Self::Upload { .. } => None,
            Self::Ses(receipt) => Some(receipt.delivery_key.clone()),
            Self::Mailbox { delivery_key: Some(key), .. } => Some(key.clone()),
            Self::Mailbox { .. } | Self::Import { .. } => Some(sha256_hex(raw)),
        }
    }
}
