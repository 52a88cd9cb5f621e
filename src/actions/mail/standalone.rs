//! Runs the pipeline without a model, for commands that work on a temporary installation.

use anyhow::Context;
use despacho_workflow::Answer;
use tokio_util::sync::CancellationToken;

use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Refusal, Result};
use crate::analysis::decide::{Proposal, ProposedRun};
use crate::analysis::readings::{self, Readings};
use crate::analysis::{Analysis, AnswerSource};
use crate::auth::Permission;
use crate::model::{Agent, AgentRun, Email, EmailRecords, Inbox, RunStatus, Timestamp, Transition, WorkflowRun};
use crate::pipeline::execute::execute;
use crate::store::{self, StoreError, Tx, queue, runs, secrets};

async fn records_of(actor: &Actor, email: Email) -> Result<EmailRecords> {
    let inbox: Inbox = view::by_id(actor, email.inbox_id).await?;
    let agent: Agent = view::by_id(actor, inbox.agent_id.context("the inbox has no agent")?).await?;
    Ok(EmailRecords { agent_run: AgentRun::start(&agent, &email, false), inbox, email, agent })
}

/// What an agent would get of an e-mail.
pub struct Inspection {
    /// With the notes on its attachments.
    pub email: Email,
    pub prompt: String,
    /// `None` if it holds only plain text.
    pub readings: Option<Readings>,
}

pub async fn inspect(actor: &Actor, email: Email) -> Result<Inspection> {
    let mut analysis = Analysis::new(&actor.services, records_of(actor, email).await?, &[])?;
    let prompt = analysis
        .run_until_prompt()
        .await
        .map_err(|error| ActionError::Unprocessable(Refusal::AgentFailed(error.to_string())))?;
    let email = analysis.records.email;
    if let Some(sealed) = analysis.unstored_readings {
        readings::save(&actor.services, &email, sealed).await?;
    }
    Ok(Inspection { prompt: prompt.email, readings: Readings::load(&actor.services, &email).await?, email })
}

/// Runs the answer's workflow as if the agent had given it. In a dry run its steps show what they would send.
pub async fn run(actor: &Actor, email: Email, answer: Answer, is_dry_run: bool) -> Result<WorkflowRun> {
    let records = records_of(actor, email).await?;
    let store_run = move |tx: Tx, actor: Actor| async move {
        let workspace = records.email.workspace_id;
        let secrets = secrets::of_workspace(&tx, workspace).await?;
        let mut analysis = Analysis::new(&actor.services, records, &secrets)?;
        let decision = analysis.run(AnswerSource::Given(answer.into())).await;
        let mut decision = decision.map_err(|error| ActionError::of_analysis(error, &analysis.redactor))?;
        let Some(Proposal::Run(proposed)) = decision.proposals.pop() else {
            return Err(anyhow::anyhow!("there are no steps to run").into());
        };
        let ProposedRun { mut run, steps, .. } = *proposed;
        if is_dry_run && run.status == RunStatus::Pending {
            // A run that waits is never claimed, and shows its steps as a dry run.
            run.apply(Transition::RequireApproval, tx.now()).map_err(StoreError::from)?;
        }
        analysis.records.agent_run.finish(None, tx.now());
        store::insert(&tx, &analysis.records.agent_run).await?;
        runs::create(&tx, &run, &steps).await?;
        Result::<_>::Ok(run)
    };
    let mut run = actor.write(Permission::Owner, store_run).await?;
    while run.status == RunStatus::Pending {
        tokio::time::sleep(run.retry_at.map(|time| time.since(Timestamp::now())).unwrap_or_default()).await;
        let run_queue = run.queue;
        let claim = move |tx: Tx, _| async move {
            Result::<_>::Ok(queue::claim::<WorkflowRun>(&tx, run_queue, 1, tx.now()).await?)
        };
        for claimed in actor.write(Permission::Owner, claim).await? {
            execute(actor.services.clone(), claimed, CancellationToken::new()).await?;
        }
        run = view::by_id(actor, run.id).await?;
    }
    view::get_by_id(actor, run.id).await
}
