//! The transaction before the model call: it starts the agent run, or finds that there should be none.

use std::sync::Arc;

use despacho_workflow::{Redacted, Redactor};

use super::limits;
use crate::model::{
    Agent, AgentFailure, AgentRun, Email, EmailMetadata, EmailRecords, EmailStatus, EventData, EventKind, HoldReason,
    Inbox,
};
use crate::services::Services;
use crate::store::agents::{self, ReadableRecords};
use crate::store::analyses::{self, AnalysisJob, AnalysisRecords};
use crate::store::queue::{self, Claim, Claimed};
use crate::store::{self, StoreError, Tx, emails, events, inboxes, secrets, usage};

/// An e-mail fails once this many workers have died while analysing it, because it is then the likely cause.
const MAX_WORKER_DEATHS: u64 = 25;

/// The records of an analysis that can start in the transaction that stores its e-mail, which saves a commit. `None` if
/// the e-mail may have to be held or to fail, since [`begin`] decides that.
pub async fn prepare_on_arrival(
    tx: &Tx,
    services: &Services,
    inbox: &Inbox,
    email: &Email,
) -> Result<Option<AnalysisRecords>, StoreError> {
    let load = async {
        let Some(agent) = agents::ready_for(tx, inbox).await? else { return Ok(None) };
        let secrets = secrets::of_workspace(tx, inbox.workspace_id).await?;
        let mut email = Email { agent_id: Some(agent.id), ..email.clone() };
        email.move_to(EmailStatus::Processing, tx.now());
        let agent_run = AgentRun::start(&agent, &email, services.llm.prices.get(&agent.llm_model).is_some());
        let records = EmailRecords { inbox: inbox.clone(), email, agent, agent_run };
        Ok(Some(AnalysisRecords { records, secrets, raw: None }))
    };
    Ok(store::if_readable(load.await)?.flatten())
}

/// Stores the agent run and the job of what [`prepare_on_arrival`] has given.
pub async fn claim_started(
    tx: &Tx,
    job: AnalysisJob,
    started: AnalysisRecords,
) -> Result<Claimed<AnalysisJob>, StoreError> {
    let agent_run = &started.records.agent_run;
    store::insert_later(tx, agent_run).await?;
    usage::count_email(tx, job.workspace_id).await?;
    let claimed = queue::insert_claimed(tx, AnalysisJob { agent_run_id: Some(agent_run.id), is_counted: true, ..job });
    Ok(Claimed { loaded: Some(started.into()), ..claimed.await? })
}

/// Starts the agent run. `None` if the claim is lost, or if the e-mail is deleted, fails or is held.
pub async fn begin(
    tx: Tx,
    services: Arc<Services>,
    claimed: AnalysisJob,
    claim: Claim,
) -> Result<Option<(AnalysisJob, AnalysisRecords)>, StoreError> {
    let workspace = claimed.workspace_id;
    if !claim.confirm(&tx).await? {
        return Ok(None);
    }
    let mut job = store::find(&tx, workspace, claimed.id).await?.unwrap_or(claimed);
    let Some(mut email) = store::lock::<Email>(&tx, workspace, job.id).await? else {
        abandon_run(&tx, &job, "the e-mail was deleted").await?;
        return give_up(&tx, &job).await.map(|()| None);
    };
    if job.deaths >= MAX_WORKER_DEATHS {
        let why = format!("the worker died {} times while reading this e-mail", job.deaths);
        return fail(&tx, &job, email, &why).await.map(|()| None);
    }
    let (inbox, agent) = match inbox_and_agent(&tx, &job).await {
        Ok(Some(found)) => found,
        Ok(None) => {
            let why = "the inbox was deleted before an agent read this e-mail";
            return fail(&tx, &job, email, why).await.map(|()| None);
        }
        Err(error @ StoreError::Unreadable(_)) => {
            return fail(&tx, &job, email, &error.to_string()).await.map(|()| None);
        }
        Err(error) => return Err(error),
    };
    let Some(agent) = agent else {
        return hold(&tx, &claim, job, &inbox, email, HoldReason::NoAgent).await.map(|()| None);
    };
    let is_priced = services.llm.prices.get(&agent.llm_model).is_some();
    if let Some(reason) = limits::check(&tx, &job, &agent.llm_model, is_priced).await? {
        return hold(&tx, &claim, job, &inbox, email, reason).await.map(|()| None);
    }

    let secrets = secrets::of_workspace(&tx, workspace).await?;
    let agent_run = continue_or_start_run(&tx, &mut job, AgentRun::start(&agent, &email, is_priced)).await?;
    email.agent_id = Some(agent.id);
    email.move_to(EmailStatus::Processing, tx.now());
    emails::save_progress(&tx, &email).await?;
    Ok(Some((job, AnalysisRecords { records: EmailRecords { inbox, email, agent, agent_run }, secrets, raw: None })))
}

