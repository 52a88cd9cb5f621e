use despacho_workflow::StepStatus::{Failed, NotNeeded, Skipped, Success};
use despacho_workflow::*;
use serde_json::{Value, json};

use crate::support::*;

fn statuses(turns: &[Turn]) -> Vec<StepStatus> {
    turns.iter().map(|turn| turn.report.status).collect()
}

fn run_of(steps: Value) -> Run {
    Run::new(pinned(&steps).unwrap(), context())
}

#[test]
fn a_step_that_is_not_needed_is_no_failure_and_is_null_in_expressions() {
    let mut run = run_of(json!([
        step(json!({"name": "create", "if": "email.result.amount < 0"})),
        step(json!({"needs": ["create"]})),
        step(json!({"body": {"id": "${{= steps.create.response.body.id ?? 'known'}}"}})),
    ]));
    let turns = play_run(&mut run, []);
    assert_eq!((statuses(&turns), turns[2].json()), (vec![NotNeeded, NotNeeded, Success], json!({"id": "known"})));
    let verdict = verdict_of(&run);
    assert_eq!((verdict.succeeded_steps, verdict.unneeded_steps, verdict.error), (1, 2, None));

    let steps = json!([
        step(json!({"name": "a", "if": "false"})),
        step(json!({"body": {"v": "${{steps.a.response.status}}"}}))
    ]);
    assert_eq!(statuses(&play_pinned(steps, [])), [NotNeeded, Failed]);
}

#[test]
fn a_condition_without_a_boolean_fails_and_one_that_reads_a_failure_is_skipped() {
    let steps = json!([
        step(json!({"name": "a", "if": "email.result.name"})),
        step(json!({"if": "steps.a == null"})),
        step(json!({"for_each": "steps.a.response.body"})),
    ]);
    let turns = play_pinned(steps, []);
    assert_eq!(statuses(&turns), [Failed, Skipped, Skipped]);
    assert!(turns.iter().all(|turn| turn.request.is_none()) && turns[0].error().contains("true or false"));
}

#[test]
fn a_false_expect_quotes_the_answer_and_leaves_a_write_in_doubt() {
    for (is_read_only, effect) in [(false, Effect::Unknown), (true, Effect::None)] {
        let steps = json!([step(json!({"expect": "response.body.Fault == null", "read_only": is_read_only}))]);
        let fault = json!({"Fault": {"Error": [{"Message": format!("Closed period {TOKEN}")}]}});
        let report = play_pinned(steps, [json_reply(fault)]).remove(0).report;
        assert_eq!((report.status, report.effect), (Failed, effect));
        assert!(report.error.unwrap().contains("Closed period [REDACTED]"));
        assert_eq!(report.destination_message.as_deref(), Some("Closed period [REDACTED]"));
    }
}

#[test]
fn until_is_asked_before_expect() {
    let poll = json!({"read_only": true, "until": "response.body.done", "expect": "response.body.ok"});
    let code = |body| play_pinned(json!([step(poll.clone())]), [json_reply(body)])[0].report.error_code;
    assert_eq!(code(json!({"done": false})), Some(FailureCode::NotReady));
    assert_eq!(code(json!({"done": true, "ok": false})), Some(FailureCode::UnexpectedAnswer));
    assert_eq!(code(json!({"done": true, "ok": true})), None);
}

fn loop_over(items: &str) -> Value {
    let body = json!({"item": "${{= item | json}}", "at": "${{= index | json}}", "key": "${{kobana.idempotency_key}}"});
    step(json!({"name": "lines", "for_each": items, "body": body}))
}

#[test]
fn a_loop_makes_a_call_for_each_item_with_a_key_of_its_own() {
    let ids = step(json!({"body": {"ids": "${{= map(steps.lines.responses, #.body.id) | json}}"}}));
    let turns = play_pinned(json!([loop_over("['a', 'a']"), ids]), [1, 2].map(|id| json_reply(json!({"id": id}))));
    let [first, second] = [turns[0].json(), turns[1].json()];
    assert_eq!(json!([first["item"], first["at"], second["at"]]), json!(["a", 0, 1]));
    assert_ne!(first["key"], second["key"]);
    assert_eq!(turns[2].json(), json!({"ids": [1, 2]}));
}

