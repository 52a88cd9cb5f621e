//! Read-only steps and checks come before the decision, and again after it.

use crate::support::*;

const ON_FILE: &str = "DE89370400440532013000";
const ON_INVOICE: &str = "DE02120300000000202051";

fn supplier(iban: &str) -> Reply {
    reply(200, json!({"id": 7, "iban": iban}))
}

/// Finds the supplier, compares the account, and books.
fn agent(server: &Server) -> Value {
    let bill = json!({"supplier": "${{= steps.supplier.response.body.id | json}}", "iban": "${{email.result.iban}}"});
    json!({
        "workflow": [
            step(server.erp.url("/supplier"), json!({"name": "supplier", "method": "GET", "read_only": true})),
            step(server.erp.url("/bills"), json!({"name": "bill", "body": bill})),
        ],
        "checks": [{"label": "the account is the one on file", "that": "steps.supplier.response.body.iban == email.result.iban"}],
        "reference": "steps.bill.response.body.data.id",
    })
}

async fn start(iban: &str, fields: Value) -> (Server, Value) {
    let server = Server::start(&[]).await;
    server.erp.on("/supplier", [supplier(ON_FILE)]);
    let inbox = server.inbox([found(json!({"iban": iban}))], agent(&server).with(fields)).await;
    (server, inbox)
}

#[tokio::test]
async fn a_run_whose_checks_hold_is_booked_and_shows_its_reference() {
    let (server, inbox) = start(ON_FILE, json!({})).await;
    let run = server.api.next_run(&inbox).await;
    assert_eq!(json!([run["status"], run["approval"], run["reference"]]), json!(["success", null, "p1"]));
    assert_eq!(run["steps"].each("effect"), json!(["none", "done"]));
    assert_eq!(server.erp.bodies("/bills"), json!([{"supplier": 7, "iban": ON_FILE}]));
    let page = Browser::of_owner(&server).await.get(&format!("/emails/{}", run["email_id"].text())).await;
    assert_has(&page.text(), "Reference: <b>p1</b>");
}

