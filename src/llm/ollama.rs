//! Writes requests for Ollama's own chat route, and reads its replies.
//! Only that route can ask for a larger context. By default Ollama silently cuts a long prompt.

use serde::Deserialize;
use serde_json::{Value, json};

use super::failure::parse;
use super::{Completion, Conversation, LlmError, StopReason};
use crate::model::Tokens;

/// This estimate is lower than for prose, because tables of figures take more tokens.
const BYTES_PER_TOKEN: usize = 2;
const TOKENS_PER_PICTURE: usize = 2048;
const TOKENS_FOR_THE_ANSWER: usize = 6000;

/// The context size to ask for. It is a power of two, because each new size makes Ollama load the model again.
fn context_for(conversation: &Conversation) -> usize {
    let turns =
        conversation.turns.iter().map(|turn| turn.text.len() / BYTES_PER_TOKEN + turn.scans.len() * TOKENS_PER_PICTURE);
    (conversation.system.len() / BYTES_PER_TOKEN + turns.sum::<usize>() + TOKENS_FOR_THE_ANSWER).next_power_of_two()
}

pub fn request(model: &str, conversation: &Conversation) -> Value {
    let turns = conversation.turns.iter().map(|turn| {
        let images: Vec<&String> = turn.scans.iter().map(|scan| &scan.base64).collect();
        json!({"role": turn.speaker, "content": turn.text, "images": images})
    });
    let options = json!({"num_ctx": context_for(conversation)});
    let mut request = json!({"model": model, "stream": false, "truncate": false, "shift": false, "options": options});
    request["messages"] =
        [json!({"role": "system", "content": conversation.system})].into_iter().chain(turns).collect();
    if let Some(schema) = conversation.structure() {
        request["format"] = schema;
    }
    request
}

/// Whether the reply of `/api/show` says that the model has no vision. Ollama would silently drop its pictures.
pub fn is_text_only(description: &[u8]) -> bool {
    let description: Value = serde_json::from_slice(description).unwrap_or_default();
    description["capabilities"].as_array().is_some_and(|all| !all.iter().any(|each| each == "vision"))
}

/// The body of a successful `/api/chat` response.
#[derive(Deserialize)]
struct Reply {
    message: Message,
    done: Option<bool>,
    done_reason: Option<String>,
    prompt_eval_count: Option<u32>,
    prompt_eval_cached_count: Option<u32>,
    eval_count: Option<u32>,
}

/// The assistant's message in an Ollama reply.
#[derive(Deserialize)]
struct Message {
    #[serde(default)]
    content: String,
}

pub fn read(body: &[u8], conversation: &Conversation) -> Result<Completion, LlmError> {
    let reply: Reply = parse(body)?;
    if reply.done == Some(false) {
        return Err(LlmError::transient("Ollama stopped before the answer was done"));
    }
    let prompt = reply.prompt_eval_count.unwrap_or(0);
    let cache_read = reply.prompt_eval_cached_count.unwrap_or(0);
    let stop = match reply.done_reason.as_deref() {
        // Ollama versions that ignore `truncate` show a cut prompt only by a full context.
        _ if prompt as usize + 1 >= context_for(conversation) => {
            StopReason::Other("the prompt filled Ollama's context".to_owned())
        }
        None | Some("stop") => StopReason::Finished,
        Some("length") => StopReason::Length,
        Some(other) => StopReason::Other(other.to_owned()),
    };
    let tokens = reply.eval_count.map(|output| Tokens {
        input: prompt.saturating_sub(cache_read),
        output,
        cache_read,
        cache_write: 0,
    });
    Ok(Completion { text: reply.message.content, stop, tokens })
}
