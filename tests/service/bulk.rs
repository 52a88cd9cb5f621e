//! Resuming and reprocessing many at once, which leaves out whatever needs a person's word.

use crate::support::*;

/// Four failed runs: two that were refused, one of unknown outcome, and one whose invoice has been booked since.
async fn failures() -> (Server, Vec<Value>) {
    let server = Server::start(&[]).await;
    let refused = reply(422, json!({}));
    server.erp.on("/bills", [refused.clone(), refused.clone(), reply(504, json!({})), refused, reply(201, json!({}))]);
    let steps = [step(server.erp.url("/bills"), json!({"body": {"n": "${{email.result.n}}"}}))];
    let results = ["a", "b", "unknown", "repeat", "repeat", "again"].map(|number| found(json!({"n": number})));
    let inbox = server.inbox(results, json!({"workflow": steps, "unique_by": ["n"]})).await;
    let mut runs = Vec::new();
    for _ in 0..4 {
        runs.push(server.api.next_run(&inbox).await);
    }
    let copy = server.api.next_run(&inbox).await;
    assert_eq!(server.api.let_go(&copy, "approve", json!({"allow_repeat": true})).await["status"], "success");
    (server, runs)
}

async fn sent_since(server: &Server, count: usize) -> Vec<String> {
    server.erp.wait_for(5 + count).await;
    let mut numbers: Vec<_> = server.erp.seen()[5..].iter().map(|seen| seen.json()["n"].text().to_owned()).collect();
    numbers.sort();
    numbers
}

#[tokio::test]
async fn the_api_says_what_became_of_each_run() {
    let (server, runs) = failures().await;
    let mut ids = server.api.get("workflow-runs?open=true&sort_by=created_at").await.each("id").items().to_vec();
    assert_eq!(json!(ids), json!(runs).each("id"));
    ids.extend([runs[0]["id"].clone(), json!("no id")]);
    let outcomes = server.api.post("workflow-runs/resume", json!({"ids": ids})).await;
    let resumed = outcomes.items().iter().map(|each| each["resumed_as"].is_string() && each["error"].is_null());
    assert_eq!(
        (outcomes.each("id"), Vec::from_iter(resumed)),
        (json!(ids), vec![true, true, false, false, false, false])
    );
    assert_eq!(sent_since(&server, 2).await, ["a", "b"]);
    assert_eq!(server.api.get("workflow-runs?open=true").await.items().len(), 2);
    let too_many = json!({"ids": vec![&runs[0]["id"]; 501]});
    assert_eq!(server.api.call("POST", "workflow-runs/resume", too_many).await.status, 400);
}

#[tokio::test]
async fn the_command_resumes_all_open_runs_and_names_the_rest() {
    let (server, runs) = failures().await;
    let shell = Shell::beside(&server);
    let said = shell.run("runs resume --all").await;
    assert_eq!(said.code, Some(1));
    assert_says(&said.out, &["Resumed 2 of 4", runs[2]["id"].text(), runs[3]["id"].text()]);
    assert_eq!(sent_since(&server, 2).await, ["a", "b"]);
    assert_eq!(shell.json("runs list --open").await.items().len(), 2);
    assert_eq!(shell.run("runs resume --all --resend-unknown").await.code, Some(2));
}

#[tokio::test]
async fn a_clerk_who_double_clicks_resumes_the_shown_runs_once() {
    let (server, runs) = failures().await;
    let mut owner = Browser::of_owner(&server).await;
    assert_has(&owner.get("/emails?show=failed_runs").await.text(), r#"href="/runs/open""#);
    assert_eq!(owner.post("/runs/open", &[("action", "resume")]).await.status, 400);

    let key = between(&owner.get("/runs/open").await, r#"name="form_key" value=""#, '"');
    let mut fields = vec![("form_key", key.as_str()), ("action", "resume"), ("all", "on")];
    fields.extend(runs[1..].iter().map(|run| ("shown", run["id"].text())));
    let mut twin = owner.clone();
    let (first, second) = tokio::join!(owner.post_as_is("/runs/open", &fields), twin.post_as_is("/runs/open", &fields));
    for page in [first.text(), second.text()] {
        assert_says(page.text(), &["Resumed: 1 of 3", "may have arrived", "a second time"]);
    }
    assert_eq!(sent_since(&server, 1).await, ["b"]);
}

#[tokio::test]
async fn e_mails_are_reprocessed_together_unless_a_step_may_have_had_its_effect() {
    let (server, runs) = failures().await;
    let mut owner = Browser::of_owner(&server).await;
    let fields = [("action", "reprocess"), ("selected", runs[0]["id"].text()), ("selected", runs[2]["id"].text())];
    assert_has(&owner.post("/runs/open", &fields).await.text(), "Being read again: 1 of 2");
    let again = server.api.finished_run(&json!({"id": runs[0]["inbox_id"]}), 6).await;
    assert_eq!(json!([again["email_id"], again["result"]]), json!([runs[0]["email_id"], {"n": "again"}]));

    let inbox = server.inbox([completion("{", "length"), done()], json!({})).await;
    let unread = server.api.outcome_of(&inbox, &invoice()).await;
    assert_has(&owner.get("/emails/failed").await.text(), unread["id"].text());
    let fields = [("selected", unread["id"].text())];
    assert_eq!(owner.invite(&server, "viewer").await.post("/emails/failed", &fields).await.status, 403);
    assert_has(&owner.post("/emails/failed", &fields).await.text(), "Being read again: 1 of 1");
    assert_eq!(server.api.settled(&unread).await["status"], "processed");
}
