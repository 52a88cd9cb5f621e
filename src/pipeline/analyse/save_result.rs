//! Stores a result with its runs and their events, whether the model gave it or a person entered it.

use std::sync::Arc;

use serde_json::json;

use crate::analysis::Decision;
use crate::analysis::decide::{Proposal, ProposedRun};
use crate::model::{
    EmailRecords, EmailStatus, EventData, EventKind, INVOICE_KEYS, RepeatKey, RunStatus, SearchText, Transition,
    WaitKind, WaitReason, WorkflowRun, WorkflowRunId, WorkflowStep,
};
use crate::pipeline::review;
use crate::scheduler::slots::{Handover, WorkerSlots};
use crate::store::events::EventLog;
use crate::store::queue::{self, Claimed};
use crate::store::runs::RunRecords;
use crate::store::{self, StoreError, Tx, email_search, emails, invoices, repeats, runs};

/// What follows from a proposal once the e-mail has its final state, which events and workers are both given.
enum FollowUp {
    Start(Handover<WorkflowRun>, Box<Claimed<WorkflowRun>>, Vec<WorkflowStep>),
    RunEvent(EventKind, Box<WorkflowRun>),
    NotNeeded { item: Option<u64>, reason: String },
}

/// Stores the result, its runs and their events. The caller has already stored the agent run as a success.
/// With `is_first`, the e-mail is known to have no runs yet.
pub async fn save_result(
    tx: &Tx,
    slots: &WorkerSlots<WorkflowRun>,
    events: &mut EventLog<'_>,
    records: &mut EmailRecords,
    decision: Decision,
    is_first: bool,
) -> Result<(), StoreError> {
    let Decision { result, mut proposals, review: mut raised } = decision;
    records.email.agent_metadata = result;
    records.email.error = None;
    records.email.move_to(EmailStatus::Processed, tx.now());

    let has_runs = proposals.iter().any(|proposal| matches!(proposal, Proposal::Run(_)));
    let earlier =
        if has_runs && !is_first { lock_and_replace_earlier_runs(tx, records).await? } else { EarlierRuns::default() };
    inherit_keys(&mut proposals, &earlier.keys);
    let mut follow_ups = Vec::new();
    let mut is_waiting = false;
    for proposal in proposals {
        match proposal {
            Proposal::NotNeeded { item, reason, missing } => {
                follow_ups.push(FollowUp::NotNeeded { item, reason });
                raised.extend(missing);
            }
            Proposal::Run(mut proposed) => {
                require_approval_if_needed(tx, records, &earlier, &mut proposed).await?;
                is_waiting |= proposed.run.needs_decision();
                follow_ups.extend(store_run(tx, slots, records, *proposed).await?);
            }
        }
    }
    let needs_review = review::add_reasons(&mut records.email, raised, is_waiting, tx.now());
    emails::save_result(tx, &records.email).await?;
    let words = SearchText::of([], [&*records.email.agent_metadata]);
    email_search::extend(tx, records.email.workspace_id, records.email.id, words).await?;

    for kind in [EventKind::AgentRunSucceeded, EventKind::EmailProcessed] {
        events.emit(kind, records.event_data(None)).await?;
    }
    follow_up(tx, events, records, follow_ups).await?;
    if needs_review {
        events.emit(EventKind::EmailNeedsReview, records.event_data(None)).await?;
    }
    Ok(())
}

async fn follow_up(
    tx: &Tx,
    events: &mut EventLog<'_>,
    records: &EmailRecords,
    follow_ups: Vec<FollowUp>,
) -> Result<(), StoreError> {
    let mut records = records.clone();
    if records.agent.rules.workflow_for_each.is_some() {
        // The runs and events of items do not each get the whole result, or an e-mail would cost the square of its
        // size.
        records.email.take_result();
        records.agent_run.answer = None;
    }
    let records = Arc::new(records);
    for follow_up in follow_ups {
        match follow_up {
            FollowUp::Start(handover, claimed, steps) => {
                let loaded = Some(RunRecords { records: records.clone(), steps }.into());
                handover.send_after_commit(tx, Claimed { loaded, ..*claimed });
            }
            FollowUp::RunEvent(kind, run) => {
                events.emit(kind, records.event_data(Some(&run))).await?;
            }
            FollowUp::NotNeeded { item, reason } => {
                let extra = json!({"workflow_run": null, "item": item, "reason": reason});
                let event_data = EventData { extra: Some(&extra), ..records.event_data(None) };
                events.emit(EventKind::WorkflowNotNeeded, event_data).await?;
            }
        }
    }
    Ok(())
}

/// The e-mail's earlier runs. A new run can repeat one of them even when their `unique_by` values differ.
#[derive(Default)]
struct EarlierRuns {
    /// The runs that have sent something, oldest first.
    sent: Vec<WorkflowRunId>,
    /// The runs that can still be resumed. Filled only for an entered result, which replaces no run.
    resumable: Vec<WorkflowRun>,
    /// The runs' repeat keys, each with its run's item. Filled only on a reprocess by an agent that finds repeats.
    keys: Vec<(Option<u64>, RepeatKey)>,
}

