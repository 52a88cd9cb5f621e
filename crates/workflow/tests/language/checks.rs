use despacho_workflow::*;
use serde_json::{Value, json};

use crate::support::*;

fn workflow() -> Workflow {
    pinned(&json!([step(json!({"name": "order", "read_only": true})), step(json!({"name": "bill"}))])).unwrap()
}

fn checked(that: &str) -> Result<Workflow, InvalidWorkflow> {
    workflow().with_checks(&[Check { label: "the order is open".to_owned(), that: that.to_owned() }])
}

fn failure(that: &str, order: Value) -> Option<FailedCheck> {
    let mut run = Run::new(checked(that).unwrap(), context());
    let call = next_call(&mut run);
    make_call(&mut run, call, &mut [json_reply(order)].into_iter());
    assert!(matches!(run.next(), Next::Decide));
    run.failed_checks(&now_at(1)).pop().and_then(CheckResult::into_failure)
}

const FITS: &str = "email.result.amount <= steps.order.response.body.open";

#[test]
fn a_failed_check_has_the_values_that_it_read() {
    assert!(failure(FITS, json!({"open": 2000})).is_none());
    let failed = failure(FITS, json!({"open": 500})).unwrap();
    let expected = r#"[{"path":"email.result.amount","value":1250.50,"step":null},{"path":"steps.order.response.body.open","value":500,"step":0}]"#;
    assert_eq!((serde_json::to_string(&failed.values).unwrap().as_str(), failed.error), (expected, None));
}

#[test]
fn a_check_that_has_no_boolean_fails() {
    for that in [FITS, "steps.order.response.body.iban == email.result.iban", "email.result.name"] {
        assert!(failure(that, json!({})).unwrap().error.is_some(), "{that}");
    }
}

#[test]
fn a_failure_is_the_same_one_only_on_the_same_values_of_those_that_it_reads() {
    let digest = |order| failure(FITS, order).unwrap().digest;
    assert_eq!(digest(json!({"open": 500, "asked_at": 1})), digest(json!({"open": 500, "asked_at": 2})));
    assert_ne!(digest(json!({"open": 500})), digest(json!({"open": 400})));
}

#[test]
fn a_check_reads_only_look_ups() {
    assert_eq!(checked("steps.bill.response.status == 201").unwrap_err().place, "checks.0.that");
}

#[test]
fn the_reference_is_redacted_and_is_null_without_a_value() {
    for (bill, reference) in
        [(json!({"id": 7}), Some("7")), (json!({"id": TOKEN}), Some("[REDACTED]")), (json!({}), None)]
    {
        let mut run = Run::new(workflow().with_reference(Some("steps.bill.response.body.id")).unwrap(), context());
        play_run(&mut run, [json_reply(json!({})), json_reply(bill)]);
        assert_eq!(verdict_of(&run).reference.as_deref(), reference);
    }
}
