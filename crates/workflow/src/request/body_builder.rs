//! Builds a request's text in two versions at once: one to send, and one with secrets masked to record.

use std::borrow::Cow;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use crate::escape::Escape;
use crate::redact::MASK;
use crate::resolve::{Resolver, Value};
use crate::step::{Content, JsonPiece};
use crate::template::Template;
use crate::{File, Unsent};

/// A piece of a request's body: text, or the index of an attachment that the caller streams.
#[derive(Clone, PartialEq, Eq)]
pub enum Chunk {
    Text(String),
    Attachment(usize),
    AttachmentAsBase64(usize),
}

/// Collects a request's body as chunks to send, and as masked text to record.
#[derive(Default)]
pub(super) struct BodyBuilder {
    pub chunks: Vec<Chunk>,
    pub length: u64,
    pub shown: String,
}

impl BodyBuilder {
    pub fn push_text(&mut self, text: &str) {
        self.push_unrecorded(text);
        self.shown.push_str(text);
    }

    pub fn push_unrecorded(&mut self, text: &str) {
        self.length += text.len() as u64;
        match self.chunks.last_mut() {
            Some(Chunk::Text(last)) => last.push_str(text),
            _ => self.chunks.push(Chunk::Text(text.to_owned())),
        }
    }

    pub fn push_file(&mut self, index: usize, file: &File) {
        self.length += file.size;
        self.chunks.push(Chunk::Attachment(index));
    }

    pub fn push_resolved(&mut self, resolved: &ResolvedText) {
        self.push_unrecorded(&resolved.wire);
        self.shown.push_str(&resolved.shown);
    }

    pub fn push_content<'a>(&mut self, content: &'a Content, resolver: &mut Resolver<'a>) -> Result<(), Unsent> {
        let pieces = match content {
            Content::Text(template) => return self.push_template(template, Escape::None, resolver),
            Content::Json(pieces) => pieces,
        };
        for piece in pieces {
            match piece {
                JsonPiece::Syntax(text) => self.push_text(text),
                JsonPiece::Typed(template) => self.push_template(template, Escape::None, resolver)?,
                JsonPiece::Key(template) | JsonPiece::String(template) => {
                    self.push_text("\"");
                    self.push_template(template, Escape::JsonString, resolver)?;
                    self.push_text("\"");
                }
            }
        }
        Ok(())
    }

    /// `escape` must leave base64 as it is.
    fn push_template<'a>(
        &mut self,
        template: &'a Template,
        escape: Escape,
        resolver: &mut Resolver<'a>,
    ) -> Result<(), Unsent> {
        for part in template.parts() {
            resolver.values(part)?.into_iter().for_each(|value| self.push_value(value, escape));
        }
        Ok(())
    }

    fn push_value(&mut self, value: Value, escape: Escape) {
        match value {
            Value::Literal(text) => self.push_text(&escape.apply(text)),
            Value::Text(text) => self.push_text(&escape.apply(&text)),
            Value::Awaited(text) => self.push_text(&text),
            Value::Secret(text) | Value::Credential(text) => {
                self.push_unrecorded(&escape.apply(&text));
                self.shown.push_str(MASK);
            }
            Value::Base64(index, file) => {
                self.length += file.size.div_ceil(3) * 4;
                self.chunks.push(Chunk::AttachmentAsBase64(index));
                self.shown.push_str(&escape.apply(&describe(file)));
            }
        }
    }
}

/// A URL, header value or field name with its placeholders resolved, as sent and as recorded.
/// Unlike a body, all of it is in memory.
#[derive(Default)]
pub(super) struct ResolvedText {
    pub wire: String,
    pub shown: String,
}

impl ResolvedText {
    pub fn resolve<'a>(template: &'a Template, escape: Escape, resolver: &mut Resolver<'a>) -> Result<Self, Unsent> {
        let mut resolved = Self::default();
        for part in template.parts() {
            for value in resolver.values(part)? {
                resolved.push(&value, escape, resolver)?;
            }
        }
        Ok(resolved)
    }

    pub fn push(&mut self, value: &Value, escape: Escape, resolver: &mut Resolver) -> Result<(), Unsent> {
        let (wire, shown): (Cow<str>, Option<Cow<str>>) = match value {
            Value::Literal(text) => ((*text).into(), None),
            Value::Text(text) => (text.as_ref().into(), None),
            Value::Awaited(text) => (text.into(), Some(text.into())),
            Value::Secret(text) | Value::Credential(text) => (text.as_ref().into(), Some(MASK.into())),
            Value::Base64(index, file) => {
                (BASE64_STANDARD.encode(resolver.loaded(*index, file)?).into(), Some(describe(file).into()))
            }
        };
        let wire = escape.apply(&wire);
        self.shown.push_str(shown.as_ref().unwrap_or(&wire));
        self.wire.push_str(&wire);
        Ok(())
    }
}

pub(super) fn describe(file: &File) -> String {
    format!("[attachment {}: {}, {}, {} bytes]", file.index, file.filename, file.content_type, file.size)
}
