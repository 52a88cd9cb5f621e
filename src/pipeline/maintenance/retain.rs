//! Purges old and deleted mail, old deliveries and expired idempotency keys.

use std::time::Duration;

use crate::model::Timestamp;
use crate::services::Services;
use crate::store::retention::{self, PurgeDepth};
use crate::store::{StoreError, Tx, sessions, undeliverables};

const DELIVERIES_KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);

/// Purges all that has expired by `now`. Each batch is its own transaction, so that other writes can run in between.
#[tracing::instrument(level = "debug", skip_all)]
pub async fn retain(services: &Services, now: Timestamp) -> anyhow::Result<()> {
    let store = &services.store;
    for (workspace, deleted_at) in store.read(|db| async move { retention::workspaces(&db).await }).await? {
        let by_age = services.settings.retention.map(|period| (now - period, PurgeDepth::Content));
        let purge = if deleted_at.is_some() { Some((now, PurgeDepth::Everything)) } else { by_age };
        if let Some((cutoff, depth)) = purge {
            drain(services, move |tx| async move { undeliverables::delete_before(&tx, workspace, cutoff).await })
                .await?;
            drain(services, move |tx| async move { retention::purge_mail_before(&tx, workspace, cutoff, depth).await })
                .await?;
        }
    }
    drain(services, |tx| async move { retention::purge_deleted_mail(&tx).await }).await?;
    drain(services, move |tx| async move { retention::delete_deliveries_before(&tx, now - DELIVERIES_KEPT_FOR).await })
        .await?;
    drain(services, move |tx| async move { retention::delete_expired_keys(&tx, now).await }).await?;
    store.write(move |tx| async move { sessions::delete_expired(&tx, now).await }).await?;

    loop {
        let keys = store.read(|db| async move { retention::discarded_blobs(&db).await }).await?;
        for (key,) in &keys {
            services.blobs.delete(key).await?;
        }
        if !store.write(move |tx| async move { retention::forget_blobs(&tx, &keys).await }).await? {
            return Ok(());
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
