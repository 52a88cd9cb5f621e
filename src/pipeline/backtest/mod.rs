//! Runs a backtest: a draft of an agent reads booked mail, a few e-mails at a time. Only its cost and its report are
//! stored, and no step is sent.

mod compare;

use std::sync::Arc;

use despacho_workflow::{CheckResult, Redacted, Redactor};
use futures_util::future::try_join_all;

use self::compare::{Comparison, DraftRun};
use super::analyse::{MAX_BACKOFF, backoff, limits};
use super::execute::{RunContext, dry_run};
use crate::analysis::decide::{Proposal, ProposedRun};
use crate::analysis::{Analysis, AnalysisError, AnswerSource, Decision};
use crate::model::{
    Agent, AgentRun, Backtest, BacktestStatus, Email, EmailId, EmailRecords, RunStatus, Secret, WorkflowRun, Workspace,
};
use crate::services::Services;
use crate::store::queue::{Claim, Claimed};
use crate::store::{self, Db, StoreError, Tx, agents, backtests, inboxes, runs, secrets, usage, workspaces};

/// Under a cost limit it is one, since a call's cost is known only afterwards.
const EMAILS_AT_ONCE: usize = 4;
const MAX_RETRIES: u64 = 4;

/// What one round of e-mails starts from.
struct Round {
    backtest: Backtest,
    workspace: Workspace,
    draft: Agent,
    secrets: Vec<Secret>,
    is_within_limit: bool,
}

/// What the draft made of one e-mail.
struct Trial {
    /// It has the tokens and the cost.
    agent_run: AgentRun,
    stored_runs: Vec<WorkflowRun>,
    outcome: Outcome,
    open_checks: Vec<Redacted>,
}

/// What came of giving one e-mail to the draft.
enum Outcome {
    Read(Vec<DraftRun>),
    /// The draft could not read this e-mail, which counts against it.
    Failed(Redacted),
    /// The model or the mail store cannot be used, which says nothing about the draft.
    Unavailable(Redacted),
}

pub async fn run(services: Arc<Services>, Claimed { job, claim, .. }: Claimed<Backtest>) -> anyhow::Result<()> {
    loop {
        let (shared, claimed) = (services.clone(), job.clone());
        let Some(round) = services.store.read(move |db| Round::load(db, shared, claimed)).await? else { return Ok(()) };
        let Backtest { status, email_ids, emails_done, .. } = &round.backtest;
        let count = match round.workspace.monthly_cost_limit {
            _ if *status != BacktestStatus::Running || !round.is_within_limit => 0,
            Some(_) => 1,
            None => EMAILS_AT_ONCE,
        };
        let emails = email_ids.iter().skip(*emails_done).take(count);
        let trials = try_join_all(emails.map(|&id| round.try_email(&services, id))).await?;
        let claim = claim.clone();
        if !services.store.write(move |tx| round.save(tx, claim, trials)).await? {
            return Ok(());
        }
    }
}

impl Round {
    /// `None` if the backtest has been deleted with its workspace.
    async fn load(db: Db, services: Arc<Services>, claimed: Backtest) -> Result<Option<Self>, StoreError> {
        let id = claimed.workspace_id;
        let Some(backtest) = store::find::<Backtest>(&db, id, claimed.id).await? else { return Ok(None) };
        let Backtest { llm_model, system_message, rules, .. } = claimed;
        let draft = Agent { llm_model, system_message, rules, ..agents::get(&db, id, backtest.agent_id).await? };
        let workspace = workspaces::get(&db, id).await?;
        let is_within_limit = limits::allows_trial(&db, &services, &workspace, &draft.llm_model).await?;
        Ok(Some(Self { backtest, workspace, draft, secrets: secrets::of_workspace(&db, id).await?, is_within_limit }))
    }

    /// `None` if the e-mail has been deleted or purged since the backtest began.
    async fn try_email(&self, services: &Services, id: EmailId) -> anyhow::Result<Option<Trial>> {
        let workspace = self.workspace.id;
        let load = move |db: Db| async move {
            let found = store::find::<Email>(&db, workspace, id).await?;
            let Some(email) = found.filter(|email| email.purged_at.is_none()) else { return Ok(None) };
            let inbox = inboxes::even_if_deleted(&db, workspace, email.inbox_id).await?;
            Ok::<_, StoreError>(Some((runs::readable_of_email(&db, &email).await?, inbox, email)))
        };
        let Some((stored_runs, inbox, mut email)) = services.store.read(load).await? else { return Ok(None) };
        // That it was imported or restored says nothing about the draft.
        email.forced_wait = None;
        email.clear_review();
        let agent_run = AgentRun::start(&self.draft, &email, true);
        let records = EmailRecords { inbox, email, agent: self.draft.clone(), agent_run };
        let mut analysis = Analysis::new(services, records, &self.secrets)?;
        analysis.is_backtest = true;
        let decision = ask_with_retries(&mut analysis).await;
        let Analysis { records, redactor, .. } = analysis;
        let (agent_run, mut open_checks) = (records.agent_run.clone(), Vec::new());
        let outcome = match decision {
            Ok(decision) => Outcome::Read(self.draft_runs(services, records, decision, &mut open_checks).await?),
            Err(error) => Outcome::of_error(&error, &redactor),
        };
        Ok(Some(Trial { agent_run, stored_runs, outcome, open_checks }))
    }

