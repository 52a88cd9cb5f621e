//! What is kept of a step. Every text in here has been through the [`Redactor`].

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::credentials::split_cookie;
use crate::redact::MASK;
use crate::{Effect, ExpectedStatus, FailureCode, Method, Redacted, Redactor, Response};

/// How far a step of a workflow run has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StepStatus {
    Pending,
    Running,
    Success,
    Failed,
    Skipped,
    NotNeeded,
}

/// The redacted account of how a step or one of its calls ended, ready to be stored.
#[derive(Debug, Clone)]
pub struct StepReport {
    pub status: StepStatus,
    pub response: RecordedResponse,
    pub error: Option<Redacted>,
    pub error_code: Option<FailureCode>,
    /// What the response says went wrong.
    pub destination_message: Option<Redacted>,
    pub effect: Effect,
    /// The request may have had its effect, although no answer says so.
    pub outcome_unknown: bool,
}

/// A step's request as it was sent, with secrets redacted.
/// Every field is null until the step's placeholders have resolved.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "StepRequest")]
pub struct RecordedRequest {
    pub method: Option<Method>,
    pub url: Option<Redacted>,
    pub headers: Option<IndexMap<Redacted, Redacted>>,
    pub body: Option<Redacted>,
    pub form: Option<IndexMap<Redacted, RecordedField>>,
}

/// A field of a multipart form as it was sent: text, a file, or several of those.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[schemars(rename = "FormField")]
pub enum RecordedField {
    Text(Redacted),
    File {
        attachment: usize,
        filename: Redacted,
        content_type: Redacted,
        size: u64,
    },
    /// Parts under one name.
    Several(Vec<RecordedField>),
}

/// The response to a step, with secrets redacted, and the status that the step expected.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "StepResponse")]
pub struct RecordedResponse {
    pub status: Option<u16>,
    pub headers: Option<IndexMap<Redacted, Redacted>>,
    pub body: Option<Redacted>,
    /// Null accepts any 2xx.
    pub expected_status: Option<ExpectedStatus>,
}

impl StepReport {
    /// The report on a step that has not been sent.
    pub fn pending(expected_status: Option<ExpectedStatus>) -> Self {
        Self {
            status: StepStatus::Pending,
            response: RecordedResponse::awaited(expected_status),
            error: None,
            error_code: None,
            destination_message: None,
            effect: Effect::None,
            outcome_unknown: false,
        }
    }
}

impl RecordedResponse {
    /// The record of a response that has not come yet.
    pub fn awaited(expected_status: Option<ExpectedStatus>) -> Self {
        Self { expected_status, ..Self::default() }
    }

    pub fn new(response: &Response, expected_status: Option<ExpectedStatus>, redactor: &Redactor) -> Self {
        let headers = response.merged_headers().into_iter().map(|(name, value)| {
            let value = if name == "set-cookie" { masked_cookies(response) } else { value };
            (redactor.record(name), redactor.record(&value))
        });
        Self {
            status: Some(response.status),
            headers: Some(headers.collect()),
            body: Some(redactor.record(&response.body)),
            expected_status,
        }
    }
}

/// Masks the value of every cookie, including those that are too short for the redactor to search for.
fn masked_cookies(response: &Response) -> String {
    let masked = response.header_values("set-cookie").map(|cookie| match split_cookie(cookie) {
        Some((name, _, attributes)) => format!("{name}={MASK}{attributes}"),
        None => MASK.to_owned(),
    });
    masked.collect::<Vec<_>>().join(", ")
}
