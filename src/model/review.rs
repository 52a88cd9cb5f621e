//! Why a person should look at an e-mail, although no run of it waits or has failed.

use std::fmt;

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

impl fmt::Display for ReviewReason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.attachment {
            Some(index) => write!(formatter, "attachment {index}: {}", self.message),
            None => self.message.fmt(formatter),
        }
    }
}

string_enum!(
    /// The kind of reason why a person should look at an e-mail.
    ReviewCode {
        /// A document was not read whole, or a container was not unpacked.
        Unread,
        /// A path of `workflow_when` is absent from the result.
        MissingValue,
        /// A document, or a page of one, is in no invoice and was not set aside.
        Unaccounted,
    }
);
