//! Ids are UUIDv7, and a record's `created_at` is the time in its id. Order by id is therefore order by age, and one
//! index serves both.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Timestamp, scalar_schema};

/// What the ids of all records have in common.
pub trait Id: Copy + Send + Sync + fmt::Display + FromStr + Into<Uuid> + From<Uuid> + 'static {
    fn new() -> Self {
        Uuid::now_v7().into()
    }

    fn created_at(self) -> Timestamp {
        Timestamp::from_millis((self.into().as_u128() >> 80) as i64)
    }
}

/// Sorts before every id made at or after that time, and after all earlier ones.
pub fn first_id_at(time: Timestamp) -> Uuid {
    Uuid::from_u128((time.millis().max(0) as u128) << 80)
}

macro_rules! ids {
    ($($(#[$attribute:meta])* $name:ident),* $(,)?) => {$(
        $(#[$attribute])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(Uuid);

        impl Id for $name {}

        impl From<Uuid> for $name {
            fn from(uuid: Uuid) -> Self {
                Self(uuid)
            }
        }

        impl From<$name> for Uuid {
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl FromStr for $name {
            type Err = uuid::Error;

            fn from_str(text: &str) -> Result<Self, uuid::Error> {
                text.parse().map(Self)
            }
        }

        scalar_schema!($name, {"type": "string", "format": "uuid"});
    )*};
}

ids!(
    AgentId,
    AgentRunId,
    AgentVersionId,
    CertificateId, AuditEntryId,
    /// One worker's hold on one job. Every write that the worker makes is conditional on it.
    ClaimId,
    DeliveryId,
    EmailId,
    EventId,
    GrantId,
    InboxId,
    InstallationId,
    MailStoreId,
    MailboxId,
    NodeId,
    SecretId, SessionId,
    StepId,
    TokenId,
    UndeliverableId, UserId,
    WebhookId,
    WorkflowRunId,
    WorkspaceId,
);
