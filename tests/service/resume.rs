use tokio_util::sync::CancellationToken;

use crate::support::*;

fn chain(server: &Server) -> Value {
    let paths = ["/a", "/b/${{steps.0.response.body.data.id}}", "/c/${{steps.1.response.body.data.id}}"];
    json!(paths.map(|path| step(server.erp.url(path), json!({"headers": {"Key": "${{kobana.idempotency_key}}"}}))))
}

#[tokio::test]
async fn a_resumed_run_repeats_neither_the_model_nor_a_step_that_succeeded() {
    let server = Server::start(&[]).await;
    server.erp.on("/b/p1", [reply(500, json!({})), reply(500, json!({})), reply(200, json!({"data": {"id": "f1"}}))]);
    let first = server.execute(chain(&server), json!({})).await;
    let (inbox, mut run) = (json!({"id": first["inbox_id"]}), first.clone());
    for count in [2, 3] {
        assert_eq!(server.api.act(&run, "resume", Value::Null).await.data()["resumed_from"], run["id"]);
        run = server.api.finished_run(&inbox, count).await;
    }
    assert_eq!(
        (&run["summary"]["succeeded"], &run["steps"][0]["response"]),
        (&json!(3), &first["steps"][0]["response"])
    );
    assert_eq!((server.erp.paths().join(" ").as_str(), server.model.seen().len()), ("/a /b/p1 /b/p1 /b/p1 /c/f1", 1));
    assert_eq!(server.erp.seen()[1].header("key"), server.erp.seen()[3].header("key"));
    for ended in [&first, &run] {
        assert_eq!(server.api.act(ended, "resume", Value::Null).await.refusal(), "409 CONFLICT");
    }
}

#[tokio::test]
async fn a_step_of_unknown_outcome_takes_a_person_s_word() {
    let server = Server::start(&[]).await;
    server.erp.on("/b/p1", [Reply::HangUp]);
    let run = server.execute(chain(&server), json!({})).await;
    let word =
        |position: &str, status| json!({"completed": {position: {"status": status, "body": {"data": {"id": "f9"}}}}});
    for (body, status) in [(json!({}), 409), (word("2", 201), 400), (word("1", 500), 400), (word("1", 201), 202)] {
        assert_eq!(server.api.act(&run, "resume", body).await.status, status);
    }
    assert_eq!(server.api.finished_run(&json!({"id": run["inbox_id"]}), 2).await["status"], "success");
    assert_eq!(server.erp.paths(), ["/a", "/b/p1", "/c/f9"]);
}

#[tokio::test]
async fn an_inherited_response_is_still_confined_and_redacted() {
    let server = Server::start(&[]).await;
    server.erp.on("/login", [reply(200, json!({"access_token": "at-5551212abc"}))]);
    let relay = format!("http://localhost:{}/relay", server.erp.address.port());
    let steps =
        json!([step(server.erp.url("/login"), json!({})), step(relay, json!({"body": "${{steps.0.response.body}}"}))]);
    let run = server.execute(steps, json!({"workflow_allowed_hosts": ["127.0.0.1"]})).await;
    server.api.act(&run, "resume", Value::Null).await.data();
    assert_has(&server.api.finished_run(&json!({"id": run["inbox_id"]}), 2).await["error"], "host_not_allowed");
    server.assert_nowhere_stored("at-5551212abc");
}

