//! Why a call gave no completion, and whether to try again.

use std::time::Duration;

use http::{HeaderMap, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::egress::retry_after;

/// The words by which providers mark a passing fault where they give no status.
const PASSING: [&str; 6] = ["overloaded", "rate_limit", "server_error", "api_error", "timeout", "unavailable"];
/// How providers say that an account is spent, where their status is not 402: Anthropic, OpenAI, OpenRouter, Gemini.
const NO_CREDIT: [&str; 7] = [
    "credit balance is too low",
    "api usage limits",
    "insufficient_quota",
    "key limit exceeded",
    "budget limit exceeded",
    "credits are depleted",
    "spending cap",
];
/// llama.cpp and Ollama answer 500, and not 400, when their model cannot see pictures.
const NO_PICTURES: &str = "image input";

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct LlmError {
    pub message: String,
    pub cause: Cause,
}

/// Providers have few codes, so their words are read too. That happens only in this file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Worth another try no sooner than this, which is zero unless the provider said.
    Transient(Duration),
    /// Likewise, once someone has paid.
    NoCredit(Duration),
    /// Something in the request was refused: the field, if the provider named one that we can do without.
    BadRequest(Option<RequestField>),
    Permanent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RequestField {
    ToolChoice,
    MaxTokens,
    Store,
}

impl LlmError {
    pub(super) fn permanent(message: impl Into<String>) -> Self {
        Self { message: message.into(), cause: Cause::Permanent }
    }

    pub(super) fn passing(message: impl Into<String>) -> Self {
        Self { message: message.into(), cause: Cause::Transient(Duration::ZERO) }
    }

    /// Gateways answer 200 before they know how the call ends, so the body counts as well as the status.
    pub(super) fn in_reply(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Option<Self> {
        let json: Value = serde_json::from_slice(body).unwrap_or_default();
        let error =
            ["/error", "/choices/0/error"].iter().find_map(|path| json.pointer(path).filter(|error| !error.is_null()));
        let code = match error {
            _ if !status.is_success() => Some(status.as_u16().into()),
            Some(error) => error["code"].as_u64().or_else(|| error["code"].as_str()?.parse().ok()),
            None => return None,
        };
        let error = error.unwrap_or(&json);
        let mut text = message_of(error).map_or_else(|| lossy(body), str::to_owned);
        if let Some(upstream) = upstream_message(error) {
            text = format!("{text}: {upstream}");
        }
        Some(Self {
            cause: cause_of(code, error, &text, wait_asked_for(headers, error)),
            message: format!("the model's provider answered {}: {text}", status.as_u16()),
        })
    }
}

fn message_of(error: &Value) -> Option<&str> {
    error.as_str().or(error["message"].as_str())
}

/// OpenRouter's own message says only that a provider failed. That provider's reply is beside it, often as JSON text.
fn upstream_message(error: &Value) -> Option<String> {
    let raw = error.pointer("/metadata/raw").filter(|raw| !raw.is_null())?;
    let reply: Value = raw.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| raw.clone());
    Some(message_of(&reply["error"]).or(message_of(&reply)).map_or_else(|| reply.to_string(), str::to_owned))
}

fn cause_of(status: Option<u64>, error: &Value, text: &str, wait: Duration) -> Cause {
    let kinds = format!("{} {} {}", error["type"], error["code"], error["status"]).to_lowercase();
    let text = text.to_lowercase();
    let words = || text.split(|each: char| !each.is_alphanumeric() && each != '_');
    if status == Some(402) || NO_CREDIT.iter().any(|phrase| text.contains(phrase) || kinds.contains(phrase)) {
        Cause::NoCredit(wait)
    } else if matches!(status, Some(400 | 404 | 413 | 415 | 422)) || text.contains(NO_PICTURES) {
        Cause::BadRequest(RequestField::iter().find(|&field| words().any(|word| word == <&str>::from(field))))
    } else if status.map_or_else(|| PASSING.iter().any(|word| kinds.contains(word)), is_passing_status) {
        Cause::Transient(wait)
    } else {
        Cause::Permanent
    }
}

fn is_passing_status(status: u64) -> bool {
    matches!(status, 408 | 429 | 500..600)
}

fn wait_asked_for(headers: &HeaderMap, error: &Value) -> Duration {
    let header = |name| Some(retry_after(headers.get(name)?.to_str().ok()?));
    // Gemini says it in the body.
    let in_details = || error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str());
    let in_body = || in_details().map(|delay| retry_after(delay.trim_end_matches('s')));
    header("retry-after-ms").map(|wait| wait / 1000).or(header("retry-after")).or_else(in_body).unwrap_or_default()
}

/// A body that was cut on the way is worth another try. One in another format is not.
pub(super) fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, LlmError> {
    serde_json::from_slice(body).map_err(|error| {
        let message = format!("the provider's reply is not in its documented format ({error}): {}", lossy(body));
        if error.is_eof() { LlmError::passing(message) } else { LlmError::permanent(message) }
    })
}

fn lossy(body: &[u8]) -> String {
    String::from_utf8_lossy(body).trim().to_owned()
}

impl From<reqwest::Error> for LlmError {
    fn from(error: reqwest::Error) -> Self {
        let is_lasting = error.is_builder();
        let message = format!("the model could not be reached: {:#}", anyhow::Error::new(error.without_url()));
        if is_lasting { Self::permanent(message) } else { Self::passing(message) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_providers_way_of_asking_for_patience_is_understood() {
        let gemini = r#"{"error": {"code": 429, "details": [{}, {"retryDelay": "37s"}]}}"#;
        let after = |millis| Cause::Transient(Duration::from_millis(millis));
        for (status, header, body, cause) in [
            (429, Some(("retry-after", "20")), "", after(20_000)),
            (529, Some(("retry-after-ms", "1500")), "", after(1500)),
            (429, None, gemini, after(37_000)),
            (200, None, r#"{"error": {"code": 502}}"#, after(0)),
            (200, None, r#"{"choices": [{"error": {"code": "429"}}]}"#, after(0)),
            (200, None, r#"{"error": {"type": "overloaded_error"}}"#, after(0)),
            (200, None, r#"{"error": {"code": 402}}"#, Cause::NoCredit(Duration::ZERO)),
            (429, None, r#"{"error": {"type": "insufficient_quota"}}"#, Cause::NoCredit(Duration::ZERO)),
            (500, None, r#"{"error": {"message": "image input is not supported"}}"#, Cause::BadRequest(None)),
            (422, None, r#"{"detail": [{"loc": ["body", "store"]}]}"#, Cause::BadRequest(Some(RequestField::Store))),
            (401, None, r#"{"error": {"message": "restore your key"}}"#, Cause::Permanent),
            (400, Some(("retry-after", "1")), r#"{"error": {"type": "server_error"}}"#, Cause::BadRequest(None)),
        ] {
            let headers = header.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
            let error = LlmError::in_reply(StatusCode::from_u16(status).unwrap(), &headers, body.as_bytes());
            assert_eq!(error.unwrap().cause, cause, "{status} {body}");
        }
    }
}
