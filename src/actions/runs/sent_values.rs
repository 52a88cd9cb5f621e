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
    let before = replay(&mut run, histories).await;
    let after = replay(&mut context.open(services, corrected)?, histories).await;
    let changed_calls = before.calls.iter().filter(|(call, old)| {
        // Items may be added to a loop that has not ended.
        let has_ended = matches!(histories[&call.position], StepHistory::Succeeded(_));
        after.calls.get(call).is_none_or(|new| {
            new.request_digest != old.request_digest || (has_ended && new.item_count != old.item_count)
        })
    });
    // A look-up has no response here if an earlier resume failed at it.
    let changed_look_ups = before.left_out.iter().filter(|(call, old)| {
        run.workflow().steps()[call.position].is_read_only && after.left_out.get(call) != Some(old)
    });
    let mut changed = changed_calls.map(|(call, _)| call).chain(changed_look_ups.map(|(call, _)| call));
    match changed.find(|call| binding.contains(&call.position)) {
        Some(call) => Err(ActionError::AlreadySent(call.position)),
        None => Ok(()),
    }
}

/// The writes that have been made, and the read-only steps whose answers went into them or into their `if`.
fn binding_steps(workflow: &Workflow, histories: &Histories) -> BTreeSet<usize> {
    let mut binding = BTreeSet::new();
    for (position, step) in workflow.steps().iter().enumerate().rev() {
        let has_calls = histories.get(&position).is_some_and(|history| !history.calls().is_empty());
        if binding.contains(&position) || (has_calls && !step.is_read_only) {
            binding.insert(position);
            binding.extend(step.sources().chain(step.condition_sources()));
        }
    }
    binding
}
