//! Runs that wait: for a destination that is down or busy, for a poll, or for their turn.

use tokio::net::TcpStream;
use tokio_util::sync::CancellationToken;

use crate::support::*;

fn retrying(steps: Value) -> Value {
    json!({"workflow": steps, "retry": {"hours": 1, "statuses": [429]}})
}

fn status(status: u16) -> Reply {
    reply(status, json!({}))
}

#[tokio::test]
async fn a_run_waits_out_an_outage_and_a_restart_and_repeats_no_write() {
    let (mut server, down) = (Server::start(&[]).await, ClosedPort::new());
    let steps = json!([
        step(server.erp.url("/bills"), json!({})),
        step(down.url("/files/${{steps.0.response.body.data.id}}"), json!({}))
    ]);
    let run = server.api.paused_run(&server.inbox([done()], retrying(steps)).await).await;
    assert_eq!(json!([run["status"], run["open"]]), json!(["pending", false]));
    let (mut owner, path) = (Browser::of_owner(&server).await, format!("/emails/{}", run["email_id"].text()));
    eventually("the page", async || {
        owner.get(&path).await.text().text().contains("It waits until <time").then_some(())
    })
    .await;

    server.stop().await;
    let files = down.open();
    server.restart().await;
    assert_eq!(server.api.rested(&run).await["status"], "success");
    assert_eq!([server.erp.paths(), files.paths()], [["/bills"], ["/files/p1"]]);
}

#[tokio::test]
async fn only_a_request_that_has_had_no_effect_is_tried_again() {
    let server = Server::start(&[]).await;
    for (index, (first, is_read_only, is_retried)) in [
        (status(429), false, true),
        (status(503), false, false),
        (status(500), false, false),
        (Reply::HangUp, false, false),
        (status(500), true, true),
        (Reply::HangUp, true, true),
        (status(404), true, false),
    ]
    .into_iter()
    .enumerate()
    {
        let path = format!("/{index}");
        server.erp.on(&path, [first, status(200)]);
        let agent = retrying(json!([step(server.erp.url(&path), json!({"read_only": is_read_only}))]));
        let run = server.api.next_run(&server.inbox([done()], agent).await).await;
        let sent = server.erp.paths().iter().filter(|each| **each == path).count();
        assert_eq!((run["status"].text(), sent), if is_retried { ("success", 2) } else { ("failed", 1) }, "{index}");
    }
}

#[tokio::test]
async fn a_run_fails_when_its_hours_are_up_and_waits_as_long_as_it_is_asked_to() {
    let server = Server::start(&[]).await;
    server.erp.on("/busy", [status(429)]);
    let agent =
        json!({"workflow": [step(server.erp.url("/busy"), json!({}))], "retry": {"hours": 0.0005, "statuses": [429]}});
    let run = server.api.next_run(&server.inbox([done()], agent).await).await;
    assert_eq!(json!([run["status"], run["retry_at"], run["open"]]), json!(["failed", null, true]));

    server.erp.on("/busy", [status(429).header("retry-after", "1800")]);
    let inbox = server.inbox([done()], retrying(json!([step(server.erp.url("/busy"), json!({}))]))).await;
    let run = server.api.paused_run(&inbox).await;
    let [due, paused] = ["retry_at", "updated_at"].map(|field| run[field].text().parse::<jiff::Timestamp>().unwrap());
    assert!((1700..=1800).contains(&due.duration_since(paused).as_secs()), "{run}");
    assert_says(&server.output_of(&["runs", "show", run["id"].text()]), &["pending until", "will be tried again"]);
}

#[tokio::test]
async fn a_loop_that_is_throttled_goes_on_from_its_item() {
    let server = Server::start(&[]).await;
    server.erp.on("/lines", [status(201), status(429), status(201), status(429), status(201)]);
    let steps =
        json!([step(server.erp.url("/lines"), json!({"for_each": "[1, 2, 3]", "body": ["${{= item | json}}"]}))]);
    let run = server.api.next_run(&server.inbox([done()], retrying(steps)).await).await;
    assert_eq!(run["steps"][0]["calls"].each("status"), json!(["success", "success", "success"]));
    assert_eq!(server.erp.bodies("/lines"), json!([[1], [2], [2], [3], [3]]));
}

