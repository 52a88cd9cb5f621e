//! The plan that a workflow run executes.

use std::collections::BTreeMap;

use despacho_invoices::Sources;
use despacho_workflow::{Author, Check, IdempotencySeed, InvalidWorkflow, Json, Response, Workflow};
use serde::{Deserialize, Serialize};

use super::stored_json::Versioned;

/// The unredacted steps and result that a run executes, which are stored sealed.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunPlan {
    pub definition: Json,
    pub result: Json,
    pub idempotency_seed: IdempotencySeed,
    /// The secret values that appear in `definition` or `result`. They are kept here so that they stay redacted after
    /// the workspace's secrets have changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secrets: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub checks: Vec<Check>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reference: Option<String>,
    /// Only in a resume. See [`RunInputs`](despacho_workflow::RunInputs).
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub answers_before_write: BTreeMap<usize, Vec<Response>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub invoice: Option<InvoicePlan>,
}

/// What the run of an invoice needs besides its values.
#[derive(Clone, Serialize, Deserialize)]
pub struct InvoicePlan {
    pub sources: Sources,
    /// The pages that its steps send, if those are not the whole file.
    pub own_pages: Option<Vec<usize>>,
}

impl Versioned for RunPlan {
    const VERSION: u32 = 2;
}

impl RunPlan {
    pub fn workflow(&self, is_pinned: bool) -> Result<Workflow, InvalidWorkflow> {
        let author = if is_pinned { Author::Operator } else { Author::Model };
        Workflow::parse(&self.definition, author)?.with_checks(&self.checks)?.with_reference(self.reference.as_deref())
    }
}
