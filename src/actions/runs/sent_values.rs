//! Refuses a correction that would change what a run has already sent.

use std::collections::BTreeSet;

use despacho_workflow::{StepHistory, Workflow};

use crate::actions::{ActionError, Result};
use crate::model::WorkflowRun;
use crate::pipeline::execute::{Histories, RunContext, replay};
use crate::services::Services;

/// Replays the calls in `histories` with the old result and with the corrected one, and compares their requests.
pub async fn check_unchanged(
    services: &Services,
    context: &RunContext,
    histories: &Histories,
    [original, corrected]: [&WorkflowRun; 2],
) -> Result<()> {
    let mut run = context.open(services, original)?;
    let binding = binding_steps(run.workflow(), histories);
    if binding.is_empty() {
        return Ok(());
    }
    let before = replay(&mut run, histories).await.calls;
    let after = replay(&mut context.open(services, corrected)?, histories).await.calls;
    let changed = before.iter().filter(|(call, _)| binding.contains(&call.position)).find(|(call, old)| {
        // Items may be added to a loop that has not ended.
        let has_ended = matches!(histories[&call.position], StepHistory::Succeeded(_));
        after.get(call).is_none_or(|new| {
            new.request_digest != old.request_digest || (has_ended && new.item_count != old.item_count)
        })
    });
    match changed {
        Some((call, _)) => Err(ActionError::AlreadySent(call.position)),
        None => Ok(()),
    }
}

/// The writes that have been made, and the read-only steps whose answers went into them.
fn binding_steps(workflow: &Workflow, histories: &Histories) -> BTreeSet<usize> {
    let mut binding = BTreeSet::new();
    for (&position, history) in histories.iter().rev() {
        let step = &workflow.steps()[position];
        if binding.contains(&position) || !(step.is_read_only || history.calls().is_empty()) {
            binding.insert(position);
            binding.extend(step.sources());
        }
    }
    binding
}
