//! Prints the demo's progress from the pipeline's events.

use std::collections::VecDeque;

use anyhow::{Context, bail};

use crate::actions::Actor;
use crate::actions::crud::view::{self, Viewable};
use crate::cli::describe;
use crate::cli::feed::{EventFeed, POLL_INTERVAL};
use crate::cli::output::print_field;
use crate::model::{AgentRun, AgentRunStatus, Email, Event, EventKind, WorkflowRun};

/// With `--once`, the demo gives up after this many polls that find the analysis waiting after an error.
const MAX_POLLS_WITH_ERROR: usize = 75;

/// A follower of the event feed that prints a line for each stage that a demo e-mail passes.
pub struct ProgressPrinter {
    actor: Actor,
    feed: EventFeed,
    unprinted: VecDeque<Event>,
    last_error: Option<String>,
}

impl ProgressPrinter {
    pub fn new(actor: Actor) -> Self {
        Self { feed: EventFeed::from_now(actor.clone()), actor, unprinted: VecDeque::new(), last_error: None }
    }

    /// Prints events until an e-mail is finished or waits for approval.
    pub async fn follow_next_email(&mut self, may_give_up: bool) -> anyhow::Result<()> {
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
                if may_give_up && polls_with_error > MAX_POLLS_WITH_ERROR {
                    bail!("the model stayed out of reach");
                }
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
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
        let run = self.newest::<WorkflowRun>(&[("email_id", id)]).await?.into_iter().next();
        match event.slug {
            EventKind::EmailReceived => {
                let files: Vec<_> =
                    email.attachments.iter().map(|file| format!("{} ({} bytes)", file.filename, file.size)).collect();
                let subject = email.subject.unwrap_or_default();
                print_field(
                    "received",
                    format_args!("\"{subject}\" from {}, with [{}]", email.from, files.join(", ")),
                )?;
            }
            EventKind::EmailApproved => print_field("approved", "it passed the inbox's filters")?,
            EventKind::EmailProcessed => print_field("analysed", &*email.agent_metadata)?,
            EventKind::EmailDuplicate => print_field("duplicate", "that message was processed already")?,
            EventKind::EmailRejected => print_field("rejected", email.rejection_reason.unwrap_or_default())?,
            EventKind::EmailFailed => print_field("failed", email.error.as_deref().unwrap_or_default())?,
            EventKind::WorkflowRunSucceeded | EventKind::WorkflowRunFailed => {
                self.print_run(&run.context("a workflow event has no run")?).await?;
                return Ok(true);
            }
            EventKind::WorkflowRunAwaitingApproval => {
                print_field("waiting", "a person has to approve it")?;
                return Ok(true);
            }
            _ => {}
        }
        Ok(match event.slug {
            EventKind::EmailProcessed => run.is_none(),
            other => matches!(other, EventKind::EmailDuplicate | EventKind::EmailRejected | EventKind::EmailFailed),
        })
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
