//! Prints what the pipeline does, from its own events.

use std::collections::VecDeque;

use anyhow::{Context, bail};

use crate::actions::Actor;
use crate::actions::crud::view::{self, Viewable};
use crate::cli::describe;
use crate::cli::feed::{Feed, LOOK_EVERY};
use crate::cli::output::print_field;
use crate::model::{AgentRun, AgentRunStatus, Email, Event, EventKind, WorkflowRun};

/// With `--once`, a model that stays out of reach ends the demo after this many looks.
const MAX_LOOKS_AT_A_SETBACK: usize = 75;

pub struct Narrator {
    actor: Actor,
    feed: Feed,
    untold: VecDeque<Event>,
    last_setback: Option<String>,
}

impl Narrator {
    pub fn new(actor: Actor) -> Self {
        Self { feed: Feed::from_now(actor.clone()), actor, untold: VecDeque::new(), last_setback: None }
    }

    pub async fn until_an_email_is_settled(&mut self, is_impatient: bool) -> anyhow::Result<()> {
        let mut looks_at_a_setback = 0;
        loop {
            self.untold.extend(self.feed.news().await?);
            while let Some(event) = self.untold.pop_front() {
                if self.tell(&event).await? {
                    return Ok(());
                }
            }
            if let Some(error) = self.error().await? {
                if self.last_setback.replace(error.clone()).as_ref() != Some(&error) {
                    print_field("waiting", format_args!("{error}; it will be tried again"))?;
                }
                looks_at_a_setback += 1;
                if is_impatient && looks_at_a_setback > MAX_LOOKS_AT_A_SETBACK {
                    bail!("the model stayed out of reach");
                }
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    async fn error(&self) -> anyhow::Result<Option<String>> {
        let running = self.newest::<AgentRun>(&[("status", AgentRunStatus::Running.to_string())]).await?;
        Ok(running.into_iter().find_map(|run| run.error).map(|error| error.to_string()))
    }

    /// Returns whether that was the last of its e-mail.
    async fn tell(&self, event: &Event) -> anyhow::Result<bool> {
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
                self.tell_run(&run.context("a workflow event has no run")?).await?;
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

    async fn tell_run(&self, run: &WorkflowRun) -> anyhow::Result<()> {
        let run: WorkflowRun = view::get(&self.actor, &run.id.to_string()).await?;
        for step in run.steps.iter().flatten() {
            print_field(&format!("step {}", step.position), describe::step(step))?;
        }
        let outcome = format!("{}: {} of {} steps succeeded", run.status, run.summary.succeeded, run.summary.total);
        Ok(print_field("run", run.error.filter(|_| run.summary.total == 0).map_or(outcome, |error| error.to_string()))?)
    }

    async fn newest<T: Viewable>(&self, filters: &[(&str, String)]) -> anyhow::Result<Vec<T>> {
        let filters: Vec<_> =
            filters.iter().map(|(name, value)| (*name, value.as_str())).chain([("limit", "100")]).collect();
        Ok(view::list_by(&self.actor, &filters).await?.records)
    }
}
