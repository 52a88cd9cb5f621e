//! Approves or declines a workflow run that waits for a person. The run's row is locked, so only one decision counts.

use despacho_workflow::{Json, Redactor, Secrets};
use schemars::JsonSchema;
use serde::Deserialize;

use super::corrections;
use super::repeats::{self, AcceptedRepeats};
use crate::actions::crud::edit::locked;
use crate::actions::crud::input::Input;
use crate::actions::{ActionError, Actor, Result};
use crate::analysis::decide::repeat_key;
use crate::auth::{Permission, Resource};
use crate::model::{
    AgentRules, AuditAction, Email, EventKind, JsonObject, RecordKind, RunStatus, Transition, WorkflowRun,
    WorkflowRunId,
};
use crate::pipeline::review;
use crate::store::{self, StoreError, Tx, agents, events, queue, runs, secrets};

/// The options for approving a run that waits for approval.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ApproveRequest {
    /// The whole `result`, corrected. Only a pinned run takes one.
    pub result: Option<JsonObject>,
    /// Approves the run even if another with the same `unique_by` values has sent something, or is about to.
    pub allow_repeat: bool,
    #[schemars(length(max = 2000))]
    pub note: Option<String>,
    /// The other bookings that the approval page showed and the person accepted. If set, no others are accepted.
    #[serde(skip)]
    pub shown_repeats: Option<Vec<WorkflowRunId>>,
}

impl Input for ApproveRequest {
    type Answer = WorkflowRun;
}

/// The optional note to store when a waiting run is declined.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DeclineRequest {
    #[schemars(length(max = 2000))]
    pub note: Option<String>,
}

impl Input for DeclineRequest {
    type Answer = WorkflowRun;
}

/// Queues a waiting run, after applying any corrected result and checking for other bookings of its document.
pub async fn approve(actor: &Actor, key: String, request: ApproveRequest) -> Result<WorkflowRun> {
    let work = move |tx: Tx, actor: Actor| async move {
        let (email, mut run) = lock_waiting_run(&tx, &actor, &key).await?;
        if store::emails::is_withdrawn(&tx, run.workspace_id, run.email_id).await? {
            return Err(ActionError::Conflict("the e-mail or its inbox was deleted".into()));
        }
        if let Some(result) = request.result {
            correct_result(&tx, &actor, &mut run, Json::Object(result)).await?;
        }
        let accepted = match request.shown_repeats {
            Some(shown) => AcceptedRepeats::Only(shown),
            None => AcceptedRepeats::of(request.allow_repeat, run.named_repeat()),
        };
        let others = repeats::check(&tx, &run, &accepted).await?;
        run.sent_before_approval = others.iter().filter(|other| other.has_sent).map(|other| other.run).collect();
        record_decision(&tx, &actor, &mut run, Transition::Approve, request.note).await?;
        queue::schedule(&tx, &run, tx.now()).await?;
        raise_deferred_review(&tx, email, &run).await?;
        Ok(run)
    };
    actor.write(Permission::Write(Resource::Approvals), work).await
}

pub async fn decline(actor: &Actor, key: String, request: DeclineRequest) -> Result<WorkflowRun> {
    let work = move |tx: Tx, actor: Actor| async move {
        let (email, run) = lock_waiting_run(&tx, &actor, &key).await?;
        let run = decline_locked(&tx, &actor, run, request.note).await?;
        raise_deferred_review(&tx, email, &run).await?;
        Ok(run)
    };
    actor.write(Permission::Write(Resource::Approvals), work).await
}

/// Declines a waiting run that the transaction has already locked.
pub(in crate::actions) async fn decline_locked(
    tx: &Tx,
    actor: &Actor,
    mut run: WorkflowRun,
    note: Option<String>,
) -> Result<WorkflowRun> {
    record_decision(tx, actor, &mut run, Transition::Decline, note).await?;
    runs::emit_status_event(tx, &run).await?;
    Ok(run)
}

