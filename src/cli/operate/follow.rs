//! `despacho follow`: prints a workspace's events as they happen.

use despacho_workflow::Json;

use super::format_time;
use crate::cli::feed::{EventFeed, POLL_INTERVAL};
use crate::cli::output::{OutputFormat, print_error, print_if_open, printable, shortened};
use crate::cli::workspace::WorkspaceOptions;
use crate::model::Event;

/// The flags of `despacho follow`.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    style: OutputFormat,
    #[command(flatten)]
    workspace: WorkspaceOptions,
}

pub async fn run(Options { style, workspace }: Options) -> anyhow::Result<()> {
    let mut feed = EventFeed::from_now(workspace.open().await?);
    print_error("Following. Ctrl-C stops it.");
    loop {
        for event in feed.poll().await? {
            if !print_if_open(if style.json { serde_json::to_string(&event)? } else { line(event) })? {
                return Ok(());
            }
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}

fn line(event: Event) -> String {
    let payload = Json::Object(event.payload);
    let first_of =
        |paths: &[&str]| paths.iter().find_map(|path| payload.at(path)?.as_str()).map(|text| shortened(text, 100));
    let about = [
        first_of(&["workflow_run.id", "email.id", "mailbox.id", "undeliverable_email.id", "agent.id"]),
        first_of(&["email.subject"]).map(|subject| format!("\"{subject}\"")),
        first_of(&[
            "workflow_run.error",
            "email.rejection_reason",
            "email.error",
            "reason",
            "email.needs_review.0.message",
            "mailbox.last_error",
            "undeliverable_email.reason",
            "error",
        ]),
    ];
    let about: Vec<String> = about.into_iter().flatten().collect();
    printable(&format!("{}  {:<30}  {}", format_time(event.created_at), event.slug, about.join("  ")))
}
