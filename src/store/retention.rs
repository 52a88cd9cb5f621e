//! Purges and deletes old data, a bounded batch at a time. Each function that does so says whether its batch was full.

use despacho_workflow::{RecordedRequest, RecordedResponse, without_quoted_answers};

use super::db::{Db, Result, Tx, Value, args};
use super::select::Select;
use super::{discarded_files, steps};
use crate::model::{
    EmailId, RunStatus, Sealed, Timestamp, WaitReason, WorkflowRun, WorkspaceId, first_id_at, unpacked_key_of,
};

/// A purge of this many e-mails has to fit into the room that is kept free on SQLite's volume.
pub(super) const BATCH: usize = 50;

/// SQL for whether an e-mail may be purged. It is kept while an agent has yet to read it, a run may still send it, or
/// one of its events has yet to be delivered to a webhook. A deleted e-mail does not wait for a delivery to be retried.
const IS_UNNEEDED: &str = "
    NOT EXISTS (SELECT 1 FROM analyses WHERE analyses.id = emails.id)
    AND NOT EXISTS (SELECT 1 FROM workflow_runs AS run WHERE run.workspace_id = emails.workspace_id
                    AND run.email_id = emails.id AND (COALESCE(run.due_at, run.lease_until) IS NOT NULL OR (run.status = 'awaiting_approval'
             AND EXISTS (SELECT 1 FROM inboxes WHERE inboxes.id = run.inbox_id AND inboxes.deleted_at IS NULL))))
    AND NOT EXISTS (SELECT 1 FROM events CROSS JOIN webhooks CROSS JOIN webhook_deliveries AS delivery
                    WHERE events.workspace_id = emails.workspace_id AND events.email_id = emails.id
                    AND webhooks.workspace_id = emails.workspace_id AND webhooks.deleted_at IS NULL
                    AND delivery.webhook_id = webhooks.id AND delivery.system_event_id = events.id
                    AND COALESCE(delivery.due_at, delivery.lease_until) IS NOT NULL
                    AND (emails.deleted_at IS NULL OR delivery.status = 'pending' OR delivery.due_at IS NULL))";

/// SQL that ends the retries of an e-mail's deliveries, which would have nothing left to send.
const CANCEL_RETRIES: &str = "
    UPDATE webhook_deliveries SET due_at = NULL, next_retry_at = NULL,
        error = error || '; not tried again, because the e-mail was deleted'
    WHERE due_at IS NOT NULL AND webhook_id IN (SELECT id FROM webhooks WHERE workspace_id = $1)
    AND system_event_id IN (SELECT id FROM events WHERE workspace_id = $1 AND email_id = $2)";

/// SQL for a run that has booked, is sending, or has sent a write that may have taken effect.
const MAY_HAVE_BOOKED: &str = "((status = 'success' AND nothing_to_book = 0) OR status = 'running'
    OR EXISTS (SELECT 1 FROM workflow_steps WHERE workflow_run_id = workflow_runs.id AND effect <> 'none'))";
const BOOKED_AT: &str = "COALESCE(finished_at, updated_at)";

/// How much of an e-mail and its runs a purge erases.
#[derive(Clone, Copy, PartialEq)]
pub enum PurgeDepth {
    /// Keeps the envelope, and the sealed plan and step outputs of a run that did not succeed.
    Content,
    Everything,
}

pub async fn purge_mail_before(tx: &Tx, workspace: WorkspaceId, time: Timestamp, depth: PurgeDepth) -> Result<bool> {
    // Kept mail has an index of its own.
    let values = || args![BATCH, workspace, first_id_at(time)];
    Ok(purge(tx, "workspace_id = $2 AND id < $3 AND is_kept = 0", values(), depth).await?
        || purge(tx, "workspace_id = $2 AND id < $3 AND is_kept = 1", values(), depth).await?)
}

