use crate::support::*;

async fn get(api: &Api, path: &str) -> Answer {
    Answer::to(api.client.get(format!("{}{path}", api.base)).bearer_auth(&api.token)).await
}

async fn metrics(api: &Api) -> String {
    String::from_utf8(get(api, "/metrics").await.bytes).unwrap()
}

#[tokio::test]
async fn metrics_show_the_queue_and_then_the_outcome() {
    let mut server = Server::start(&["--role=intake"]).await;
    let inbox = server.inbox([answer(json!([step(server.erp.url("/a"), json!({}))]))], json!({})).await;
    server.api.upload(&inbox, &invoice()).await.data();
    let mailbox = server.api.post("mailboxes", crate::mailboxes::mailbox_fields(&server).await).await;
    server.api.patch("mailboxes", &mailbox, json!({"status": "active"})).await;
    let before = metrics(&server.api).await;
    for line in [
        r#"despacho_queue_jobs{queue="analysis",state="due"} 1"#,
        r#"despacho_events_total{event="email.received"} 1"#,
        r#"despacho_events_total{event="workflow.run.stalled"} 0"#,
        r#"despacho_nodes{role="intake"} 1"#,
    ] {
        assert!(before.lines().any(|each| each == line), "{line} is not in {before}");
    }
    assert!(before.contains(&format!("despacho_mailbox_up{{mailbox={}}}", mailbox["id"])));

    server.flags.retain(|flag| !flag.starts_with("--role"));
    server.restart().await;
    server.api.finished_run(&inbox, 1).await;
    let after = metrics(&server.api).await;
    for line in [
        r#"despacho_queue_jobs{queue="analysis",state="due"} 0"#,
        r#"despacho_steps_total{outcome="success"} 1"#,
        r#"despacho_tokens_total{kind="output"} 30"#,
        r#"despacho_duration_seconds_count{of="chain"} 1"#,
    ] {
        assert!(after.lines().any(|each| each == line), "{line} is not in {after}");
    }
    let alerts = include_str!("../../deploy/alerts.yml");
    for name in regex::Regex::new("despacho_[a-z_]+").unwrap().find_iter(alerts) {
        assert!(after.contains(name.as_str()), "an alert reads {}", name.as_str());
    }
}

#[tokio::test]
async fn the_metrics_are_as_published() {
    let server = Server::start(&["--role=intake"]).await;
    let mailbox = server.api.post("mailboxes", crate::mailboxes::mailbox_fields(&server).await).await;
    server.api.patch("mailboxes", &mailbox, json!({"status": "active"})).await;
    let served = metrics(&server.api).await;
    let described = regex::Regex::new(r"(?m)^# HELP (\w+) (.*)\n# TYPE \w+ (\w+)").unwrap();
    let list = String::from_iter(
        described.captures_iter(&served).map(|metric| format!("- `{}` ({}): {}\n", &metric[1], &metric[3], &metric[2])),
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/metrics.md");
    let page = std::fs::read_to_string(path).unwrap();
    let (introduction, listed) = page.split_at(page.find("- `despacho_").unwrap());
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        return std::fs::write(path, format!("{introduction}{list}")).unwrap();
    }
    assert_eq!(listed, list, "{path} is outdated; run with UPDATE_SNAPSHOTS=1");
}

#[tokio::test]
async fn metrics_need_their_scope_and_an_unbound_token() {
    let server = Server::start(&[]).await;
    let workspace = server.api.get("workspaces").await[0]["id"].take();
    for (flags, status) in [
        (&["--scope=inbox/metrics"][..], 200),
        (&["--scope=inbox/emails"], 403),
        (&["--scope=inbox/metrics", "--workspace", workspace.text()], 403),
    ] {
        assert_eq!(get(&server.api_with(flags), "/metrics").await.status, status, "{flags:?}");
    }
    assert_eq!(get(&server.api.clone().with_token("none"), "/metrics").await.status, 401);
}

#[tokio::test]
async fn a_mail_store_that_is_not_there_is_an_outage_and_not_lost_mail() {
    let mut server = Server::start(&[]).await;
    let email = server.api.outcome_of(&server.inbox([done()], json!({})).await, &invoice()).await;
    let [there, away] = ["mail", "unmounted"].map(|name| server.data_dir().join(name));
    assert_eq!(get(&server.api, "/readyz").await.status, 200);
    std::fs::rename(&there, &away).unwrap();
    assert_eq!(get(&server.api, "/readyz").await.status, 503);
    assert_eq!(server.api.reprocess(&email).await.refusal(), "503 SERVICE_UNAVAILABLE");
    assert_has(&server.refusal_of(&["serve"]), "this is not the installation's mail store");
    std::fs::rename(&away, &there).unwrap();
    server.restart().await;
    assert_eq!(get(&server.api, "/readyz").await.status, 200);
}

#[tokio::test]
async fn a_worker_opens_no_port_and_logs_json_with_ids() {
    let server = Server::start(&["--role=intake"]).await;
    let log = server.folder.path().join("worker.log");
    let mut worker = tokio::process::Command::from(despacho());
    worker.args(["serve", "--role=worker", "--log-format=json", "--allow-private=127.0.0.1/32"]).args(&server.storage);
    let _worker = worker
        .envs(server.variables.clone())
        .stderr(std::fs::File::create(&log).unwrap())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let run =
        server.execute(json!([step(server.erp.url("/a"), json!({"body": "${{kobana.app_url}}"}))]), json!({})).await;
    assert_eq!(server.erp.seen()[0].body, server.api.base);

    let text = eventually("the line", async || {
        std::fs::read_to_string(&log).ok().filter(|text| text.contains("workflow.run.succeeded"))
    })
    .await;
    let last: Value = text.lines().map(|line| serde_json::from_str(line).unwrap()).next_back().unwrap();
    assert_eq!(
        json!([last["run"], last["email"], last["workspace"]]),
        json!([run["id"], run["email_id"], run["workspace_id"]])
    );
    assert!(!text.contains("listening"));
}

#[tokio::test]
async fn a_worker_that_is_not_told_its_environment_takes_that_of_the_intake() {
    let server = Server::start(&["--role=intake", "--env=production", "--no-mtls", "--no-verify-senders"]).await;
    let mut worker = tokio::process::Command::from(despacho());
    worker
        .args(["serve", "--role=worker", "--allow-private=127.0.0.1/32"])
        .args(&server.storage)
        .envs(server.variables.clone());
    let _worker = worker.stderr(std::process::Stdio::null()).kill_on_drop(true).spawn().unwrap();
    assert_has(
        &server.execute(json!([step(server.erp.url("/a"), json!({}))]), json!({})).await["error"],
        "insecure_scheme",
    );
}
