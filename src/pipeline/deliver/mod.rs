//! Hands an event to a webhook, at least once and always under the same id.

pub mod chat;
mod request;
pub mod signature;

use std::sync::Arc;
use std::time::Duration;

use despacho_workflow::{RecordedResponse, Redactor, Response};

use self::request::WebhookRequest;
use crate::cpu::{REDACTION_COST, run_cpu_bound};
use crate::egress::{Egress, OutgoingRequest, retry_after};
use crate::metrics::{METRICS, TimedWork};
use crate::model::{
    ActiveStatus, AuditAction, AuditEntry, DeliveryStatus, Event, RecordKind, Secret, Timestamp, Webhook,
    WebhookDelivery, WebhookKeys, Workspace, millis,
};
use crate::services::Services;
use crate::store::queue::{self, Claim, Claimed};
use crate::store::{self, Db, StoreError, Tx, audit_log, events, secrets, webhooks, workspaces};
use crate::vault::SealPurpose;

const TIMEOUT: Duration = Duration::from_secs(15);
const HOUR: u64 = 3600;
/// The seconds between one attempt and the next.
const RETRY_DELAYS: [u64; 9] = [5, 300, 1800, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 20 * HOUR, 24 * HOUR];
const MAX_RETRY_AFTER: Duration = Duration::from_secs(24 * HOUR);
const GONE: u16 = 410;

/// The records that one attempt at a webhook delivery needs.
struct DeliveryContext {
    webhook: Webhook,
    workspace: Workspace,
    event: Event,
    secrets: Vec<Secret>,
}

#[tracing::instrument(level = "debug", skip_all, fields(webhook = %claimed.job.webhook_id, event = %claimed.job.system_event_id))]
pub async fn deliver(services: Arc<Services>, claimed: Claimed<WebhookDelivery>) -> anyhow::Result<()> {
    let Claimed { job, claim, .. } = claimed;
    let wanted = job.clone();
    let Some(context) = services.store.read(move |db| async move { load_context(&db, &wanted).await }).await? else {
        return Ok(services
            .store
            .write_until_available(move |tx| async move { claim.release(&tx, None).await.map(drop) })
            .await?);
    };
    let is_retry = job.status != DeliveryStatus::Pending;
    let mut record = match is_retry {
        false => job,
        true => WebhookDelivery {
            attempt: job.attempt + 1,
            is_requested: job.is_requested,
            ..WebhookDelivery::first(&context.webhook, context.event.id)
        },
    };
    if context.webhook.status == ActiveStatus::Inactive && !record.is_requested {
        record.error = Some(Redactor::default().record("not sent: the webhook is inactive"));
    } else {
        METRICS.time(TimedWork::Delivery, attempt(&services, &context, &mut record)).await?;
    }
    record.status = if record.error.is_some() { DeliveryStatus::Failed } else { DeliveryStatus::Success };
    METRICS.deliveries.with_label_values(&[<&str>::from(record.status)]).inc();
    Ok(services
        .store
        .write_until_available(move |tx| save_attempt(tx, claim, context.webhook, record, is_retry))
        .await?)
}

/// `None` once the webhook is deleted, or if this is a retry that a replay has taken the place of.
async fn load_context(db: &Db, delivery: &WebhookDelivery) -> Result<Option<DeliveryContext>, StoreError> {
    if delivery.status != DeliveryStatus::Pending && webhooks::is_replayed(db, delivery).await? {
        return Ok(None);
    }
    let id = delivery.workspace_id;
    let found =
        store::find(db, id, delivery.webhook_id).await?.zip(store::find(db, id, delivery.system_event_id).await?);
    let Some((webhook, mut event)) = found else { return Ok(None) };
    events::complete(db, &mut event).await?;
    let mut workspace = workspaces::get(db, id).await?;
    workspaces::load_monthly_usage(db, &mut workspace).await?;
    Ok(Some(DeliveryContext { webhook, workspace, event, secrets: secrets::of_workspace(db, id).await? }))
}

