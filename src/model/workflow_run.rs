//! Workflow runs, their steps, and the plan that a run executes.

use despacho_workflow::{
    Effect, FailureCode, Json, RecordedRequest, RecordedResponse, Redacted, RedactedJson, Redactor, Step, StepReport,
    StepStatus,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_json::Versioned;
use super::{
    AgentId, AgentRunId, Approval, EmailId, EmailRecords, Id, InboxId, RunStatus, Sealed, StepId, Timestamp,
    WorkflowRunId, WorkspaceId, string_enum,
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
    pub status: RunStatus,
    /// True if the run's worker died. The run then stays `running` and is never replayed.
    pub stalled: bool,
    /// True if the steps come from the agent's `workflow`, and not from the model.
    pub pinned: bool,
    /// The index of the run's item in the array of `workflow_for_each`.
    pub item: Option<u64>,
    /// What `email.result` reads.
    pub result: RedactedJson,
    /// For an item: the agent's result without the array of items. Left out of lists and events.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rest_of_result: Option<RedactedJson>,
    /// The repeats that had already sent something when this run was approved. They do not block its resume.
    #[serde(skip)]
    pub sent_before_approval: Vec<WorkflowRunId>,
    /// Null if the run never had to wait.
    pub approval: Option<Approval>,
    pub resumed_from: Option<WorkflowRunId>,
    pub resumed_by: Option<String>,
    /// Whether a later run or a person has dealt with this run.
    #[serde(skip)]
    pub is_handled: bool,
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
            status: RunStatus::default(),
            stalled: false,
            pinned: records.agent.rules.workflow.is_some(),
            item: None,
            result: redactor.json(&plan.result),
            rest_of_result: None,
            sent_before_approval: Vec::new(),
            approval: None,
            resumed_from: None,
            resumed_by: None,
            is_handled: false,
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

    /// The pending run that resumes this one. `succeeded` is the number of steps that are already done.
    pub fn resumed(&self, id: WorkflowRunId, sealed_plan: Sealed, succeeded: usize, by: String) -> Self {
        Self {
            id,
            status: RunStatus::default(),
            stalled: false,
            resumed_from: Some(self.id),
            resumed_by: Some(by),
            is_handled: false,
            plan: sealed_plan,
            summary: WorkflowSummary { total: self.summary.total, succeeded, error: 0 },
            error: None,
            duration_ms: None,
            started_at: None,
            finished_at: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
            ..self.clone()
        }
    }

    pub fn is_failed_or_stalled(&self) -> bool {
        self.status == RunStatus::Failed || (self.status == RunStatus::Running && self.stalled)
    }

    /// Whether the run's own state allows a resume. Its e-mail or a repeat may still prevent one.
    pub fn can_be_resumed(&self) -> bool {
        self.is_failed_or_stalled() && !self.is_replaced && self.summary.total > 0 && !self.plan.0.is_empty()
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

/// A digest of a run's `unique_by` values, by which repeats are found.
/// Runs that share a key are taken to book the same document.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RepeatKey(pub String);

/// The unredacted steps and result that a run executes, which are stored sealed.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunPlan {
    pub definition: Json,
    pub result: Json,
    pub idempotency_seed: despacho_workflow::IdempotencySeed,
    /// The secret values that appear in `definition` or `result`. They are kept here so that they stay redacted after
    /// the workspace's secrets have changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<String>,
}

impl Versioned for RunPlan {
    const VERSION: u32 = 1;
}

/// A step's response is stored, sealed, for a resume to read.
impl Versioned for despacho_workflow::Response {
    const VERSION: u32 = 1;
}

/// The numbers of a run's steps: in all, succeeded, and failed or skipped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct WorkflowSummary {
    pub total: usize,
    pub succeeded: usize,
    /// The steps that failed or were skipped.
    pub error: usize,
}

/// One HTTP request of a workflow run, with its redacted request and response and its outcome.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct WorkflowStep {
    pub id: StepId,
    pub workflow_run_id: WorkflowRunId,
    pub position: u64,
    #[serde(rename = "type")]
    pub kind: StepKind,
    pub label: Option<Redacted>,
    pub status: StepStatus,
    pub request: RecordedRequest,
    pub response: RecordedResponse,
    /// The whole response of a step that succeeded.
    #[serde(skip)]
    pub output: Option<Sealed>,
    pub error: Option<Redacted>,
    pub error_code: Option<FailureCode>,
    pub effect: Effect,
    /// The request may have had its effect, although no answer says so.
    pub outcome_unknown: bool,
    pub duration_ms: Option<i64>,
    pub started_at: Option<Timestamp>,
    pub finished_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub updated_at: Timestamp,
}

impl WorkflowStep {
    pub fn pending(run: WorkflowRunId, position: u64, step: &Step, redactor: &Redactor) -> Self {
        let id = StepId::new();
        Self {
            id,
            workflow_run_id: run,
            position,
            kind: StepKind::Request,
            label: step.label.as_deref().map(|label| redactor.record(label)),
            status: StepStatus::Pending,
            request: RecordedRequest::default(),
            response: RecordedResponse::awaited(step.expected_status.clone()),
            output: None,
            error: None,
            error_code: None,
            effect: Effect::None,
            outcome_unknown: false,
            duration_ms: None,
            started_at: None,
            finished_at: None,
            created_at: id.created_at(),
            updated_at: id.created_at(),
        }
    }

    /// Records how the step has ended.
    pub fn apply(&mut self, report: StepReport) {
        self.status = report.status;
        self.response = report.response;
        self.error = report.error;
        self.error_code = report.error_code;
        self.effect = report.effect;
        self.outcome_unknown = report.outcome_unknown;
    }

    /// Whether the step's request was sent, or may have been. `store::repeats` asks the same in SQL.
    pub fn was_sent(&self) -> bool {
        self.effect != Effect::None || self.error_code == Some(FailureCode::UnexpectedStatus)
    }
}

string_enum!(
    /// The type of a workflow step, which is always an HTTP request.
    #[derive(Default)]
    StepKind {
        #[default]
        Request,
    }
);
