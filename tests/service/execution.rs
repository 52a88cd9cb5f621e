use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_util::sync::CancellationToken;

use crate::support::*;

#[tokio::test]
async fn the_worked_example_succeeds_in_production_over_https() {
    let (authority, dns) = (Authority::new("ours"), Dns::start(&[("erp.test", "127.0.0.1")]).await);
    let flags =
        ["--env=production", "--no-mtls", "--no-verify-senders", "--ca-file", authority.path(), "--dns", &dns.address];
    let (server, erp) =
        (Server::start(&flags).await, Mock::start_on("127.0.0.1", authority.server("erp.test", 2999)).await);
    let base = format!("https://erp.test:{}", erp.address.port());
    let headers = json!({"Authorization": format!("Bearer {}", server.secret("TOKEN", "tok-51c0ffee").await)});
    let id = "${{steps.0.response.body.data.id}}";
    let steps = json!([
        step(
            format!("{base}/payables"),
            json!({"label": "create", "headers": headers, "body": {"mail": "${{kobana.email_id}}"}, "expected_status": 201})
        ),
        step(
            format!("{base}/payables/{id}/attachments"),
            json!({"headers": headers, "form": {"file": "${{email.attachments.0}}"}})
        ),
        step(server.secret("CHAT", &format!("{base}/hook-7a3e99d1b")).await, json!({"body": {"text": id}})),
    ]);
    let run = server.execute(steps.clone(), json!({"workflow_allowed_hosts": ["erp.test"]})).await;

    assert_eq!((&run["status"], &run["error"], &run["definition"]), (&json!("success"), &Value::Null, &steps));
    assert_eq!(run["summary"], json!({"total": 3, "succeeded": 3, "error": 0}));
    let [create, attach, notify] = &erp.seen()[..] else { panic!("{:?}", erp.paths()) };
    assert_eq!((create.method.as_str(), create.header("authorization")), ("POST", "Bearer tok-51c0ffee"));
    assert_eq!(create.json(), json!({"mail": run["email_id"]}));
    assert_eq!(attach.path, "/payables/p1/attachments");
    assert_eq!(attach.part("file").await, ("nota.pdf".into(), "application/pdf".into(), PDF.to_vec()));
    assert_eq!((notify.path.as_str(), notify.json()), ("/hook-7a3e99d1b", json!({"text": "p1"})));

    let first = &run["steps"][0];
    assert_eq!(
        (&first["label"], &first["request"]["headers"]["Authorization"]),
        (&json!("create"), &json!("Bearer [REDACTED]"))
    );
    assert_eq!(
        (&first["response"]["status"], &first["response"]["body"]),
        (&json!(201), &json!(r#"{"data":{"id":"p1"}}"#))
    );
    assert!(first["duration_ms"].is_u64() && server.api.get("secrets").await[0]["last_used_at"].is_string());
    let inbox = json!({"id": run["inbox_id"]});
    let events =
        ["email.received", "email.approved", "agent.run.succeeded", "email.processed", "workflow.run.succeeded"];
    assert_eq!(server.api.events(&inbox).await, json!(events));
    server.assert_nowhere_stored("tok-51c0ffee");
    server.assert_nowhere_stored("hook-7a3e99d1b");
}

#[tokio::test]
async fn a_bad_certificate_fails_the_step_unsent_and_is_named() {
    let (ours, other) = (Authority::new("ours"), Authority::new("other"));
    let server =
        Server::start(&["--env=production", "--no-mtls", "--no-verify-senders", "--ca-file", ours.path()]).await;
    for (tls, cause) in [
        (other.server("127.0.0.1", 2999), "untrusted"),
        (ours.server("127.0.0.1", 2001), "expired"),
        (ours.server("elsewhere.test", 2999), "not valid for this host name"),
    ] {
        let erp = Mock::start_on("127.0.0.1", tls).await;
        let failed = server.execute(json!([step(erp.url("/"), json!({}))]), json!({})).await["steps"][0].take();
        assert_has(&failed["error"], cause);
        assert_eq!((&failed["outcome_unknown"], erp.seen().len()), (&json!(false), 0));
    }
}

#[tokio::test]
async fn nothing_is_followed_retried_or_proxied() {
    let (mut server, proxy) = (Server::start(&[]).await, Mock::start().await);
    server.variables.extend(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name.to_owned(), proxy.url(""))));
    server.restart().await;
    server.erp.on("/moved", [reply(302, json!({})).header("location", "/landed")]);
    server.erp.on("/busy", [reply(503, json!({})).header("retry-after", "0")]);
    server.erp.on("/drop", [Reply::HangUp]);
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let urls = ["/moved", "/busy", "/drop"].map(|path| server.erp.url(path)).into_iter();
    let urls = urls
        .chain([format!("http://{}", closed.local_addr().unwrap()), server.erp.url("/${{steps.0.response.status}}")]);
    let run = server.execute(urls.map(|url| step(url, json!({"method": "GET"}))).collect(), json!({})).await;

    assert_eq!((server.erp.paths(), proxy.paths().len()), (vec!["/moved".into(), "/busy".into(), "/drop".into()], 0));
    assert_eq!(run["steps"].each("outcome_unknown"), json!([false, false, true, false, false]));
    assert_eq!(run["steps"][4]["status"], "skipped");
    let errors: Vec<_> = run["error"].text().lines().collect();
    assert_eq!(errors[..2], ["step 0: expected status 2xx, got 302", "step 1: expected status 2xx, got 503"]);
    assert!(
        errors.len() == 4
            && errors[2].starts_with("step 2: ECONNRESET")
            && errors[3].starts_with("step 3: ECONNREFUSED")
    );
    assert_eq!(run["summary"], json!({"total": 5, "succeeded": 0, "error": 5}));
    assert_eq!(server.api.get(&format!("emails/{}", run["email_id"].text())).await["status"], "processed");
}

