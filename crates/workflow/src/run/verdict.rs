//! Sums up a run whose steps have all ended.

use super::Run;
use crate::step_state::StepState;
use crate::{Json, Redacted, RunVerdict};

const MAX_REFERENCE_CHARS: usize = 255;

impl Run {
    /// The errors are redacted again, because a later step may have shown a value in them to be a credential.
    pub(super) fn verdict(&self) -> RunVerdict {
        let mut verdict = RunVerdict { reference: self.reference(), ..RunVerdict::default() };
        let mut errors = Vec::new();
        let (mut has_written, mut lacks_a_step) = (false, false);
        for (position, (state, step)) in self.ended.iter().zip(&self.workflow.steps).enumerate() {
            match state {
                StepState::Succeeded { .. } => verdict.succeeded_steps += 1,
                StepState::NotNeeded => verdict.unneeded_steps += 1,
                StepState::Failed(error) => errors.push(format!("step {position}: {error}")),
                StepState::Skipped | StepState::Assumed(_) => {}
            }
            has_written |= !state.outputs().is_empty() && !step.is_read_only && !step.is_notice;
            lacks_a_step |= state.blocks_dependants() && !step.is_notice;
        }
        if !errors.is_empty() {
            verdict.error = Some(self.redactor.redact(&errors.join("\n")));
            verdict.only_notice_failed = has_written && !lacks_a_step;
        }
        verdict.nothing_to_book = errors.is_empty() && !has_written && verdict.unneeded_steps > 0;
        verdict
    }

    /// A run that failed may well have no id to show, so an expression without a value is no error here.
    fn reference(&self) -> Option<Redacted> {
        let value = self.workflow.reference.as_ref()?.evaluate(&self.scope(&self.now)).ok()?;
        (!matches!(value, Json::Null)).then(|| self.redactor.record(&value.to_text()).shortened(MAX_REFERENCE_CHARS))
    }
}
