//! The commands that need no server.

use crate::support::*;

#[tokio::test]
async fn a_fault_is_shown_with_its_place_its_line_and_a_hint() {
    let shell = Shell::new();
    let first = r#"{"type": "request", "url": "https://a.test"}"#;
    for (second, phrases) in [
        (
            r#"{"type": "request", "url": 5}"#,
            &["at `1.url`: must be a string", "steps.json:3:", r#""url": 5"#, "help: Where the request goes"][..],
        ),
        (r#"{"type": "request"}"#, &["at `1.url`: is required", "steps.json:3:"]),
        (
            r#"{"type": "request", "url": "https://a.test", "expectedStatus": 201}"#,
            &["`1.expectedStatus`", "expected_status"],
        ),
        (
            r#"{"type": "request", "url": "https://a.test", "headers": {"X.é": 1}}"#,
            &["`1.headers.X.é`", "steps.json:3:"],
        ),
        (
            r#"{"type": "request", "url": "https://a.test/${{secret.A}}"}"#,
            &["`1.url`", "unknown placeholder", " ^^^^^^^^\n"],
        ),
        (r#"{"type": "request", "url": "https://a.test/${{steps.1.response.status}}"}"#, &["does not come before"]),
        (r#"{"type": "request", "url": "erp.test/payables"}"#, &["is not a URL"]),
        (r#"{"type": "request", "url": "erp.test:8080/payables"}"#, &["must begin with https://"]),
        (
            r#"{"type": "request", "url": "https://a.test", "url": "https://b.test"}"#,
            &["appears twice", "steps.json:3:"],
        ),
        (r#"{"type": "request", "url": "é",}"#, &["not valid JSON", "steps.json:3:", "no comma"]),
    ] {
        let bare = format!("[\n  {first},\n  {second}\n]\n");
        for text in [format!("{{\"result\": {{}}, \"workflow\": {bare}}}"), bare] {
            for saved in as_saved(&text) {
                shell.write("steps.json", saved);
                assert_says(&shell.err("workflow check steps.json").await, phrases);
            }
        }
    }
    shell.write(
        "steps.json",
        r#"Here it is: ```json {"workflow": [{"type": "request", "url": "${{email.result.url}}"}]} ```"#,
    );
    assert_says(&shell.out("workflow check steps.json").await, &["1 step"]);
    assert_says(&shell.err("workflow check --pinned steps.json").await, &["could choose the host"]);
    for (bytes, cause) in
        [(&b"[\"caf\xe9\"]"[..], "not UTF-8"), (b"", "no JSON object"), (&[b'['; 100_000], "not valid JSON")]
    {
        shell.write("steps.json", bytes);
        assert_says(&shell.err("workflow check steps.json").await, &[cause]);
    }
}

#[tokio::test]
async fn the_schema_and_the_check_agree() {
    let shell = Shell::new();
    let schema =
        jsonschema::validator_for(&serde_json::from_str(&shell.out("workflow schema").await).unwrap()).unwrap();
    let file = "${{email.attachments.0}}";
    for fields in [
        json!({"method": "put", "label": 7, "expected_status": "201", "needs": [], "body": null, "file": file}),
        json!({"form": {"a": [1, {"value": {}, "content_type": "application/json"}]}, "expected_status": [200, 201]}),
        json!({"basic_auth": {"user": "u", "password": 1}, "urlencoded": {"a": [true]}, "headers": {"X-A": 1}}),
        json!({"method": "HEAD"}),
        json!({"type": "email"}),
        json!({"url": " "}),
        json!({"body": 5}),
        json!({"body": "", "form": {}}),
        json!({"file": "text"}),
        json!({"headers": {"HOST": "a"}}),
        json!({"headers": {"X-Kobana-Id": "a"}}),
        json!({"headers": {"a": "b\n"}}),
        json!({"expected_status": []}),
        json!({"expected_status": 99}),
        json!({"form": {"a": {"content_type": "a/b"}}}),
        json!({"retries": 1}),
        json!({"name": "find", "if": "true", "for_each": "[1]", "expect": "true", "timeout": 300, "notice": false}),
        json!({"read_only": true, "until": "true", "wait": 60, "client_certificate": "${{secrets.KEY}}"}),
        json!({"name": "2nd"}),
        json!({"until": "true"}),
        json!({"wait": 5}),
        json!({"form": {"a": {"value": file, "filename": "a.pdf"}}}),
        json!({"timeout": 301}),
        json!({"if": true}),
    ] {
        let steps = json!([step("https://a.test", fields)]);
        let is_valid =
            despacho_workflow::Source::new(&steps.to_string(), despacho_workflow::Author::Operator).read().is_ok();
        assert_eq!([schema.is_valid(&steps), schema.is_valid(&json!({"workflow": steps}))], [is_valid; 2], "{steps}");
    }
}

#[tokio::test]
async fn check_points_at_the_fault_in_an_expression() {
    let shell = Shell::new();
    let agent = |condition: &str, that: &str| {
        let steps = [step("https://a.test", json!({"if": condition}))];
        format!("{{\n\"workflow\": {},\n\"checks\": {}\n}}", json!(steps), json!([{"label": "a", "that": that}]))
    };
    for saved in as_saved(&agent("email.result.a = 1", "true")) {
        shell.write("agent.json", saved);
        assert_says(&shell.err("workflow check --pinned agent.json").await, &["`0.if`", "agent.json:2:", "write `==`"]);
    }
    shell.write("agent.json", agent("true", "rand(2) == 1"));
    assert_says(&shell.err("workflow check --pinned agent.json").await, &["`checks.0.that`", "agent.json:3:"]);
    shell.write("agent.json", agent("true", "true"));
    assert_says(&shell.err("workflow check agent.json").await, &["add --pinned"]);
    assert_says(&shell.out("workflow check --pinned agent.json").await, &["1 step"]);
}

#[tokio::test]
async fn exec_makes_look_ups_checks_polls_and_loops() {
    let (mut shell, erp) = (Shell::new(), Mock::start().await);
    shell.set("DESPACHO_ALLOW_PRIVATE", "127.0.0.1/32");
    shell.write("a.eml", invoice());
    erp.on("/order", [reply(200, json!({})), reply(200, json!({"open": 500}))]);
    let file = |total: u32| {
        let order = json!({"name": "order", "read_only": true, "until": "response.body.open != null"});
        let lines = json!({"for_each": "[1, 2]", "body": ["${{= item | json}}"]});
        let fits = json!({"label": "it fits", "that": "email.result.total <= steps.order.response.body.open"});
        let steps = [step(erp.url("/order"), order), step(erp.url("/lines"), lines)];
        json!({"result": {"total": total}, "workflow": steps, "checks": [fits]}).to_string()
    };
    let exec = "workflow exec agent.json --eml a.eml";
    shell.write("agent.json", file(952));
    shell.out(&format!("{exec} --dry-run")).await;
    let held = shell.run(exec).await;
    assert_eq!((held.code, erp.paths()), (Some(1), vec!["/order".to_owned(); 2]));
    assert_says(&(held.out + &held.err), &["email.result.total is 952", "checks failed: it fits"]);
    shell.write("agent.json", file(400));
    assert_says(&shell.out(exec).await, &["item 1"]);
    assert_eq!(erp.bodies("/lines"), json!([[1], [2]]));
}

#[tokio::test]
async fn exec_goes_through_the_executor_and_its_guards() {
    let (mut shell, erp) = (Shell::new(), Mock::start().await);
    erp.on("/payables", [reply(201, json!({"id": 7, "seen": "tok-e0e0e0"}))]);
    let steps = [
        step(
            erp.url("/payables"),
            json!({"headers": {"Authorization": "${{secrets.TOKEN}}"}, "body": "${{email.result.total}}"}),
        ),
        step(erp.url("/payables/${{steps.0.response.body.id}}"), json!({"form": {"file": "${{email.attachments.0}}"}})),
    ];
    shell.write("answer.json", format!(r#"{{"result": {{"total": 10.50}}, "workflow": {}}}"#, json!(steps)));
    shell.write("a.eml", invoice());
    let exec = "workflow exec answer.json --eml a.eml";
    assert_says(&shell.err(exec).await, &["set the variable TOKEN"]);
    shell.set("TOKEN", "tok-e0e0e0");
    let refused = shell.run(exec).await;
    assert!(refused.code == Some(1) && refused.out.contains("private_ip"));
    shell.set("DESPACHO_ALLOW_PRIVATE", "127.0.0.1/32");
    assert_says(&shell.run(&format!("{exec} --allow-host erp.test")).await.out, &["host_not_allowed"]);
    assert_says(&shell.out(&format!("{exec} --dry-run")).await, &["Authorization: [REDACTED]", "not sent", "nota.pdf"]);
    assert!(erp.seen().is_empty());

    let steps = shell.json(exec).await;
    assert_eq!(steps.each("status"), json!(["success", "success"]));
    assert!(!steps.to_string().contains("e0e0e0"));
    let seen = erp.seen();
    assert_eq!((seen[0].header("authorization"), &seen[0].body[..]), ("tok-e0e0e0", &b"10.50"[..]));
    assert_eq!((seen[1].path.as_str(), &seen[1].part("file").await.2[..]), ("/payables/7", PDF));
    assert_eq!(std::fs::read_dir(&shell.folder).unwrap().count(), 2, "nothing is left behind");
}

#[tokio::test]
async fn inspect_numbers_the_attachments_as_the_service_does() {
    let shell = Shell::new();
    let server = Server::start(&[]).await;
    let inbox = server.inbox([done()], json!({})).await;
    for name in ["zip-with-cfdi.eml", "password-protected-pdf.eml", "logo-before-pdf.eml"] {
        shell.write("a.eml", corpus(name));
        assert_eq!(
            shell.json("inspect a.eml").await["attachments"],
            server.api.outcome_of(&inbox, &corpus(name)).await["attachments"]
        );
    }
    shell.write("a.eml", invoice());
    assert_says(&shell.out("inspect a.eml").await, &["nota.pdf", "Attachment 0, role document", "Please pay."]);
    shell.write("a.pdf", document("plain.pdf"));
    let total = shell.json("inspect a.pdf").await["words"].items().last().unwrap().clone();
    assert_eq!(json!([total["attachment"], total["page"], total["text"]]), json!([0, 1, "2,208.60"]));
    shell.write("a.txt", "Notes");
    assert_says(&shell.err("inspect a.txt").await, &["a.txt", "it is not an e-mail"]);
}

#[tokio::test]
async fn a_closed_pipe_is_no_failure() {
    let shell = Shell::new();
    shell.write("a.eml", invoice());
    for line in ["completions bash", "completions fish", "workflow schema", "inspect a.eml", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert!(shell.command(line).stdout(writer).status().await.unwrap().success(), "{line}");
    }
    assert_says(&shell.out("completions zsh").await, &["--resend-unknown"]);
}
