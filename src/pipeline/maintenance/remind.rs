//! Queues a daily reminder to each chat webhook of what still needs a person.

use std::time::Duration;

use serde_json::json;

use crate::model::{EventData, EventKind, WebhookDelivery};
use crate::store::{StoreError, Tx, events, overview, webhooks};

const EVERY: Duration = Duration::from_secs(24 * 3600);

pub async fn remind(tx: Tx) -> Result<(), StoreError> {
    for webhook in webhooks::claim_reminders(&tx, tx.now() - EVERY).await? {
        let attention = overview::attention(&tx, webhook.workspace_id).await?;
        if attention.0.is_empty() {
            continue;
        }
        let counts: serde_json::Map<_, _> =
            attention.0.iter().map(|(kind, count)| (kind.to_string(), json!(count))).collect();
        let event_data = EventData { extra: Some(&json!({"attention": counts})), ..EventData::default() };
        let event = events::record(&tx, webhook.workspace_id, EventKind::WorkspaceReminder, event_data).await?;
        webhooks::enqueue(&tx, &WebhookDelivery::first(&webhook, event)).await?;
    }
    Ok(())
}
