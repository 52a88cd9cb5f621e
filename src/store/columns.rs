//! How the model's types are stored.

use despacho_mail::{Attachment, AttachmentRule, Filter, Placement, Verdict};
use despacho_workflow::{
    Effect, FailureCode, HostList, Json, RecordedRequest, RecordedResponse, Redacted, RedactedJson, StepStatus,
};
use indexmap::IndexMap;

use super::db::{Column, Kind, Value};
use crate::model::*;

/// Stores each type as another, given the way there and the way back.
macro_rules! stored_as {
    ($stored:ty: $($name:ty),+ => |$value:ident| $there:expr, |$raw:ident| $back:expr) => {$(
        impl Column for $name {
            const KIND: Kind = <$stored>::KIND;

            fn to_value(&self) -> Value {
                let $value = self;
                Column::to_value(&$there)
            }

            fn from_value(value: Value) -> Option<Self> {
                let $raw = <$stored>::from_value(value)?;
                $back
            }
        }
    )+};
}

stored_as!(i64: bool => |flag| i64::from(*flag), |number| Some(number != 0));
stored_as!(i64: u64, usize => |count| i64::try_from(*count).unwrap_or(i64::MAX), |number| number.try_into().ok());
stored_as!(i64: u16, u32 => |count| i64::from(*count), |number| number.try_into().ok());
stored_as!(i64: Timestamp => |time| time.millis(), |number| Some(Self::from_millis(number)));
stored_as!(i64: Usd => |amount| amount.units(), |number| Some(Self::from_units(number)));
stored_as!(Vec<u8>: Sealed => |sealed| sealed.0, |bytes| Some(Self(bytes)));
stored_as!(String: RepeatKey => |key| key.0, |text| Some(Self(text)));
stored_as!(String: Redacted => |text| &**text, |text| Some(Self::from_storage(text)));

stored_as!(
    String: Verdict, uuid::Uuid, AgentId, AgentRunId, AgentVersionId, ClaimId, EmailId, EventId, GrantId, InboxId, InstallationId, MailStoreId, MailboxId, NodeId, UndeliverableId, SecretId,
    StepId, CertificateId, AuditEntryId, SessionId, UserId, DeliveryId, TokenId, WebhookId, WorkflowRunId, WorkspaceId
    => |id| id.to_string(), |text| text.parse().ok()
);

stored_as!(
    String: ActiveStatus, AgentFailure, AgentRunStatus, Effect, FailureCode, Channel, StartBlocker, Role, MailboxStatus, MailboxTls, EmailStatus, DeliveryStatus, EventKind, HoldReason, ReceiverAuth, RunStatus, WorkspaceSource, StepStatus, WaitKind, AuditAction, RecordKind, UserRole, WebhookFormat
    => |word| <&str>::from(word), |text| text.parse().ok()
);

stored_as!(
    String: AfterImport, Approval, Authentication, HostList, FolderCursor, OAuth2, AgentRules, Json, JsonObject, RecordedRequest, RecordedResponse, RedactedJson, Vec<Attachment>,
    Vec<AttachmentRule>, Vec<Filter>, Vec<Placement>, Vec<ReviewReason>, Vec<String>, Vec<WorkflowRunId>, WorkflowSummary, EmailMetadata, IndexMap<Redacted, Redacted>
    => |value| to_json(value), |text| serde_json::from_str(&text).ok()
);

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}
