//! A model's answer, its placeholders, and the redaction of what comes of them.

#![no_main]

use despacho_workflow::{Answer, Next, RunInputs, StepInputs, StepOutcome, Response, Run};

const SECRET: &str = "hunter2-hunter2";

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(Ok(workflow)) = Answer::read(text).ok().and_then(|answer| answer.workflow) else { return };
    let secrets = [("ERP_TOKEN".to_owned(), SECRET.to_owned())].into_iter().collect();
    let mut run = Run::new(workflow, RunInputs { secrets, ..RunInputs::default() });
    while let Next::Call(_) = run.next() {
        let outcome = run.prepare(&StepInputs::default()).map_or_else(StepOutcome::Unsent, |request| {
            assert!(!format!("{:?}", request.record).contains(SECRET));
            let headers = vec![("content-type".to_owned(), "application/json".to_owned())];
            let response = Response { status: 201, headers, body: text.to_owned(), ..Response::default() };
            StepOutcome::Answered(response)
        });
        assert!(!format!("{:?}", run.conclude(outcome)).contains(SECRET));
    }
});
