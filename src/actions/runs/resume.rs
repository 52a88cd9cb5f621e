//! A new run that goes on where one broke off, with the responses that the old one got.

use std::collections::BTreeMap;

use despacho_workflow::{Effect, Json, Response, ResponsePart, StepOutcome, StepStatus, Workflow};
use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::Deserialize;

use super::repeats::{self, AcceptedRepeats};
use crate::actions::crud::edit::locked;
use crate::actions::crud::input::Input;
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Invalid, Result};
use crate::auth::{Resource, Verb};
use crate::model::{
    AuditAction, Email, Id, RecordKind, RunPlan, RunStatus, WorkflowRun, WorkflowRunId, WorkflowStep, WorkflowSummary,
};
use crate::pipeline::execute::{RunContext, output_of};
use crate::services::Services;
use crate::store::{self, Tx, emails, runs};
use crate::vault::SealPurpose;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ResumeRequest {
    /// The steps of unknown outcome that are not in `completed` did not happen, and are to be sent again.
    pub resend_unknown: bool,
    /// Goes on even if another run with the same `unique_by` values has sent something, or is about to.
    pub allow_repeat: bool,
    /// By position, the steps that did happen although their outcome is unknown, or their status was unexpected.
    pub completed: BTreeMap<u64, CompletedStep>,
    /// From a page: the other bookings that it showed and that the person accepted.
    #[serde(skip)]
    pub shown_repeats: Vec<WorkflowRunId>,
}

impl Input for ResumeRequest {
    type Answer = WorkflowRun;
}

/// The response that later steps are to read.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CompletedStep {
    #[schemars(range(min = 100, max = 599))]
    pub status: u16,
    #[serde(default)]
    pub headers: BTreeMap<String, String>,
    /// JSON, or the body's text.
    #[serde(default)]
    pub body: Json,
}

pub async fn resume(actor: &Actor, key: &str, request: ResumeRequest) -> Result<WorkflowRun> {
    actor.require(Resource::WorkflowRuns, Verb::Write)?;
    let seen: WorkflowRun = view::find(actor, key).await?;
    let work = move |tx: Tx, actor: Actor| async move {
        let former = resumable(&tx, &actor, &seen).await?;
        let (context, former_steps) = (RunContext::of(&tx, &former).await?, runs::steps(&tx, &former).await?);
        check_unknowns(&former_steps, &request)?;
        let excused = former.sent_before_approval.iter().chain(&request.shown_repeats).copied();
        repeats::check(&tx, &former, &AcceptedRepeats::of(request.allow_repeat, excused)).await?;
        if context.records.email.purged_at.is_some() {
            // So that retention comes back for what the new run leaves.
            store::update(&tx, &Email { purged_at: None, ..context.records.email.clone() }).await?;
        }
        let (mut run, steps) = successor(&actor.services, &context, &former, former_steps, request)?;
        run.resumed_by = Some(actor.principal.name.clone());
        runs::mark_replaced(&tx, &former).await?;
        runs::create(&tx, &run, &steps).await?;
        store::repeats::copy_keys(&tx, &former, &run).await?;
        actor.audit(&tx, AuditAction::Resumed, RecordKind::Email, run.email_id, "").await?;
        Ok(run)
    };
    actor.transact(work).await
}

/// Says that a run which broke off needs no more attention. It can still be resumed.
pub async fn dismiss(actor: &Actor, key: String) -> Result<WorkflowRun> {
    actor.require(Resource::WorkflowRuns, Verb::Write)?;
    let work = move |tx: Tx, actor: Actor| async move {
        let run: WorkflowRun = locked(&tx, &actor, &key).await?;
        if !run.is_failed_or_stalled() {
            return Err(ActionError::Conflict("the run has neither failed nor stalled".into()));
        }
        runs::fence(&tx, &run).await?;
        actor.audit(&tx, AuditAction::Dismissed, RecordKind::Email, run.email_id, "").await.map(|()| run)
    };
    actor.transact(work).await
}

/// Locks the e-mail and then its runs, as a reprocess does.
async fn resumable(tx: &Tx, actor: &Actor, seen: &WorkflowRun) -> Result<WorkflowRun> {
    let refuse = |why: &str| Err(ActionError::Conflict(why.to_owned()));
    let email = store::lock::<Email>(tx, actor.workspace()?.id, seen.email_id).await?;
    let is_withdrawn = emails::is_withdrawn(tx, seen.workspace_id, seen.email_id).await?;
    let Some(email) = email.filter(|_| !is_withdrawn) else { return refuse("the e-mail or its inbox was deleted") };
    let all = runs::lock_all_of(tx, &email).await?;
    let run = all.iter().find(|run| run.id == seen.id).unwrap_or(seen);
    if !run.is_failed_or_stalled() {
        refuse("only a failed or stalled run can be resumed")
    } else if !email.status.is_final() {
        refuse("the e-mail is being processed again")
    } else if run.is_replaced {
        refuse("a newer run has taken its place")
    } else if !run.can_be_resumed() {
        refuse("it has no steps that could be sent; reprocess the e-mail")
    } else {
        Ok(run.clone())
    }
}

