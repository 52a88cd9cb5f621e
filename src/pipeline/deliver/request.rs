//! Builds and signs the request that a webhook gets.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_workflow::Redactor;
use http::{HeaderMap, HeaderName, HeaderValue};
use serde::Serialize;
use serde_json::json;

use super::{chat, signature};
use crate::egress::OutgoingRequest;
use crate::model::{
    Event, EventId, EventKind, JsonObject, ReceiverAuth, Timestamp, Webhook, WebhookDelivery, WebhookFormat,
    WebhookKeys, Workspace,
};

/// The JSON body that is posted to a webhook.
#[derive(Serialize)]
struct WebhookBody<'a> {
    event: EventReference,
    delivered_at: Timestamp,
    workspace: &'a Workspace,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<&'a JsonObject>,
}

/// The kind and id of the event, as a webhook's body gives them.
#[derive(Clone, Copy, Serialize)]
struct EventReference {
    slug: EventKind,
    id: EventId,
}

/// The inputs from which the signed HTTP request for one delivery is built.
pub struct WebhookRequest<'a> {
    pub webhook: &'a Webhook,
    pub keys: &'a WebhookKeys,
    pub workspace: &'a Workspace,
    pub event: &'a Event,
    pub app_url: &'a str,
    pub now: Timestamp,
}

impl WebhookRequest<'_> {
    /// Builds the request and records it on the delivery, without its `data` or `text`, which the event already holds.
    pub fn write(&self, record: &mut WebhookDelivery, redactor: &Redactor) -> anyhow::Result<OutgoingRequest> {
        let Self { webhook, keys, workspace, event, app_url, now } = *self;
        let envelope = WebhookBody {
            event: EventReference { slug: event.slug, id: event.id },
            delivered_at: now,
            workspace,
            data: None,
        };
        let (recorded_body, body) = match webhook.format {
            WebhookFormat::Json => (
                serde_json::to_string(&envelope)?,
                serde_json::to_string(&WebhookBody { data: Some(&event.payload), ..envelope })?,
            ),
            WebhookFormat::Chat => {
                (json!({"text": ""}).to_string(), json!({"text": chat::line(event, app_url, redactor)}).to_string())
            }
        };
        record.request_body = serde_json::from_str(&recorded_body)?;

        let is_previous_valid = webhook.signing_secret_previous_expires_at > Some(now);
        let previous = if is_previous_valid { keys.previous_secret.as_ref() } else { None };
        let id = event.id.to_string();
        let signature = signature::sign([&keys.signing_secret].into_iter().chain(previous), &id, now.seconds(), &body);
        let mut lines = vec![
            ("content-type".to_owned(), "application/json".to_owned()),
            ("x-kobana-event".to_owned(), event.slug.to_string()),
        ];
        for prefix in ["webhook", "x-kobana"] {
            let values =
                [("id", id.clone()), ("timestamp", now.seconds().to_string()), ("signature", signature.clone())];
            lines.extend(values.map(|(name, value)| (format!("{prefix}-{name}"), value)));
        }
        record.request_headers =
            lines.iter().map(|(name, value)| (redactor.record(name), redactor.record(value))).collect();
        if let Some((name, value)) = self.authentication() {
            record.request_headers.insert(redactor.record(&name), redactor.record(despacho_workflow::MASK));
            lines.push((name, value));
        }

        let headers = lines
            .into_iter()
            .map(|(name, value)| Ok((HeaderName::try_from(name)?, HeaderValue::from_bytes(value.as_bytes())?)));
        Ok(OutgoingRequest::post(headers.collect::<anyhow::Result<HeaderMap>>()?, body))
    }

    fn authentication(&self) -> Option<(String, String)> {
        let webhook = self.webhook;
        let credential = self.keys.credential.as_ref()?;
        let authorization = |value| Some(("authorization".to_owned(), value));
        match webhook.auth {
            ReceiverAuth::None => None,
            ReceiverAuth::Bearer => authorization(format!("Bearer {credential}")),
            ReceiverAuth::Header => Some((webhook.auth_header_key.clone()?, credential.clone())),
            ReceiverAuth::Basic => authorization(format!(
                "Basic {}",
                BASE64_STANDARD.encode(format!("{}:{credential}", webhook.auth_basic_user.as_ref()?))
            )),
        }
    }
}
