//! The pipeline without a model, for an installation that is thrown away afterwards.

use anyhow::Context;
use despacho_workflow::{Answer, Redactor, Secrets};

use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Result};
use crate::analysis::decide::{Proposal, ProposedRun, propose};
use crate::analysis::extract::Consultation;
use crate::model::{Agent, AgentRun, Email, EmailRecords, Inbox, RunStatus, WorkflowRun};
use crate::pipeline::execute::execute;
use crate::store::{self, Tx, queue, runs};

async fn case_of(actor: &Actor, email: Email) -> Result<EmailRecords> {
    let inbox: Inbox = view::by_id(actor, email.inbox_id).await?;
    let agent: Agent = view::by_id(actor, inbox.agent_id.context("the inbox has no agent")?).await?;
    Ok(EmailRecords { agent_run: AgentRun::start(&agent, &email, false), inbox, email, agent })
}

/// What a model would be told of the e-mail, whose attachments come back with their notes.
pub async fn brief(actor: &Actor, email: Email) -> Result<(Email, String)> {
    let mut records = case_of(actor, email).await?;
    let consultation =
        Consultation { services: &actor.services, secrets: &Secrets::default(), redactor: &Redactor::default() };
    let brief = consultation.brief(&mut records).await;
    let text = brief.map_err(|error| ActionError::Unprocessable(error.to_string()))?.about_the_email().to_owned();
    Ok((records.email, text))
}

/// Runs the answer's workflow as if the agent had given it. In a dry run its steps show what they would send.
pub async fn run(actor: &Actor, email: Email, answer: Answer, is_dry: bool) -> Result<WorkflowRun> {
    let records = case_of(actor, email).await?;
    let store_and_claim = move |tx: Tx, actor: Actor| async move {
        let (vault, workspace) = (&actor.services.vault, records.email.workspace_id);
        let redactor = crate::actions::runs::approvals::redactor_for(&tx, &actor).await?;
        let Some(Proposal::Run(proposed)) = propose(vault, &records, answer, &redactor).pop() else {
            return Err(ActionError::Unprocessable("there are no steps to run".into()));
        };
        let ProposedRun { mut run, steps, .. } = *proposed;
        if is_dry {
            run.status = RunStatus::AwaitingApproval;
        }
        store::insert(&tx, &records.agent_run).await?;
        runs::create(&tx, &run, &steps).await?;
        Ok((run.id, queue::claim::<WorkflowRun>(&tx, workspace, 1, tx.now()).await?.pop()))
    };
    let (id, claimed) = actor.transact(store_and_claim).await?;
    if let Some(claimed) = claimed {
        execute(actor.services.clone(), claimed).await?;
    }
    view::get_by_id(actor, id).await
}
