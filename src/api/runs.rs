use http::StatusCode;

use super::extract::{Key, Payload};
use super::records::{Data, Reply};
use crate::actions::Actor;
use crate::actions::crud::input::Mode;
use crate::actions::runs::{approvals, resume};
use crate::model::WorkflowRun;

type Accepted = Reply<(StatusCode, Data<WorkflowRun>)>;

pub async fn approve(actor: Actor, Key(key): Key, body: Payload) -> Accepted {
    Ok((StatusCode::ACCEPTED, Data { data: approvals::approve(&actor, key, body.optional(Mode::Create)?).await? }))
}

pub async fn decline(actor: Actor, Key(key): Key, body: Payload) -> Accepted {
    Ok((StatusCode::ACCEPTED, Data { data: approvals::decline(&actor, key, body.optional(Mode::Create)?).await? }))
}

pub async fn resume(actor: Actor, Key(key): Key, body: Payload) -> Accepted {
    Ok((StatusCode::ACCEPTED, Data { data: resume::resume(&actor, &key, body.optional(Mode::Create)?).await? }))
}