#[tokio::test]
async fn a_response_that_trickles_times_out_while_its_run_stays_alive() {
    let mut server = Server::start_with_short_lease().await;
    server.variables.push(("DESPACHO_TEST_STEP_TIMEOUT_MS".to_owned(), "7000".to_owned()));
    server.restart().await;
    server.erp.on("/slow", [Reply::Trickle]);
    let run =
        server.execute(json!(["/slow", "/next"].map(|path| step(server.erp.url(path), json!({})))), json!({})).await;
    assert_eq!(run["steps"].each("error"), json!(["timeout after 7000ms", null]));
    assert_eq!((&run["steps"][0]["outcome_unknown"], &run["stalled"]), (&json!(true), &json!(false)));
    assert_eq!(run["steps"][0]["response"]["status"], 200);
}

#[tokio::test]
async fn one_mebibyte_of_a_response_is_read_and_no_more() {
    let server = Server::start(&[]).await;
    for (size, status) in [(1 << 20, "success"), ((1 << 20) + 1, "failed")] {
        server.erp.on("/big", [reply(200, json!({"pad": "x".repeat(size - 17), "id": 7}))]);
        let steps = json!(["/big", "/${{steps.0.response.body.id}}"].map(|path| step(server.erp.url(path), json!({}))));
        assert_eq!(server.execute(steps, json!({})).await["steps"].each("status"), json!(["success", status]));
    }
}

#[tokio::test]
async fn a_large_attachment_arrives_byte_for_byte_as_a_file_and_as_base64() {
    let server = Server::start(&[]).await;
    let mut random = fastrand::Rng::with_seed(7);
    let bytes: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(1_500_001).collect();
    let steps = [
        json!({"form": {"f": "${{email.attachments.0}}", "empty": "${{email.attachments.1}}"}}),
        json!({"body": ["${{email.attachments.0}}"], "headers": {"X-Small": "${{email.attachments.2}}"}}),
    ];
    let inbox = server.inbox([answer(json!(steps.map(|fields| step(server.erp.url("/"), fields))))], json!({})).await;
    let files: [(&str, &str, &[u8]); 3] =
        [("a.bin", "image/x-scan", &bytes), ("b", "text/csv", b""), ("c", "text/csv", b"abc")];
    server.send(&inbox, &message("Subject: Scan", "", &files)).await;
    assert_eq!(server.api.finished_run(&inbox, 1).await["status"], "success");
    let seen = server.erp.seen();
    assert!(seen[0].part("f").await.2 == bytes && seen[0].part("empty").await.2.is_empty());
    assert!(seen[1].json()[0] == BASE64_STANDARD.encode(&bytes) && seen[1].header("x-small") == "YWJj");
}

#[tokio::test]
async fn an_attachment_whose_message_is_gone_fails_its_step_unsent() {
    let (server, gate) = (Server::start(&[]).await, CancellationToken::new());
    server.erp.on("/first", [reply(200, json!({})).after(&gate)]);
    let steps = json!([
        step(server.erp.url("/first"), json!({})),
        step(server.erp.url("/file"), json!({"form": {"f": "${{email.attachments.0}}"}}))
    ]);
    let inbox = server.inbox([answer(steps)], json!({})).await;
    let email = server.api.upload(&inbox, &invoice()).await.data();
    server.erp.wait_for(1).await;
    std::fs::remove_file(server.data_dir().join("mail").join(email["raw_s3_key"].text())).unwrap();
    gate.cancel();
    assert_has(&server.api.finished_run(&inbox, 1).await["steps"][1]["error"], "attachment 0 can no longer be read");
    assert_eq!(server.erp.paths(), ["/first"]);
}

