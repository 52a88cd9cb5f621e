//! `despacho inspect`: shows a saved message's attachments and the text that a model would get.

use std::path::PathBuf;

use super::describe::print_attachments;
use super::output::{OutputFormat, print, print_json};
use super::server_options::ServerOptions;
use super::temp_installation::TempInstallation;
use crate::actions::mail::standalone;
use crate::model::JsonObject;

/// The arguments of `despacho inspect`.
#[derive(clap::Args)]
pub struct Options {
    /// A saved message
    #[arg(value_name = "FILE.eml")]
    file: PathBuf,
    #[command(flatten)]
    style: OutputFormat,
}

pub async fn run(Options { file, style }: Options) -> anyhow::Result<()> {
    let temporary = TempInstallation::open(&ServerOptions::default(), |builder| builder).await?;
    let (email, prompt) =
        standalone::inspect(&temporary.actor, temporary.ingest_file(&file, JsonObject::new()).await?).await?;
    if style.json {
        return Ok(print_json(&serde_json::json!({"attachments": email.attachments, "prompt": prompt}))?);
    }
    print_attachments(&email.attachments)?;
    Ok(print(format_args!("\nAfter the agent's instructions, a model would see:\n\n{prompt}"))?)
}
