//! Workflow runs.

use despacho_invoices::{Invoice, Item};
use despacho_workflow::{Redacted, RedactedJson, Redactor};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    AgentId, AgentRunId, Approval, Backoff, CheckState, EmailId, EmailRecords, Evidence, Id, InboxId, InvoiceId,
    RunPlan, RunQueue, RunStatus, Sealed, Timestamp, Voter, WorkflowRunId, WorkflowStep, WorkspaceId,
};

/// One execution of a workflow's HTTP steps for an e-mail's result, or for one item of it.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct WorkflowRun {
    pub id: WorkflowRunId,
    pub workspace_id: WorkspaceId,
    pub inbox_id: InboxId,
    pub email_id: EmailId,
    pub agent_id: AgentId,
    pub agent_run_id: AgentRunId,
    /// Its row in the register, if the agent reads invoices.
    pub invoice_id: Option<InvoiceId>,
    pub status: RunStatus,
    /// True if the run's worker died. The run then stays `running` and is never replayed.
    pub stalled: bool,
    /// True if the run has failed or stalled, and nothing has replaced or dismissed it.
    pub open: bool,
    /// Who said that this failed or stalled run needs no more attention.
    pub dismissed_by: Option<String>,
    pub dismissed_at: Option<Timestamp>,
    /// True if the run failed after it had booked, because a step that only tells people of that did.
    pub only_notice_failed: bool,
    /// True if the run succeeded without writing anything, because its writes were not needed.
    pub nothing_to_book: bool,
    /// When a pending run will try a step again, or poll again.
    pub retry_at: Option<Timestamp>,
    #[serde(skip)]
    pub backoff: Option<Backoff>,
    #[serde(skip)]
    pub queue: RunQueue,
    /// The destination's id of what was booked, if the agent has a `reference`.
    pub reference: Option<Redacted>,
    /// True if the steps come from the agent's `workflow`, and not from the model.
    pub pinned: bool,
    /// The index of the run's item in the array of `workflow_for_each`.
    pub item: Option<u64>,
    /// What `email.result` reads.
    pub result: RedactedJson,
    /// Where the document shows each value, if the agent reads invoices.
    pub evidence: Vec<Evidence>,
    /// For an item: the agent's result without the array of items. Left out of lists and events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest_of_result: Option<RedactedJson>,
    /// The repeats that had already sent something when this run was approved. They do not block its resume.
    #[serde(skip)]
    pub sent_before_approval: Vec<WorkflowRunId>,
    /// Null if the run never had to wait, and was not corrected.
    pub approval: Option<Approval>,
    #[serde(skip)]
    pub check_state: CheckState,
    /// It waits, and its approvers have not been told by mail.
    #[serde(skip)]
    pub is_unannounced: bool,
    pub resumed_from: Option<WorkflowRunId>,
    pub resumed_by: Option<String>,
    /// Whether a resume, or a run from a later reading by the model, has replaced this run.
    #[serde(skip)]
    pub is_replaced: bool,
    /// The steps as the agent wrote them.
    #[schemars(with = "Vec<despacho_workflow::Json>")]
    pub definition: RedactedJson,
    /// The sealed [`RunPlan`], which is what runs. `definition` never runs, because redaction may have changed it.
    #[serde(skip)]
    pub plan: Sealed,
    pub summary: WorkflowSummary,
    pub error: Option<Redacted>,
    pub duration_ms: Option<i64>,
    pub started_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
    /// Left out of lists and events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<WorkflowStep>>,
}

