//! Writes requests for Anthropic's Messages API, and reads its replies.
//!
//! The answer's schema is sent as the input of a tool. The API's own output format takes only closed objects, so under
//! it a model could write no step's `body`.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::failure::{RequestField, parse};
use super::{Completion, Conversation, LlmError, LlmErrorKind, StopReason, Turn};
use crate::model::Tokens;

const TOOL: &str = "answer";
/// The values for `max_tokens`, each tried after the one before was refused as too large.
/// The model's thinking counts against the limit.
const MAX_TOKENS: [u32; 4] = [64_000, 32_000, 8192, 4096];

/// The request settings that are relaxed when a model refuses them.
/// The API tells what a model accepts only by refusing a request, which costs nothing.
#[derive(Clone, Copy, Default)]
pub struct RequestOptions {
    leaves_tool_optional: bool,
    limits_refused: usize,
}

impl RequestOptions {
    /// The options to try after that refusal, or `None` if relaxing them cannot help.
    pub fn relaxed_after(self, refusal: &LlmError) -> Option<Self> {
        match refusal.cause {
            LlmErrorKind::BadRequest(Some(RequestField::ToolChoice)) if !self.leaves_tool_optional => {
                Some(Self { leaves_tool_optional: true, ..self })
            }
            LlmErrorKind::BadRequest(Some(RequestField::MaxTokens)) if self.limits_refused + 1 < MAX_TOKENS.len() => {
                Some(Self { limits_refused: self.limits_refused + 1, ..self })
            }
            _ => None,
        }
    }
}

pub fn request(model: &str, conversation: &Conversation, options: RequestOptions) -> Value {
    let max_tokens = MAX_TOKENS[options.limits_refused];
    let mut request = json!({"model": model, "max_tokens": max_tokens, "system": conversation.system});
    request["messages"] = conversation.turns.iter().map(message).collect();
    if let Some(schema) = conversation.structure() {
        request["tools"] = json!([{"name": TOOL, "description": "Give your whole answer.", "input_schema": schema}]);
        if !options.leaves_tool_optional {
            request["tool_choice"] = json!({"type": "tool", "name": TOOL, "disable_parallel_tool_use": true});
        }
    }
    request
}

fn message(turn: &Turn) -> Value {
    let files = turn.scans.iter().map(|scan| {
        let kind = if scan.is_picture() { "image" } else { "document" };
        json!({"type": kind, "source": {"type": "base64", "media_type": scan.media_type, "data": scan.base64}})
    });
    let mut message = json!({"role": turn.speaker});
    message["content"] = files.chain([json!({"type": "text", "text": turn.text})]).collect();
    message
}

/// The body of a successful Messages response.
#[derive(Deserialize)]
struct Reply {
    content: Vec<Block>,
    stop_reason: Option<String>,
    #[serde(default)]
    stop_details: Value,
    usage: Option<Usage>,
}

/// One piece of a reply's content: text or a tool call.
/// A block of thinking has neither field.
#[derive(Deserialize)]
struct Block {
    text: Option<String>,
    input: Option<Box<RawValue>>,
}

/// The token counts that Anthropic reports for a call.
#[derive(Deserialize)]
struct Usage {
    /// Excludes cached tokens.
    input_tokens: u32,
    /// Thinking included.
    output_tokens: u32,
    cache_read_input_tokens: Option<u32>,
    cache_creation_input_tokens: Option<u32>,
}

pub fn read(body: &[u8]) -> Result<Completion, LlmError> {
    let Reply { content, stop_reason, stop_details, usage } = parse(body)?;
    // The inputs of several tool calls are concatenated, so that the answer is later refused as ambiguous.
    let tool_inputs: String = content.iter().filter_map(|block| Some(block.input.as_ref()?.get())).collect();
    let stop = match stop_reason.as_deref() {
        None | Some("end_turn" | "stop_sequence") => StopReason::Finished,
        Some("tool_use") if !tool_inputs.is_empty() => StopReason::Finished,
        Some("max_tokens" | "model_context_window_exceeded") => StopReason::Length,
        Some("refusal") => {
            StopReason::Other(format!("it refused: {}", stop_details["explanation"].as_str().unwrap_or("refusal")))
        }
        Some(other) => StopReason::Other(other.to_owned()),
    };
    let tokens = usage.map(|usage| Tokens {
        input: usage.input_tokens,
        output: usage.output_tokens,
        cache_read: usage.cache_read_input_tokens.unwrap_or(0),
        cache_write: usage.cache_creation_input_tokens.unwrap_or(0),
    });
    let text =
        if tool_inputs.is_empty() { content.into_iter().filter_map(|block| block.text).collect() } else { tool_inputs };
    Ok(Completion { text, stop, tokens })
}
