//! The record of why a workflow run needs approval, and of the approver's decision.

use despacho_workflow::{Redacted, RedactedJson};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stored_json::Versioned;
use super::{Timestamp, WorkflowRunId, string_enum};

/// Why a run waits or waited for a person, and what they decided.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Approval {
    pub reasons: Vec<WaitReason>,
    pub decided_by: Option<String>,
    pub decided_at: Option<Timestamp>,
    pub note: Option<Redacted>,
    /// What the approver changed in `result`.
    pub corrections: Vec<Correction>,
}

/// One reason why a workflow run has to wait for approval.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct WaitReason {
    pub kind: WaitKind,
    /// The condition that does not hold, or the paths that are missing or repeated.
    pub detail: Option<String>,
    /// The earlier run, for a repeat.
    pub workflow_run_id: Option<WorkflowRunId>,
}

string_enum!(
    /// The kind of reason why a workflow run has to wait for approval.
    WaitKind { Always, Condition, MissingValue, Repeat, Imported, Restored }
);

/// One value in `result` that the approver changed, with its path and its old and new values.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Correction {
    pub path: Redacted,
    pub from: RedactedJson,
    pub to: RedactedJson,
}

impl Versioned for Approval {
    const VERSION: u32 = 1;
}

impl WaitKind {
    pub fn reason(self, detail: Option<String>) -> WaitReason {
        WaitReason { kind: self, detail, workflow_run_id: None }
    }
}
