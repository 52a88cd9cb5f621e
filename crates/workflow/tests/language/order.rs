use despacho_workflow::StepStatus::{Failed, Skipped, Success};
use despacho_workflow::{FailureCode, Run, StepOutcome};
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
    let report = run.conclude(StepOutcome::Failed {
        error: format!("lost {TOKEN}"),
        code: FailureCode::Interrupted,
        status: None,
    });
    assert_eq!(
        (report.status, report.outcome_unknown, report.error.as_deref()),
        (Failed, true, Some("lost [REDACTED]"))
    );
    assert_eq!(run.position(), None);
}
