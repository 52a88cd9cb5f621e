//! Tells each approver by mail of the runs that wait for their approval, and reminds them once a day.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::{letters, send};
use crate::model::{AttentionKind, MailNotices, User, UserRole, Voter, WorkflowRun, WorkspaceScope};
use crate::services::Services;
use crate::store::{self, StoreError, Tx, overview, runs, users, workspaces};

const DIGEST_EVERY: Duration = Duration::from_secs(24 * 3600);
const MAX_RUNS: usize = 500;

/// Queues one notice for each approver, of all the runs that have begun to wait. Returns whether there were any.
pub async fn announce(tx: Tx, services: Arc<Services>) -> Result<bool, StoreError> {
    let mut by_workspace = BTreeMap::<_, Vec<_>>::new();
    for run in runs::claim_unannounced(&tx, MAX_RUNS).await? {
        by_workspace.entry(run.workspace_id).or_default().push(run);
    }
    for (&id, waiting) in &by_workspace {
        let Some(workspace) = store::find(&tx, WorkspaceScope::Organization, id).await? else { continue };
        for user in users::of_workspace(&tx, id).await?.iter().filter(|user| user.mail_notices == MailNotices::All) {
            let own = awaiting(user, waiting);
            if !own.is_empty() {
                let app_url = &services.settings.app_url;
                send::enqueue(&tx, &services, user, || letters::waiting(&workspace, &own, app_url)).await?;
            }
        }
    }
    Ok(!by_workspace.is_empty())
}

/// Queues the digests that are due. Someone whom nothing needs gets none.
pub async fn remind(tx: Tx, services: Arc<Services>) -> Result<(), StoreError> {
    for user in users::claim_reminders(&tx, tx.now() - DIGEST_EVERY).await? {
        if user.mail_notices == MailNotices::None
            || !can_approve(&user)
            || users::with_id(&tx, user.id).await?.is_none()
        {
            continue;
        }
        let waiting = runs::waiting(&tx, user.workspace_id, None, MAX_RUNS).await?;
        let own = awaiting(&user, &waiting);
        let mut others = overview::attention(&tx, user.workspace_id).await?;
        others.0.retain(|&(kind, _)| kind != AttentionKind::Waiting);
        if !own.is_empty() || !others.0.is_empty() {
            let workspace = workspaces::get(&tx, user.workspace_id).await?;
            let app_url = &services.settings.app_url;
            send::enqueue(&tx, &services, &user, || letters::digest(&workspace, &own, &others, app_url)).await?;
        }
    }
    Ok(())
}

/// Someone who has not accepted their invitation may not even have that address.
fn can_approve(user: &User) -> bool {
    user.role != UserRole::Viewer && user.has_joined()
}

fn awaiting<'a>(user: &User, waiting: &'a [WorkflowRun]) -> Vec<&'a WorkflowRun> {
    let voter = Voter { person: &user.email, token: None };
    waiting.iter().filter(|run| can_approve(user) && run.awaits(voter)).collect()
}
