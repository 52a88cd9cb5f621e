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
    /// In a row.
    #[serde(skip)]
    pub failures: u32,
    pub last_checked_at: Option<Timestamp>,
    pub last_error: Option<Redacted>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

string_enum!(MailboxTls { Tls, Starttls, None });

impl MailboxTls {
    pub fn usual_port(self) -> u16 {
        if self == Self::Tls { 993 } else { 143 }
    }
}
string_enum!(MailboxStatus { Active, Failing, Inactive });

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum AfterImport {
    Leave,
    MarkRead,
    MoveTo(#[schemars(length(min = 1, max = 255))] String),
}

/// How far a folder has been read.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FolderCursor {
    pub uid_validity: u32,
    /// Each message up to this one is stored, recorded as undeliverable, too old, or in `deferred`.
    pub last_uid: u32,
    pub deferred: Vec<Deferred>,
    /// The server's answer when it last refused `after_import`, until it next obeys.
    pub refusal: Option<Redacted>,
}

/// A message that the server would not hand over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deferred {
    pub uid: u32,
    pub attempts: u32,
    pub due_at: Timestamp,
    pub error: Redacted,
}
