use std::time::Duration;

use crate::egress::SendError;

/// For each command.
pub const DEADLINE: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum ImapError {
    #[error(transparent)]
    Unreachable(#[from] SendError),
    /// The connection can go on.
    #[error("the server refused {command}: {why}")]
    Refused { command: &'static str, why: String },
    #[error("the server did not answer within {} s", DEADLINE.as_secs())]
    Mute(#[from] tokio::time::error::Elapsed),
    #[error("the connection was lost: {0}")]
    Lost(String),
}

impl From<std::io::Error> for ImapError {
    /// Only the kind: the library's text quotes whatever it could not parse, which may be mail.
    fn from(error: std::io::Error) -> Self {
        let is_garbled = error.kind() == std::io::ErrorKind::Other;
        Self::Lost(if is_garbled { "an answer could not be understood".to_owned() } else { error.kind().to_string() })
    }
}

impl From<async_imap::error::Error> for ImapError {
    fn from(error: async_imap::error::Error) -> Self {
        use async_imap::error::Error::{Bad, Io, No};
        match error {
            Io(error) => error.into(),
            No(why) | Bad(why) => Self::Refused { command: "the login", why },
            other => Self::Lost(other.to_string()),
        }
    }
}

pub type Result<T> = std::result::Result<T, ImapError>;
