//! Requests an access token from an OAuth2 token endpoint (RFC 6749), through the address guard.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_workflow::{FailureCode, Redactor, Response};
use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE};
use http::{HeaderMap, HeaderValue};
use serde_json::Value;
use url::form_urlencoded::{Serializer, byte_serialize};

use super::{Egress, OutgoingRequest, SendError};
use crate::model::{OAuth2, Timestamp, TokenFailure, TokenFailureKind};

pub const DEADLINE: Duration = Duration::from_secs(15);
const UNSTATED_LIFETIME_SECONDS: u32 = 300;

/// The client settings and credentials with which an OAuth2 access token is requested.
#[derive(Clone, Copy)]
pub struct TokenRequest<'a> {
    pub client: &'a OAuth2,
    /// Empty for a public client.
    pub secret: &'a str,
    pub refresh_token: Option<&'a str>,
}

/// The tokens that an OAuth2 endpoint returned, with the access token's lifetime.
#[derive(Clone)]
pub struct IssuedTokens {
    pub access_token: String,
    pub refresh_token: Option<String>,
    pub lifetime: Duration,
}

/// The reason why no OAuth2 access token was obtained, with the credentials redacted.
#[derive(Debug, Clone, thiserror::Error)]
#[error("no OAuth2 access token: {}", .0.reason)]
pub struct TokenRequestError(pub TokenFailure);

/// The answer of a token URL that gave no token.
#[derive(Debug, thiserror::Error)]
#[error("the token URL answered {status} {why}")]
struct NoToken {
    status: u16,
    why: String,
}

impl Egress {
    pub async fn request_token(&self, request: TokenRequest<'_>) -> Result<IssuedTokens, TokenRequestError> {
        // The client's secret goes in the header first, which every server should accept. The form is tried next,
        // because some servers accept it only there.
        let exchange = async {
            let uses_header = !request.secret.is_empty();
            let mut response = self.post_buffered(&request.client.token_url, request.outgoing(uses_header)?).await?;
            if uses_header && matches!(response.status, 400 | 401) && json_of(&response)["error"] != "invalid_grant" {
                response = self.post_buffered(&request.client.token_url, request.outgoing(false)?).await?;
            }
            read(&response)
        };
        let (reason, kind) = match tokio::time::timeout(DEADLINE, exchange).await {
            Ok(Ok(issued)) => return Ok(issued),
            Ok(Err(error)) => (error.to_string(), kind_of(&error)),
            Err(_) => (format!("timeout after {}ms", DEADLINE.as_millis()), TokenFailureKind::Unreachable),
        };
        let mut redactor = Redactor::default();
        redactor.add_secrets(request.refresh_token.into_iter().chain([request.secret]));
        Err(TokenRequestError(TokenFailure { reason: redactor.record(&reason), kind, at: Timestamp::now() }))
    }
}

fn kind_of(error: &anyhow::Error) -> TokenFailureKind {
    match (error.downcast_ref().map(SendError::failure_code), error.downcast_ref()) {
        (Some(FailureCode::OutOfResources), _) => TokenFailureKind::OutOfResources,
        (Some(FailureCode::Unreachable | FailureCode::Interrupted), _)
        | (_, Some(NoToken { status: 408 | 429 | 500.., .. })) => TokenFailureKind::Unreachable,
        _ => TokenFailureKind::Refused,
    }
}

impl TokenRequest<'_> {
    fn outgoing(self, uses_header: bool) -> anyhow::Result<OutgoingRequest> {
        let mut headers = HeaderMap::from_iter([
            (CONTENT_TYPE, HeaderValue::from_static("application/x-www-form-urlencoded")),
            (ACCEPT, HeaderValue::from_static("application/json")),
        ]);
        let mut form = Serializer::new(String::new());
        form.append_pair(
            "grant_type",
            if self.refresh_token.is_some() { "refresh_token" } else { "client_credentials" },
        );
        form.extend_pairs(self.refresh_token.map(|token| ("refresh_token", token)));
        form.extend_pairs(self.client.scope.as_ref().map(|scope| ("scope", scope)));
        if uses_header {
            let pair =
                [&self.client.client_id, self.secret].map(|part| byte_serialize(part.as_bytes()).collect::<String>());
            headers.insert(AUTHORIZATION, format!("Basic {}", BASE64_STANDARD.encode(pair.join(":"))).try_into()?);
        } else {
            form.append_pair("client_id", &self.client.client_id);
            form.extend_pairs((!self.secret.is_empty()).then_some(("client_secret", self.secret)));
        }
        Ok(OutgoingRequest::post(headers, form.finish()))
    }
}

fn json_of(response: &Response) -> Value {
    serde_json::from_str(&response.body).unwrap_or_default()
}

/// Reads the endpoint's response. An error repeats only the standard's own fields, since the rest could hold a token.
fn read(response: &Response) -> anyhow::Result<IssuedTokens> {
    let json = json_of(response);
    let text = |field: &str| json[field].as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    let access_token = if (200..300).contains(&response.status) { text("access_token") } else { None };
    let Some(access_token) = access_token else {
        let said: Vec<String> = ["error", "error_description"].into_iter().filter_map(text).collect();
        let why = if said.is_empty() { "without an `access_token`".to_owned() } else { said.join(": ") };
        return Err(NoToken { status: response.status, why }.into());
    };
    let seconds = json["expires_in"].as_f64().or(text("expires_in").and_then(|seconds| seconds.parse().ok()));
    let lifetime = Duration::from_secs(seconds.map_or(UNSTATED_LIFETIME_SECONDS, |seconds| seconds as u32).into());
    Ok(IssuedTokens { access_token, refresh_token: text("refresh_token"), lifetime })
}
