//! Converts the model's types to and from column values.

use std::collections::BTreeSet;

use despacho_mail::{Attachment, AttachmentRule, Filter, Placement, Rejection, Verdict};
use despacho_workflow::{
    Effect, FailureCode, HostList, Json, RecordedRequest, RecordedResponse, Redacted, RedactedJson, StepStatus,
};
use indexmap::IndexMap;

use super::db::{Column, Value, ValueKind};
use crate::model::stored_json::{self, DecodeError};
use crate::model::*;

/// Implements `Column` for each type by storing it as another, given the conversions in both directions.
macro_rules! stored_as {
    ($stored:ty: $($name:ty),+ => |$value:ident| $encode:expr, |$raw:ident| $decode:expr) => {$(
        impl Column for $name {
            const KIND: ValueKind = <$stored>::KIND;

            fn to_value(&self) -> Value {
                let $value = self;
                Column::to_value(&$encode)
            }

            fn from_value(value: Value) -> Result<Self, DecodeError> {
                let $raw = <$stored>::from_value(value)?;
                $decode
            }
        }
    )+};
}

stored_as!(i64: bool => |flag| i64::from(*flag), |number| Ok(number != 0));
stored_as!(
    i64: u64, usize
    => |count| i64::try_from(*count).unwrap_or(i64::MAX), |number| number.try_into().map_err(malformed)
);
stored_as!(i64: u16, u32 => |count| i64::from(*count), |number| number.try_into().map_err(malformed));
stored_as!(i64: Timestamp => |time| time.millis(), |number| Ok(Self::from_millis(number)));
stored_as!(i64: Usd => |amount| amount.units(), |number| Ok(Self::from_units(number)));
stored_as!(Vec<u8>: Sealed => |sealed| sealed.0, |bytes| Ok(Self(bytes)));
stored_as!(String: SearchText => |text| text.0, |text| Ok(Self(text)));
stored_as!(i64: SortableAmount => |amount| amount.units(), |number| Ok(Self::from_units(number)));
stored_as!(
    String: SortableDate
    => |date| date.0.map(|date| date.to_string()).unwrap_or_default(), |text| Ok(Self(text.parse().ok()))
);
stored_as!(String: Redacted => |text| &**text, |text| Ok(Self::from_storage(text)));

stored_as!(
    String: Account, Verdict, uuid::Uuid, AgentId, AgentRunId, AgentVersionId, CallId, ClaimId, EmailId, EventId, GrantId,
    InboxId, InstallationId, MailStoreId, MailboxId, NodeId, UndeliverableId, SecretId, StepId, CertificateId,
    AuditEntryId, SessionId, SupplierId, UserId, DeliveryId, TokenId, WebhookId, WorkflowRunId, WorkspaceId, RunQueue,
    BacktestId, InvoiceId, OutgoingMailId, SecondFactorId
    => |id| id.to_string(), |text| text.parse().map_err(malformed)
);

stored_as!(
    String: ActiveStatus, AgentFailure, AgentRunStatus, Effect, FailureCode, Channel, StartBlocker, Role,
    MailboxStatus, MailboxTls, EmailStatus, DeliveryStatus, EventKind, HoldReason, ReceiverAuth, RunStatus,
    WorkspaceSource, StepStatus, WaitKind, AuditAction, RecordKind, UserRole, WebhookFormat, BacktestStatus,
    InvoiceStatus, Language, MailNotices, MailboxProtocol, MailProvider
    => |word| <&str>::from(word), |text| text.parse().map_err(malformed)
);

// These types hold JSON of any shape, so they need no check for unknown fields.
stored_as!(
    String: Json, JsonObject, RedactedJson, IndexMap<Redacted, Redacted>
    => |value| stored_json::encode(value), |text| serde_json::from_str(&text).map_err(malformed)
);
stored_as!(
    String: AfterImport, Authentication, Backoff, CheckState, EmailMetadata, FolderCursor, HostList, OAuth2, RecordedRequest,
    RecordedResponse, Vec<Attachment>, Vec<AttachmentRule>, Vec<Filter>, Vec<Placement>, Vec<ReviewReason>,
    Vec<Evidence>, Vec<String>, Vec<WorkflowRunId>, WorkflowSummary, BacktestReport, BTreeSet<HoldCause>, Rejection,
    Vec<Correction>, Vec<EmailId>, Vec<Lesson>, Vec<PastCorrection>, Identity
    => |value| stored_json::encode(value), |text| stored_json::decode(text.as_bytes())
);
stored_as!(
    String: AgentRules, Approval
    => |value| stored_json::encode_versioned(value), |text| stored_json::decode_versioned(text.as_bytes())
);

fn malformed<E>(_: E) -> DecodeError {
    DecodeError::Malformed
}