/// `None` if the inbox is deleted.
async fn inbox_and_agent(tx: &Tx, job: &AnalysisJob) -> Result<Option<(Inbox, Option<Agent>)>, StoreError> {
    let workspace = job.workspace_id;
    let mut inbox = store::find::<Inbox>(tx, workspace, job.inbox_id).await?;
    if inbox.as_ref().is_some_and(|inbox| inbox.agent_id.is_none()) {
        // The inbox is locked so that a concurrent assignment of an agent is either seen here, or sees this e-mail as
        // held.
        inbox = store::lock(tx, workspace, job.inbox_id).await?;
    }
    let Some(inbox) = inbox else { return Ok(None) };
    let Some(agent) = inbox.agent_id else { return Ok(Some((inbox, None))) };
    Ok(Some((inbox, store::find(tx, workspace, agent).await?)))
}

async fn continue_or_start_run(tx: &Tx, job: &mut AnalysisJob, new: AgentRun) -> Result<AgentRun, StoreError> {
    let earlier = match job.agent_run_id {
        Some(id) => Some(agents::run(tx, job.workspace_id, id).await?),
        None => None,
    };
    let run = match earlier.filter(|earlier| earlier.agent_version_id == new.agent_version_id) {
        Some(earlier) => earlier,
        None => {
            abandon_run(tx, job, "the agent was changed, and a new run took over").await?;
            store::insert_later(tx, &new).await?;
            new
        }
    };
    if !job.is_counted {
        usage::count_email(tx, job.workspace_id).await?;
    }
    job.agent_run_id = Some(run.id);
    job.held = None;
    job.is_counted = true;
    analyses::save(tx, job).await?;
    Ok(run)
}

async fn hold(
    tx: &Tx,
    claim: &Claim,
    mut job: AnalysisJob,
    inbox: &Inbox,
    mut email: Email,
    reason: HoldReason,
) -> Result<(), StoreError> {
    if reason != HoldReason::CostInFlight {
        abandon_run(tx, &job, &format!("the e-mail is now held: {reason}")).await?;
        job.agent_run_id = None;
    }
    job.held = Some(reason);
    analyses::save(tx, &job).await?;
    if email.metadata.as_ref().is_none_or(|metadata| metadata.held != reason) {
        email.move_to(EmailStatus::Approved, tx.now());
        email.metadata = Some(EmailMetadata { held: reason });
        emails::save_progress(tx, &email).await?;
    }
    limits::emit_limit_reached(tx, reason, inbox, &email).await?;
    if reason != HoldReason::CostInFlight {
        // E-mails that are held as `CostInFlight` are released when an agent run ends. This e-mail starts none, so it
        // releases the next ones now.
        analyses::release_next_in_turn(tx, job.workspace_id).await?;
    }
    claim.release(tx, limits::ends_at(reason, tx.now())).await.map(drop)
}

/// Fails the run of an earlier attempt, if there was one.
async fn abandon_run(tx: &Tx, job: &AnalysisJob, why: &str) -> Result<(), StoreError> {
    let Some(id) = job.agent_run_id else { return Ok(()) };
    let mut run = agents::run(tx, job.workspace_id, id).await?;
    run.finish(Some((AgentFailure::Abandoned, own_message(why))), tx.now());
    agents::save_run(tx, &run).await?;
    analyses::release_next_in_turn(tx, job.workspace_id).await?;
    let records = ReadableRecords::load(tx, run.workspace_id, run.inbox_id, run.email_id, run.agent_id).await?;
    let data = EventData { agent_run: Some(&run), ..records.event_data() };
    events::emit(tx, job.workspace_id, EventKind::AgentRunFailed, data).await.map(drop)
}

async fn fail(tx: &Tx, job: &AnalysisJob, mut email: Email, why: &str) -> Result<(), StoreError> {
    email.error = Some(own_message(why));
    email.move_to(EmailStatus::Failed, tx.now());
    emails::save_progress(tx, &email).await?;
    abandon_run(tx, job, why).await?;
    let inbox = store::if_readable(inboxes::even_if_deleted(tx, email.workspace_id, email.inbox_id).await)?;
    let data = EventData { inbox: inbox.as_ref(), email: Some(&email), ..EventData::default() };
    events::emit(tx, email.workspace_id, EventKind::EmailFailed, data).await?;
    give_up(tx, job).await
}

/// Removes the job of an e-mail that will not be read, and lets those go on that waited for its turn.
async fn give_up(tx: &Tx, job: &AnalysisJob) -> Result<(), StoreError> {
    analyses::remove(tx, job).await?;
    analyses::release_next_in_turn(tx, job.workspace_id).await
}

/// Wraps a message that this service wrote itself, and in which there is no secret to redact.
fn own_message(text: &str) -> Redacted {
    Redactor::default().record(text)
}
