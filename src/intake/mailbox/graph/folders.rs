//! Finds a folder's id at Microsoft Graph by its name.

use serde::Deserialize;

use super::client::{Client, Request};
use crate::intake::mailbox::error::{MailboxError, Result};

/// Names that Graph takes in place of an id, in every language. The first is the same as in IMAP.
const WELL_KNOWN: [&str; 4] = ["inbox", "archive", "junkemail", "deleteditems"];
const REQUEST: &str = "the search for a folder";

/// Graph's list of folders.
#[derive(Deserialize)]
struct Folders {
    value: Vec<FolderId>,
}

/// One folder of such a list.
#[derive(Deserialize)]
struct FolderId {
    id: String,
}

/// `path` is the names that Outlook shows, with `/` between a folder and the one within it.
pub async fn id_of(client: &Client, path: &str) -> Result<String> {
    let mut names = path.trim_matches('/').split('/');
    let top = names.next().unwrap_or_default();
    let well_known = WELL_KNOWN.into_iter().find(|name| name.eq_ignore_ascii_case(top));
    let mut found = match well_known {
        Some(inbox) if inbox == WELL_KNOWN[0] => Some(inbox.to_owned()),
        _ => named(client, &["mailFolders"], top).await?.or(well_known.map(str::to_owned)),
    };
    for name in names {
        let Some(parent) = &found else { break };
        found = named(client, &["mailFolders", parent, "childFolders"], name).await?;
    }
    found.ok_or_else(|| MailboxError::Refused { command: REQUEST, why: format!("there is no folder {path}") })
}

async fn named(client: &Client, list: &[&str], name: &str) -> Result<Option<String>> {
    let filter = format!("displayName eq '{}'", name.replace('\'', "''"));
    let mut url = client.url(list);
    let filter = percent_encoding::utf8_percent_encode(&filter, percent_encoding::NON_ALPHANUMERIC);
    url.set_query(Some(&format!("$select=id&$filter={filter}")));
    let folders: Folders = client.json(&Request::get(REQUEST, url)).await??;
    Ok(folders.value.into_iter().next().map(|folder| folder.id))
}
