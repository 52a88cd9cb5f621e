//! `X-Idempotency-Key`: a repeated call gets the first answer and does nothing.

use std::sync::LazyLock;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use http::{StatusCode, header};
use regex::Regex;
use serde::{Deserialize, Serialize};

use super::error::{ApiError, Code, MayHaveActed};
use super::extract::Payload;
use crate::actions::idempotency::{IdempotencyKey, PriorRequest};
use crate::actions::{ActionError, Actor, Invalid};
use crate::auth::Resource;
use crate::vault::sha256_hex;

pub const HEADER: &str = "x-idempotency-key";
pub const KEY_PATTERN: &str = "^[A-Za-z0-9_:.-]{8,255}$";
const KEPT_FOR: Duration = Duration::from_secs(24 * 3600);
const WAIT_FOR_THE_FIRST_CALL: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
struct Answer {
    status: u16,
    body: String,
}

pub async fn once(State(resource): State<Resource>, request: Request, next: Next) -> Result<Response, ApiError> {
    let (Some(key), Some(actor)) = (request.headers().get(HEADER), request.extensions().get::<Actor>().cloned()) else {
        return Ok(next.run(request).await);
    };
    let key = key
        .to_str()
        .ok()
        .filter(|key| is_key(key))
        .ok_or_else(|| Invalid::field(HEADER, format!("must match {KEY_PATTERN}")))?;
    // Creating a workspace changes which one is implied, so those keys belong to the token's reach.
    let owner = if resource == Resource::Workspaces { actor.principal.workspace } else { Some(actor.workspace()?.id) };
    let id = format!("{} {key}", owner.map(|id| id.to_string()).unwrap_or_default());
    let (head, body) = request.into_parts();
    let Payload(body) = Payload::read(body).await?;
    let described =
        [format!("{} {} {}\n", head.method, head.uri, actor.principal.is_system).as_bytes(), &body].concat();
    let digest = sha256_hex(described);

    // In a task of its own, so that a client that hangs up cannot leave the key without an answer.
    let task = actor.services.background_tasks.clone().spawn(async move {
        let key = IdempotencyKey { services: &actor.services, id };
        match key.reserve(&digest, KEPT_FOR, WAIT_FOR_THE_FIRST_CALL).await? {
            PriorRequest::None => remember(&key, next.run(Request::from_parts(head, body.into())).await).await,
            PriorRequest::Answered(Answer { status, body }) => {
                let headers = [(header::CONTENT_TYPE.as_str(), "application/json"), ("x-idempotent-replay", "true")];
                Ok((StatusCode::from_u16(status).map_err(internal)?, headers, body).into_response())
            }
            PriorRequest::Unfinished => Err(ApiError::new(
                Code::Conflict,
                "the first call with that key has not finished, and may have had its effect",
            )),
            PriorRequest::OtherRequest => {
                Err(ApiError::new(Code::IdempotencyKeyReused, "that key was used for another request"))
            }
        }
    });
    task.await.map_err(internal)?
}

fn is_key(key: &str) -> bool {
    static KEY: LazyLock<Regex> = LazyLock::new(|| Regex::new(KEY_PATTERN).expect("the pattern is valid"));
    KEY.is_match(key)
}

/// A refusal did nothing, so it frees the key.
async fn remember(key: &IdempotencyKey<'_>, response: Response) -> Result<Response, ApiError> {
    if response.extensions().get::<MayHaveActed>().is_some() {
        return Ok(response);
    }
    let (head, body) = response.into_parts();
    let body = axum::body::to_bytes(body, usize::MAX).await.map_err(internal)?;
    let answer = Answer { status: head.status.as_u16(), body: String::from_utf8_lossy(&body).into_owned() };
    key.settle(head.status.is_success().then_some(&answer)).await;
    Ok(Response::from_parts(head, Body::from(body)))
}

fn internal(error: impl Into<anyhow::Error>) -> ApiError {
    ActionError::Internal(error.into()).into()
}
