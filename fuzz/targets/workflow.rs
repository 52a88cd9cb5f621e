//! A workflow with its placeholders and expressions, and the redaction of what comes of them.

#![no_main]

use despacho_workflow::{Author, Next, Response, Run, RunInputs, Source, StepInputs, StepOutcome};

const SECRET: &str = "hunter2-hunter2";

libfuzzer_sys::fuzz_target!(|text: &str| {
    for author in [Author::Model, Author::Operator] {
        let Ok(answer) = Source::new(text, author).read() else { continue };
        let Some(Ok(workflow)) = answer.workflow else { continue };
        let secrets = [("ERP_TOKEN".to_owned(), SECRET.to_owned())].into_iter().collect();
        let mut run = Run::new(workflow, RunInputs { secrets, result: answer.result, ..RunInputs::default() });
        loop {
            match run.next() {
                Next::Decide => run.go_on(),
                Next::Begin(_) => assert!(!format!("{:?}", run.begin(String::new(), None)).contains(SECRET)),
                Next::Call(_) => call(&mut run, text),
                Next::Finish(_) => break,
            }
        }
    }
});

fn call(run: &mut Run, response_body: &str) {
    let outcome = run.prepare(&StepInputs::default()).map_or_else(StepOutcome::Unsent, |request| {
        assert!(!format!("{:?}", request.record).contains(SECRET));
        let headers = vec![("content-type".to_owned(), "application/json".to_owned())];
        StepOutcome::Answered(Response { status: 201, headers, body: response_body.to_owned(), ..Response::default() })
    });
    assert!(!format!("{:?}", run.conclude(outcome)).contains(SECRET));
}
