//! An agent reads an approved e-mail. This may be repeated after a crash, and exactly one result commits.

mod begin;
mod finish;
mod limits;
pub mod save_result;

use std::sync::Arc;
use std::time::Duration;

use despacho_workflow::Redactor;

use self::finish::Conclusion;
use crate::analysis::AnalysisError;
use crate::analysis::extract::Consultation;
use crate::model::{AgentFailure, HoldReason, Timestamp};
use crate::services::Services;
use crate::store::analyses::AnalysisJob;
use crate::store::queue::Claimed;

/// How long a model or a blob store may be down before the mail that waits for it fails.
const PATIENCE: Duration = Duration::from_secs(24 * 3600);
const MAX_BACKOFF: Duration = Duration::from_secs(60);
/// Spent credit lasts until someone pays, and each try reads the documents again.
const MAX_BACKOFF_WITHOUT_CREDIT: Duration = Duration::from_secs(300);
const MAX_RETRY_AFTER: Duration = Duration::from_secs(3600);

pub async fn analyse(services: Arc<Services>, claimed: Claimed<AnalysisJob>) -> anyhow::Result<()> {
    let Claimed { job, claim } = claimed;
    let begun = services.store.write_until_available({
        let (services, claim) = (services.clone(), claim.clone());
        move |tx| begin::begin(tx, services, job, claim)
    });
    let Some(begin::Begun { analysis, mut records, secrets }) = begun.await? else { return Ok(()) };

    let cost_before = records.agent_run.total_cost;
    let (outcome, redactor) = match services.vault.open_secrets(&secrets) {
        Ok(secrets) => {
            let redactor = secrets.redactor().for_mail();
            let consultation = Consultation { services: &services, secrets: &secrets, redactor: &redactor };
            (consultation.ask(&mut records).await.map(|(answer, _)| answer), redactor)
        }
        Err(error) => (Err(AnalysisError::permanent(AgentFailure::Abandoned, error)), Redactor::default()),
    };
    let (now, spent) = (Timestamp::now(), records.agent_run.total_cost - cost_before);
    let conclusion = match outcome {
        Ok(answer) => Conclusion::Answered {
            result: redactor.json(&answer.result),
            proposals: crate::analysis::decide::propose(&services.vault, &records, answer, &redactor),
        },
        Err(AnalysisError::Permanent { code, why }) => Conclusion::Failed { code, why: redactor.record(&why) },
        Err(AnalysisError::Transient { why, .. }) if now.since(records.agent_run.started_at) > PATIENCE => {
            let why = redactor.record(&format!("gave up after {} hours: {why}", PATIENCE.as_secs() / 3600));
            Conclusion::Failed { code: AgentFailure::ModelFailed, why }
        }
        Err(AnalysisError::Transient { why, wait }) => {
            let until = now + backoff(analysis.retries, MAX_BACKOFF, wait);
            Conclusion::Postponed { why: redactor.record(&why), until, hold: None }
        }
        Err(AnalysisError::NoCredit { why, wait }) => {
            let until = now + backoff(analysis.retries, MAX_BACKOFF_WITHOUT_CREDIT, wait);
            Conclusion::Postponed { why: redactor.record(&why), until, hold: Some(HoldReason::NoModelCredit) }
        }
    };
    if let Conclusion::Failed { why, .. } | Conclusion::Postponed { why, .. } = &conclusion {
        tracing::warn!(email = %analysis.id, why = ?&**why, "the agent has no answer");
    }
    let (shared, slots) = (services.clone(), services.runs.clone());
    let conclude = move |tx| finish::conclude(tx, slots, claim, analysis, records, spent, conclusion);
    // In a task of its own, so that a stop cannot come between the commit and the runs that it has claimed.
    Ok(services.background_tasks.spawn(async move { shared.store.write_until_available(conclude).await }).await??)
}

fn backoff(retries: u64, ceiling: Duration, asked_for: Duration) -> Duration {
    let doubled = Duration::from_millis(500 << retries.min(16)).min(ceiling);
    doubled.mul_f64(1.0 + fastrand::f64() / 4.0).max(asked_for.min(MAX_RETRY_AFTER))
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
