//! Why a person should look at an e-mail, although no run of it waits or has failed.

use despacho_workflow::Redacted;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::string_enum;

/// One reason why a person should look at an e-mail.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ReviewReason {
    pub code: ReviewCode,
    /// The attachment's number, if the reason is about one.
    pub attachment: Option<usize>,
    pub message: Redacted,
}

string_enum!(
    /// The kind of reason why a person should look at an e-mail.
    ReviewCode {
        /// A document was not read whole, or a container was not unpacked.
        Unread,
        /// A path of `workflow_when` is absent from the result.
        MissingValue,
    }
);
