//! How each step of a run has ended, and the verdict on the run that follows from that.

use crate::response::StepOutput;
use crate::{Redacted, Redactor, Taint};

/// How a step has ended, as the later steps and the verdict see it.
pub(crate) enum StepState {
    Succeeded(StepOutput),
    Failed(Redacted),
    /// The step needs or reads one that did not succeed.
    Skipped,
    /// The step was not sent, and the later steps are prepared as if it had succeeded.
    Assumed(Taint),
}

/// The final outcome of a run: how many steps succeeded, and the errors of those that failed.
#[derive(Debug, Clone)]
pub struct RunVerdict {
    pub succeeded_steps: usize,
    /// A line for each step that failed. `None` if the run succeeded.
    pub error: Option<Redacted>,
}

impl StepState {
    /// Whether the steps that need or read this one are skipped.
    pub fn blocks_dependants(&self) -> bool {
        match self {
            Self::Succeeded(_) | Self::Assumed(_) => false,
            Self::Failed(_) | Self::Skipped => true,
        }
    }

    /// The taint that a step takes on by reading this one's response.
    pub fn taint(&self) -> Option<&Taint> {
        match self {
            Self::Succeeded(output) => Some(&output.taint),
            Self::Assumed(taint) => Some(taint),
            Self::Failed(_) | Self::Skipped => None,
        }
    }
}

impl RunVerdict {
    /// The errors are redacted again, because a later step may have shown a value in them to be a credential.
    pub(crate) fn of(steps: &[StepState], redactor: &Redactor) -> Self {
        let mut succeeded_steps = 0;
        let mut errors = Vec::new();
        for (position, step) in steps.iter().enumerate() {
            match step {
                StepState::Succeeded(_) => succeeded_steps += 1,
                StepState::Failed(error) => errors.push(format!("step {position}: {error}")),
                StepState::Skipped | StepState::Assumed(_) => {}
            }
        }
        let error = if errors.is_empty() { None } else { Some(redactor.redact(&errors.join("\n"))) };
        Self { succeeded_steps, error }
    }
}
