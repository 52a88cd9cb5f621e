//! The order of a run: each step in turn, a failure touching only the steps that refer to it.

use std::borrow::Cow;

use indexmap::IndexSet;

use crate::redact::MASK;
use crate::resolve::Resolver;
use crate::response::StepOutput;
use crate::step::Slot;
use crate::{
    Effect, ExpectedStatus, FailureCode, Json, MAX_EXPANDED_BYTES, RecordedResponse, Redactor, Report, Request,
    Response, RunInputs, Step, StepInputs, StepStatus, Taint, Unsent, Workflow, credentials,
};

/// While [`position`](Self::position) gives one, [`prepare`](Self::prepare) that step, send it, and
/// [`conclude`](Self::conclude) it.
pub struct Run {
    workflow: Workflow,
    inputs: RunInputs,
    redactor: Redactor,
    /// One for each concluded step; `None` where it did not succeed.
    outputs: Vec<Option<StepOutput>>,
}

/// What became of a step.
pub enum StepOutcome {
    Unsent(Unsent),
    /// It was refused before sending, or no whole answer came.
    Failed {
        error: String,
        code: FailureCode,
        /// If the answer got that far.
        status: Option<u16>,
    },
    Answered(Response),
}

impl Run {
    pub fn new(workflow: Workflow, inputs: RunInputs) -> Self {
        Self { workflow, redactor: inputs.secrets.redactor(), inputs, outputs: Vec::new() }
    }

    /// The step whose turn it is.
    pub fn position(&self) -> Option<usize> {
        (self.outputs.len() < self.workflow.steps.len()).then_some(self.outputs.len())
    }

    /// The attachments that the current step has outside its body's values, whose bytes the [`StepInputs`] must bring.
    pub fn attachments_to_load(&self) -> Vec<usize> {
        let step_inputs = StepInputs::default();
        let resolver = Resolver::new(&self.inputs, &step_inputs, &self.outputs);
        let is_streamed = |slot| matches!(slot, Slot::Value | Slot::StringBody);
        let (mut room, mut indexes) = (MAX_EXPANDED_BYTES as u64, Vec::new());
        for (_, placeholder) in
            self.current().placeholders().filter(|(slot, each)| !is_streamed(*slot) && each.carries_bytes())
        {
            if let Ok(Some((index, file))) = resolver.file(placeholder)
                && file.size <= room
                && !indexes.contains(&index)
            {
                room -= file.size;
                indexes.push(index);
            }
        }
        indexes
    }

    /// The current step's request.
    pub fn prepare(&self, step_inputs: &StepInputs) -> Result<Request, Unsent> {
        let step = self.current();
        let dependencies = step.sources().chain(step.needs.iter().copied());
        if let Some(position) = dependencies.filter(|&position| matches!(self.outputs.get(position), Some(None))).min()
        {
            return Err(Unsent::FailedDependency(position));
        }
        Request::build(step, self.taint(), Resolver::new(&self.inputs, step_inputs, &self.outputs), &self.redactor)
    }

    /// Gives a secret that is an OAuth2 client its access token.
    pub fn supply(&mut self, key: &str, token: &str) {
        if self.inputs.secrets.set(key, token) {
            self.redactor.learn([token]);
        }
    }

    /// Whether the request holds that secret's value, in any spelling that redaction knows.
    pub fn finds_secret_in(&self, key: &str, request: &Request) -> bool {
        let mut redactor = Redactor::default();
        redactor.learn(self.inputs.secrets.get(key));
        request.shows(&redactor)
    }

    /// Moves on without an outcome. Later steps keep their placeholders for this one's response.
    pub fn imagine(&mut self) {
        self.outputs.push(Some(StepOutput::assumed(self.taint())));
    }

