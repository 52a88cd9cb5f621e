//! Events: the log of what happened in a workspace, which webhooks deliver.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Agent, AgentRun, AgentVersionId, Email, EmailId, EventId, Inbox, InboxId, JsonObject, Timestamp};
use super::{WorkflowRun, WorkspaceId};

/// A record of something that happened in a workspace, which webhooks can deliver.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[schemars(rename = "SystemEvent")]
pub struct Event {
    pub id: EventId,
    pub workspace_id: WorkspaceId,
    pub inbox_id: Option<InboxId>,
    pub email_id: Option<EmailId>,
    pub slug: EventKind,
    /// The records concerned, as they were at that moment.
    pub payload: JsonObject,
    /// The agent version that holds the long fields, such as the system message, that the stored payload leaves out.
    #[serde(skip)]
    pub agent_version_id: Option<AgentVersionId>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

macro_rules! event_kinds {
    ($($name:ident = $slug:literal,)*) => {
        /// What an event reports, such as `email.received`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, serde::Deserialize, JsonSchema)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::EnumIter)]
        #[schemars(inline)]
        pub enum EventKind {
            $(#[serde(rename = $slug)] #[strum(serialize = $slug)] $name,)*
        }
    };
}

event_kinds! {
    EmailReceived = "email.received",
    EmailDuplicate = "email.duplicate",
    EmailUndeliverable = "email.undeliverable",
    EmailApproved = "email.approved",
    EmailRejected = "email.rejected",
    EmailProcessed = "email.processed",
    EmailFailed = "email.failed",
    EmailNeedsReview = "email.needs_review",
    AgentRunSucceeded = "agent.run.succeeded",
    AgentRunFailed = "agent.run.failed",
    WorkflowRunSucceeded = "workflow.run.succeeded",
    WorkflowRunFailed = "workflow.run.failed",
    WorkflowRunStalled = "workflow.run.stalled",
    WorkflowRunAwaitingApproval = "workflow.run.awaiting_approval",
    WorkflowRunDeclined = "workflow.run.declined",
    WorkflowNotNeeded = "workflow.not_needed",
    WorkflowOutageBegan = "workflow.outage.began",
    WorkflowOutageEnded = "workflow.outage.ended",
    MailboxFailing = "mailbox.failing",
    WorkspaceLimitReached = "workspace.limit_reached",
    WorkspaceReminder = "workspace.reminder",
    WebhookPing = "webhook.ping",
}

/// The records that an event is about.
#[derive(Clone, Copy, Default)]
pub struct EventData<'a> {
    pub agent: Option<&'a Agent>,
    pub inbox: Option<&'a Inbox>,
    pub email: Option<&'a Email>,
    pub agent_run: Option<&'a AgentRun>,
    pub workflow_run: Option<&'a WorkflowRun>,
    /// A JSON object whose members are added to the payload.
    pub extra: Option<&'a serde_json::Value>,
}

impl<'a> EventData<'a> {
    pub fn mail(inbox: &'a Inbox, email: &'a Email) -> Self {
        Self { inbox: Some(inbox), email: Some(email), ..Self::default() }
    }
}
