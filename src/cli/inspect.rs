//! `despacho inspect`.

use std::path::PathBuf;

use super::describe::print_attachments;
use super::output::{Style, print, print_json};
use super::server_options::ServerOptions;
use super::temp_installation::TempInstallation;
use crate::actions::mail::standalone;

#[derive(clap::Args)]
pub struct Options {
    /// A saved message
    #[arg(value_name = "FILE.eml")]
    file: PathBuf,
    #[command(flatten)]
    style: Style,
}

pub async fn run(Options { file, style }: Options) -> anyhow::Result<()> {
    let temporary = TempInstallation::open(&ServerOptions::default(), |builder| builder).await?;
    let (email, prompt) = standalone::inspect(&temporary.actor, temporary.take_in(&file, &[]).await?).await?;
    if style.json {
        return Ok(print_json(&serde_json::json!({"attachments": email.attachments, "prompt": prompt}))?);
    }
    print_attachments(&email.attachments)?;
    Ok(print(format_args!("\nAfter the agent's instructions, a model would see:\n\n{prompt}"))?)
}
