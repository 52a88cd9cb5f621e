//! Judges the outcome of a call, and makes its record.

use std::borrow::Cow;

use indexmap::IndexSet;

use super::Run;
use crate::expression::Expression;
use crate::redact::MASK;
use crate::response::StepOutput;
use crate::scope::Scope;
use crate::step_state::StepState;
use crate::{
    Effect, ExpectedStatus, FailureCode, Json, RecordedResponse, Redacted, Response, StepReport, StepStatus, Unsent,
};
use crate::{MAX_KEPT_BYTES, credentials};

/// How much of a response an error quotes, and how long the destination's own message may be.
const MAX_QUOTED_CHARS: usize = 1000;
/// What follows this in an error, up to the end of the line, is a response's body.
const BEFORE_QUOTED_ANSWER: &str = " for the answer: ";

/// What happened when the caller tried to send a request.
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
    /// The call succeeded earlier, or a person says that it did. `expect` and `until` are not asked.
    Known(Response),
    /// The request was left out, as in a dry run. Later steps keep their placeholders for its response.
    Assumed,
}

/// Why a call has failed.
struct Failure {
    code: FailureCode,
    error: String,
}

/// The error of a step or a run without the responses that it quotes, for when those have to be erased.
pub fn without_quoted_answers(error: &Redacted) -> Redacted {
    let lines = error.lines().map(|line| line.split_once(BEFORE_QUOTED_ANSWER).map_or(line, |(start, _)| start));
    Redacted::from_storage(lines.collect::<Vec<_>>().join("\n"))
}

impl Run {
    /// Ends the current call with its outcome. The step ends with its last call, or with the first that fails.
    pub fn conclude(&mut self, outcome: StepOutcome) -> StepReport {
        let mut report = StepReport::pending(self.current().expected_status.clone());
        let verdict = match outcome {
            StepOutcome::Assumed => Ok(None),
            StepOutcome::Unsent(why) => Err(Failure { code: (&why).into(), error: why.to_string() }),
            StepOutcome::Failed { error, code, status } => {
                report.response.status = status;
                if code == FailureCode::Interrupted {
                    report.effect = Effect::Unknown;
                    report.outcome_unknown = true;
                }
                Err(Failure { code, error })
            }
            StepOutcome::Answered(response) => self.evaluate_response(&mut report, response, true).map(Some),
            StepOutcome::Known(response) => self.evaluate_response(&mut report, response, false).map(Some),
        };
        if self.current().is_read_only {
            report.effect = Effect::None;
            report.outcome_unknown = false;
        }
        match verdict {
            Ok(output) => self.advance(output),
            Err(Failure { code, error }) => {
                let state = self.fail(&mut report, code, &error);
                self.end_step(state);
            }
        }
        report
    }

    /// Whether the step of the last call has more calls to make.
    pub fn is_within_step(&self) -> bool {
        self.progress.is_some()
    }

    /// The whole response of the last call, if that succeeded. It is what a resume has to be given again.
    pub fn last_response(&self) -> Option<&Response> {
        let outputs = self
            .progress
            .as_ref()
            .map_or_else(|| self.ended.last().map(StepState::outputs), |progress| Some(&progress.outputs));
        outputs?.last().map(|output| &output.response)
    }

    fn advance(&mut self, output: Option<StepOutput>) {
        let mut taint = self.taint();
        let Some(progress) = &mut self.progress else { return };
        progress.outputs.extend(output);
        progress.calls_ended += 1;
        if progress.calls_ended < progress.items.as_ref().map_or(1, Vec::len) {
            return;
        }
        let outputs = std::mem::take(&mut progress.outputs);
        taint.private |= outputs.iter().any(|output| output.response.from_private_address);
        let is_assumed = outputs.len() < progress.calls_ended;
        self.end_step(if is_assumed { StepState::Assumed(taint) } else { StepState::Succeeded { outputs, taint } });
    }

    fn evaluate_response(
        &mut self,
        report: &mut StepReport,
        response: Response,
        is_new: bool,
    ) -> Result<StepOutput, Failure> {
        let mut output = StepOutput::new(response);
        let is_withheld;
        (report.response, is_withheld) = self.record(&mut output);
        let verdict = match self.check_status(output.response.status) {
            Err(failure) => Err((failure, Effect::of_unexpected_status(output.response.status))),
            Ok(()) if is_new => {
                self.check_answer(&output, &report.response).map_err(|failure| (failure, Effect::Unknown))
            }
            Ok(()) => Ok(()),
        };
        if let Err((failure, effect)) = verdict {
            report.effect = effect;
            let complaint = output.complaint().filter(|_| !is_withheld);
            report.destination_message = complaint.map(|text| self.redactor.record(&text).shortened(MAX_QUOTED_CHARS));
            return Err(failure);
        }
        output.response.secrets = self.secrets_to_keep(&output);
        report.status = StepStatus::Success;
        report.effect = Effect::Done;
        Ok(self.limit_kept_bytes(output))
    }

