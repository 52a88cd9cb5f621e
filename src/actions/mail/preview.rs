//! What an agent, with changes that are not saved, would make of a stored e-mail.

use despacho_workflow::{RecordedRequest, Redacted, RedactedJson};
use schemars::JsonSchema;
use serde::Serialize;

use super::emails;
use crate::actions::crud::view;
use crate::actions::settings::agents::AgentInput;
use crate::actions::{ActionError, Actor, Result};
use crate::analysis::AnalysisError;
use crate::analysis::decide::{Proposal, ProposedRun, propose};
use crate::analysis::extract::Consultation;
use crate::auth::{Resource, Verb};
use crate::model::{Agent, AgentRun, EmailRecords, Inbox, Timestamp, Usd, WaitReason};
use crate::pipeline::execute::RunContext;
use crate::store::{Db, secrets, usage};

#[derive(Serialize, JsonSchema)]
pub struct Preview {
    /// The system message, and then the e-mail as the model got it.
    pub prompt: String,
    pub result: RedactedJson,
    pub steps: Vec<PreviewStep>,
    /// Why a run would wait. Repeats are not looked for.
    pub approval_reasons: Vec<WaitReason>,
    /// Why there would be no run, or none that sends anything.
    pub notes: Vec<String>,
    pub total_cost: Usd,
}

#[derive(Serialize, JsonSchema)]
pub struct PreviewStep {
    /// Under `workflow_for_each`, whose step it is.
    pub item: Option<u64>,
    pub position: u64,
    pub label: Option<Redacted>,
    /// Placeholders for earlier responses stay as they are.
    pub request: RecordedRequest,
    /// What would keep it from being sent.
    pub error: Option<Redacted>,
}

pub async fn preview(actor: &Actor, key: &str, changes: AgentInput) -> Result<Preview> {
    actor.require(Resource::Emails, Verb::Write).and(actor.require(Resource::Agents, Verb::Write))?;
    let email = emails::unpurged(actor, key).await?;
    let inbox: Inbox = view::by_id(actor, email.inbox_id).await?;
    let mut agent: Agent = match inbox.agent_id {
        Some(id) => view::by_id(actor, id).await?,
        None => Agent::blank(inbox.workspace_id),
    };
    changes.apply_to(&mut agent)?;
    if agent.llm_model.is_empty() {
        return Err(ActionError::Unprocessable(
            "the e-mail's inbox has no agent, so `llm_model` has to be given".into(),
        ));
    }
    check_allowance(actor, &agent).await?;
    let (records, actor) =
        (EmailRecords { agent_run: AgentRun::start(&agent, &email, true), inbox, email, agent }, actor.clone());
    // In a task of its own, so that the cost is counted even if the caller hangs up.
    tokio::spawn(async move { try_out(&actor, records).await }).await.map_err(anyhow::Error::new)?
}

async fn check_allowance(actor: &Actor, agent: &Agent) -> Result<()> {
    let (Some(limit), workspace) = (actor.workspace()?.monthly_cost_limit, agent.workspace_id) else { return Ok(()) };
    let used = actor
        .services
        .store
        .read(move |db| async move { usage::month(&db, workspace, Timestamp::now()).await })
        .await?;
    if used.cost >= limit || actor.services.llm.prices.get(&agent.llm_model).is_none() {
        return Err(ActionError::Conflict(
            "the monthly cost limit is reached, or the model has no price to hold it to".into(),
        ));
    }
    Ok(())
}

async fn try_out(actor: &Actor, mut records: EmailRecords) -> Result<Preview> {
    let (services, workspace) = (&actor.services, actor.workspace()?.clone());
    let secrets =
        services.store.read(move |db: Db| async move { secrets::of_workspace(&db, workspace.id).await }).await?;
    let opened = services.vault.open_secrets(&secrets)?;
    let redactor = opened.redactor().for_mail();
    let explain = |error| match error {
        AnalysisError::Permanent { why, .. } => ActionError::Unprocessable(redactor.record(&why).to_string()),
        AnalysisError::Transient { why, .. } | AnalysisError::NoCredit { why, .. } => {
            ActionError::Unavailable(redactor.record(&why).to_string())
        }
    };
    let answered = Consultation { services, secrets: &opened, redactor: &redactor }.ask(&mut records).await;
    let answered = answered.map(|(answer, brief)| (answer, brief.text()));
    let used = records.agent_run.clone();
    if used.answer.is_some() {
        services.store.write(move |tx| async move { usage::count_preview(&tx, &used).await }).await?;
    }

    let (answer, prompt) = answered.map_err(explain)?;
    let (result, total_cost) = (redactor.json(&answer.result), records.agent_run.total_cost);
    let mut preview =
        Preview { prompt, result, steps: Vec::new(), approval_reasons: Vec::new(), notes: Vec::new(), total_cost };
    let context = RunContext { workspace, records: records.into(), secrets };
    for proposal in propose(&services.vault, &context.records, answer, &redactor) {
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
        let shown = steps.into_iter().zip(context.dry_run(services, &run)?);
        preview.steps.extend(shown.map(|(step, planned)| PreviewStep {
            item: run.item,
            position: step.position,
            label: step.label,
            request: planned.request,
            error: planned.error,
        }));
        preview.approval_reasons.extend(run.approval.into_iter().flat_map(|approval| approval.reasons));
    }
    Ok(preview)
}
