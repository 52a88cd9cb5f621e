//! Formats e-mails, runs, steps and attachments for the terminal.

use std::io;

use despacho_mail::Attachment;
use despacho_workflow::{Effect, RecordedRequest, RecordedResponse, StepStatus};

use super::output::{print, print_field, print_table};
use crate::model::{Email, WaitKind, WorkflowCall, WorkflowRun, WorkflowStep};

pub fn email_status(email: &Email) -> String {
    match &email.metadata {
        Some(metadata) => format!("held ({})", metadata.held),
        None if email.needs_review.is_empty() => email.status.to_string(),
        None => format!("{}, needs a look", email.status),
    }
}

pub fn run_status(run: &WorkflowRun) -> String {
    match run.retry_at {
        Some(time) => format!("{} until {}", run.status, time.in_utc("%Y-%m-%d %H:%M:%S UTC")),
        None if run.stalled && run.finished_at.is_none() => "stalled".to_owned(),
        None if run.only_notice_failed => "booked, but its notice failed".to_owned(),
        None => run.status.to_string(),
    }
}

pub fn step(run: &WorkflowRun, step: &WorkflowStep) -> String {
    let RecordedRequest { method, url, .. } = &step.request;
    let request = method.zip(url.as_deref()).map(|(method, url)| format!(" {} {url}", <&str>::from(method)));
    let outcome = match (&step.error, step.response.status, step.status) {
        (Some(error), _, StepStatus::Pending) if run.retry_at.is_some() => format!("will be tried again: {error}"),
        (Some(error), _, StepStatus::Pending) => format!("would fail: {error}"),
        (Some(error), _, status) => format!("{}: {error}", <&str>::from(status)),
        (None, Some(status), _) => format!("{status} in {} ms", step.duration_ms.unwrap_or_default()),
        (None, None, StepStatus::Pending) => "not sent".to_owned(),
        (None, None, StepStatus::NotNeeded) => "not needed".to_owned(),
        (None, None, status) => <&str>::from(status).to_owned(),
    };
    let caveat = match step.effect {
        _ if step.outcome_unknown => " (it may have arrived)",
        Effect::Unknown if step.status == StepStatus::Failed => " (it may have had its effect)",
        _ => "",
    };
    format!(
        "{}:{} -> {outcome}{caveat}",
        step.label.as_deref().or(step.name.as_deref()).unwrap_or("request"),
        request.unwrap_or_default()
    )
}

pub fn print_steps(run: &WorkflowRun) -> io::Result<()> {
    for each in run.steps.iter().flatten() {
        print_field(&format!("step {}", each.position), step(run, each))?;
        if each.calls.is_empty() {
            print_exchange(&each.request, &each.response)?;
        }
        for call in &each.calls {
            print_field(&format!("  item {}", call.index), call_outcome(call))?;
            print_exchange(&call.request, &call.response)?;
        }
    }
    Ok(())
}

fn call_outcome(call: &WorkflowCall) -> String {
    let outcome = match (&call.error, call.response.status) {
        (Some(error), _) => error.to_string(),
        (None, Some(status)) => status.to_string(),
        (None, None) if call.status == StepStatus::Pending => "not sent".to_owned(),
        (None, None) => <&str>::from(call.status).to_owned(),
    };
    format!("{} -> {outcome}", call.request.url.as_deref().unwrap_or_default())
}

fn print_exchange(request: &RecordedRequest, response: &RecordedResponse) -> io::Result<()> {
    for (name, value) in request.headers.iter().flatten() {
        print_field("", format_args!("> {name}: {value}"))?;
    }
    for (name, value) in request.form.iter().flatten() {
        print_field("", format_args!("> {name} = {}", serde_json::to_string(value)?))?;
    }
    for (arrow, body) in [('>', &request.body), ('<', &response.body)] {
        for line in body.iter().flat_map(|body| body.lines()) {
            print_field("", format_args!("{arrow} {line}"))?;
        }
    }
    Ok(())
}

/// Prints why the run waits or waited, with the values that each failed check read.
pub fn print_wait_reasons(run: &WorkflowRun) -> io::Result<()> {
    for vote in run.approval.iter().filter(|approval| approval.is_undecided()).flat_map(|approval| &approval.votes) {
        print_field("approval", format_args!("given by {}", vote.by))?;
    }
    for reason in run.approval.iter().flat_map(|approval| &approval.reasons) {
        // A check's label says what should hold, which alone would read as a fact.
        let kind = if reason.kind == WaitKind::Check { "failed check".to_owned() } else { reason.kind.to_string() };
        let mut words = vec![kind];
        words.extend(reason.cause.map(|cause| cause.code().to_string()));
        words.extend(reason.path.clone());
        words.extend(reason.detail.clone());
        words.extend(reason.workflow_run_id.map(|other| format!("as in run {other}")));
        words.extend(reason.error.as_ref().map(ToString::to_string));
        print_field("approval", words.join(": "))?;
        for read in &reason.values {
            print_field("", format_args!("{} is {}", read.path, *read.value))?;
        }
    }
    Ok(())
}

pub fn print_attachments(attachments: &[Attachment]) -> io::Result<()> {
    let row = |file: &Attachment| {
        let notes = file
            .parent
            .map(|parent| format!("out of {parent}"))
            .into_iter()
            .chain(file.dropped.then(|| "dropped".to_owned()));
        let notes: Vec<String> = notes.chain(file.notes.iter().map(|note| note.message.clone())).collect();
        vec![
            file.index.to_string(),
            file.filename.clone(),
            file.content_type.clone(),
            file.size.to_string(),
            file.role.to_string(),
            notes.join("; "),
        ]
    };
    if attachments.is_empty() {
        return print("It has no attachments.");
    }
    print_table(&["N", "FILE", "TYPE", "BYTES", "ROLE", "NOTES"], attachments.iter().map(row))
}
