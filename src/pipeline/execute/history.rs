//! Turns a run's stored steps into what the engine needs in order to go on after them.

use std::collections::BTreeMap;

use anyhow::Context;
use despacho_workflow::{DoneCall, StepHistory, StepStatus, Workflow};

use crate::model::{Sealed, WorkflowStep};
use crate::vault::{SealPurpose, Vault};

/// By position, what is known of the steps that have ended or begun.
pub type Histories = BTreeMap<usize, StepHistory>;

pub fn open_histories(vault: &Vault, workflow: &Workflow, steps: &[WorkflowStep]) -> anyhow::Result<Histories> {
    let mut histories = Histories::new();
    for (position, (step, definition)) in steps.iter().zip(workflow.steps()).enumerate() {
        // Without its response a call would count as not made, and be sent again.
        let open = |purpose, output: &Option<Sealed>, item_digest| {
            let output =
                output.as_ref().with_context(|| format!("the response of step {position} is no longer stored"))?;
            anyhow::Ok(DoneCall { response: vault.open_versioned(purpose, output)?, item_digest })
        };
        let mut calls = Vec::new();
        for call in step.calls.iter().take_while(|call| call.status == StepStatus::Success) {
            calls.push(open(SealPurpose::CallOutput(call.id), &call.output, call.item_digest.clone())?);
        }
        if step.status == StepStatus::Success && !definition.has_for_each() {
            calls.push(open(SealPurpose::StepOutput(step.id), &step.output, None)?);
        }
        let history = match (step.status, &step.error) {
            (StepStatus::Success, _) => StepHistory::Succeeded(calls),
            (StepStatus::Failed, Some(error)) => StepHistory::Failed(error.clone()),
            (StepStatus::Skipped, _) => StepHistory::Skipped,
            (StepStatus::NotNeeded, _) => StepHistory::NotNeeded,
            _ if calls.is_empty() => continue,
            _ => StepHistory::Begun(calls),
        };
        histories.insert(position, history);
    }
    Ok(histories)
}
