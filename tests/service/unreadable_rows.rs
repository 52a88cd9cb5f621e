//! Rows that this release cannot decode, because they are damaged or a newer release wrote them.

use crate::support::*;

async fn pinned_inbox(server: &Server, rules: Value) -> Value {
    server.inbox([done()], json!({"workflow": [step(server.erp.url("/book"), json!({}))]}).with(rules)).await
}

async fn change(server: &Server, table: &str, id: &Value, assignments: &str) {
    server.sql(&format!("UPDATE {table} SET {assignments} WHERE id = '{}'", id.text())).await;
}

/// Restarts the server as intake alone, so that jobs stay queued, or as a whole node again.
async fn set_working(server: &mut Server, is_working: bool) {
    server.stop().await;
    server.flags.retain(|flag| flag != "--role=intake");
    if !is_working {
        server.flags.push("--role=intake".to_owned());
    }
    server.restart().await;
}

#[tokio::test]
async fn an_agent_with_a_rule_of_a_newer_release_books_nothing() {
    let server = Server::start(&[]).await;
    for (newer, cause) in [
        (r#""$version":2,"future_rule":true"#, "the field `future_rule`"),
        (r#""$version":99"#, "written by a newer Despacho"),
    ] {
        let inbox = pinned_inbox(&server, json!({"approval": "always"})).await;
        let waiting = server.api.next_run(&inbox).await;
        let edit = format!(r#"rules = replace(rules, '"$version":2', '{newer}')"#);
        change(&server, "agents", &inbox["agent_id"], &edit).await;

        assert_has(&server.api.outcome_of(&inbox, &invoice()).await["error"], cause);
        assert_eq!(server.api.events(&inbox).await.items().last().unwrap(), "email.failed");

        // An approval that the newer release has taken.
        change(&server, "workflow_runs", &waiting["id"], "status = 'pending', due_at = 0").await;
        let run = server.api.rested(&waiting).await;
        assert_eq!(run["status"], "failed");
        assert_has(&run["error"], cause);
    }
    assert_eq!((server.model.seen().len(), server.erp.seen().len()), (2, 0));

    let sound = pinned_inbox(&server, json!({})).await;
    assert_eq!(server.api.next_run(&sound).await["status"], "success");
    assert_eq!(server.api.get("agents").await.each("id"), json!([sound["agent_id"]]));
}

#[tokio::test]
async fn an_unreadable_job_waits_alone_and_goes_on_once_it_is_repaired() {
    let mut server = Server::start(&[]).await;
    let inbox = pinned_inbox(&server, json!({"approval": "always"})).await;
    let runs = [server.api.next_run(&inbox).await, server.api.next_run(&inbox).await];
    set_working(&mut server, false).await;
    let mut emails = Vec::new();
    for run in &runs {
        server.api.act(run, "approve", Value::Null).await.data();
        emails.push(server.api.upload(&inbox, &invoice()).await.data());
    }
    change(&server, "workflow_runs", &runs[0]["id"], "summary = '?' || summary").await;
    change(&server, "analyses", &emails[0]["id"], "held = 'future_reason'").await;

    set_working(&mut server, true).await;
    assert_eq!(server.api.rested(&runs[1]).await["status"], "success");
    assert_eq!(server.api.settled(&emails[1]).await["status"], "processed");
    assert_eq!(server.erp.seen().len(), 1);
    for (table, id) in [("workflow_runs", &runs[0]["id"]), ("analyses", &emails[0]["id"])] {
        assert!(server.log_lines("cannot be read", 2).await.iter().any(|line| line.contains(id.text())));
        let metrics = server.api.client.get(format!("{}/metrics", server.api.base)).bearer_auth(&server.api.token);
        let counted = format!("despacho_unreadable_rows_total{{table=\"{table}\"}} 1\n");
        assert_has(&Answer::to(metrics).await.text(), &counted);
    }

    change(&server, "workflow_runs", &runs[0]["id"], "summary = substr(summary, 2), due_at = 0").await;
    change(&server, "analyses", &emails[0]["id"], "held = NULL, due_at = 0").await;
    assert_eq!(server.api.rested(&runs[0]).await["status"], "success");
    assert_eq!(server.api.settled(&emails[0]).await["status"], "processed");
    assert_eq!(server.erp.seen().len(), 2);
}

#[tokio::test]
async fn an_unreadable_run_keeps_no_other_from_being_marked_as_stalled() {
    let mut server = Server::start(&[]).await;
    server.erp.on("/book", [silence()]);
    let inbox = pinned_inbox(&server, json!({})).await;
    for _ in 0..2 {
        server.api.upload(&inbox, &invoice()).await;
    }
    server.erp.wait_for(2).await;
    let runs = server.api.of_inbox("workflow-runs", &inbox).await;
    server.kill();
    change(&server, "workflow_runs", &runs[0]["id"], "summary = '?' || summary").await;
    server.sql("UPDATE workflow_runs SET lease_until = 1").await;

    server.restart().await;
    server.api.when("workflow-runs", &runs[1], |run| run["stalled"] == true).await;
    change(&server, "workflow_runs", &runs[0]["id"], "summary = substr(summary, 2), lease_until = 1").await;
    server.api.when("workflow-runs", &runs[0], |run| run["stalled"] == true).await;
    assert_eq!(server.erp.seen().len(), 2);
}

#[tokio::test]
async fn an_unreadable_webhook_stops_neither_mail_nor_other_webhooks() {
    let server = Server::start(&[]).await;
    let hook = async |path| server.api.post("webhooks", json!({"label": "w", "url": server.erp.url(path)})).await;
    let damaged = hook("/damaged").await;
    hook("/sound").await;
    change(&server, "webhooks", &damaged["id"], "format = 'future_format'").await;
    let inbox = server.inbox([done()], json!({})).await;
    assert_eq!(server.api.outcome_of(&inbox, &invoice()).await["status"], "processed");
    assert!(server.erp.wait_for(4).await.iter().all(|request| request.path == "/sound"));
}

#[tokio::test]
async fn a_list_leaves_out_an_unreadable_row_and_still_fills_its_page() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    let mut ids = Vec::new();
    for _ in 0..4 {
        ids.push(server.api.outcome_of(&inbox, &invoice()).await["id"].take());
    }
    change(&server, "emails", &ids[2], "attachments = 'damaged'").await;
    let page = server.api.call("GET", "emails?limit=2", Value::Null).await.json();
    assert_eq!(page["data"].each("id"), json!([ids[3], ids[1]]));
    let rest = server.api.get(&format!("emails?limit=2&cursor={}", page["meta"]["next_cursor"].text())).await;
    assert_eq!(rest.each("id"), json!([ids[0]]));
    let mut owner = Browser::of_owner(&server).await;
    assert_eq!([owner.get("/").await.status, owner.get("/emails").await.status], [200, 200]);
}
