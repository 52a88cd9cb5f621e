//! Asks Xero which organisations a connection reaches. Each request to Xero has to name one, and only the access token,
//! which nobody is shown, can find out their ids.

use despacho_workflow::Redactor;
use http::header::AUTHORIZATION;
use http::{HeaderMap, Method};
use serde::Deserialize;

use super::connect::Connectable;
use crate::actions::Actor;
use crate::egress::{OutgoingRequest, token};

const TOKEN_URL: &str = "https://identity.xero.com/connect/token";
const CONNECTIONS_URL: &str = "https://api.xero.com/connections";

/// One company's books at Xero.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Organisation {
    pub tenant_id: String,
    pub tenant_name: String,
}

/// Empty unless the record is connected to Xero and may go to its API. A failure is only logged, since the connection
/// itself has been made.
pub async fn organisations(actor: &Actor, record: &impl Connectable) -> Vec<Organisation> {
    let ask = async {
        let services = &actor.services;
        let may_ask = record.may_go_to(&CONNECTIONS_URL.parse()?);
        let Some(client) =
            record.client(&services.vault)?.filter(|client| may_ask && client.settings.token_url == TOKEN_URL)
        else {
            return Ok(Vec::new());
        };
        let access_token = client.access_token(services).await?;
        let headers = HeaderMap::from_iter([(AUTHORIZATION, format!("Bearer {access_token}").try_into()?)]);
        let request = OutgoingRequest { method: Method::GET, ..OutgoingRequest::post(headers, String::new()) };
        let response =
            tokio::time::timeout(token::DEADLINE, services.egress.send_buffered(CONNECTIONS_URL, request)).await??;
        let mut redactor = Redactor::default();
        redactor.add_secrets([access_token]);
        serde_json::from_str(&redactor.redact(&response.body))
            .map_err(|_| anyhow::anyhow!("it answered {} without them", response.status))
    };
    ask.await.inspect_err(|error| tracing::warn!(%error, "Xero did not list its organisations")).unwrap_or_default()
}
