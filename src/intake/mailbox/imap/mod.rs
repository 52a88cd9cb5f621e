//! A folder that is read by IMAP.

mod connection;
mod error;
mod sign_in;

use std::sync::Arc;
use std::time::Duration;

use self::connection::{Connection, MessageInfo};
use self::sign_in::Credential;
use super::error::{MailboxError, Result};
use super::folder::{Changes, Download, Folder};
use super::progress::Progress;
use crate::model::{AfterImport, Mailbox, MessageKey, Timestamp};
use crate::oauth2;
use crate::pipeline::ingest::spool::{MessageSpool, SpoolError};
use crate::services::Services;

const WINDOW_BYTES: usize = 1 << 20;
/// How much of a message's start is kept to recognise it in a later answer.
const START_BYTES: usize = 4 << 10;

/// Signs in with the client's access token or, without a client, with the password.
pub async fn open(
    services: &Arc<Services>,
    progress: &mut Progress,
    password: &str,
    client: Option<oauth2::Client>,
) -> Result<Connection> {
    let connection = match client {
        None => Connection::open(services, &progress.mailbox, Credential::Password(password)).await?,
        Some(client) => {
            let token = client.access_token(services).await?;
            progress.redactor.add_secrets([&token]);
            let opened = Connection::open(services, &progress.mailbox, Credential::AccessToken(&token)).await;
            if let Err(MailboxError::Refused { .. }) = opened {
                client.forget(services, token).await?;
            }
            opened?
        }
    };
    progress.reset_if_renumbered(connection.uid_validity);
    Ok(connection)
}

impl Folder for Connection {
    type Message = MessageInfo;

    async fn changes(&mut self, mailbox: &Mailbox) -> Result<Changes> {
        let uids = self.search(mailbox.cursor.last_uid, mailbox.since).await?;
        Ok(Changes { listed: uids.into_iter().map(MessageKey::Uid).collect(), ..Changes::default() })
    }

    async fn find(&mut self, key: &MessageKey) -> Result<Option<(MessageInfo, Option<Timestamp>)>> {
        let MessageKey::Uid(uid) = *key else { return Ok(None) };
        Ok(self.describe(uid).await?.map(|info| (info, info.arrived_at)))
    }

    async fn download<'a>(&mut self, services: &'a Services, info: &MessageInfo) -> Result<Download<'a>> {
        if info.size <= services.settings.max_message_size
            && let Some(spool) = read_whole(self, services, info).await?
        {
            return Ok(Download::Whole(spool));
        }
        Ok(Download::TooLarge(self.read(info.uid, &format!("[]<0.{}>", despacho_mail::MAX_HEADER_BYTES)).await?))
    }

    async fn clean_up(&mut self, info: &MessageInfo, action: &AfterImport) -> Result<()> {
        match action {
            AfterImport::Leave => Ok(()),
            AfterImport::MarkRead => self.mark_read(info.uid).await,
            AfterImport::MoveTo(folder) => self.move_to(info.uid, folder).await,
        }
    }

    async fn wait(&mut self, longest: Duration) -> Result<()> {
        self.wait_for_mail(longest).await
    }
}

/// `None` if the message turns out to be too large. A large one is read in windows until the data ends, since some
/// servers only estimate the size.
async fn read_whole<'a>(
    connection: &mut Connection,
    services: &'a Services,
    info: &MessageInfo,
) -> Result<Option<MessageSpool<'a>>> {
    let mut spool = MessageSpool::new(services);
    let is_small = info.size < WINDOW_BYTES as u64;
    let mut received = 0;
    let mut start = Vec::new();
    loop {
        let section = if is_small { "[]".to_owned() } else { format!("[]<{received}.{WINDOW_BYTES}>") };
        let window = connection.read(info.uid, &section).await?;
        // Exchange may ignore the range, and not every server that does so leaves it out of its answer.
        let is_whole = is_small || window.len() > WINDOW_BYTES || (received > 0 && window.starts_with(&start));
        if is_whole {
            spool = MessageSpool::new(services);
        }
        if received == 0 {
            start = window[..window.len().min(START_BYTES)].to_vec();
        }
        received += window.len();
        if received == 0 && info.size > 0 {
            return Err(MailboxError::Refused { command: "UID FETCH", why: "it gave no content".to_owned() });
        }
        match spool.push(&window).await {
            Err(SpoolError::TooLarge(_)) => return Ok(None),
            outcome => outcome?,
        }
        if is_whole || window.is_empty() || (window.len() != WINDOW_BYTES && received as u64 >= info.size) {
            return Ok(Some(spool));
        }
    }
}
