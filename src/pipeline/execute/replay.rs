//! Goes over the responses that a resume starts from, so that a person's word on a step is judged and redacted like
//! any answer. It sends nothing.

use std::collections::BTreeMap;
use std::convert::Infallible;

use despacho_workflow::{Response, Run, StepOutcome, StepReport};

use super::driver::{Mode, drive};

/// The mode that leaves out every step without a known response, and collects the reports.
struct Replay(Vec<StepReport>);

/// Returns a report for each step. One without a known response is reported as pending.
pub async fn replay(run: &mut Run, known: BTreeMap<usize, Response>) -> Vec<StepReport> {
    let mut mode = Replay(Vec::new());
    let Ok(_) = drive(run, known, &mut mode).await;
    mode.0
}

impl Mode for Replay {
    type Interruption = Infallible;

    async fn call(&mut self, _: &mut Run, _: usize) -> Result<StepOutcome, Infallible> {
        Ok(StepOutcome::Assumed)
    }

    fn record(&mut self, _: &Run, _: usize, report: StepReport) {
        self.0.push(report);
    }
}
