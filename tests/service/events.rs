//! An event says what was true when it was raised, although it holds no copy of its records.

use crate::support::*;

async fn newest(server: &Server, slug: &str) -> Value {
    server.api.get(&format!("system-events?slug={slug}")).await[0]["payload"].take()
}

#[tokio::test]
async fn an_event_shows_its_records_as_lists_did_then_whatever_happens_to_them() {
    let server = Server::start(&[]).await;
    let result =
        |amount: u32| json!({"amount": amount, "notes": "A text too long to be kept in each event. ".repeat(8)});
    let workflow = [step(server.erp.url("/bills"), json!({"body": "${{email.result | json}}"}))];
    let agent = json!({"workflow": workflow, "approval": "always", "system_message": "Read it."});
    let inbox = server.inbox([found(result(1)), found(result(3))], agent).await;
    let run = server.api.next_run(&inbox).await;
    let email = json!({"id": run["email_id"]});

    let payload = newest(&server, "workflow.run.awaiting_approval").await;
    for (member, kind) in
        [("email", "emails"), ("agent_run", "agent-runs"), ("workflow_run", "workflow-runs"), ("inbox", "inboxes")]
    {
        assert_eq!(payload[member], server.api.get(kind).await[0], "{member}");
    }
    assert_eq!(payload["agent"]["workflow"], json!(workflow));
    let received = newest(&server, "email.received").await["email"].take();
    assert_eq!(
        json!([received["status"], received["agent_metadata"], received["processed_at"]]),
        json!(["received", {}, null])
    );
    let before = server.api.of_inbox("system-events", &inbox).await;

    server.api.let_go(&run, "approve", json!({"result": result(2)})).await;
    let agent = json!({"id": inbox["agent_id"]});
    server.api.patch("agents", &agent, json!({"label": "Renamed", "system_message": "Read it well."})).await;
    server.api.patch("inboxes", &inbox, json!({"label": "Renamed"})).await;
    server.api.reprocess(&email).await.data();
    server.api.finished_run(&inbox, 2).await;
    assert_eq!(newest(&server, "email.processed").await["email"]["agent_metadata"], result(3));
    assert_eq!(newest(&server, "workflow.run.succeeded").await["workflow_run"]["result"], result(2));
    server.api.patch("inboxes", &inbox, json!({"attachments_allow": false})).await;
    server.api.let_go(&server.api.finished_run(&inbox, 2).await, "decline", Value::Null).await;
    server.api.reprocess(&email).await.data();
    assert_eq!(newest(&server, "email.rejected").await["inbox"]["label"], "Renamed");

    let after = server.api.of_inbox("system-events", &inbox).await;
    assert!(before.items().len() == 5 && after.items().ends_with(before.items()), "{before:#}\n{after:#}");
}

#[tokio::test]
async fn the_settings_and_each_long_value_are_stored_once() {
    let server = Server::start(&[]).await;
    let inbox = server.inbox([answer(json!([step(server.erp.url("/"), json!({}))]))], json!({})).await;
    for _ in 0..3 {
        let files = ["a.pdf", "b.pdf"].map(|name| (name, "application/pdf", PDF));
        server.api.outcome_of(&inbox, &message("Subject: Invoices", "Please pay.", &files)).await;
        server.api.finished_run(&inbox, 1).await;
    }
    // The inbox alone, the inbox with its agent, and each e-mail's attachments.
    assert_eq!([server.count("events").await, server.count("event_values").await], [15, 2 + 3]);
}