/// SQL for whether the e-mail has a booking since the time `$4`.
fn is_booked_since() -> String {
    format!(
        "EXISTS (SELECT 1 FROM workflow_runs WHERE workspace_id = emails.workspace_id AND email_id = emails.id
                 AND {MAY_HAVE_BOOKED} AND {BOOKED_AT} >= $4)"
    )
}

/// Like [`purge_mail_before`], and keeps the mail that was booked at `keeps_since` or later.
pub async fn purge_unkept_mail(
    tx: &Tx,
    workspace: WorkspaceId,
    time: Timestamp,
    keeps_since: Timestamp,
) -> Result<bool> {
    let values = |before: Timestamp| args![BATCH, workspace, first_id_at(before), keeps_since];
    let (is_old, is_booked) = ("workspace_id = $2 AND id < $3", is_booked_since());
    let mark = format!(
        "UPDATE emails SET is_kept = 1 WHERE id IN
         (SELECT id FROM emails WHERE {is_old} AND purged_at IS NULL AND is_kept = 0 AND {is_booked} LIMIT $1)"
    );
    // What was marked is looked at again only once it has arrived before the oldest year that is kept.
    let not_booked = |is_kept: u8| format!("{is_old} AND is_kept = {is_kept} AND NOT {is_booked}");
    Ok(tx.execute(&mark, values(time)).await? == BATCH as u64
        || purge(tx, &not_booked(0), values(time), PurgeDepth::Content).await?
        || purge(tx, &not_booked(1), values(time.min(keeps_since)), PurgeDepth::Content).await?)
}

/// When the workspace last booked an e-mail that is not deleted, or that one e-mail.
pub async fn last_booking(db: &Db, workspace: WorkspaceId, email: Option<EmailId>) -> Result<Option<Timestamp>> {
    let mut booked = Select::<WorkflowRun>::live(workspace).and(MAY_HAVE_BOOKED, []);
    booked = match email {
        Some(id) => booked.matching("email_id", &id),
        None => booked.and("EXISTS (SELECT 1 FROM emails WHERE id = email_id AND deleted_at IS NULL)", []),
    };
    Ok(booked.columns(db, &format!("MAX({BOOKED_AT})")).await?.pop().and_then(|(time,)| time))
}

pub async fn purge_deleted_mail(tx: &Tx) -> Result<bool> {
    purge(tx, "deleted_at IS NOT NULL", args![BATCH], PurgeDepth::Everything).await
}

async fn purge(tx: &Tx, condition: &str, values: Vec<Value>, depth: PurgeDepth) -> Result<bool> {
    let sql = format!(
        "SELECT id, workspace_id, raw_key FROM emails WHERE purged_at IS NULL AND {condition} AND {IS_UNNEEDED}
         ORDER BY id LIMIT $1 {}",
        tx.dialect("", "FOR UPDATE SKIP LOCKED")
    );
    let candidates: Vec<(EmailId, WorkspaceId, String)> = tx.all(&sql, values).await?;
    // The condition is checked again under the lock, since a reprocess may have committed while the batch was being
    // chosen.
    let mark = format!("UPDATE emails SET purged_at = $2, agent_metadata = '{{}}' WHERE id = $1 AND {IS_UNNEEDED}");
    for &(id, workspace, ref raw_key) in &candidates {
        if tx.execute(&mark, args![id, tx.now()]).await? == 1 {
            discarded_files::add(tx, raw_key).await?;
            discarded_files::add(tx, &unpacked_key_of(raw_key)).await?;
            erase_derived(tx, workspace, id, depth).await?;
            tx.erase_old_copies();
        }
    }
    Ok(candidates.len() == BATCH)
}

