//! Handles an e-mail that needs review: a person dismisses it, or enters its result by hand.

use despacho_workflow::{Answer, Json, MASK};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::actions::crud::edit::locked;
use crate::actions::crud::input::Input;
use crate::actions::runs::invoices;
use crate::actions::{ActionError, Actor, Refusal, Result, ValidationErrors};
use crate::analysis::check::could_hold_an_invoice;
use crate::analysis::{Analysis, AnalysisError, AnswerSource, Decision};
use crate::auth::{Permission, Resource};
use crate::model::{
    Agent, AgentRun, AuditAction, Email, EmailRecords, EmailStatus, Inbox, JsonObject, RecordKind, ReviewCode,
    RunStatus, Sealed, WorkflowRun,
};
use crate::pipeline::analyse::save_result::save_result;
use crate::store::events::EventLog;
use crate::store::{self, Db, Tx, emails, runs, secrets};

/// A result that a person enters by hand, in place of the model's.
#[derive(Deserialize, JsonSchema)]
pub struct EnterRequest {
    /// The whole result, as the model should have given it.
    pub result: JsonObject,
}

impl Input for EnterRequest {
    type Answer = Email;
}

/// Clears the e-mail's `needs_review`. An e-mail that needs no review stays as it is.
pub async fn dismiss(actor: &Actor, key: String) -> Result<Email> {
    let work = move |tx: Tx, actor: Actor| async move {
        let mut email: Email = locked(&tx, &actor, &key).await?;
        if !email.needs_review.is_empty() {
            email.needs_review.clear();
            email.dismissed_by = Some(actor.principal.name.clone());
            email.dismissed_at = Some(tx.now());
            email.updated_at = tx.now();
            emails::save_review(&tx, &email).await?;
            actor.audit_email(&tx, AuditAction::Dismissed, &email).await?;
        }
        Ok(email)
    };
    actor.write(Permission::Write(Resource::Approvals), work).await
}

/// Stores a result that a person entered, and makes its workflow runs as if the model had given it.
pub async fn enter(actor: &Actor, key: String, request: EnterRequest) -> Result<Email> {
    actor.require(Permission::Write(Resource::Approvals))?;
    let result = Json::Object(request.result);
    if result.depth() > Answer::MAX_DEPTH {
        return Err(ValidationErrors::field("result", Refusal::TooDeep(Answer::MAX_DEPTH)).into());
    }
    if result.to_string().contains(MASK) {
        return Err(ValidationErrors::field("result", Refusal::HasMask).into());
    }
    let entry = analyse_entry(actor, key, result).await?;
    let actor = actor.clone();
    // The write has its own task, so that a caller who hangs up cannot cancel it between the commit and the start of
    // the runs that it claimed.
    let task = actor.services.background_tasks.clone().spawn(async move {
        let store = move |tx: Tx, actor: Actor| async move { store_entry(&tx, &actor, entry).await };
        actor.write(Permission::Write(Resource::Approvals), store).await
    });
    task.await.map_err(anyhow::Error::new)?
}

/// The agent that would take a result entered for this e-mail now. The error says why none would.
pub async fn agent_for_entry(actor: &Actor, email: &Email) -> Result<Agent> {
    let email = email.clone();
    let read = move |db: Db, _| async move {
        let runs = runs::of_email(&db, &email).await?;
        check_entry(&db, &email, &runs).await.map(|(_, agent)| agent)
    };
    actor.read(Permission::Read(Resource::Emails), read).await
}

async fn check_entry(db: &Db, email: &Email, runs: &[WorkflowRun]) -> Result<(Inbox, Agent)> {
    let conflict = ActionError::Conflict;
    match email.status {
        EmailStatus::Processed | EmailStatus::Failed => {}
        EmailStatus::Rejected => return Err(conflict(Refusal::Rejected)),
        status => return Err(conflict(Refusal::StillBeingRead(status))),
    }
    if email.purged_at.is_some() {
        return Err(conflict(Refusal::Purged));
    }
    if runs.iter().any(WorkflowRun::is_live) {
        return Err(conflict(Refusal::RunIsLive));
    }
    let inbox: Option<Inbox> = store::find(db, email.workspace_id, email.inbox_id).await?;
    let inbox = inbox.ok_or_else(|| conflict(Refusal::InboxDeleted))?;
    let agent: Option<Agent> = match inbox.agent_id {
        Some(id) => store::find(db, email.workspace_id, id).await?,
        None => None,
    };
    match agent {
        Some(agent) if agent.rules.workflow.is_some() => Ok((inbox, agent)),
        _ => Err(ActionError::Unprocessable(Refusal::EntryNeedsPinnedWorkflow)),
    }
}

