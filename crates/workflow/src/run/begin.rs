//! Begins a step: finds out whether it is to be sent at all, and for which items.

use super::{Decision, Progress, Run};
use crate::expression::{EvaluationError, Expression};
use crate::scope::Scope;
use crate::step_state::StepState;
use crate::{Effect, Json, MAX_ITEMS, Redacted, Response, StepReport, StepStatus, Unsent};

/// What is known of a step from before: from the run that this one resumes, or from before a pause.
#[derive(Clone)]
pub enum StepHistory {
    Succeeded(Vec<DoneCall>),
    /// A step with `for_each`, of which the first calls have succeeded.
    Begun(Vec<DoneCall>),
    Failed(Redacted),
    Skipped,
    NotNeeded,
}

/// A call that has succeeded, and is not to be made again.
#[derive(Clone)]
pub struct DoneCall {
    pub response: Response,
    pub item_digest: Option<String>,
}

/// Why a step makes no call.
pub(super) enum NoCall {
    NotNeeded,
    Unsent(Unsent),
}

impl StepHistory {
    pub fn calls(&self) -> &[DoneCall] {
        if let Self::Succeeded(calls) | Self::Begun(calls) = self { calls } else { &[] }
    }
}

impl Run {
    /// Returns a report if the step ends here, and its history did not already say so. Calls that the history has are
    /// still asked for, so that the caller can give their responses as [`Known`](crate::StepOutcome::Known).
    pub fn begin(&mut self, now: String, history: Option<&StepHistory>) -> Option<StepReport> {
        self.now = now;
        let items = match history {
            Some(StepHistory::Failed(error)) => return self.end_as_before(StepState::Failed(error.clone())),
            Some(StepHistory::Skipped) => return self.end_as_before(StepState::Skipped),
            Some(StepHistory::NotNeeded) => return self.end_as_before(StepState::NotNeeded),
            Some(StepHistory::Succeeded(calls)) => Ok(self.current().for_each.as_ref().map(|items| {
                let mut items = self.items(items).unwrap_or_default();
                items.resize(calls.len(), None);
                items
            })),
            Some(StepHistory::Begun(calls)) => self.plan_calls(calls),
            None => self.plan_calls(&[]),
        };
        let mut report = StepReport::pending(self.current().expected_status.clone());
        let state = match items {
            Ok(Some(items)) if items.is_empty() => {
                report.status = StepStatus::Success;
                StepState::Succeeded { outputs: Vec::new(), taint: self.taint() }
            }
            Ok(items) => {
                self.progress = Some(Progress { items, outputs: Vec::new(), calls_ended: 0 });
                return None;
            }
            Err(NoCall::NotNeeded) => {
                report.status = StepStatus::NotNeeded;
                StepState::NotNeeded
            }
            Err(NoCall::Unsent(why)) => self.fail(&mut report, (&why).into(), &why.to_string()),
        };
        if history.is_some_and(|history| !history.calls().is_empty()) && !self.current().is_read_only {
            report.effect = Effect::Done;
        }
        self.end_step(state);
        Some(report)
    }

    /// How many calls the current step's `for_each` asks for now, whatever its history. `None` if that is not known.
    pub fn item_count(&self) -> Option<usize> {
        let items = self.items(self.current().for_each.as_ref()?).ok()?;
        items.iter().all(Option::is_some).then_some(items.len())
    }

    fn end_as_before(&mut self, state: StepState) -> Option<StepReport> {
        self.end_step(state);
        None
    }

    /// The items to call for, or `None` for a step without `for_each`.
    fn plan_calls(&self, done: &[DoneCall]) -> Result<Option<Vec<Option<Json>>>, NoCall> {
        let step = self.current();
        let is_blocking = |position: &usize| self.ended.get(*position).is_some_and(StepState::blocks_dependants);
        let undecided = if let Decision::BrokenOff(look_up) = self.decision { Some(look_up) } else { None };
        if let Some(position) = step.dependencies().filter(is_blocking).min().or(undecided) {
            return Err(NoCall::Unsent(Unsent::FailedDependency(position)));
        }
        // A loop that has begun is finished, since its own first calls may be what has made its `if` false.
        if done.is_empty() && !self.is_needed()? {
            return Err(NoCall::NotNeeded);
        }
        let Some(for_each) = &step.for_each else { return Ok(None) };
        let mut items = self.items(for_each).map_err(NoCall::Unsent)?;
        if items.iter().any(Option::is_none) {
            items.resize(done.len() + 1, None);
            return Ok(Some(items));
        }
        for (index, call) in done.iter().enumerate() {
            let digest = items.get(index).and_then(Option::as_ref).map(Json::digest);
            if digest.is_none() || (call.item_digest.is_some() && call.item_digest != digest) {
                return Err(NoCall::Unsent(Unsent::ItemChanged(index)));
            }
        }
        Ok(Some(items))
    }

    pub(super) fn is_needed(&self) -> Result<bool, NoCall> {
        let step = self.current();
        if step.needs.iter().any(|&position| matches!(self.ended[position], StepState::NotNeeded)) {
            return Ok(false);
        }
        let Some(condition) = &step.condition else { return Ok(true) };
        let overrides = (self.ended.len() >= self.workflow.look_ups()).then_some(&self.before_write);
        match condition.holds(&Scope { overrides, ..self.scope(&self.now) }) {
            Err(EvaluationError::Awaited) => Ok(true),
            holds => holds.map_err(|why| NoCall::Unsent(Unsent::expression(condition, why))),
        }
    }

    /// In a dry run, an array that is not known yet has one unknown item.
    fn items(&self, for_each: &Expression) -> Result<Vec<Option<Json>>, Unsent> {
        match for_each.evaluate(&self.scope(&self.now)) {
            Ok(Json::Array(items)) if items.len() > MAX_ITEMS => Err(Unsent::TooManyItems(items.len())),
            Ok(Json::Array(items)) => Ok(items.into_iter().map(Some).collect()),
            Ok(other) => Err(Unsent::expression(
                for_each,
                EvaluationError::WrongKind { wanted: "an array", found: other.kind() },
            )),
            Err(EvaluationError::Awaited) => Ok(vec![None]),
            Err(why) => Err(Unsent::expression(for_each, why)),
        }
    }
}
