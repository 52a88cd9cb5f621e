//! Mailboxes that are read by IMAP or Microsoft Graph, and how far each has been read.

use despacho_workflow::Redacted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ConnectionState, GrantId, InboxId, MailboxId, OAuth2, Sealed, Timestamp, WorkspaceId, string_enum};

/// A folder on a mail server whose mail goes to an inbox.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Mailbox {
    pub id: MailboxId,
    pub external_id: String,
    pub workspace_id: WorkspaceId,
    pub inbox_id: InboxId,
    pub protocol: MailboxProtocol,
    /// Its own `Authentication-Results` header gives the verdicts on senders.
    pub provider: Option<MailProvider>,
    pub host: String,
    pub port: u16,
    pub tls: MailboxTls,
    pub username: String,
    /// The password or, with `oauth2`, the client secret.
    #[serde(skip)]
    pub credential: Sealed,
    pub oauth2: Option<OAuth2>,
    /// Null unless `oauth2` has an `authorization_url`.
    pub connection: Option<ConnectionState>,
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

impl Mailbox {
    /// Whether a message that arrived then is to be imported. Servers give the time in whole seconds.
    pub fn wants(&self, arrived_at: Option<Timestamp>) -> bool {
        arrived_at.is_none_or(|time| time.seconds() >= self.since.seconds())
    }
}

string_enum!(
    /// How the connection to a mail server is encrypted.
    MailboxTls { Tls, Starttls, None }
);

string_enum!(
    /// How a mailbox is read.
    MailboxProtocol { Imap, Graph }
);
string_enum!(
    /// A mail host whose own verdicts on senders can be told from a sender's copy.
    MailProvider { Microsoft, Google }
);

impl MailboxProtocol {
    pub fn usual_host(self) -> Option<&'static str> {
        (self == Self::Graph).then_some("graph.microsoft.com")
    }

    pub fn usual_port(self, tls: MailboxTls) -> u16 {
        match (self, tls) {
            (Self::Imap, MailboxTls::Tls) => 993,
            (Self::Imap, _) => 143,
            (Self::Graph, MailboxTls::None) => 80,
            (Self::Graph, _) => 443,
        }
    }

    pub fn usual_provider(self) -> Option<MailProvider> {
        (self == Self::Graph).then_some(MailProvider::Microsoft)
    }
}

string_enum!(
    /// Whether a mailbox is being read, keeps failing, or is switched off.
    MailboxStatus { Active, Failing, Inactive }
);

/// What is done to a message on its server once it has been imported.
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
    /// Where Microsoft Graph lists the next changes. It takes the place of the two fields above.
    #[serde(default)]
    pub link: Option<String>,
    pub deferred: Vec<DeferredMessage>,
    /// The server's answer when it last refused the `after_import` action. It is cleared when the action next succeeds.
    pub refusal: Option<Redacted>,
}

/// A message that the server would not hand over, and that is to be fetched again later.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeferredMessage {
    #[serde(alias = "uid")]
    pub key: MessageKey,
    pub attempts: u32,
    pub due_at: Timestamp,
    pub error: Redacted,
}

/// The name by which a server knows a message.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(untagged)]
pub enum MessageKey {
    #[strum(to_string = "UID {0}")]
    Uid(u32),
    /// Microsoft Graph's id, which stays the same when the message is moved.
    #[strum(to_string = "id {0}")]
    ImmutableId(String),
}
