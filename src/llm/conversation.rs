//! The provider-neutral types for what is sent to a model and what comes back.

use serde::Serialize;

use crate::model::Tokens;

/// Everything that a model is sent in one call: the system message, the turns and the answer's schema.
pub struct Conversation {
    pub system: String,
    pub turns: Vec<Turn>,
    /// A JSON Schema for the whole answer.
    pub schema: Option<serde_json::Value>,
}

impl Conversation {
    /// The part of the schema that a provider is sent.
    pub(super) fn structure(&self) -> Option<serde_json::Value> {
        self.schema.as_ref().map(super::schema::structure)
    }

    pub fn has_scans(&self) -> bool {
        self.turns.iter().any(|turn| !turn.scans.is_empty())
    }
}

/// One message in a conversation, with the files attached to it.
pub struct Turn {
    pub speaker: MessageRole,
    pub text: String,
    pub scans: Vec<Scan>,
}

impl Turn {
    pub fn of(speaker: MessageRole, text: &str) -> Self {
        Self { speaker, text: text.to_owned(), scans: Vec::new() }
    }
}

/// The role of a message's author in a conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum MessageRole {
    User,
    Assistant,
}

/// A picture or a PDF that is sent to the model as a file.
pub struct Scan {
    /// The attachment's number.
    pub index: usize,
    /// The index of the page that it shows, unless it shows the whole attachment.
    pub page: Option<usize>,
    pub media_type: String,
    pub base64: String,
}

impl Scan {
    pub(super) fn is_picture(&self) -> bool {
        self.media_type.starts_with("image/")
    }
}

/// A model's reply: its text, why it ended, and the tokens used.
#[derive(Debug)]
pub struct Completion {
    pub text: String,
    pub stop: StopReason,
    /// `None` if the provider did not say.
    pub tokens: Option<Tokens>,
}

/// The reason why a model stopped writing.
#[derive(Debug, PartialEq, Eq)]
pub enum StopReason {
    Finished,
    /// The model ran out of output tokens or of context.
    Length,
    /// The reply was refused, filtered or ended for another reason, which the text gives.
    Other(String),
}
