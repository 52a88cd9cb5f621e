//! Replays the responses that a resume or a correction starts from, and sends nothing.
//! A response that a person has entered for a step is thus evaluated and redacted like a real one.

use std::collections::BTreeMap;
use std::convert::Infallible;

use despacho_workflow::{Call, Response, Run, StepOutcome, StepReport};

use super::driver::{RunMode, conclude, drive};
use super::history::Histories;
use crate::model::Timestamp;

/// The mode that leaves out every call without a known response, and what it finds for the others.
#[derive(Default)]
pub struct Replay {
    pub calls: BTreeMap<Call, ReplayedCall>,
    /// The request digest of each call that has no known response.
    pub left_out: BTreeMap<Call, String>,
    /// By position, the report on each step that ended without a call.
    pub passed_over: BTreeMap<usize, StepReport>,
}

/// What a replay has found for one call.
pub struct ReplayedCall {
    pub report: StepReport,
    /// The response as it is to be stored. `None` if it does not make the call a success.
    pub response: Option<Response>,
    pub item_digest: Option<String>,
    pub request_digest: String,
    /// For the first call of a step with `for_each`, how many items the step has, if that is known.
    pub item_count: Option<usize>,
}

pub async fn replay(run: &mut Run, histories: &Histories) -> Replay {
    let mut mode = Replay::default();
    let Ok(_) = drive(run, histories, &mut mode).await;
    mode
}

impl RunMode for Replay {
    type Interruption = Infallible;

    /// The time stands still, so that two replays of one request have the same digest.
    fn now(&self) -> Timestamp {
        Timestamp::from_millis(0)
    }

    fn decide(&mut self, run: &mut Run) -> Result<(), Infallible> {
        run.go_on();
        Ok(())
    }

    fn pass_over(&mut self, position: usize, report: StepReport) {
        self.passed_over.insert(position, report);
    }

    fn replay(&mut self, run: &mut Run, call: Call, response: Response) {
        let (item_digest, request_digest) = (run.item_digest(), run.request_digest());
        let item_count = if call.index == Some(0) { run.item_count() } else { None };
        let report = conclude(run, StepOutcome::Known(response));
        let response = run.last_response().cloned();
        self.calls.insert(call, ReplayedCall { report, response, item_digest, request_digest, item_count });
    }

    async fn call(&mut self, run: &mut Run, call: Call) -> Result<(), Infallible> {
        self.left_out.insert(call, run.request_digest());
        conclude(run, StepOutcome::Assumed);
        Ok(())
    }
}
