//! The handlers that add and remove an inbox's allowed recipients.

use http::StatusCode;

use super::extract::{PathKey, RawBody};
use super::records::{ApiResult, Data, created_or_ok};
use crate::actions::Actor;
use crate::actions::crud::input::{self, Mode};
use crate::actions::settings::recipients::{self, RecipientList};

pub async fn add_recipient(
    actor: Actor,
    PathKey(key): PathKey,
    RawBody(body): RawBody,
) -> ApiResult<(StatusCode, Data<RecipientList>)> {
    Ok(created_or_ok(recipients::add(&actor, key, input::parse(&body, Mode::Create)?).await?))
}

pub async fn remove_recipient(
    actor: Actor,
    PathKey(key): PathKey,
    RawBody(body): RawBody,
) -> ApiResult<Data<RecipientList>> {
    Ok(Data { data: recipients::remove(&actor, key, input::parse(&body, Mode::Create)?).await? })
}
