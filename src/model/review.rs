//! Why a person should look at an e-mail, although no run of it waits or has failed.

use despacho_workflow::Redacted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::string_enum;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewReason {
    pub code: ReviewCode,
    /// The attachment's number, if the reason is about one.
    pub attachment: Option<usize>,
    pub message: Redacted,
}

string_enum!(ReviewCode {
    /// A document was not read whole, or a container was not unpacked.
    Unread,
    /// A path of `workflow_when` is absent from the result.
    MissingValue,
});
