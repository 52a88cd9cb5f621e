//! Shows what a run would send. It sends nothing, not even a look-up, and fetches no token.

use std::convert::Infallible;

use despacho_workflow::{
    Call, CheckResult, FailureCode, RecordedRequest, Redacted, Response, Run, StepInputs, StepOutcome, StepReport,
    StepStatus,
};

use super::confine::confine;
use super::context::RunContext;
use super::driver::{RunMode, conclude, drive};
use super::excerpt;
use super::history::open_histories;
use crate::model::{Timestamp, WorkflowRun, WorkflowStep};
use crate::raw_mail::attachments::AttachmentReader;
use crate::services::Services;

/// What a run would do from where it stands.
#[derive(Default)]
pub struct DryRun {
    /// One for each call that is still to be made, and for each step that would make none.
    pub steps: Vec<DryRunStep>,
    pub checks: Vec<CheckResult>,
}

/// What one call would send, and what would stop it.
#[derive(Default)]
pub struct DryRunStep {
    pub call: Call,
    /// The step's `if` is false, or its `for_each` is empty.
    pub is_not_needed: bool,
    pub request: RecordedRequest,
    pub error: Option<Redacted>,
    pub error_code: Option<FailureCode>,
}

/// The mode that prepares and checks each request, and then assumes that it succeeded.
struct Mode<'a> {
    services: &'a Services,
    context: &'a RunContext,
    is_pinned: bool,
    inputs: StepInputs,
    found: DryRun,
}

/// The responses that `steps` already have, such as those of look-ups, are used.
pub async fn dry_run(
    services: &Services,
    context: &RunContext,
    record: &WorkflowRun,
    steps: &[WorkflowStep],
) -> anyhow::Result<DryRun> {
    let inputs = StepInputs {
        now: Timestamp::now().to_string(),
        boundary: "…".to_owned(),
        is_dry_run: true,
        ..StepInputs::default()
    };
    let mut run = context.open(services, record)?;
    let histories = open_histories(&services.vault, run.workflow(), steps)?;
    let mut mode = Mode { services, context, is_pinned: record.pinned, inputs, found: DryRun::default() };
    let Ok(_) = drive(&mut run, &histories, &mut mode).await;
    Ok(mode.found)
}

impl RunMode for Mode<'_> {
    type Interruption = Infallible;

    fn decide(&mut self, run: &mut Run) -> Result<(), Infallible> {
        self.found.checks = run.failed_checks(&self.inputs.now);
        run.go_on();
        Ok(())
    }

    fn pass_over(&mut self, position: usize, report: StepReport) {
        self.found.steps.push(DryRunStep {
            call: Call { position, index: None },
            is_not_needed: matches!(report.status, StepStatus::NotNeeded | StepStatus::Success),
            request: RecordedRequest::default(),
            error: report.error,
            error_code: report.error_code,
        });
    }

    fn replay(&mut self, run: &mut Run, _: Call, response: Response) {
        conclude(run, StepOutcome::Known(response));
    }

    /// A call that would be refused is also assumed to succeed, so that later steps still show their requests.
    async fn call(&mut self, run: &mut Run, call: Call) -> Result<(), Infallible> {
        let mut step = DryRunStep { call, ..DryRunStep::default() };
        // The excerpt is cut for its size. Whatever stops that is met again when the step is sent.
        let files = AttachmentReader::new(&self.services.blobs, &self.context.records.email);
        let _ = excerpt::cut(self.services, self.context, &files, run).await;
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
        self.found.steps.push(step);
        conclude(run, StepOutcome::Assumed);
        // Nothing else here waits, and a long loop must not keep the thread from other tasks.
        tokio::task::yield_now().await;
        Ok(())
    }
}
