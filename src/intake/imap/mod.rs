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
use self::message::Failure;
use self::progress::Progress;
use self::sign_in::Credential;
use crate::model::{AfterImport, Mailbox, Timestamp};
use crate::oauth2;
use crate::services::Services;
use crate::store::queue::Claimed;
use crate::vault::SealPurpose;

/// Also how soon a connection that has died in silence is put to the test.
const LOOK_EVERY: Duration = Duration::from_secs(20);
/// With this many messages that the server will not hand over, the fault is the server's, and the cursor waits.
const MAX_DEFERRED: usize = 50;
const ATTEMPTS_BEFORE_NOTICE: u32 = 3;

pub async fn watch(services: Arc<Services>, claimed: Claimed<Mailbox>) -> anyhow::Result<()> {
    let mut progress = Progress::new(services.clone(), claimed);
    let Err(error) = read(&services, &mut progress).await;
    Ok(progress.fail(&error.to_string()).await?)
}

async fn read(services: &Arc<Services>, progress: &mut Progress) -> anyhow::Result<Infallible> {
    let mut connection = connect(services, progress).await?;
    progress.follow(connection.uid_validity);
    loop {
        for uid in connection.search(progress.mailbox.cursor.last_uid, progress.mailbox.since).await? {
            if is_clogged(progress) {
                break;
            }
            import(services, &mut connection, progress, uid).await?;
        }
        if !is_clogged(progress) {
            progress.checked().await?;
        }
        // Last, since each of these may end the connection again.
        let due = progress.due_again(Timestamp::now());
        for &uid in &due {
            import(services, &mut connection, progress, uid).await?;
        }
        anyhow::ensure!(
            !is_clogged(progress),
            "the server will not hand over {MAX_DEFERRED} messages, so no more are read"
        );
        if !due.is_empty() {
            progress.checked().await?;
        }
        connection.wait(LOOK_EVERY).await?;
    }
}

fn is_clogged(progress: &Progress) -> bool {
    progress.mailbox.cursor.deferred.len() >= MAX_DEFERRED
}

async fn connect(services: &Arc<Services>, progress: &mut Progress) -> anyhow::Result<Connection> {
    let Progress { mailbox, redactor, .. } = progress;
    let secret: String = services.vault.open(SealPurpose::Mailbox(mailbox.id), &mailbox.credential)?;
    redactor.learn([&secret]);
    let Some((settings, grant)) = mailbox.oauth2.clone().zip(mailbox.grant_id) else {
        return Ok(Connection::open(&services.egress, mailbox, Credential::Password(&secret)).await?);
    };
    let client = oauth2::Client { workspace: mailbox.workspace_id, grant, settings, secret };
    let token = client.access_token(services).await?;
    redactor.learn([&token]);
    let opened = Connection::open(&services.egress, mailbox, Credential::AccessToken(&token)).await;
    if let Err(ImapError::Refused { .. }) = opened {
        client.forget(services, token).await?;
    }
    Ok(opened?)
}

/// The cursor moves last. A crash before that brings the message again, and it is known as the same delivery.
async fn import(
    services: &Arc<Services>,
    connection: &mut Connection,
    progress: &mut Progress,
    uid: u32,
) -> anyhow::Result<()> {
    match message::take(services, connection, &progress.mailbox, uid).await {
        Ok(is_in_inbox) => {
            let tidied = match &progress.mailbox.after_import {
                AfterImport::MarkRead if is_in_inbox => Some(connection.mark_read(uid).await),
                AfterImport::MoveTo(folder) if is_in_inbox => Some(connection.move_to(uid, folder).await),
                _ => None,
            };
            progress.imported(uid, tidied.as_ref()).await?;
            go_on_after(tidied.and_then(Result::err))
        }
        Err(Failure::Server(error)) => {
            if progress.defer(uid, &error).await? == ATTEMPTS_BEFORE_NOTICE {
                let reason =
                    format!("{}; it is tried again from time to time", progress.redactor.record(&error.to_string()));
                message::give_notice(services, &progress.mailbox, uid, reason, &[], None).await?;
            }
            go_on_after(Some(error))
        }
        Err(Failure::Own(error)) => Err(error),
    }
}

fn go_on_after(error: Option<ImapError>) -> anyhow::Result<()> {
    error.filter(|error| !matches!(error, ImapError::Refused { .. })).map_or(Ok(()), |error| Err(error.into()))
}
