//! What a step did at its destination, and why it failed. Code reads these, and never an error's text.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Unsent;

/// Whether a step changed anything at its destination.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(inline)]
pub enum Effect {
    /// The request was not sent, is read-only, or was refused.
    None,
    Done,
    /// Only a check at the destination can tell whether the request took effect.
    Unknown,
}

/// Why a step failed or was skipped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(inline)]
pub enum FailureCode {
    /// A step that this one needs or reads did not succeed.
    DependencyFailed,
    /// The request cannot be built from the step and the agent's result.
    InvalidRequest,
    /// An earlier step's response lacks a value that this step reads.
    NotInResponse,
    UndefinedSecret,
    /// An OAuth2 secret gave no access token.
    TokenUnavailable,
    /// The mail store did not answer.
    MailStoreUnavailable,
    /// The stored attachment is purged, missing or damaged.
    AttachmentLost,
    /// The host is not in the agent's or a secret's list.
    HostNotAllowed,
    /// Any other refusal of the URL.
    UrlNotAllowed,
    /// No connection was made, so nothing was sent.
    Unreachable,
    /// The request or its answer broke off, or timed out.
    Interrupted,
    UnexpectedStatus,
    /// The step's `expect` does not hold for the answer, or it or `until` has no value.
    UnexpectedAnswer,
    /// The step's `until` does not hold for the answer.
    NotReady,
    /// This machine had no file descriptor or memory to spare, so nothing was sent.
    OutOfResources,
}

impl Effect {
    /// The effect of a step that failed with this status. An unexpected success or redirect, and a gateway that gave
    /// up, can all follow a write.
    pub(crate) fn of_unexpected_status(status: u16) -> Self {
        if matches!(status, 200..400 | 502 | 504) { Self::Unknown } else { Self::None }
    }
}

impl From<&Unsent> for FailureCode {
    fn from(why: &Unsent) -> Self {
        match why {
            Unsent::FailedDependency(_) => Self::DependencyFailed,
            Unsent::NotInResponse { .. } => Self::NotInResponse,
            Unsent::UndefinedSecret(_) => Self::UndefinedSecret,
            Unsent::AttachmentGone(_) => Self::AttachmentLost,
            _ => Self::InvalidRequest,
        }
    }
}
