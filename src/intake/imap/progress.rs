//! A mailbox's cursor and health, stored only while this node still holds it.

use std::sync::Arc;
use std::time::Duration;

use despacho_workflow::Redactor;
use serde_json::json;

use super::error::ImapError;
use crate::model::{Deferred, EventData, EventKind, FolderCursor, Mailbox, MailboxStatus, Timestamp};
use crate::services::Services;
use crate::store::queue::{Claim, Claimed};
use crate::store::{StoreError, Tx, events, inboxes, mailboxes};

/// Fewer are a server's restart.
const FAILURES_BEFORE_ALARM: u32 = 4;
const LONGEST_PAUSE: Duration = Duration::from_secs(300);
const LONGEST_DEFERRAL: Duration = Duration::from_secs(3600);

pub struct Progress {
    services: Arc<Services>,
    claim: Claim,
    pub mailbox: Mailbox,
    /// Knows the mailbox's credentials, which a server may repeat.
    pub redactor: Redactor,
}

impl Progress {
    pub fn new(services: Arc<Services>, Claimed { job, claim }: Claimed<Mailbox>) -> Self {
        Self { services, claim, mailbox: job, redactor: Redactor::default() }
    }

    /// Under another UIDVALIDITY the old numbers mean nothing.
    pub fn follow(&mut self, uid_validity: u32) {
        if self.mailbox.cursor.uid_validity != uid_validity {
            self.mailbox.cursor = FolderCursor { uid_validity, ..FolderCursor::default() };
        }
    }

    pub fn due_again(&self, now: Timestamp) -> Vec<u32> {
        let mut due: Vec<&Deferred> = self.mailbox.cursor.deferred.iter().filter(|each| each.due_at <= now).collect();
        due.sort_by_key(|each| each.due_at);
        due.iter().map(|each| each.uid).collect()
    }

    /// `tidied` is the outcome of `after_import`, if there was one.
    pub async fn imported(&mut self, uid: u32, tidied: Option<&Result<(), ImapError>>) -> anyhow::Result<()> {
        self.pass(uid);
        if let Some(outcome) = tidied {
            let refusal = outcome.as_ref().err().map(|error| format!("`after_import` failed: {error}"));
            self.mailbox.cursor.refusal = refusal.map(|refusal| self.redactor.record(&refusal));
        }
        self.save().await
    }

    /// Returns how often that message has failed.
    pub async fn defer(&mut self, uid: u32, error: &ImapError) -> anyhow::Result<u32> {
        let attempts = self.pass(uid).map_or(1, |earlier| earlier.attempts.saturating_add(1));
        let error = self.redactor.record(&format!("the message with UID {uid} could not be read: {error}"));
        let due_at = Timestamp::now() + backoff(attempts, LONGEST_DEFERRAL);
        self.mailbox.cursor.deferred.push(Deferred { uid, attempts, due_at, error });
        self.save().await.map(|()| attempts)
    }

    /// The folder has been read to its end.
    pub async fn checked(&mut self) -> anyhow::Result<()> {
        let mailbox = &mut self.mailbox;
        (mailbox.status, mailbox.failures, mailbox.last_checked_at) =
            (MailboxStatus::Active, 0, Some(Timestamp::now()));
        mailbox.last_error =
            mailbox.cursor.deferred.last().map(|each| each.error.clone()).or(mailbox.cursor.refusal.clone());
        self.save().await
    }

    /// Gives the mailbox up, to be tried again later.
    pub async fn fail(self, why: &str) -> Result<(), StoreError> {
        let Self { services, claim, mut mailbox, redactor } = self;
        let why = redactor.record(why);
        tracing::warn!(mailbox = %mailbox.id, why = ?&*why, "a mailbox could not be read");
        (mailbox.failures, mailbox.last_error) = (mailbox.failures.saturating_add(1), Some(why));
        let give_up = move |tx: Tx| async move {
            if !claim.release(&tx, Some(tx.now() + backoff(mailbox.failures, LONGEST_PAUSE))).await? {
                return Ok(());
            }
            if mailbox.failures == FAILURES_BEFORE_ALARM {
                mailbox.status = MailboxStatus::Failing;
                let inbox = inboxes::even_if_deleted(&tx, mailbox.workspace_id, mailbox.inbox_id).await?;
                let extra = json!({"mailbox": mailbox});
                let event_data = EventData { inbox: Some(&inbox), extra: Some(&extra), ..EventData::default() };
                events::emit(&tx, mailbox.workspace_id, EventKind::MailboxFailing, event_data).await?;
            }
            mailboxes::save_progress(&tx, &mailbox).await
        };
        services.store.write_until_available(give_up).await
    }

    fn pass(&mut self, uid: u32) -> Option<Deferred> {
        let cursor = &mut self.mailbox.cursor;
        cursor.last_uid = cursor.last_uid.max(uid);
        cursor.deferred.extract_if(.., |each| each.uid == uid).next()
    }

    async fn save(&self) -> anyhow::Result<()> {
        let (claim, mailbox) = (self.claim.clone(), self.mailbox.clone());
        let save = move |tx: Tx| async move {
            let is_ours = claim.renew(&tx).await?;
            if is_ours {
                mailboxes::save_progress(&tx, &mailbox).await?;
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