#[tokio::test]
async fn a_server_that_stops_leaves_the_rest_of_a_loop_to_the_next_start() {
    let (mut server, gate) = (Server::start(&[]).await, CancellationToken::new());
    server.erp.on("/lines", [status(201).after(&gate)]);
    let steps = [step(server.erp.url("/lines"), json!({"for_each": "[1, 2, 3]", "body": ["${{= item | json}}"]}))];
    let inbox = server.inbox([done()], json!({"workflow": steps})).await;
    server.api.upload(&inbox, &invoice()).await.data();
    server.erp.wait_for(1).await;
    server.signal("TERM");
    eventually("the listener to close", async || TcpStream::connect(server.http).await.err()).await;
    gate.cancel();
    eventually("the exit", async || (!server.is_running()).then_some(())).await;
    assert_eq!(server.erp.seen().len(), 1);
    server.restart().await;
    assert_eq!(server.api.finished_run(&inbox, 1).await["status"], "success");
    assert_eq!(server.erp.bodies("/lines"), json!([[1], [2], [3]]));
}

#[tokio::test]
async fn a_poll_asks_until_its_answer_is_ready_or_its_time_is_up() {
    let server = Server::start(&[]).await;
    let state = |done: bool| reply(200, json!({"done": done}));
    let agent = |wait: u32| {
        let poll = json!({"read_only": true, "until": "response.body.done", "wait": wait});
        json!({"workflow": [step(server.erp.url("/bills"), json!({})), step(server.erp.url("/job"), poll)]})
    };
    server.erp.on("/job", [state(false), state(false), state(true), state(false)]);
    assert_eq!(server.api.next_run(&server.inbox([done()], agent(300)).await).await["status"], "success");
    assert_eq!(server.erp.paths(), ["/bills", "/job", "/job", "/job"]);
    let run = server.api.next_run(&server.inbox([done()], agent(1)).await).await;
    assert_eq!(json!([run["status"], run["steps"][1]["error_code"]]), json!(["failed", "not_ready"]));
}

#[tokio::test]
async fn a_step_s_own_timeout_counts() {
    let server = Server::start(&[]).await;
    server.erp.on("/slow", [silence()]);
    let agent = retrying(json!([step(server.erp.url("/slow"), json!({"timeout": 2}))]));
    let run = server.api.next_run(&server.inbox([done()], agent).await).await;
    assert_has(&run["error"], "timeout after 2000ms");
    assert_eq!(run["steps"][0]["effect"], "unknown");
}

#[tokio::test]
async fn deleting_its_e_mail_ends_a_run_that_waits() {
    let (server, down) = (Server::start(&[]).await, ClosedPort::new());
    let inbox = server.inbox([done()], retrying(json!([step(down.url("/"), json!({}))]))).await;
    let run = server.api.paused_run(&inbox).await;
    server.api.delete("emails", &json!({"id": run["email_id"]})).await;
    assert_has(&server.api.rested(&run).await["error"], "deleted");
    assert_eq!(server.api.get("workflow-runs?open=true").await, json!([]));
}

#[tokio::test]
async fn no_more_runs_than_the_agent_allows_are_under_way_on_all_nodes() {
    let (server, gate) = (Server::start(&[]).await, CancellationToken::new());
    let _other = server.another_node().await;
    server.erp.on("/held", [status(201).after(&gate)]);
    let agent = json!({"workflow": [step(server.erp.url("/held"), json!({"timeout": 300}))], "max_concurrent_runs": 2});
    let inbox = server.inbox([done()], agent).await;
    for _ in 0..6 {
        server.api.outcome_of(&inbox, &invoice()).await;
    }
    server.erp.wait_for(2).await;
    let free = server.inbox([done()], json!({"workflow": [step(server.erp.url("/free"), json!({}))]})).await;
    assert_eq!(server.api.next_run(&free).await["status"], "success");
    assert_eq!(server.erp.paths(), ["/held", "/held", "/free"]);
    gate.cancel();
    server.api.finished_run(&inbox, 6).await;
    assert_eq!(server.api.get("workflow-runs?status=success").await.items().len(), 7);
}

