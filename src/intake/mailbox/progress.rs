//! Stores a mailbox's cursor and health, but only while this node holds the claim on it.

use std::sync::Arc;
use std::time::Duration;

use despacho_workflow::Redactor;
use serde_json::json;

use super::error::MailboxError;
use crate::model::{
    DeferredMessage, EventData, EventKind, FolderCursor, Mailbox, MailboxStatus, MessageKey, Timestamp,
};
use crate::services::Services;
use crate::store::queue::{Claim, Claimed};
use crate::store::{StoreError, Tx, events, inboxes, mailboxes};

/// A mailbox is marked as failing after this many failures in a row, since fewer may be just a server's restart.
const FAILURES_BEFORE_ALARM: u32 = 4;
const MAX_RECONNECT_DELAY: Duration = Duration::from_secs(300);
const MAX_DEFERRAL: Duration = Duration::from_secs(3600);
/// The longest wait that a server is granted. Once mail has been kept back for so long, each further wait is a failure.
const MAX_WAIT: Duration = Duration::from_secs(3600);

/// A claimed mailbox with its cursor and health, which are saved as its messages are read.
pub struct Progress {
    services: Arc<Services>,
    claim: Claim,
    pub mailbox: Mailbox,
    /// Removes the mailbox's credentials from error texts, because a server may repeat them.
    pub redactor: Redactor,
}

impl Progress {
    pub fn new(services: Arc<Services>, Claimed { job, claim, .. }: Claimed<Mailbox>) -> Self {
        Self { services, claim, mailbox: job, redactor: Redactor::default() }
    }

    /// Resets the cursor if the folder's UIDVALIDITY has changed, because the old UIDs then mean nothing.
    pub fn reset_if_renumbered(&mut self, uid_validity: u32) {
        if self.mailbox.cursor.uid_validity != uid_validity {
            self.mailbox.cursor = FolderCursor { uid_validity, ..FolderCursor::default() };
        }
    }

    /// The deferred messages that are due for another attempt, earliest first.
    pub fn due_for_retry(&self, now: Timestamp) -> Vec<MessageKey> {
        let mut due: Vec<&DeferredMessage> =
            self.mailbox.cursor.deferred.iter().filter(|each| each.due_at <= now).collect();
        due.sort_by_key(|each| each.due_at);
        due.iter().map(|each| each.key.clone()).collect()
    }

    /// Whether a message that the folder lists is new: it neither waits for another attempt nor has been dealt with.
    pub async fn is_new(&self, key: &MessageKey) -> Result<bool, StoreError> {
        if self.mailbox.cursor.deferred.iter().any(|each| each.key == *key) {
            return Ok(false);
        }
        let (mailbox, MessageKey::ImmutableId(id)) = (self.mailbox.id, key.clone()) else { return Ok(true) };
        Ok(!self.services.store.read(move |db| async move { mailboxes::is_finished(&db, mailbox, id).await }).await?)
    }

    /// Moves the cursor past a message. `cleanup` is the outcome of the `after_import` action, if that ran.
    pub async fn imported(
        &mut self,
        key: &MessageKey,
        cleanup: Option<&Result<(), MailboxError>>,
    ) -> anyhow::Result<()> {
        self.advance_past(key);
        if let Some(outcome) = cleanup {
            let refusal = outcome.as_ref().err().map(|error| format!("`after_import` failed: {error}"));
            self.mailbox.cursor.refusal = refusal.map(|refusal| self.redactor.record(&refusal));
        }
        self.save_with(Some(key.clone())).await
    }

    /// Moves the cursor past a message that is gone. It is still imported if the server lists it again.
    pub async fn not_found(&mut self, key: &MessageKey) -> anyhow::Result<()> {
        self.advance_past(key);
        self.save().await
    }

