//! The steps of workflow runs, and the calls of steps with `for_each`.

use despacho_workflow::StepStatus;

use super::db::{Column, Db, Result, Store, Tx, Write, args};
use super::queue::Claim;
use super::records::{insert, insert_later};
use super::table::{Table, table};
use crate::model::{Timestamp, WorkflowCall, WorkflowRun, WorkflowStep};

table!(
    WorkflowStep,
    "workflow_steps",
    [
        id,
        workflow_run_id,
        position,
        name,
        label,
        read_only,
        status,
        request,
        response,
        output,
        error,
        error_code,
        destination_message,
        effect, outcome_unknown, confirmed_by, duration_ms, started_at,
        finished_at,
        created_at,
        updated_at,
    ],
    unstored[kind, calls]
);

table!(
    WorkflowCall,
    "workflow_calls",
    [
        id, workflow_run_id, position, index as "item_index", item_digest, status, request, response, output, error,
        error_code, effect, outcome_unknown, duration_ms, finished_at,
    ]
);

const TABLES: [&str; 2] = [WorkflowStep::NAME, WorkflowCall::NAME];

pub async fn add_all(tx: &Tx, steps: &[WorkflowStep]) -> Result<()> {
    for step in steps {
        insert_later(tx, step).await?;
        for call in &step.calls {
            insert_later(tx, call).await?;
        }
    }
    Ok(())
}

/// The run's steps in order, with their calls.
pub async fn of_run(db: &Db, run: &WorkflowRun) -> Result<Vec<WorkflowStep>> {
    let mut steps: Vec<WorkflowStep> = db.all(&query::<WorkflowStep>("position"), args![run.id]).await?;
    if run.pinned {
        for call in db.all::<WorkflowCall>(&query::<WorkflowCall>("position, item_index"), args![run.id]).await? {
            if let Some(step) = steps.get_mut(call.position as usize) {
                step.calls.push(call);
            }
        }
    }
    Ok(steps)
}

/// The run's steps and its calls, without those that cannot be decoded.
pub(super) async fn readable(db: &Db, run: &WorkflowRun) -> Result<(Vec<WorkflowStep>, Vec<WorkflowCall>)> {
    let steps = db.all_or_unreadable(WorkflowStep::NAME, &query::<WorkflowStep>("position"), args![run.id]).await?;
    let calls =
        db.all_or_unreadable(WorkflowCall::NAME, &query::<WorkflowCall>("position, item_index"), args![run.id]).await?;
    Ok((steps.0, calls.0))
}

fn query<T: Table>(order: &str) -> String {
    format!("SELECT {} FROM {} WHERE workflow_run_id = $1 ORDER BY {order}", T::COLUMNS, T::NAME)
}

/// Stores the step without its calls.
pub async fn save(tx: &Tx, step: &WorkflowStep) -> Result<()> {
    tx.defer(update_of(step, tx.now())).await
}

pub fn update_of(step: &WorkflowStep, now: Timestamp) -> Write {
    let sql = "UPDATE workflow_steps
               SET status = $3, request = $4, response = $5, output = $6, error = $7, outcome_unknown = $8,
                   duration_ms = $9, started_at = $10, finished_at = $11, updated_at = $12, error_code = $13, effect = $14,
                   destination_message = $15
               WHERE workflow_run_id = $1 AND position = $2";
    let args = args![
        step.workflow_run_id,
        step.position,
        step.status,
        step.request,
        step.response,
        step.output,
        step.error,
        step.outcome_unknown,
        step.duration_ms,
        step.started_at,
        step.finished_at,
        now,
        step.error_code,
        step.effect,
        step.destination_message,
    ];
    Write { table: WorkflowStep::NAME, key: step.id.to_value(), sql: sql.to_owned(), args }
}

/// Does in one statement what a transaction would that confirms the claim and then makes the updates, of which `mark`
/// sets a step running. If this returns false, the caller has to use such a transaction.
pub async fn try_mark_running(store: &Store, claim: &Claim, mut mark: Write, others: Vec<Write>) -> bool {
    // A statement that was given up for lost may still arrive, and must not undo what the step has stored since.
    mark.sql += " AND status = 'pending'";
    store.try_write_guarded(claim.if_confirmed(mark), others).await
}

/// Stores the call in place of any earlier try for the same item.
pub async fn save_call(tx: &Tx, call: &WorkflowCall) -> Result<()> {
    let sql = "DELETE FROM workflow_calls WHERE workflow_run_id = $1 AND position = $2 AND item_index = $3";
    tx.execute(sql, args![call.workflow_run_id, call.position, call.index]).await?;
    insert(tx, call).await
}

/// Stores a step that has been [reset](WorkflowStep::reset), and deletes its calls.
pub async fn save_reset(tx: &Tx, step: &WorkflowStep) -> Result<()> {
    let sql = "DELETE FROM workflow_calls WHERE workflow_run_id = $1 AND position = $2";
    tx.execute(sql, args![step.workflow_run_id, step.position]).await?;
    save(tx, step).await
}

/// Notes that the write which a stalled run had on its way, if any, may or may not have arrived.
pub async fn mark_in_doubt(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    for table in TABLES {
        let sql = format!(
            "UPDATE {table} SET outcome_unknown = 1 WHERE workflow_run_id = $1 AND status = $2 AND effect = 'unknown'"
        );
        tx.execute(&sql, args![run.id, StepStatus::Running]).await?;
    }
    Ok(())
}

/// Like [`discard_outputs`] as deferred writes, for a transaction that writes no step of the run but the one given.
pub async fn discard_other_outputs(tx: &Tx, run: &WorkflowRun, step: &WorkflowStep) -> Result<()> {
    let key = run.id.to_value();
    let sql = discarding_outputs(WorkflowStep::NAME) + " AND position <> $2";
    tx.defer(Write { table: WorkflowStep::NAME, key: key.clone(), sql, args: args![run.id, step.position] }).await?;
    // Only pinned steps can have calls.
    if run.pinned {
        let sql = discarding_outputs(WorkflowCall::NAME);
        tx.defer(Write { table: WorkflowCall::NAME, key, sql, args: args![run.id] }).await?;
    }
    Ok(())
}

/// Erases the sealed responses. Only a run that goes on reads them, and they hold secrets that may since have been
/// deleted.
pub async fn discard_outputs(tx: &Tx, run: &WorkflowRun) -> Result<()> {
    for table in TABLES {
        tx.execute(&discarding_outputs(table), args![run.id]).await?;
    }
    Ok(())
}

fn discarding_outputs(table: &str) -> String {
    format!("UPDATE {table} SET output = NULL WHERE workflow_run_id = $1 AND output IS NOT NULL")
}
