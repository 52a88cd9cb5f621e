use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::support::*;

fn three_steps(server: &Server) -> Reply {
    answer(json!(["/a", "/b", "/c"].map(|path| step(server.erp.url(path), json!({})))))
}

#[tokio::test]
async fn after_a_kill_an_analysis_is_repeated_and_a_run_is_not() {
    let mut server = Server::start_with_short_lease().await;
    server.erp.on("/b", [silence(), reply(200, json!({}))]);
    let running = server.inbox([three_steps(&server)], json!({})).await;
    let email = server.api.upload(&running, &invoice()).await.data();
    server.erp.wait_for(2).await;
    assert_eq!(server.api.reprocess(&email).await.refusal(), "409 CONFLICT");
    let reading = server.inbox([silence(), answer(json!([step(server.erp.url("/read"), json!({}))]))], json!({})).await;
    server.api.upload(&reading, &invoice()).await;
    server.model.wait_for(2).await;

    server.restart().await;
    assert_eq!(server.api.finished_run(&reading, 1).await["status"], "success");
    assert_eq!(server.api.of_inbox("agent-runs", &reading).await.each("status"), json!(["success"]));
    let run = server.api.finished_run(&running, 1).await;
    assert_eq!((&run["status"], &run["stalled"]), (&json!("running"), &json!(true)));
    assert_eq!(run["steps"].each("status"), json!(["success", "running", "pending"]));
    assert_eq!(run["steps"].each("outcome_unknown"), json!([false, true, false]));
    assert_eq!(server.api.events(&running).await.items()[4..], ["workflow.run.stalled"]);
    assert_eq!(server.erp.paths(), ["/a", "/b", "/read"]);

    server.model.on(MODEL_PATH, [three_steps(&server)]);
    assert_eq!(server.api.reprocess(&email).await.status, 202);
    assert_eq!(server.api.finished_run(&running, 2).await["status"], "success");
}

#[tokio::test]
async fn a_worker_that_wakes_after_its_run_stalled_records_its_step_and_sends_no_more() {
    let (server, gate) = (Server::start_with_short_lease().await, CancellationToken::new());
    server.erp.on("/b", [reply(200, json!({})).after(&gate)]);
    let inbox = server.inbox([three_steps(&server)], json!({})).await;
    server.api.upload(&inbox, &invoice()).await;
    server.erp.wait_for(2).await;
    let other_node = server.another_node().await;
    server.pause();
    let run = other_node.api.finished_run(&inbox, 1).await;
    gate.cancel();
    server.signal("CONT");
    let run = other_node.api.when("workflow-runs", &run, |run| run["steps"][1]["status"] != "running").await;
    assert_eq!(
        (run["steps"].each("status"), &run["stalled"]),
        (json!(["success", "success", "pending"]), &json!(true))
    );
    assert_eq!(server.erp.paths(), ["/a", "/b"]);
}

#[tokio::test]
async fn a_database_that_is_blocked_for_longer_than_a_lease_stalls_no_run() {
    let (server, gate) = (Server::start_with_short_lease().await, CancellationToken::new());
    server.erp.on("/b", [reply(200, json!({})).after(&gate)]);
    let inbox = server.inbox([three_steps(&server)], json!({})).await;
    server.api.upload(&inbox, &invoice()).await;
    server.erp.wait_for(2).await;
    // By then the sweeps have begun.
    tokio::time::sleep(Duration::from_secs(6)).await;
    server.block_database(Duration::from_secs(7)).await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    gate.cancel();
    assert_eq!(server.api.finished_run(&inbox, 1).await["status"], "success");
    assert_eq!(server.api.events(&inbox).await.items()[4..], ["workflow.run.succeeded"]);
}

#[tokio::test]
async fn a_lease_from_under_a_wrong_clock_ends_too() {
    let mut server = Server::start_with_short_lease().await;
    server.erp.on("/b", [silence()]);
    let inbox = server.inbox([three_steps(&server)], json!({})).await;
    server.api.upload(&inbox, &invoice()).await;
    server.erp.wait_for(2).await;
    server.kill();
    server.sql("UPDATE workflow_runs SET lease_until = lease_until + 86400000").await;
    server.restart().await;
    assert_eq!(server.api.finished_run(&inbox, 1).await["stalled"], true);
}

#[tokio::test]
async fn an_orderly_stop_finishes_its_runs_and_hands_its_analyses_back() {
    let (mut server, gate) = (Server::start(&[]).await, CancellationToken::new());
    server.erp.on("/b", [reply(200, json!({})).after(&gate)]);
    let inbox = server.inbox([three_steps(&server), silence(), answer(json!([]))], json!({})).await;
    server.api.upload(&inbox, &invoice()).await;
    server.erp.wait_for(2).await;
    let unread = server.api.upload(&inbox, &invoice()).await.data();
    server.model.wait_for(2).await;

    server.signal("TERM");
    server.log_line("stopping").await;
    gate.cancel();
    eventually("the exit", async || (!server.is_running()).then_some(())).await;
    server.restart().await;
    assert_eq!(server.api.of_inbox("workflow-runs", &inbox).await.each("status"), json!(["success"]));
    assert_eq!(server.api.settled(&unread).await["status"], "processed");
}

/// A limit on the size of the server's files stands in for the full disk.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn on_a_full_disk_mail_is_turned_away_and_nothing_acknowledged_is_lost() {
    let (mut server, gate) = (Server::start_on_sqlite(&[]).await, CancellationToken::new());
    let limit_files = |server: &Server, bytes| {
        rlimit::prlimit(server.pid() as i32, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    };
    let inbox = server.inbox([three_steps(&server).after(&gate)], json!({})).await;
    server.api.upload(&inbox, &invoice()).await.data();
    server.model.wait_for(1).await;

    let large = message("Subject: large", "", &[("a.bin", "image/x-scan", &[0; 400_000])]);
    // The first fails only the database, the second the message's own file too, and the large message its spool.
    for bytes in [20_000, 100] {
        limit_files(&server, bytes);
        for raw in [&invoice(), &large] {
            let refusal = server.send(&inbox, raw).await;
            assert!(
                refusal.starts_with("451 ") && (refusal.contains("disk") || refusal.contains("too large")),
                "{refusal}"
            );
            assert_eq!(server.api.upload(&inbox, raw).await.refusal(), "503 SERVICE_UNAVAILABLE");
        }
        gate.cancel();
    }
    assert!(server.is_running() && server.erp.seen().is_empty());

    limit_files(&server, rlimit::INFINITY);
    assert_eq!(server.api.finished_run(&inbox, 1).await["status"], "success");
    assert_eq!((server.model.seen().len(), server.erp.seen().len()), (1, 3));
    assert!(server.send(&inbox, &large).await.starts_with("250"));
    assert_eq!(server.api.of_inbox("emails", &inbox).await.items().len(), 2);
}

#[tokio::test]
async fn mail_that_keeps_killing_its_worker_ends_failed() {
    let mut server = Server::start_on_sqlite(&[]).await;
    let inbox = server.inbox([silence()], json!({})).await;
    let email = server.api.upload(&inbox, &invoice()).await.data();
    server.model.wait_for(1).await;
    server.kill();
    let database = rusqlite::Connection::open(server.data_dir().join("despacho.db")).unwrap();
    database.execute("UPDATE analyses SET deaths = 24, lease_until = 0", []).unwrap();
    server.restart().await;
    assert_has(&server.api.settled(&email).await["error"], "the worker died 25 times");
    assert_eq!(server.api.events(&inbox).await.items()[2..], ["agent.run.failed", "email.failed"]);
}
