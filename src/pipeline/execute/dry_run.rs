//! Shows what a run would send. It sends nothing, and fetches no token.

use std::collections::BTreeMap;
use std::convert::Infallible;

use despacho_workflow::{FailureCode, RecordedRequest, Redacted, Run, StepInputs, StepOutcome, StepReport};

use super::confine::confine;
use super::context::RunContext;
use super::driver::{RunMode, drive};
use crate::model::{Timestamp, WorkflowRun};
use crate::services::Services;

/// What one step would send, and what would stop it.
#[derive(Default)]
pub struct DryRunStep {
    pub request: RecordedRequest,
    pub error: Option<Redacted>,
    pub error_code: Option<FailureCode>,
}

/// The mode that prepares and checks each request, and then assumes that it succeeded.
struct DryRun<'a> {
    services: &'a Services,
    context: &'a RunContext,
    is_pinned: bool,
    inputs: StepInputs,
    steps: Vec<DryRunStep>,
}

pub async fn dry_run(
    services: &Services,
    context: &RunContext,
    record: &WorkflowRun,
) -> anyhow::Result<Vec<DryRunStep>> {
    let inputs = StepInputs {
        now: Timestamp::now().to_string(),
        boundary: "…".to_owned(),
        is_dry_run: true,
        ..StepInputs::default()
    };
    let mut mode = DryRun { services, context, is_pinned: record.pinned, inputs, steps: Vec::new() };
    let Ok(_) = drive(&mut context.open(services, record)?, BTreeMap::new(), &mut mode).await;
    Ok(mode.steps)
}

impl RunMode for DryRun<'_> {
    type Interruption = Infallible;

    /// A step that would be refused is also assumed to succeed, so that later steps still show their requests.
    async fn call(&mut self, run: &mut Run, _: usize) -> Result<StepOutcome, Infallible> {
        let mut step = DryRunStep::default();
        match run.prepare(&self.inputs) {
            Ok(request) => {
                if let Err(refusal) = confine(self.services, self.context, self.is_pinned, run, &request) {
                    step.error_code = Some(refusal.failure_code());
                    step.error = Some(run.redactor().record(&refusal.to_string()));
                }
                step.request = request.record;
            }
            Err(why) => {
                step.error_code = Some(FailureCode::from(&why));
                step.error = Some(run.redactor().record(&why.to_string()));
            }
        }
        self.steps.push(step);
        Ok(StepOutcome::Assumed)
    }

    fn record(&mut self, _: &Run, _: usize, _: StepReport) {}
}
