//! `despacho check`: tries a configuration file on a temporary installation, with made-up credentials.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use despacho_workflow::Json;
use serde_json::json;

use super::{DEFAULT_FILE, report, yaml};
use crate::actions::apply::{self, DesiredState, Variables};
use crate::cli::output::print;
use crate::cli::server_options::ServerOptions;
use crate::cli::temp_installation::TempInstallation;
use crate::cli::text_file;
use crate::egress::AllowedRange;
use crate::model::JsonObject;

/// The arguments of `despacho check`.
#[derive(clap::Args)]
pub struct Options {
    /// The configuration file, as YAML or JSON; - is standard input
    #[arg(default_value = DEFAULT_FILE)]
    file: PathBuf,
    #[command(flatten)]
    server: ServerOptions,
}

pub async fn run(Options { file: path, mut server }: Options) -> anyhow::Result<()> {
    let (written, lines) = yaml::read(&text_file::read(&path)?).with_context(|| path.display().to_string())?;
    // Without `--env` the site is unknown, so what depends on it is taken to be right. No connection is made.
    if server.env.is_none() {
        server
            .allow_private
            .extend(["0.0.0.0/0", "::/0"].map(|all| all.parse::<AllowedRange>().expect("it is a range")));
        server.domain.push(server.primary_domain().to_owned());
        let addresses = texts(&written, "inboxes", "email");
        server.domain.extend(addresses.filter_map(|address| Some(address.rsplit_once('@')?.1.to_lowercase())));
    }
    let desired = DesiredState { file: with_stand_ins(&written), variables: Variables::MadeUp, prunes: false };
    let temporary = TempInstallation::open(&server, |builder| builder).await?;
    let mut changes = apply::dry_run(&temporary.actor, Arc::new(desired))
        .await
        .map_err(|error| report::locate(error, &path, &lines, ""))?;

    changes.retain(|change| written.contains_key(change.section));
    // The notes on other records are about the temporary installation, such as an inbox's address there.
    for change in changes.iter().filter(|change| change.section == "agents") {
        let line = lines.of(&[change.section.to_owned(), change.name.clone()]);
        for note in &change.notes {
            print(format_args!("warning: {}: line {line}: agents.{}: {note}", path.display(), change.name))?;
        }
    }
    Ok(print(format_args!("{} is valid, with {} record(s).", path.display(), changes.len()))?)
}

/// The texts that the entries of a section have in that field.
fn texts(file: &JsonObject, section: &str, field: &str) -> impl Iterator<Item = String> {
    let entries = file.get(section).cloned().unwrap_or_default().into_members().into_values();
    entries
        .filter_map(move |entry| Some(entry.get(field).filter(|value| **value != Json::Null)?.to_text().into_owned()))
}

/// Adds the agents and inboxes that the file names, if it has no section for them. They are then taken to be stored.
fn with_stand_ins(file: &JsonObject) -> JsonObject {
    let stand_in = |names: Vec<String>, fields: serde_json::Value| {
        Json::Object(names.into_iter().map(|name| (name, Json::of(&fields))).collect())
    };
    let agents = texts(file, "inboxes", "agent").collect();
    let inboxes = texts(file, "mailboxes", "inbox").chain(texts(file, "webhooks", "inbox")).collect();
    let mut whole = file.clone();
    whole.entry("agents".to_owned()).or_insert(stand_in(agents, json!({"llm_model": "openai/none"})));
    whole.entry("inboxes".to_owned()).or_insert(stand_in(inboxes, json!({})));
    whole
}
