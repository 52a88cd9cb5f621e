//! The audit log: who did what to which record.

use uuid::Uuid;

use super::{AuditEntryId, WorkspaceId, string_enum};

/// One line of the audit log: who did what to which record.
#[derive(Clone)]
pub struct AuditEntry {
    pub id: AuditEntryId,
    pub workspace_id: WorkspaceId,
    pub actor: String,
    pub action: AuditAction,
    pub record_kind: RecordKind,
    pub record_id: Uuid,
    pub name: String,
}

/// A kind of record, displayed as the noun that messages and the audit log use for it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RecordKind {
    Agent,
    #[strum(serialize = "agent run")]
    AgentRun,
    #[strum(serialize = "agent version")]
    AgentVersion,
    Delivery,
    #[strum(serialize = "e-mail")]
    Email,
    Event,
    Inbox,
    Mailbox,
    Secret,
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
        Sent
    }
);
