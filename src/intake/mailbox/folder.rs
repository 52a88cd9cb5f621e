//! What the poller needs of a folder, whichever protocol reads it.

use std::time::Duration;

use super::error::Result;
use crate::model::{AfterImport, Mailbox, MessageKey, Timestamp};
use crate::pipeline::ingest::spool::MessageSpool;
use crate::services::Services;

/// An open folder on a mail server.
pub trait Folder {
    /// What the protocol needs to download and move a message that was found.
    type Message;

    /// What has changed since the mailbox's cursor.
    async fn changes(&mut self, mailbox: &Mailbox) -> Result<Changes>;

    /// The message and the time of its arrival. `None` if it is gone.
    async fn find(&mut self, key: &MessageKey) -> Result<Option<(Self::Message, Option<Timestamp>)>>;

    async fn download<'a>(&mut self, services: &'a Services, message: &Self::Message) -> Result<Download<'a>>;

    async fn clean_up(&mut self, message: &Self::Message, action: &AfterImport) -> Result<()>;

    /// Returns when there may be new mail, or after `longest`.
    async fn wait(&mut self, longest: Duration) -> Result<()>;
}

/// One part of the changes to a folder.
#[derive(Default)]
pub struct Changes {
    /// The messages that may be new, oldest first.
    pub listed: Vec<MessageKey>,

    /// What the cursor's `link` becomes once these have been dealt with.
    pub link: Option<String>,
    pub has_more: bool,
}

/// A message as far as it was downloaded.
pub enum Download<'a> {
    Whole(MessageSpool<'a>),
    /// Holds the message's start, with its headers.
    TooLarge(Vec<u8>),
    /// The server says, in these words, that it never can hand the message over.
    Impossible(String),
}
