//! The labels and colours with which pages show statuses.

use despacho_mail::Verdict;
use despacho_workflow::{Effect, StepStatus};

use super::locale::t;
use super::ui::Tone;
use crate::actions::mail::overview::EmailWithRuns;
use crate::model::{AttentionKind, EmailStatus, HoldReason, RunStatus, WorkflowCall, WorkflowRun, WorkflowStep};

/// The colour and the translated text of a status badge.
pub type StatusLabel = (Tone, &'static str);

/// An e-mail's label. If the e-mail has several runs, the most urgent one decides.
pub fn of_email(EmailWithRuns { email, runs }: &EmailWithRuns) -> StatusLabel {
    match email.status {
        EmailStatus::Rejected => (Tone::Plain, t("Rejected")),
        EmailStatus::Failed => (Tone::Bad, t("Could not be read")),
        _ if email.metadata.as_ref().is_some_and(|metadata| metadata.held != HoldReason::CostInFlight) => {
            (Tone::Warning, t("Held"))
        }
        EmailStatus::Received | EmailStatus::Approved | EmailStatus::Processing => (Tone::Busy, t("Being read")),
        EmailStatus::Processed => {
            let current = runs.iter().filter(|run| !run.is_replaced);
            let review_label = (!email.needs_review.is_empty()).then(|| (Tone::Warning, t("Needs a look")));
            let urgency = |(tone, _): &StatusLabel| {
                [Tone::Bad, Tone::Warning, Tone::Busy, Tone::Good, Tone::Plain].iter().position(|each| each == tone)
            };
            current
                .map(of_run)
                .chain(review_label)
                .min_by_key(urgency)
                .unwrap_or((Tone::Plain, t("Read, nothing to send")))
        }
    }
}

pub fn of_run(run: &WorkflowRun) -> StatusLabel {
    match run.status {
        RunStatus::Running if run.stalled => (Tone::Bad, t("Stalled")),
        RunStatus::Pending if run.retry_at.is_some() => (Tone::Busy, t("Waiting for the destination")),
        RunStatus::Pending | RunStatus::Running if run.needs_decision() => (Tone::Busy, t("Being checked")),
        RunStatus::Pending | RunStatus::Running => (Tone::Busy, t("Sending")),
        RunStatus::Success if run.nothing_to_book => (Tone::Plain, t("Nothing to book")),
        RunStatus::Success => (Tone::Good, t("Booked")),
        RunStatus::Failed if run.only_notice_failed => (Tone::Warning, t("Booked, notice not sent")),
        RunStatus::Failed => (Tone::Bad, t("Failed")),
        RunStatus::AwaitingApproval => (Tone::Warning, t("Waiting for approval")),
        RunStatus::Declined => (Tone::Plain, t("Declined")),
    }
}

pub fn of_step(step: &WorkflowStep) -> StatusLabel {
    match step.status {
        StepStatus::Pending if step.effect == Effect::Done => (Tone::Busy, t("Partly sent")),
        status => of_request(status, step.effect, step.outcome_unknown),
    }
}

pub fn of_call(call: &WorkflowCall) -> StatusLabel {
    of_request(call.status, call.effect, call.outcome_unknown)
}

fn of_request(status: StepStatus, effect: Effect, is_outcome_unknown: bool) -> StatusLabel {
    match status {
        StepStatus::Failed if effect == Effect::Unknown => (Tone::Warning, t("Outcome unknown")),
        _ if is_outcome_unknown => (Tone::Warning, t("Outcome unknown")),
        StepStatus::Pending => (Tone::Plain, t("Not sent")),
        StepStatus::Running => (Tone::Busy, t("Sending")),
        StepStatus::Success => (Tone::Good, t("Done")),
        StepStatus::Failed => (Tone::Bad, t("Failed")),
        StepStatus::Skipped => (Tone::Plain, t("Skipped")),
        StepStatus::NotNeeded => (Tone::Plain, t("Not needed")),
    }
}

pub fn of_check(verdict: Verdict) -> StatusLabel {
    match verdict {
        Verdict::Pass => (Tone::Good, t("passed")),
        Verdict::Fail => (Tone::Bad, t("failed")),
        Verdict::Error => (Tone::Warning, t("could not be checked")),
        Verdict::None => (Tone::Plain, t("no result")),
    }
}

pub fn attention_name(kind: AttentionKind) -> &'static str {
    match kind {
        AttentionKind::Waiting => t("Waiting for approval"),
        AttentionKind::NeedsReview => t("Needs a look"),
        AttentionKind::FailedRuns => t("Failed to book"),
        AttentionKind::StalledRuns => t("Stalled"),
        AttentionKind::FailedNotices => t("Booked, notice not sent"),
        AttentionKind::FailedMail => t("Could not be read"),
        AttentionKind::HeldMail => t("Held"),
        AttentionKind::Undeliverable => t("Undeliverable"),
        AttentionKind::FailingMailboxes => t("Failing mailboxes"),
        AttentionKind::FailingWebhooks => t("Failing webhooks"),
    }
}