    pub(super) fn fail(&self, report: &mut StepReport, code: FailureCode, error: &str) -> StepState {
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

    fn check_status(&self, status: u16) -> Result<(), Failure> {
        let step = self.current();
        if step.accepts(status) {
            return Ok(());
        }
        let listed =
            |expected: &ExpectedStatus| expected.codes().iter().map(u16::to_string).collect::<Vec<_>>().join(" or ");
        let expected = step.expected_status.as_ref().map_or("2xx".to_owned(), listed);
        Err(Failure { code: FailureCode::UnexpectedStatus, error: format!("expected status {expected}, got {status}") })
    }

    /// Asks `until`, and once that holds, `expect`.
    fn check_answer(&self, output: &StepOutput, recorded: &RecordedResponse) -> Result<(), Failure> {
        let step = self.current();
        let check = |field: &str, condition: Option<&Expression>, code_if_false| {
            let Some(condition) = condition else { return Ok(()) };
            let (code, outcome) = match condition.holds(&Scope { response: Some(output), ..self.scope(&self.now) }) {
                Ok(true) => return Ok(()),
                Ok(false) => (code_if_false, "is false".to_owned()),
                Err(why) => (FailureCode::UnexpectedAnswer, format!("failed ({why})")),
            };
            let answer = recorded.body.clone().map(|body| body.shortened(MAX_QUOTED_CHARS));
            let answer = answer.as_deref().filter(|body| !body.is_empty()).unwrap_or("(empty)").replace('\n', " ");
            Err(Failure { code, error: format!("`{field}` {outcome}{BEFORE_QUOTED_ANSWER}{answer}") })
        };
        check("until", step.poll.as_ref().map(|poll| &poll.until), FailureCode::NotReady)?;
        check("expect", step.expect.as_ref(), FailureCode::UnexpectedAnswer)
    }

    /// A loop keeps a response for each call, so bodies that nothing reads, or that come past a limit, are let go.
    fn limit_kept_bytes(&self, output: StepOutput) -> StepOutput {
        let Some(progress) = self.progress.as_ref().filter(|progress| progress.items.is_some()) else { return output };
        let kept: usize = progress.outputs.iter().map(|earlier| earlier.response.body.len()).sum();
        let is_read = self.workflow.parts_read_from(self.ended.len()).next().is_some();
        if is_read && kept <= MAX_KEPT_BYTES {
            return output;
        }
        StepOutput::new(Response { body: String::new(), truncated: true, ..output.response })
    }

    /// The secrets that the current step was sent with, and those in what is later read from its response.
    fn secrets_to_keep(&self, output: &StepOutput) -> Vec<String> {
        let parts = IndexSet::<_>::from_iter(self.workflow.parts_read_from(self.ended.len()));
        let values = parts.iter().filter_map(|part| output.read(part).ok());
        let read_later = self.redactor.find_in(&Json::Array(values.map(Cow::into_owned).collect()));
        let sent = self.current().secrets().filter_map(|key| self.inputs.secrets.get(key)).map(str::to_owned);
        // A response that is replayed for a resume already has secrets, and keeps them.
        let all = output.response.secrets.iter().cloned().chain(read_later).chain(sent);
        IndexSet::<_>::from_iter(all).into_iter().collect()
    }

    /// Learns the response's credentials and then redacts it. Also returns whether it had to be withheld altogether.
    fn record(&mut self, output: &mut StepOutput) -> (RecordedResponse, bool) {
        let position = self.ended.len();
        let expected_status = self.current().expected_status.clone();
        let found = credentials::find(position, output, &self.workflow.steps[position + 1..]);
        // The calls of a loop mostly repeat one another's cookies, which need not be learnt again.
        let earlier = self.progress.iter().flat_map(|progress| &progress.outputs);
        let known: Vec<_> = earlier.flat_map(|each| each.credentials.iter().chain(&each.response.secrets)).collect();
        self.redactor
            .add_secrets(found.values.iter().chain(&output.response.secrets).filter(|each| !known.contains(each)));
        output.credentials = found.values.into_iter().collect();
        if found.are_too_many {
            let withheld = Response { status: output.response.status, body: MASK.to_owned(), ..Response::default() };
            return (RecordedResponse::new(&withheld, expected_status, &self.redactor), true);
        }
        (RecordedResponse::new(&output.response, expected_status, &self.redactor), false)
    }
}