impl WorkflowRun {
    /// A pending run. `sealed_plan` is `plan`, sealed for this id.
    pub fn new(
        id: WorkflowRunId,
        records: &EmailRecords,
        plan: &RunPlan,
        sealed_plan: Sealed,
        redactor: &Redactor,
    ) -> Self {
        Self {
            id,
            workspace_id: records.email.workspace_id,
            inbox_id: records.inbox.id,
            email_id: records.email.id,
            agent_id: records.agent.id,
            agent_run_id: records.agent_run.id,
            invoice_id: plan.invoice.as_ref().map(|_| InvoiceId::new()),
            dismissed_by: None,
            dismissed_at: None,
            is_unannounced: false,
            status: RunStatus::default(),
            stalled: false,
            open: false,
            only_notice_failed: false,
            nothing_to_book: false,
            retry_at: None,
            backoff: None,
            queue: RunQueue { workspace: records.email.workspace_id, agent: records.agent.id, destinations: 0 },
            reference: None,
            pinned: records.agent.rules.workflow.is_some(),
            item: None,
            result: redactor.json(&plan.result),
            evidence: Vec::new(),
            rest_of_result: None,
            sent_before_approval: Vec::new(),
            approval: None,
            check_state: CheckState::default(),
            resumed_from: None,
            resumed_by: None,
            is_replaced: false,
            definition: redactor.json(&plan.definition),
            plan: sealed_plan,
            summary: WorkflowSummary::default(),
            error: None,
            duration_ms: None,
            started_at: None,
            finished_at: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
            steps: None,
        }
    }

    /// The pending run that resumes this one.
    pub fn resumed(&self, id: WorkflowRunId, sealed_plan: Sealed, by: String) -> Self {
        Self {
            id,
            status: RunStatus::default(),
            stalled: false,
            open: false,
            only_notice_failed: false,
            nothing_to_book: false,
            backoff: None,
            dismissed_by: None,
            dismissed_at: None,
            resumed_from: Some(self.id),
            resumed_by: Some(by),
            plan: sealed_plan,
            summary: WorkflowSummary { total: self.summary.total, succeeded: 0, error: 0 },
            error: None,
            duration_ms: None,
            started_at: None,
            finished_at: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
            ..self.clone()
        }
    }

    /// Whether its writes have all been made, of which there was at least one. `store::runs` asks the same in SQL.
    pub fn has_booked(&self) -> bool {
        (self.status == RunStatus::Success && !self.nothing_to_book) || self.only_notice_failed
    }

    /// Whether it has ended in a way after which it cannot be resumed.
    pub fn cannot_go_on(&self) -> bool {
        matches!(self.status, RunStatus::Success | RunStatus::Declined)
    }

    pub fn is_failed_or_stalled(&self) -> bool {
        self.status == RunStatus::Failed || (self.status == RunStatus::Running && self.stalled)
    }

    /// Whether the run's own state allows a resume. Its e-mail or a repeat may still prevent one.
    pub fn can_be_resumed(&self) -> bool {
        self.is_failed_or_stalled() && !self.is_replaced && self.summary.total > 0 && !self.plan.0.is_empty()
    }

    /// Whether the run has a reason to wait on which no person has decided yet. It writes nothing until one has.
    pub fn needs_decision(&self) -> bool {
        self.approval.as_ref().is_some_and(Approval::is_undecided)
    }

    /// Whether it waits, and an approval by them would count.
    pub fn awaits(&self, voter: Voter) -> bool {
        self.status == RunStatus::AwaitingApproval
            && self.approval.as_ref().is_none_or(|approval| approval.awaits(voter))
    }

    /// Its values, if it books an invoice and has not been purged.
    pub fn invoice(&self) -> Option<Invoice> {
        self.invoice_id.map(|_| Item::read(&self.result).invoice).filter(|invoice| *invoice != Invoice::default())
    }

    /// The run that its `repeat` reason names.
    pub fn named_repeat(&self) -> Option<WorkflowRunId> {
        self.approval.as_ref()?.reasons.iter().find_map(|reason| reason.workflow_run_id)
    }

    /// Whether the run may still send something.
    pub fn is_live(&self) -> bool {
        matches!(self.status, RunStatus::Pending | RunStatus::AwaitingApproval)
            || (self.status == RunStatus::Running && !self.stalled)
    }
}

/// The numbers of a run's steps: in all, succeeded, and failed or skipped. One that was not needed is neither.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct WorkflowSummary {
    pub total: usize,
    pub succeeded: usize,
    /// The steps that failed or were skipped.
    pub error: usize,
}
