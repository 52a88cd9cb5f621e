//! Takes a run through its steps in order. A failed step affects only the steps that refer to it.

use std::borrow::Cow;

use indexmap::IndexSet;

use crate::redact::MASK;
use crate::resolve::Resolver;
use crate::response::StepOutput;
use crate::step::Slot;
use crate::step_state::StepState;
use crate::{
    Effect, ExpectedStatus, FailureCode, Json, MAX_EXPANDED_BYTES, RecordedResponse, Redactor, Request, Response,
    RunInputs, RunVerdict, Step, StepInputs, StepReport, StepStatus, Taint, Unsent, Workflow, credentials,
};

/// The state of a workflow that is being run, which builds requests and evaluates responses but sends nothing.
pub struct Run {
    workflow: Workflow,
    inputs: RunInputs,
    redactor: Redactor,
    /// One for each step that has ended.
    ended: Vec<StepState>,
}

/// What a run asks its caller to do next.
#[derive(Debug)]
pub enum Next {
    /// One request is to be made for the step at that position.
    Call(usize),
    Finish(RunVerdict),
}

/// What happened when the caller tried to send a step's request.
pub enum StepOutcome {
    Unsent(Unsent),
    /// The request was refused before sending, or no whole answer came.
    Failed {
        error: String,
        code: FailureCode,
        /// The HTTP status, if one arrived before the failure.
        status: Option<u16>,
    },
    Answered(Response),
    /// The request was left out, as in a dry run. Later steps keep their placeholders for its response.
    Assumed,
}

impl Run {
    pub fn new(workflow: Workflow, inputs: RunInputs) -> Self {
        Self { workflow, redactor: inputs.secrets.redactor(), inputs, ended: Vec::new() }
    }

    pub fn next(&self) -> Next {
        if self.ended.len() < self.workflow.steps.len() {
            Next::Call(self.ended.len())
        } else {
            Next::Finish(RunVerdict::of(&self.ended, &self.redactor))
        }
    }

    /// The attachments whose bytes the [`StepInputs`] must hold, because the current step uses them where they cannot
    /// be streamed.
    pub fn attachments_to_load(&self) -> Vec<usize> {
        let step_inputs = StepInputs::default();
        let resolver = Resolver::new(&self.inputs, &step_inputs, &self.ended);
        let is_streamed = |slot| matches!(slot, Slot::Value | Slot::StringBody);
        let mut bytes_left = MAX_EXPANDED_BYTES as u64;
        let mut indexes = Vec::new();
        for (_, placeholder) in
            self.current().placeholders().filter(|(slot, each)| !is_streamed(*slot) && each.carries_bytes())
        {
            if let Ok(Some((index, file))) = resolver.file(placeholder)
                && file.size <= bytes_left
                && !indexes.contains(&index)
            {
                bytes_left -= file.size;
                indexes.push(index);
            }
        }
        indexes
    }

    /// The current step's request.
    pub fn prepare(&self, step_inputs: &StepInputs) -> Result<Request, Unsent> {
        let step = self.current();
        let dependencies = step.sources().chain(step.needs.iter().copied());
        let is_blocking = |position: &usize| self.ended.get(*position).is_some_and(StepState::blocks_dependants);
        if let Some(position) = dependencies.filter(is_blocking).min() {
            return Err(Unsent::FailedDependency(position));
        }
        Request::build(step, self.taint(), Resolver::new(&self.inputs, step_inputs, &self.ended), &self.redactor)
    }

    /// Gives a secret that is an OAuth2 client its access token.
    pub fn set_access_token(&mut self, key: &str, token: &str) {
        if self.inputs.secrets.set(key, token) {
            self.redactor.add_secrets([token]);
        }
    }

    /// Whether the request holds that secret's value, in any spelling that redaction knows.
    pub fn finds_secret_in(&self, key: &str, request: &Request) -> bool {
        let mut redactor = Redactor::default();
        redactor.add_secrets(self.inputs.secrets.get(key));
        request.contains_secret_of(&redactor)
    }

    /// Ends the current step with the outcome of its call, and moves on to the next.
    pub fn conclude(&mut self, outcome: StepOutcome) -> StepReport {
        let mut report = StepReport::pending(self.current().expected_status.clone());
        let state = match outcome {
            StepOutcome::Assumed => StepState::Assumed(self.taint()),
            StepOutcome::Unsent(why) => self.fail(&mut report, FailureCode::from(&why), &why.to_string()),
            StepOutcome::Failed { error, code, status } => {
                report.response.status = status;
                if code == FailureCode::Interrupted {
                    report.effect = Effect::Unknown;
                    report.outcome_unknown = true;
                }
                self.fail(&mut report, code, &error)
            }
            StepOutcome::Answered(response) => self.evaluate_response(&mut report, response),
        };
        self.ended.push(state);
        report
    }

