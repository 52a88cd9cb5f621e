//! The audit log: who did what to which record.

use schemars::JsonSchema;
use serde::Serialize;
use uuid::Uuid;

use super::{AuditEntryId, Correction, EmailId, Id, SearchText, Timestamp, WorkspaceId, string_enum};

/// One line of the audit log: who did what to which record. It outlives the record and its workspace.
#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "Activity")]
pub struct AuditEntry {
    pub id: AuditEntryId,
    pub workspace_id: WorkspaceId,
    /// An address, `owner` or `token:ID`.
    pub actor: String,
    /// The same as `actor`, or the user who made the token.
    pub person: String,
    pub token_name: Option<String>,
    pub action: AuditAction,
    pub record_kind: RecordKind,
    #[schemars(with = "String", extend("format" = "uuid"))]
    pub record_id: Uuid,
    /// The record's name at that time. Empty for an e-mail without an invoice, whose subject must not outlive it.
    pub name: String,
    pub email_id: Option<EmailId>,
    /// A credential's values are shown as `[REDACTED]`, and long ones are cut.
    pub changes: Vec<Correction>,
    #[serde(skip)]
    pub search_text: SearchText,
    #[schemars(with = "Timestamp")]
    pub created_at: Option<Timestamp>,
}

impl AuditEntry {
    /// An entry for something that Despacho did by itself.
    pub fn new(workspace: WorkspaceId, action: AuditAction, kind: RecordKind, id: impl Into<Uuid>, name: &str) -> Self {
        let record_id = id.into();
        Self {
            id: AuditEntryId::new(),
            workspace_id: workspace,
            actor: "despacho".to_owned(),
            person: "despacho".to_owned(),
            token_name: None,
            action,
            record_kind: kind,
            record_id,
            name: name.to_owned(),
            email_id: (kind == RecordKind::Email).then(|| record_id.into()),
            changes: Vec::new(),
            search_text: SearchText::default(),
            created_at: None,
        }
    }
}

/// A kind of record, displayed as the noun that messages and the audit log use for it.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    Serialize,
    JsonSchema,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[serde(into = "&str")]
#[schemars(inline)]
pub enum RecordKind {
    #[strum(serialize = "activity entry")]
    Activity,
    Agent,
    #[strum(serialize = "agent run")]
    AgentRun,
    #[strum(serialize = "agent version")]
    AgentVersion,
    Backtest,
    Delivery,
    #[strum(serialize = "e-mail")]
    Email,
    Event,
    Inbox,
    Invoice,
    Mailbox,
    Secret,
    Supplier,
    Token,
    #[strum(serialize = "undeliverable e-mail")]
    Undeliverable,
    User,
    Webhook,
    #[strum(serialize = "workflow run")]
    WorkflowRun,
    Workspace,
}

string_enum!(
    /// What was done to a record, as the audit log stores it.
    #[derive(strum::EnumIter)]
    AuditAction {
        Created,
        Changed,
        Deleted,
        Approved,
        Declined,
        Resumed,
        Dismissed,
        Entered,
        Reprocessed,
        Uploaded,
        Invited,
        SignedOut,
        Revoked,
        Rotated,
        Sent,
        Corrected,
        Restored,
        Stopped,
        Deactivated,
        Connected,
    }
);
