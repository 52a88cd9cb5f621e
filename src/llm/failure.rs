//! Classifies failed model calls: why there was no completion, and whether to try again.

use std::time::Duration;

use http::{HeaderMap, StatusCode};
use serde::de::DeserializeOwned;
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::egress::retry_after;

/// The words by which providers mark a transient error when they give no status.
const TRANSIENT_WORDS: [&str; 6] = ["overloaded", "rate_limit", "server_error", "api_error", "timeout", "unavailable"];
/// The phrases by which Anthropic, OpenAI, OpenRouter and Gemini report a lack of credit without status 402.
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

/// A failed model call, with a message for people and a cause for the code to act on.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct LlmError {
    pub message: String,
    pub cause: LlmErrorKind,
}

/// The class of a failed model call, which decides whether to try again.
/// Providers have few error codes, so their messages are matched too. Only this file does that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LlmErrorKind {
    /// The call may be retried after this wait, which is zero unless the provider asked for one.
    Transient(Duration),
    /// The account is out of credit. The call may be retried after this wait, once someone has paid.
    NoCredit(Duration),
    /// The provider refused the request. Holds the field, if the provider named one that we can change or drop.
    BadRequest(Option<RequestField>),
    Permanent,
}

/// A request field that some providers refuse, and that a second attempt can change or drop.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RequestField {
    ToolChoice,
    MaxTokens,
    Store,
}

impl LlmError {
    pub(super) fn permanent(message: impl Into<String>) -> Self {
        Self { message: message.into(), cause: LlmErrorKind::Permanent }
    }

    pub(super) fn transient(message: impl Into<String>) -> Self {
        Self { message: message.into(), cause: LlmErrorKind::Transient(Duration::ZERO) }
    }

    /// The error that a reply reports, if any. The body is checked as well as the status, because gateways answer 200
    /// before they know how the call ends.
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
            cause: cause_of(code, error, &text, requested_wait(headers, error)),
            message: format!("the model's provider answered {}: {text}", status.as_u16()),
        })
    }
}

fn message_of(error: &Value) -> Option<&str> {
    error.as_str().or(error["message"].as_str())
}

/// The upstream provider's message in an OpenRouter error, whose own message says only that a provider failed.
/// The upstream reply is often JSON inside a string.
fn upstream_message(error: &Value) -> Option<String> {
    let raw = error.pointer("/metadata/raw").filter(|raw| !raw.is_null())?;
    let reply: Value = raw.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or_else(|| raw.clone());
    Some(message_of(&reply["error"]).or(message_of(&reply)).map_or_else(|| reply.to_string(), str::to_owned))
}

fn cause_of(status: Option<u64>, error: &Value, text: &str, wait: Duration) -> LlmErrorKind {
    let kinds = format!("{} {} {}", error["type"], error["code"], error["status"]).to_lowercase();
    let text = text.to_lowercase();
    let words = || text.split(|each: char| !each.is_alphanumeric() && each != '_');
    if status == Some(402) || NO_CREDIT.iter().any(|phrase| text.contains(phrase) || kinds.contains(phrase)) {
        LlmErrorKind::NoCredit(wait)
    } else if matches!(status, Some(400 | 404 | 413 | 415 | 422)) || text.contains(NO_PICTURES) {
        LlmErrorKind::BadRequest(RequestField::iter().find(|&field| words().any(|word| word == <&str>::from(field))))
    } else if status.map_or_else(|| TRANSIENT_WORDS.iter().any(|word| kinds.contains(word)), is_transient_status) {
        LlmErrorKind::Transient(wait)
    } else {
        LlmErrorKind::Permanent
    }
}

fn is_transient_status(status: u64) -> bool {
    matches!(status, 408 | 429 | 500..600)
}

fn requested_wait(headers: &HeaderMap, error: &Value) -> Duration {
    let header = |name| Some(retry_after(headers.get(name)?.to_str().ok()?));
    // Gemini gives the wait in the body.
    let in_details = || error["details"].as_array()?.iter().find_map(|detail| detail["retryDelay"].as_str());
    let in_body = || in_details().map(|delay| retry_after(delay.trim_end_matches('s')));
    header("retry-after-ms").map(|wait| wait / 1000).or(header("retry-after")).or_else(in_body).unwrap_or_default()
}

/// Parses a reply. A truncated body is a transient error, and one in another format is a permanent error.
pub(super) fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, LlmError> {
    serde_json::from_slice(body).map_err(|error| {
        let message = format!("the provider's reply is not in its documented format ({error}): {}", lossy(body));
        if error.is_eof() { LlmError::transient(message) } else { LlmError::permanent(message) }
    })
}

fn lossy(body: &[u8]) -> String {
    String::from_utf8_lossy(body).trim().to_owned()
}

impl From<reqwest::Error> for LlmError {
    fn from(error: reqwest::Error) -> Self {
        let is_permanent = error.is_builder();
        let message = format!("the model could not be reached: {:#}", anyhow::Error::new(error.without_url()));
        if is_permanent { Self::permanent(message) } else { Self::transient(message) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_providers_errors_and_retry_delays_are_classified() {
        let gemini = r#"{"error": {"code": 429, "details": [{}, {"retryDelay": "37s"}]}}"#;
        let after = |millis| LlmErrorKind::Transient(Duration::from_millis(millis));
        for (status, header, body, cause) in [
            (429, Some(("retry-after", "20")), "", after(20_000)),
            (529, Some(("retry-after-ms", "1500")), "", after(1500)),
            (429, None, gemini, after(37_000)),
            (200, None, r#"{"error": {"code": 502}}"#, after(0)),
            (200, None, r#"{"choices": [{"error": {"code": "429"}}]}"#, after(0)),
            (200, None, r#"{"error": {"type": "overloaded_error"}}"#, after(0)),
            (200, None, r#"{"error": {"code": 402}}"#, LlmErrorKind::NoCredit(Duration::ZERO)),
            (429, None, r#"{"error": {"type": "insufficient_quota"}}"#, LlmErrorKind::NoCredit(Duration::ZERO)),
            (500, None, r#"{"error": {"message": "image input is not supported"}}"#, LlmErrorKind::BadRequest(None)),
            (
                422,
                None,
                r#"{"detail": [{"loc": ["body", "store"]}]}"#,
                LlmErrorKind::BadRequest(Some(RequestField::Store)),
            ),
            (401, None, r#"{"error": {"message": "restore your key"}}"#, LlmErrorKind::Permanent),
            (400, Some(("retry-after", "1")), r#"{"error": {"type": "server_error"}}"#, LlmErrorKind::BadRequest(None)),
        ] {
            let headers = header.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
            let error = LlmError::in_reply(StatusCode::from_u16(status).unwrap(), &headers, body.as_bytes());
            assert_eq!(error.unwrap().cause, cause, "{status} {body}");
        }
    }
}
