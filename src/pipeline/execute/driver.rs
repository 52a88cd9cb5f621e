//! The loop that takes a run through its steps.

use despacho_workflow::{Call, Next, Response, Run, RunVerdict, StepOutcome, StepReport};

use super::history::Histories;
use crate::cpu::{REDACTION_COST, run_cpu_bound};
use crate::model::Timestamp;

/// A way of running a workflow, which decides how each call is made and where its report goes.
pub trait RunMode {
    /// Why the mode may leave a run before its verdict.
    type Interruption;

    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    /// The look-ups have ended. The mode leaves the run, or tells it to go on or to break off.
    fn decide(&mut self, run: &mut Run) -> Result<(), Self::Interruption>;

    /// The step has ended without a call.
    fn pass_over(&mut self, position: usize, report: StepReport);

    /// Concludes a call that had succeeded before, and is not made again.
    fn replay(&mut self, run: &mut Run, call: Call, response: Response);

    /// Makes the call, and concludes it.
    async fn call(&mut self, run: &mut Run, call: Call) -> Result<(), Self::Interruption>;
}

/// Takes the run through its steps. A call that has a history is never made: its response is evaluated again instead,
/// so a run that goes on from stored responses reaches the state that it would have had.
pub async fn drive<M: RunMode>(
    run: &mut Run,
    histories: &Histories,
    mode: &mut M,
) -> Result<RunVerdict, M::Interruption> {
    loop {
        match run.next() {
            Next::Decide => mode.decide(run)?,
            Next::Begin(position) => {
                if let Some(report) = run.begin(mode.now().to_string(), histories.get(&position)) {
                    mode.pass_over(position, report);
                }
            }
            Next::Call(call) => {
                match histories.get(&call.position).and_then(|history| history.calls().get(call.index.unwrap_or(0))) {
                    Some(done) => mode.replay(run, call, done.response.clone()),
                    None => mode.call(run, call).await?,
                }
            }
            Next::Finish(verdict) => return Ok(verdict),
        }
    }
}

/// [`Run::conclude`], off the async threads if the response is large.
pub fn conclude(run: &mut Run, outcome: StepOutcome) -> StepReport {
    let size = match &outcome {
        StepOutcome::Answered(response) | StepOutcome::Known(response) => response.body.len(),
        _ => 0,
    };
    run_cpu_bound(size * REDACTION_COST, || run.conclude(outcome))
}
