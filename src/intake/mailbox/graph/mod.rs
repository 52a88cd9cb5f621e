//! A folder that is read through Microsoft Graph, by delta queries.

mod client;
mod folders;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use http::Method;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::json;

use self::client::{Client, Refusal, Request};
use super::error::{MailboxError, Result};
use super::folder::{Changes, Download, Folder};
use crate::model::{AfterImport, Mailbox, MessageKey, Timestamp};
use crate::oauth2;
use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::services::Services;

/// There is no `$filter` by date, because Graph then lists at most 5,000 messages and does not say so.
const FIELDS: &str = "$select=receivedDateTime,isDraft";
/// The code for a message that Exchange cannot write as MIME, such as some with S/MIME. Asking again changes nothing.
const NO_MIME: &str = "ErrorMimeContentConversionFailed";
const LIST: &str = "the list of changes";

/// A mailbox's folder at Graph, with what the last page said of its messages.
pub struct GraphFolder {
    client: Client,
    arrivals: HashMap<String, Timestamp>,
    /// The id of the folder that mail is moved to, while that works.
    destination: Option<String>,
    /// Whether the listing has begun anew since it last came to its end.
    has_started_over: bool,
}

/// One page of a delta query.
#[derive(Deserialize)]
struct Page {
    value: Vec<Item>,
    #[serde(rename = "@odata.nextLink")]
    next_link: Option<String>,
    #[serde(rename = "@odata.deltaLink")]
    delta_link: Option<String>,
}

/// A message as Graph lists it. One that has only been changed may come with nothing but its id.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    id: String,
    received_date_time: Option<Timestamp>,
    is_draft: Option<bool>,
    #[serde(rename = "@removed")]
    removed: Option<IgnoredAny>,
}

pub fn open(services: &Arc<Services>, mailbox: &Mailbox, oauth2: oauth2::Client) -> Result<GraphFolder> {
    let client = Client::new(services, mailbox, oauth2)?;
    Ok(GraphFolder { client, arrivals: HashMap::new(), destination: None, has_started_over: false })
}

impl GraphFolder {
    /// The page at the cursor or, if Graph no longer knows that link, the first of the whole folder.
    async fn page(&mut self, mailbox: &Mailbox) -> Result<Page> {
        if let Some(link) = &mailbox.cursor.link {
            match self.client.json(&Request::get(LIST, self.client.own_link(link)?)).await? {
                Ok(page) => return Ok(page),
                // Microsoft promises only some 4xx for an expired link, with codes that vary.
                Err(Refusal { status: 400 | 404 | 409 | 410, error, .. }) if !self.has_started_over => {
                    tracing::info!(mailbox = %mailbox.id, why = ?error.to_string(), "a folder is listed anew");
                    self.has_started_over = true;
                }
                Err(refusal) => return Err(refusal.into()),
            }
        }
        let folder = folders::id_of(&self.client, &mailbox.folder).await?;
        let mut url = self.client.url(&["mailFolders", &folder, "messages", "delta"]);
        url.set_query(Some(FIELDS));
        Ok(self.client.json(&Request::get(LIST, url)).await??)
    }
}

impl Folder for GraphFolder {
    type Message = String;

    async fn changes(&mut self, mailbox: &Mailbox) -> Result<Changes> {
        let Page { value: mut items, next_link, delta_link } = self.page(mailbox).await?;
        let has_more = next_link.is_some();
        let link = next_link.or(delta_link).context("the server's list of changes has no link to the next")?;
        self.client.own_link(&link)?;
        if has_more && mailbox.cursor.link.as_ref() == Some(&link) {
            return Err(MailboxError::Refused { command: LIST, why: "it gives the same page again".to_owned() });
        }
        self.has_started_over &= has_more;

        items.retain(|item| {
            item.removed.is_none() && item.is_draft != Some(true) && mailbox.wants(item.received_date_time)
        });
        items.sort_by_key(|item| item.received_date_time);
        self.arrivals = items.iter().filter_map(|item| Some((item.id.clone(), item.received_date_time?))).collect();
        let listed = items.into_iter().map(|item| MessageKey::ImmutableId(item.id)).collect();
        Ok(Changes { listed, link: Some(link), has_more })
    }

    async fn find(&mut self, key: &MessageKey) -> Result<Option<(String, Option<Timestamp>)>> {
        let MessageKey::ImmutableId(id) = key else { return Ok(None) };
        if let Some(arrived_at) = self.arrivals.remove(id) {
            return Ok(Some((id.clone(), Some(arrived_at))));
        }
        let mut url = self.client.url(&["messages", id]);
        url.set_query(Some(FIELDS));
        match self.client.json::<Item>(&Request::get("the details of a message", url)).await? {
            Ok(item) => Ok((item.is_draft != Some(true)).then(|| (id.clone(), item.received_date_time))),
            Err(Refusal { status: 404, .. }) => Ok(None),
            Err(refusal) => Err(refusal.into()),
        }
    }

    async fn download<'a>(&mut self, services: &'a Services, id: &String) -> Result<Download<'a>> {
        let request = Request::get("the download", self.client.url(&["messages", id, "$value"]));
        let mut response = match self.client.send(&request).await? {
            Ok(response) => response,
            Err(refusal) if refusal.code == NO_MIME => return Ok(Download::Impossible(refusal.error.to_string())),
            Err(refusal) => return Err(refusal.into()),
        };
        let mut spool = MessageSpool::new(services);
        let mut head = Vec::new();
        while let Some(piece) = request.next_piece(&mut response).await? {
            head.extend(piece.iter().take(despacho_mail::MAX_HEADER_BYTES - head.len()));
            match spool.push(&piece).await {
                Err(SpoolError::TooLarge(_)) => return Ok(Download::TooLarge(head)),
                outcome => outcome?,
            }
        }
        if head.is_empty() {
            return Err(MailboxError::Refused { command: request.name, why: "it gave no content".to_owned() });
        }
        Ok(Download::Whole(spool))
    }

    async fn clean_up(&mut self, id: &String, action: &AfterImport) -> Result<()> {
        let client = &self.client;
        match action {
            AfterImport::Leave => {}
            AfterImport::MarkRead => {
                let (url, body) = (client.url(&["messages", id]), Some(json!({"isRead": true})));
                client.send(&Request { name: "marking it as read", method: Method::PATCH, url, body }).await??;
            }
            AfterImport::MoveTo(path) => {
                let destination = match self.destination.take() {
                    Some(known) => known,
                    None => folders::id_of(client, path).await?,
                };
                let (url, body) = (client.url(&["messages", id, "move"]), Some(json!({"destinationId": destination})));
                client.send(&Request { name: "the move", method: Method::POST, url, body }).await??;
                self.destination = Some(destination);
            }
        }
        Ok(())
    }

    async fn wait(&mut self, longest: Duration) -> Result<()> {
        tokio::time::sleep(longest / 2).await;
        Ok(())
    }
}
