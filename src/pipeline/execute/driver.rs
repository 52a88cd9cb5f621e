//! The loop that takes a run through its steps.

use std::collections::BTreeMap;

use despacho_workflow::{Next, Response, Run, RunVerdict, StepOutcome, StepReport};

use crate::cpu::{REDACTION_COST, run_cpu_bound};

/// A way of running a workflow, which decides how each step is called and where its report goes.
pub trait RunMode {
    /// Why the mode may leave a run before its verdict.
    type Interruption;

    async fn call(&mut self, run: &mut Run, position: usize) -> Result<StepOutcome, Self::Interruption>;

    fn record(&mut self, run: &Run, position: usize, report: StepReport);
}

/// Takes the run through its steps. A step with a `known` response is never called: that response is evaluated again
/// instead, so a run that continues from stored responses reaches the state that it would have had.
pub async fn drive<M: RunMode>(
    run: &mut Run,
    mut known: BTreeMap<usize, Response>,
    mode: &mut M,
) -> Result<RunVerdict, M::Interruption> {
    loop {
        let position = match run.next() {
            Next::Call(position) => position,
            Next::Finish(verdict) => return Ok(verdict),
        };
        let outcome = match known.remove(&position) {
            Some(response) => StepOutcome::Answered(response),
            None => mode.call(run, position).await?,
        };
        let size = if let StepOutcome::Answered(response) = &outcome { response.body.len() } else { 0 };
        let report = run_cpu_bound(size * REDACTION_COST, || run.conclude(outcome));
        mode.record(run, position, report);
    }
}