    fn evaluate_response(&mut self, report: &mut StepReport, response: Response) -> StepState {
        let status = response.status;
        let mut output = StepOutput::new(response, self.taint());
        report.response = self.record(&output);
        if let Err(error) = self.check_status(status) {
            report.effect = Effect::of_unexpected_status(status);
            return self.fail(report, FailureCode::UnexpectedStatus, &error);
        }
        output.response.secrets = self.secrets_to_keep(&output);
        report.status = StepStatus::Success;
        report.effect = Effect::Done;
        StepState::Succeeded(output)
    }

    fn fail(&self, report: &mut StepReport, code: FailureCode, error: &str) -> StepState {
        let error = self.redactor.record(error);
        report.error = Some(error.clone());
        report.error_code = Some(code);
        if code == FailureCode::DependencyFailed {
            report.status = StepStatus::Skipped;
            StepState::Skipped
        } else {
            report.status = StepStatus::Failed;
            StepState::Failed(error)
        }
    }

    /// The whole response of a step that succeeded, which is what a resume has to be given again.
    pub fn response_of(&self, position: usize) -> Option<&Response> {
        match self.ended.get(position)? {
            StepState::Succeeded(output) => Some(&output.response),
            _ => None,
        }
    }

    /// Redacts these values too, although they may no longer be secrets of the workspace.
    pub fn also_redact(&mut self, secrets: &[String]) {
        self.redactor.add_secrets(secrets);
    }

    /// The redactor, which knows the workspace's secrets and the credentials that responses have handed out so far.
    pub fn redactor(&self) -> &Redactor {
        &self.redactor
    }

    fn current(&self) -> &Step {
        &self.workflow.steps[self.ended.len()]
    }

    /// The current step's taint. It follows from what the step names, so a resumed run gets the same without sending.
    fn taint(&self) -> Taint {
        let step = self.current();
        let attachment = step.placeholders().any(|(_, placeholder)| placeholder.carries_bytes());
        let mut taint = Taint { secrets: step.secrets().map(str::to_owned).collect(), attachment, private: false };
        for source in step.sources().filter_map(|position| self.ended.get(position)?.taint()) {
            taint.add(source);
        }
        taint
    }

    fn check_status(&self, status: u16) -> Result<(), String> {
        let step = self.current();
        if step.accepts(status) {
            return Ok(());
        }
        let listed =
            |expected: &ExpectedStatus| expected.codes().iter().map(u16::to_string).collect::<Vec<_>>().join(" or ");
        let expected = step.expected_status.as_ref().map_or("2xx".to_owned(), listed);
        Err(format!("expected status {expected}, got {status}"))
    }

    /// The secrets that the current step was sent with, and those in what later steps read from its response.
    fn secrets_to_keep(&self, output: &StepOutput) -> Vec<String> {
        let position = self.ended.len();
        let parts = self.workflow.steps[position + 1..].iter().flat_map(|step| step.parts_read_from(position));
        let values = IndexSet::<_>::from_iter(parts).into_iter().filter_map(|part| output.read(part).ok());
        let read_later = self.redactor.find_in(&Json::Array(values.map(Cow::into_owned).collect()));
        let sent = self.current().secrets().filter_map(|key| self.inputs.secrets.get(key)).map(str::to_owned);
        // A response that is replayed for a resume already has secrets, and keeps them.
        let all = output.response.secrets.iter().cloned().chain(read_later).chain(sent);
        IndexSet::<_>::from_iter(all).into_iter().collect()
    }

    fn record(&mut self, output: &StepOutput) -> RecordedResponse {
        let position = self.ended.len();
        let expected_status = self.current().expected_status.clone();
        let found = credentials::find(position, output, &self.workflow.steps[position + 1..]);
        self.redactor.add_secrets(found.values.iter().chain(&output.response.secrets));
        if found.are_too_many {
            let withheld = Response { status: output.response.status, body: MASK.to_owned(), ..Response::default() };
            return RecordedResponse::new(&withheld, expected_status, &self.redactor);
        }
        RecordedResponse::new(&output.response, expected_status, &self.redactor)
    }
}
