//! Decides whether a call that has had no effect is made again, and when.

use std::time::Duration;

use despacho_workflow::{Call, FailureCode, Step, StepReport, StepStatus, Workflow};

use crate::egress::retry_after;
use crate::model::{Backoff, PauseCause, RetryPolicy, Timestamp, WorkflowStep};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
const LONGEST_POLLING_PAUSE: Duration = Duration::from_secs(60);
/// How long a step waits for this server to have resources again, if its agent has no `retry`.
const WAIT_FOR_RESOURCES: Duration = Duration::from_secs(3600);
/// A destination that only asks for patience counts as down once it has done so for this long.
const BUSY_FOR_AN_OUTAGE: Duration = Duration::from_secs(120);
/// How long the answer of a read-only step is kept across pauses. A destination that was down may have restarted and
/// lost its sessions. One that is only busy is not asked again as soon, or its limit would go to look-ups alone.
const FRESH_AFTER_DOWNTIME: Duration = Duration::from_secs(60);
const FRESH_OTHERWISE: Duration = Duration::from_secs(600);

/// The wait of a run before it makes a call again.
#[derive(Clone)]
pub struct Pause {
    pub backoff: Backoff,
    pub until: Timestamp,
    /// The destination has said with a 429 how long to wait, which then holds for the agent's other runs too.
    pub is_for_all_runs: bool,
}

/// Why a call that ended in this way may succeed later. `None` if it has had an effect, or would fail again.
pub fn cause(code: FailureCode, status: Option<u16>, is_read_only: bool) -> Option<PauseCause> {
    match (code, status) {
        (FailureCode::Unreachable, _) | (FailureCode::UnexpectedStatus, Some(503)) => Some(PauseCause::Down),
        (FailureCode::Interrupted, _) | (FailureCode::UnexpectedStatus, Some(500..)) if is_read_only => {
            Some(PauseCause::Down)
        }
        (FailureCode::UnexpectedStatus, Some(status)) if RetryPolicy::STATUSES.contains(&status) => {
            Some(PauseCause::Busy)
        }
        (FailureCode::NotReady, _) => Some(PauseCause::NotReady),
        (FailureCode::MailStoreUnavailable, _) => Some(PauseCause::MailStoreDown),
        (FailureCode::OutOfResources, _) => Some(PauseCause::OutOfResources),
        _ => None,
    }
}

/// Whether the step has failed only because its destination is down or busy, which a gateway's 502 or 504 also says.
pub fn has_met_outage(step: &WorkflowStep) -> bool {
    let cause = step.error_code.and_then(|code| cause(code, step.response.status, step.read_only));
    let has_no_real_answer = step.error_code == Some(FailureCode::Interrupted)
        || (step.error_code == Some(FailureCode::UnexpectedStatus) && matches!(step.response.status, Some(502 | 504)));
    has_no_real_answer || matches!(cause, Some(PauseCause::Down | PauseCause::Busy))
}

impl Pause {
    /// The pause that follows this report on a call. `None` if the report is final.
    pub fn after(
        call: Call,
        step: &Step,
        report: &StepReport,
        policy: Option<&RetryPolicy>,
        earlier: Option<&Backoff>,
        now: Timestamp,
    ) -> Option<Self> {
        let status = report.response.status;
        let cause = cause(report.error_code?, status, step.is_read_only)?;
        let mut backoff = continued(earlier, call, cause);
        let (deadline, longest) = if cause == PauseCause::NotReady {
            backoff.failing_since = None;
            (*backoff.polling_since.get_or_insert(now) + step.poll_limit()?, LONGEST_POLLING_PAUSE)
        } else {
            let needs_listing = report.error_code == Some(FailureCode::UnexpectedStatus)
                && !(step.is_read_only && cause == PauseCause::Down);
            let policy =
                policy.filter(|policy| !needs_listing || policy.statuses.iter().any(|&each| status == Some(each)));
            let period = policy
                .map(RetryPolicy::period)
                .or((cause == PauseCause::OutOfResources).then_some(WAIT_FOR_RESOURCES))?;
            (*backoff.failing_since.get_or_insert(now) + period, LONGEST_PAUSE)
        };
        if now >= deadline {
            return None;
        }
        let asked_for = report.response.headers.as_ref().and_then(|headers| headers.get("retry-after"));
        let asked_for = asked_for.map(|value| retry_after(value)).filter(|wait| !wait.is_zero());
        let wait = asked_for.map_or_else(|| growing(backoff.tries, longest), |wait| wait.max(FIRST_PAUSE));
        backoff.tries += 1;
        let until = now + wait.min(deadline.since(now));
        Some(Self { backoff, until, is_for_all_runs: status == Some(429) && asked_for.is_some() })
    }