async fn erase_derived(tx: &Tx, workspace: WorkspaceId, email: EmailId, depth: PurgeDepth) -> Result<()> {
    let mut statements = vec![
        CANCEL_RETRIES,
        "DELETE FROM readings WHERE workspace_id = $1 AND id = $2",
        "UPDATE email_search SET search_text = NULL WHERE workspace_id = $1 AND id = $2",
        "UPDATE agent_runs SET answer = NULL WHERE workspace_id = $1 AND email_id = $2",
        "UPDATE workflow_runs SET definition = '[]', result = '{}', evidence = '[]' WHERE workspace_id = $1 AND email_id = $2",
        "DELETE FROM event_values WHERE owner_id = $2",
        "UPDATE events SET payload = '{}' WHERE workspace_id = $1 AND email_id = $2",
    ];
    if depth == PurgeDepth::Everything {
        statements.push(
            r#"UPDATE emails SET subject = NULL, message_id = '', "from" = '', "to" = '[]', cc = '[]', bcc = '[]', header_to = '[]',
               aws_ses_metadata = '{}', forwarded_for = NULL, attachments = '[]', placements = '[]' WHERE workspace_id = $1 AND id = $2"#,
        );
        statements.push("DELETE FROM invoices WHERE workspace_id = $1 AND email_id = $2");
        statements.push("DELETE FROM email_search WHERE workspace_id = $1 AND id = $2");
        statements.push("UPDATE workflow_runs SET reference = NULL WHERE workspace_id = $1 AND email_id = $2");
    }
    for sql in statements {
        tx.execute(sql, args![workspace, email]).await?;
    }
    for mut run in Select::<WorkflowRun>::live(workspace).matching("email_id", &email).all_readable(tx).await? {
        let keeps_sealed = depth == PurgeDepth::Content && run.status != RunStatus::Success;
        if !keeps_sealed {
            run.plan = Sealed::default();
        }
        if let Some(approval) = &mut run.approval {
            approval.corrections.clear();
            approval.reasons.iter_mut().for_each(WaitReason::erase_content);
        }
        let sql = "UPDATE workflow_runs SET plan = $2, approval = $3, error = $4 WHERE id = $1";
        tx.execute(sql, args![run.id, run.plan, run.approval, run.error.as_ref().map(without_quoted_answers)]).await?;
        let (run_steps, calls) = steps::readable(tx, &run).await?;
        for mut step in run_steps {
            erase_exchange(&mut step.request, &mut step.response);
            step.destination_message = None;
            step.error = step.error.as_ref().map(without_quoted_answers);
            steps::save(tx, &step).await?;
        }
        for mut call in calls {
            erase_exchange(&mut call.request, &mut call.response);
            call.error = call.error.as_ref().map(without_quoted_answers);
            steps::save_call(tx, &call).await?;
        }
        if !keeps_sealed {
            steps::discard_outputs(tx, &run).await?;
        }
    }
    Ok(())
}

fn erase_exchange(request: &mut RecordedRequest, response: &mut RecordedResponse) {
    *request = RecordedRequest { method: request.method, ..RecordedRequest::default() };
    response.headers = None;
    response.body = None;
}

pub async fn delete_deliveries_before(tx: &Tx, time: Timestamp) -> Result<bool> {
    delete(tx, "webhook_deliveries", "id < $2 AND due_at IS NULL AND owner IS NULL", args![BATCH, first_id_at(time)])
        .await
}

pub async fn delete_backtests_before(tx: &Tx, time: Timestamp) -> Result<bool> {
    delete(tx, "backtests", "id < $2 AND due_at IS NULL AND owner IS NULL", args![BATCH, first_id_at(time)]).await
}

pub async fn delete_expired_keys(tx: &Tx, now: Timestamp) -> Result<bool> {
    delete(tx, "idempotency_keys", "expires_at <= $2", args![BATCH, now]).await
}

async fn delete(tx: &Tx, table: &str, condition: &str, values: Vec<Value>) -> Result<bool> {
    let sql =
        format!("DELETE FROM {table} WHERE {condition} AND id IN (SELECT id FROM {table} WHERE {condition} LIMIT $1)");
    Ok(tx.execute(&sql, values).await? == BATCH as u64)
}
