use despacho_workflow::StepStatus::{Failed, Skipped, Success};
use despacho_workflow::{FailureCode, Run, StepInputs, StepOutcome};
use serde_json::json;

use crate::support::*;

#[test]
fn a_failure_skips_only_the_steps_that_refer_to_it() {
    let steps = json!([
        step(json!({"expected_status": 201})),
        step(json!({"form": {"a": "${{steps.0.response.status}}"}})),
        step(json!({"body": {"a": ["${{steps.1.response.status}}"]}})),
        step(json!({})),
    ]);
    let turns = play(steps, [reply(422, "text/plain", "no")]);
    assert_eq!(turns.iter().map(|turn| turn.report.status).collect::<Vec<_>>(), [Failed, Skipped, Skipped, Success]);
    assert_eq!(
        turns.iter().map(Turn::error).collect::<Vec<_>>(),
        [
            "expected status 201, got 422",
            "depends on step 0, which did not succeed",
            "depends on step 1, which did not succeed",
            ""
        ]
    );
    assert_eq!(turns[0].stored()["response"]["body"], "no");
    assert!(turns[1].request.is_none());
}

#[test]
fn skipping_wins_over_a_bad_reference() {
    let fields = json!({"url": "${{secrets.TYPO}}", "body": "${{nope}} ${{open ${{steps.0.response.status}}"});
    assert_eq!(after(reply(500, "text/plain", ""), fields).report.status, Skipped);
}

#[test]
fn the_status_decides() {
    for (expected, status, error) in [
        (None, 200, ""),
        (None, 299, ""),
        (None, 302, "expected status 2xx, got 302"),
        (None, 500, "expected status 2xx, got 500"),
        (Some(404), 404, ""),
        (Some(201), 200, "expected status 201, got 200"),
    ] {
        let turns = play(json!([step(json!({"expected_status": expected}))]), [reply(status, "text/plain", "")]);
        assert_eq!(turns[0].error(), error);
    }
}

#[test]
fn a_lost_answer_is_a_failure_of_unknown_outcome() {
    let mut run = Run::new(parse(&json!([step(json!({}))])).unwrap(), context());
    next_call(&mut run);
    let report = run.conclude(StepOutcome::Failed {
        error: format!("lost {TOKEN}"),
        code: FailureCode::Interrupted,
        status: None,
    });
    assert_eq!(
        (report.status, report.outcome_unknown, report.error.as_deref()),
        (Failed, true, Some("lost [REDACTED]"))
    );
    assert_eq!(verdict(&run), (0, Some("step 0: lost [REDACTED]".to_owned())));
}

fn verdict(run: &Run) -> (usize, Option<String>) {
    let verdict = verdict_of(run);
    (verdict.succeeded_steps, verdict.error.map(|error| error.to_string()))
}

#[test]
fn the_verdict_names_each_failed_step_and_no_skipped_one() {
    let steps = json!([step(json!({})), step(json!({"needs": [0]})), step(json!({})), step(json!({}))]);
    let mut run = Run::new(parse(&steps).unwrap(), context());
    play_run(&mut run, [500, 200, 404].map(|status| reply(status, "text/plain", "")));
    let error = "step 0: expected status 2xx, got 500\nstep 3: expected status 2xx, got 404";
    assert_eq!(verdict(&run), (1, Some(error.to_owned())));
}

#[test]
fn an_assumed_step_is_neither_a_success_nor_a_failure_and_passes_on_its_taint() {
    let steps =
        json!([step(json!({"body": "${{secrets.TOKEN}}"})), step(json!({"body": "${{steps.0.response.body}}"}))]);
    let mut run = Run::new(parse(&steps).unwrap(), context());
    next_call(&mut run);
    run.conclude(StepOutcome::Assumed);
    next_call(&mut run);
    assert!(run.prepare(&StepInputs::default()).unwrap().taint.secrets.contains("TOKEN"));
    run.conclude(StepOutcome::Answered(reply(200, "text/plain", "")));
    assert_eq!(verdict(&run), (1, None));
}
