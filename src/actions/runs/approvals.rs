//! Approves or declines a workflow run that waits for a person. The run's row is locked, so only one decision counts.

use despacho_workflow::{Json, StepStatus};
use schemars::JsonSchema;
use serde::Deserialize;

use super::repeats::{self, AcceptedRepeats};
use super::{corrections, invoices};
use crate::actions::crud::edit::locked;
use crate::actions::crud::input::Input;
use crate::actions::{ActionError, Actor, Result};
use crate::auth::{Permission, Resource};
use crate::model::{
    AuditAction, Email, EventKind, JsonObject, RecordKind, RunStatus, Timestamp, Transition, WorkflowRun, WorkflowRunId,
};
use crate::pipeline::execute::{RunContext, open_histories};
use crate::pipeline::review;
use crate::store::{self, StoreError, Tx, events, queue, runs, secrets, steps};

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
    /// When the run had last changed as the approval page showed it. If set, a run that has changed since is refused.
    #[serde(skip)]
    pub shown_as_of: Option<Timestamp>,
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
        if request.shown_as_of.is_some_and(|shown| shown != run.updated_at) {
            return Err(ActionError::Conflict("the run waits again, for reasons that the page did not show".into()));
        }
        let run_steps = steps::of_run(&tx, &run).await?;
        if let Some(result) = request.result {
            let (services, context) = (&actor.services, RunContext::of(&tx, &run).await?);
            let done = open_histories(&services.vault, context.open(services, &run)?.workflow(), &run_steps)?;
            corrections::correct(&tx, services, &context, &mut run, &done, Json::Object(result)).await?;
        }
        // The look-ups are made afresh, and what depends on them or on the result is decided afresh.
        for mut step in run_steps.into_iter().filter(|step| step.read_only || step.status == StepStatus::NotNeeded) {
            step.reset();
            steps::save_reset(&tx, &step).await?;
        }
        let accepted = match request.shown_repeats {
            Some(shown) => AcceptedRepeats::Only(shown),
            None => AcceptedRepeats::of(request.allow_repeat, run.named_repeat()),
        };
        let others = repeats::check(&tx, &run, &accepted).await?;
        run.sent_before_approval = others.iter().filter(|other| other.has_sent).map(|other| other.run).collect();
        record_decision(&tx, &actor, &mut run, Transition::Approve, request.note).await?;
        if let Some(email) = &email {
            invoices::learn(&tx, &actor.services.vault, email, &run).await?;
        }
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
    steps::discard_outputs(tx, &run).await?;
    runs::emit_status_event(tx, &run).await?;
    Ok(run)
}

/// Locks the e-mail, unless it is deleted, and then the run. Resume and reprocess lock them in the same order.
pub(super) async fn lock_email_and_run(tx: &Tx, actor: &Actor, key: &str) -> Result<(Option<Email>, WorkflowRun)> {
    let workspace = actor.workspace()?.id;
    let email = match store::find_by_key::<WorkflowRun>(tx, workspace, key).await? {
        Some(run) => store::lock(tx, workspace, run.email_id).await?,
        None => None,
    };
    Ok((email, locked(tx, actor, key).await?))
}

async fn lock_waiting_run(tx: &Tx, actor: &Actor, key: &str) -> Result<(Option<Email>, WorkflowRun)> {
    let (email, run) = lock_email_and_run(tx, actor, key).await?;
    if run.status != RunStatus::AwaitingApproval {
        return Err(ActionError::Conflict(format!("the run is not waiting for approval: it is {}", run.status)));
    }
    Ok((email, run))
}

/// Once the e-mail's last waiting run is decided, moves the warnings that the approval page showed to `needs_review`.
pub(super) async fn raise_deferred_review(tx: &Tx, email: Option<Email>, decided: &WorkflowRun) -> Result<()> {
    let Some(mut email) = email.filter(|email| !email.deferred_review.is_empty()) else { return Ok(()) };
    if runs::of_email(tx, &email).await?.iter().any(|run| run.is_live() && run.needs_decision()) {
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
    let secrets = secrets::of_workspace(tx, run.workspace_id).await?;
    let redactor = actor.services.vault.open_secrets(&secrets)?.redactor().for_mail();
    let approval = run.approval.get_or_insert_default();
    approval.decided_by = Some(actor.principal.name.clone());
    approval.decided_at = Some(tx.now());
    approval.note = note.filter(|note| !note.trim().is_empty()).map(|note| redactor.record(&note));
    run.apply(decision, tx.now()).map_err(StoreError::from)?;
    let action = if run.status == RunStatus::Declined { AuditAction::Declined } else { AuditAction::Approved };
    actor.audit(tx, action, RecordKind::Email, run.email_id, "").await?;
    Ok(store::update(tx, run).await?)
}
