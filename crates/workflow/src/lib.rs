//! Despacho's workflow language, without I/O, async or a clock.
//!
//! A model's text becomes an [`Answer`], whose steps are validated into a [`Workflow`]. A [`Run`] then hands out one
//! [`Request`] at a time and is told what became of it. Whatever is meant for storage comes back [`Redacted`].

mod answer;
mod condition;
mod credentials;
mod escape;
mod failure;
mod hosts;
mod idempotency;
mod inputs;
mod json;
mod pattern;
mod record;
mod redact;
mod reference;
mod request;
mod resolve;
mod response;
mod run;
mod source;
mod step;
mod step_state;
mod template;
mod unsent;
mod validate;

pub use answer::{Answer, AnswerError};
pub use condition::Condition;
pub use failure::{Effect, FailureCode};
pub use hosts::{HostList, HostListError, Taint};
pub use idempotency::IdempotencySeed;
pub use inputs::{File, FileState, RunInputs, RunValue, Secrets, StepInputs};
pub use json::{Json, JsonError};
pub use pattern::RequestPattern;
pub use record::{RecordedField, RecordedRequest, RecordedResponse, StepReport, StepStatus};
pub use redact::{MASK, Redacted, RedactedJson, Redactor};
pub use reference::ResponsePart;
pub use request::{Chunk, Request};
pub use response::Response;
pub use run::{Next, Run, StepOutcome};
pub use source::{Fault, Source};
pub use step::{ExpectedStatus, Method, ResultUse, Step, Workflow};
pub use step_state::RunVerdict;
pub use unsent::Unsent;
pub use validate::{InvalidWorkflow, is_reserved_header};

/// A JSON Schema of workflows, for editors. Only [`Workflow::parse`] decides what is valid.
pub const SCHEMA: &str = include_str!("schema.json");
/// The most steps that one workflow may have.
const MAX_STEPS: usize = 20;
/// How long a step may take, from the DNS query to the last byte of the response.
pub const STEP_TIMEOUT: std::time::Duration = std::time::Duration::from_secs(30);
/// How much of a response is read.
pub const MAX_RESPONSE_BYTES: usize = 1 << 20;
/// How much of a body, header or error is stored.
const MAX_STORED_CHARS: usize = 4000;
/// How much text the placeholders of one request may expand to. Attachments in a body are streamed and do not count.
const MAX_EXPANDED_BYTES: usize = 16 << 20;