#[tokio::test]
async fn of_resumes_and_reprocesses_at_once_one_counts() {
    let server = Server::start(&[]).await;
    let other = server.another_node().await;
    for round in 0..10 {
        let (gate, refusal) = (CancellationToken::new(), reply(500, json!({})));
        server.erp.on("/b/p1", [refusal.clone(), refusal.after(&gate)]);
        let run = server.execute(chain(&server), json!({})).await;
        let (resume, reprocess) = (
            format!("{}/resume", path_of("workflow-runs", &run)),
            format!("emails/{}/reprocess", run["email_id"].text()),
        );
        let mut calls = [(&server, &resume), (&other, &resume), (&server, &reprocess), (&other, &reprocess)];
        calls.rotate_left(round % 4);
        let answers =
            futures_util::future::join_all(calls.map(|(node, path)| node.api.call("POST", path, Value::Null))).await;
        let mut statuses: Vec<u16> = answers.iter().map(|answer| answer.status).collect();
        statuses.sort();
        assert_eq!(statuses, [202, 409, 409, 409]);
        gate.cancel();
        server.api.finished_run(&json!({"id": run["inbox_id"]}), 2).await;
        assert_eq!(server.erp.paths().iter().filter(|path| *path == "/b/p1").count(), 2 * (round + 1));
    }
}

#[tokio::test]
async fn a_paused_worker_that_wakes_after_a_resume_sends_nothing_more() {
    let (mut server, gate) = (Server::start_with_short_lease().await, CancellationToken::new());
    let created = reply(200, json!({"data": {"id": "f1"}}));
    server.erp.on("/b/p1", [created.clone().after(&gate), created]);
    let inbox = server.inbox([answer(chain(&server))], json!({})).await;
    server.api.upload(&inbox, &invoice()).await;
    server.erp.wait_for(2).await;
    let other = server.another_node().await;
    server.pause();
    let stalled = other.api.finished_run(&inbox, 1).await;
    other.api.act(&stalled, "resume", json!({"resend_unknown": true})).await.data();
    other.api.finished_run(&inbox, 2).await;

    gate.cancel();
    server.signal("CONT");
    server.signal("TERM");
    eventually("the exit", async || (!server.is_running()).then_some(())).await;
    assert_eq!(server.erp.paths(), ["/a", "/b/p1", "/b/p1", "/c/f1"]);
    assert_eq!(other.api.reload("workflow-runs", &stalled).await, stalled.with(json!({"open": false})));
}

