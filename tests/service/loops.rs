//! A step with `for_each` is resumed from the call that failed, perhaps with corrected values.

use crate::support::*;

fn result(total: f64, accounts: &[&str]) -> Value {
    json!({"total": total, "lines": accounts.iter().map(|account| json!({"account": account})).collect::<Value>()})
}

fn agent(server: &Server) -> Value {
    let lines = json!({
        "for_each": "email.result.lines",
        "headers": {"Key": "${{kobana.idempotency_key}}"},
        "body": {"bill": "${{steps.bill.response.body.data.id}}", "account": "${{= item.account}}"},
    });
    json!({"workflow": [
        step(server.erp.url("/bills"), json!({"name": "bill", "body": {"total": "${{email.result.total | json}}"}})),
        step(server.erp.url("/lines"), lines),
    ]})
}

/// A run of three lines, whose second got that reply.
async fn broken_off(second: Reply, fields: Value) -> (Server, Value) {
    let server = Server::start(&[]).await;
    server.erp.on("/lines", [reply(201, json!({})), second, reply(201, json!({}))]);
    let inbox = server.inbox([found(result(90.5, &["a", "b", "c"]))], agent(&server).with(fields)).await;
    let run = server.api.next_run(&inbox).await;
    (server, run)
}

fn refusal() -> Reply {
    reply(422, json!({"message": "Account <b> is closed"}))
}

fn accounts_sent(server: &Server) -> Value {
    server.erp.bodies("/lines").each("account")
}

#[tokio::test]
async fn a_resume_goes_on_from_the_call_that_failed_with_the_same_key() {
    let (server, run) = broken_off(refusal(), json!({})).await;
    let lines = &run["steps"][1];
    assert_eq!(
        json!([lines["status"], lines["effect"], lines["calls"].each("effect"), run["open"]]),
        json!(["failed", "done", ["done", "none"], true])
    );
    let page = Browser::of_owner(&server).await.get(&format!("/emails/{}", run["email_id"].text())).await;
    assert_has(&page.text(), "The destination says: <b><q>Account &lt;b&gt; is closed");

    let resumed = server.api.let_go(&run, "resume", Value::Null).await;
    assert_eq!(resumed["steps"][1]["calls"].each("status"), json!(["success", "success", "success"]));
    assert_eq!((accounts_sent(&server), server.erp.bodies("/bills").items().len()), (json!(["a", "b", "b", "c"]), 1));
    let keys: Vec<_> = server.erp.seen()[1..].iter().map(|seen| seen.header("key").to_owned()).collect();
    assert!(keys[1] == keys[2] && keys[0] != keys[1] && keys[2] != keys[3]);
    assert_eq!(server.api.reload("workflow-runs", &run).await["open"], false);
}

#[tokio::test]
async fn sealed_responses_are_kept_only_while_the_run_can_be_resumed() {
    for (second, kept) in [(reply(201, json!({})), 0), (refusal(), 1)] {
        let (server, _) = broken_off(second, json!({})).await;
        for table in ["workflow_steps", "workflow_calls"] {
            assert_eq!(server.count(&format!("{table} WHERE output IS NOT NULL")).await, kept, "{table}");
        }
    }
}

#[tokio::test]
async fn a_person_s_word_concerns_only_the_call_in_doubt() {
    for (word, sent) in [
        (json!({"completed": {"1": {"status": 201}}}), json!(["a", "b", "c"])),
        (json!({"resend_unknown": true}), json!(["a", "b", "b", "c"])),
    ] {
        let (server, run) = broken_off(Reply::HangUp, json!({})).await;
        assert_eq!(run["steps"][1]["effect"], "unknown");
        assert_eq!(server.api.act(&run, "resume", Value::Null).await.refusal(), "409 CONFLICT");
        assert_eq!(server.api.let_go(&run, "resume", word).await["status"], "success");
        assert_eq!(accounts_sent(&server), sent);
    }
}

#[tokio::test]
async fn a_loop_that_a_kill_broke_off_sends_no_item_twice() {
    let mut server = Server::start_with_short_lease().await;
    server.erp.on("/lines", [reply(201, json!({})), silence(), reply(201, json!({}))]);
    let inbox = server.inbox([found(result(1.0, &["a", "b", "c"]))], agent(&server)).await;
    server.api.upload(&inbox, &invoice()).await.data();
    server.erp.wait_for(3).await;
    server.restart().await;
    let run = server.api.finished_run(&inbox, 1).await;
    assert_eq!(json!([run["stalled"], run["steps"][1]["calls"].each("effect")]), json!([true, ["done", "unknown"]]));
    server.api.let_go(&run, "resume", json!({"completed": {"1": {"status": 201}}})).await;
    assert_eq!(accounts_sent(&server), json!(["a", "b", "c"]));
}