#[tokio::test]
async fn every_run_value_resolves() {
    let server = Server::start(&["--app-url=https://despacho.test/"]).await;
    let ids = ["workspace_id", "inbox_id", "email_id", "agent_id", "agent_run_id"];
    let others = [
        "env",
        "app_url",
        "workspace_slug",
        "workspace_external_id",
        "inbox_email",
        "email_message_id",
        "workflow_run_id",
        "now",
    ];
    let body: Vec<_> = ids.iter().chain(&others).map(|key| format!("${{{{kobana.{key}}}}}")).collect();
    let run = server.execute(json!([step(server.erp.url("/"), json!({"body": body}))]), json!({})).await;
    let email = server.api.get(&format!("emails/{}", run["email_id"].text())).await;
    let rest = json!([
        "development",
        "https://despacho.test",
        "default",
        run["workspace_id"],
        email["to"][0],
        email["message_id"],
        run["id"],
        run["steps"][0]["started_at"]
    ]);
    assert_eq!(server.erp.seen()[0].json().items(), [&ids.map(|key| run[key].clone())[..], rest.items()].concat());
}

#[tokio::test]
async fn a_run_sends_what_the_model_wrote_even_where_the_record_is_redacted() {
    let server = Server::start(&[]).await;
    server.secret("ACCOUNT", "acct-90210777").await;
    let run = server.execute(json!([step(server.erp.url("/"), json!({"body": "acct-90210777"}))]), json!({})).await;
    assert_eq!(
        (&server.erp.seen()[0].body[..], &run["definition"][0]["body"]),
        (&b"acct-90210777"[..], &json!("[REDACTED]"))
    );
    server.assert_nowhere_stored("acct-90210777");
}

#[tokio::test]
async fn an_invalid_workflow_is_a_failed_run_that_sends_nothing() {
    let server = Server::start(&[]).await;
    let run = server.execute(json!([step(server.erp.url("/"), json!({})), {"type": "request"}]), json!({})).await;
    assert_eq!((&run["status"], &run["error"]), (&json!("failed"), &json!("invalid workflow at `1.url`: is required")));
    assert_eq!(server.api.events(&json!({"id": run["inbox_id"]})).await[4], "workflow.run.failed");
    assert!(server.erp.seen().is_empty());
}

#[tokio::test]
async fn nothing_is_sent_for_mail_that_was_deleted_while_the_model_read_it() {
    let server = Server::start(&[]).await;
    for (calls, kind) in [(1, "emails"), (2, "inboxes")] {
        let gate = CancellationToken::new();
        let inbox = server.inbox([answer(json!([step(server.erp.url("/"), json!({}))])).after(&gate)], json!({})).await;
        let email = server.api.upload(&inbox, &invoice()).await.data();
        server.model.wait_for(calls).await;
        server.api.delete(kind, if kind == "emails" { &email } else { &inbox }).await;
        gate.cancel();
        assert_has(&server.api.finished_run(&inbox, 1).await["error"], "deleted before the run began");
    }
    assert!(server.erp.seen().is_empty());
}

#[tokio::test]
async fn a_server_may_end_tls_abruptly_if_its_answer_is_whole() {
    let authority = Authority::new("ours");
    let server = Server::start(&["--ca-file", authority.path()]).await;
    for (headers, status) in [("", "success"), ("Content-Length: 99\r\n", "failed")] {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, tls) =
            (format!("https://{}", listener.local_addr().unwrap()), authority.server("127.0.0.1", 2999).unwrap());
        tokio::spawn(async move {
            let mut stream = tls.accept(listener.accept().await.unwrap().0).await.unwrap();
            assert_ne!(stream.read(&mut [0; 4096]).await.unwrap(), 0);
            stream.write_all(format!("HTTP/1.0 201 Created\r\n{headers}\r\n{{}}").as_bytes()).await.unwrap();
            stream.flush().await.unwrap();
        });
        assert_eq!(server.execute(json!([step(url, json!({}))]), json!({})).await["status"], status);
    }
}

#[tokio::test]
async fn a_run_obeys_the_rules_that_were_saved_while_the_model_read() {
    let (server, gate) = (Server::start(&[]).await, tokio_util::sync::CancellationToken::new());
    let reading = answer(json!([step(server.erp.url("/"), json!({}))])).after(&gate);
    let inbox = server.inbox([reading], json!({})).await;
    server.api.upload(&inbox, &invoice()).await.data();
    server.model.wait_for(1).await;
    let narrowed = json!({"workflow_allowed_requests": ["GET https://erp.example.com/vendors"]});
    server.api.patch("agents", &json!({"id": inbox["agent_id"]}), narrowed).await;
    gate.cancel();
    assert_has(&server.api.finished_run(&inbox, 1).await["steps"][0]["error"], "request_not_allowed");
    assert!(server.erp.seen().is_empty());
}
