//! The values that an expression can read at one point of a run.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::expression::{Budget, EvaluationError, Input, Value};
use crate::response::{NOT_DECODED, StepOutput};
use crate::step_state::StepState;
use crate::{Call, Json, Redactor, RunInputs, RunValue};

pub(crate) struct Scope<'a> {
    pub inputs: &'a RunInputs,
    /// Filled when an expression first reads the attachments.
    pub attachments: &'a OnceLock<Json>,
    /// One for each earlier step.
    pub earlier_steps: &'a [StepState],
    /// By position, states that take the place of those in `earlier_steps`.
    pub overrides: Option<&'a BTreeMap<usize, StepState>>,
    /// Masks the workspace's secrets where a response echoes one.
    pub secret_mask: &'a Redactor,
    /// An ISO 8601 timestamp.
    pub now: &'a str,
    pub call: Call,
    /// `None` in a dry run that does not know the items yet, and without `for_each`.
    pub item: Option<&'a Json>,
    pub response: Option<&'a StepOutput>,
    pub budget: Budget,
    /// Whether a response has been read of which some bytes could not be decoded.
    pub has_undecoded_text: Cell<bool>,
}

impl<'a> Scope<'a> {
    pub fn input(&self, input: Input) -> Result<Value<'a>, EvaluationError> {
        let inputs = self.inputs;
        Ok(match input {
            Input::Result => Value::Json(&inputs.result),
            Input::From => Value::text(&inputs.from),
            Input::Subject => inputs.subject.as_deref().map_or(Value::NULL, Value::text),
            Input::Attachments => Value::Json(self.attachments.get_or_init(|| inputs.describe_attachments())),
            Input::Run(key) => self.run_value(key).as_deref().map_or(Value::NULL, Value::text),
            Input::Step(position) => match self.state_of(position) {
                Some(StepState::Succeeded { outputs, .. }) => Value::object([
                    ("response", outputs.last().map_or(Value::NULL, |last| self.view(last))),
                    ("responses", Value::Array(outputs.iter().map(|output| self.view(output)).collect())),
                ]),
                Some(StepState::Assumed(_)) => return Err(EvaluationError::Awaited),
                _ => Value::NULL,
            },
            Input::Response => self.response.map_or(Value::NULL, |output| self.view(output)),
            Input::Item => Value::Json(self.item.ok_or(EvaluationError::Awaited)?),
            Input::Index => Value::number(self.item.and(self.call.index).ok_or(EvaluationError::Awaited)?),
        })
    }

    pub fn run_value(&self, key: RunValue) -> Option<String> {
        match key {
            RunValue::Now => Some(self.now.to_owned()),
            RunValue::IdempotencyKey => Some(self.inputs.idempotency_seed.key(self.call)),
            key => self.inputs.values.get(&key).cloned(),
        }
    }

    fn state_of(&self, position: usize) -> Option<&'a StepState> {
        self.overrides.and_then(|states| states.get(&position)).or(self.earlier_steps.get(position))
    }

    fn view(&self, output: &'a StepOutput) -> Value<'a> {
        if output.response.has_undecoded_bytes {
            self.has_undecoded_text.set(true);
        }
        let masked = output.masked(self.secret_mask);
        let body = match &masked.body {
            Ok(parsed) => Value::Json(parsed),
            Err(why) => Value::Unparsed { text: masked.text.as_ref(), why },
        };
        let status = Value::number(output.response.status.into());
        Value::object([("status", status), ("headers", Value::Json(&masked.headers)), ("body", body)])
    }

    /// Refuses a text with a character that stands for bytes which could not be decoded. It would be sent on, or
    /// compared, as if it were the destination's value.
    pub fn check_decoded(&self, text: &str) -> Result<(), EvaluationError> {
        if self.has_undecoded_text.get() && text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(EvaluationError::UnreadableResponse(NOT_DECODED.to_owned()));
        }
        Ok(())
    }
}