    async fn draft_runs(
        &self,
        services: &Services,
        records: EmailRecords,
        decision: Decision,
        open_checks: &mut Vec<Redacted>,
    ) -> anyhow::Result<Vec<DraftRun>> {
        let context =
            RunContext { workspace: self.workspace.clone(), records: records.into(), secrets: self.secrets.clone() };
        let mut drafts = Vec::new();
        for proposal in decision.proposals {
            let Proposal::Run(proposed) = proposal else { continue };
            let ProposedRun { run, steps, .. } = *proposed;
            let mut is_automatic = run.status == RunStatus::Pending && run.approval.is_none();
            if is_automatic && !self.draft.rules.checks.is_empty() {
                for check in dry_run(services, &context, &run, &steps).await?.checks {
                    match check {
                        CheckResult::Failed(_) => is_automatic = false,
                        CheckResult::Awaited(label) => open_checks.push(label),
                    }
                }
            }
            drafts.push(DraftRun { result: run.result, is_automatic });
        }
        Ok(drafts)
    }

    /// Counts the trials' cost and adds them to the report. Returns whether there is another round to come.
    async fn save(self, tx: Tx, claim: Claim, trials: Vec<Option<Trial>>) -> Result<bool, StoreError> {
        let spent =
            Vec::from_iter(trials.iter().flatten().map(|trial| &trial.agent_run).filter(|run| run.answer.is_some()));
        for agent_run in &spent {
            usage::count_preview(&tx, agent_run).await?;
        }
        let (true, Some(mut backtest)) =
            (claim.lock_if_owner(&tx).await?, store::find::<Backtest>(&tx, self.workspace.id, self.backtest.id).await?)
        else {
            return Ok(false);
        };
        backtest.total_cost = spent.iter().fold(backtest.total_cost, |sum, run| sum + run.total_cost);
        backtest.priced &= spent.iter().all(|run| run.priced);
        let comparison = Comparison::under(&self.draft.rules);
        for trial in trials {
            if let Some(Trial { stored_runs, outcome, open_checks, .. }) = trial {
                backtest.report.open_checks.extend(open_checks);
                match outcome {
                    Outcome::Read(drafts) => comparison.add(&mut backtest.report, &stored_runs, &drafts, None),
                    Outcome::Failed(why) => comparison.add(&mut backtest.report, &stored_runs, &[], Some(why)),
                    Outcome::Unavailable(why) => {
                        backtest.error = Some(why);
                        break;
                    }
                }
            }
            backtest.emails_done += 1;
        }
        let is_unmetered = self.workspace.monthly_cost_limit.is_some() && !backtest.priced;
        backtest.updated_at = tx.now();
        match backtest.status {
            BacktestStatus::Running if backtest.error.is_some() => backtest.end(BacktestStatus::Failed, tx.now()),
            BacktestStatus::Running if backtest.emails_done == backtest.emails_total => {
                backtest.end(BacktestStatus::Finished, tx.now())
            }
            BacktestStatus::Running if !self.is_within_limit || is_unmetered => {
                backtest.end(BacktestStatus::LimitReached, tx.now())
            }
            _ => {}
        }
        backtests::save_progress(&tx, &backtest).await?;
        if backtest.status == BacktestStatus::Running {
            return Ok(true);
        }
        claim.release(&tx, None).await.map(|_| false)
    }
}

async fn ask_with_retries(analysis: &mut Analysis<'_>) -> Result<Decision, AnalysisError> {
    let mut retries = 0;
    loop {
        match analysis.run(AnswerSource::Model).await {
            Err(AnalysisError::Transient { wait, .. }) if retries < MAX_RETRIES => {
                tokio::time::sleep(backoff(retries, MAX_BACKOFF, wait.min(MAX_BACKOFF))).await;
            }
            outcome => return outcome,
        }
        retries += 1;
    }
}

impl Outcome {
    fn of_error(error: &AnalysisError, redactor: &Redactor) -> Self {
        let why = redactor.record(&error.to_string());
        match error {
            AnalysisError::Transient { .. } | AnalysisError::NoCredit { .. } => Self::Unavailable(why),
            AnalysisError::Permanent { .. } | AnalysisError::SchemaMissed(_) => Self::Failed(why),
        }
    }
}
