//! Purges old and deleted mail, old deliveries and backtests, and expired idempotency keys.

use std::time::Duration;

use anyhow::Context;

use crate::model::{Timestamp, Workspace};
use crate::services::Services;
use crate::store::retention::{self, PurgeDepth};
use crate::store::{Db, StoreError, Tx, discarded_files, email_search, sessions, undeliverables, workspaces};

const DELIVERIES_KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// A report quotes values of mail that may since have been deleted.
const BACKTESTS_KEPT_FOR: Duration = DELIVERIES_KEPT_FOR;

/// Purges all that has expired by `now`. Each batch is its own transaction, so that other writes can run in between.
#[tracing::instrument(level = "debug", skip_all)]
pub async fn retain(services: &Services, now: Timestamp) -> anyhow::Result<()> {
    let purged = purge_rows(services, now).await;
    // The files go even if the database has failed, since it may lack just the room that they take.
    delete_files(services).await?;
    Ok(purged?)
}

async fn purge_rows(services: &Services, now: Timestamp) -> Result<(), StoreError> {
    let store = &services.store;
    let read =
        |db: Db| async move { Ok::<_, StoreError>((workspaces::all(&db).await?, workspaces::deleted(&db).await?)) };
    let (live, deleted) = store.read(read).await?;
    for Workspace { id, .. } in deleted {
        drain(services, move |tx| async move { undeliverables::delete_before(&tx, id, now).await }).await?;
        drain(
            services,
            move |tx| async move { retention::purge_mail_before(&tx, id, now, PurgeDepth::Everything).await },
        )
        .await?;
    }
    for workspace in live {
        let Some(cutoff) = services.settings.retention.map(|period| now - period) else { break };
        let (id, keeps_since) = (workspace.id, workspace.keeps_since(now));
        drain(services, move |tx| async move { undeliverables::delete_before(&tx, id, cutoff).await }).await?;
        let purge = move |tx: Tx| async move {
            match keeps_since {
                Some(since) => retention::purge_unkept_mail(&tx, id, cutoff, since).await,
                None => retention::purge_mail_before(&tx, id, cutoff, PurgeDepth::Content).await,
            }
        };
        drain(services, purge).await?;
    }
    drain(services, |tx| async move { retention::purge_deleted_mail(&tx).await }).await?;
    drain(services, move |tx| async move { retention::delete_deliveries_before(&tx, now - DELIVERIES_KEPT_FOR).await })
        .await?;
    drain(services, move |tx| async move { retention::delete_backtests_before(&tx, now - BACKTESTS_KEPT_FOR).await })
        .await?;
    drain(services, |tx| async move { email_search::fill_in(&tx).await }).await?;
    drain(services, move |tx| async move { retention::delete_expired_keys(&tx, now).await }).await?;
    store.write(move |tx| async move { sessions::delete_expired(&tx, now).await }).await
}

/// Stops at the first file that cannot be deleted, since the store may be down. The next round begins with the others.
async fn delete_files(services: &Services) -> anyhow::Result<()> {
    loop {
        let keys = services.store.read(|db| async move { discarded_files::next(&db).await }).await?;
        if keys.is_empty() {
            return Ok(());
        }
        let mut deleted = Vec::new();
        let mut failure = None;
        for key in keys {
            match services.blobs.delete(&key).await {
                Ok(()) => deleted.push(key),
                Err(error) => {
                    failure = Some((key, error));
                    break;
                }
            }
        }
        services.store.write(move |tx| async move { discarded_files::remove(&tx, &deleted).await }).await?;
        if let Some((key, error)) = failure {
            let why = error.to_string();
            services.store.write(move |tx| async move { discarded_files::note_failure(&tx, &key, &why).await }).await?;
            return Err(error).context("the files of purged mail cannot be deleted");
        }
    }
}

async fn drain<Fut>(
    services: &Services,
    batch: impl FnOnce(Tx) -> Fut + Copy + Send + 'static,
) -> Result<(), StoreError>
where
    Fut: Future<Output = Result<bool, StoreError>> + Send + 'static,
{
    while services.store.write(batch).await? {}
    Ok(())
}
