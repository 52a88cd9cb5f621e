//! The id types of all records.
//! Ids are UUIDv7, and a record's `created_at` is the time in its id. Order by id is therefore order by age, and one
//! index serves both.

use std::fmt;
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use uuid::{ContextV7, Uuid};

use super::{Timestamp, scalar_schema};

/// Ids keep their order through a step back of the clock of up to this. After a longer one they follow the clock, or
/// records would be dated in the future until it had caught up.
const LONGEST_HIDDEN_STEP: Duration = Duration::from_secs(60);

/// The counter that orders the ids of one millisecond, and the latest time that it has seen.
type Sequence = Mutex<(ContextV7, Duration)>;

static SEQUENCE: Sequence = Mutex::new((ContextV7::new(), Duration::ZERO));

fn next_uuid(now: Duration, sequence: &Sequence) -> Uuid {
    let (counter, latest) = &mut *sequence.lock().unwrap_or_else(PoisonError::into_inner);
    if now + LONGEST_HIDDEN_STEP < *latest {
        *counter = ContextV7::new();
        *latest = now;
    }
    *latest = now.max(*latest);
    Uuid::new_v7(uuid::Timestamp::from_unix(&*counter, now.as_secs(), now.subsec_nanos()))
}

/// A record's typed UUIDv7, which also tells when the record was created.
pub trait Id: Copy + Send + Sync + fmt::Display + FromStr + Into<Uuid> + From<Uuid> + 'static {
    fn new() -> Self {
        next_uuid(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default(), &SEQUENCE).into()
    }

    fn created_at(self) -> Timestamp {
        Timestamp::from_millis((self.into().as_u128() >> 80) as i64)
    }
}

/// The lowest possible id at that time. It sorts before every id made then or later, and after all earlier ones.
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
    /// Identifies an agent across all of its versions.
    AgentId,
    /// Identifies one reading of an e-mail by an agent.
    AgentRunId,
    /// Identifies one snapshot of an agent.
    AgentVersionId,
    /// Identifies a line of the audit log.
    AuditEntryId,
    /// Identifies a trial of an agent's draft on booked mail.
    BacktestId,
    /// Identifies one request of a step with `for_each`.
    CallId,
    /// Identifies an issued client certificate.
    CertificateId,
    /// Identifies a worker's claim on a job.
    /// Every write that the worker makes is conditional on it.
    ClaimId,
    /// Identifies one attempt to deliver an event to a webhook.
    DeliveryId,
    /// Identifies a received e-mail, and also its job in the analysis queue.
    EmailId,
    /// Identifies an entry in a workspace's event log.
    EventId,
    /// Identifies the stored tokens of an OAuth2 client.
    GrantId,
    /// Identifies an inbox, the address that receives mail.
    InboxId,
    /// Identifies the installation, which the API calls the organization.
    InstallationId,
    /// Identifies an invoice in the register, whichever run books it.
    InvoiceId,
    /// Identifies the folder or bucket of raw mail, through the name of its marker file.
    MailStoreId,
    /// Identifies a folder on a mail server that mail is fetched from.
    MailboxId,
    /// Identifies a running server process.
    NodeId,
    /// Identifies a message to a user that has yet to be sent.
    OutgoingMailId,
    /// Identifies a person's authenticator app and recovery codes.
    SecondFactorId,
    /// Identifies a workspace's stored secret.
    SecretId,
    /// Identifies a sign-in to the back office.
    SessionId,
    /// Identifies one step of a workflow run.
    StepId,
    /// Identifies a supplier of which an invoice was approved.
    SupplierId,
    /// Identifies an issued API token, and is its `jti` claim.
    TokenId,
    /// Identifies the record of a message that did not become an e-mail.
    UndeliverableId,
    /// Identifies a back-office user in one workspace.
    UserId,
    /// Identifies a webhook, the endpoint that events are sent to.
    WebhookId,
    /// Identifies one execution of a workflow.
    WorkflowRunId,
    /// Identifies a workspace, the tenant that records belong to.
    WorkspaceId,
);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_keep_their_order_through_a_short_step_back_and_follow_a_long_one() {
        let sequence = Mutex::new((ContextV7::new(), Duration::ZERO));
        let ids = [9000, 9000, 8990, 5000, 5001].map(|time| EmailId(next_uuid(Duration::from_secs(time), &sequence)));
        assert!(ids[..3].is_sorted());
        assert_eq!(ids.map(|id| id.created_at().seconds()), [9000, 9000, 9000, 5000, 5001]);
    }
}
