//! `despacho export`: prints a workspace's configuration as the file that `apply` reads.

use super::yaml;
use crate::actions::apply::{self, LEFT_OUT};

use crate::cli::output::{print, print_error};
use crate::cli::server_options::ServerOptions;
use crate::cli::storage::StorageOptions;
use crate::cli::workspace::WorkspaceChoice;
use crate::installation::mail_store::MailStoreAccess;

const HEADING: &str = "\
# Despacho's configuration, for `despacho apply`. It holds no credential: {env: NAME} reads one from that variable.
# With `only_if_new`, a record that is stored keeps its own and the variable is not read. Take that out to replace it.";

/// The arguments of `despacho export`.
#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    workspace: WorkspaceChoice,
    #[command(flatten)]
    storage: StorageOptions,
}

pub async fn run(Options { workspace, storage }: Options) -> anyhow::Result<()> {
    storage.storage_config()?.require_installed().await?;
    let actor = workspace.actor(ServerOptions::default().open(&storage, MailStoreAccess::None).await?).await?;

    let mut text = HEADING.to_owned();
    for (section, entries) in apply::export(&actor).await? {
        let entries = entries.into_members();
        text += &format!("\n\n{section}:{}", if entries.is_empty() { " {}" } else { "" });
        for (name, entry) in entries {
            if entry.to_string().contains(LEFT_OUT) {
                print_error(format_args!(
                    "warning: {section}.{name} has a secret's value written into it, which is printed as {LEFT_OUT}"
                ));
            }
            text += &format!("\n{}", yaml::indented(&yaml::write(&name, &entry)));
        }
    }
    Ok(print(text)?)
}
