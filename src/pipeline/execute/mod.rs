//! Runs a workflow. Each step's `running` mark is on disk before its request leaves, and nothing here ever goes back.

mod attempt;
mod confine;
mod context;
mod journal;

use std::sync::Arc;

use despacho_workflow::{Redactor, Response, StepOutcome};

use self::attempt::Attempt;
pub use self::context::RunContext;
use self::journal::Journal;
use crate::cpu::{REDACTION_COST, run_cpu_bound};
use crate::metrics::{METRICS, TimedWork};
use crate::model::{WorkflowRun, WorkflowStep};
use crate::services::Services;
use crate::store::queue::Claimed;
use crate::store::{Tx, emails, runs};
use crate::vault::{SealPurpose, UnsealError, Vault};

pub async fn execute(services: Arc<Services>, claimed: Claimed<WorkflowRun>) -> anyhow::Result<()> {
    let Claimed { job: record, claim } = claimed;
    let (wanted, is_pinned) = (record.clone(), record.pinned);
    let gather = move |tx: Tx| async move {
        let is_withdrawn = emails::is_withdrawn(&tx, wanted.workspace_id, wanted.email_id).await?;
        Ok((RunContext::of(&tx, &wanted).await?, runs::steps(&tx, &wanted).await?, is_withdrawn))
    };
    let (context, steps, is_withdrawn) = services.store.write_until_available(gather).await?;
    let open = || {
        anyhow::ensure!(!is_withdrawn, "the e-mail or its inbox was deleted before the run began");
        let inherited = steps.iter().map(|step| output_of(&services.vault, step));
        Ok((context.open(&services, &record)?, inherited.collect::<Result<Vec<_>, _>>()?))
    };
    let opened = open();
    let mut journal = Journal::new(&services, claim, record, steps, context.records.clone());
    let (mut run, mut inherited) = match opened {
        Ok(opened) => opened,
        Err(error) => return Ok(journal.finish(&Redactor::default(), Some(error.to_string())).await?),
    };

    while let Some(position) = run.position() {
        if let Some(response) = inherited[position].take() {
            run_cpu_bound(response.body.len() * REDACTION_COST, || run.conclude(StepOutcome::Answered(response)));
            continue;
        }
        let started = journal.start(position);
        let outcome = match Attempt::prepare(&services, &context, is_pinned, &mut run, started).await {
            Err(refused) => {
                journal.note_request(position, refused.request);
                refused.outcome
            }
            Ok(attempt) => {
                if !journal.mark_running(position, attempt.request()).await? {
                    return Ok(());
                }
                let Some(outcome) = METRICS.time(TimedWork::Step, attempt.send(journal.is_still_ours())).await else {
                    return Ok(());
                };
                outcome
            }
        };
        let size = if let StepOutcome::Answered(response) = &outcome { response.body.len() } else { 0 };
        let report = run_cpu_bound(size * REDACTION_COST, || run.conclude(outcome));
        let output =
            run.last_response().map(|response| services.vault.seal(journal.output_purpose(position), response));
        journal.conclude(position, report, output);
    }
    Ok(journal.finish(run.redactor(), None).await?)
}

/// Only a step that succeeded has one, in this run or in the one that it resumes.
pub fn output_of(vault: &Vault, step: &WorkflowStep) -> Result<Option<Response>, UnsealError> {
    step.output.as_ref().map(|sealed| vault.open(SealPurpose::StepOutput(step.id), sealed)).transpose()
}