    /// Judges the current step and moves on to the next.
    pub fn conclude(&mut self, outcome: StepOutcome) -> Report {
        let mut recorded = RecordedResponse::awaited(self.current().expected_status.clone());
        let (effect, verdict) = match outcome {
            StepOutcome::Unsent(why) => (Effect::None, Err((FailureCode::from(&why), why.to_string()))),
            StepOutcome::Failed { error, code, status } => {
                recorded.status = status;
                let effect = if code == FailureCode::Interrupted { Effect::Unknown } else { Effect::None };
                (effect, Err((code, error)))
            }
            StepOutcome::Answered(response) => {
                let status = response.status;
                let mut output = StepOutput::new(response, self.taint());
                recorded = self.record(&output);
                output.response.secrets = self.secrets_to_keep(&output);
                match self.check_status(status) {
                    Ok(()) => (Effect::Done, Ok(output)),
                    Err(error) => (Effect::of_unexpected_status(status), Err((FailureCode::UnexpectedStatus, error))),
                }
            }
        };
        let failure = verdict.as_ref().err();
        let error_code = failure.map(|(code, _)| *code);
        let report = Report {
            status: match error_code {
                None => StepStatus::Success,
                Some(FailureCode::DependencyFailed) => StepStatus::Skipped,
                Some(_) => StepStatus::Failed,
            },
            response: recorded,
            error: failure.map(|(_, error)| self.redactor.record(error)),
            error_code,
            effect,
            outcome_unknown: error_code == Some(FailureCode::Interrupted),
        };
        self.outputs.push(verdict.ok());
        report
    }

    /// The response of the step that was concluded last, if it succeeded. A resume needs it as it is here.
    pub fn last_response(&self) -> Option<&Response> {
        Some(&self.outputs.last()?.as_ref()?.response)
    }

    /// Also redacts these, although they may no longer be secrets of the workspace.
    pub fn also_redact(&mut self, secrets: &[String]) {
        self.redactor.learn(secrets);
    }

    /// Knows the workspace's secrets, and the credentials that responses have handed out so far.
    pub fn redactor(&self) -> &Redactor {
        &self.redactor
    }

    fn current(&self) -> &Step {
        &self.workflow.steps[self.outputs.len()]
    }

    /// It follows from what the step names, so a resumed run comes to the same without sending anything.
    fn taint(&self) -> Taint {
        let step = self.current();
        let attachment = step.placeholders().any(|(_, placeholder)| placeholder.carries_bytes());
        let mut taint = Taint { secrets: step.secrets().map(str::to_owned).collect(), attachment, private: false };
        step.sources()
            .filter_map(|position| self.outputs.get(position)?.as_ref())
            .for_each(|output| taint.add(&output.taint));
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

    /// Those that the current step was sent with, and those in what later steps read from its response.
    fn secrets_to_keep(&self, output: &StepOutput) -> Vec<String> {
        let position = self.outputs.len();
        let parts = self.workflow.steps[position + 1..].iter().flat_map(|step| step.parts_read_from(position));
        let values = IndexSet::<_>::from_iter(parts).into_iter().filter_map(|part| output.read(part).ok());
        let read_later = self.redactor.find_in(&Json::Array(values.map(Cow::into_owned).collect()));
        let sent = self.current().secrets().filter_map(|key| self.inputs.secrets.get(key)).map(str::to_owned);
        // A response that is played again for a resume has some already.
        let all = output.response.secrets.iter().cloned().chain(read_later).chain(sent);
        IndexSet::<_>::from_iter(all).into_iter().collect()
    }

    fn record(&mut self, output: &StepOutput) -> RecordedResponse {
        let (position, expected_status) = (self.outputs.len(), self.current().expected_status.clone());
        let found = credentials::find(position, output, &self.workflow.steps[position + 1..]);
        self.redactor.learn(found.values.iter().chain(&output.response.secrets));
        if found.are_too_many {
            let withheld = Response { status: output.response.status, body: MASK.to_owned(), ..Response::default() };
            return RecordedResponse::new(&withheld, expected_status, &self.redactor);
        }
        RecordedResponse::new(&output.response, expected_status, &self.redactor)
    }
}
