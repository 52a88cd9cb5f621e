//! Resumes or dismisses a failed or stalled run. A resume is a new run that reuses the responses the old one got.

use std::collections::BTreeMap;

use despacho_workflow::{Effect, Json, Response, ResponsePart, StepStatus, Workflow};
use indexmap::IndexSet;
use schemars::JsonSchema;
use serde::Deserialize;

use super::repeats::{self, AcceptedRepeats};
use crate::actions::crud::edit::locked;
use crate::actions::crud::input::Input;
use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Result, ValidationErrors};
use crate::auth::{Permission, Resource};
use crate::model::{AuditAction, Email, Id, RecordKind, WorkflowRun, WorkflowRunId, WorkflowStep};
use crate::pipeline::execute::{RunContext, replay};
use crate::store::{self, Tx, emails, runs};

const EMAIL_DELETED: &str = "the e-mail or its inbox was deleted";

/// The options for resuming a failed or stalled run, including what became of its steps of unknown outcome.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ResumeRequest {
    /// The steps of unknown outcome that are not in `completed` did not happen, and are to be sent again.
    pub resend_unknown: bool,
    /// Resumes the run even if another with the same `unique_by` values has sent something, or is about to.
    pub allow_repeat: bool,
    /// By position, the steps that did happen although their outcome is unknown, or their status was unexpected.
    pub completed: BTreeMap<u64, CompletedStep>,
    /// The other bookings that the resume page showed and the person accepted.
    #[serde(skip)]
    pub shown_repeats: Vec<WorkflowRunId>,
}

impl Input for ResumeRequest {
    type Answer = WorkflowRun;
}

/// The response of a step that you confirm did happen, for later steps to read.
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

/// Replaces a failed or stalled run with a new one, which sends only the steps that have not succeeded.
pub async fn resume(actor: &Actor, key: &str, request: ResumeRequest) -> Result<WorkflowRun> {
    actor.require(Permission::Write(Resource::WorkflowRuns))?;
    let seen: WorkflowRun = view::find(actor, key).await?;
    let work = move |tx: Tx, actor: Actor| async move {
        let former = lock_resumable_run(&tx, &actor, &seen).await?;
        let context = RunContext::of(&tx, &former).await?;
        let former_steps = runs::steps(&tx, &former).await?;
        check_unknown_outcomes(&former_steps, &request)?;
        let known_runs = former.sent_before_approval.iter().chain(&request.shown_repeats).copied();
        repeats::check(&tx, &former, &AcceptedRepeats::of(request.allow_repeat, known_runs)).await?;
        if context.records.email.purged_at.is_some() {
            // `purged_at` is cleared, so that retention also purges the new run's data.
            store::update(&tx, &Email { purged_at: None, ..context.records.email.clone() }).await?;
        }
        let (run, steps) = build_resumed_run(&actor, &context, &former, former_steps, request.completed).await?;
        runs::mark_replaced(&tx, &former).await?;
        runs::create(&tx, &run, &steps).await?;
        store::repeats::copy_keys(&tx, &former, &run).await?;
        actor.audit(&tx, AuditAction::Resumed, RecordKind::Email, run.email_id, "").await?;
        Ok(run)
    };
    actor.write(Permission::Write(Resource::WorkflowRuns), work).await
}

/// Marks a failed or stalled run as needing no more attention. The run can still be resumed.
pub async fn dismiss(actor: &Actor, key: String) -> Result<WorkflowRun> {
    let work = move |tx: Tx, actor: Actor| async move {
        let run: WorkflowRun = locked(&tx, &actor, &key).await?;
        if !run.is_failed_or_stalled() {
            return Err(ActionError::Conflict("the run has neither failed nor stalled".into()));
        }
        runs::fence(&tx, &run).await?;
        actor.audit(&tx, AuditAction::Dismissed, RecordKind::Email, run.email_id, "").await.map(|()| run)
    };
    actor.write(Permission::Write(Resource::WorkflowRuns), work).await
}

