//! One submission of a form acts once. A double click or a reload gets the first one's answer.

use std::time::Duration;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use http::{HeaderName, HeaderValue, StatusCode};
use serde::{Deserialize, Serialize};

use super::failure::{Failure, Page};
use super::locale::t;
use crate::actions::ActionError;
use crate::actions::access::sign_in::SESSION_LIFETIME;
use crate::actions::idempotency::{IdempotencyKey, PriorRequest};
use crate::api::error::MayHaveActed;
use crate::services::Services;

/// An answer may show a new token or link, so it is kept far less long than the fact that the form was sent.
const ANSWER_KEPT_FOR: Duration = Duration::from_secs(600);
/// A preview waits for a model.
const WAIT_FOR_THE_FIRST: Duration = Duration::from_secs(120);

/// Marks the answer to a form that changed nothing although it was not refused, such as a request to confirm.
#[derive(Clone)]
pub struct NothingDone;

#[derive(Serialize, Deserialize)]
struct Answer {
    status: u16,
    headers: Vec<(String, String)>,
    body: String,
}

/// `digest` is of the form's address and all its fields, among which is its page's own key.
pub async fn once(
    services: &Services,
    digest: &str,
    is_still_a_member: bool,
    act: impl Future<Output = Response>,
) -> Page {
    let sent = IdempotencyKey { services, id: format!("form {digest}") };
    let answered = IdempotencyKey { services, id: format!("answer to form {digest}") };
    // A form is refused once its sign-in has ended, so it need not be remembered for longer.
    match sent.reserve::<bool>(digest, SESSION_LIFETIME, WAIT_FOR_THE_FIRST).await? {
        PriorRequest::None => {}
        PriorRequest::Answered(_) => {
            // A page may show a new token, so it is not for someone who has signed out. A redirect may be the sign-in.
            let answer = answered.kept().await?.filter(|answer: &Answer| is_still_a_member || answer.body.is_empty());
            return answer.map(Answer::into_response).ok_or_else(sent_before);
        }
        PriorRequest::Unfinished | PriorRequest::OtherRequest => return Err(sent_before()),
    }
    let response = act.await;
    if response.extensions().get::<MayHaveActed>().is_some() {
        sent.settle(Some(&true)).await;
        return Ok(response);
    }
    let is_refusal = response.status().is_client_error() || response.status().is_server_error();
    if is_refusal || response.extensions().get::<NothingDone>().is_some() {
        sent.settle(None::<&bool>).await;
        return Ok(response);
    }
    let answer = Answer::of(response).await?;
    if let Err(error) = answered.keep(&answer, ANSWER_KEPT_FOR).await {
        tracing::warn!(%error, "the answer to a form could not be stored");
    }
    sent.settle(Some(&true)).await;
    Ok(answer.into_response())
}

fn sent_before() -> Failure {
    Failure::new(StatusCode::CONFLICT, t("That form was sent before, and was not sent again."))
}

impl Answer {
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

impl IntoResponse for Answer {
    fn into_response(self) -> Response {
        let mut response = Response::new(Body::from(self.body));
        *response.status_mut() = StatusCode::from_u16(self.status).unwrap_or_default();
        let header = |(name, value)| Some((HeaderName::try_from(name).ok()?, HeaderValue::try_from(value).ok()?));
        response.headers_mut().extend(self.headers.into_iter().filter_map(header));
        response
    }
}
