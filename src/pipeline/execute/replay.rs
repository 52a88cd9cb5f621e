//! Replays the responses that a resume starts from, and sends nothing.
//! A response that a person has entered for a step is thus evaluated and redacted like a real one.

use std::collections::BTreeMap;
use std::convert::Infallible;

use despacho_workflow::{Response, Run, StepOutcome, StepReport};

use super::driver::{RunMode, drive};

/// The mode that leaves out every step without a known response, and collects the reports.
struct Replay(Vec<StepReport>);

/// Returns a report for each step. One without a known response is reported as pending.
pub async fn replay(run: &mut Run, known: BTreeMap<usize, Response>) -> Vec<StepReport> {
    let mut mode = Replay(Vec::new());
    let Ok(_) = drive(run, known, &mut mode).await;
    mode.0
}

impl RunMode for Replay {
    type Interruption = Infallible;

    async fn call(&mut self, _: &mut Run, _: usize) -> Result<StepOutcome, Infallible> {
        Ok(StepOutcome::Assumed)
    }

    fn record(&mut self, _: &Run, _: usize, report: StepReport) {
        self.0.push(report);
    }
}