/// Locks the e-mail, unless it is deleted, and then the run. Resume and reprocess lock them in the same order.
async fn lock_waiting_run(tx: &Tx, actor: &Actor, key: &str) -> Result<(Option<Email>, WorkflowRun)> {
    let workspace = actor.workspace()?.id;
    let email = match store::find_by_key::<WorkflowRun>(tx, workspace, key).await? {
        Some(run) => store::lock(tx, workspace, run.email_id).await?,
        None => None,
    };
    let run: WorkflowRun = locked(tx, actor, key).await?;
    if run.status != RunStatus::AwaitingApproval {
        return Err(ActionError::Conflict(format!("the run is not waiting for approval: it is {}", run.status)));
    }
    Ok((email, run))
}

/// Once the e-mail's last waiting run is decided, moves the warnings that the approval page showed to `needs_review`.
async fn raise_deferred_review(tx: &Tx, email: Option<Email>, decided: &WorkflowRun) -> Result<()> {
    let Some(mut email) = email.filter(|email| !email.deferred_review.is_empty()) else { return Ok(()) };
    if runs::of_email(tx, &email).await?.iter().any(|run| run.status == RunStatus::AwaitingApproval) {
        return Ok(());
    }
    review::raise_deferred(tx, &mut email).await?;
    let records = runs::email_records(tx, decided).await?;
    events::emit(tx, email.workspace_id, EventKind::EmailNeedsReview, records.event_data(None)).await?;
    Ok(())
}

/// Stores who decided, when and why, with the run's new status.
async fn record_decision(
    tx: &Tx,
    actor: &Actor,
    run: &mut WorkflowRun,
    decision: Transition,
    note: Option<String>,
) -> Result<()> {
    let redactor = open_secrets(tx, actor).await?.redactor().for_mail();
    let approval = run.approval.get_or_insert_default();
    approval.decided_by = Some(actor.principal.name.clone());
    approval.decided_at = Some(tx.now());
    approval.note = note.filter(|note| !note.trim().is_empty()).map(|note| redactor.record(&note));
    run.apply(decision, tx.now()).map_err(StoreError::from)?;
    let action = if run.status == RunStatus::Declined { AuditAction::Declined } else { AuditAction::Approved };
    actor.audit(tx, action, RecordKind::Email, run.email_id, "").await?;
    Ok(store::update(tx, run).await?)
}

/// Replaces the run's result with a corrected one, which must fit the rules of the agent version that made the run.
/// The run also keeps its old repeat key, because the next copy of the document may be misread in the same way.
async fn correct_result(tx: &Tx, actor: &Actor, run: &mut WorkflowRun, given: Json) -> Result<()> {
    if !run.pinned {
        return Err(ActionError::Unprocessable(
            "only a pinned run takes a corrected `result`: the model wrote this one's requests".into(),
        ));
    }
    let vault = &actor.services.vault;
    let mut plan = vault.open_plan(run)?;
    let mut redactor = open_secrets(tx, actor).await?.redactor().for_mail();
    redactor.add_secrets(&plan.secrets);
    let (result, corrections) = corrections::apply(&plan.result, given, &redactor)?;

    let agent_run = agents::run(tx, run.workspace_id, run.agent_run_id).await?;
    let rules = agents::version(tx, &agent_run).await?.rules().map_err(anyhow::Error::new)?;
    check_run_result(&rules, &result, &redactor)?;
    if let Some(key) = repeat_key(&rules, &result) {
        store::repeats::add_key(tx, run, &key).await?;
    }
    run.result = redactor.json(&result);
    run.approval.get_or_insert_default().corrections = corrections;
    plan.secrets.extend(redactor.find_in(&result));
    plan.result = result;
    run.plan = vault.seal_plan(run.id, &plan);
    Ok(())
}

fn check_run_result(rules: &AgentRules, result: &Json, redactor: &Redactor) -> Result<()> {
    let verdict = match (&rules.result_schema, &rules.workflow_for_each) {
        (None, _) => Ok(()),
        (Some(schema), None) => schema.check(result),
        (Some(schema), Some(path)) => schema.check_item(path, result),
    };
    verdict.map_err(|miss| ActionError::schema_missed(miss, redactor))
}

async fn open_secrets(tx: &Tx, actor: &Actor) -> Result<Secrets> {
    let secrets = secrets::of_workspace(tx, actor.workspace()?.id).await?;
    Ok(actor.services.vault.open_secrets(&secrets)?)
}
