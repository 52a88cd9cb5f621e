//! Formats e-mails, runs, steps and attachments for the terminal.

use std::io;

use despacho_mail::Attachment;
use despacho_workflow::{Effect, RecordedRequest, StepStatus};

use super::output::{print, print_field, print_table};
use crate::model::{Email, ReviewReason, WorkflowRun, WorkflowStep};

pub fn email_status(email: &Email) -> String {
    match &email.metadata {
        Some(metadata) => format!("held ({})", metadata.held),
        None if email.needs_review.is_empty() => email.status.to_string(),
        None => format!("{}, needs a look", email.status),
    }
}

pub fn review_reason(reason: &ReviewReason) -> String {
    let about = reason.attachment.map(|index| format!("attachment {index}: ")).unwrap_or_default();
    format!("{about}{}", reason.message)
}

pub fn run_status(run: &WorkflowRun) -> String {
    if run.stalled && run.finished_at.is_none() { "stalled".to_owned() } else { run.status.to_string() }
}

pub fn step(step: &WorkflowStep) -> String {
    let RecordedRequest { method, url, .. } = &step.request;
    let request = method.zip(url.as_deref()).map(|(method, url)| format!(" {} {url}", <&str>::from(method)));
    let outcome = match (&step.error, step.response.status, step.status) {
        (Some(error), _, StepStatus::Pending) => format!("would fail: {error}"),
        (Some(error), _, status) => format!("{}: {error}", <&str>::from(status)),
        (None, Some(status), _) => format!("{status} in {} ms", step.duration_ms.unwrap_or_default()),
        (None, None, StepStatus::Pending) => "not sent".to_owned(),
        (None, None, status) => <&str>::from(status).to_owned(),
    };
    let caveat = match step.effect {
        _ if step.outcome_unknown => " (it may have arrived)",
        Effect::Unknown if step.status == StepStatus::Failed => " (it may have had its effect)",
        _ => "",
    };
    format!("{}:{} -> {outcome}{caveat}", step.label.as_deref().unwrap_or("request"), request.unwrap_or_default())
}

pub fn print_steps(run: &WorkflowRun) -> io::Result<()> {
    for each in run.steps.iter().flatten() {
        print_field(&format!("step {}", each.position), step(each))?;
        for (name, value) in each.request.headers.iter().flatten() {
            print_field("", format_args!("> {name}: {value}"))?;
        }
        for (name, value) in each.request.form.iter().flatten() {
            print_field("", format_args!("> {name} = {}", serde_json::to_string(value)?))?;
        }
        for (arrow, body) in [('>', &each.request.body), ('<', &each.response.body)] {
            body.iter()
                .flat_map(|body| body.lines())
                .try_for_each(|line| print_field("", format_args!("{arrow} {line}")))?;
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
