//! How each step of a run has ended, and the verdict on the run that follows from that.

use crate::response::StepOutput;
use crate::{Redacted, Taint};

/// How a step has ended, as the later steps and the verdict see it.
pub(crate) enum StepState {
    /// It has an output for each call. A response may repeat whatever its request carried, and so has its taint.
    Succeeded {
        outputs: Vec<StepOutput>,
        taint: Taint,
    },
    Failed(Redacted),
    /// The step needs or reads one that did not succeed.
    Skipped,
    /// Its `if` was false, or it needs a step that was not needed.
    NotNeeded,
    /// The step was not sent, and the later steps are prepared as if it had succeeded.
    Assumed(Taint),
}

/// The final outcome of a run.
#[derive(Debug, Clone, Default)]
pub struct RunVerdict {
    pub succeeded_steps: usize,
    pub unneeded_steps: usize,
    /// A line for each step that failed. `None` if the run succeeded.
    pub error: Option<Redacted>,
    /// Something was written, and no step but a notice failed or was skipped.
    pub only_notice_failed: bool,
    /// The run succeeded without a write, since none was needed.
    pub nothing_to_book: bool,
    /// The value of the agent's `reference`, if it has one.
    pub reference: Option<Redacted>,
}

impl StepState {
    /// Whether the steps that need or read this one are skipped.
    pub fn blocks_dependants(&self) -> bool {
        matches!(self, Self::Failed(_) | Self::Skipped)
    }

    /// The taint that a step takes on by reading this one's response.
    pub fn taint(&self) -> Option<&Taint> {
        match self {
            Self::Succeeded { taint, .. } | Self::Assumed(taint) => Some(taint),
            Self::Failed(_) | Self::Skipped | Self::NotNeeded => None,
        }
    }

    pub fn outputs(&self) -> &[StepOutput] {
        if let Self::Succeeded { outputs, .. } = self { outputs } else { &[] }
    }
}
