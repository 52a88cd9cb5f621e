//! Reads an IMAP folder into an inbox, for as long as this node holds the mailbox and the connection lasts.

mod connection;
mod error;
mod message;
mod progress;
mod sign_in;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use self::connection::Connection;
use self::error::ImapError;
use self::message::ImportError;
use self::progress::Progress;
use self::sign_in::Credential;
use crate::model::{AfterImport, Mailbox, Timestamp};
use crate::oauth2;
use crate::services::Services;
use crate::store::queue::Claimed;
use crate::vault::SealPurpose;

/// The longest wait between searches for new mail. It also bounds how long a dead connection goes untested.
const POLL_INTERVAL: Duration = Duration::from_secs(20);
/// When this many messages cannot be downloaded, the server is taken to be at fault and the cursor stops moving.
const MAX_DEFERRED: usize = 50;
const ATTEMPTS_BEFORE_UNDELIVERABLE: u32 = 3;

/// Reads the claimed mailbox until an error occurs, and then records the error and releases the claim.
pub async fn watch(services: Arc<Services>, claimed: Claimed<Mailbox>) -> anyhow::Result<()> {
    let mut progress = Progress::new(services.clone(), claimed);
    let Err(error) = read(&services, &mut progress).await;
    Ok(progress.fail(&error.to_string()).await?)
}

async fn read(services: &Arc<Services>, progress: &mut Progress) -> anyhow::Result<Infallible> {
    let mut connection = connect(services, progress).await?;
    progress.reset_if_renumbered(connection.uid_validity);
    loop {
        for uid in connection.search(progress.mailbox.cursor.last_uid, progress.mailbox.since).await? {
            if has_too_many_deferred(progress) {
                break;
            }
            import(services, &mut connection, progress, uid).await?;
        }
        if !has_too_many_deferred(progress) {
            progress.checked().await?;
        }
        // DeferredMessage messages are retried last, because each of them may break the connection again.
        let due = progress.due_for_retry(Timestamp::now());
        for &uid in &due {
            import(services, &mut connection, progress, uid).await?;
        }
        anyhow::ensure!(
            !has_too_many_deferred(progress),
            "the server will not hand over {MAX_DEFERRED} messages, so no more are read"
        );
        if !due.is_empty() {
            progress.checked().await?;
        }
        connection.wait(POLL_INTERVAL).await?;
    }
}

fn has_too_many_deferred(progress: &Progress) -> bool {
    progress.mailbox.cursor.deferred.len() >= MAX_DEFERRED
}

async fn connect(services: &Arc<Services>, progress: &mut Progress) -> anyhow::Result<Connection> {
    let Progress { mailbox, redactor, .. } = progress;
    let secret: String = services.vault.open(SealPurpose::Mailbox(mailbox.id), &mailbox.credential)?;
    redactor.add_secrets([&secret]);
    let Some((settings, grant)) = mailbox.oauth2.clone().zip(mailbox.grant_id) else {
        return Ok(Connection::open(&services.egress, mailbox, Credential::Password(&secret)).await?);
    };
    let client = oauth2::Client { workspace: mailbox.workspace_id, grant, settings, secret };
    let token = client.access_token(services).await?;
    redactor.add_secrets([&token]);
    let opened = Connection::open(&services.egress, mailbox, Credential::AccessToken(&token)).await;
    if let Err(ImapError::Refused { .. }) = opened {
        client.forget(services, token).await?;
    }
    Ok(opened?)
}

/// Imports one message and then moves the cursor.
/// After a crash between the two, the message is read again and recognised as the same delivery.
async fn import(
    services: &Arc<Services>,
    connection: &mut Connection,
    progress: &mut Progress,
    uid: u32,
) -> anyhow::Result<()> {
    match message::take(services, connection, &progress.mailbox, uid).await {
        Ok(is_in_inbox) => {
            let cleanup = match &progress.mailbox.after_import {
                AfterImport::MarkRead if is_in_inbox => Some(connection.mark_read(uid).await),
                AfterImport::MoveTo(folder) if is_in_inbox => Some(connection.move_to(uid, folder).await),
                _ => None,
            };
            progress.imported(uid, cleanup.as_ref()).await?;
            fail_unless_refused(cleanup.and_then(Result::err))
        }
        Err(ImportError::Server(error)) => {
            if progress.defer(uid, &error).await? == ATTEMPTS_BEFORE_UNDELIVERABLE {
                let reason =
                    format!("{}; it is tried again from time to time", progress.redactor.record(&error.to_string()));
                message::record_undeliverable(services, &progress.mailbox, uid, reason, &[], None).await?;
            }
            fail_unless_refused(Some(error))
        }
        Err(ImportError::Local(error)) => Err(error),
    }
}

fn fail_unless_refused(error: Option<ImapError>) -> anyhow::Result<()> {
    match error {
        None | Some(ImapError::Refused { .. }) => Ok(()),
        Some(error) => Err(error.into()),
    }
}
