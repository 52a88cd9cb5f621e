//! The transaction before the model call: it starts the agent run, or finds that there should be none.

use std::sync::Arc;

use despacho_workflow::{Redacted, Redactor};

use super::limits;
use crate::model::{
    Agent, AgentFailure, AgentRun, Email, EmailMetadata, EmailRecords, EmailStatus, EventData, EventKind, HoldReason,
    Inbox, Secret,
};
use crate::services::Services;
use crate::store::analyses::{self, AnalysisJob};
use crate::store::queue::Claim;
use crate::store::{self, StoreError, Tx, agents, emails, events, inboxes, secrets, usage};

/// Mail that has been in a dying worker's hands this often is taken to be the cause.
const MAX_DEATHS: u64 = 25;

pub struct Begun {
    pub analysis: AnalysisJob,
    pub records: EmailRecords,
    pub secrets: Vec<Secret>,
}

pub async fn begin(
    tx: Tx,
    services: Arc<Services>,
    job: AnalysisJob,
    claim: Claim,
) -> Result<Option<Begun>, StoreError> {
    let workspace = job.workspace_id;
    if !claim.renew(&tx).await? {
        return Ok(None);
    }
    let mut analysis = store::find(&tx, workspace, job.id).await?.unwrap_or(job);
    let Some(mut email) = store::lock::<Email>(&tx, workspace, analysis.id).await? else {
        abandon_run(&tx, &analysis, "the e-mail was deleted").await?;
        return analyses::remove(&tx, &analysis).await.map(|()| None);
    };
    if analysis.deaths >= MAX_DEATHS {
        let why = format!("the worker died {} times while reading this e-mail", analysis.deaths);
        return fail(&tx, &analysis, email, &why).await.map(|()| None);
    }
    let Some((inbox, agent)) = inbox_and_agent(&tx, &analysis).await? else {
        return fail(&tx, &analysis, email, "the inbox was deleted before an agent read this e-mail")
            .await
            .map(|()| None);
    };
    let Some(agent) = agent else {
        return hold(&tx, &claim, analysis, &inbox, email, HoldReason::NoAgent).await.map(|()| None);
    };
    let is_priced = services.llm.prices.get(&agent.llm_model).is_some();
    if let Some(reason) = limits::check(&tx, &analysis, &agent.llm_model, is_priced).await? {
        return hold(&tx, &claim, analysis, &inbox, email, reason).await.map(|()| None);
    }

    let agent_run = continue_or_start_run(&tx, &mut analysis, AgentRun::start(&agent, &email, is_priced)).await?;
    email.agent_id = Some(agent.id);
    email.move_to(EmailStatus::Processing, tx.now());
    emails::save_progress(&tx, &email).await?;
    let secrets = secrets::of_workspace(&tx, workspace).await?;
    Ok(Some(Begun { analysis, records: EmailRecords { inbox, email, agent, agent_run }, secrets }))
}

/// `None` if the inbox is deleted.
async fn inbox_and_agent(tx: &Tx, analysis: &AnalysisJob) -> Result<Option<(Inbox, Option<Agent>)>, StoreError> {
    let workspace = analysis.workspace_id;
    let mut inbox = store::find::<Inbox>(tx, workspace, analysis.inbox_id).await?;
    if inbox.as_ref().is_some_and(|inbox| inbox.agent_id.is_none()) {
        // Whoever gives it an agent must either be seen here or see this e-mail as held.
        inbox = store::lock(tx, workspace, analysis.inbox_id).await?;
    }
    let Some(inbox) = inbox else { return Ok(None) };
    let agent = match inbox.agent_id {
        Some(id) => store::find(tx, workspace, id).await?,
        None => None,
    };
    Ok(Some((inbox, agent)))
}

async fn continue_or_start_run(tx: &Tx, analysis: &mut AnalysisJob, new: AgentRun) -> Result<AgentRun, StoreError> {
    let earlier = match analysis.agent_run_id {
        Some(id) => Some(agents::run(tx, analysis.workspace_id, id).await?),
        None => None,
    };
    let run = match earlier.filter(|earlier| earlier.agent_version_id == new.agent_version_id) {
        Some(earlier) => earlier,
        None => {
            abandon_run(tx, analysis, "the agent was changed, and a new run took over").await?;
            store::insert(tx, &new).await?;
            new
        }
    };
    if !analysis.is_counted {
        usage::count_email(tx, analysis.workspace_id).await?;
    }
    (analysis.agent_run_id, analysis.held, analysis.is_counted) = (Some(run.id), None, true);
    analyses::save(tx, analysis).await?;
    Ok(run)
}

async fn hold(
    tx: &Tx,
    claim: &Claim,
    mut analysis: AnalysisJob,
    inbox: &Inbox,
    mut email: Email,
    reason: HoldReason,
) -> Result<(), StoreError> {
    if reason != HoldReason::CostInFlight {
        abandon_run(tx, &analysis, &format!("the e-mail is now held: {reason}")).await?;
        analysis.agent_run_id = None;
    }
    analysis.held = Some(reason);
    analyses::save(tx, &analysis).await?;
    if email.metadata.as_ref().is_none_or(|metadata| metadata.held != reason) {
        email.move_to(EmailStatus::Approved, tx.now());
        email.metadata = Some(EmailMetadata { held: reason });
        emails::save_progress(tx, &email).await?;
    }
    limits::announce(tx, reason, inbox, &email).await?;
    if reason != HoldReason::CostInFlight {
        // Those that wait for their turn behind this one would wait in vain.
        analyses::release_next_in_turn(tx, analysis.workspace_id).await?;
    }
    claim.release(tx, limits::ends_at(reason, tx.now())).await.map(drop)
}

/// Fails the run of an earlier attempt, if there was one.
async fn abandon_run(tx: &Tx, analysis: &AnalysisJob, why: &str) -> Result<(), StoreError> {
    let Some(id) = analysis.agent_run_id else { return Ok(()) };
    let mut run = agents::run(tx, analysis.workspace_id, id).await?;
    run.finish(Some((AgentFailure::Abandoned, own_words(why))), tx.now());
    agents::save_run(tx, &run).await?;
    analyses::release_next_in_turn(tx, analysis.workspace_id).await?;
    let records = agents::email_records(tx, run).await?;
    events::emit(tx, analysis.workspace_id, EventKind::AgentRunFailed, records.event_data(None)).await.map(drop)
}

async fn fail(tx: &Tx, analysis: &AnalysisJob, mut email: Email, why: &str) -> Result<(), StoreError> {
    email.error = Some(own_words(why));
    email.move_to(EmailStatus::Failed, tx.now());
    emails::save_progress(tx, &email).await?;
    abandon_run(tx, analysis, why).await?;
    let inbox = inboxes::even_if_deleted(tx, email.workspace_id, email.inbox_id).await?;
    events::emit(tx, email.workspace_id, EventKind::EmailFailed, EventData::mail(&inbox, &email)).await?;
    analyses::remove(tx, analysis).await
}

fn own_words(text: &str) -> Redacted {
    Redactor::default().record(text)
}
