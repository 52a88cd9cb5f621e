use crate::support::*;

fn stored_messages(server: &Server) -> usize {
    server.files().iter().filter(|(path, _)| path.extension() == Some("eml".as_ref())).count()
}

/// A start begins with a round of retention.
async fn restart_and_wait_for(server: &mut Server, messages: usize) {
    server.restart().await;
    eventually("the purge", async || (stored_messages(server) == messages).then_some(())).await;
}

#[tokio::test]
async fn old_mail_is_purged_unless_something_still_needs_it() {
    let mut server = Server::start(&["--retention-days=0"]).await;
    let held = server.api.upload(&server.api.post("inboxes", json!({"label": "bare"})).await, &invoice()).await.data();
    let unheard = server.api.post("inboxes", json!({"label": "unheard", "attachments_allow": false})).await;
    server.erp.on("/down", [reply(503, json!({}))]);
    server.api.post("webhooks", json!({"label": "l", "url": server.erp.url("/down"), "inbox_id": unheard["id"]})).await;
    server.api.upload(&unheard, &invoice()).await.data();
    let run = server.execute(json!([step(server.erp.url("/ACME"), json!({"body": "ACME"}))]), json!({})).await;
    restart_and_wait_for(&mut server, 2).await;

    let path = format!("emails/{}", run["email_id"].text());
    let email = server.api.get(&path).await;
    assert_eq!(json!([email["body"], email["agent_metadata"]]), json!([{"text": null, "html": null}, {}]));
    for file in ["eml", "attachments/0"] {
        assert_has(
            &server.api.call("GET", &format!("{path}/{file}"), Value::Null).await.json()["error"]["message"],
            "purged",
        );
    }
    assert_eq!(server.api.reprocess(&email).await.refusal(), "409 CONFLICT");
    assert_eq!(server.api.reload("workflow-runs", &run).await["steps"][0]["response"]["status"], 201);
    for records in ["emails", "agent-runs", "system-events", &path_of("workflow-runs", &run)] {
        assert!(!server.api.get(records).await.to_string().contains("ACME"), "{records}");
    }

    let file = server.api.call("GET", &format!("{}/attachments/0", path_of("emails", &held)), Value::Null).await;
    assert_eq!((file.bytes.as_slice(), file.headers["content-type"].to_str().unwrap()), (PDF, "application/pdf"));
    assert_eq!(
        server.api.call("GET", &format!("{}/attachments/1", path_of("emails", &held)), Value::Null).await.status,
        404
    );
}

#[tokio::test]
async fn without_a_period_only_deleted_mail_is_purged_in_as_many_batches_as_it_takes() {
    let mut server = Server::start(&[]).await;
    let inbox = server.inbox([answer(json!([]))], json!({})).await;
    let (kept, deleted) =
        (server.api.outcome_of(&inbox, &invoice()).await, server.api.outcome_of(&inbox, &invoice()).await);
    server.api.delete("emails", &deleted).await;
    let other = server.api.post("workspaces", json!({"label": "Other"})).await;
    let theirs = server.api.with_header("x-workspace-id", other["id"].text());
    let refusing = theirs.post("inboxes", json!({"label": "ap", "attachments_allow": false})).await;
    for _ in 0..210 {
        theirs.upload(&refusing, &invoice()).await.data();
    }
    server.api.delete("workspaces", &other).await;
    restart_and_wait_for(&mut server, 1).await;
    assert_has(&server.api.reload("emails", &kept).await["body"]["text"], "Please pay");
}

