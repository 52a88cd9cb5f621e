//! Runs an analysis job: checks the limits, runs the [`Analysis`], and then commits its outcome or retries. The job may
//! be repeated after a crash, and exactly one result commits.

pub mod begin;
mod finish;
pub mod limits;
pub mod save_result;

use std::sync::Arc;
use std::time::Duration;

use despacho_workflow::Redactor;
use tracing::Instrument;

use self::finish::{AnalysisAttempt, AttemptOutcome};
use crate::analysis::{Analysis, AnalysisError, AnswerSource, Arrival};
use crate::model::{AgentFailure, HoldReason, Timestamp, Usd};
use crate::services::Services;
use crate::store::analyses::{AnalysisJob, AnalysisRecords};
use crate::store::queue::Claimed;

/// How long a model or a blob store may be down before the mail that waits for it fails.
const MAX_OUTAGE: Duration = Duration::from_secs(24 * 3600);
pub(super) const MAX_BACKOFF: Duration = Duration::from_secs(60);
/// A lack of credit lasts until someone pays, so it is retried less often than an outage.
const MAX_BACKOFF_WITHOUT_CREDIT: Duration = Duration::from_secs(300);
const MAX_RETRY_AFTER: Duration = Duration::from_secs(3600);

#[tracing::instrument(level = "debug", skip_all, fields(email = %claimed.job.id))]
pub async fn analyse(services: Arc<Services>, claimed: Claimed<AnalysisJob>) -> anyhow::Result<()> {
    let Claimed { job, claim, loaded } = claimed;
    let attempt = match loaded {
        Some(started) => attempt(&services, job, *started, true).await,
        None => {
            let (shared, claim) = (services.clone(), claim.clone());
            let started = services.store.write_until_available(move |tx| begin::begin(tx, shared, job, claim));
            let Some((job, started)) = started.await? else { return Ok(()) };
            attempt(&services, job, started, false).await
        }
    };
    if let AttemptOutcome::Failed { why, .. } | AttemptOutcome::Postponed { why, .. } = &attempt.outcome {
        tracing::warn!(email = %attempt.job.id, why = ?&**why, "the agent has no answer");
    }
    let store = services.store.clone();
    let slots = services.run_slots.clone();
    let commit = async move { store.write_until_available(move |tx| finish::finish(tx, slots, claim, attempt)).await };
    // The commit runs in its own task, so that a shutdown cannot cancel it before it hands over the runs it has
    // claimed.
    Ok(services.background_tasks.spawn(commit.in_current_span()).await??)
}

async fn attempt(services: &Services, job: AnalysisJob, started: AnalysisRecords, is_first: bool) -> AnalysisAttempt {
    let AnalysisRecords { records, secrets, raw } = started;
    let mut analysis = match Analysis::new(services, records.clone(), &secrets) {
        Ok(analysis) => analysis,
        Err(error) => {
            let why = Redactor::default().record(&error.to_string());
            let outcome = AttemptOutcome::Failed { code: AgentFailure::Abandoned, why };
            return AnalysisAttempt { job, records, spent: Usd::default(), outcome, readings: None, is_first };
        }
    };
    analysis.replaces_readings = true;
    analysis.arrival = is_first.then_some(Arrival { raw });
    let outcome = match analysis.run(AnswerSource::Model).await {
        Ok(decision) => AttemptOutcome::Decided(decision),
        Err(error) => outcome_of_error(error, &job, &analysis),
    };
    let spent = analysis.records.agent_run.total_cost - records.agent_run.total_cost;
    AnalysisAttempt { job, records: analysis.records, spent, outcome, readings: analysis.unstored_readings, is_first }
}

/// Decides whether an error fails the e-mail, or when the analysis is retried.
fn outcome_of_error(error: AnalysisError, job: &AnalysisJob, analysis: &Analysis) -> AttemptOutcome {
    let now = Timestamp::now();
    let why = analysis.redactor.record(&error.to_string());
    let has_waited_too_long = now.since(analysis.records.agent_run.started_at) > MAX_OUTAGE;
    match error {
        AnalysisError::Permanent { code, .. } => AttemptOutcome::Failed { code, why },
        AnalysisError::SchemaMissed(_) => AttemptOutcome::Failed { code: AgentFailure::SchemaMissed, why },
        AnalysisError::Transient { why, .. } if has_waited_too_long => {
            let why = format!("gave up after {} hours: {why}", MAX_OUTAGE.as_secs() / 3600);
            AttemptOutcome::Failed { code: AgentFailure::ModelFailed, why: analysis.redactor.record(&why) }
        }
        AnalysisError::Transient { wait, .. } => {
            AttemptOutcome::Postponed { why, until: now + backoff(job.retries, MAX_BACKOFF, wait), hold: None }
        }
        AnalysisError::NoCredit { wait, .. } => {
            let until = now + backoff(job.retries, MAX_BACKOFF_WITHOUT_CREDIT, wait);
            AttemptOutcome::Postponed { why, until, hold: Some(HoldReason::NoModelCredit) }
        }
    }
}

pub(super) fn backoff(retries: u64, ceiling: Duration, retry_after: Duration) -> Duration {
    let doubled = Duration::from_millis(500 << retries.min(16)).min(ceiling);
    doubled.mul_f64(1.0 + fastrand::f64() / 4.0).max(retry_after.min(MAX_RETRY_AFTER))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_grows_to_a_ceiling_and_honours_the_provider() {
        assert!(backoff(0, MAX_BACKOFF, Duration::ZERO) < Duration::from_secs(1));
        assert!((MAX_BACKOFF..2 * MAX_BACKOFF).contains(&backoff(u64::MAX, MAX_BACKOFF, Duration::ZERO)));
        assert_eq!(backoff(0, MAX_BACKOFF, Duration::from_secs(90)), Duration::from_secs(90));
        assert_eq!(backoff(0, MAX_BACKOFF, Duration::MAX), MAX_RETRY_AFTER);
    }
}