    /// Schedules another attempt at a message, and returns how often the message has failed.
    pub async fn defer(&mut self, key: &MessageKey, error: &MailboxError) -> anyhow::Result<u32> {
        let attempts = self.advance_past(key).map_or(1, |earlier| earlier.attempts.saturating_add(1));
        let error = self.redactor.record(&format!("the message with {key} could not be read: {error}"));
        let due_at = Timestamp::now() + backoff(attempts, MAX_DEFERRAL);
        self.mailbox.cursor.deferred.push(DeferredMessage { key: key.clone(), attempts, due_at, error });
        self.save().await.map(|()| attempts)
    }

    /// Records that the folder has been read to its end, which makes the mailbox healthy again.
    pub async fn checked(&mut self) -> anyhow::Result<()> {
        let mailbox = &mut self.mailbox;
        mailbox.status = MailboxStatus::Active;
        mailbox.failures = 0;
        mailbox.last_checked_at = Some(Timestamp::now());
        mailbox.last_error =
            mailbox.cursor.deferred.last().map(|each| each.error.clone()).or(mailbox.cursor.refusal.clone());
        self.save().await
    }

    /// Records a failure and releases the claim, so that the mailbox is tried again after a backoff. Having to
    /// wait is no failure until it has gone on for long.
    pub async fn fail(self, error: &MailboxError) -> Result<(), StoreError> {
        let Self { services, claim, mut mailbox, redactor } = self;
        let why = redactor.record(&error.to_string());
        tracing::warn!(mailbox = %mailbox.id, why = ?&*why, "a mailbox could not be read");
        let asked_wait = error.wait();
        let last_good = mailbox.last_checked_at.unwrap_or(mailbox.updated_at).max(mailbox.updated_at);
        let is_failure = asked_wait.is_none() || last_good + MAX_WAIT < Timestamp::now();
        mailbox.failures = mailbox.failures.saturating_add(is_failure.into());
        mailbox.last_error = Some(why);
        let wait = backoff(mailbox.failures, MAX_RECONNECT_DELAY).max(asked_wait.unwrap_or_default().min(MAX_WAIT));
        let release_claim = move |tx: Tx| async move {
            if !claim.release(&tx, Some(tx.now() + wait)).await? {
                return Ok(());
            }
            if is_failure && mailbox.failures == FAILURES_BEFORE_ALARM {
                mailbox.status = MailboxStatus::Failing;
                let inbox = inboxes::even_if_deleted(&tx, mailbox.workspace_id, mailbox.inbox_id).await?;
                let extra = json!({"mailbox": mailbox});
                let event_data = EventData { inbox: Some(&inbox), extra: Some(&extra), ..EventData::default() };
                events::emit(&tx, mailbox.workspace_id, EventKind::MailboxFailing, event_data).await?;
            }
            mailboxes::save_progress(&tx, &mailbox).await
        };
        services.store.write_until_available(release_claim).await
    }

    fn advance_past(&mut self, key: &MessageKey) -> Option<DeferredMessage> {
        let cursor = &mut self.mailbox.cursor;
        if let MessageKey::Uid(uid) = *key {
            cursor.last_uid = cursor.last_uid.max(uid);
        }
        cursor.deferred.extract_if(.., |each| each.key == *key).next()
    }

    pub async fn save(&self) -> anyhow::Result<()> {
        self.save_with(None).await
    }

    async fn save_with(&self, finished: Option<MessageKey>) -> anyhow::Result<()> {
        let claim = self.claim.clone();
        let mailbox = self.mailbox.clone();
        let save = move |tx: Tx| async move {
            let is_ours = claim.renew(&tx).await?;
            if is_ours {
                mailboxes::save_progress(&tx, &mailbox).await?;
                if let Some(MessageKey::ImmutableId(id)) = finished {
                    mailboxes::add_finished(&tx, mailbox.id, id).await?;
                }
            }
            Ok::<_, StoreError>(is_ours)
        };
        anyhow::ensure!(self.services.store.write(save).await?, "the mailbox was changed, or another node has it");
        Ok(())
    }
}

fn backoff(failures: u32, longest: Duration) -> Duration {
    Duration::from_millis(500 << failures.min(20)).min(longest)
}
