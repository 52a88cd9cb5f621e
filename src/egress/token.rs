//! Requests tokens from an OAuth2 token endpoint (RFC 6749).

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use despacho_workflow::{FailureCode, Redactor};
use http::header::{ACCEPT, AUTHORIZATION, CONTENT_TYPE};
use http::{HeaderMap, HeaderValue};
use serde_json::Value;
use url::form_urlencoded::{Serializer, byte_serialize};

use super::{ClientCertificate, Egress, OutgoingRequest, SendError};
use crate::model::{OAuth2, Timestamp, TokenFailure, TokenFailureKind};

pub const DEADLINE: Duration = Duration::from_secs(15);
const UNSTATED_LIFETIME_SECONDS: u32 = 300;

/// The client settings and credentials with which an OAuth2 access token is requested.
#[derive(Clone, Copy)]
pub struct TokenRequest<'a> {
    pub client: &'a OAuth2,
    /// Empty for a public client. It may be a key with its certificate, which [signs](assertion) and is not sent.
    pub secret: &'a str,
    pub proof: Proof<'a>,
}

/// What a client gives in exchange for tokens.
#[derive(Clone, Copy)]
pub enum Proof<'a> {
    ClientCredentials,
    RefreshToken(&'a str),
    /// `verifier` is the one of PKCE (RFC 7636).
    Code {
        code: &'a str,
        verifier: &'a str,
        redirect_uri: &'a str,
    },
}

/// Who has chosen a token URL. Only the operator's is reached without the address guard.
#[derive(Clone, Copy)]
pub enum ChosenBy {
    Workspace,
    Operator,
}

/// The tokens that an OAuth2 endpoint returned, with the access token's lifetime.
#[derive(Clone)]
pub struct IssuedTokens {
    pub access_token: String,
    pub refresh_token: Option<String>,
    pub id_token: Option<String>,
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
    has_grant_ended: bool,
}

impl Egress {
    pub async fn request_token(
        &self,
        request: TokenRequest<'_>,
        chosen_by: ChosenBy,
    ) -> Result<IssuedTokens, TokenRequestError> {
        // The client's secret goes in the header first, which every server should accept. The form is tried next,
        // because some servers accept it only there.
        let signed = assertion(request.secret, &request.client.client_id, &request.client.token_url);
        let exchange = async {
            let assertion = signed.as_ref().map_err(|why| anyhow::anyhow!("the client secret {why}"))?.as_deref();
            let post = |uses_header| async move {
                self.post_form(&request.client.token_url, request.form(uses_header, assertion)?, chosen_by).await
            };
            let uses_header = !request.secret.is_empty() && assertion.is_none();
            let (mut status, mut json) = post(uses_header).await?;
            if uses_header && matches!(status, 400 | 401) && !has_grant_ended(&json) {
                (status, json) = post(false).await?;
            }
            read(status, &json)
        };
        let (reason, kind) = match tokio::time::timeout(DEADLINE, exchange).await {
            Ok(Ok(issued)) => return Ok(issued),
            Ok(Err(error)) => (describe(&error), kind_of(&error)),
            Err(_) => (format!("timeout after {}ms", DEADLINE.as_millis()), TokenFailureKind::Unreachable),
        };
        let mut redactor = Redactor::default();
        redactor.add_secrets([request.secret]);
        redactor.add_secrets(signed.ok().flatten());
        match request.proof {
            Proof::ClientCredentials => {}
            Proof::RefreshToken(token) => redactor.add_secrets([token]),
            Proof::Code { code, verifier, .. } => redactor.add_secrets([code, verifier]),
        }
        Err(TokenRequestError(TokenFailure { reason: redactor.record(&reason), kind, at: Timestamp::now() }))
    }

    async fn post_form(
        &self,
        url: &str,
        (headers, form): (HeaderMap, String),
        chosen_by: ChosenBy,
    ) -> anyhow::Result<(u16, Value)> {
        let (status, body) = match chosen_by {
            ChosenBy::Workspace => {
                let response = self.send_buffered(url, OutgoingRequest::post(headers, form)).await?;
                (response.status, response.body)
            }
            ChosenBy::Operator => {
                let response = self.operator_client()?.post(url).headers(headers).body(form).send().await?;
                (response.status().as_u16(), response.text().await?)
            }
        };
        Ok((status, serde_json::from_str(&body).unwrap_or_default()))
    }
}