#[tokio::test]
async fn a_correction_may_change_only_what_has_not_been_sent() {
    let (server, run) = broken_off(refusal(), json!({})).await;
    for sent in [result(95.0, &["a", "b", "c"]), result(90.5, &["x", "b", "c"]), result(90.5, &[])] {
        assert_eq!(server.api.act(&run, "resume", json!({"result": sent})).await.refusal(), "409 CONFLICT");
    }
    let corrected = json!({"result": result(90.5, &["a", "x"])});
    let clerk = server.api_with(&["--scope", "inbox/workflow_runs:write"]);
    assert_eq!(clerk.act(&run, "resume", corrected.clone()).await.status, 403);

    let resumed = server.api.let_go(&run, "resume", corrected).await;
    assert_eq!((resumed["status"].text(), accounts_sent(&server)), ("success", json!(["a", "b", "x"])));
    assert!(!resumed["approval"]["corrections"].items().is_empty());
}

#[tokio::test]
async fn a_corrected_run_is_decided_afresh() {
    let rule = json!({"approval": {"unless": [{"path": "lines.1.account", "operator": "equals", "value": "b"}]}});
    let check = json!({"checks": [{"label": "no x", "that": "none(email.result.lines, #.account == 'x')"}]});
    for (fields, kind) in [(rule, "condition"), (check, "check")] {
        let (server, run) = broken_off(refusal(), fields).await;
        let waiting = server.api.let_go(&run, "resume", json!({"result": result(90.5, &["a", "x"])})).await;
        assert_eq!((waiting["approval"]["reasons"].each("kind"), server.erp.seen().len()), (json!([kind]), 3));
        let sent = json!({"result": result(95.0, &["a", "x"])});
        assert_eq!(server.api.act(&waiting, "approve", sent).await.refusal(), "409 CONFLICT");
        assert_eq!(server.api.let_go(&waiting, "approve", Value::Null).await["status"], "success");
        assert_eq!((accounts_sent(&server), server.erp.seen().len()), (json!(["a", "b", "x"]), 4));
    }
}

#[tokio::test]
async fn a_clerk_corrects_a_value_on_the_resume_page() {
    let (server, run) = broken_off(refusal(), json!({})).await;
    let (mut owner, path) = (Browser::of_owner(&server).await, format!("/runs/{}/resume", run["id"].text()));
    assert_has(&owner.get(&path).await.text(), "Partly done, the rest will be sent");

    let asked = owner.post(&path, &[("value/total", "1.234,56")]).await;
    let confirmed = between(&asked, r#"name="confirmed" value=""#, '"');
    let refused = owner.post(&path, &[("value/total", "1.234,56"), ("confirmed", &confirmed)]).await;
    assert_eq!(refused.status, 409);
    assert_has(&refused.text(), "Step 0 has already used a value that you changed");

    assert_eq!(owner.post(&path, &[("value/lines/1/account", "x")]).await.status, 303);
    server.erp.wait_for(5).await;
    assert_eq!(accounts_sent(&server), json!(["a", "b", "x", "c"]));
    assert_has(&owner.get(&format!("/emails/{}", run["email_id"].text())).await.text(), "<del>b</del> → <ins>x</ins>");
}

#[tokio::test]
async fn a_loop_does_not_go_on_if_a_look_up_now_gives_other_items() {
    let server = Server::start(&[]).await;
    let steps = [
        step(server.erp.url("/order"), json!({"name": "order", "read_only": true})),
        step(
            server.erp.url("/lines"),
            json!({"for_each": "steps.order.response.body", "body": {"account": "${{= item}}"}}),
        ),
    ];
    server.erp.on("/order", [reply(200, json!(["a", "b"])), reply(200, json!(["b"]))]);
    server.erp.on("/lines", [reply(201, json!({})), refusal(), reply(201, json!({}))]);
    let run = server.api.next_run(&server.inbox([done()], json!({"workflow": steps})).await).await;
    let resumed = server.api.let_go(&run, "resume", Value::Null).await;
    assert_eq!(json!([resumed["status"], resumed["steps"][1]["effect"]]), json!(["failed", "done"]));
    assert_eq!(accounts_sent(&server), json!(["a", "b"]));
}

#[tokio::test]
async fn after_a_restore_a_person_s_word_covers_the_rest_of_a_loop() {
    let (mut server, run) = broken_off(refusal(), json!({})).await;
    let backup = server.folder.path().join("backup");
    server.output_of(&["backup", backup.to_str().unwrap()]);
    server.api.let_go(&run, "resume", Value::Null).await;
    server.lose_everything_but_the_key().await;
    server.output_of(&["restore", backup.to_str().unwrap()]);
    server.restart().await;

    let page = Browser::of_owner(&server).await.get(&format!("/runs/{}/resume", run["id"].text())).await;
    assert_has(&page.text(), "Did all the remaining requests of this step take effect?");
    let resumed = server.api.let_go(&run, "resume", json!({"completed": {"1": {"status": 201}}})).await;
    assert_eq!((resumed["status"].text(), accounts_sent(&server)), ("success", json!(["a", "b", "b", "c"])));
}
