//! What is kept of a step. Every text in here has been through the [`Redactor`].

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::credentials::split_cookie;
use crate::redact::MASK;
use crate::{Effect, ExpectedStatus, FailureCode, Method, Redacted, Redactor, Response};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema, strum::EnumString, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StepStatus {
    Pending,
    Running,
    Success,
    Failed,
    Skipped,
}

/// How a step ended.
#[derive(Debug, Clone)]
pub struct StepReport {
    pub status: StepStatus,
    pub response: RecordedResponse,
    pub error: Option<Redacted>,
    pub error_code: Option<FailureCode>,
    pub effect: Effect,
    /// The request may have had its effect, although no answer says so.
    pub outcome_unknown: bool,
}

/// A request as it was sent. All null until its placeholders have resolved.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "StepRequest")]
pub struct RecordedRequest {
    pub method: Option<Method>,
    pub url: Option<Redacted>,
    pub headers: Option<IndexMap<Redacted, Redacted>>,
    pub body: Option<Redacted>,
    pub form: Option<IndexMap<Redacted, RecordedField>>,
}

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
    pub(crate) fn pending(expected_status: Option<ExpectedStatus>) -> Self {
        Self {
            status: StepStatus::Pending,
            response: RecordedResponse::awaited(expected_status),
            error: None,
            error_code: None,
            effect: Effect::None,
            outcome_unknown: false,
        }
    }
}

impl RecordedResponse {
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

/// Even the cookies that are too short to be searched for elsewhere.
fn masked_cookies(response: &Response) -> String {
    let masked = response.header_values("set-cookie").map(|cookie| match split_cookie(cookie) {
        Some((name, _, attributes)) => format!("{name}={MASK}{attributes}"),
        None => MASK.to_owned(),
    });
    masked.collect::<Vec<_>>().join(", ")
}
