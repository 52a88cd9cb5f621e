//! Writes requests for Gemini's `generateContent`, and reads its replies, which omit whatever is empty or zero.

use serde::Deserialize;
use serde_json::{Value, json};

use super::failure::parse;
use super::{Completion, Conversation, LlmError, MessageRole, StopReason, Turn};
use crate::model::Tokens;

pub fn request(conversation: &Conversation) -> Value {
    let mut request = json!({"systemInstruction": {"parts": [{"text": conversation.system}]}});
    request["contents"] = conversation.turns.iter().map(content).collect();
    if let Some(schema) = conversation.structure() {
        request["generationConfig"] = json!({"responseMimeType": "application/json", "responseJsonSchema": schema});
    }
    request
}

fn content(turn: &Turn) -> Value {
    let files = turn.scans.iter().map(|scan| json!({"inlineData": {"mimeType": scan.media_type, "data": scan.base64}}));
    let mut content = json!({"role": if turn.speaker == MessageRole::User { "user" } else { "model" }});
    content["parts"] = files.chain([json!({"text": turn.text})]).collect();
    content
}

/// The body of a successful `generateContent` response.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Reply {
    candidates: Vec<Candidate>,
    prompt_feedback: Value,
    usage_metadata: Option<Usage>,
}

/// One of the answers in a reply, of which only the first is read.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Candidate {
    content: Value,
    finish_reason: Option<String>,
}

/// The token counts that Gemini reports for a call.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Usage {
    /// Includes cached tokens.
    #[serde(rename = "promptTokenCount")]
    prompt: u32,
    #[serde(rename = "cachedContentTokenCount")]
    cached: u32,
    #[serde(rename = "candidatesTokenCount")]
    answer: u32,
    #[serde(rename = "thoughtsTokenCount")]
    thoughts: u32,
}

pub fn read(body: &[u8]) -> Result<Completion, LlmError> {
    let Reply { candidates, prompt_feedback, usage_metadata } = parse(body)?;
    let candidate = candidates.first();
    let stop = match (prompt_feedback["blockReason"].as_str(), candidate.map(|first| first.finish_reason.as_deref())) {
        (Some(reason), _) => StopReason::Other(format!("the prompt was blocked: {reason}")),
        (None, None) => return Err(LlmError::permanent("the provider's reply has no candidates")),
        (None, Some(None | Some("STOP"))) => StopReason::Finished,
        (None, Some(Some("MAX_TOKENS" | "CONTINUATION"))) => StopReason::Length,
        (None, Some(Some(other))) => StopReason::Other(other.to_owned()),
    };
    let parts = candidate.and_then(|first| first.content["parts"].as_array()).into_iter().flatten();
    let text = parts.filter(|part| part["thought"] != true).filter_map(|part| part["text"].as_str()).collect();
    let tokens = usage_metadata.map(|usage| Tokens {
        input: usage.prompt.saturating_sub(usage.cached),
        output: usage.answer.saturating_add(usage.thoughts),
        cache_read: usage.cached,
        cache_write: 0,
    });
    Ok(Completion { text, stop, tokens })
}
