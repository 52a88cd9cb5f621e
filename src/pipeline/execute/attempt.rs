//! Prepares and sends one step's request, from its placeholders to its outcome.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use despacho_workflow::{FailureCode, Method, RecordedRequest, Request, Run, StepInputs, StepOutcome, Unsent};
use tokio::time::{Instant, timeout_at};

use super::confine::confine;
use super::{RunContext, excerpt};
use crate::blobs::BlobError;
use crate::egress::token::TokenRequestError;
use crate::egress::{Body, CheckedUrl, ClientCertificate, OutgoingRequest, SendError};
use crate::model::{Timestamp, TokenFailureKind};
use crate::oauth2;
use crate::raw_mail::attachments::{AttachmentReader, UnreadableAttachment};
use crate::services::Services;
use crate::timeouts::TIMEOUTS;
use crate::vault::random_bytes;

/// How long a step waits for a mail store that is down, so that a short outage does not force a manual resume.
const WAIT_FOR_THE_MAIL_STORE: Duration = Duration::from_secs(120);

/// A step's request that is ready to send, having passed every check but that of its IP address.
pub struct StepAttempt<'a> {
    services: &'a Arc<Services>,
    request: Request,
    /// The access tokens that the request carries.
    tokens: Vec<(oauth2::Client, String)>,
    target: CheckedUrl,
    certificate: ClientCertificate,
    body: Body,
}

/// A step that failed before it was sent, with what is recorded about it.
pub struct RefusedStep {
    /// What would have been sent. It is empty if the placeholders did not resolve.
    pub request: RecordedRequest,
    pub outcome: StepOutcome,
}

impl<'a> StepAttempt<'a> {
    pub async fn prepare(
        services: &'a Arc<Services>,
        context: &RunContext,
        is_pinned: bool,
        run: &mut Run,
        now: Timestamp,
    ) -> Result<Self, Box<RefusedStep>> {
        let unresolved = |outcome| Box::new(RefusedStep { request: RecordedRequest::default(), outcome });
        let files =
            AttachmentReader::new(&services.blobs.retrying_for(WAIT_FOR_THE_MAIL_STORE), &context.records.email);
        let excerpt = excerpt::cut(services, context, &files, run).await.map_err(unresolved)?;
        let files = files.with_excerpt(excerpt);
        let mut step_inputs =
            StepInputs { now: now.to_string(), boundary: hex::encode(random_bytes::<16>()), ..StepInputs::default() };
        for index in run.attachments_to_load() {
            step_inputs.loaded.insert(index, files.whole(index).await.map_err(|unread| unresolved(unread.into()))?);
        }
        let refused = |request: Request, outcome| Box::new(RefusedStep { request: request.record, outcome });
        let check = |run: &Run| {
            let request = run.prepare(&step_inputs).map_err(|why| unresolved(StepOutcome::Unsent(why)))?;
            match confine(services, context, is_pinned, run, &request) {
                Ok(target) => Ok((request, target)),
                Err(refusal) => Err(refused(request, unsent(refusal.failure_code(), refusal))),
            }
        };
        // The request is first checked without its tokens, so that none is fetched for a step that cannot be sent.
        let (mut request, mut target) = check(run)?;
        let certificate = match request.client_certificate.as_deref().map(ClientCertificate::from_pem) {
            None => ClientCertificate::NONE,
            Some(Ok(certificate)) => certificate,
            Some(Err(why)) => return Err(refused(request, unsent(FailureCode::InvalidRequest, why))),
        };
        let tokens = match fetch_tokens(services, context, run, &request).await {
            Ok(tokens) => tokens,
            Err(why) => return Err(refused(request, unsent(token_failure_code(&why), format!("{why:#}")))),
        };
        if !tokens.is_empty() {
            (request, target) = check(run)?;
        }
        match files.body(std::mem::take(&mut request.body)).await {
            Ok(body) => Ok(Self { services, request, tokens, target, certificate, body }),
            Err(unread) => Err(refused(request, unread.into())),
        }
    }

