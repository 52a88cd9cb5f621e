//! One SMTP mail transaction, from `MAIL` to the reply that confirms that the message is stored.

use std::net::IpAddr;
use std::sync::Arc;

use bytes::Bytes;
use despacho_mail::Summary;

use super::reply::Reply;
use crate::egress::Peer;
use crate::model::{Channel, Timestamp};
use crate::pipeline::ingest::envelope::{Envelope, Origin};
use crate::pipeline::ingest::undeliverable::{self, NewUndeliverable};
use crate::pipeline::ingest::{IngestError, IngestResult, ingest};
use crate::raw_mail::memory::LoadedMessage;
use crate::services::Services;
use crate::store::inboxes;

const MAX_RECIPIENTS: usize = 100;
const MAX_NAME_CHARS: usize = 255;
const POSTMASTER: &str = "postmaster";

/// The sender and the accepted recipients of the message that a client is sending.
pub struct Transaction {
    envelope: Envelope,
    /// The postmaster's address, if that is a recipient without an inbox. RFC 5321 requires accepting its mail.
    postmaster: Option<String>,
    /// The `Received` header.
    pub trace: String,
}

impl Transaction {
    /// `protocol` is as RFC 3848 names it.
    pub fn new(peer: Peer, own_name: &str, protocol: &str) -> Self {
        let is_plain = |character: &char| character.is_ascii_alphanumeric() || ".-_:[]".contains(*character);
        let name: String = peer.helo_name.chars().filter(is_plain).take(MAX_NAME_CHARS).collect();
        let family = if matches!(peer.address, IpAddr::V6(_)) { "IPv6:" } else { "" };
        let date = Timestamp::now().in_utc("%a, %d %b %Y %H:%M:%S +0000");
        let trace = format!(
            "Received: from {name} ([{family}{}])\r\n\tby {own_name} (Despacho) with {protocol};\r\n\t{date}\r\n",
            peer.address
        );
        Self { envelope: Envelope::new(Origin::Smtp(peer)), postmaster: None, trace }
    }

    pub fn has_recipient(&self) -> bool {
        self.postmaster.is_some() || !self.envelope.deliveries.is_empty()
    }

    pub async fn add_recipient(&mut self, services: &Services, mut recipient: String) -> Reply {
        if self.envelope.deliveries.iter().map(|delivery| delivery.recipients.len()).sum::<usize>() >= MAX_RECIPIENTS {
            return Reply::new(452, "4.5.3", format_args!("at most {MAX_RECIPIENTS} recipients at a time"));
        }
        let domains = &services.settings.domains;
        // The parser gives an empty recipient for `<postmaster>`, the one address that needs no domain.
        if recipient.is_empty() {
            recipient = format!("{POSTMASTER}@{}", domains[0]);
        }
        let address = recipient.clone();
        match services.store.read(move |db| async move { inboxes::route(&db, &address).await }).await {
            Ok(Some(inbox)) => self.envelope.add(inbox, recipient),
            Ok(None) if domains.iter().any(|domain| recipient == format!("{POSTMASTER}@{domain}")) => {
                self.postmaster = Some(recipient);
            }
            Ok(None) => return Reply::new(550, "5.1.1", "no active inbox has that address"),
            Err(error) => return Reply::try_later(error),
        }
        Reply::ok()
    }

    /// Stores the message for all recipients, and only then returns the 250 reply.
    pub async fn commit(self, services: &Arc<Services>, raw: LoadedMessage) -> Result<Reply, IngestError> {
        if let Some(postmaster) = &self.postmaster {
            let notice = NewUndeliverable {
                source: Channel::Smtp,
                delivery_key: None,
                reason: "the postmaster has no inbox".to_owned(),
                summary: Summary::of(&raw),
                location: None,
                raw: Some(Bytes::clone(&raw)),
            };
            undeliverable::record(services, notice, postmaster, None).await?;
        }
        Ok(match &ingest(services, raw, self.envelope).await?[..] {
            [IngestResult::Stored(email)] => Reply::new(250, "2.0.0", format_args!("stored as {}", email.id)),
            _ => Reply::new(250, "2.0.0", "stored"),
        })
    }
}
