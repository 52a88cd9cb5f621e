//! Inboxes: the addresses that receive mail, and their rules for accepting it.

use despacho_mail::{Admission, AttachmentRule, Filter};
use schemars::JsonSchema;
use serde::Serialize;

use super::{AgentId, InboxId, JsonObject, Timestamp, WorkspaceId, string_enum};

/// An address that receives mail, with its rules for accepting messages and the agent that reads them.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Inbox {
    pub id: InboxId,
    pub external_id: String,
    pub workspace_id: WorkspaceId,
    /// Without an agent, approved mail waits for one.
    pub agent_id: Option<AgentId>,
    pub label: String,
    pub slug: String,
    pub email: String,
    pub status: ActiveStatus,
    pub allowed_recipients: Vec<String>,
    pub filters: Vec<Filter>,
    pub attachments_allow: bool,
    pub attachments_max_file_number: u64,
    pub attachments_max_file_size: u64,
    pub attachments_max_total_size: u64,
    /// The limit on a file's size was not set, and so is `--max-message-size`, whatever that is changed to.
    #[serde(skip)]
    pub has_default_file_size: bool,
    #[serde(skip)]
    pub has_default_total_size: bool,
    pub attachments_allow_rules: Option<Vec<AttachmentRule>>,
    pub metadata: Option<JsonObject>,
    pub custom_metadata: Option<JsonObject>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

string_enum!(
    /// Whether an inbox or a webhook is switched on.
    ActiveStatus { Active, Inactive }
);

impl Inbox {
    /// The inbox's rules for accepting a message, in the form that the mail crate checks.
    pub fn admission(&self, max_message_size: u64) -> Admission<'_> {
        Admission {
            address: &self.email,
            allowed_recipients: &self.allowed_recipients,
            filters: &self.filters,
            attachment_rules: self.attachments_allow_rules.as_deref().unwrap_or_default(),
            allows_attachments: self.attachments_allow,
            max_file_number: self.attachments_max_file_number,
            max_file_size: if self.has_default_file_size { max_message_size } else { self.attachments_max_file_size },
            max_total_size: if self.has_default_total_size {
                max_message_size
            } else {
                self.attachments_max_total_size
            },
        }
    }
}
