//! The handlers that approve, decline and resume workflow runs.

use http::StatusCode;

use super::extract::{PathKey, RawBody};
use super::records::{ApiResult, Data};
use crate::actions::Actor;
use crate::actions::crud::input::{self, Mode};
use crate::actions::runs::resume::ResumeOutcome;
use crate::actions::runs::{approvals, resume};
use crate::model::WorkflowRun;

/// A handler's 202 response, with the workflow run that the call changed or created.
type Accepted = ApiResult<(StatusCode, Data<WorkflowRun>)>;

pub async fn approve(actor: Actor, PathKey(key): PathKey, body: RawBody) -> Accepted {
    Ok((StatusCode::ACCEPTED, Data { data: approvals::approve(&actor, key, body.optional(Mode::Create)?).await? }))
}

pub async fn decline(actor: Actor, PathKey(key): PathKey, body: RawBody) -> Accepted {
    Ok((StatusCode::ACCEPTED, Data { data: approvals::decline(&actor, key, body.optional(Mode::Create)?).await? }))
}

pub async fn resume(actor: Actor, PathKey(key): PathKey, body: RawBody) -> Accepted {
    Ok((StatusCode::ACCEPTED, Data { data: resume::resume(&actor, &key, body.optional(Mode::Create)?).await? }))
}

pub async fn resume_many(actor: Actor, body: RawBody) -> ApiResult<Data<Vec<ResumeOutcome>>> {
    Ok(Data { data: resume::resume_many(&actor, input::parse(&body.0, Mode::Create)?).await? })
}
