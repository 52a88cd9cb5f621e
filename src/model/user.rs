//! Who may use the back office, and what they did.

use uuid::Uuid;

use super::{AuditEntryId, SessionId, Timestamp, UserId, WorkspaceId, string_enum};

/// One person in one workspace. In another they are another user, so no admin has a say over both.
#[derive(Clone)]
pub struct User {
    pub id: UserId,
    pub workspace_id: WorkspaceId,
    pub email: String,
    pub name: String,
    pub role: UserRole,
    /// `None` until the invitation is accepted.
    pub password_hash: Option<String>,
}

string_enum!(UserRole { Viewer, Approver, Admin });

/// A browser that is signed in. It has one of these for each user that its password opened.
#[derive(Clone)]
pub struct Session {
    pub id: SessionId,
    /// Of the cookie, which is not kept.
    pub digest: String,
    /// `None` for the owner.
    pub user_id: Option<UserId>,
    pub device: String,
    pub expires_at: Timestamp,
}

/// It works once: to sign the owner in, or for a user to choose a password.
#[derive(Clone)]
pub struct SignInLink {
    pub digest: String,
    pub user_id: Option<UserId>,
    pub expires_at: Timestamp,
}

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

/// A kind of record, as a sentence names it.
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

string_enum!(AuditAction {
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
});
