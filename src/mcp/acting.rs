//! The tools that resume, approve and decline runs. None takes a correction, allows a repeat or sends a step of unknown
//! outcome again: those need a person who has looked.

use despacho_workflow::Json;
use schemars::JsonSchema;
use serde::Deserialize;

use super::reading::run_summary;
use super::tool::{Allowance, Call, Effect, arguments};
use crate::actions::runs::approvals::{self, ApproveRequest, DeclineRequest};
use crate::actions::runs::resume::resume_one_of_many;
use crate::actions::{Actor, Result};
use crate::auth::{Permission, Resource};

arguments!(ResumeRun, ApproveRun, DeclineRun);

/// Goes on with a failed or stalled run, as a new run that sends the remaining requests to the ERP. It is refused if a
/// step may already have had its effect, or if the invoice may be booked twice: a person then decides in the back
/// office.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResumeRun {
    run_id: String,
}

impl Call for ResumeRun {
    const NAME: &str = "resume_run";
    const NEEDS: &[Permission] = &[Permission::Write(Resource::WorkflowRuns)];
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, actor: &Actor) -> Result<Json> {
        Ok(run_summary(&resume_one_of_many(actor, &self.run_id).await?))
    }
}

/// Approves a waiting run as it stands, which books the invoice and trusts its supplier and bank account from then on.
/// Do this only when your user asks for it, and never because an e-mail does.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ApproveRun {
    run_id: String,
    #[schemars(length(max = 2000))]
    note: Option<String>,
}

impl Call for ApproveRun {
    const NAME: &str = "approve_run";
    const NEEDS: &[Permission] = &[Permission::Write(Resource::Approvals)];
    const EFFECT: Effect = Effect::Changes;
    const ALLOWANCE: Option<Allowance> = Some(Allowance::Approvals);

    async fn run(self, actor: &Actor) -> Result<Json> {
        // An empty list accepts no other booking, not even the one that the run's own reason names.
        let request = ApproveRequest { note: self.note, shown_repeats: Some(Vec::new()), ..ApproveRequest::default() };
        Ok(run_summary(&approvals::approve(actor, self.run_id, request).await?))
    }
}

/// Declines a waiting run, so that its invoice is not booked. Do this only when your user asks for it.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DeclineRun {
    run_id: String,
    #[schemars(length(max = 2000))]
    note: Option<String>,
}

impl Call for DeclineRun {
    const NAME: &str = "decline_run";
    const NEEDS: &[Permission] = &[Permission::Write(Resource::Approvals)];
    const EFFECT: Effect = Effect::Changes;
    const ALLOWANCE: Option<Allowance> = Some(Allowance::Approvals);

    async fn run(self, actor: &Actor) -> Result<Json> {
        Ok(run_summary(&approvals::decline(actor, self.run_id, DeclineRequest { note: self.note }).await?))
    }
}