/// An entered result with the runs that it makes, before anything is stored.
struct Entry {
    records: EmailRecords,
    decision: Decision,
    readings: Option<Sealed>,
}

/// This is done outside the transaction, since checking an invoice may mean reading its documents.
async fn analyse_entry(actor: &Actor, key: String, result: Json) -> Result<Entry> {
    let load = move |db: Db, actor: Actor| async move {
        let email: Option<Email> = store::find_by_key(&db, actor.workspace()?.id, &key).await?;
        let email = email.ok_or(ActionError::NotFound(RecordKind::Email.into()))?;
        let (inbox, agent) = check_entry(&db, &email, &runs::of_email(&db, &email).await?).await?;
        let secrets = secrets::of_workspace(&db, email.workspace_id).await?;
        let entered_by = Some(actor.principal.name.clone());
        let entered_by_person = Some(actor.principal.person.clone());
        let agent_run = AgentRun { entered_by, entered_by_person, ..AgentRun::start(&agent, &email, true) };
        Ok((EmailRecords { inbox, email, agent, agent_run }, secrets))
    };
    let (records, secrets) = actor.read(Permission::Write(Resource::Approvals), load).await?;
    let mut analysis = Analysis::new(&actor.services, records, &secrets)?;
    invoices::check_entered(&result, &analysis.records.agent.rules, &analysis.redactor)?;
    let answer = Answer { result, definition: Json::Array(Vec::new()), workflow: None };
    let decision = match analysis.run(AnswerSource::Given(answer.into())).await {
        Ok(decision) => decision,
        Err(AnalysisError::SchemaMissed(miss)) => return Err(ActionError::schema_missed(miss, &analysis.redactor)),
        Err(error) => return Err(ActionError::of_analysis(error, &analysis.redactor)),
    };
    let Analysis { mut records, redactor, unstored_readings, .. } = analysis;
    records.agent_run.answer = Some(redactor.redact(&format!(r#"{{"result":{}}}"#, *decision.result)));
    Ok(Entry { records, decision, readings: unstored_readings })
}

async fn store_entry(tx: &Tx, actor: &Actor, Entry { mut records, mut decision, readings }: Entry) -> Result<Email> {
    let mut email: Email = locked(tx, actor, &records.email.id.to_string()).await?;
    let earlier_runs = runs::lock_all_of(tx, &email).await?;
    check_entry(tx, &email, &earlier_runs).await?;
    // The entered invoice's file has more in it. That is no new reason, since the earlier runs may have booked it.
    let leaves_pages = decision.review.extract_if(.., |reason| reason.code == ReviewCode::Unaccounted).count() > 0;
    if !leaves_pages && is_at_most_one_invoice_missing(&email, &earlier_runs) {
        email.needs_review.clear();
        emails::save_review(tx, &email).await?;
    }
    if let Some(sealed) = readings {
        store::readings::save(tx, email.workspace_id, email.id, sealed).await?;
    }
    records.email = Email { agent_id: Some(records.agent.id), ..email };
    records.agent_run.finish(None, tx.now());
    store::insert(tx, &records.agent_run).await?;
    let mut events = EventLog::open(tx, records.email.workspace_id).await?;
    save_result(tx, &actor.services.run_slots, &mut events, &mut records, decision, false).await?;
    actor.audit_email(tx, AuditAction::Entered, &records.email).await?;
    Ok(records.email)
}

/// Whether at most one invoice can be missing, so that an entered result clears `needs_review`.
/// An entered result does not name its document, so in other cases the e-mail needs review until it is dismissed.
fn is_at_most_one_invoice_missing(email: &Email, runs: &[WorkflowRun]) -> bool {
    if email.attachments.iter().filter(|file| could_hold_an_invoice(file)).count() <= 1 {
        return email.needs_review.iter().filter(|reason| reason.code == ReviewCode::MissingValue).count() <= 1;
    }
    let is_the_rest_booked = runs.iter().all(|run| run.is_replaced || run.status == RunStatus::Success);
    email.needs_review.len() == 1 && email.status == EmailStatus::Processed && is_the_rest_booked
}
