//! The record of mail that arrived but did not become an e-mail.

use schemars::JsonSchema;
use serde::Serialize;

use super::{InboxId, Timestamp, UndeliverableId, WorkspaceId, string_enum};

/// Mail that arrived, could not be handed back to its sender, and did not become an e-mail.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[schemars(rename = "UndeliverableEmail")]
pub struct Undeliverable {
    pub id: UndeliverableId,
    pub workspace_id: WorkspaceId,
    pub inbox_id: Option<InboxId>,
    pub source: Channel,
    #[serde(skip)]
    pub delivery_key: Option<String>,
    /// Whether the address belongs to no workspace. Only a system principal may then read the message.
    #[serde(skip)]
    pub is_unclaimed: bool,
    pub reason: String,
    pub from: Option<String>,
    pub to: Vec<String>,
    pub subject: Option<String>,
    /// Where the message still is, if that is outside Despacho.
    pub location: Option<String>,
    /// Null unless the message is kept here.
    pub stored_size: Option<u64>,
    pub created_at: Timestamp,
}

string_enum!(
    /// The way by which a message arrived.
    Channel { Smtp, Ses, Imap, Graph }
);

impl Undeliverable {
    pub fn raw_key(&self) -> String {
        format!("{}/undeliverable/{}.eml", self.workspace_id, self.id)
    }
}
