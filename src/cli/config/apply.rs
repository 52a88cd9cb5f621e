//! `despacho apply`: makes a workspace's records match a configuration file, and prints the changes.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use despacho_workflow::Json;
use similar::TextDiff;

use super::{DEFAULT_FILE, yaml};
use crate::actions::apply::{self, ApplyError, ChangeKind, DesiredState, RecordChange};
use crate::cli::output::print;
use crate::cli::server_options::ServerOptions;
use crate::cli::storage::StorageOptions;
use crate::cli::temp_installation::TempInstallation;
use crate::cli::text_file;
use crate::cli::workspace::WorkspaceChoice;
use crate::installation::mail_store::MailStoreAccess;

/// The arguments of `despacho apply`.
#[derive(clap::Args)]
pub struct Options {
    /// As YAML or JSON; - is standard input
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Delete what a section of the file does not name
    #[arg(long)]
    prune: bool,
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
    let desired = Arc::new(DesiredState { file, variables: variables.collect(), prunes: options.prune });

    let with_line_number = |error: ApplyError| match &error {
        ApplyError::InTheFile { path: keys, .. } => {
            anyhow!("{path}: line {}: {error}\nNothing was changed.", lines.of(keys))
        }
        ApplyError::Other(_) => error.into(),
    };
    if !options.storage.storage_config()?.is_installed().await? {
        // The file is tried on a temporary installation first, so that an error or a dry run creates no real one.
        let temporary = TempInstallation::open(&options.server, |builder| builder).await?;
        let changes =
            apply::dry_run(&options.workspace.actor(temporary.actor.services.clone()).await?, desired.clone())
                .await
                .map_err(with_line_number)?;
        print(format_args!(
            "There is no installation in {} yet, so this is a new one.",
            options.storage.storage_config()?.description()
        ))?;
        if options.dry_run {
            return report(&changes, true);
        }
    }
    let actor = options.workspace.actor(options.server.open(&options.storage, MailStoreAccess::None).await?).await?;
    let changes =
        if options.dry_run { apply::dry_run(&actor, desired).await } else { apply::apply(&actor, desired).await };
    report(&changes.map_err(with_line_number)?, options.dry_run)
}

fn report(changes: &[RecordChange], is_dry_run: bool) -> anyhow::Result<()> {
    changes.iter().try_for_each(|change| show(change, is_dry_run))?;
    let count = changes
        .iter()
        .filter(|change| !matches!(change.kind, ChangeKind::Unchanged | ChangeKind::NotInTheFile))
        .count();
    Ok(print(match (count, is_dry_run) {
        (0, _) => "Nothing to change.".to_owned(),
        (_, true) => format!("{count} change(s) to make. This was a dry run."),
        (_, false) => format!("{count} change(s) made."),
    })?)
}

fn show(change: &RecordChange, is_dry_run: bool) -> io::Result<()> {
    let verb = match change.kind {
        ChangeKind::Created => "create",
        ChangeKind::Changed => "change",
        ChangeKind::Deleted => "delete",
        ChangeKind::Unchanged => "same",
        ChangeKind::NotInTheFile => "leave",
    };
    let hint = if change.kind == ChangeKind::NotInTheFile { " (not in the file; --prune deletes it)" } else { "" };
    print(format_args!("{verb:<7}{}.{}{hint}", change.section, change.name))?;
    if is_dry_run || change.kind == ChangeKind::Changed {
        change.fields.iter().try_for_each(|(name, old, new)| show_difference(name, old, new))?;
        change.credentials.iter().try_for_each(|name| print(format_args!("     + {name}: (not shown)")))?;
    }
    change.notes.iter().try_for_each(|note| print(format_args!("       note: {note}")))
}

fn show_difference(name: &str, old: &Json, new: &Json) -> io::Result<()> {
    let [old, new] =
        [old, new].map(|value| if *value == Json::Null { String::new() } else { yaml::write(name, value) + "\n" });
    let diff = TextDiff::from_lines(&old, &new);
    for group in diff.grouped_ops(2) {
        if group.first().is_some_and(|first| first.old_range().start > 0) {
            print(format_args!("       {name}: …"))?;
        }
        for change in group.iter().flat_map(|operation| diff.iter_changes(operation)) {
            print(format_args!("     {} {}", change.tag(), change.value().trim_end()))?;
        }
    }
    Ok(())
}