async fn attempt(services: &Services, context: &DeliveryContext, record: &mut WebhookDelivery) -> anyhow::Result<()> {
    let DeliveryContext { webhook, workspace, event, secrets } = context;
    let keys: WebhookKeys = services.vault.open(SealPurpose::WebhookKeys(webhook.id), &webhook.keys)?;
    let mut redactor = services.vault.open_secrets(secrets)?.redactor();
    redactor.add_secrets(
        [&keys.signing_secret].into_iter().chain(&keys.previous_secret).chain(&keys.credential).chain(&keys.chat_url),
    );
    let started = Timestamp::now();
    let outgoing =
        WebhookRequest { webhook, keys: &keys, workspace, event, app_url: &services.settings.app_url, now: started }
            .write(record, &redactor)?;
    let outcome = post(&services.egress, keys.chat_url.as_ref().unwrap_or(&webhook.url), outgoing).await;

    let now = Timestamp::now();
    let mut asked_to_wait = Duration::ZERO;
    let error = match outcome {
        Err(error) => Some(error.to_string()),
        Ok(response) => {
            let shown = run_cpu_bound(response.body.len() * REDACTION_COST, || {
                RecordedResponse::new(&response, None, &redactor)
            });
            record.response_status = shown.status;
            record.response_headers = shown.headers;
            record.response_body = shown.body;
            asked_to_wait = response.header_values("retry-after").next().map(retry_after).unwrap_or_default();
            (!(200..300).contains(&response.status)).then(|| format!("expected status 2xx, got {}", response.status))
        }
    };
    record.duration_ms = Some(millis(now.since(started)));
    record.error = error.map(|error| redactor.record(&error));
    match (&record.error, record.response_status) {
        (None, _) => record.delivered_at = Some(now),
        (_, Some(GONE)) => {}
        _ => record.next_retry_at = pause_after(record.attempt, asked_to_wait).map(|pause| now + pause),
    }
    Ok(())
}

async fn post(egress: &Egress, url: &str, outgoing: OutgoingRequest) -> anyhow::Result<Response> {
    let exchange = async { Ok(egress.send_buffered(url, outgoing).await?) };
    tokio::time::timeout(TIMEOUT, exchange)
        .await
        .unwrap_or_else(|_| anyhow::bail!("timeout after {}ms", TIMEOUT.as_millis()))
}

/// The wait before the next attempt. `None` after the last one.
fn pause_after(attempt: u64, asked_for: Duration) -> Option<Duration> {
    let scheduled = Duration::from_secs(*RETRY_DELAYS.get(usize::try_from(attempt).ok()? - 1)?);
    Some(scheduled.mul_f64(1.0 + fastrand::f64() / 10.0).max(asked_for.min(MAX_RETRY_AFTER)))
}

async fn save_attempt(
    tx: Tx,
    claim: Claim,
    webhook: Webhook,
    mut record: WebhookDelivery,
    is_new: bool,
) -> Result<(), StoreError> {
    if !claim.release(&tx, None).await? {
        return Ok(());
    }
    record.updated_at = tx.now();
    if is_new {
        store::insert(&tx, &record).await?
    } else {
        store::update(&tx, &record).await?
    }
    if let Some(due_at) = record.next_retry_at {
        queue::schedule(&tx, &record, due_at).await?;
    }
    if record.response_status == Some(GONE) && webhooks::mark_gone(&tx, &webhook).await? {
        let entry = AuditEntry::new(
            webhook.workspace_id,
            AuditAction::Deactivated,
            RecordKind::Webhook,
            webhook.id,
            &webhook.label,
        );
        audit_log::add(&tx, entry).await?;
        tracing::warn!(webhook = %webhook.id, "a webhook was made inactive, because its receiver answered 410");
    }
    match record.status {
        DeliveryStatus::Success => webhooks::count_success(&tx, webhook.id).await,
        _ if record.duration_ms.is_some() => webhooks::count_failure(&tx, webhook.id).await,
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_attempts_span_three_days_and_a_receiver_may_ask_for_longer() {
        let pauses: Vec<u64> =
            (1..).map_while(|attempt| pause_after(attempt, Duration::ZERO)).map(|pause| pause.as_secs()).collect();
        assert!(pauses.len() == 9 && pauses[0] == 5 && (75 * HOUR..84 * HOUR).contains(&pauses.iter().sum()));
        assert_eq!(pause_after(1, Duration::from_secs(60)), Some(Duration::from_secs(60)));
        assert_eq!(pause_after(1, Duration::MAX), Some(MAX_RETRY_AFTER));
    }
}
