//! Loads the details of a workflow run: its steps, and the part of the result that belongs to no item.

use despacho_workflow::{Answer, RedactedJson, StepStatus};

use crate::actions::crud::view::Viewable;
use crate::actions::{Actor, Result};
use crate::auth::{Permission, Resource};
use crate::model::{RecordKind, RunStatus, WorkflowRun};
use crate::pipeline::execute::{RunContext, dry_run};
use crate::store::{Db, agents, runs};

impl Viewable for WorkflowRun {
    const KIND: RecordKind = RecordKind::WorkflowRun;
    const RESOURCE: Resource = Resource::WorkflowRuns;

    /// The steps of a waiting run show what they would send now, and what would stop them.
    async fn detail(&mut self, actor: &Actor) -> Result<()> {
        let run = self.clone();
        let load = move |db: Db, _| async move {
            let is_waiting = run.status == RunStatus::AwaitingApproval && !run.plan.0.is_empty();
            let context = if is_waiting { Some(RunContext::of(&db, &run).await?) } else { None };
            Ok((runs::steps(&db, &run).await?, context, rest_of_result(&db, &run).await?))
        };
        let (mut steps, context, rest) = actor.read(Permission::Read(Self::RESOURCE), load).await?;
        if let Some(context) = context {
            for (step, planned) in steps.iter_mut().zip(dry_run(&actor.services, &context, self).await?) {
                if step.status == StepStatus::Pending {
                    step.request = planned.request;
                    step.error = planned.error;
                    step.error_code = planned.error_code;
                }
            }
        }
        self.steps = Some(steps);
        self.rest_of_result = rest;
        Ok(())
    }
}

/// The result without its `workflow_for_each` list. This rest may hold, say, a remark on new bank details.
async fn rest_of_result(db: &Db, run: &WorkflowRun) -> Result<Option<RedactedJson>> {
    if run.item.is_none() {
        return Ok(None);
    }
    let records = runs::email_records(db, run).await?;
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
