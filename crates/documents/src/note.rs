//! Why the agent does not see all of an attachment.

use std::fmt::Display;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A reason why the agent did not see all of an attachment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "AttachmentNote")]
pub struct Note {
    pub kind: NoteKind,
    /// What the model is told. It begins with the kind, in words.
    pub message: String,
}

/// The kind of problem that kept the agent from seeing all of an attachment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[schemars(inline)]
pub enum NoteKind {
    #[strum(to_string = "locked")]
    Locked,
    #[strum(to_string = "no text layer")]
    NoTextLayer,
    #[strum(to_string = "cut short")]
    CutShort,
    #[strum(to_string = "unreadable")]
    Unreadable,
    #[strum(to_string = "not unpacked")]
    NotUnpacked,
    /// An image or a scan that `send_scans` could not pass on.
    #[strum(to_string = "not shown")]
    NotShown,
    /// An e-invoice whose required values cannot be read, so that the model reads it like any other document.
    #[strum(to_string = "not read as an e-invoice")]
    UnusableEInvoice,
}

impl NoteKind {
    pub fn because(self, why: impl Display) -> Note {
        Note { kind: self, message: format!("{self}: {why}") }
    }
}
