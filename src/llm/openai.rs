//! Writes and reads Chat Completions, the format of OpenAI, Azure, OpenRouter, llama.cpp, vLLM and most gateways.

use serde::Deserialize;
use serde_json::{Value, json};

use super::failure::parse;
use super::{Completion, Conversation, LlmError, Model, Provider, Scan, StopReason, Turn, schema};
use crate::model::Tokens;

/// `forbids_storing` asks the provider not to keep the mail, which an OpenAI project's settings otherwise may.
pub fn request(model: Model, conversation: &Conversation, forbids_storing: bool) -> Value {
    let system = json!({"role": "system", "content": conversation.system});
    let messages: Vec<_> = [system].into_iter().chain(conversation.turns.iter().map(message)).collect();
    let mut request = json!({"model": model.name});
    request["messages"] = messages.into();
    if forbids_storing {
        request["store"] = false.into();
    }
    let mut structure = conversation.structure();
    if model.provider == Provider::OpenRouter && model.name.contains("anthropic/") {
        // OpenRouter makes the schema Anthropic's output format, which takes only closed objects.
        structure = structure.and_then(schema::closed);
    }
    if let Some(schema) = structure {
        // Strict mode would make every field required and forbid the free-form objects of a workflow.
        let format = json!({"name": "answer", "schema": schema, "strict": false});
        request["response_format"] = json!({"type": "json_schema", "json_schema": format});
    }
    if model.provider == Provider::OpenRouter {
        // Compression is turned off, because OpenRouter may otherwise cut the middle out of a long prompt.
        request["plugins"] = json!([{"id": "context-compression", "enabled": false}]);
    }
    request
}

fn message(turn: &Turn) -> Value {
    let mut message = json!({"role": turn.speaker, "content": turn.text});
    if !turn.scans.is_empty() {
        let text = json!({"type": "text", "text": message["content"].take()});
        message["content"] = turn.scans.iter().map(part).chain([text]).collect();
    }
    message
}

fn part(scan: &Scan) -> Value {
    let data = format!("data:{};base64,{}", scan.media_type, scan.base64);
    if scan.is_picture() {
        json!({"type": "image_url", "image_url": {"url": data}})
    } else {
        json!({"type": "file", "file": {"filename": format!("attachment-{}.pdf", scan.index), "file_data": data}})
    }
}

/// The body of a successful Chat Completions response.
#[derive(Deserialize)]
struct Reply {
    choices: Vec<Choice>,
    usage: Option<Usage>,
}

/// One of the answers in a reply, of which only the first is read.
#[derive(Deserialize)]
struct Choice {
    message: Option<Message>,
    finish_reason: Option<String>,
}

/// The assistant's content, or its refusal, in a choice.
#[derive(Default, Deserialize)]
struct Message {
    /// Text or, from some gateways, a list of parts.
    #[serde(default)]
    content: Value,
    refusal: Option<String>,
}

/// The token counts that a Chat Completions reply reports.
#[derive(Deserialize)]
struct Usage {
    prompt_tokens: Option<u32>,
    /// Reasoning included.
    completion_tokens: Option<u32>,
    prompt_tokens_details: Option<PromptDetails>,
}

/// The numbers of prompt tokens that were read from or written to the provider's cache.
#[derive(Default, Deserialize)]
struct PromptDetails {
    cached_tokens: Option<u32>,
    cache_write_tokens: Option<u32>,
}

pub fn read(body: &[u8]) -> Result<Completion, LlmError> {
    let Reply { choices, usage } = parse(body)?;
    let choice =
        choices.into_iter().next().ok_or_else(|| LlmError::permanent("the provider's reply has no choices"))?;
    let Message { content, refusal } = choice.message.unwrap_or_default();
    let stop = match (refusal.filter(|refusal| !refusal.is_empty()), choice.finish_reason.as_deref()) {
        (Some(refusal), _) => StopReason::Other(format!("it refused: {refusal}")),
        (None, None | Some("stop" | "eos" | "end_turn")) => StopReason::Finished,
        (None, Some("length" | "max_tokens" | "model_length")) => StopReason::Length,
        (None, Some("error")) => return Err(LlmError::transient("the model's provider broke off with an error")),
        (None, Some(other)) => StopReason::Other(other.to_owned()),
    };
    let text = match content {
        Value::String(text) => text,
        Value::Array(parts) => {
            parts.iter().filter(|part| part["type"] == "text").filter_map(|part| part["text"].as_str()).collect()
        }
        _ => String::new(),
    };
    Ok(Completion { text, stop, tokens: usage.and_then(Usage::tokens) })
}

impl Usage {
    fn tokens(self) -> Option<Tokens> {
        let details = self.prompt_tokens_details.unwrap_or_default();
        let cache_read = details.cached_tokens.unwrap_or(0);
        let cache_write = details.cache_write_tokens.unwrap_or(0);
        let input = self.prompt_tokens?.saturating_sub(cache_read).saturating_sub(cache_write);
        Some(Tokens { input, output: self.completion_tokens?, cache_read, cache_write })
    }
}
