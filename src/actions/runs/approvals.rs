//! A person's word on a waiting run. The row's lock lets only one decision count.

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

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ApproveRequest {
    /// For a pinned run: its whole `result`, corrected.
    pub result: Option<JsonObject>,
    /// Goes on even if another run with the same `unique_by` values has sent something, or is about to.
    pub allow_repeat: bool,
    #[schemars(length(max = 2000))]
    pub note: Option<String>,
    /// From a page: the other bookings that it showed and that the person accepted. No other is excused then.
    #[serde(skip)]
    pub shown_repeats: Option<Vec<WorkflowRunId>>,
}

impl Input for ApproveRequest {
    type Answer = WorkflowRun;
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct DeclineRequest {
    #[schemars(length(max = 2000))]
    pub note: Option<String>,
}

impl Input for DeclineRequest {
    type Answer = WorkflowRun;
}

pub async fn approve(actor: &Actor, key: String, request: ApproveRequest) -> Result<WorkflowRun> {
    let work = move |tx: Tx, actor: Actor| async move {
        let (email, mut run) = waiting(&tx, &actor, &key).await?;
        if store::emails::is_withdrawn(&tx, run.workspace_id, run.email_id).await? {
            return Err(ActionError::Conflict("the e-mail or its inbox was deleted".into()));
        }
        if let Some(result) = request.result {
            correct(&tx, &actor, &mut run, Json::Object(result)).await?;
        }
        let accepted = match request.shown_repeats {
            Some(shown) => AcceptedRepeats::Only(shown),
            None => AcceptedRepeats::of(request.allow_repeat, run.named_repeat()),
        };
        let others = repeats::check(&tx, &run, &accepted).await?;
        run.sent_before_approval = others.iter().filter(|other| other.has_sent).map(|other| other.run).collect();
        decide(&tx, &actor, &mut run, Transition::Approve, request.note).await?;
        queue::schedule(&tx, &run, tx.now()).await?;
        raise_deferred_review(&tx, email, &run).await?;
        Ok(run)
    };
    actor.write(Permission::Write(Resource::Approvals), work).await
}

pub async fn decline(actor: &Actor, key: String, request: DeclineRequest) -> Result<WorkflowRun> {
    let work = move |tx: Tx, actor: Actor| async move {
        let (email, run) = waiting(&tx, &actor, &key).await?;
        let run = decline_locked(&tx, &actor, run, request.note).await?;
        raise_deferred_review(&tx, email, &run).await?;
        Ok(run)
    };
    actor.write(Permission::Write(Resource::Approvals), work).await
}

pub(in crate::actions) async fn decline_locked(
    tx: &Tx,
    actor: &Actor,
    mut run: WorkflowRun,
    note: Option<String>,
) -> Result<WorkflowRun> {
    decide(tx, actor, &mut run, Transition::Decline, note).await?;
    runs::announce(tx, &run).await?;
    Ok(run)
}

/// Locks the e-mail, unless it is deleted, and then the run. Resume and reprocess lock them in the same order.
async fn waiting(tx: &Tx, actor: &Actor, key: &str) -> Result<(Option<Email>, WorkflowRun)> {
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

/// What the approval page said of unread documents moves to the e-mail once its last waiting run is decided.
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
async fn decide(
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

/// It is held to the rules that the run was made under. The run keeps its old key, since the next copy may be misread
/// in the same way.
async fn correct(tx: &Tx, actor: &Actor, run: &mut WorkflowRun, given: Json) -> Result<()> {
    if !run.pinned {
        return Err(ActionError::Unprocessable(
            "only a pinned run takes a corrected `result`: the model wrote this one's requests".into(),
        ));
    }
    let vault = &actor.services.vault;
    let mut plan = vault.open_plan(run)?;
    let mut redactor = open_secrets(tx, actor).await?.redactor().for_mail();
    redactor.learn(&plan.secrets);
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
