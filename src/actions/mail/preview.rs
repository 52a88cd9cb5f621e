//! Previews what an agent with unsaved changes would make of a stored e-mail, without sending any step.

use despacho_workflow::{CheckResult, RecordedRequest, Redacted, RedactedJson};
use schemars::JsonSchema;
use serde::Serialize;

use super::emails;
use crate::actions::crud::view;
use crate::actions::settings::agents::AgentInput;
use crate::actions::{ActionError, Actor, Refusal, Result};
use crate::analysis::decide::{Proposal, ProposedRun};
use crate::analysis::{Analysis, AnswerSource};
use crate::auth::{Permission, Resource};
use crate::model::{Agent, AgentRun, EmailRecords, Inbox, RecordKind, ReviewReason, Usd, WaitReason};
use crate::pipeline::analyse::limits;
use crate::pipeline::execute::{DryRun, RunContext, dry_run};
use crate::store::{self, Db, Tx, secrets, usage};

/// What an agent would make of an e-mail: the prompt, the result, and the requests that would be sent.
#[derive(Serialize, JsonSchema)]
pub struct Preview {
    /// The system message, and then the e-mail as the model got it.
    pub prompt: String,
    pub result: RedactedJson,
    pub steps: Vec<PreviewStep>,
    /// Why a run would wait. Repeats are not looked for.
    pub approval_reasons: Vec<WaitReason>,
    /// The labels of the checks that cannot be asked, because they read a look-up and a preview sends none.
    pub open_checks: Vec<Redacted>,
    /// Why there would be no run, or none that sends anything.
    pub notes: Vec<String>,
    /// The documents that would need a look.
    pub needs_review: Vec<ReviewReason>,
    pub total_cost: Usd,
}

/// One request that a previewed workflow would send.
#[derive(Serialize, JsonSchema)]
pub struct PreviewStep {
    /// With `workflow_for_each`, the item that this step belongs to.
    pub item: Option<u64>,
    pub position: u64,
    /// With the step's `for_each`, the item that this request is for.
    pub index: Option<usize>,
    pub label: Option<Redacted>,
    /// The step would send nothing, because its `if` is false or its `for_each` is empty.
    pub not_needed: bool,
    /// Placeholders for earlier responses stay as they are.
    pub request: RecordedRequest,
    /// The error that would keep the step from being sent.
    pub error: Option<Redacted>,
}

const PERMISSION: Permission = Permission::Write(Resource::Emails);

pub async fn preview(actor: &Actor, key: &str, changes: AgentInput) -> Result<Preview> {
    actor.require(PERMISSION)?;
    actor.require(Permission::Write(Resource::Agents))?;
    let email = emails::unpurged(actor, key).await?;
    let inbox_id = email.inbox_id;
    let find_inbox = move |db: Db, actor: Actor| async move {
        let inbox: Option<Inbox> = store::find(&db, actor.workspace()?.id, inbox_id).await?;
        inbox.ok_or(ActionError::NotFound(RecordKind::Inbox.into()))
    };
    let inbox = actor.read(PERMISSION, find_inbox).await?;
    let mut agent: Agent = match inbox.agent_id {
        Some(id) => view::by_id(actor, id).await?,
        None => Agent::blank(inbox.workspace_id),
    };
    changes.apply_to(&mut agent)?;
    if agent.llm_model.is_empty() {
        return Err(ActionError::Unprocessable(Refusal::NoAgent));
    }
    check_cost_limit(actor, &agent).await?;
    let records = EmailRecords { agent_run: AgentRun::start(&agent, &email, true), inbox, email, agent };
    let actor = actor.clone();
    // The call has a task of its own, so that its cost is counted even if the caller hangs up.
    tokio::spawn(async move { analyse(&actor, records).await }).await.map_err(anyhow::Error::new)?
}

/// Refuses a trial of the agent that the monthly cost limit does not allow.
pub(in crate::actions) async fn check_cost_limit(actor: &Actor, agent: &Agent) -> Result<()> {
    let model = agent.llm_model.clone();
    let check = move |db: Db, actor: Actor| async move {
        let is_allowed = limits::allows_trial(&db, &actor.services, actor.workspace()?, &model).await?;
        if is_allowed { Ok(()) } else { Err(ActionError::Conflict(Refusal::CostLimit)) }
    };
    actor.read(Permission::Write(Resource::Agents), check).await
}

async fn analyse(actor: &Actor, records: EmailRecords) -> Result<Preview> {
    let services = &actor.services;
    let workspace = actor.workspace()?.clone();
    let read_secrets = move |db: Db, _| async move { Ok(secrets::of_workspace(&db, workspace.id).await?) };
    let secrets = actor.read(PERMISSION, read_secrets).await?;

    let mut analysis = Analysis::new(services, records, &secrets)?;
    let decision = analysis.run(AnswerSource::Model).await;
    let agent_run = analysis.records.agent_run.clone();
    if agent_run.answer.is_some() {
        let count = move |tx: Tx, _| async move { Result::<()>::Ok(usage::count_preview(&tx, &agent_run).await?) };
        actor.write(PERMISSION, count).await?;
    }
    let decision = decision.map_err(|error| ActionError::of_analysis(error, &analysis.redactor))?;

    let mut preview = Preview {
        prompt: analysis.prompt.map(|prompt| prompt.to_string()).unwrap_or_default(),
        result: decision.result,
        steps: Vec::new(),
        approval_reasons: Vec::new(),
        open_checks: Vec::new(),
        notes: Vec::new(),
        needs_review: [decision.review, analysis.records.email.deferred_review.clone()].concat(),
        total_cost: analysis.records.agent_run.total_cost,
    };
    let context = RunContext { workspace, records: analysis.records.into(), secrets };
    for proposal in decision.proposals {
        let ProposedRun { run, steps, .. } = match proposal {
            Proposal::Run(run) => *run,
            Proposal::NotNeeded { reason, missing, .. } => {
                preview.notes.push(reason);
                preview.notes.extend(missing.map(|missing| missing.message.to_string()));
                continue;
            }
        };
        if let Some(error) = &run.error {
            preview.notes.push(error.to_string());
            continue;
        }
        let DryRun { steps: planned, checks } = dry_run(services, &context, &run, &steps).await?;
        preview.steps.extend(planned.into_iter().map(|planned| PreviewStep {
            item: run.item,
            position: planned.call.position as u64,
            index: planned.call.index,
            label: steps[planned.call.position].label.clone(),
            not_needed: planned.is_not_needed,
            request: planned.request,
            error: planned.error,
        }));
        preview.approval_reasons.extend(run.approval.into_iter().flat_map(|approval| approval.reasons));
        for check in checks {
            match check {
                CheckResult::Failed(failed) => preview.approval_reasons.push(failed.into()),
                CheckResult::Awaited(label) if preview.open_checks.contains(&label) => {}
                CheckResult::Awaited(label) => preview.open_checks.push(label),
            }
        }
    }
    Ok(preview)
}
