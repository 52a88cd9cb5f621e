//! `despacho apply`: makes a workspace's records match a configuration file, and prints the changes.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;

use super::{DEFAULT_FILE, report, yaml};
use crate::actions::apply::{self, DesiredState, Variables};
use crate::cli::output::{OutputFormat, print, print_error};
use crate::cli::server_options::ServerOptions;
use crate::cli::storage::StorageOptions;
use crate::cli::temp_installation::TempInstallation;
use crate::cli::text_file;
use crate::cli::workspace::WorkspaceChoice;
use crate::installation::mail_store::MailStoreAccess;
use crate::installation::upgrade;

/// The arguments of `despacho apply`.
#[derive(clap::Args)]
pub struct Options {
    /// The configuration file, as YAML or JSON; - is standard input
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Delete the records that a section of the file does not name
    #[arg(long)]
    prune: bool,
    #[command(flatten)]
    output: OutputFormat,
    #[command(flatten)]
    workspace: WorkspaceChoice,
    #[command(flatten)]
    server: ServerOptions,
    #[command(flatten)]
    storage: StorageOptions,
}

pub async fn run(options: Options) -> anyhow::Result<()> {
    let path = options.file.display();
    let (file, lines) = yaml::read(&text_file::read(&options.file)?).with_context(|| path.to_string())?;
    let variables =
        std::env::vars_os().filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()));
    let desired =
        Arc::new(DesiredState { file, variables: Variables::Given(variables.collect()), prunes: options.prune });

    let with_line_number = |error| report::locate(error, &options.file, &lines, "\nNothing was changed.");
    let report = if options.output.json { report::as_json } else { report::as_text };
    if !options.storage.storage_config()?.is_installed().await? {
        // The file is tried on a temporary installation first, so that an error or a dry run creates no real one.
        let temporary = TempInstallation::open(&options.server, |builder| builder).await?;
        let changes =
            apply::dry_run(&options.workspace.actor(temporary.actor.services.clone()).await?, desired.clone())
                .await
                .map_err(with_line_number)?;
        let place = options.storage.storage_config()?.description();
        let remark = format!("There is no installation in {place} yet, so this is a new one.");
        if options.output.json {
            print_error(remark)
        } else {
            print(remark)?
        }
        if options.dry_run {
            return report(&changes, true);
        }
    }
    if options.dry_run {
        upgrade::refuse_dry_run_if_needed(&options.storage.storage_config()?.location()).await?;
    }
    let actor = options.workspace.actor(options.server.open(&options.storage, MailStoreAccess::None).await?).await?;
    let changes =
        if options.dry_run { apply::dry_run(&actor, desired).await } else { apply::apply(&actor, desired).await };
    report(&changes.map_err(with_line_number)?, options.dry_run)
}