/// The operator's client keeps the cause of a failure in the error's sources, and ours in its text.
fn describe(error: &anyhow::Error) -> String {
    if error.is::<reqwest::Error>() { format!("{error:#}") } else { error.to_string() }
}

/// The signed proof that takes the place of the client's secret, if that is a key with its certificate.
/// The error is a clause that says what is wrong with them.
pub fn assertion(secret: &str, client_id: &str, token_url: &str) -> Result<Option<String>, &'static str> {
    let sign = || ClientCertificate::from_pem(secret)?.assertion(client_id, token_url);
    secret.contains("-----BEGIN").then(sign).transpose()
}

/// Whether only a person's new consent can help.
fn has_grant_ended(answer: &Value) -> bool {
    matches!(answer["error"].as_str(), Some("invalid_grant" | "interaction_required" | "consent_required"))
}

fn kind_of(error: &anyhow::Error) -> TokenFailureKind {
    match (error.downcast_ref().map(SendError::failure_code), error.downcast_ref()) {
        (Some(FailureCode::OutOfResources), _) => TokenFailureKind::OutOfResources,
        (Some(FailureCode::Unreachable | FailureCode::Interrupted), _)
        | (_, Some(NoToken { status: 408 | 429 | 500.., .. })) => TokenFailureKind::Unreachable,
        (_, Some(NoToken { has_grant_ended: true, .. })) => TokenFailureKind::GrantEnded,
        _ => TokenFailureKind::Refused,
    }
}

impl TokenRequest<'_> {
    fn form(self, uses_header: bool, assertion: Option<&str>) -> anyhow::Result<(HeaderMap, String)> {
        let mut headers = HeaderMap::from_iter([
            (CONTENT_TYPE, HeaderValue::from_static("application/x-www-form-urlencoded")),
            (ACCEPT, HeaderValue::from_static("application/json")),
        ]);
        let mut form = Serializer::new(String::new());
        match self.proof {
            Proof::ClientCredentials => form.append_pair("grant_type", "client_credentials"),
            Proof::RefreshToken(token) => {
                form.extend_pairs([("grant_type", "refresh_token"), ("refresh_token", token)])
            }
            Proof::Code { code, verifier, redirect_uri } => form.extend_pairs([
                ("grant_type", "authorization_code"),
                ("code", code),
                ("code_verifier", verifier),
                ("redirect_uri", redirect_uri),
            ]),
        };
        // A consent has settled the scope, and a provider that granted less would refuse the whole of it.
        if self.client.authorization_url.is_none() {
            form.extend_pairs(self.client.scope.as_ref().map(|scope| ("scope", scope)));
        }
        if let Some(assertion) = assertion {
            form.append_pair("client_id", &self.client.client_id);
            form.append_pair("client_assertion_type", "urn:ietf:params:oauth:client-assertion-type:jwt-bearer");
            form.append_pair("client_assertion", assertion);
        } else if uses_header {
            let pair =
                [&self.client.client_id, self.secret].map(|part| byte_serialize(part.as_bytes()).collect::<String>());
            headers.insert(AUTHORIZATION, format!("Basic {}", BASE64_STANDARD.encode(pair.join(":"))).try_into()?);
        } else {
            form.append_pair("client_id", &self.client.client_id);
            form.extend_pairs((!self.secret.is_empty()).then_some(("client_secret", self.secret)));
        }
        Ok((headers, form.finish()))
    }
}

/// Reads the endpoint's response. An error repeats only the standard's own fields, since the rest could hold a token.
fn read(status: u16, json: &Value) -> anyhow::Result<IssuedTokens> {
    let text = |field: &str| json[field].as_str().filter(|text| !text.is_empty()).map(str::to_owned);
    let access_token = if (200..300).contains(&status) { text("access_token") } else { None };
    let Some(access_token) = access_token else {
        let said: Vec<String> = ["error", "error_description"].into_iter().filter_map(text).collect();
        let why = if said.is_empty() { "without an `access_token`".to_owned() } else { said.join(": ") };
        return Err(NoToken { status, why, has_grant_ended: has_grant_ended(json) }.into());
    };
    let seconds = json["expires_in"].as_f64().or(text("expires_in").and_then(|seconds| seconds.parse().ok()));
    let lifetime = Duration::from_secs(seconds.map_or(UNSTATED_LIFETIME_SECONDS, |seconds| seconds as u32).into());
    Ok(IssuedTokens { access_token, refresh_token: text("refresh_token"), id_token: text("id_token"), lifetime })
}
