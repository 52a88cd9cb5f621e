//! Checks, before an approval or a resume, whether another run has booked the same document or is about to.

use crate::actions::crud::view;
use crate::actions::{ActionError, Actor, Result};
use crate::auth::{Permission, Resource};
use crate::model::{RunStatus, WaitKind, WorkflowRun, WorkflowRunId};
use crate::store::repeats::{self, Booking};
use crate::store::{Db, Tx};

/// The other bookings of the same document that a person accepts when approving or resuming a run.
#[derive(Clone)]
pub enum AcceptedRepeats {
    /// Every other booking, because the caller set `allow_repeat`.
    Any,
    Only(Vec<WorkflowRunId>),
}

impl AcceptedRepeats {
    /// Accepts any repeat if `allow_repeat` is set, and otherwise only `known_runs`.
    pub(in crate::actions) fn of(allow_repeat: bool, known_runs: impl IntoIterator<Item = WorkflowRunId>) -> Self {
        if allow_repeat { Self::Any } else { Self::Only(known_runs.into_iter().collect()) }
    }

    fn includes(&self, run: WorkflowRunId) -> bool {
        match self {
            Self::Any => true,
            Self::Only(runs) => runs.contains(&run),
        }
    }
}

/// Returns the other bookings, or fails if one of them is not accepted.
/// The workspace's lock keeps another booking from being queued until the transaction ends.
pub(in crate::actions) async fn check(tx: &Tx, run: &WorkflowRun, accepted: &AcceptedRepeats) -> Result<Vec<Booking>> {
    repeats::lock(tx, run.workspace_id).await?;
    let others = repeats::other_bookings(tx, run).await?;
    match others.iter().find(|other| !accepted.includes(other.run)) {
        Some(other) => Err(ActionError::Repeat(other.run)),
        None => Ok(others),
    }
}

/// The other bookings that a page must show before a person approves or resumes the run, oldest first.
pub async fn of_run(actor: &Actor, run: &WorkflowRun) -> Result<Vec<WorkflowRun>> {
    let own = run.clone();
    // A repeat reason without a detail was not matched by key, so every run of this e-mail that has sent something is
    // shown.
    let mut reasons = run.approval.iter().flat_map(|approval| &approval.reasons);
    let repeats_its_email = run.status == RunStatus::AwaitingApproval
        && reasons.any(|reason| reason.kind == WaitKind::Repeat && reason.detail.is_none());
    let read = move |db: Db, _| async move {
        let mut ids: Vec<_> = repeats::other_bookings(&db, &own).await?.iter().map(|other| other.run).collect();
        if repeats_its_email {
            ids.extend(repeats::sent_for(&db, own.workspace_id, own.email_id).await?);
        }
        Ok(ids)
    };
    let mut ids = actor.read(Permission::Read(Resource::WorkflowRuns), read).await?;
    if run.status == RunStatus::AwaitingApproval {
        ids.extend(run.named_repeat());
    } else {
        ids.retain(|id| !run.sent_before_approval.contains(id));
    }
    ids.sort();
    ids.dedup();
    let mut others = Vec::new();
    for id in ids {
        others.push(view::by_id::<WorkflowRun>(actor, id).await?);
    }
    others.retain(|other| other.status != RunStatus::Declined);
    Ok(others)
}
