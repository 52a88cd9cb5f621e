//! Sends requests to Microsoft Graph about one mailbox: with a token, through the address guard, and only to its host.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use bytes::Bytes;
use despacho_workflow::Redactor;
use http::header::{AUTHORIZATION, CONTENT_TYPE, RETRY_AFTER};
use http::{HeaderMap, HeaderName, HeaderValue, Method};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::timeout;
use url::Url;

use crate::egress::{self, ClientCertificate, OutgoingRequest, SendError, StreamedResponse};
use crate::intake::mailbox::error::{COMMAND_TIMEOUT, MailboxError, Result};
use crate::model::{Mailbox, MailboxTls};
use crate::oauth2;
use crate::services::Services;

/// Graph remembers neither preference, so both go with every request.
const PREFERENCES: &str = r#"IdType="ImmutableId", odata.maxpagesize=200"#;
const MAX_JSON_BYTES: usize = 16 << 20;
/// A longer wait, or one after more attempts, is stored with the mailbox, where people can see it.
const LONGEST_WAIT_IN_PLACE: Duration = Duration::from_secs(60);
const ATTEMPTS_WHEN_THROTTLED: u32 = 8;
const ATTEMPTS_WHEN_UNAVAILABLE: u32 = 3;

/// The address of a mailbox at Graph, and the OAuth2 client that may read it.
pub struct Client {
    services: Arc<Services>,
    oauth2: oauth2::Client,
    /// Ends in `/users/{username}`.
    base: Url,
}

/// One request to Graph.
pub struct Request {
    /// What an error calls it, such as "the download".
    pub name: &'static str,
    pub method: Method,
    pub url: Url,
    pub body: Option<Value>,
}

/// An answer of Graph's that is no success.
pub struct Refusal {
    pub status: u16,
    pub code: String,
    pub error: MailboxError,
}

impl Request {
    pub fn get(name: &'static str, url: Url) -> Self {
        Self { name, method: Method::GET, url, body: None }
    }

    pub async fn next_piece(&self, response: &mut StreamedResponse) -> Result<Option<Bytes>> {
        self.in_time(response.next_piece()).await
    }

    /// Each request has a connection of its own, so one that breaks or hangs is no reason not to send the next.
    async fn in_time<T>(&self, work: impl Future<Output = std::result::Result<T, SendError>>) -> Result<T> {
        let outcome = timeout(COMMAND_TIMEOUT, work).await.map_err(|late| self.failure(MailboxError::Timeout(late)))?;
        outcome.map_err(|error| self.failure(error))
    }

    fn failure(&self, why: impl ToString) -> MailboxError {
        MailboxError::Refused { command: self.name, why: why.to_string() }
    }

    async fn read_body(&self, mut response: StreamedResponse) -> Result<Vec<u8>> {
        let mut body = Vec::new();
        while let Some(piece) = self.next_piece(&mut response).await? {
            body.extend_from_slice(&piece);
            if body.len() > MAX_JSON_BYTES {
                return Err(self.failure(format!("its answer is larger than {} MiB", MAX_JSON_BYTES >> 20)));
            }
        }
        Ok(body)
    }
}

impl Client {
    pub fn new(services: &Arc<Services>, mailbox: &Mailbox, mut oauth2: oauth2::Client) -> Result<Self> {
        let server = services.egress.guard.inspect_server(&mailbox.host, mailbox.port, mailbox.tls != MailboxTls::None);
        let origin = server.map_err(SendError::from)?.url().clone();
        oauth2.settings.scope.get_or_insert_with(|| format!("https://{}/.default", mailbox.host));
        Ok(Self { services: services.clone(), oauth2, base: below(origin, &["v1.0", "users", &mailbox.username]) })
    }

    pub fn url(&self, segments: &[&str]) -> Url {
        below(self.base.clone(), segments)
    }

    /// Parses a link that Graph gave. Only its origin is checked, since Graph spells the path anew.
    pub fn own_link(&self, link: &str) -> Result<Url> {
        let url = Url::parse(link).ok().filter(|url| url.origin() == self.base.origin());
        Ok(url.context("the server gave a paging link to another host, which is not followed")?)
    }