    /// Leaves the call to another node, or to the next start.
    pub fn for_restart(call: Call, earlier: Option<&Backoff>, now: Timestamp) -> Self {
        Self { backoff: continued(earlier, call, PauseCause::Restart), until: now, is_for_all_runs: false }
    }

    /// Whether the failures so far are more than a hiccup, so that people should be told.
    pub fn is_outage(&self) -> bool {
        let is_long = self.backoff.failing_since.is_some_and(|since| self.until.since(since) >= BUSY_FOR_AN_OUTAGE);
        match self.backoff.cause {
            PauseCause::Down => is_long || self.backoff.tries > 1,
            PauseCause::Busy => is_long,
            PauseCause::NotReady | PauseCause::MailStoreDown | PauseCause::OutOfResources | PauseCause::Restart => {
                false
            }
        }
    }
}

/// Only progress starts the count anew. A login that is repeated, and fails, belongs to the same wait.
fn continued(earlier: Option<&Backoff>, call: Call, cause: PauseCause) -> Backoff {
    match earlier {
        Some(earlier) if earlier.call >= call => Backoff { cause, ..earlier.clone() },
        _ => Backoff { call, cause, tries: 0, failing_since: None, polling_since: None },
    }
}

/// Doubles with each try. Later pauses are shortened at random, by up to half, so that the runs of one outage do not all
/// come back at once and find the destination busy.
fn growing(tries: u32, longest: Duration) -> Duration {
    let doubled = FIRST_PAUSE.saturating_mul(2u32.saturating_pow(tries)).min(longest);
    let spread = f64::from(tries.min(5)) / 10.0;
    doubled.mul_f64(1.0 - fastrand::f64() * spread)
}

/// The positions of the steps that a run takes afresh after a pause, because their answers may be out of date. Once it
/// has written something, these are only its logins: a look-up would now find that very write. `is_overtaken` says that
/// another run of the agent has been at work since, and may have used up the order or made the supplier.
pub fn outdated_steps(
    workflow: &Workflow,
    steps: &[WorkflowStep],
    backoff: &Backoff,
    is_overtaken: bool,
    now: Timestamp,
) -> Vec<usize> {
    let fresh_for = if backoff.cause == PauseCause::Down { FRESH_AFTER_DOWNTIME } else { FRESH_OTHERWISE };
    let has_answer = |step: &WorkflowStep| step.read_only && step.status == StepStatus::Success;
    let is_old = |step: &WorkflowStep| has_answer(step) && step.finished_at.is_some_and(|at| now.since(at) > fresh_for);
    let positions = 0..steps.len();
    if steps.iter().any(WorkflowStep::has_had_effect) {
        positions.filter(|&each| is_old(&steps[each]) && workflow.is_read_into_headers(each)).collect()
    } else if is_overtaken || steps.iter().any(is_old) {
        positions.filter(|&each| has_answer(&steps[each]) || steps[each].status == StepStatus::NotNeeded).collect()
    } else {
        Vec::new()
    }
}

#[cfg(test)]
mod tests;
