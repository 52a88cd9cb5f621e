//! Makes a form submission act only once. A double click or a reload gets the first submission's response.

use std::time::Duration;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use cookie::Cookie;
use http::header::SET_COOKIE;
use http::{HeaderName, HeaderValue, StatusCode};
use serde::{Deserialize, Serialize};

use super::failure::{Failure, Page};
use crate::actions::ActionError;
use crate::actions::access::session::SESSION_LIFETIME;
use crate::actions::idempotency::{IdempotencyKey, PriorRequest};
use crate::api::error::MayHaveActed;
use crate::locale::t;
use crate::services::Services;

/// A response may show a new token or link, so it is kept far less long than the fact that the form was sent.
const RESPONSE_LIFETIME: Duration = Duration::from_secs(600);
/// How long a duplicate waits for the first submission, which may be a preview that waits for a model.
const DUPLICATE_WAIT: Duration = Duration::from_secs(120);

/// Marks a successful response to a form that changed nothing, such as a request to confirm.
#[derive(Clone)]
pub struct NothingDone;

/// The response to a form, stored so that a duplicate submission can be given the same one.
#[derive(Serialize, Deserialize)]
struct StoredResponse {
    status: u16,
    headers: Vec<(String, String)>,
    body: String,
}

/// Runs `act` unless the same form was submitted before.
/// `digest` covers the form's URL and all its fields, including the CSRF token, which differs on each page.
pub async fn once(
    services: &Services,
    digest: &str,
    is_still_signed_in: bool,
    act: impl Future<Output = Response>,
) -> Page {
    let submission_key = IdempotencyKey { services, id: format!("form {digest}") };
    let response_key = response_key(services, digest);
    // A form is refused once its session has ended, so it need not be remembered for longer than a session lasts.
    match submission_key.reserve::<bool>(digest, SESSION_LIFETIME, DUPLICATE_WAIT).await? {
        PriorRequest::None => {}
        PriorRequest::Answered(_) => {
            // A stored page may show a new token, so only a signed-in user gets it. A redirect has no body and is
            // always replayed, because it may be the response to the sign-in itself.
            let stored = response_key
                .stored_answer()
                .await?
                .filter(|stored: &StoredResponse| is_still_signed_in || stored.body.is_empty());
            return stored.map(StoredResponse::into_response).ok_or_else(sent_before);
        }
        PriorRequest::Unfinished | PriorRequest::OtherRequest => return Err(sent_before()),
    }
    let response = act.await;
    if response.extensions().get::<MayHaveActed>().is_some() {
        submission_key.finish(Some(&true)).await;
        return Ok(response);
    }
    let is_refusal = response.status().is_client_error() || response.status().is_server_error();
    if is_refusal || response.extensions().get::<NothingDone>().is_some() {
        submission_key.finish(None::<&bool>).await;
        return Ok(response);
    }
    let stored = StoredResponse::of(response).await?;
    if let Err(error) = response_key.store_answer(&stored, RESPONSE_LIFETIME).await {
        tracing::warn!(%error, "the answer to a form could not be stored");
    }
    submission_key.finish(Some(&true)).await;
    Ok(stored.into_response())
}

/// The response to an earlier submission of the form, if it began the session with this ticket. The second click on a
/// sign-in may come with the new session's cookie, for which the form's CSRF token was not issued.
pub async fn that_began_session(services: &Services, digest: &str, ticket: &str) -> Result<Option<Response>, Failure> {
    let sets_ticket = |(name, value): &(String, String)| {
        name == SET_COOKIE.as_str() && Cookie::parse(value).is_ok_and(|cookie| cookie.value() == ticket)
    };
    let stored: Option<StoredResponse> = response_key(services, digest).stored_answer().await?;
    Ok(stored.filter(|stored| stored.headers.iter().any(sets_ticket)).map(StoredResponse::into_response))
}

fn response_key<'a>(services: &'a Services, digest: &str) -> IdempotencyKey<'a> {
    IdempotencyKey { services, id: format!("answer to form {digest}") }
}

fn sent_before() -> Failure {
    Failure::new(StatusCode::CONFLICT, t("That form was sent before, and was not sent again."))
}

impl StoredResponse {
    async fn of(response: Response) -> Result<Self, ActionError> {
        let (head, body) = response.into_parts();
        let body = axum::body::to_bytes(body, usize::MAX).await.map_err(anyhow::Error::new)?;
        let headers =
            head.headers.iter().filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.into())));
        Ok(Self {
            status: head.status.as_u16(),
            headers: headers.collect(),
            body: String::from_utf8_lossy(&body).into(),
        })
    }
}

impl IntoResponse for StoredResponse {
    fn into_response(self) -> Response {
        let mut response = Response::new(Body::from(self.body));
        *response.status_mut() = StatusCode::from_u16(self.status).unwrap_or_default();
        let header = |(name, value)| Some((HeaderName::try_from(name).ok()?, HeaderValue::try_from(value).ok()?));
        response.headers_mut().extend(self.headers.into_iter().filter_map(header));
        response
    }
}
