//! The handlers that test a webhook, rotate its secret, and list and replay its deliveries.

use axum::Json;
use http::StatusCode;
use schemars::JsonSchema;
use serde::Serialize;

use super::extract::{PathKey, QueryParameters, RawBody};
use super::records::{ApiResult, Data, List};
use crate::actions::Actor;
use crate::actions::crud::input::Mode;
use crate::actions::crud::query;
use crate::actions::settings::{deliveries, webhooks};
use crate::model::{DeliveryId, EventId, Webhook, WebhookDelivery, WebhookId};

/// The response that confirms that a `webhook.ping` event is queued for delivery.
#[derive(Serialize, JsonSchema)]
pub struct WebhookTestAccepted {
    webhook_id: WebhookId,
    event_id: EventId,
    queued: bool,
}

/// The response that confirms that a delivery's event is queued to be sent again.
#[derive(Serialize, JsonSchema)]
pub struct ReplayAccepted {
    webhook_id: WebhookId,
    /// The delivery that is replayed.
    delivery_id: DeliveryId,
    system_event_id: EventId,
    queued: bool,
}

pub async fn test(actor: Actor, PathKey(key): PathKey) -> ApiResult<(StatusCode, Data<WebhookTestAccepted>)> {
    let WebhookDelivery { webhook_id, system_event_id, .. } = deliveries::ping(&actor, key).await?;
    Ok((
        StatusCode::ACCEPTED,
        Data { data: WebhookTestAccepted { webhook_id, event_id: system_event_id, queued: true } },
    ))
}

pub async fn regenerate_secret(actor: Actor, PathKey(key): PathKey, body: RawBody) -> ApiResult<Data<Webhook>> {
    let request = body.optional(Mode::Create)?;
    Ok(Data { data: webhooks::rotate_secret(&actor, key, request).await? })
}

pub async fn list_deliveries(
    actor: Actor,
    PathKey(key): PathKey,
    parameters: QueryParameters,
) -> ApiResult<Json<List<WebhookDelivery>>> {
    Ok(Json(deliveries::list(&actor, &key, query::parse::<WebhookDelivery>(&parameters.0)?).await?.into()))
}

pub async fn get_delivery(
    actor: Actor,
    PathKey((webhook, delivery)): PathKey<(String, String)>,
) -> ApiResult<Data<WebhookDelivery>> {
    Ok(Data { data: deliveries::get(&actor, &webhook, &delivery).await? })
}

pub async fn replay(
    actor: Actor,
    PathKey((webhook, delivery)): PathKey<(String, String)>,
) -> ApiResult<(StatusCode, Data<ReplayAccepted>)> {
    let WebhookDelivery { id, webhook_id, system_event_id, .. } =
        deliveries::replay(&actor, webhook, &delivery).await?;
    Ok((
        StatusCode::ACCEPTED,
        Data { data: ReplayAccepted { webhook_id, delivery_id: id, system_event_id, queued: true } },
    ))
}
