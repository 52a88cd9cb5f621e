//! The commands that show and act on mail and runs. They use the storage directly, while a server may be running.

pub mod emails;
pub mod follow;
pub mod runs;

use std::path::PathBuf;

use anyhow::Context;
use despacho_workflow::Json;

use super::output::{OutputFormat, print, print_json, print_table};
use super::text_file;
use crate::actions::Actor;
use crate::actions::crud::input::{self, Input, Mode};
use crate::actions::crud::query::MAX_LIMIT;
use crate::actions::crud::view::{self, Viewable};
use crate::model::{Inbox, Timestamp};
use crate::store::inboxes;

/// The flags that `emails list` and `runs list` share.
#[derive(clap::Args)]
pub struct ListOptions {
    /// List only this inbox, given by name, address or id
    #[arg(long)]
    inbox: Option<String>,
    /// The most rows to show
    #[arg(long, default_value_t = 20, value_name = "N")]
    limit: usize,
    #[command(flatten)]
    style: OutputFormat,
}

impl ListOptions {
    async fn print<T: Viewable>(
        &self,
        actor: &Actor,
        filters: &[(&str, Option<String>)],
        header: &[&str],
        row: impl Fn(&T) -> Vec<String>,
    ) -> anyhow::Result<()> {
        let inbox = match &self.inbox {
            Some(key) => Some(inbox_named(actor, key.clone()).await?.id.to_string()),
            None => None,
        };
        let mut records = Vec::new();
        let mut cursor = None;
        while records.len() < self.limit {
            let limit = Some((self.limit - records.len()).min(MAX_LIMIT).to_string());
            let common = [("inbox_id", &inbox), ("cursor", &cursor), ("limit", &limit)];
            let given = filters.iter().map(|(name, value)| (*name, value)).chain(common);
            let parameters: Vec<_> = given.filter_map(|(name, value)| Some((name, value.as_deref()?))).collect();
            let page = view::list_by::<T>(actor, &parameters).await?;
            records.extend(page.records);
            cursor = page.next_cursor;
            if cursor.is_none() {
                break;
            }
        }
        Ok(match (self.style.json, records.is_empty()) {
            (true, _) => print_json(&records),
            (_, true) => print(format_args!("No {} matches.", T::KIND)),
            _ => print_table(header, records.iter().map(row)),
        }?)
    }
}

async fn inbox_named(actor: &Actor, key: String) -> anyhow::Result<Inbox> {
    let workspace = actor.workspace()?.id;
    let found = actor.services.store.read(move |db| async move { inboxes::named(&db, &key).await }).await?;
    let found = found.into_iter().find(|inbox| inbox.workspace_id == workspace);
    found.ok_or_else(|| anyhow::anyhow!("--inbox names no inbox"))
}

/// Builds an action's input from the fields that are given, with the same validation as the API.
fn request<T: Input, const N: usize>(fields: [(&str, Option<Json>); N]) -> anyhow::Result<T> {
    let given = fields.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?)));
    Ok(input::input_of(&Json::Object(given.collect()), Mode::Create)?)
}

fn read_json(path: Option<PathBuf>) -> anyhow::Result<Option<Json>> {
    path.map(|path| {
        Json::parse(&text_file::read(&path)?).with_context(|| format!("{} is not valid JSON", path.display()))
    })
    .transpose()
}

fn format_time(time: Timestamp) -> String {
    time.in_utc("%Y-%m-%d %H:%M:%S")
}