#[test]
fn a_loop_stops_at_its_first_failure_and_refuses_over_200_items() {
    let turns = play_pinned(json!([loop_over("[1, 2, 3]")]), [200, 422].map(|status| reply(status, "text/plain", "")));
    assert_eq!(statuses(&turns), [Success, Failed]);
    assert_eq!(play_pinned(json!([loop_over("map([1..200], #)")]), []).len(), 200);
    let turns = play_pinned(json!([loop_over("map([1..201], #)"), step(json!({"for_each": "[]"}))]), []);
    assert!(turns[0].request.is_none() && turns[0].error().contains("200"));
    assert!(turns[1].request.is_none() && turns[1].report.status == Success);
}

#[test]
fn a_loop_goes_on_only_if_the_items_that_were_sent_are_the_same() {
    let mut first = run_of(json!([loop_over("['a', 'b']")]));
    next_call(&mut first);
    let history =
        StepHistory::Begun(vec![DoneCall { response: json_reply(json!({})), item_digest: first.item_digest() }]);
    for (items, goes_on) in [("['a', 'c']", true), ("['b', 'a']", false), ("[]", false)] {
        let mut run = run_of(json!([loop_over(items)]));
        run.go_on();
        let ended = run.begin(now_at(0), Some(&history)).map(|report| (report.status, report.effect));
        assert_eq!(ended, (!goes_on).then_some((Failed, Effect::Done)), "{items}");
    }
}

#[test]
fn a_run_has_booked_if_nothing_but_its_notice_failed() {
    let chat = json!({"body": {"text": "Booked"}});
    for (second, replies, only_notice_failed) in [
        (chat.clone(), [201, 500], true),
        (json!({"notice": true}), [201, 500], true),
        (json!({"body": {"text": "a line"}, "notice": false}), [201, 500], false),
        (json!({"body": {"text": "a line", "amount": 1}}), [201, 500], false),
        (json!({"body": {"text": "a line"}, "for_each": "[1]"}), [201, 500], false),
        (chat, [500, 500], false),
    ] {
        let mut run = run_of(json!([step(json!({})), step(second.clone())]));
        play_run(&mut run, replies.map(|status| reply(status, "text/plain", "")));
        assert_eq!(verdict_of(&run).only_notice_failed, only_notice_failed, "{second}");
    }
}

#[test]
fn a_control_field_that_could_not_work_is_refused() {
    for (fields, place) in [
        (json!({"name": "first"}), "1.name"),
        (json!({"name": "2nd"}), "1.name"),
        (json!({"name": "null"}), "1.name"),
        (json!({"needs": ["later"]}), "1.needs.0"),
        (json!({"if": "${{= true}}"}), "1.if"),
        (json!({"until": "true"}), "1.until"),
        (json!({"wait": 5}), "1.wait"),
        (json!({"timeout": 301}), "1.timeout"),
        (json!({"timeout": 0}), "1.timeout"),
        (json!({"read_only": "yes"}), "1.read_only"),
        (json!({"client_certificate": "${{email.result.name}}"}), "1.client_certificate"),
    ] {
        let steps = json!([step(json!({"name": "first"})), step(fields), step(json!({"name": "later"}))]);
        assert_eq!(pinned(&steps).unwrap_err().place, place);
    }
}

#[test]
fn a_pinned_form_part_can_name_its_file_but_no_folder() {
    let part = json!({"value": "${{email.attachments.0}}", "filename": "${{email.result.path}}-${{email.attachments.0.filename}}"});
    let steps = json!([step(json!({"form": {"file": part}}))]);
    assert_eq!(parse(&steps).unwrap_err().place, "0.form.file.filename");
    let body = play_pinned(steps, [])[0].body();
    assert!(String::from_utf8_lossy(&body).contains("; filename=\"a_b-nota.pdf\"\r\nContent-Type: application/pdf"));
}
