//! IMAP mailboxes, and how far each has been read.

use despacho_workflow::Redacted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{GrantId, InboxId, MailboxId, OAuth2, Sealed, Timestamp, WorkspaceId, string_enum};

/// An IMAP folder whose mail goes to an inbox.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Mailbox {
    pub id: MailboxId,
    pub external_id: String,
    pub workspace_id: WorkspaceId,
    pub inbox_id: InboxId,
    pub host: String,
    pub port: u16,
    pub tls: MailboxTls,
    pub username: String,
    /// The password or, with `oauth2`, the client secret.
    #[serde(skip)]
    pub credential: Sealed,
    pub oauth2: Option<OAuth2>,
    #[serde(skip)]
    pub grant_id: Option<GrantId>,
    pub folder: String,
    /// Mail that reached the server earlier is left alone.
    pub since: Timestamp,
    pub after_import: AfterImport,
    pub status: MailboxStatus,
    #[serde(skip)]
    pub cursor: FolderCursor,
    /// The number of consecutive failures.
    #[serde(skip)]
    pub failures: u32,
    pub last_checked_at: Option<Timestamp>,
    pub last_error: Option<Redacted>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

string_enum!(
    /// How the connection to an IMAP server is encrypted.
    MailboxTls { Tls, Starttls, None }
);

impl MailboxTls {
    pub fn usual_port(self) -> u16 {
        if self == Self::Tls { 993 } else { 143 }
    }
}

string_enum!(
    /// Whether a mailbox is being read, keeps failing, or is switched off.
    MailboxStatus { Active, Failing, Inactive }
);

/// What is done to a message on the IMAP server once it has been imported.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum AfterImport {
    Leave,
    MarkRead,
    MoveTo(#[schemars(length(min = 1, max = 255))] String),
}

/// How far an IMAP folder has been read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FolderCursor {
    pub uid_validity: u32,
    /// Each message up to this one is stored, recorded as undeliverable, too old, or in `deferred`.
    pub last_uid: u32,
    pub deferred: Vec<DeferredMessage>,
    /// The server's answer when it last refused the `after_import` action. It is cleared when the action next succeeds.
    pub refusal: Option<Redacted>,
}

/// A message that the IMAP server would not hand over, and that is to be fetched again later.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeferredMessage {
    pub uid: u32,
    pub attempts: u32,
    pub due_at: Timestamp,
    pub error: Redacted,
}
