use axum::Json;
use http::StatusCode;
use schemars::JsonSchema;
use serde::Serialize;

use super::extract::{Key, Parameters, Payload};
use super::records::{Data, List, Reply};
use crate::actions::Actor;
use crate::actions::crud::input::Mode;
use crate::actions::crud::query;
use crate::actions::settings::{deliveries, webhooks};
use crate::model::{DeliveryId, EventId, Webhook, WebhookDelivery, WebhookId};

#[derive(Serialize, JsonSchema)]
pub struct WebhookTestAccepted {
    webhook_id: WebhookId,
    event_id: EventId,
    queued: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct ReplayAccepted {
    webhook_id: WebhookId,
    /// The delivery that is replayed.
    delivery_id: DeliveryId,
    system_event_id: EventId,
    queued: bool,
}

pub async fn test(actor: Actor, Key(key): Key) -> Reply<(StatusCode, Data<WebhookTestAccepted>)> {
    let WebhookDelivery { webhook_id, system_event_id, .. } = deliveries::ping(&actor, key).await?;
    Ok((
        StatusCode::ACCEPTED,
        Data { data: WebhookTestAccepted { webhook_id, event_id: system_event_id, queued: true } },
    ))
}

pub async fn regenerate_secret(actor: Actor, Key(key): Key, body: Payload) -> Reply<Data<Webhook>> {
    let request = body.optional(Mode::Create)?;
    Ok(Data { data: webhooks::rotate_secret(&actor, key, request).await? })
}

pub async fn list_deliveries(
    actor: Actor,
    Key(key): Key,
    parameters: Parameters,
) -> Reply<Json<List<WebhookDelivery>>> {
    Ok(Json(deliveries::list(&actor, &key, query::parse::<WebhookDelivery>(&parameters.0)?).await?.into()))
}

pub async fn get_delivery(
    actor: Actor,
    Key((webhook, delivery)): Key<(String, String)>,
) -> Reply<Data<WebhookDelivery>> {
    Ok(Data { data: deliveries::get(&actor, &webhook, &delivery).await? })
}

pub async fn replay(
    actor: Actor,
    Key((webhook, delivery)): Key<(String, String)>,
) -> Reply<(StatusCode, Data<ReplayAccepted>)> {
    let WebhookDelivery { id, webhook_id, system_event_id, .. } =
        deliveries::replay(&actor, webhook, &delivery).await?;
    Ok((
        StatusCode::ACCEPTED,
        Data { data: ReplayAccepted { webhook_id, delivery_id: id, system_event_id, queued: true } },
    ))
}