/// Locks the e-mail and its earlier runs and, unless the new result was entered by a person, marks them as replaced.
async fn lock_and_replace_earlier_runs(tx: &Tx, records: &EmailRecords) -> Result<EarlierRuns, StoreError> {
    emails::lock(tx, &records.email).await?;
    let all = runs::lock_all_of(tx, &records.email).await?;
    let mut earlier = EarlierRuns::default();
    if all.is_empty() {
        return Ok(earlier);
    }
    let is_entered = records.agent_run.entered_by.is_some();
    if is_entered || records.agent.rules.finds_repeats() {
        earlier.sent = repeats::sent_for(tx, records.email.workspace_id, records.email.id).await?;
    }
    if !is_entered && records.agent.rules.finds_repeats() {
        earlier.keys = repeats::keys_of(tx, &records.email).await?;
    }
    for run in all {
        if !is_entered {
            runs::mark_replaced(tx, &run).await?;
            invoices::remove_unless_sent(tx, &run).await?;
        } else if run.can_be_resumed() {
            earlier.resumable.push(run);
        }
    }
    Ok(earlier)
}

/// Adds each earlier repeat key to the new run for the same item. A model that reads the e-mail again may spell a value
/// another way, and the old key must still find other copies of the invoice, as it does after a correction.
fn inherit_keys(proposals: &mut [Proposal], earlier: &[(Option<u64>, RepeatKey)]) {
    let mut runs: Vec<&mut ProposedRun> = proposals.iter_mut().filter_map(Proposal::run_mut).collect();
    for (item, key) in earlier {
        if !runs.iter().flat_map(|proposed| &proposed.keys).any(|own| own.digest == key.digest)
            && let Some(proposed) = runs.iter_mut().find(|proposed| proposed.run.item == *item)
            && proposed.run.status != RunStatus::Failed
        {
            proposed.keys.push(key.clone());
        }
    }
}

/// Adds a reason to wait if the run is a repeat, and then holds the run for approval if it has any such reason.
async fn require_approval_if_needed(
    tx: &Tx,
    records: &EmailRecords,
    earlier: &EarlierRuns,
    proposed: &mut ProposedRun,
) -> Result<(), StoreError> {
    let run = &mut proposed.run;
    if run.status == RunStatus::Failed {
        return Ok(());
    }
    let may_be_repeat = !proposed.keys.is_empty() || !earlier.resumable.is_empty();
    if may_be_repeat || run.approval.is_some() {
        // With the lock, a deletion of the e-mail is either seen below, or sees a run that waits and declines it.
        emails::lock(tx, &records.email).await?;
    }
    if may_be_repeat {
        repeats::lock(tx, run.workspace_id).await?;
    }
    if let Some(reason) = repeat_reason(tx, records, earlier, run, &proposed.keys).await? {
        run.approval.get_or_insert_default().reasons.push(reason);
    }
    for other in &earlier.resumable {
        // The two runs get a common key, so that whichever is approved or resumed second is flagged as a repeat.
        let key = RepeatKey::new(format!("{} entered beside {}", run.id, other.id));
        repeats::add_key(tx, other, &key).await?;
        proposed.keys.push(key);
    }
    if run.approval.is_some() {
        if runs::is_withdrawn(tx, run).await? {
            // Nobody could approve it, so the run is queued and fails without sending.
            run.approval = None;
            proposed.keys.clear();
        } else if !proposed.starts_before_decision {
            run.apply(Transition::RequireApproval, run.created_at)?;
        }
    }
    Ok(())
}

/// Returns the reason to wait that names the run which this one repeats, if there is one.
/// Approval finds the runs that share a key again, whether they are named or not. So if the e-mail has runs that sent
/// something and none shares a key, one of those is named, because nothing else would show it to the approver.
async fn repeat_reason(
    tx: &Tx,
    records: &EmailRecords,
    earlier: &EarlierRuns,
    run: &WorkflowRun,
    keys: &[RepeatKey],
) -> Result<Option<WaitReason>, StoreError> {
    let reason = |detail, other| WaitReason { workflow_run_id: Some(other), ..WaitKind::Repeat.reason(detail) };
    let mut runs_with_same_key = Vec::new();
    let mut has_key_of_earlier_booking = false;
    for key in keys {
        runs_with_same_key.extend(repeats::oldest_with(tx, run, key).await?);
        for &other in &earlier.sent {
            if !has_key_of_earlier_booking {
                has_key_of_earlier_booking = repeats::has_key(tx, other, key).await?;
            }
        }
    }
    let is_key_enough = earlier.sent.is_empty() || has_key_of_earlier_booking;
    if is_key_enough && let Some(oldest) = runs_with_same_key.into_iter().min() {
        let rules = &records.agent.rules;
        let paths = if rules.reads_invoices() { INVOICE_KEYS.to_owned() } else { rules.unique_by.join(", ") };
        return Ok(Some(reason(Some(paths), oldest)));
    }
    if let Some(&booked) = earlier.sent.first() {
        return Ok(Some(reason(None, booked)));
    }
    Ok(earlier.resumable.first().map(|other| reason(None, other.id)))
}

async fn store_run(
    tx: &Tx,
    slots: &WorkerSlots<WorkflowRun>,
    records: &EmailRecords,
    ProposedRun { run, steps, keys, .. }: ProposedRun,
) -> Result<Option<FollowUp>, StoreError> {
    for key in &keys {
        repeats::add_key(tx, &run, key).await?;
    }
    invoices::add(tx, &run, records.agent_run.entered_by.is_some()).await?;
    // Only a claim counts an agent's runs, so those of an agent with a limit are never handed to a worker directly.
    if run.status == RunStatus::Pending
        && records.agent.rules.max_concurrent_runs.is_none()
        && let Some(handover) = slots.reserve(run.queue)
    {
        store::steps::add_all(tx, &steps).await?;
        return Ok(Some(FollowUp::Start(handover, queue::insert_claimed(tx, run).await?.into(), steps)));
    }
    runs::create(tx, &run, &steps).await?;
    Ok(run.status_event().map(|kind| FollowUp::RunEvent(kind, Box::new(run))))
}
