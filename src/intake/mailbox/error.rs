//! The ways in which reading a mailbox can fail.

use std::time::Duration;

use crate::egress::SendError;
use crate::oauth2::NotConnected;
use crate::pipeline::ingest::IngestError;
use crate::pipeline::ingest::spool::SpoolError;
use crate::store::StoreError;

/// How long a server may take over a command, or be silent within an answer.
pub const COMMAND_TIMEOUT: Duration = Duration::from_secs(20);
/// A consent starts the reading at once, so this only decides how soon a missing one raises the alarm.
const WAIT_FOR_CONSENT: Duration = Duration::from_secs(300);

/// A failure to reach a mail server, to have it carry out a command, or to store what it gave.
#[derive(Debug, thiserror::Error)]
pub enum MailboxError {
    #[error(transparent)]
    Unreachable(#[from] SendError),
    /// The server refused one command, and can be given the next.
    #[error("the server refused {command}: {why}")]
    Refused { command: &'static str, why: String },
    #[error("the server is limiting requests, so the mailbox is read again in {} s", .0.as_secs())]
    Throttled(Duration),
    #[error("the server did not answer within {} s", COMMAND_TIMEOUT.as_secs())]
    Timeout(#[from] tokio::time::error::Elapsed),
    #[error("the connection was lost: {0}")]
    Lost(String),
    /// This node, its storage or the token URL failed.
    #[error(transparent)]
    Other(#[from] anyhow::Error),
}

impl MailboxError {
    /// For how long to wait, if the mailbox waits for its server or for a person, and is not broken.
    pub fn wait(&self) -> Option<Duration> {
        match self {
            Self::Throttled(wait) => Some(*wait),
            Self::Other(error) if error.is::<NotConnected>() => Some(WAIT_FOR_CONSENT),
            _ => None,
        }
    }

    /// Whether the message that was being read may be the cause, so that the next one could succeed.
    pub fn may_concern_one_message(&self) -> bool {
        matches!(self, Self::Refused { .. } | Self::Timeout(_) | Self::Lost(_))
    }
}

impl From<StoreError> for MailboxError {
    fn from(error: StoreError) -> Self {
        Self::Other(error.into())
    }
}

impl From<IngestError> for MailboxError {
    fn from(error: IngestError) -> Self {
        Self::Other(error.into())
    }
}

impl From<SpoolError> for MailboxError {
    fn from(error: SpoolError) -> Self {
        Self::Other(error.into())
    }
}

/// The outcome of an operation on a mailbox.
pub type Result<T> = std::result::Result<T, MailboxError>;
