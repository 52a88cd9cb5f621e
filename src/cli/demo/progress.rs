//! Prints the demo's progress from the pipeline's events.

use std::collections::VecDeque;

use anyhow::{Context, bail};
use despacho_invoices::Item;

use crate::actions::Actor;
use crate::actions::crud::view::{self, Viewable};
use crate::cli::describe;
use crate::cli::feed::{EventFeed, POLL_INTERVAL};
use crate::cli::output::print_field;
use crate::model::{AgentRun, AgentRunStatus, Email, Event, EventKind, RunStatus, WaitReason, WorkflowRun};

/// With `--once`, the demo gives up after this many polls that find the analysis waiting after an error.
const MAX_POLLS_WITH_ERROR: usize = 75;

/// A follower of the event feed that prints a line for each stage that a demo e-mail passes.
pub struct ProgressPrinter {
    actor: Actor,
    feed: EventFeed,
    unprinted: VecDeque<Event>,
    last_error: Option<String>,
    may_give_up: bool,
}

impl ProgressPrinter {
    pub fn new(actor: Actor, may_give_up: bool) -> Self {
        Self {
            feed: EventFeed::from_now(actor.clone()),
            actor,
            unprinted: VecDeque::new(),
            last_error: None,
            may_give_up,
        }
    }

    /// Prints events until an e-mail is finished or waits for approval.
    pub async fn follow_next_email(&mut self) -> anyhow::Result<()> {
        let mut polls_with_error = 0;
        loop {
            self.unprinted.extend(self.feed.poll().await?);
            while let Some(event) = self.unprinted.pop_front() {
                if self.print_event(&event).await? {
                    return Ok(());
                }
            }
            if let Some(error) = self.retry_error().await? {
                if self.last_error.replace(error.clone()).as_ref() != Some(&error) {
                    print_field("waiting", format_args!("{error}; it will be tried again"))?;
                }
                polls_with_error += 1;
                if self.may_give_up && polls_with_error > MAX_POLLS_WITH_ERROR {
                    bail!("the model stayed out of reach");
                }
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    /// The run that has waited for a person for the shortest time.
    pub async fn newest_waiting_run(&self) -> anyhow::Result<Option<WorkflowRun>> {
        let waiting = self.newest(&[("status", RunStatus::AwaitingApproval.to_string())]).await?;
        Ok(waiting.into_iter().next())
    }

    /// The last error of an analysis that is still being retried.
    async fn retry_error(&self) -> anyhow::Result<Option<String>> {
        let running = self.newest::<AgentRun>(&[("status", AgentRunStatus::Running.to_string())]).await?;
        Ok(running.into_iter().find_map(|run| run.error).map(|error| error.to_string()))
    }

    /// Prints an event, and returns whether it is the last one to expect for its e-mail.
    async fn print_event(&self, event: &Event) -> anyhow::Result<bool> {
        let Some(id) = event.email_id.map(|id| id.to_string()) else { return Ok(false) };
        let Ok(email) = view::find::<Email>(&self.actor, &id).await else { return Ok(false) };
        let runs = self.newest::<WorkflowRun>(&[("email_id", id)]).await?;
        // An e-mail of several invoices has several runs, and the event says which one it is about.
        let run_id = event.payload.get("workflow_run").and_then(|run| run.get("id")?.as_str());
        let run = runs.iter().find(|run| Some(run.id.to_string().as_str()) == run_id);
        match event.slug {
            EventKind::EmailReceived => {
                let files: Vec<_> = email.attachments.iter().map(|file| file.filename.as_str()).collect();
                let subject = email.subject.unwrap_or_default();
                print_field(
                    "received",
                    format_args!("\"{subject}\" from {}, with [{}]", email.from, files.join(", ")),
                )?;
            }
            EventKind::EmailProcessed => self.print_reading(&email, &runs).await?,
            EventKind::EmailDuplicate => print_field("duplicate", "that message was processed already")?,
            EventKind::EmailRejected => print_field("rejected", email.rejection_reason.unwrap_or_default())?,
            EventKind::EmailFailed => print_field("failed", email.error.as_deref().unwrap_or_default())?,
            EventKind::WorkflowRunSucceeded | EventKind::WorkflowRunFailed => {
                self.print_run(run.context("a workflow event has no run")?).await?;
                return Ok(true);
            }
            EventKind::WorkflowRunAwaitingApproval => {
                let approval = run.and_then(|run| run.approval.as_ref());
                for reason in approval.iter().flat_map(|approval| &approval.reasons) {
                    print_field("waiting", in_words(reason))?;
                }
                return Ok(true);
            }
            _ => {}
        }
        Ok(match event.slug {
            EventKind::EmailProcessed => runs.is_empty(),
            other => matches!(other, EventKind::EmailDuplicate | EventKind::EmailRejected | EventKind::EmailFailed),
        })
    }

    /// Prints each invoice's main values and who read them, and what else a person should look at.
    async fn print_reading(&self, email: &Email, runs: &[WorkflowRun]) -> anyhow::Result<()> {
        let analyses = self.newest::<AgentRun>(&[("email_id", email.id.to_string())]).await?;
        let reader = match analyses.first() {
            Some(AgentRun { entered_by: Some(_), .. }) => "by a person",
            Some(AgentRun { answer: Some(_), .. }) => "by the model",
            _ => "from its XML, with no model call",
        };
        for run in runs.iter().rev() {
            let invoice = Item::read(&run.result).invoice;
            let total = invoice.total.map(|total| format!("{total} {}", invoice.currency.unwrap_or_default()));
            let values = [invoice.supplier.name, invoice.number, total, invoice.payment.iban];
            let values: Vec<_> = values.into_iter().flatten().collect();
            print_field("read", format_args!("{reader}: {}", values.join(", ")))?;
        }
        if runs.is_empty() {
            print_field("read", format_args!("{reader}: no invoice"))?;
        }
        for reason in &email.needs_review {
            print_field("look at", &reason.message)?;
        }
        Ok(())
    }

    async fn print_run(&self, run: &WorkflowRun) -> anyhow::Result<()> {
        let run: WorkflowRun = view::get(&self.actor, &run.id.to_string()).await?;
        for step in run.steps.iter().flatten() {
            print_field(&format!("step {}", step.position), describe::step(&run, step))?;
        }
        let outcome = format!("{}: {} of {} steps succeeded", run.status, run.summary.succeeded, run.summary.total);
        let text = match run.error {
            Some(error) if run.summary.total == 0 => error.to_string(),
            _ => outcome,
        };
        Ok(print_field("run", text)?)
    }

    async fn newest<T: Viewable>(&self, filters: &[(&str, String)]) -> anyhow::Result<Vec<T>> {
        let filters: Vec<_> =
            filters.iter().map(|(name, value)| (*name, value.as_str())).chain([("limit", "100")]).collect();
        Ok(view::list_by(&self.actor, &filters).await?.records)
    }
}

/// A reason to wait, after the value that it is about or else after its kind.
fn in_words(reason: &WaitReason) -> String {
    let subject = reason.path.clone().or_else(|| reason.cause.is_none().then(|| reason.kind.to_string()));
    subject.into_iter().chain(reason.detail.clone()).collect::<Vec<_>>().join(": ")
}