#[tokio::test]
async fn a_failed_check_holds_the_run_and_the_approver_sees_both_values() {
    let (server, inbox) = start(ON_INVOICE, json!({})).await;
    let run = server.api.next_run(&inbox).await;
    let reason = &run["approval"]["reasons"][0];
    assert_eq!(
        json!([run["status"], reason["kind"], reason["code"], reason["detail"], reason["values"].each("value")]),
        json!(["awaiting_approval", "check", "custom", "the account is the one on file", [ON_FILE, ON_INVOICE]])
    );
    assert_eq!(server.erp.paths(), ["/supplier"]);
    assert_has(&run["steps"][1]["request"]["body"], r#""supplier":7"#);

    let page = Browser::of_owner(&server).await.get(&format!("/approvals/{}", run["id"].text())).await.text();
    assert_has(&page, &format!("The ERP has</dt><dd><b>{ON_FILE}"));
    assert_has(&page, &format!("The invoice says</dt><dd><b>{ON_INVOICE}"));
    assert_says(
        &server.output_of(&["runs", "show", run["id"].text()]),
        &["failed check: the account is the one on file", ON_FILE],
    );

    assert_eq!(server.api.let_go(&run, "approve", Value::Null).await["status"], "success");
    assert_eq!(server.erp.paths(), ["/supplier", "/supplier", "/bills"]);
}

#[tokio::test]
async fn an_approval_does_not_cover_a_failure_on_other_values() {
    let (server, inbox) = start(ON_INVOICE, json!({})).await;
    let run = server.api.next_run(&inbox).await;
    let (mut owner, path) = (Browser::of_owner(&server).await, format!("/approvals/{}", run["id"].text()));
    let shown = between(&owner.get(&path).await, r#"name="shown_as_of" value=""#, '"');

    server.erp.on("/supplier", [supplier("DE44500105175407324931")]);
    let again = server.api.let_go(&run, "approve", Value::Null).await;
    assert_eq!(json!([again["status"], again["approval"]["decided_at"]]), json!(["awaiting_approval", null]));
    let stale = owner.post(&path, &[("decision", "approve"), ("shown_as_of", &shown)]).await;
    assert_eq!(stale.status, 409);
    assert_has(&stale.text(), "DE44500105175407324931");

    let corrected = server.api.let_go(&run, "approve", json!({"result": {"iban": "DE00"}})).await;
    assert_eq!((corrected["status"].text(), server.erp.bodies("/bills")), ("awaiting_approval", json!([])));
    let shown = between(&owner.get(&path).await, r#"name="shown_as_of" value=""#, '"');
    assert_eq!(owner.post(&path, &[("decision", "approve"), ("shown_as_of", &shown)]).await.status, 303);
    assert_eq!(server.api.rested(&run).await["status"], "success");
    assert_eq!(server.erp.bodies("/bills").each("iban"), json!(["DE00"]));
}

#[tokio::test]
async fn a_check_that_held_before_the_approval_is_asked_again() {
    let (server, inbox) = start(ON_FILE, json!({"approval": "always"})).await;
    let run = server.api.next_run(&inbox).await;
    assert_eq!((run["approval"]["reasons"].each("kind"), server.erp.seen().len()), (json!(["always"]), 1));
    server.erp.on("/supplier", [supplier(ON_INVOICE)]);
    let run = server.api.let_go(&run, "approve", Value::Null).await;
    assert_eq!(run["approval"]["reasons"].each("kind"), json!(["always", "check"]));
    assert_eq!(server.erp.bodies("/bills"), json!([]));
}

#[tokio::test]
async fn a_run_that_broke_off_before_its_decision_is_decided_on_its_resume() {
    for (iban, fields) in [(ON_INVOICE, json!({})), (ON_FILE, json!({"approval": "always"}))] {
        let (server, inbox) = start(iban, fields).await;
        server.erp.on("/supplier", [Reply::HangUp, supplier(ON_FILE)]);
        let run = server.api.next_run(&inbox).await;
        assert_eq!(json!([run["status"], run["steps"].each("effect")]), json!(["failed", ["none", "none"]]));
        assert_eq!(server.api.let_go(&run, "resume", Value::Null).await["status"], "awaiting_approval");
        assert_eq!(server.erp.paths(), ["/supplier", "/supplier"]);
    }
}

#[tokio::test]
async fn checks_end_once_a_write_has_left() {
    let server = Server::start(&[]).await;
    let mut agent = agent(&server);
    agent["workflow"].as_array_mut().unwrap().push(step(server.erp.url("/files"), json!({})));
    server.erp.on("/supplier", [supplier(ON_FILE), supplier(ON_INVOICE)]);
    server.erp.on("/files", [reply(422, json!({})), reply(201, json!({}))]);
    let run = server.api.next_run(&server.inbox([found(json!({"iban": ON_FILE}))], agent).await).await;
    assert_eq!(server.api.let_go(&run, "resume", Value::Null).await["status"], "success");
    assert_eq!(server.erp.paths(), ["/supplier", "/bills", "/files", "/supplier", "/files"]);
}

#[tokio::test]
async fn neither_a_preview_nor_an_import_that_asks_sends_a_look_up() {
    let (server, inbox) = start(ON_INVOICE, json!({})).await;
    let shell = Shell::beside(&server);
    shell.write("old.eml", invoice());
    shell.out(&format!("import --ask --inbox {} old.eml", inbox["id"].text())).await;
    let run = server.api.finished_run(&inbox, 1).await;
    let preview = server.api.post(&format!("emails/{}/preview", run["email_id"].text()), json!({})).await;
    assert_eq!(preview["open_checks"], json!(["the account is the one on file"]));
    assert_eq!((run["approval"]["reasons"].each("kind"), server.erp.seen().len()), (json!(["imported"]), 0));

    let run = server.api.let_go(&run, "approve", Value::Null).await;
    assert_eq!((run["status"].text(), server.erp.paths()), ("awaiting_approval", vec!["/supplier".to_owned()]));
}

#[tokio::test]
async fn an_expression_that_could_never_work_is_refused_on_saving() {
    let server = Server::start(&[]).await;
    let schema = json!({"type": "object", "properties": {"iban": {}}, "additionalProperties": false});
    let valid = agent(&server).with(json!({"label": "a", "llm_model": "openai/any", "result_schema": schema}));
    for (field, value, phrase) in [
        ("checks", json!([{"label": "a", "that": "email.result.ibna == 'a'"}]), "`email.result.ibna`"),
        ("checks", json!([{"label": "a", "that": "steps.bill.response.status == 201"}]), "read-only steps"),
        ("reference", json!("steps.bil.response.body.id"), "no step has that name"),
        ("retry", json!({"hours": 1, "statuses": [500]}), "must be one of 408"),
        ("max_concurrent_runs", json!(0), "must be at least 1"),
    ] {
        let refusal = server.api.call("POST", "agents", valid.clone().with(json!({field: value}))).await.json();
        assert_has(&refusal["error"]["details"]["fieldErrors"][field].to_string().into(), phrase);
    }
    let unpinned = server.api.call("POST", "agents", valid.with(json!({"workflow": null}))).await;
    assert_has(&unpinned.text(), "needs a pinned `workflow`");
}

#[tokio::test]
async fn the_agent_s_form_saves_checks_and_retries() {
    let server = Server::start(&[]).await;
    let (mut owner, steps) = (Browser::of_owner(&server).await, agent(&server)["workflow"].to_string());
    let fields = [
        ("label", "Payables"),
        ("llm_model", "openai/any"),
        ("system_message", "Read it."),
        ("approval.policy", "never"),
        ("workflow", &steps),
        ("checks.label", "known"),
        ("checks.that", "steps.supplier.response.body.id != null"),
        ("retry.hours", "1,5"),
        ("retry.statuses", "429"),
        ("max_concurrent_runs", "5"),
    ];
    assert_eq!(owner.post("/settings/agents/new", &fields).await.status, 303);
    let saved = server.api.get("agents").await[0].take();
    assert_eq!(
        json!([saved["checks"].each("label"), saved["retry"], saved["max_concurrent_runs"], saved["reference"]]),
        json!([["known"], {"hours": 1.5, "statuses": [429]}, 5, null])
    );
    assert_has(&owner.get(&format!("/settings/agents/{}", saved["id"].text())).await.text(), r#"value="429" checked"#);
}

#[tokio::test]
async fn a_run_that_was_overtaken_during_a_pause_is_checked_again() {
    let (server, inbox) = start(ON_FILE, json!({"retry": {"hours": 1, "statuses": [503]}})).await;
    server.erp.on("/bills", [reply(503, json!({})).header("retry-after", "1800"), reply(201, json!({}))]);
    let first = server.api.paused_run(&inbox).await;
    server.api.outcome_of(&inbox, &invoice()).await;
    let second = server.api.of_inbox("workflow-runs", &inbox).await[0].take();
    assert_eq!(server.api.rested(&second).await["status"], "success");

    server.erp.on("/supplier", [supplier(ON_INVOICE)]);
    server.sql("UPDATE workflow_runs SET due_at = 0 WHERE status = 'pending'").await;
    assert_eq!(server.api.rested(&first).await["status"], "awaiting_approval");
}