#[tokio::test]
async fn a_hanging_destination_leaves_the_places_of_others_free() {
    let (server, other) = (Server::start(&[]).await, Mock::start().await);
    server.erp.on("/hangs", [silence()]);
    let hanging =
        server.inbox([done()], json!({"workflow": [step(server.erp.url("/hangs"), json!({"timeout": 300}))]})).await;
    for _ in 0..70 {
        server.api.upload(&hanging, &invoice()).await.data();
    }
    server.erp.wait_for(64).await;
    let healthy = server.inbox([done()], json!({"workflow": [step(other.url("/"), json!({}))]})).await;
    assert_eq!(server.api.next_run(&healthy).await["status"], "success");
}

async fn lines_of(chat: &Mock, last: &str) -> Value {
    let has_ended = |lines: &Value| lines.items().last().is_some_and(|line| line.text().starts_with(last));
    eventually(last, async || Some(chat.bodies("/").each("text")).filter(has_ended)).await
}

#[tokio::test]
async fn an_outage_that_runs_wait_out_is_two_chat_messages() {
    let (server, down) = (Server::start(&[]).await, ClosedPort::new());
    let chat = server.chat(&["workflow.run.failed"]).await;
    let inbox = server.inbox([done()], retrying(json!([step(down.url("/"), json!({}))]))).await;
    for _ in 0..4 {
        server.api.paused_run(&inbox).await;
    }
    lines_of(&chat, "A destination is down").await;
    let erp = down.open();
    assert_eq!(lines_of(&chat, "The destination works again").await.items().len(), 2);
    assert_eq!(erp.seen().len(), 4);
}

#[tokio::test]
async fn an_outage_that_fails_runs_is_two_chat_messages_and_an_event_for_each_run() {
    let (server, down) = (Server::start(&[]).await, ClosedPort::new());
    let chat = server.chat(&["workflow.run.failed"]).await;
    let inbox = server.inbox([done()], json!({"workflow": [step(down.url("/"), json!({}))]})).await;
    for _ in 0..4 {
        server.api.next_run(&inbox).await;
    }
    let erp = down.open();
    server.output_of(&["runs", "resume", "--all"]);
    let lines = lines_of(&chat, "The destination works again").await;
    assert_eq!(lines.items().len(), 2);
    assert_has(&lines[1], "4 run(s) failed meanwhile");
    assert_eq!(server.api.get("system-events?slug=workflow.run.failed").await.items().len(), 4);
    erp.wait_for(4).await;
}

#[tokio::test]
async fn a_gateway_s_errors_are_one_outage_which_a_mere_look_up_does_not_end() {
    let server = Server::start(&[]).await;
    server.erp.on("/bills", [status(502)]);
    let steps = [step(server.erp.url("/find"), json!({"read_only": true})), step(server.erp.url("/bills"), json!({}))];
    let agent = json!({"workflow": steps, "checks": [{"label": "small", "that": "email.result.n < 2"}]});
    let inbox = server.inbox([1, 1, 2].map(|n| found(json!({"n": n}))), agent).await;
    for expected in ["failed", "failed", "awaiting_approval"] {
        assert_eq!(server.api.next_run(&inbox).await["status"], expected);
    }
    // This marks the outage only if it is the same one, and no run has counted as its recovery.
    server.sql("UPDATE outages SET failed_runs = 100 WHERE has_recovered = 0 AND failed_runs = 2").await;
    server.model.on(MODEL_PATH, [found(json!({"n": 1}))]);
    server.api.next_run(&inbox).await;
    let newest = server.api.get("system-events?slug=workflow.run.failed").await[0].take();
    assert_eq!(newest["payload"]["outage"]["failed_runs"], 101);
}

#[tokio::test]
async fn a_run_whose_notice_failed_reads_as_booked() {
    let server = Server::start(&[]).await;
    server.erp.on("/chat", [status(503)]);
    let steps =
        [step(server.erp.url("/bills"), json!({})), step(server.erp.url("/chat"), json!({"body": {"text": "Hi"}}))];
    let run = server.api.next_run(&server.inbox([done()], json!({"workflow": steps})).await).await;
    assert_eq!(json!([run["status"], run["only_notice_failed"]]), json!(["failed", true]));
    let overview = Browser::of_owner(&server).await.get("/").await.text();
    assert!(overview.text().contains("Booked, notice not sent") && !overview.text().contains("Failed to book"));
    assert_eq!(server.api.get("system-events?slug=workflow.outage.began").await, json!([]));
}
