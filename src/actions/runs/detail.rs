//! Loads the details of a workflow run: its steps, and the part of the result that belongs to no item.

use despacho_workflow::{Answer, RedactedJson, StepStatus};

use crate::actions::crud::view::Viewable;
use crate::actions::{Actor, Result};
use crate::auth::{Permission, Resource};
use crate::model::{RecordKind, RunStatus, WorkflowRun, WorkflowStep};
use crate::pipeline::execute::{DryRunStep, RunContext, dry_run};
use crate::store::{self, Db, agents};

impl Viewable for WorkflowRun {
    const KIND: RecordKind = RecordKind::WorkflowRun;
    const RESOURCE: Resource = Resource::WorkflowRuns;

    /// The steps of a waiting run show what they would send now, and what would stop them.
    async fn detail(&mut self, actor: &Actor) -> Result<()> {
        let run = self.clone();
        let load = move |db: Db, _| async move {
            let is_waiting = run.status == RunStatus::AwaitingApproval && !run.plan.0.is_empty();
            let context = if is_waiting { Some(RunContext::of(&db, &run).await?) } else { None };
            Ok((store::steps::of_run(&db, &run).await?, context, rest_of_result(&db, &run).await?))
        };
        let (mut steps, context, rest) = actor.read(Permission::Read(Self::RESOURCE), load).await?;
        if let Some(context) = context {
            for planned in dry_run(&actor.services, &context, self, &steps).await?.steps {
                show_planned(&mut steps[planned.call.position], planned);
            }
        }
        self.steps = Some(steps);
        self.rest_of_result = rest;
        Ok(())
    }
}

/// Shows a call that has not been made in its step. The step itself shows its first such call, or the first that fails.
fn show_planned(step: &mut WorkflowStep, planned: DryRunStep) {
    let mut calls = std::mem::take(&mut step.calls);
    let mut shown = step.clone();
    shown.reset();
    shown.status = if planned.is_not_needed { StepStatus::NotNeeded } else { StepStatus::Pending };
    shown.request = planned.request;
    shown.error = planned.error;
    shown.error_code = planned.error_code;
    let is_first = planned.call.index.is_none_or(|index| index == 0 || calls[index - 1].status == StepStatus::Success);
    if let Some(index) = planned.call.index {
        calls.truncate(index);
        calls.push(shown.split_off_call(index, None));
    }
    if is_first || (step.error.is_none() && shown.error.is_some()) {
        *step = WorkflowStep { effect: step.effect, ..shown };
    }
    step.calls = calls;
}

/// The result without its `workflow_for_each` list. This rest may hold, say, a remark on new bank details.
async fn rest_of_result(db: &Db, run: &WorkflowRun) -> Result<Option<RedactedJson>> {
    if run.item.is_none() {
        return Ok(None);
    }
    let records = agents::email_records(db, agents::run(db, run.workspace_id, run.agent_run_id).await?).await?;
    let rules = agents::version(db, &records.agent_run).await?.rules().map_err(anyhow::Error::new)?;
    // The e-mail holds only its latest result, which is this run's for as long as the run waits.
    let result = if run.status == RunStatus::AwaitingApproval {
        Some((*records.email.agent_metadata).clone())
    } else {
        records.agent_run.answer.and_then(|text| Some(Answer::read(&text).ok()?.result))
    };
    let Some((mut rest, path)) = result.zip(rules.workflow_for_each) else { return Ok(None) };
    rest.remove(&path);
    Ok(Some(RedactedJson::from_storage(rest)))
}
