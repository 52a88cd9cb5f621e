use http::StatusCode;

use super::extract::{Key, Payload};
use super::records::{Data, Reply, created_or_ok};
use crate::actions::Actor;
use crate::actions::crud::input::{self, Mode};
use crate::actions::settings::recipients::{self, RecipientList};

pub async fn add_recipient(
    actor: Actor,
    Key(key): Key,
    Payload(body): Payload,
) -> Reply<(StatusCode, Data<RecipientList>)> {
    Ok(created_or_ok(recipients::add(&actor, key, input::parse(&body, Mode::Create)?).await?))
}

pub async fn remove_recipient(actor: Actor, Key(key): Key, Payload(body): Payload) -> Reply<Data<RecipientList>> {
    Ok(Data { data: recipients::remove(&actor, key, input::parse(&body, Mode::Create)?).await? })
}