    pub fn request(&self) -> &Request {
        &self.request
    }

    /// `may_send` is awaited between connecting and sending. If it says no, nothing is sent and there is no outcome.
    pub async fn send(self, may_send: impl Future<Output = bool>) -> Option<StepOutcome> {
        let Self { services, request, tokens, target, certificate, body } = self;
        let limit = request.timeout.unwrap_or(TIMEOUTS.step);
        let deadline = Instant::now() + limit;
        let timeout = || format!("timeout after {}ms", limit.as_millis());
        let ready = async {
            let connection = services.egress.connect(target, certificate).await?;
            Ok::<_, SendError>(may_send.await.then_some(connection))
        };
        let connection = match timeout_at(deadline, ready).await {
            Ok(Ok(connection)) => connection?,
            Ok(Err(fault)) => return Some(unsent(fault.failure_code(), fault)),
            Err(_) => return Some(unsent(FailureCode::Unreachable, timeout())),
        };
        let outgoing = OutgoingRequest {
            method: http_method(request.method),
            headers: request.headers,
            body,
            content_length: request.content_length,
        };
        let mut status = None;
        let (error, code) = match timeout_at(deadline, connection.send(outgoing, &mut status)).await {
            Ok(Ok(response)) => {
                if response.status == http::StatusCode::UNAUTHORIZED {
                    forget_tokens(services, tokens).await;
                }
                return Some(StepOutcome::Answered(response));
            }
            Ok(Err(fault)) => (fault.to_string(), fault.failure_code()),
            Err(_) => (timeout(), FailureCode::Interrupted),
        };
        Some(StepOutcome::Failed { error, code, status })
    }
}

async fn fetch_tokens(
    services: &Arc<Services>,
    context: &RunContext,
    run: &mut Run,
    request: &Request,
) -> anyhow::Result<Vec<(oauth2::Client, String)>> {
    let mut tokens = Vec::new();
    for key in &request.secrets_used {
        let Some(client) = context.client(services, key)? else { continue };
        let token = client.access_token(services).await.with_context(|| format!("secret `{key}`"))?;
        run.set_access_token(key, &token);
        tokens.push((client, token));
    }
    Ok(tokens)
}

/// A token URL that is down is waited out like any other destination. One that refuses the client needs a person.
fn token_failure_code(error: &anyhow::Error) -> FailureCode {
    match error.downcast_ref::<TokenRequestError>().map(|error| error.0.kind) {
        Some(TokenFailureKind::Unreachable) => FailureCode::Unreachable,
        Some(TokenFailureKind::OutOfResources) => FailureCode::OutOfResources,
        Some(TokenFailureKind::Refused | TokenFailureKind::GrantEnded) | None => FailureCode::TokenUnavailable,
    }
}

/// Drops access tokens that a destination has refused, so that the next step asks for new ones.
async fn forget_tokens(services: &Arc<Services>, tokens: Vec<(oauth2::Client, String)>) {
    for (client, token) in tokens {
        if let Err(error) = client.forget(services, token).await {
            tracing::warn!(%error, "a refused access token is still cached");
        }
    }
}

fn unsent(code: FailureCode, why: impl ToString) -> StepOutcome {
    StepOutcome::Failed { error: why.to_string(), code, status: None }
}

impl From<UnreadableAttachment> for StepOutcome {
    fn from(unread: UnreadableAttachment) -> Self {
        match unread.cause {
            BlobError::Gone => Self::Unsent(Unsent::AttachmentGone(unread.index)),
            BlobError::Damaged => unsent(FailureCode::AttachmentLost, unread),
            BlobError::Unavailable(_) => unsent(FailureCode::MailStoreUnavailable, unread),
        }
    }
}

fn http_method(method: Method) -> http::Method {
    match method {
        Method::Get => http::Method::GET,
        Method::Post => http::Method::POST,
        Method::Put => http::Method::PUT,
        Method::Patch => http::Method::PATCH,
        Method::Delete => http::Method::DELETE,
    }
}