    /// Like [`send`](Self::send), for an answer in JSON.
    pub async fn json<T: DeserializeOwned>(&self, request: &Request) -> Result<std::result::Result<T, Refusal>> {
        let body = match self.send(request).await? {
            Ok(response) => request.read_body(response).await?,
            Err(refusal) => return Ok(Err(refusal)),
        };
        serde_json::from_slice(&body).map(Ok).map_err(|_| request.failure("its answer could not be understood"))
    }

    /// Sends the request until it is neither throttled nor refused for an outdated token. Each can safely be repeated.
    pub async fn send(&self, request: &Request) -> Result<std::result::Result<StreamedResponse, Refusal>> {
        let mut has_new_token = false;
        let mut attempts = 0;
        loop {
            attempts += 1;
            let token = self.oauth2.access_token(&self.services).await?;
            let response = self.send_once(request, &token).await?;
            let asked_wait = response.headers.get(RETRY_AFTER).and_then(|value| value.to_str().ok());
            let asked_wait = asked_wait.map(egress::retry_after);
            let wait = asked_wait.unwrap_or(Duration::from_millis(500 << attempts.min(8)));
            match (response.status, asked_wait) {
                (200..300, _) => return Ok(Ok(response)),
                (401, _) if !has_new_token => {
                    self.oauth2.forget(&self.services, token).await?;
                    has_new_token = true;
                }
                (429 | 509, _) | (503, Some(_)) => {
                    if wait > LONGEST_WAIT_IN_PLACE || attempts >= ATTEMPTS_WHEN_THROTTLED {
                        return Err(MailboxError::Throttled(wait.max(LONGEST_WAIT_IN_PLACE)));
                    }
                    tokio::time::sleep(wait).await;
                }
                (502..=504, _) if attempts < ATTEMPTS_WHEN_UNAVAILABLE => {
                    tokio::time::sleep(wait.min(LONGEST_WAIT_IN_PLACE)).await;
                }
                _ => return refusal(request, response, &token).await.map(Err),
            }
        }
    }

    async fn send_once(&self, request: &Request, token: &str) -> Result<StreamedResponse> {
        let mut headers = HeaderMap::from_iter([
            (AUTHORIZATION, format!("Bearer {token}").try_into().context("the access token fits no header")?),
            (HeaderName::from_static("prefer"), HeaderValue::from_static(PREFERENCES)),
        ]);
        if request.body.is_some() {
            headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        }
        let body = request.body.as_ref().map(Value::to_string).unwrap_or_default();
        let outgoing = OutgoingRequest { method: request.method.clone(), ..OutgoingRequest::post(headers, body) };
        let egress = &self.services.egress;
        let target = egress.guard.inspect(request.url.as_str()).map_err(SendError::from)?;
        let connection = timeout(COMMAND_TIMEOUT, egress.connect(target, ClientCertificate::NONE)).await;
        let connection = connection.context("the server could not be reached in time")??;
        request.in_time(connection.send_streamed(outgoing)).await
    }
}

fn below(mut url: Url, segments: &[&str]) -> Url {
    url.path_segments_mut().expect("an HTTP URL has a path").pop_if_empty().extend(segments);
    url
}

async fn refusal(request: &Request, response: StreamedResponse, token: &str) -> Result<Refusal> {
    let status = response.status;
    let json: Value = serde_json::from_slice(&request.read_body(response).await?).unwrap_or_default();
    let said = Vec::from_iter(["code", "message"].into_iter().filter_map(|field| json["error"][field].as_str()));
    let mut redactor = Redactor::default();
    redactor.add_secrets([token]);
    let why = redactor.record(format!("{status} {}", said.join(": ")).trim_end());
    let code = json["error"]["code"].as_str().unwrap_or_default().to_owned();
    Ok(Refusal { status, code, error: request.failure(why) })
}

impl From<Refusal> for MailboxError {
    fn from(refusal: Refusal) -> Self {
        refusal.error
    }
}