/// A step whose effect is unknown only because of its status, such as a gateway's 504, is sent again without a word, as
/// the first release promised its API's callers. The back office asks about those too.
fn check_unknowns(steps: &[WorkflowStep], request: &ResumeRequest) -> Result<()> {
    let unknown: Vec<u64> = steps.iter().filter(|step| step.outcome_unknown).map(|step| step.position).collect();
    let can_be_vouched_for = |position: u64| {
        steps.iter().any(|step| step.position == position && step.was_sent() && step.status != StepStatus::Success)
    };
    if let Some(position) = request.completed.keys().find(|&&position| !can_be_vouched_for(position)) {
        return Err(
            Invalid::field("completed", format!("names step {position}, which succeeded or was never sent")).into()
        );
    }
    match unknown.iter().find(|position| !request.resend_unknown && !request.completed.contains_key(position)) {
        Some(position) => Err(ActionError::Conflict(format!(
            "step {position} may have had its effect: look at the destination, and then give `resend_unknown` or `completed`"
        ))),
        None => Ok(()),
    }
}

/// For each step whose effect is unknown, what the steps that are still to be sent read from its response.
pub fn parts_read(actor: &Actor, run: &WorkflowRun) -> Result<BTreeMap<u64, IndexSet<ResponsePart>>> {
    let plan: RunPlan = actor.services.vault.open(SealPurpose::RunPlan(run.id), &run.plan)?;
    let workflow = Workflow::parse(&plan.definition).map_err(anyhow::Error::new)?;
    let stored = run.steps.as_deref().unwrap_or_default();
    let unsent = || workflow.steps().iter().zip(stored).filter(|(_, step)| step.status != StepStatus::Success);
    let read_from = |position| unsent().flat_map(|(step, _)| step.parts_read_from(position)).cloned().collect();
    let unknown = stored.iter().filter(|step| step.effect == Effect::Unknown);
    Ok(unknown.map(|step| (step.position, read_from(step.position as usize))).collect())
}

/// Once a step counts as done it cannot be vouched for again, so a value that is missing now would be missing for good.
fn check_readable(workflow: &Workflow, steps: &[WorkflowStep], vouched: &BTreeMap<u64, Response>) -> Result<()> {
    let is_to_be_sent =
        |step: &WorkflowStep| step.status != StepStatus::Success && !vouched.contains_key(&step.position);
    for (reader, step) in workflow.steps().iter().zip(steps).filter(|(_, step)| is_to_be_sent(step)) {
        for (&position, response) in vouched.range(..step.position) {
            if let Err(why) = response.check_readable_by(reader, position as usize) {
                return Err(
                    Invalid::field("completed", format!("lacks what step {} reads: {why}", step.position)).into()
                );
            }
        }
    }
    Ok(())
}

fn successor(
    services: &Services,
    context: &RunContext,
    former: &WorkflowRun,
    former_steps: Vec<WorkflowStep>,
    request: ResumeRequest,
) -> Result<(WorkflowRun, Vec<WorkflowStep>)> {
    let (id, vault) = (WorkflowRunId::new(), &services.vault);
    let plan: RunPlan = vault.open(SealPurpose::RunPlan(former.id), &former.plan)?;
    let workflow = Workflow::parse(&plan.definition).map_err(anyhow::Error::new)?;
    let mut vouched: BTreeMap<u64, Response> =
        request.completed.into_iter().map(|(position, given)| (position, given.into())).collect();
    check_readable(&workflow, &former_steps, &vouched)?;
    // Played through, so that a person's word is judged and redacted like any response.
    let (mut replay, mut steps) = (context.open(services, former)?, Vec::new());
    for (old, written) in former_steps.into_iter().zip(workflow.steps()) {
        let fresh = WorkflowStep::pending(id, old.position, written, replay.redactor());
        let Some(response) = vouched.remove(&old.position).or(output_of(vault, &old)?) else {
            replay.imagine();
            steps.push(fresh);
            continue;
        };
        let report = replay.conclude(StepOutcome::Answered(response));
        let output = replay.last_response().map(|response| vault.seal(SealPurpose::StepOutput(fresh.id), response));
        if let Some(error) = report.error {
            return Err(Invalid::field(
                "completed",
                format!("would not make step {} a success: {error}", old.position),
            )
            .into());
        }
        let response = if old.status == StepStatus::Success { old.response } else { report.response };
        steps.push(WorkflowStep {
            status: StepStatus::Success,
            effect: Effect::Done,
            request: old.request,
            response,
            output,
            duration_ms: old.duration_ms,
            started_at: old.started_at,
            finished_at: old.finished_at,
            ..fresh
        });
    }
    let succeeded = steps.iter().filter(|step| step.status == StepStatus::Success).count();
    let run = WorkflowRun {
        id,
        status: RunStatus::Pending,
        stalled: false,
        resumed_from: Some(former.id),
        is_handled: false,
        plan: vault.seal(SealPurpose::RunPlan(id), &plan),
        summary: WorkflowSummary { total: steps.len(), succeeded, error: 0 },
        error: None,
        duration_ms: None,
        started_at: None,
        finished_at: None,
        created_at: id.created_at(),
        updated_at: id.created_at(),
        ..former.clone()
    };
    Ok((run, steps))
}

impl From<CompletedStep> for Response {
    fn from(CompletedStep { status, headers, body }: CompletedStep) -> Self {
        let mut headers: BTreeMap<_, _> =
            headers.into_iter().map(|(name, value)| (name.to_lowercase(), value)).collect();
        let body = if matches!(body, Json::Null) { String::new() } else { body.to_text().into_owned() };
        if Json::parse(&body).is_ok() {
            headers.entry("content-type".to_owned()).or_insert_with(|| "application/json".to_owned());
        }
        Self { status, headers: headers.into_iter().collect(), body, ..Self::default() }
    }
}