#[tokio::test]
async fn old_deliveries_and_expired_idempotency_keys_are_swept() {
    let mut server = Server::start_on_sqlite(&[]).await;
    let hook = server.api.post("webhooks", json!({"label": "l", "url": server.erp.url("/")})).await;
    let test = format!("{}/test", path_of("webhooks", &hook));
    for key in ["first-key", "second-key"] {
        server.api.with_header("x-idempotency-key", key).post(&test, Value::Null).await;
    }
    let done = format!("{}/deliveries?status=success", path_of("webhooks", &hook));
    eventually("both pings", async || (server.api.get(&done).await.items().len() == 2).then_some(())).await;
    let database = rusqlite::Connection::open(server.data_dir().join("despacho.db")).unwrap();
    let age = "UPDATE idempotency_keys SET expires_at = 0 WHERE id LIKE '%first-key';
               UPDATE webhook_deliveries SET id = '00' || SUBSTR(id, 3) WHERE id = (SELECT MIN(id) FROM webhook_deliveries)";
    database.execute_batch(age).unwrap();
    server.restart().await;
    let count = |table: &str| {
        database.query_row(&format!("SELECT COUNT(*) FROM {table}"), [], |row| row.get::<_, i64>(0)).unwrap()
    };
    eventually("the sweep", async || {
        ((count("idempotency_keys"), count("webhook_deliveries")) == (1, 1)).then_some(())
    })
    .await;
}

#[tokio::test]
async fn deleted_mail_does_not_wait_for_a_failing_webhook_and_leaves_nothing_in_sqlites_files() {
    let mut server = Server::start(&[]).await;
    server.erp.on("/down", [reply(503, json!({})).header("retry-after", "3600")]);
    let hook = json!({"label": "l", "url": server.erp.url("/down"), "subscribed_events": ["email.processed"]});
    let deliveries = format!("{}/deliveries", path_of("webhooks", &server.api.post("webhooks", hook).await));
    let inbox = server.inbox([found(json!({"iban": "DE00-PRIVATE-123", "notes": "n".repeat(9000)}))], json!({})).await;
    let email = server.api.outcome_of(&inbox, &invoice()).await;
    eventually("a failure", async || (server.api.get(&deliveries).await[0]["status"] == "failed").then_some(())).await;
    server.api.delete("emails", &email).await;
    restart_and_wait_for(&mut server, 0).await;

    let delivery = server.api.get(&deliveries).await[0].take();
    assert_has(&delivery["error"], "not tried again, because the e-mail was deleted");
    assert!(delivery["next_retry_at"].is_null());
    let is_erased = || server.files().iter().all(|(_, bytes)| !String::from_utf8_lossy(bytes).contains("-PRIVATE-"));
    eventually("the log to be emptied", async || is_erased().then_some(())).await;
}

#[tokio::test]
async fn a_file_that_cannot_be_deleted_shows_and_keeps_no_others() {
    let mut server = Server::start(&[]).await;
    let inbox = server.inbox([answer(json!([]))], json!({})).await;
    let emails = [server.api.outcome_of(&inbox, &invoice()).await, server.api.outcome_of(&inbox, &invoice()).await];
    let stuck = server.data_dir().join("mail").join(emails[0]["raw_s3_key"].text());
    std::fs::remove_file(&stuck).and_then(|()| std::fs::create_dir(&stuck)).unwrap();
    for email in &emails {
        server.api.delete("emails", email).await;
    }
    let gauge_is = async |server: &Server, line: &str| {
        let metrics = || server.api.client.get(format!("{}/metrics", server.api.base)).bearer_auth(&server.api.token);
        eventually(line, async || Answer::to(metrics()).await.text().text().contains(line).then_some(())).await;
    };
    server.restart().await;
    server.log_line("cannot be deleted").await;
    restart_and_wait_for(&mut server, 0).await;
    gauge_is(&server, "despacho_undeleted_files 1\n").await;
    let findings = server.run(&["doctor", "--http=off", "--smtp=off"]).stdout;
    assert_says(&String::from_utf8(findings).unwrap(), &["1 file(s) of purged mail are not deleted yet"]);

    std::fs::remove_dir(&stuck).unwrap();
    server.restart().await;
    gauge_is(&server, "despacho_undeleted_files 0\n").await;
}
