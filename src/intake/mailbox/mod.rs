//! Reads a mailbox's folder into an inbox, by IMAP or Microsoft Graph, for as long as this node holds the mailbox.

mod error;
mod folder;
mod graph;
mod imap;
mod message;
mod progress;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};

use self::error::{MailboxError, Result};
use self::folder::Folder;

use self::message::Taken;
use self::progress::Progress;
use crate::model::{AfterImport, Mailbox, MailboxProtocol, MessageKey, Timestamp};
use crate::oauth2;
use crate::services::Services;
use crate::store::queue::Claimed;

/// The longest wait between searches for new mail. It also bounds how long a dead connection goes untested.
const POLL_INTERVAL: Duration = Duration::from_secs(20);
/// When this many messages cannot be downloaded, the server is taken to be at fault and the cursor stops moving.
const MAX_DEFERRED: usize = 50;
const ATTEMPTS_BEFORE_UNDELIVERABLE: u32 = 3;

/// Reads the claimed mailbox until an error occurs, and then records the error and releases the claim.
pub async fn watch(services: Arc<Services>, claimed: Claimed<Mailbox>) -> anyhow::Result<()> {
    let mut progress = Progress::new(services.clone(), claimed);
    let Err(error) = open_and_read(&services, &mut progress).await;
    Ok(progress.fail(&error).await?)
}

async fn open_and_read(services: &Arc<Services>, progress: &mut Progress) -> Result<Infallible> {
    let mailbox = &progress.mailbox;
    let secret = services.vault.open_credential(mailbox).map_err(anyhow::Error::new)?;
    progress.redactor.add_secrets([&secret]);
    let client = oauth2::Client::of_mailbox(&services.vault, mailbox).map_err(anyhow::Error::new)?;
    match mailbox.protocol {
        MailboxProtocol::Imap => {
            let folder = imap::open(services, progress, &secret, client).await?;
            Poller { services, folder, progress }.read().await
        }
        MailboxProtocol::Graph => {
            let folder = graph::open(services, mailbox, client.context("Microsoft Graph needs `oauth2`")?)?;
            Poller { services, folder, progress }.read().await
        }
    }
}

/// The loop that imports what an open folder lists.
struct Poller<'a, F> {
    services: &'a Arc<Services>,
    folder: F,
    progress: &'a mut Progress,
}

impl<F: Folder> Poller<'_, F> {
    async fn read(mut self) -> Result<Infallible> {
        loop {
            if self.import_changes().await? {
                self.progress.checked().await?;
            }
            // Deferred messages are retried last, because each of them may break the connection again.
            let due = self.progress.due_for_retry(Timestamp::now());
            for key in &due {
                self.import(key).await?;
            }
            if self.has_too_many_deferred() {
                return Err(
                    anyhow!("the server will not hand over {MAX_DEFERRED} messages, so no more are read").into()
                );
            }
            if !due.is_empty() {
                self.progress.checked().await?;
            }
            self.folder.wait(POLL_INTERVAL).await?;
        }
    }

    /// Returns whether it came to the end.
    async fn import_changes(&mut self) -> Result<bool> {
        loop {
            let changes = self.folder.changes(&self.progress.mailbox).await?;

            for key in &changes.listed {
                if self.has_too_many_deferred() {
                    return Ok(false);
                }
                if self.progress.is_new(key).await? {
                    self.import(key).await?;
                }
            }
            self.progress.mailbox.cursor.link = changes.link;
            if !changes.has_more {
                return Ok(!self.has_too_many_deferred());
            }
            self.progress.save().await?;
        }
    }

    fn has_too_many_deferred(&self) -> bool {
        self.progress.mailbox.cursor.deferred.len() >= MAX_DEFERRED
    }

    /// Imports one message and then moves the cursor.
    /// After a crash between the two, the message is listed again and recognised as the same delivery.
    async fn import(&mut self, key: &MessageKey) -> Result<()> {
        let message = match message::take(self.services, &mut self.folder, &self.progress.mailbox, key).await {
            Ok(Taken::InInbox(message)) => Some(message),
            Ok(Taken::LeftOut) => None,
            Ok(Taken::NotFound) => return Ok(self.progress.not_found(key).await?),
            Err(error) if error.may_concern_one_message() => return self.defer(key, error).await,
            Err(error) => return Err(error),
        };
        let cleanup = match (message, &self.progress.mailbox.after_import) {
            (None, _) | (_, AfterImport::Leave) => None,
            (Some(message), action) => match self.folder.clean_up(&message, action).await {
                Err(error) if !error.may_concern_one_message() => return Err(error),
                outcome => Some(outcome),
            },
        };
        self.progress.imported(key, cleanup.as_ref()).await?;
        cleanup.and_then(Result::err).map_or(Ok(()), fail_unless_refused)
    }

    async fn defer(&mut self, key: &MessageKey, error: MailboxError) -> Result<()> {
        let progress = &mut self.progress;
        if progress.defer(key, &error).await? == ATTEMPTS_BEFORE_UNDELIVERABLE {
            let reason =
                format!("{}; it is tried again from time to time", progress.redactor.record(&error.to_string()));
            message::record_undeliverable(self.services, &progress.mailbox, key, reason, &[], None).await?;
        }
        fail_unless_refused(error)
    }
}

fn fail_unless_refused(error: MailboxError) -> Result<()> {
    if let MailboxError::Refused { .. } = error { Ok(()) } else { Err(error) }
}
