//! What is said to a model and what comes back, in no provider's terms.

use serde::Serialize;

use crate::model::Tokens;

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

pub struct Turn {
    pub speaker: Speaker,
    pub text: String,
    pub scans: Vec<Scan>,
}

impl Turn {
    pub fn of(speaker: Speaker, text: &str) -> Self {
        Self { speaker, text: text.to_owned(), scans: Vec::new() }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Speaker {
    User,
    Assistant,
}

/// A picture or a PDF.
pub struct Scan {
    /// The attachment's number.
    pub index: usize,
    pub media_type: String,
    pub base64: String,
}

impl Scan {
    pub(super) fn is_picture(&self) -> bool {
        self.media_type.starts_with("image/")
    }
}

#[derive(Debug)]
pub struct Completion {
    pub text: String,
    pub stop: Stop,
    /// `None` if the provider did not say.
    pub tokens: Option<Tokens>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Stop {
    Finished,
    /// It ran out of output or of context.
    Length,
    /// It was refused, filtered or ended for another reason, which is given.
    Other(String),
}
