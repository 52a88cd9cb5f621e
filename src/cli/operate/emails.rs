//! `despacho emails`: lists, shows, reprocesses and reviews e-mails.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use strum::VariantNames;

use super::{ListOptions, format_time, read_json, request};
use crate::actions::crud::view;
use crate::actions::mail::overview::{self, EmailWithRuns};
use crate::actions::mail::{reprocess, review};
use crate::cli::describe::{email_status, print_attachments, run_status};
use crate::cli::output::{OutputFormat, print, print_field, print_json, printable, shortened};
use crate::cli::workspace::WorkspaceOptions;
use crate::model::{Authentication, Email, EmailBody, EmailStatus};

/// The subcommands of `despacho emails`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// List e-mails, newest first
    List {
        /// List only e-mails with this status
        #[arg(long, value_parser = PossibleValuesParser::new(EmailStatus::VARIANTS))]
        status: Option<String>,
        /// List only e-mails that need a look
        #[arg(long)]
        needs_review: bool,
        #[command(flatten)]
        selection: ListOptions,
        #[command(flatten)]
        workspace: WorkspaceOptions,
    },
    /// Show an e-mail and its outcome
    Show(EmailArgs),
    /// Run filters, agent and workflow again. Steps that succeeded are sent again too
    Reprocess(EmailArgs),
    /// Mark an e-mail as needing no further look
    Dismiss(EmailArgs),
    /// Enter an e-mail's result by hand, for an agent with a pinned workflow
    Enter {
        /// The whole result, as JSON; - is standard input
        #[arg(long, value_name = "FILE")]
        result: PathBuf,
        #[command(flatten)]
        one: EmailArgs,
    },
}

/// The arguments of a subcommand that works on one e-mail.
#[derive(clap::Args)]
pub struct EmailArgs {
    /// The e-mail's id
    id: String,
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    workspace: WorkspaceOptions,
}

pub async fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::List { status, needs_review, selection, workspace } => {
            let row = |email: &Email| {
                let subject = shortened(email.subject.as_deref().unwrap_or_default(), 50);
                vec![
                    email.id.to_string(),
                    format_time(email.received_at),
                    email_status(email),
                    shortened(&email.from, 40),
                    subject,
                ]
            };
            let filters = [("status", status), ("needs_review", needs_review.then(|| "true".to_owned()))];
            selection
                .print(&workspace.open().await?, &filters, &["ID", "RECEIVED (UTC)", "STATUS", "FROM", "SUBJECT"], row)
                .await
        }
        Command::Show(EmailArgs { id, style, workspace }) => {
            let actor = workspace.open().await?;
            let email: Email = view::get(&actor, &id).await?;
            Ok(if style.json { print_json(&email) } else { show(overview::with_runs(&actor, email).await?) }?)
        }
        Command::Reprocess(EmailArgs { id, style, workspace }) => {
            let actor = workspace.open().await?;
            let before = overview::with_runs(&actor, view::find(&actor, &id).await?).await?;
            reprocess::reprocess(&actor, &id).await?;
            let email: Email = view::find(&actor, &id).await?;
            Ok(if style.json {
                print_json(&email)
            } else {
                print(reprocess_outcome(&email, before.corrections().count()))
            }?)
        }
        Command::Dismiss(EmailArgs { id, style, workspace }) => {
            let email = review::dismiss(&workspace.open().await?, id).await?;
            Ok(if style.json { print_json(&email) } else { print(format_args!("E-mail {} needs no look.", email.id)) }?)
        }
        Command::Enter { result, one: EmailArgs { id, style, workspace } } => {
            let request = request([("result", read_json(Some(result))?)])?;
            let actor = workspace.open().await?;
            let email = review::enter(&actor, id, request).await?;
            if style.json {
                return Ok(print_json(&email)?);
            }
            print(format_args!("E-mail {} has that result.", email.id))?;
            Ok(print_outcome(&overview::with_runs(&actor, email).await?)?)
        }
    }
}

fn reprocess_outcome(email: &Email, corrections: usize) -> String {
    if let Some(why) = email.rejection_reason.as_deref().or(email.error.as_deref()) {
        return format!("E-mail {} is {}: {}", email.id, email.status, printable(why));
    }
    let lost = format!(" The new reading starts without the {corrections} correction(s) made to the old one.");
    format!("E-mail {} will be read again by a running server.{}", email.id, if corrections > 0 { &lost } else { "" })
}

fn print_outcome(EmailWithRuns { email, runs }: &EmailWithRuns) -> std::io::Result<()> {
    for reason in email.needs_review.iter().chain(&email.deferred_review) {
        print_field("look at", reason)?;
    }
    email.dismissed_by.iter().try_for_each(|who| print_field("dismissed", format_args!("by {who}")))?;
    runs.iter().try_for_each(|run| print_field("run", format_args!("{} {}", run.id, run_status(run))))
}

fn show(item: EmailWithRuns) -> std::io::Result<()> {
    let email = &item.email;
    let Authentication { spf, dkim, dmarc } = email.authentication;
    print_field("e-mail", email.id)?;
    print_field("received", format_args!("{} UTC", format_time(email.received_at)))?;
    print_field("from", format_args!("{} (SPF {spf}, DKIM {dkim}, DMARC {dmarc})", email.from))?;
    print_field("to", email.to.join(", "))?;
    print_field("subject", email.subject.as_deref().unwrap_or_default())?;
    print_field("status", email_status(email))?;
    print_field("why", email.rejection_reason.as_deref().or(email.error.as_deref()).unwrap_or_default())?;
    if email.status == EmailStatus::Processed {
        print_field("result", &*email.agent_metadata)?;
    }
    print_outcome(&item)?;
    print("")?;
    print_attachments(&email.attachments)?;
    // The body is printed with a quote mark on each line, so that a sender cannot imitate the command's own output.
    let EmailBody { text, html } = item.email.body.unwrap_or_default();
    let text = text
        .or(html.map(|_| "(It has only HTML, which --json and the back office show.)".to_owned()))
        .unwrap_or_default();
    print(text.trim().lines().map(|line| format!("\n  | {line}")).collect::<String>())
}