/// Returns the run if it can be resumed. Locks the e-mail and then its runs, in the same order as a reprocess.
async fn lock_resumable_run(tx: &Tx, actor: &Actor, seen: &WorkflowRun) -> Result<WorkflowRun> {
    let refuse = |why: &str| Err(ActionError::Conflict(why.to_owned()));
    let Some(email) = store::lock::<Email>(tx, actor.workspace()?.id, seen.email_id).await? else {
        return refuse(EMAIL_DELETED);
    };
    if emails::is_withdrawn(tx, seen.workspace_id, seen.email_id).await? {
        return refuse(EMAIL_DELETED);
    }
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

/// Requires the request to say, for each step of unknown outcome, whether it happened or is to be sent again.
/// A step whose effect is unknown only because of its status, such as a gateway's 504, is sent again without asking, as
/// the first release promised API callers. The back office asks about those steps too.
fn check_unknown_outcomes(steps: &[WorkflowStep], request: &ResumeRequest) -> Result<()> {
    let unknown: Vec<u64> = steps.iter().filter(|step| step.outcome_unknown).map(|step| step.position).collect();
    let can_be_confirmed = |position: u64| {
        steps.iter().any(|step| step.position == position && step.was_sent() && step.status != StepStatus::Success)
    };
    if let Some(position) = request.completed.keys().find(|&&position| !can_be_confirmed(position)) {
        return Err(ValidationErrors::field(
            "completed",
            format!("names step {position}, which succeeded or was never sent"),
        )
        .into());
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
    actor.require(Permission::Read(Resource::WorkflowRuns))?;
    let plan = actor.services.vault.open_plan(run)?;
    let workflow = Workflow::parse(&plan.definition).map_err(anyhow::Error::new)?;
    let stored = run.steps.as_deref().unwrap_or_default();
    let unsent = || workflow.steps().iter().zip(stored).filter(|(_, step)| step.status != StepStatus::Success);
    let read_from = |position| unsent().flat_map(|(step, _)| step.parts_read_from(position)).cloned().collect();
    let unknown = stored.iter().filter(|step| step.effect == Effect::Unknown);
    Ok(unknown.map(|step| (step.position, read_from(step.position as usize))).collect())
}

/// Checks that the responses in `completed` hold every value that the remaining steps read.
/// A step that counts as done cannot be given a response again, so a value missing now would be missing for good.
fn check_readable(workflow: &Workflow, steps: &[WorkflowStep], confirmed: &BTreeMap<usize, Response>) -> Result<()> {
    let is_to_be_sent =
        |step: &WorkflowStep| step.status != StepStatus::Success && !confirmed.contains_key(&(step.position as usize));
    for (reader, step) in workflow.steps().iter().zip(steps).filter(|(_, step)| is_to_be_sent(step)) {
        for (&position, response) in confirmed.range(..step.position as usize) {
            if let Err(why) = response.check_readable_by(reader, position) {
                return Err(ValidationErrors::field(
                    "completed",
                    format!("lacks what step {} reads: {why}", step.position),
                )
                .into());
            }
        }
    }
    Ok(())
}

/// Builds the new run and its steps. Steps that succeeded, or that a person says did happen, start as done.
async fn build_resumed_run(
    actor: &Actor,
    context: &RunContext,
    former: &WorkflowRun,
    former_steps: Vec<WorkflowStep>,
    completed: BTreeMap<u64, CompletedStep>,
) -> Result<(WorkflowRun, Vec<WorkflowStep>)> {
    let vault = &actor.services.vault;
    let plan = vault.open_plan(former)?;
    let workflow = Workflow::parse(&plan.definition).map_err(anyhow::Error::new)?;
    let confirmed = completed.into_iter().map(|(position, given)| (position as usize, given.into())).collect();
    check_readable(&workflow, &former_steps, &confirmed)?;

    let mut known = vault.open_outputs(&former_steps)?;
    known.extend(confirmed);
    let mut replayed = context.open(&actor.services, former)?;
    let reports = replay(&mut replayed, known).await;

    let id = WorkflowRunId::new();
    let mut steps = Vec::new();
    for ((old, definition), report) in former_steps.into_iter().zip(workflow.steps()).zip(reports) {
        if let Some(error) = &report.error {
            let why = format!("would not make step {} a success: {error}", old.position);
            return Err(ValidationErrors::field("completed", why).into());
        }
        let mut step = WorkflowStep::pending(id, old.position, definition, replayed.redactor());
        if let Some(response) = replayed.response_of(old.position as usize) {
            step.output = Some(vault.seal_output(step.id, response));
            step.apply(report);
            copy_send_record(&mut step, old);
        }
        steps.push(step);
    }
    let succeeded = steps.iter().filter(|step| step.status == StepStatus::Success).count();
    let run = former.resumed(id, vault.seal_plan(id, &plan), succeeded, actor.principal.name.clone());
    Ok((run, steps))
}

/// Copies when and how a step was sent from the old run to the new run's step, which starts as done.
fn copy_send_record(step: &mut WorkflowStep, old: WorkflowStep) {
    if old.status == StepStatus::Success {
        step.response = old.response;
    }
    step.request = old.request;
    step.duration_ms = old.duration_ms;
    step.started_at = old.started_at;
    step.finished_at = old.finished_at;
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