#[tokio::test]
async fn a_run_whose_copy_was_booked_meanwhile_is_resumed_only_on_request() {
    let server = Server::start(&[]).await;
    server.erp.on("/a", [reply(422, json!({})), reply(201, json!({"data": {"id": "p1"}}))]);
    let first = server.execute(chain(&server), json!({"unique_by": ["supplier"]})).await;
    let inbox = json!({"id": first["inbox_id"]});
    let copy = server.api.next_run(&inbox).await;
    server.api.act(&copy, "approve", Value::Null).await.data();
    assert_eq!(
        server.api.act(&first, "resume", Value::Null).await.json()["error"]["details"]["workflow_run_id"],
        copy["id"]
    );
    let vouched =
        json!({"allow_repeat": true, "completed": {"0": {"status": 201, "body": r#"{"data": {"id": "p7"}}"#}}});
    server.api.act(&first, "resume", vouched).await.data();
    server.api.finished_run(&inbox, 3).await;
    assert_eq!(server.erp.paths().iter().filter(|path| ["/a", "/b/p7"].contains(&path.as_str())).count(), 3);
}

#[tokio::test]
async fn each_step_says_what_it_did_and_why_it_failed() {
    let server = Server::start(&[]).await;
    let answers = [("/refused", 422), ("/gateway", 504), ("/moved", 302), ("/other", 200)];
    answers.iter().for_each(|(path, status)| server.erp.on(path, [reply(*status, json!({}))]));
    server.erp.on("/cut", [Reply::HangUp]);
    let paths = [
        "/done",
        "/refused",
        "/gateway",
        "/moved",
        "/other",
        "/cut",
        "/${{steps.0.response.body.none}}",
        "/${{steps.1.response.status}}",
    ];
    let run = server
        .execute(json!(paths.map(|path| step(server.erp.url(path), json!({"expected_status": 201})))), json!({}))
        .await;
    assert_eq!(
        run["steps"].each("effect"),
        json!(["done", "none", "unknown", "unknown", "unknown", "unknown", "none", "none"])
    );
    let status = "unexpected_status";
    assert_eq!(
        run["steps"].each("error_code"),
        json!([null, status, status, status, status, "interrupted", "not_in_response", "dependency_failed"])
    );
}

#[tokio::test]
async fn a_step_is_not_vouched_for_without_the_values_that_later_steps_read() {
    let server = Server::start(&[]).await;
    server.erp.on("/a", [Reply::HangUp]);
    let run = server.execute(chain(&server), json!({})).await;
    for body in [Value::Null, json!("p7"), json!({"data": {"id": null}})] {
        let refusal = server.api.act(&run, "resume", json!({"completed": {"0": {"status": 201, "body": body}}})).await;
        assert_eq!(refusal.status, 400);
        assert_has(&refusal.text(), "lacks what step 1 reads");
    }
}

#[tokio::test]
async fn a_secret_that_was_changed_stays_redacted_wherever_a_run_still_holds_it() {
    const OLD: [&str; 2] = ["k3yOfTheEcho9z", "4ccountInTheResu1t"];
    let server = Server::start(&[]).await;
    let secrets = [server.secret("A", OLD[0]).await, server.secret("B", OLD[1]).await];
    server.erp.on("/a", [reply(201, json!({"echo": OLD[0]}))]);
    server.erp.on("/b", [reply(401, json!({}))]);
    let second = json!({"body": ["${{steps.0.response.body.echo}}", "${{email.result | json}}"]});
    let steps =
        [step(server.erp.url("/a"), json!({"headers": {"Key": secrets[0]}})), step(server.erp.url("/b"), second)];
    let inbox =
        server.inbox([found(json!({"ref": OLD[1], "n": 1}))], json!({"workflow": steps, "approval": "always"})).await;
    let change = async |key: &str| {
        server.api.call("PUT", "secrets", json!({"key": key, "value": format!("new {key}")})).await.data()
    };

    let waiting = server.api.next_run(&inbox).await;
    change("B").await;
    assert!(!server.api.reload("workflow-runs", &waiting).await.to_string().contains(OLD[1]));
    let mut run = server.api.let_go(&waiting, "approve", json!({"result": {"ref": "[REDACTED]", "n": 2}})).await;
    change("A").await;
    for _ in 0..2 {
        run = server.api.let_go(&run, "resume", Value::Null).await;
        assert_eq!(run["steps"][1]["request"]["body"], r#"["[REDACTED]",{"ref":"[REDACTED]","n":2}]"#);
    }
    assert_eq!(server.erp.seen().pop().unwrap().json(), json!([OLD[0], {"ref": OLD[1], "n": 2}]));
    OLD.iter().for_each(|old| server.assert_nowhere_stored(old));
}

#[tokio::test]
async fn a_secret_that_an_earlier_step_sent_is_redacted_after_it_was_changed() {
    const OLD: &str = "k3yOfTheF1rstStep";
    let server = Server::start_on_sqlite(&[]).await;
    let create = step(server.erp.url("/a"), json!({"headers": {"Key": server.secret("A", OLD).await}}));
    server.erp.on("/b", [reply(503, json!({})), reply(503, json!({})), reply(201, json!({"created_with": OLD}))]);
    let mut run = server.execute(json!([create, step(server.erp.url("/b"), json!({}))]), json!({})).await;
    server.api.call("PUT", "secrets", json!({"key": "A", "value": "another value"})).await.data();
    for _ in 0..2 {
        run = server.api.let_go(&run, "resume", Value::Null).await;
    }
    assert_eq!(run["steps"][1]["response"]["body"], r#"{"created_with":"[REDACTED]"}"#);
    server.assert_nowhere_stored(OLD);
    let database = rusqlite::Connection::open(server.data_dir().join("despacho.db")).unwrap();
    let sealed: i64 = database.query_one("SELECT COUNT(output) FROM workflow_steps", [], |row| row.get(0)).unwrap();
    assert_eq!(sealed, 0, "a sealed copy outlives the last run that could be resumed");
}
